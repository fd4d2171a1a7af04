/** Counting tasks, over all names and for each. */
import * as Effect from "effect/Effect"
import type { RetryQueueError } from "../errors.js"
import type { NameStats, QueueStats } from "../types.js"
import { states } from "./states.js"
import type { Tables } from "./sql/format.js"
import { databaseError } from "./explain.js"
import { type Count, counts, lateness } from "./sql/records.js"

const total = (rows: ReadonlyArray<Count>): QueueStats => {
  const sums = Object.fromEntries(states.map((state) => [state, 0]))
  for (const { state, count } of rows) sums[state]! += Number(count)
  return sums as QueueStats
}

const explained = Effect.mapError(databaseError("count the tasks"))

export const stats = (tables: Tables): Effect.Effect<QueueStats, RetryQueueError> =>
  explained(Effect.map(counts(tables), total))

export const statsByName = (tables: Tables): Effect.Effect<Array<NameStats>, RetryQueueError> =>
  Effect.gen(function* () {
    const byName = new Map<string, Array<Count>>()
    for (const row of yield* counts(tables)) byName.set(row.name, [...(byName.get(row.name) ?? []), row])
    const ages = new Map((yield* lateness(tables)).filter(({ age }) => age >= 0).map(({ name, age }) => [name, age]))
    return [...byName].map(([name, rows]) => ({ name, ...total(rows), oldestDueAge: ages.get(name) }))
  }).pipe(explained)
