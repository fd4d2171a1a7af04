/**
 * Effect's `PersistedQueueStore`, which does the claiming, the leases and the timers. It is marked unstable, so only
 * this file knows it. A row of its table holds just a task's ticket and means "look at this task": what to do is
 * always decided from our own table, so a row that comes up twice, early or late does no harm.
 */
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as PersistedQueue from "effect/persistence/PersistedQueue"
import * as Scope from "effect/Scope"
import * as Migrator from "effect/sql/Migrator"
import { SqlClient } from "effect/sql/SqlClient"
import type { SqlError } from "effect/sql/SqlError"
import { makePipeline } from "./pipeline.js"
import type { QueueSettings } from "./arguments.js"

const tableName = "retrykit_queue"

/** Longer waits are made in parts. SQL dates end in the year 9999, and a cancelled task's row goes when it is due. */
const LONGEST_WAIT = 864e5

export const migrateStore: Effect.Effect<unknown, unknown, SqlClient> = Migrator.make({})({
  loader: PersistedQueue.migrationsSql({ tableName }),
  table: `${tableName}_migrations`
})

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
  readonly ticket: string
  /** Higher than that of any earlier claim on the ticket that was acted on. */
  readonly number: number
  /** Lets go: until `wait` milliseconds from now, or for good. It does nothing if the lease was lost. */
  readonly settle: (wait: number | undefined) => Effect.Effect<void>
}

export interface Store {
  readonly offer: (name: string, ticket: string) => Effect.Effect<void, unknown>
  readonly take: (name: string) => Effect.Effect<Claim>
  /** Deletes the rows that were settled for good. */
  readonly cleanUp: Effect.Effect<void, unknown>
}

const notFinished = Exit.fail("waiting")

/** The store counts whole seconds, and a lapse is seen only at the next poll. Both have to fit inside the lease. */
const lockSeconds = ({ lease, pollInterval }: QueueSettings): number =>
  Math.max(Math.floor((lease - pollInterval) / 1000) - 1, Math.ceil(lease / 2000))

export const makeStore = (sql: SqlClient, settings: QueueSettings): Effect.Effect<Store, never, Scope.Scope> =>
  Effect.gen(function* () {
    // Renewals go through the pipeline too: beside it, they would lock the same rows in another order.
    const store = yield* PersistedQueue.makeStorageSql({
      tableName,
      pollInterval: settings.pollInterval,
      lockExpiration: lockSeconds(settings) * 1000,
      lockRefreshInterval: lockSeconds(settings) * 250
    }).pipe(Effect.provideServiceEffect(SqlClient, makePipeline(sql)))

    const take = (name: string): Effect.Effect<Claim> => {
      const scope = Scope.makeUnsafe()
      let delay = Duration.zero
      const settle = (wait: number | undefined) =>
        Effect.suspend(() => {
          delay = Duration.millis(Math.min(wait ?? 0, LONGEST_WAIT))
          // `Scope.close` cannot be interrupted, and would hold up a shutdown for as long as the database is away.
          return Scope.closeUnsafe(scope, wait === undefined ? Exit.void : notFinished) ?? Effect.void
        })
      return store.take({ name, maxAttempts: 2 ** 31 - 1, retryDelay: () => Effect.succeed(delay) }).pipe(
        Scope.provide(scope),
        Effect.orDie,
        Effect.onInterrupt(() => settle(0)),
        Effect.map(({ id, attempts }) => ({ ticket: id, number: attempts, settle }))
      )
    }

    return {
      // With no delay at all, SQLite would round the time down, and put a new task ahead of retries that are due.
      offer: (name, id) => store.offer({ name, id, element: null, isCustomId: false, delay: Duration.zero }),
      take: (name) => Effect.suspend(() => take(name)),
      cleanUp: store.cleanup({ timeToLive: Duration.zero, failedTimeToLive: Duration.zero })
    }
  })
