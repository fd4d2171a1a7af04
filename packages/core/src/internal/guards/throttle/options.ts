/** The options of a throttle. */
import { type DurationInput, delay, period } from "../../input/duration.js"
import { callable, checked, count, type Fields, invalid } from "../../input/readers.js"
import type { Rules } from "./registry.js"

/** Everything is optional: what is not given is learnt. */
export interface Options {
  /** A known limit on the `cost` of the attempts that start in each `per`. Refusals can still lower it. */
  readonly rate?: number | undefined
  /** The period of `rate`. Default: 1 s. */
  readonly per?: DurationInput | undefined
  /** A known limit on the attempts in flight. Refusals can still lower it. */
  readonly concurrency?: number | undefined
  /** How many calls may be held before new ones are refused with `QueueFullError`. Default: no limit. */
  readonly maxPending?: number | undefined
  /** The longest that one hint may pause every caller. Default: 60 s. */
  readonly maxPause?: DurationInput | undefined
  /**
   * Whether an attempt's error or result means "slow down". Default: 429, 503, 529, a failure with a hint, the throttling
   * codes of SDKs, and a timeout.
   */
  readonly isOverload?: ((errorOrResult: unknown) => boolean | PromiseLike<boolean>) | undefined
}

export const ruleFields: Fields<Rules> = {
  rate: checked("a number above 0", (value) => typeof value === "number" && value > 0),
  per: period,
  concurrency: count(1),
  maxPending: count(0),
  maxPause: delay,
  isOverload: callable
}

export const withDefaults = (given: Partial<Rules>): Rules => {
  if (given.per !== undefined && given.rate === undefined)
    throw invalid("per", "is the period of rate, which is missing")
  return { rate: Infinity, per: 1000, concurrency: Infinity, maxPending: Infinity, maxPause: 60_000, ...given }
}
