/** The metrics of a call that has a `name`. */
import type * as Effect from "effect/Effect"
import * as Metric from "effect/Metric"
import { waitBuckets as boundaries } from "../input/duration.js"
import { perName } from "../input/memo.js"

const counter = (metric: string, attributes: Record<string, string>): Metric.Counter<number> =>
  Metric.counter(`retrykit_${metric}`, { attributes, incremental: true })

export const increment = (metric: string, attributes: Record<string, string>): Effect.Effect<void> =>
  Metric.update(counter(metric, attributes), 1)

/** Effect works out a new metric's key at its first update, which costs more than the rest of an attempt. */
export const attemptCounter: (name: string) => Metric.Counter<number> = perName((name) => counter("attempts", { name }))

export const recordDelay = (name: string, delay: number): Effect.Effect<void> =>
  Metric.update(Metric.histogram("retrykit_delay_ms", { attributes: { name }, boundaries }), delay)
