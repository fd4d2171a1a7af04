/** The metrics of a call that has a `name`. Keys are no attribute, as there is no bound on their number. */
import * as Context from "effect/Context"
import * as Fiber from "effect/Fiber"
import * as Metric from "effect/Metric"
import type { Waiter } from "./waiter.js"

const boundaries = [0, 10, 50, 100, 250, 500, 1000, 2500, 5000, 10_000, 30_000, 60_000, 600_000]

/** Called first when the waiter is issued, by its own call, and then whenever it moves. */
export const measure = (
  waiter: Waiter,
  name: string,
  { rate, concurrency }: Record<"rate" | "concurrency", number>,
  held: number
): void => {
  const services = (waiter.services ??= waiter.run.services ?? Fiber.getCurrent()?.context ?? Context.empty())
  const attributes = { name }
  for (const [gauge, value] of Object.entries({ rate, concurrency, held })) {
    // Exporters have no way to write "no limit".
    if (value < Infinity) Metric.gauge(`retrykit_throttle_${gauge}`, { attributes }).updateUnsafe(value, services)
  }
  if (waiter.heldFor === undefined) return
  Metric.histogram("retrykit_throttle_held_ms", { attributes, boundaries }).updateUnsafe(waiter.heldFor, services)
  waiter.heldFor = undefined
}
