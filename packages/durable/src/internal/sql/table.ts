/**
 * A worker's statements on the task table, which is the truth about every task. The column `ticket` holds the id of the
 * task's message in the store, and is replaced by a redrive. `claim` is the number of the last claim that began an
 * attempt; a worker's writes are conditional on both, which is what keeps one that lost its lease from overwriting a
 * newer state. They pass over a row that someone has locked, since a whole batch would wait with it.
 */
import type { Reason } from "@retrykit/core/internal/index"
import type { Database, Query } from "./database.js"
import type { Encoding } from "./encoding.js"
import type { Row } from "./records.js"
import type { Claim } from "./store.js"

export interface Held {
  readonly messageId: string
  readonly claim: number
}

export interface Begun extends Held, Pick<Row, "id" | "attempts" | "payload" | "history"> {
  /** How many tries at this attempt ended with the loss of their worker. */
  readonly crashes: number
  /** The time by the database's clock. */
  readonly now: number
  /** Since when workers have been handing it back for its payload. */
  readonly refused_at: number | null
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
  readonly reason?: Reason
  readonly refusedAt?: number | undefined
}

export interface Waiting extends Held, Pick<Row, "id" | "attempts" | "payload" | "due_at"> {
  readonly task_key: string | null
  readonly state: "pending" | "running" | "dead"
  /** The milliseconds until a pending task is due. */
  readonly wait: number | null
}

export interface Unreported extends Pick<Row, "id" | "attempts" | "history" | "reason"> {
  readonly finished_at: number
  /** How many workers were lost before its death had been reported. */
  readonly crashes: number
}

export interface Table {
  /** Marks tasks as running, and returns those that may run. Repeating it changes nothing. */
  readonly begin: (beginnings: ReadonlyArray<Beginning>) => Query<Begun>
  /** Stores the outcomes of attempts, and returns those that were still wanted. It too may be repeated. */
  readonly end: (endings: ReadonlyArray<Ending>) => Query<Held>
  /** Takes over the report of a task that died under an earlier claim, on the same terms as `begin`. */
  readonly beginReport: (beginning: Beginning) => Query<Unreported>
  /** Those of these tasks that are unfinished or dead. */
  readonly look: (messageIds: ReadonlyArray<string>) => Query<Waiting>
  /** The claims of those that are unfinished. */
  readonly claims: (messageIds: ReadonlyArray<string>) => Query<Held>
}

export const makeTable = ({ sql, now, unlocked, among, read, write }: Database, { json }: Encoding): Table => {
  const isGiven = sql`ticket ${among(sql`SELECT its_id FROM given`)}`
  const isFree = sql.onDialectOrElse({
    pg: () => sql`ticket ${among(sql`SELECT ticket FROM retrykit_tasks WHERE ${isGiven} ${unlocked}`)}`,
    orElse: () => sql`TRUE`
  })
  // A task's time limit counts from here, so a first attempt that is made again costs it nothing. A history begins with
  // its time, and is edited as text because PostgreSQL's JSON functions refuse an escaped NUL.
  const comma = sql.onDialectOrElse({ pg: () => sql`strpos(history, ',')`, orElse: () => sql`instr(history, ',')` })
  const startingNow = sql`'{"startedAt":' || CAST(${now} AS BIGINT) ||
    COALESCE(substr(history, ${comma}), ',"older":[],"recent":[]}')`
  const text = (value: string | null | undefined) => (value ? json(value) : null)

  return {
    // A task that is found running under an earlier claim has lost its worker.
    begin: (beginnings) => {
      const values = beginnings.map(({ claim, alone }) => sql`(${claim.messageId}, ${claim.number}, ${+alone})`)
      return write(sql<Begun>`
        WITH given (its_id, its_claim, alone) AS (VALUES ${sql.csv(values)})
        UPDATE retrykit_tasks SET state = 'running', claim = its_claim, due_at = NULL,
          created_at = COALESCE(created_at, due_at),
          history = CASE WHEN attempts = CASE state WHEN 'pending' THEN 0 ELSE 1 END THEN ${startingNow} ELSE history END,
          attempts = CASE WHEN state = 'pending' THEN attempts + 1 ELSE attempts END,
          crashes = CASE WHEN state = 'running' AND claim < its_claim THEN crashes + 1 ELSE crashes END
        FROM given
        WHERE ticket = its_id AND ${isFree} AND claim <= its_claim AND CASE state
          WHEN 'pending' THEN due_at <= ${now}
          WHEN 'running' THEN claim = its_claim OR crashes = 0 OR alone = 1
        END
        RETURNING ticket AS "messageId", claim, id, attempts, crashes, payload, history, refused_at, ${now} AS now`)
    },

    end: (endings) => {
      const values = endings.map(
        ({ messageId, claim, state, attempts, wait, history, result, reason, refusedAt }) =>
          sql`(${messageId}, ${claim}, ${state}, ${attempts}, ${wait ?? 0}, ${text(history)}, ${text(result)},
            ${reason ?? null}, ${refusedAt ?? 0})`
      )
      return write(sql<Held>`
        WITH given (its_id, its_claim, new_state, new_attempts, wait, new_history, new_result, new_reason, refused)
          AS (VALUES ${sql.csv(values)})
        UPDATE retrykit_tasks SET state = new_state, attempts = new_attempts, crashes = 0, refused_at = NULLIF(refused, 0),
          history = COALESCE(new_history, history), result = new_result, reason = new_reason,
          due_at = CASE WHEN new_state = 'pending' THEN ${now} + wait END,
          finished_at = CASE WHEN new_state <> 'pending' THEN ${now} END
        FROM given
        WHERE ticket = its_id AND ${isFree} AND claim = its_claim
          AND CASE state WHEN 'running' THEN TRUE ELSE state = new_state END
        RETURNING ticket AS "messageId", claim`)
    },

    beginReport: ({ claim, alone }) =>
      write(sql<Unreported>`
        UPDATE retrykit_tasks SET claim = ${claim.number},
          crashes = CASE WHEN claim < ${claim.number} THEN crashes + 1 ELSE crashes END
        WHERE ticket IN (SELECT ticket FROM retrykit_tasks WHERE ticket = ${claim.messageId} ${unlocked})
          AND state = 'dead' AND claim <= ${claim.number} AND (claim = ${claim.number} OR crashes = 0 OR ${+alone} = 1)
        RETURNING id, attempts, history, reason, finished_at, crashes`),

    look: (messageIds) =>
      read(sql<Waiting>`
        SELECT ticket AS "messageId", claim, id, state, attempts, payload, task_key, due_at, due_at - ${now} AS wait
        FROM retrykit_tasks WHERE ${sql.in("ticket", messageIds)} AND state NOT IN ('succeeded', 'cancelled')`),

    claims: (messageIds) =>
      read(sql<Held>`
        SELECT ticket AS "messageId", claim FROM retrykit_tasks
        WHERE ${sql.in("ticket", messageIds)} AND finished_at IS NULL`)
  }
}
