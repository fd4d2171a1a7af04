/**
 * Effect's `PersistedQueueStore`, which does the claiming, the leases and the timers. It is marked unstable, so only
 * this file knows it. A row of its table is a message that holds just an id and means "look at this task": what to do
 * is always decided from our own table, so a message that comes up twice, early or late does no harm.
 */
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as FiberMap from "effect/FiberMap"
import * as PersistedQueue from "effect/persistence/PersistedQueue"
import * as Scope from "effect/Scope"
import * as Migrator from "effect/sql/Migrator"
import { SqlClient } from "effect/sql/SqlClient"
import type { SqlError } from "effect/sql/SqlError"
import type { Fragment, Statement } from "effect/sql/Statement"
import type { Database } from "./database.js"
import { makePipeline, Unsent } from "./pipeline.js"
import type { QueueSettings } from "../arguments.js"

const tableName = "retrykit_queue"

/** Longer waits are made in parts. SQL dates end in the year 9999, and a cancelled task's row goes when it is due. */
const LONGEST_WAIT = 864e5

const loader = PersistedQueue.migrationsSql({ tableName })

export const migrateStore: Effect.Effect<unknown, unknown, SqlClient> = Migrator.make({})({
  loader,
  table: `${tableName}_migrations`
})

/** Effect's migrator locks its table even when it has nothing to do, and so would wait for the end of a backup. */
export const storeIsCurrent = ({ sql, read }: Database): Effect.Effect<boolean, unknown, SqlClient> =>
  Effect.gen(function* () {
    const latest = Math.max(...(yield* loader).map(([id]) => id))
    return (yield* read(sql`SELECT 1 FROM retrykit_queue_migrations WHERE migration_id >= ${latest}`)).length > 0
  })

/** Part of format 2. Until then only the store knew when a task was submitted, and only until the task finished. */
export const copyCreationTimes = (sql: SqlClient): Statement<object> => sql`
  UPDATE retrykit_tasks SET created_at = ${sql.onDialectOrElse({
    pg: () => sql`floor(date_part('epoch', stored.created_at) * 1000)`,
    orElse: () => sql`round((julianday(stored.created_at) - 2440587.5) * 86400000)`
  })}
  FROM retrykit_queue AS stored WHERE stored.id = ticket AND stored.state = 'pending' AND finished_at IS NULL`

/** Two changes to the store's table on PostgreSQL, which are part of format 1. */
export const adaptStoreToPostgres = (sql: SqlClient): Effect.Effect<void, SqlError> =>
  Effect.gen(function* () {
    // Its columns hold local times, so sessions in different zones disagree by hours. Fixing the zone on connect would
    // not reach a user's own client, or a session behind a pooler.
    yield* sql`ALTER TABLE retrykit_queue
      ALTER visible_at TYPE TIMESTAMPTZ, ALTER acquired_at TYPE TIMESTAMPTZ,
      ALTER created_at TYPE TIMESTAMPTZ, ALTER updated_at TYPE TIMESTAMPTZ`
    // Its index lacks the last key of a claim's order. Until statistics catch up with a backlog, each claim sorts it.
    yield* sql`DROP INDEX IF EXISTS idx_retrykit_queue_take`
    yield* sql`CREATE INDEX idx_retrykit_queue_take ON retrykit_queue (queue_name, visible_at, sequence)
      WHERE state = 'pending'`
  })

/** A worker's hold on one task, renewed until it is settled. */
export interface Claim {
  readonly messageId: string
  /** Higher than that of any earlier claim on the message that was acted on. */
  readonly number: number
  /** Lets go: until `wait` milliseconds from now, or for good. It does nothing if the lease was lost. */
  readonly settle: (wait: number | undefined) => Effect.Effect<void>
  /** Gives other workers their chance at the next claim. */
  readonly giveWay: Effect.Effect<void>
}

export interface Store {
  /**
   * Adds a row for each of these message ids that a task has, to come up after `wait` milliseconds. It is a statement, and
   * not the store's own `offer`, so that it can share the round trip and the commit of the one that writes the task.
   */
  readonly offer: (messageIds: ReadonlyArray<string>, wait: number) => Statement<object>
  /**
   * Makes the rows of the tasks that a query selects (`ticket` and `name`) come up after `wait` milliseconds instead:
   * with no wait, the first `limit` that are asleep, and otherwise the first that are not. It leaves claimed rows alone.
   */
  readonly move: (tasks: Fragment, wait: number, limit: number) => Statement<object>
  /** Has this process's idle workers look for tasks of a name at once, when the current transaction has committed. */
  readonly announce: (name: string) => Effect.Effect<void>
  readonly take: (name: string) => Effect.Effect<Claim>
  /** Deletes the rows that were settled for good. */
  readonly cleanUp: Effect.Effect<void, unknown>
}

const notFinished = Exit.fail("waiting")

/** The store counts whole seconds, and a lapse is seen only at the next poll. Both have to fit inside the lease. */
const lockSeconds = ({ lease, pollInterval }: QueueSettings): number =>
  Math.max(Math.floor((lease - pollInterval) / 1000) - 1, Math.ceil(lease / 2000))

/** Wakes each open store of this process. Two clients may share a database, and a needless look costs little. */
const alarms = new Set<(name: string) => Effect.Effect<void>>()

export const makeStore = (database: Database, settings: QueueSettings): Effect.Effect<Store, never, Scope.Scope> =>
  Effect.gen(function* () {
    const { sql } = database
    // Renewals go through the pipeline too: beside it, they would lock the same rows in another order.
    const store = yield* PersistedQueue.makeStorageSql({
      tableName,
      pollInterval: settings.pollInterval,
      lockExpiration: lockSeconds(settings) * 1000,
      lockRefreshInterval: lockSeconds(settings) * 250
    }).pipe(Effect.provideServiceEffect(SqlClient, makePipeline(database)))

    // An offer is the only thing that wakes the store.
    const wake = (name: string) =>
      store
        .offer({ name, id: "", element: null, isCustomId: false })
        .pipe(Effect.provideService(Unsent, true), Effect.orDie)
    yield* Effect.acquireRelease(
      Effect.sync(() => alarms.add(wake)),
      () => Effect.sync(() => alarms.delete(wake))
    )

    // A row comes back whole seconds after the poll that claimed it, so the same worker's next poll tends to be the
    // first to see it, time after time. One more poll, at a random moment, puts that worker out of step.
    const extraPolls = yield* FiberMap.make<string>()
    const shiftPolls = (name: string) =>
      FiberMap.run(extraPolls, name, Effect.delay(wake(name), Math.random() * settings.pollInterval), {
        onlyIfMissing: true
      })

    const after = (wait: number) => {
      const seconds = `${Math.min(Math.ceil(wait), LONGEST_WAIT) / 1000} seconds`
      return sql.onDialectOrElse({
        pg: () => sql`clock_timestamp() + CAST(${seconds} AS INTERVAL)`,
        orElse: () => sql`strftime('%Y-%m-%d %H:%M:%f', 'now', ${seconds})`
      })
    }

    const take = (name: string): Effect.Effect<Claim> => {
      const scope = Scope.makeUnsafe()
      let delay = Duration.zero
      const settle = (wait: number | undefined) =>
        Effect.suspend(() => {
          delay = Duration.millis(Math.min(wait ?? 0, LONGEST_WAIT))
          // `Scope.close` cannot be interrupted, and would hold up a shutdown for as long as the database is away.
          return Scope.closeUnsafe(scope, wait === undefined ? Exit.void : notFinished) ?? Effect.void
        })
      const giveWay = Effect.asVoid(Effect.suspend(() => shiftPolls(name)))
      return store.take({ name, maxAttempts: 2 ** 31 - 1, retryDelay: () => Effect.succeed(delay) }).pipe(
        Scope.provide(scope),
        Effect.orDie,
        Effect.onInterrupt(() => settle(0)),
        Effect.map(({ id, attempts }) => ({ messageId: id, number: attempts, settle, giveWay }))
      )
    }

    return {
      offer: (messageIds, wait) => sql`
        INSERT INTO retrykit_queue (id, queue_name, element, state, attempts, visible_at, created_at, updated_at)
        SELECT ticket, name, 'null', 'pending', 0, ${after(wait)}, CURRENT_TIMESTAMP, CURRENT_TIMESTAMP
        FROM retrykit_tasks WHERE ${sql.in("ticket", messageIds)}`,
      // One look-up for each task, in the collation of the index.
      move: (tasks, wait, limit) => {
        const messageId = sql.onDialectOrElse({ pg: () => sql`ticket COLLATE "default"`, orElse: () => sql`ticket` })
        const rows = sql`SELECT found FROM (
          SELECT (
            SELECT sequence FROM retrykit_queue
            WHERE id = ${messageId} AND queue_name = name AND acquired_by IS NULL
              AND (visible_at > ${after(0)}) = ${sql.literal(`${wait === 0}`)} ${database.unlocked}
          ) AS found FROM (${tasks}) AS tasks
        ) AS looked WHERE found IS NOT NULL LIMIT ${sql.literal(`${limit}`)}`
        return sql`UPDATE retrykit_queue SET visible_at = ${after(wait)} WHERE sequence ${database.among(rows)} RETURNING sequence`
      },
      announce: (name) =>
        sql.afterCommit(Effect.suspend(() => Effect.forEach([...alarms], (one) => one(name), { discard: true }))),
      take: (name) => Effect.suspend(() => take(name)),
      cleanUp: store.cleanup({ timeToLive: Duration.zero, failedTimeToLive: Duration.zero })
    }
  })
