/**
 * Sends the statements of many fibers to the database together, in one round trip and one commit. The store settles
 * each claim with a statement of its own, which would otherwise be most of the cost of an attempt.
 */
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Reactivity from "effect/reactivity/Reactivity"
import type * as Scope from "effect/Scope"
import * as SqlClient from "effect/sql/SqlClient"
import type { Connection } from "effect/sql/SqlConnection"
import * as Statement from "effect/sql/Statement"
import * as Stream from "effect/Stream"
import { batched } from "./batch.js"
import type { Database } from "./database.js"

type Request = readonly [text: string, parameters: ReadonlyArray<unknown>]

// A client does not show its compiler, and this one must not load a driver. The store uses no custom fragments.
const postgresCompiler = (): Statement.Compiler =>
  Statement.makeCompiler({
    dialect: "pg",
    placeholder: (index) => `$${index}`,
    onIdentifier: Statement.defaultEscape(`"`),
    onRecordUpdate: () => ["", []],
    onCustom: () => ["", []]
  })

/** Where this is true, a statement of the pipeline's client is not sent, and answers with no rows. */
export const Unsent: Context.Reference<boolean> = Context.Reference("retrykit/durable/Unsent", {
  defaultValue: () => false
})

/** A client whose statements are batched. */
export const makePipeline = ({ sql, batch }: Database): Effect.Effect<SqlClient.SqlClient, never, Scope.Scope> =>
  Effect.gen(function* () {
    const send = yield* batched((requests: ReadonlyArray<Request>) =>
      Effect.map(
        batch(requests.map((request) => sql.unsafe<object>(...request))),
        (results) => new Map(requests.map((request, index) => [request, results[index]!]))
      )
    )
    const execute = (text: string, parameters: ReadonlyArray<unknown>) => {
      const request: Request = [text, parameters]
      return Effect.withFiber((fiber) =>
        fiber.getRef(Unsent) ? Effect.succeed([]) : Effect.map(send(request), (results) => results.get(request)!)
      )
    }
    const executeValues = (...request: Request) => Effect.map(execute(...request), (rows) => rows.map(Object.values))
    const connection: Connection = {
      execute,
      executeRaw: execute,
      executeUnprepared: execute,
      executeValues,
      executeValuesUnprepared: executeValues,
      executeStream: (text, parameters) => Stream.fromIterableEffect(execute(text, parameters))
    }
    return yield* SqlClient.make({
      acquirer: Effect.succeed(connection),
      compiler: sql.onDialectOrElse({ pg: postgresCompiler, orElse: Statement.makeCompilerSqlite }),
      driver: sql.driver,
      spanAttributes: []
    })
  }).pipe(Effect.provideServiceEffect(Reactivity.Reactivity, Reactivity.make))
