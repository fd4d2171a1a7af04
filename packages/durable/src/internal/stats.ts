/** Counting tasks, over all names and for each. */
import * as Effect from "effect/Effect"
import type { RetryQueueError } from "../errors.js"
import type { NameStats, QueueStats } from "../types.js"
import { states } from "./arguments.js"
import type { Database } from "./sql/database.js"
import { databaseError } from "./explain.js"
import { type Count, counts, lateness } from "./sql/records.js"

const total = (rows: ReadonlyArray<Count>): QueueStats => {
  const sums = Object.fromEntries(states.map((state) => [state, 0]))
  for (const { state, count } of rows) sums[state]! += Number(count)
  return sums as QueueStats
}

const explained = Effect.mapError(databaseError("count the tasks"))

export const stats = (database: Database): Effect.Effect<QueueStats, RetryQueueError> =>
  explained(Effect.map(counts(database), total))

export const statsByName = (database: Database): Effect.Effect<Array<NameStats>, RetryQueueError> =>
  Effect.gen(function* () {
    const rows = yield* counts(database)
    const ages = new Map((yield* lateness(database)).filter(({ age }) => age >= 0).map(({ name, age }) => [name, age]))
    return [...new Set(rows.map(({ name }) => name))].map((name) => ({
      name,
      ...total(rows.filter((row) => row.name === name)),
      oldestDueAge: ages.get(name)
    }))
  }).pipe(explained)
