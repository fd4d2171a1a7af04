/** How the queue's statements reach the database: together, within a time limit, and whatever its settings. */
import { monotonicMillis } from "@retrykit/core/internal/index"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Semaphore from "effect/Semaphore"
import type { SqlClient } from "effect/sql/SqlClient"
import { ConnectionError, SqlError } from "effect/sql/SqlError"
import type { Fragment, Statement } from "effect/sql/Statement"

/** TCP takes many minutes to give up on a server that is gone. The driver adds up to 5 s to drop the connection. */
export const TIME_LIMIT = 15_000

export type Query<A> = Effect.Effect<ReadonlyArray<A>, SqlError>

export interface Database {
  readonly sql: SqlClient
  /** Milliseconds since 1970 by the database's clock, which is the one that every machine agrees on. */
  readonly now: Fragment
  /** Ends a `SELECT` of rows that are about to be changed, so that it leaves out those that someone has locked. */
  readonly unlocked: Fragment
  /** Follows a column, as `IN` does. PostgreSQL would make a join of that, which with no statistics can be quadratic. */
  readonly among: (query: Fragment) => Fragment
  readonly read: <A extends object>(statement: Statement<A>) => Query<A>
  /** Runs the statements as one transaction, or inside the user's, and answers with the rows of the first. */
  readonly write: <A extends object>(statement: Statement<A>, ...more: ReadonlyArray<Statement<object>>) => Query<A>
  /** Runs statements that do not depend on each other, and answers with the rows of each. */
  readonly batch: (statements: ReadonlyArray<Statement<object>>) => Query<ReadonlyArray<object>>
}

/** More than a pool has connections, and few enough for the pool to get through well within the time limit. */
const IN_FLIGHT = 100

const noAnswer = (): SqlError => {
  const message = `The database did not answer in ${TIME_LIMIT / 1000} s`
  return new SqlError({ reason: new ConnectionError({ message, cause: undefined }) })
}

/** Gives up on a query after the time limit. Its wait in the queue does not count while those ahead are being answered. */
const timeLimited = (): (<A>(query: Query<A>) => Query<A>) => {
  const turns = Semaphore.makeUnsafe(IN_FLIGHT)
  let answeredAt = -Infinity
  return (query) =>
    Effect.clockWith((clock) => {
      const calledAt = monotonicMillis(clock)
      let since: number | undefined
      const overdue: Effect.Effect<never, SqlError> = Effect.suspend(() => {
        const left = (since ?? Math.max(calledAt, answeredAt)) + TIME_LIMIT - monotonicMillis(clock)
        return left > 0 ? Effect.andThen(Effect.sleep(left), overdue) : Effect.fail(noAnswer())
      })
      const asking = Effect.suspend(() => {
        since = Math.max(calledAt, answeredAt)
        return Effect.tap(query, () => Effect.sync(() => (answeredAt = monotonicMillis(clock))))
      })
      return Effect.raceFirst(turns.withPermit(asking), overdue)
    })
}

/** In the user's transaction a batch gets a savepoint, so that its failure leaves the rest as it was. */
const unlessInTransaction =
  (sql: SqlClient, alone: Database["batch"]): Database["batch"] =>
  (statements) =>
    Effect.flatMap(Effect.serviceOption(sql.transactionService), (transaction) =>
      Option.isSome(transaction) ? sql.withTransaction(sql.batch(statements)) : alone(statements)
    )

/**
 * Everything is a batch. That can be interrupted, where `BEGIN` and `COMMIT` cannot; it prepares nothing, which a pooler
 * would lose; and it is planned afresh, where PostgreSQL would keep a plan from when the table was small.
 */
const postgres = (sql: SqlClient): Database => {
  // The statements are written for this level, and under a stricter default they would fail each other.
  const readCommitted = sql`SET transaction_isolation = 'read committed'`
  const orGiveUp = timeLimited()
  const batch = unlessInTransaction(sql, (statements) =>
    Effect.map(orGiveUp(sql.batch([readCommitted, ...statements])), (results) => results.slice(1))
  )
  const write: Database["write"] = (...statements) => Effect.map(batch(statements), ([rows]) => rows as never)
  return {
    sql,
    now: sql`floor(date_part('epoch', clock_timestamp()) * 1000)`,
    unlocked: sql`FOR NO KEY UPDATE SKIP LOCKED`,
    among: (query) => sql`= ANY (ARRAY(${query}))`,
    read: write,
    write,
    batch
  }
}

const sqlite = (sql: SqlClient): Database => {
  // The driver answers without leaving the thread, so a run of calls would starve every timer. Each gets a turn of the
  // event loop to itself. A transaction has the connection already, and must not wait behind those that want it.
  const turns = Semaphore.makeUnsafe(1)
  const afterATurn = <A>(query: Query<A>): Query<A> =>
    Effect.flatMap(Effect.serviceOption(sql.transactionService), (transaction) => {
      const later = Effect.andThen(Effect.yieldNow, query)
      return Option.isSome(transaction) ? later : turns.withPermit(later)
    })
  // Only libSQL makes a transaction of a batch. After a busy timeout, it acknowledges lone statements that it never commits.
  const together = unlessInTransaction(sql, (statements) =>
    sql.driver === "libsql" ? sql.batch(statements) : sql.withTransaction(sql.batch(statements))
  )
  const batch: Database["batch"] = (statements) => afterATurn(together(statements))
  return {
    sql,
    now: sql`round((julianday('now') - 2440587.5) * 86400000)`,
    unlocked: sql``,
    among: (query) => sql`IN (${query})`,
    read: (statement) => afterATurn(statement.unprepared),
    write: (...statements) => Effect.map(batch(statements), ([rows]) => rows as never),
    batch
  }
}

/** Each has a queue of its own, in which its statements wait for their turn. */
export const makeDatabase = (sql: SqlClient): Database =>
  sql.onDialectOrElse({ pg: () => postgres(sql), orElse: () => sqlite(sql) })
