/** The statements that park a key's due tasks and recall them. They change only when the store's rows come up. */
import * as Effect from "effect/Effect"
import type { SqlError } from "effect/sql/SqlError"
import type { Database } from "./database.js"
import { type Encoding, storedKey } from "./encoding.js"
import { announce, type Store } from "./store.js"

/** The most keys that a worker takes up at a time. */
const MAX_KEYS = 100

/** The most tasks that one statement looks at, however long the key's backlog is. */
const [PARKED_AT_ONCE, RECALLED_AMONG] = [5000, 1000]

/** The tasks of one name. Keys are in their stored form. */
export interface ParkedTasks {
  readonly stored: (key: string | undefined) => string
  /** Stores the key of a task that was submitted with none, or with another. */
  readonly label: (messageId: string, key: string) => Effect.Effect<unknown, SqlError>
  /** Puts off the first few thousand of the key's tasks that fell due at `since` or later. */
  readonly park: (key: string, since: number, wait: number) => Effect.Effect<unknown, SqlError>
  /** Brings back the oldest that were parked, and answers with their number. */
  readonly recall: (key: string, count: number) => Effect.Effect<number, SqlError>
  /** Some of the keys whose tasks are due, and so may have been parked. */
  readonly keys: Effect.Effect<Array<string>, SqlError>
}

export const makeParkedTasks = (database: Database, encoding: Encoding, store: Store, name: string): ParkedTasks => {
  const { sql, now, unlocked, read, write } = database
  // The subquery makes the time a constant, which an index can be searched for.
  const due = sql`FROM retrykit_tasks
      WHERE name = ${name} AND state = 'pending' AND task_key IS NOT NULL AND due_at <= (SELECT ${now})`
  const oldest = (key: string, since: number, limit: number) =>
    sql`SELECT ticket, name ${due} AND task_key = ${key} AND due_at >= ${since}
      ORDER BY due_at LIMIT ${sql.literal(`${limit}`)}`
  return {
    stored: (key) => storedKey(encoding, key),
    label: (messageId, key) =>
      write(sql`UPDATE retrykit_tasks SET task_key = ${key}
        WHERE ticket IN (SELECT ticket FROM retrykit_tasks WHERE ticket = ${messageId} ${unlocked})`),
    park: (key, since, wait) => write(store.move(oldest(key, since, PARKED_AT_ONCE), wait, PARKED_AT_ONCE)),
    recall: (key, count) =>
      Effect.flatMap(write(store.move(oldest(key, 0, RECALLED_AMONG), 0, count)), ({ length }) =>
        length > 0 ? Effect.as(announce(sql, name, 0), length) : Effect.succeed(0)
      ),
    keys: Effect.map(
      read(sql<{ task_key: string }>`
        SELECT task_key ${due} GROUP BY task_key ORDER BY random() LIMIT ${sql.literal(`${MAX_KEYS}`)}`),
      (rows) => rows.map((row) => row.task_key)
    )
  }
}
