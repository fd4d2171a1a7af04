/** From a URL to a `SqlClient`, loading only the driver that the URL needs. */
import { causeChain } from "@retrykit/core/internal/index"
import * as Effect from "effect/Effect"
import * as Reactivity from "effect/reactivity/Reactivity"
import * as Redacted from "effect/Redacted"
import type * as Scope from "effect/Scope"
import type { SqlClient } from "effect/sql/SqlClient"
import { RetryQueueError } from "../../errors.js"
import { makeDatabase, TIME_LIMIT } from "./database.js"
import { databaseError, explain } from "../explain.js"
import { checkFormat, findTables, type Tables } from "./format.js"
import { BUSY_TIMEOUT, type Libsql, patient } from "./patientLibsql.js"
import type { PostgresTarget } from "./postgresUrl.js"

const load = <A>(name: string, importIt: () => Promise<A>): Effect.Effect<A, RetryQueueError> =>
  Effect.tryPromise({
    try: importIt,
    catch: (cause) =>
      new RetryQueueError({
        reason: "driver",
        message: `This URL needs the driver ${name}: run "npm install ${name}". Loading it failed: ${explain(cause)}`,
        cause
      })
  })

/** What a connection may do. Only the first makes a file where there is none. */
type Access = "create" | "write" | "read"

/** libSQL takes no `mode`, but hands SQLite the decoded path, which may itself be a URI that has one. */
const withMode = (url: string, mode: "ro" | "rw"): string =>
  url.replace(/^[^?#]*/, (file) => `file:${encodeURIComponent(`${file}?mode=${mode}`)}`)

const notFound = (url: string, why: string): RetryQueueError =>
  new RetryQueueError({ reason: "not-found", message: `There is no queue at ${withoutSecrets(url)}: ${why}` })

const sqlite = Effect.fnUntraced(function* (url: string, access: Access) {
  const driver = yield* load("@effect/sql-libsql", () => import("@effect/sql-libsql/LibsqlClient"))
  const config = {
    url: access === "create" ? url : withMode(url, access === "read" ? "ro" : "rw"),
    timeout: BUSY_TIMEOUT
  }
  const { sdk } = (yield* Effect.catchDefect(driver.make(config), (defect) =>
    Effect.fail(
      access !== "create" && explain(defect).includes("Unable to open")
        ? notFound(url, "the file does not exist, or may not be opened")
        : defect
    )
  )) as unknown as { sdk: Libsql }
  const sql = yield* driver.make({ liveClient: patient(sdk) })
  // WAL lets one process read while another writes. Turning it on changes the file, so the format is checked first.
  yield* checkFormat(makeDatabase(sql))
  if (access === "create") yield* sql`PRAGMA journal_mode = WAL`
  return sql
})

const pool = Effect.fnUntraced(function* ({ url, ssl }: PostgresTarget) {
  const driver = yield* load("@effect/sql-pg", () => import("@effect/sql-pg/PgClient"))
  const sql = yield* driver.make({
    url: Redacted.make(url),
    ssl,
    // A pooler hands each transaction to another session, which does not have the statement.
    prepare: false,
    // By the time that one connection has been found dead, the idle ones that died with it are gone.
    idleTimeout: TIME_LIMIT - 5000
  })
  yield* makeDatabase(sql).read(sql`SELECT 1`)
  return sql
})

/** The server has no TLS, or none that Node speaks, or its pg_hba.conf lets this user in only without. */
const declinesTls = (cause: unknown): boolean =>
  causeChain(cause).some(({ code, message }) =>
    /^ERR_SSL_|does not support TLS|pg_hba\.conf/.test(`${String(code)} ${String(message)}`)
  )

const postgres = (target: PostgresTarget) =>
  Effect.catchIf(
    pool(target),
    (error) => target.isTlsOptional && declinesTls(error),
    () => pool({ ...target, ssl: false })
  )

const withoutSecrets = (url: string): string => url.replace(/[?#].*/s, "").replace(/\/\/[^/]*@/, "//")

const UNTRUSTED =
  "This sslmode checks the server's certificate. Give the file of the authority that signed it as " +
  "sslrootcert=<path>, with sslmode=verify-ca if it is for another host name, or skip the check with sslmode=no-verify"

const isUntrusted = (cause: unknown): boolean =>
  causeChain(cause).some(
    ({ code }) => typeof code === "string" && /CERT|LEAF_SIGNATURE/.test(code) && !/ALERT/.test(code)
  )

const NEEDS_FILES =
  "Even to read, SQLite makes -wal and -shm files beside the database: run this as its owner, or on a copy"

const adviceOn = (cause: unknown): string | undefined =>
  isUntrusted(cause) ? UNTRUSTED : explain(cause).includes("readonly database") ? NEEDS_FILES : undefined

/** `target` is a `file:` URL, or what was read from a PostgreSQL one. */
export const connect = (
  target: string | PostgresTarget,
  access: Access = "create"
): Effect.Effect<SqlClient, RetryQueueError, Scope.Scope> => {
  const [url, client]: [string, Effect.Effect<SqlClient, unknown, Scope.Scope | Reactivity.Reactivity>] =
    typeof target === "string" ? [target, sqlite(target, access)] : [target.url, postgres(target)]
  return client.pipe(
    Effect.provideServiceEffect(Reactivity.Reactivity, Reactivity.make),
    Effect.mapError((cause) => databaseError(`open ${withoutSecrets(url)}`, adviceOn(cause))(cause))
  )
}

/** Creates and migrates nothing. */
export const connectToExisting = (
  target: string | PostgresTarget,
  access: "write" | "read"
): Effect.Effect<Tables, RetryQueueError, Scope.Scope> =>
  Effect.gen(function* () {
    const database = makeDatabase(yield* connect(target, access))
    const tables = yield* Effect.mapError(findTables(database), databaseError("read the queue's format"))
    const url = typeof target === "string" ? target : target.url
    return tables ?? (yield* notFound(url, "the database has none of its tables"))
  })
