/** The stored format: its version, and the migrations that lead to it. */
import * as Effect from "effect/Effect"
import { BeginTransaction, type SqlClient } from "effect/sql/SqlClient"
import type { SqlError } from "effect/sql/SqlError"
import { RetryQueueError } from "../../errors.js"
import type { Database } from "./database.js"
import { type Encoding, readEncoding, unicode } from "./encoding.js"
import { adaptStoreToPostgres, copyCreationTimes, migrateStore, storeIsCurrent } from "./store.js"

/** A database that has the queue's tables. */
export interface Tables extends Database {
  readonly version: number
  readonly encoding: Encoding
}

type Migration = (sql: SqlClient, encoding: Encoding) => Effect.Effect<unknown, SqlError>

const onPostgres = (sql: SqlClient, step: Effect.Effect<unknown, SqlError>): Effect.Effect<unknown, SqlError> =>
  sql.onDialectOrElse({ pg: () => step, orElse: () => Effect.void })

const createTasks: Migration = Effect.fnUntraced(function* (sql) {
  const bytewise = sql.literal(sql.onDialectOrElse({ pg: () => `COLLATE "C"`, orElse: () => "" }))
  yield* sql`CREATE TABLE retrykit_format (version INTEGER NOT NULL)`
  yield* sql`INSERT INTO retrykit_format VALUES (0)`
  yield* sql`CREATE TABLE retrykit_tasks (
    ticket TEXT ${bytewise} PRIMARY KEY,
    name TEXT ${bytewise} NOT NULL,
    id_key TEXT ${bytewise} NOT NULL,
    state TEXT NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    claim INTEGER NOT NULL DEFAULT 0,
    crashes INTEGER NOT NULL DEFAULT 0,
    due_at DOUBLE PRECISION,
    finished_at DOUBLE PRECISION,
    id TEXT NOT NULL,
    payload TEXT NOT NULL,
    history TEXT,
    result TEXT
  )`
  yield* sql`CREATE UNIQUE INDEX retrykit_tasks_id ON retrykit_tasks (id_key, name)`
  yield* sql`CREATE INDEX retrykit_tasks_state ON retrykit_tasks (state, name, id_key)`
  yield* sql`CREATE INDEX retrykit_tasks_finished ON retrykit_tasks (name, finished_at) WHERE finished_at IS NOT NULL`
  yield* onPostgres(sql, adaptStoreToPostgres(sql))
})

/** It only adds to the tables, so that processes of format 1 that are already running can carry on. */
const addOperations: Migration = Effect.fnUntraced(function* (sql, encoding) {
  // A table that is published for replication cannot be updated without this.
  yield* onPostgres(sql, sql`ALTER TABLE retrykit_format REPLICA IDENTITY FULL`)
  for (const column of ["created_at DOUBLE PRECISION", "refused_at DOUBLE PRECISION", "reason TEXT", "task_key TEXT"]) {
    yield* sql`ALTER TABLE retrykit_tasks ADD COLUMN ${sql.literal(column)}`
  }
  yield* copyCreationTimes(sql)
  yield* sql`CREATE INDEX retrykit_tasks_key ON retrykit_tasks (name, task_key, due_at)
    WHERE task_key IS NOT NULL AND state = 'pending'`
  if (encoding.isUnicode) return
  const unescaped = yield* sql<{ ticket: string; id: string }>`
    SELECT ticket, id FROM retrykit_tasks WHERE id ~ '[^ -~]'`.unprepared
  for (const { ticket, id } of unescaped) {
    yield* sql`UPDATE retrykit_tasks SET id_key = ${encoding.indexed(JSON.parse(id))} WHERE ticket = ${ticket}`
  }
})

/** Entry n leads from version n to version n + 1. A released entry is never changed. */
const migrations: ReadonlyArray<Migration> = [createTasks, addOperations]

/** The version in the database, or 0 if it has no tables of ours. It only reads, and fails for a newer format. */
export const checkFormat = ({ sql, read }: Database): Effect.Effect<number, SqlError | RetryQueueError> =>
  Effect.gen(function* () {
    const found = yield* read(
      sql.onDialectOrElse({
        // Unlike a look-up by name, a query of the catalogue sees a table that another session has only just committed.
        pg: () => sql`SELECT 1 FROM pg_class WHERE relname = 'retrykit_format' AND pg_table_is_visible(oid)`,
        orElse: () => sql`SELECT 1 FROM sqlite_master WHERE name = 'retrykit_format'`
      })
    )
    if (found.length === 0) return 0
    const [row] = yield* read(sql<{ version: number }>`SELECT version FROM retrykit_format`)
    const version = Number(row?.version)
    if (version <= migrations.length) return version
    return yield* new RetryQueueError({
      reason: "format",
      message:
        `The queue is stored in format ${version}, and this release reads up to format ${migrations.length}. ` +
        "Upgrade @retrykit/durable; nothing was changed"
    })
  })

/** All or nothing, and one process at a time: SQLite's transactions take turns, and PostgreSQL's take a lock. */
const migrate = (database: Database, encoding: Encoding): Effect.Effect<void, unknown, SqlClient> => {
  const { sql } = database
  const steps = Effect.gen(function* () {
    yield* onPostgres(sql, sql`SELECT 1 FROM pg_advisory_xact_lock(hashtext('retrykit_format'))`)
    // Every worker would queue up behind a migration that waits for its table, as it does during a backup.
    yield* onPostgres(sql, sql`SET LOCAL lock_timeout = '5s'`)
    const version = yield* checkFormat(database)
    yield* migrateStore
    if (version === migrations.length) return
    for (const migration of migrations.slice(version)) yield* migration(sql, encoding)
    yield* sql`UPDATE retrykit_format SET version = ${migrations.length}`
  })
  // At a stricter level, what was committed during the wait for the lock would not be seen.
  const begin = sql.onDialectOrElse({ pg: () => "BEGIN ISOLATION LEVEL READ COMMITTED", orElse: () => undefined })
  return Effect.provideService(sql.withTransaction(steps), BeginTransaction, begin)
}

/** Tables that are up to date are only read. */
export const ensureFormat = (database: Database): Effect.Effect<Tables, unknown, SqlClient> =>
  Effect.gen(function* () {
    const encoding = yield* readEncoding(database)
    const isCurrent = (yield* checkFormat(database)) === migrations.length && (yield* storeIsCurrent(database))
    if (!isCurrent) yield* migrate(database, encoding)
    return { ...database, version: migrations.length, encoding }
  })

/** The tables in the format that they are in, if there are any. */
export const findTables = (database: Database): Effect.Effect<Tables | undefined, SqlError | RetryQueueError> =>
  Effect.gen(function* () {
    const version = yield* checkFormat(database)
    if (version === 0) return undefined
    // Format 1 escaped nothing, whatever the database's encoding.
    return { ...database, version, encoding: version === 1 ? unicode : yield* readEncoding(database) }
  })
