/** The statements that set a key's due tasks aside and recall them. They change only when the store's rows come up. */
import * as Effect from "effect/Effect"
import type { SqlError } from "effect/sql/SqlError"
import type { Database } from "./database.js"
import { type Encoding, storedKey } from "./encoding.js"
import type { Store } from "./store.js"

/** The most keys that a worker takes up at a time. */
const MAX_KEYS = 100

/** The tasks of one name. Keys are in their stored form. */
export interface Shelf {
  readonly stored: (key: string | undefined) => string
  /** Stores the key of a task that was submitted with none, or with another. */
  readonly label: (ticket: string, key: string) => Effect.Effect<unknown, SqlError>
  /** Puts off the key's unclaimed tasks that fell due at `since` or later. */
  readonly setAside: (key: string, since: number, wait: number) => Effect.Effect<unknown, SqlError>
  /** Brings back the oldest that were set aside, and answers with their number. */
  readonly recall: (key: string, count: number) => Effect.Effect<number, SqlError>
  /** Some of the keys that have tasks set aside. */
  readonly keys: Effect.Effect<Array<string>, SqlError>
}

export const makeShelf = (database: Database, encoding: Encoding, store: Store, name: string): Shelf => {
  const { sql, now, unlocked, read, write } = database
  // The subquery makes the time a constant, which an index can be searched for.
  const due = sql`name = ${name} AND state = 'pending' AND task_key IS NOT NULL AND due_at <= (SELECT ${now})`
  return {
    stored: (key) => storedKey(encoding, key),
    label: (ticket, key) =>
      write(sql`UPDATE retrykit_tasks SET task_key = ${key}
        WHERE ticket IN (SELECT ticket FROM retrykit_tasks WHERE ticket = ${ticket} ${unlocked})`),
    setAside: (key, since, wait) => {
      const tickets = sql`SELECT ticket FROM retrykit_tasks WHERE ${due} AND task_key = ${key} AND due_at >= ${since}`
      return write(store.move(name, sql`${tickets} AND NOT ${store.isAsleep}`, wait))
    },
    recall: (key, count) => {
      const tickets = sql`SELECT ticket FROM retrykit_tasks WHERE ${due} AND task_key = ${key} AND ${store.isAsleep}
        ORDER BY due_at LIMIT ${sql.literal(`${count}`)}`
      return Effect.flatMap(write(sql`${store.move(name, tickets, 0)} RETURNING id`), ({ length }) =>
        length > 0 ? Effect.as(store.announce(name), length) : Effect.succeed(0)
      )
    },
    keys: Effect.map(
      read(sql<{ task_key: string }>`SELECT task_key FROM retrykit_tasks WHERE ${due} AND ${store.isAsleep}
        GROUP BY task_key ORDER BY random() LIMIT ${sql.literal(`${MAX_KEYS}`)}`),
      (rows) => rows.map((row) => row.task_key)
    )
  }
}
