/**
 * The statements on the task table, which is the truth about every task. A `ticket` names one run of a task, and is
 * replaced by a redrive. `claim` is the number of the last claim that began an attempt; a worker's writes are
 * conditional on both, which is what keeps one that lost its lease from overwriting a newer state.
 */
import * as Effect from "effect/Effect"
import type { SqlClient } from "effect/sql/SqlClient"
import type { SqlError } from "effect/sql/SqlError"
import type { Statement } from "effect/sql/Statement"
import { createHash } from "node:crypto"
import type { TaskState } from "../types.js"
import { type Page, states } from "./arguments.js"
import type { Claim } from "./store.js"

/** `id`, `payload`, `history` and `result` are JSON text. Times are milliseconds since 1970. */
export interface Row {
  readonly id: string
  readonly state: TaskState
  readonly attempts: number
  readonly due_at: number | null
  readonly payload: string
  readonly history: string | null
  readonly result: string | null
}

export interface Held {
  readonly ticket: string
  readonly claim: number
}

export interface Begun extends Held, Pick<Row, "id" | "attempts" | "payload" | "history"> {
  /** How many tries at this attempt ended with the loss of their worker. */
  readonly crashes: number
}

export interface Beginning {
  readonly claim: Claim
  /** Whether a task that has been through repeated crashes may begin. */
  readonly alone: boolean
}

export interface Ending extends Held {
  readonly state: "pending" | "succeeded" | "dead"
  readonly attempts: number
  readonly wait?: number
  /** Left as it is if not given. */
  readonly history?: string
  readonly result?: string | null
}

export interface Unfinished extends Held {
  readonly state: "pending" | "running"
  /** The milliseconds until a pending task is due. */
  readonly wait: number | null
}

type Query<A> = Effect.Effect<ReadonlyArray<A>, SqlError>

export interface Table {
  readonly insert: (name: string, id: string, ticket: string, payload: string) => Effect.Effect<boolean, SqlError>
  readonly get: (name: string, id: string) => Query<Row>
  readonly list: (name: string, page: Page) => Query<Row>
  readonly cancel: (name: string, id: string) => Effect.Effect<boolean, SqlError>
  readonly redrive: (name: string, id: string, ticket: string) => Effect.Effect<boolean, SqlError>
  readonly counts: Query<{ readonly state: TaskState; readonly count: number | bigint }>
  /** Marks tasks as running, and returns those that may run. Repeating it changes nothing. */
  readonly begin: (beginnings: ReadonlyArray<Beginning>) => Query<Begun>
  /** Stores the outcomes of attempts, and returns those that were still wanted. It too may be repeated. */
  readonly end: (endings: ReadonlyArray<Ending>) => Query<Held>
  readonly unfinished: (tickets: ReadonlyArray<string>) => Query<Unfinished>
  /** Deletes some of the tasks that finished more than `age` ago, and answers whether there were any. */
  readonly expire: (name: string, age: number) => Effect.Effect<boolean, SqlError>
}

const KEY_LENGTH = 200

/** An id in a form that any database can index. It sorts much as the id does, so that an id can be a cursor. */
const keyOf = (id: string): string => {
  const escaped = JSON.stringify(id).slice(1, -1)
  if (escaped.length <= KEY_LENGTH) return escaped
  return escaped.slice(0, KEY_LENGTH).replace(/\p{Cs}$/u, "?") + createHash("sha256").update(escaped).digest("hex")
}

const some = (query: Query<unknown>): Effect.Effect<boolean, SqlError> => Effect.map(query, (rows) => rows.length > 0)

export const makeTable = (sql: SqlClient): Table => {
  // The database's clock is the one that every machine agrees on.
  const now = sql.literal(
    sql.onDialectOrElse({
      pg: () => "floor(date_part('epoch', clock_timestamp()) * 1000)",
      orElse: () => "round((julianday('now') - 2440587.5) * 86400000)"
    })
  )
  const columns = sql.literal("id, state, attempts, due_at, payload, history, result")
  const task = (name: string, id: string) => sql`id_key = ${keyOf(id)} AND name = ${name}`

  // A batch is planned afresh, where PostgreSQL would keep a plan from when the table was small. It also ends in a
  // COMMIT: after a busy timeout, libSQL acknowledges lone statements that it never commits.
  const write = <A extends object>(statement: Statement<A>): Query<A> =>
    Effect.map(sql.batch([statement]), ([rows]) => rows)

  return {
    insert: (name, id, ticket, payload) =>
      some(sql`
        INSERT INTO retrykit_tasks (ticket, name, id_key, id, state, due_at, payload)
        VALUES (${ticket}, ${name}, ${keyOf(id)}, ${JSON.stringify(id)}, 'pending', ${now}, ${payload})
        ON CONFLICT (id_key, name) DO NOTHING RETURNING ticket`),

    get: (name, id) => sql<Row>`SELECT ${columns} FROM retrykit_tasks WHERE ${task(name, id)}`.unprepared,

    // A page from each state's part of the index, merged: no other index has the tasks of one name in order.
    list: (name, { state, limit, after }) => {
      const from = after === undefined ? sql`` : sql`AND id_key > ${keyOf(after)}`
      const first = sql.literal(`ORDER BY id_key LIMIT ${limit}`)
      const pages = (state ? [state] : states).map(
        (one) => sql`SELECT * FROM (
          SELECT id_key, ${columns} FROM retrykit_tasks WHERE state = ${one} AND name = ${name} ${from} ${first}
        ) AS page`
      )
      return sql<Row>`${sql.join(" UNION ALL ", false)(pages)} ${first}`.unprepared
    },

    cancel: (name, id) =>
      some(
        write(sql`
          UPDATE retrykit_tasks SET state = 'cancelled', due_at = NULL, finished_at = ${now}
          WHERE ${task(name, id)} AND finished_at IS NULL RETURNING ticket`)
      ),

    redrive: (name, id, ticket) =>
      some(
        sql`
          UPDATE retrykit_tasks SET ticket = ${ticket}, state = 'pending', attempts = 0, claim = 0, crashes = 0,
            due_at = ${now}, finished_at = NULL, history = NULL
          WHERE ${task(name, id)} AND state IN ('dead', 'cancelled') RETURNING ticket`.unprepared
      ),

    counts: sql`SELECT state, COUNT(*) AS count FROM retrykit_tasks GROUP BY state`,

    // A task that is found running under an earlier claim has lost its worker.
    begin: (beginnings) => {
      const values = beginnings.map(({ claim, alone }) => sql`(${claim.ticket}, ${claim.number}, ${+alone})`)
      return write(sql<Begun>`
        WITH given (its_ticket, its_claim, alone) AS (VALUES ${sql.csv(values)})
        UPDATE retrykit_tasks SET state = 'running', claim = its_claim, due_at = NULL,
          attempts = CASE WHEN state = 'pending' THEN attempts + 1 ELSE attempts END,
          crashes = CASE WHEN state = 'running' AND claim < its_claim THEN crashes + 1 ELSE crashes END
        FROM given
        WHERE ticket = its_ticket AND claim <= its_claim AND CASE state
          WHEN 'pending' THEN due_at <= ${now}
          WHEN 'running' THEN claim = its_claim OR crashes = 0 OR alone = 1
        END
        RETURNING ticket, claim, id, attempts, crashes, payload, history`)
    },

    end: (endings) => {
      const values = endings.map(
        ({ ticket, claim, state, attempts, wait, history, result }) =>
          sql`(${ticket}, ${claim}, ${state}, ${attempts}, ${wait ?? 0}, ${history ?? null}, ${result ?? null})`
      )
      return write(sql<Held>`
        WITH given (its_ticket, its_claim, new_state, new_attempts, wait, new_history, new_result)
          AS (VALUES ${sql.csv(values)})
        UPDATE retrykit_tasks SET state = new_state, attempts = new_attempts, crashes = 0,
          history = COALESCE(new_history, history), result = new_result,
          due_at = CASE WHEN new_state = 'pending' THEN ${now} + wait END,
          finished_at = CASE WHEN new_state <> 'pending' THEN ${now} END
        FROM given
        WHERE ticket = its_ticket AND claim = its_claim AND CASE state WHEN 'running' THEN TRUE ELSE state = new_state END
        RETURNING ticket, claim`)
    },

    unfinished: (tickets) =>
      sql<Unfinished>`
        SELECT ticket, claim, state, due_at - ${now} AS wait FROM retrykit_tasks
        WHERE ${sql.in("ticket", tickets)} AND finished_at IS NULL`.unprepared,

    // The subquery makes the time a constant, which an index can be searched for.
    expire: (name, age) =>
      some(
        write(sql`
          DELETE FROM retrykit_tasks WHERE ticket IN (
            SELECT ticket FROM retrykit_tasks WHERE name = ${name} AND finished_at <= (SELECT ${now} - ${age}) LIMIT 500
          ) RETURNING ticket`)
      )
  }
}
