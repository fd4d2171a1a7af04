/**
 * Effect's `PersistedQueueStore`, which does the claiming, the leases and the timers. It is marked unstable, so only
 * this file knows it. A row of its table is a message that holds just an id and means "look at this task": what to do
 * is always decided from our own table, so a message that comes up twice, early or late does no harm.
 */
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as PersistedQueue from "effect/persistence/PersistedQueue"
import * as Scope from "effect/Scope"
import * as Migrator from "effect/sql/Migrator"
import { SqlClient } from "effect/sql/SqlClient"
import type { SqlError } from "effect/sql/SqlError"
import type { Fragment, Statement } from "effect/sql/Statement"
import type { Database } from "./database.js"
import { makePipeline, Unsent } from "./pipeline.js"
import { makeWakeUps } from "./wakeUps.js"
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

const storedTime = (sql: SqlClient): Fragment =>
  sql.onDialectOrElse({
    pg: () => sql`floor(date_part('epoch', stored.created_at) * 1000)`,
    orElse: () => sql`round((julianday(stored.created_at) - 2440587.5) * 86400000)`
  })

/** Part of format 2. Until then only the store knew when a task was submitted, and only until the task finished. */
export const copyCreationTimes = (sql: SqlClient): Statement<object> => sql`
  UPDATE retrykit_tasks SET created_at = ${storedTime(sql)}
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

/** A task's message id in the collation of the store's index, which makes finding the message one look-up. */
const messageIdOf = (sql: SqlClient): Fragment =>
  sql.onDialectOrElse({ pg: () => sql`ticket COLLATE "default"`, orElse: () => sql`ticket` })

const messageOf = (sql: SqlClient): Fragment =>
  sql`FROM retrykit_queue AS stored WHERE stored.id = ${messageIdOf(sql)} AND queue_name = name`

/** In a query of tasks: whether a task's message has yet to be settled for good. */
export const hasMessage = (sql: SqlClient): Fragment =>
  sql`COALESCE((SELECT stored.state = 'pending' ${messageOf(sql)}), FALSE)`

/** In a query of tasks: when an unfinished task's message was added. */
export const offeredAt = (sql: SqlClient): Fragment =>
  sql`(SELECT ${storedTime(sql)} ${messageOf(sql)} AND finished_at IS NULL)`

const after = (sql: SqlClient, wait: number): Fragment => {
  const seconds = `${Math.min(Math.ceil(wait), LONGEST_WAIT) / 1000} seconds`
  return sql.onDialectOrElse({
    pg: () => sql`clock_timestamp() + CAST(${seconds} AS INTERVAL)`,
    orElse: () => sql`strftime('%Y-%m-%d %H:%M:%f', 'now', ${seconds})`
  })
}

/**
 * Adds each of these messages that a task has, to come up after `wait` milliseconds. It is a statement, and not the
 * store's own `offer`, so that it can share the round trip and the commit of the one that writes the task.
 */
export const offer = (sql: SqlClient, messageIds: ReadonlyArray<string>, wait: number): Statement<object> => sql`
  INSERT INTO retrykit_queue (id, queue_name, element, state, attempts, visible_at, created_at, updated_at)
  SELECT ticket, name, 'null', 'pending', 0, ${after(sql, wait)}, CURRENT_TIMESTAMP, CURRENT_TIMESTAMP
  FROM retrykit_tasks WHERE ${sql.in("ticket", messageIds)}`

/** One for each open store of this process. Two clients may share a database, and a needless look costs little. */
const listeners = new Set<(name: string, wait: number) => Effect.Effect<void>>()

/** Has this process's idle workers look for tasks of a name, `wait` milliseconds after the current transaction commits. */
export const announce = (sql: SqlClient, name: string, wait: number): Effect.Effect<void> =>
  sql.afterCommit(Effect.suspend(() => Effect.forEach([...listeners], (wake) => wake(name, wait), { discard: true })))

/** A worker's hold on one task, renewed until it is settled. */
export interface Claim {
  readonly messageId: string
  /** Higher than that of any earlier claim on the message that was acted on. */
  readonly number: number
  /** Lets go: until `wait` milliseconds from now, or for good. It does nothing if the lease was lost. */
  readonly settle: (wait: number | undefined) => Effect.Effect<void>
  /** Before `settle`: gives other workers their chance at the next claim. */
  readonly giveWay: Effect.Effect<void>
}

export interface Store {
  /**
   * Makes the rows of the tasks that a query selects (`ticket` and `name`) come up after `wait` milliseconds instead:
   * with no wait, the first `limit` that are asleep, and otherwise the first that are not. It leaves claimed rows alone.
   */
  readonly move: (tasks: Fragment, wait: number, limit: number) => Statement<object>
  readonly take: (name: string) => Effect.Effect<Claim>
  /** Deletes the rows that were settled for good. */
  readonly cleanUp: Effect.Effect<void, unknown>
}

const notFinished = Exit.fail("waiting")

/** The store counts whole seconds, and a lapse is seen only at the next poll. Both have to fit inside the lease. */
const lockSeconds = ({ lease, pollInterval }: QueueSettings): number =>
  Math.max(Math.floor((lease - pollInterval) / 1000) - 1, Math.ceil(lease / 2000))

export const makeStore = (database: Database, settings: QueueSettings): Effect.Effect<Store, never, Scope.Scope> =>
  Effect.gen(function* () {
    const { sql } = database
    const pipeline = yield* makePipeline(database)
    // Renewals go through the pipeline too: beside it, they would lock the same rows in another order.
    const store = yield* PersistedQueue.makeStorageSql({
      tableName,
      pollInterval: settings.pollInterval,
      lockExpiration: lockSeconds(settings) * 1000,
      lockRefreshInterval: lockSeconds(settings) * 250
    }).pipe(Effect.provideService(SqlClient, pipeline))

    // An offer is the only thing that wakes the store.
    const wake = (name: string) =>
      store
        .offer({ name, id: "", element: null, isCustomId: false })
        .pipe(Effect.provideService(Unsent, true), Effect.orDie)
    const wakeUps = yield* makeWakeUps(wake, settings.pollInterval)
    yield* Effect.acquireRelease(
      Effect.sync(() => listeners.add(wakeUps.after)),
      () => Effect.sync(() => listeners.delete(wakeUps.after))
    )

    /** The store rounds a wait up to whole seconds. Should this be lost, the message is only that much late. */
    const correctWait = (messageId: string, name: string, claim: number, wait: number) =>
      pipeline`UPDATE retrykit_queue SET visible_at = ${after(pipeline, wait)}
        WHERE id = ${messageId} AND queue_name = ${name} AND attempts = ${claim} AND acquired_by IS NULL`.pipe(
        Effect.ignore
      )

    const take = (name: string): Effect.Effect<Claim> => {
      const scope = Scope.makeUnsafe()
      let delay = Duration.zero
      let isGivingWay = false
      const release = (wait: number | undefined) => {
        delay = Duration.millis(Math.min(wait ?? 0, LONGEST_WAIT))
        // `Scope.close` cannot be interrupted, and would hold up a shutdown for as long as the database is away.
        return Scope.closeUnsafe(scope, wait === undefined ? Exit.void : notFinished)
      }
      const toClaim = ({ id, attempts }: { id: string; attempts: number }): Claim => ({
        messageId: id,
        number: attempts,
        settle: Effect.fnUntraced(function* (wait) {
          const releasing = release(wait)
          if (!releasing) return
          yield* releasing
          if (wait === undefined || isGivingWay || !wakeUps.isTimed(wait)) return
          if (wait % 1000 !== 0) yield* correctWait(id, name, attempts, wait)
          yield* wakeUps.after(name, wait)
        }),
        giveWay: Effect.suspend(() => {
          isGivingWay = true
          return wakeUps.atRandom(name)
        })
      })
      wakeUps.watch(name)
      return store.take({ name, maxAttempts: 2 ** 31 - 1, retryDelay: () => Effect.succeed(delay) }).pipe(
        Scope.provide(scope),
        Effect.orDie,
        Effect.onInterrupt(() => release(0) ?? Effect.void),
        Effect.map(toClaim)
      )
    }

    return {
      move: (tasks, wait, limit) => {
        const rows = sql`SELECT found FROM (
          SELECT (
            SELECT sequence FROM retrykit_queue
            WHERE id = ${messageIdOf(sql)} AND queue_name = name AND acquired_by IS NULL
              AND (visible_at > ${after(sql, 0)}) = ${sql.literal(`${wait === 0}`)} ${database.unlocked}
          ) AS found FROM (${tasks}) AS tasks
        ) AS looked WHERE found IS NOT NULL LIMIT ${sql.literal(`${limit}`)}`
        return sql`UPDATE retrykit_queue SET visible_at = ${after(sql, wait)} WHERE sequence ${database.among(rows)} RETURNING sequence`
      },
      take: (name) => Effect.suspend(() => take(name)),
      cleanUp: store.cleanup({ timeToLive: Duration.zero, failedTimeToLive: Duration.zero })
    }
  })
