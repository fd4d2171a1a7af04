/** The statements behind a user's calls. Each one that makes a task pending adds the store's row in the same commit. */
import type { Reason } from "@retrykit/core/internal/index"
import * as Effect from "effect/Effect"
import type { SqlError } from "effect/sql/SqlError"
import type { Fragment, Statement } from "effect/sql/Statement"
import { randomUUID } from "node:crypto"
import { setTimeout as sleep } from "node:timers/promises"
import type { TaskState } from "../../types.js"
import { type Filter, LONGEST_DELAY, type Page, states } from "../arguments.js"
import type { Database, Query } from "./database.js"
import { type Encoding, storedKey } from "./encoding.js"
import type { Store } from "./store.js"

/** The most tasks that one statement redrives or deletes, so that it holds its locks only briefly. */
const BATCH = 500

/** `id`, `payload`, `history` and `result` are JSON text. Times are milliseconds since 1970. */
export interface Row {
  readonly id: string
  readonly state: TaskState
  readonly attempts: number
  readonly due_at: number | null
  /** Missing from some tasks of format 1. */
  readonly created_at: number | null
  readonly finished_at: number | null
  readonly reason: Reason | null
  readonly payload: string
  readonly history: string | null
  readonly result: string | null
}

export interface NewTask {
  readonly id: string
  readonly payload: string
  readonly delay: number
  /** Present if tasks of its name can be held. */
  readonly holdable: { readonly key: string | undefined } | undefined
}

export interface Count {
  readonly name: string
  readonly state: TaskState
  readonly count: number | bigint
}

export interface Lateness {
  readonly name: string
  /** How long ago the first of the name's pending tasks fell due. It is negative if none has. */
  readonly age: number
}

type Changed<A> = Effect.Effect<A, SqlError>

/** The tasks of one name. */
export interface Records {
  readonly insert: (task: NewTask) => Changed<boolean>
  readonly get: (id: string) => Query<Row>
  readonly list: (page: Page) => Query<Row>
  readonly cancel: (id: string) => Changed<boolean>
  readonly runNow: (id: string) => Changed<boolean>
  readonly redrive: (id: string) => Changed<boolean>
  readonly redriveAll: (filter: Filter) => Changed<number>
  /** With no state, the filter must have an age, which only finished tasks have. */
  readonly purge: (filter: Filter) => Changed<number>
}

export const counts = ({ sql, read }: Database): Query<Count> =>
  read(sql<Count>`SELECT name, state, COUNT(*) AS count FROM retrykit_tasks GROUP BY state, name ORDER BY name`)

export const lateness = ({ sql, now, read }: Database): Query<Lateness> =>
  read(
    sql<Lateness>`SELECT name, ${now} - MIN(due_at) AS age FROM retrykit_tasks WHERE state = 'pending' GROUP BY name`
  )

const some = Effect.map((rows: ReadonlyArray<unknown>) => rows.length > 0)

export const makeRecords = (database: Database, encoding: Encoding, store: Store, name: string): Records => {
  const { sql, now, unlocked, among, read, write } = database
  const { json, indexed } = encoding
  const columns = sql.literal("id, state, attempts, due_at, created_at, finished_at, reason, payload, history, result")
  const task = (id: string) => sql`id_key = ${indexed(id)} AND name = ${name}`

  const matching = ({ state, reason, olderThan, newerThan = Infinity }: Filter, time: Fragment): Fragment =>
    sql.and([
      sql`name = ${name}`,
      ...(state ? [sql`state = ${state}`] : []),
      ...(reason ? [sql`reason = ${reason} AND state = 'dead'`] : []),
      ...(olderThan === undefined ? [] : [sql`finished_at <= ${time} - ${olderThan}`]),
      ...(newerThan === Infinity ? [] : [sql`finished_at > ${time} - ${newerThan}`])
    ])

  const enqueue = (statement: Statement<object>, messageIds: ReadonlyArray<string>, delay = 0): Query<object> =>
    Effect.tap(write(statement, store.offer(messageIds, delay)), (rows) =>
      rows.length > 0 && delay === 0 ? store.announce(name) : Effect.void
    )

  const afresh = sql`state = 'pending', attempts = 0, claim = 0, crashes = 0, due_at = ${now}, history = NULL,
    created_at = COALESCE(created_at, finished_at), finished_at = NULL, refused_at = NULL, reason = NULL`

  /** Ages count from the start of the call, which also keeps it from meeting a task again that has finished since. */
  const inBatches = Effect.fnUntraced(function* (filter: Filter, change: (messageIds: Fragment) => Query<object>) {
    const [start] = yield* read(sql<{ time: number }>`SELECT ${now} AS time`)
    const where = matching({ olderThan: 0, ...filter }, sql`CAST(${start!.time} AS DOUBLE PRECISION)`)
    let total = 0
    while (total < filter.limit) {
      const size = Math.min(BATCH, filter.limit - total)
      const { length } = yield* change(
        sql`SELECT ticket FROM retrykit_tasks WHERE ${where} LIMIT ${sql.literal(`${size}`)} ${unlocked}`
      )
      total += length
      if (length < BATCH) break
      // Another process can get SQLite's lock only in a gap.
      yield* Effect.promise(() => sleep(10))
    }
    return total
  })

  return {
    insert: ({ id, payload, delay, holdable }) => {
      const messageId = randomUUID()
      const statement = sql`
        INSERT INTO retrykit_tasks (ticket, name, id_key, id, state, created_at, due_at, payload, task_key)
        VALUES (${messageId}, ${name}, ${indexed(id)}, ${json(JSON.stringify(id))}, 'pending', ${now},
          ${now} + ${Math.min(Math.ceil(delay), LONGEST_DELAY)}, ${json(payload)}, ${holdable ? storedKey(encoding, holdable.key) : null})
        ON CONFLICT (id_key, name) DO NOTHING RETURNING ticket`
      return some(enqueue(statement, [messageId], delay))
    },

    get: (id) => read(sql<Row>`SELECT ${columns} FROM retrykit_tasks WHERE ${task(id)}`),

    // A page from each state's part of the index, merged: no other index has the tasks of one name in order.
    list: (page) => {
      const from = page.after === undefined ? sql`` : sql`AND id_key > ${indexed(page.after)}`
      const first = sql.literal(`ORDER BY id_key LIMIT ${page.limit}`)
      const pages = (page.state ? [page.state] : states).map(
        (state) => sql`SELECT * FROM (
          SELECT id_key, ${columns} FROM retrykit_tasks WHERE ${matching({ ...page, state }, now)} ${from} ${first}
        ) AS page`
      )
      return read(sql<Row>`${sql.join(" UNION ALL ", false)(pages)} ${first}`)
    },

    cancel: (id) =>
      some(
        write(sql`
          UPDATE retrykit_tasks SET state = 'cancelled', created_at = COALESCE(created_at, due_at), due_at = NULL,
            finished_at = ${now}
          WHERE ${task(id)} AND finished_at IS NULL RETURNING ticket`)
      ),

    // A new message, since a worker may be about to put the old one to sleep.
    runNow: (id) => {
      const messageId = randomUUID()
      const statement = sql`
        UPDATE retrykit_tasks SET ticket = ${messageId}, claim = 0, due_at = ${now}
        WHERE ${task(id)} AND state = 'pending' AND due_at > ${now} RETURNING ticket`
      return some(enqueue(statement, [messageId]))
    },

    redrive: (id) => {
      const messageId = randomUUID()
      const statement = sql`
        UPDATE retrykit_tasks SET ticket = ${messageId}, ${afresh}
        WHERE ${task(id)} AND state IN ('dead', 'cancelled') RETURNING ticket`
      return some(enqueue(statement, [messageId]))
    },

    redriveAll: (filter) =>
      inBatches(filter, (chosen) => {
        const run = randomUUID()
        const statement = sql`
          WITH chosen AS (${chosen}), given (its_id, place) AS (SELECT ticket, row_number() OVER () FROM chosen)
          UPDATE retrykit_tasks SET ticket = ${`${run}/`} || place, ${afresh} FROM given WHERE ticket = its_id RETURNING ticket`
        return enqueue(
          statement,
          Array.from({ length: BATCH }, (_, index) => `${run}/${index + 1}`)
        )
      }),

    purge: (filter) =>
      inBatches(filter, (chosen) =>
        write(sql`DELETE FROM retrykit_tasks WHERE ticket ${among(chosen)} RETURNING ticket`)
      )
  }
}
