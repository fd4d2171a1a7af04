/** The metrics of a call that has a `name`. Keys are no attribute, as there is no bound on their number. */
import * as Context from "effect/Context"
import * as Fiber from "effect/Fiber"
import * as Metric from "effect/Metric"
import { waitBuckets as boundaries } from "../../input/duration.js"
import { perName } from "../../input/memo.js"
import type { Waiter } from "./waiter.js"

const metricsOf = perName((name) => {
  const attributes = { name }
  return {
    rate: Metric.gauge("retrykit_throttle_rate", { attributes }),
    concurrency: Metric.gauge("retrykit_throttle_concurrency", { attributes }),
    held: Metric.gauge("retrykit_throttle_held", { attributes }),
    heldFor: Metric.histogram("retrykit_throttle_held_ms", { attributes, boundaries })
  }
})

/** Called first when the waiter is issued, by its own call, and then whenever it moves. */
export const measure = (
  waiter: Waiter,
  name: string,
  { rate, concurrency }: Record<"rate" | "concurrency", number>,
  held: number
): void => {
  const services = (waiter.services ??= waiter.run.services ?? Fiber.getCurrent()?.context ?? Context.empty())
  const metrics = metricsOf(name)
  // Exporters have no way to write "no limit".
  if (rate < Infinity) metrics.rate.updateUnsafe(rate, services)
  if (concurrency < Infinity) metrics.concurrency.updateUnsafe(concurrency, services)
  metrics.held.updateUnsafe(held, services)
  if (waiter.heldFor !== undefined) metrics.heldFor.updateUnsafe(waiter.heldFor, services)
  waiter.heldFor = undefined
}
