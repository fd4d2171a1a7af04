/**
 * The statements that change tasks for a user. Each one that makes a task pending adds its message in the same commit.
 * What they write is read by the workers of the format that the database is in.
 */
import * as Effect from "effect/Effect"
import type { SqlError } from "effect/sql/SqlError"
import type { Fragment, Statement } from "effect/sql/Statement"
import { randomUUID } from "node:crypto"
import { setTimeout as sleep } from "node:timers/promises"
import type { TaskState } from "../../types.js"
import { LONGEST_DELAY } from "../arguments.js"
import { finished, unfinished } from "../states.js"
import { afterRedrive, parseHistory } from "../run/history.js"
import { storedKey } from "./encoding.js"
import { amongThese, createdAt, type Cursor, type Filter, matching, pageOf } from "./filter.js"
import type { Tables } from "./format.js"
import { currentTime } from "./records.js"
import { announce, hasMessage, offer } from "./store.js"

/** The most tasks that one statement changes, so that it holds its locks only briefly. */
const BATCH = 500

/** Another process can get SQLite's lock only in a gap. */
const gap = Effect.promise(() => sleep(10))

/** The number of tasks that were changed. */
type Changed = Effect.Effect<number, SqlError>

const counted = Effect.map((rows: ReadonlyArray<unknown>) => rows.length)

/** `statement` returns the `name` of each task that it gave one of these messages. */
const enqueue = (tables: Tables, statement: Statement<{ name: string }>, messageIds: Array<string>, delay = 0) =>
  tables.write(statement, offer(tables.sql, messageIds, delay)).pipe(
    Effect.tap((rows) =>
      Effect.forEach(new Set(rows.map(({ name }) => name)), (name) => announce(tables.sql, name, delay))
    ),
    counted
  )

export interface NewTask {
  readonly name: string
  readonly id: string
  readonly payload: string
  readonly delay: number
  /** Present if tasks of its name can be held. */
  readonly holdable: { readonly key: string | undefined } | undefined
}

export const insert = (tables: Tables, { name, id, payload, delay, holdable }: NewTask): Changed => {
  const { sql, now, encoding } = tables
  const { json, indexed } = encoding
  const messageId = randomUUID()
  const key = holdable ? storedKey(encoding, holdable.key) : null
  const statement = sql<{ name: string }>`
    INSERT INTO retrykit_tasks (ticket, name, id_key, id, state, created_at, due_at, payload, task_key)
    VALUES (${messageId}, ${name}, ${indexed(id)}, ${json(JSON.stringify(id))}, 'pending', ${now},
      ${now} + ${Math.min(Math.ceil(delay), LONGEST_DELAY)}, ${json(payload)}, ${key})
    ON CONFLICT (id_key, name) DO NOTHING RETURNING name`
  return enqueue(tables, statement, [messageId], delay)
}

/** Something that can be done to tasks. */
export interface Change {
  /** The tasks that it can be done to. */
  readonly fits: Pick<Filter, "states" | "isWaiting">
  readonly apply: (tables: Tables, where: Fragment) => Changed
}

/** Assignments to the columns that came with format 2. */
const sinceFormat2 = ({ sql, version }: Tables, assignments: Fragment): Fragment =>
  version === 1 ? sql`` : sql`, ${assignments}`

interface Found {
  readonly ticket: string
  readonly history: string | null
  readonly now: number
}

/** Makes tasks due, under new messages: a worker may be about to put the old ones to sleep, or to settle them. */
const makeDue = Effect.fnUntraced(function* (
  tables: Tables,
  where: Fragment,
  assignments: Fragment,
  historyOf: (task: Found) => string | null
) {
  const { sql, now, read } = tables
  const found = yield* read(sql<Found>`SELECT ticket, history, ${now} AS now FROM retrykit_tasks WHERE ${where}`)
  if (found.length === 0) return 0
  const messageIds: Array<string> = found.map(() => randomUUID())
  const values = found.map((task, index) => sql`(${task.ticket}, ${messageIds[index]}, ${historyOf(task)})`)
  const statement = sql<{ name: string }>`
    WITH given (old_id, new_id, new_history) AS (VALUES ${sql.csv(values)})
    UPDATE retrykit_tasks SET ticket = new_id, claim = 0, due_at = ${now}, ${assignments}
    FROM given WHERE ticket = old_id AND ${where} RETURNING name`
  return yield* enqueue(tables, statement, messageIds)
})

export const runNow: Change = {
  fits: { states: ["pending"], isWaiting: true },
  apply: (tables, where) => {
    const { sql } = tables
    const assignments = sql`state = 'pending' ${sinceFormat2(tables, sql`created_at = ${createdAt(tables)}`)}`
    return makeDue(tables, where, assignments, () => null)
  }
}

export const redrive: Change = {
  fits: { states: ["dead", "cancelled"] },
  apply: (tables, where) => {
    const { sql, encoding } = tables
    const assignments = sql`state = 'pending', attempts = 0, crashes = 0, finished_at = NULL, history = new_history
      ${sinceFormat2(tables, sql`created_at = COALESCE(created_at, finished_at), refused_at = NULL, reason = NULL`)}`
    return makeDue(tables, where, assignments, ({ history, now }) => {
      const before = parseHistory(history)
      return before ? encoding.json(JSON.stringify(afterRedrive(before, now))) : null
    })
  }
}

export const cancel: Change = {
  fits: { states: unfinished },
  apply: (tables, where) => {
    const { sql, now, write } = tables
    return counted(
      write(sql`
        UPDATE retrykit_tasks SET state = 'cancelled', due_at = NULL, finished_at = ${now}
          ${sinceFormat2(tables, sql`created_at = ${createdAt(tables)}`)}
        WHERE ${where} RETURNING ticket`)
    )
  }
}

export const purge: Change = {
  fits: { states: finished },
  apply: ({ sql, write }, where) => counted(write(sql`DELETE FROM retrykit_tasks WHERE ${where} RETURNING ticket`))
}

/** It waits for a lock on the task. */
export const changeOne = (
  tables: Tables,
  change: Change,
  task: Partial<Filter> & { readonly name: string; readonly id: string }
): Changed => change.apply(tables, matching(tables, { ...change.fits, ...task }))

/**
 * The states to go through together. An unfinished task may change its state meanwhile. The others are taken one by one,
 * since every page would search the whole of a state in which nothing matches.
 */
const passes = (states: ReadonlyArray<TaskState>): Array<ReadonlyArray<TaskState>> =>
  states.every((state) => unfinished.includes(state)) ? [states] : states.map((state) => [state])

/** A batch at a time. It passes over locked tasks, and those that were submitted or finished after it began. */
export const changeAll: (tables: Tables, change: Change, filter: Filter, limit: number) => Changed = Effect.fnUntraced(
  function* (tables, change, given, limit) {
    const { sql, among, unlocked, read } = tables
    const filter = { ...given, olderThan: given.olderThan ?? 0, at: given.at ?? (yield* currentTime(tables)) }
    let total = 0
    for (const states of passes(filter.states)) {
      let after: Cursor | undefined
      while (total < limit) {
        const size = Math.min(BATCH, limit - total)
        const page = yield* read(
          sql<Cursor & { ticket: string }>`${pageOf(tables, { ...filter, states, limit: size, after })}`
        )
        if (page.length === 0) break
        const messageIds = page.map(({ ticket }) => ticket)
        const chosen = sql`SELECT ticket FROM retrykit_tasks
          WHERE ${amongThese(tables, messageIds, matching(tables, filter))} ${unlocked}`
        total += yield* change.apply(tables, sql`ticket ${among(chosen)}`)
        if (page.length < size) break
        after = page.at(-1)
        yield* gap
      }
    }
    return total
  }
)

/** Deletes the tasks of a name that finished long enough ago. A dead one stays until its `onFailure` has ended. */
export const expire: (tables: Tables, name: string, retention: number) => Effect.Effect<void, SqlError> =
  Effect.fnUntraced(function* (tables, name, retention) {
    const { sql, now, among, unlocked } = tables
    const old = sql`SELECT ticket FROM retrykit_tasks
      WHERE name = ${name} AND finished_at <= (SELECT ${now}) - ${retention}
        AND (state <> 'dead' OR NOT ${hasMessage(sql)})
      LIMIT ${sql.literal(`${BATCH}`)} ${unlocked}`
    while ((yield* purge.apply(tables, sql`ticket ${among(old)}`)) === BATCH) yield* gap
  })
