/** Opens the queue at a URL, and is killed just before the first statement that holds a given text. */
import * as LibsqlClient from "@effect/sql-libsql/LibsqlClient"
import * as PgClient from "@effect/sql-pg/PgClient"
import * as RetryQueue from "@retrykit/durable/RetryQueue"
import * as Effect from "effect/Effect"
import * as Redacted from "effect/Redacted"
import { CurrentTransformer } from "effect/sql/Statement"

const [url, fatal] = process.argv.slice(2)

const dieAtFatal = (statement) => {
  if (statement.compile()[0].includes(fatal)) process.kill(process.pid, "SIGKILL")
  return Effect.succeed(statement)
}

const opening = RetryQueue.make().pipe(
  Effect.scoped,
  Effect.provideService(CurrentTransformer, dieAtFatal),
  Effect.provide(url.startsWith("file:") ? LibsqlClient.layer({ url }) : PgClient.layer({ url: Redacted.make(url) }))
)
await Effect.runPromise(opening)
