/** A limit on retries that many calls share, so that an outage does not multiply the load. */
import { type Budget, SlidingBudget } from "./internal/guards/budget.js"
import { type DurationInput, period } from "./internal/input/duration.js"
import { finite, read, record } from "./internal/input/readers.js"

export type { Budget } from "./internal/guards/budget.js"

/** Within any `window`, retries are allowed up to `ratio` x calls + `minPerSecond` x the window's seconds. */
export interface Options {
  /** Retries allowed for each call. Default: 0.2. */
  readonly ratio?: number | undefined
  /** A reserve, so that a quiet client can still retry. Default: 10. */
  readonly minPerSecond?: number | undefined
  /** How long calls and retries are remembered. Default: 10 s. */
  readonly window?: DurationInput | undefined
}

/**
 * Makes a budget to pass as the `budget` option of every call to one service. A run whose retry is refused gives up
 * with the reason `"budget"` and its last error. The budget recovers as its window slides, and holds no timer.
 *
 * @example
 * ```ts
 * import { Budget, callWithRetry } from "@retrykit/adapters"
 *
 * const budget = Budget.make({ ratio: 0.1 })
 * export const load = (url: string) => callWithRetry(() => fetch(url), { maxAttempts: 3 }, { budget })
 * ```
 */
export const make = (options?: Options): Budget => {
  const fields = record({ ratio: finite(0), minPerSecond: finite(0), window: period })
  const { ratio = 0.2, minPerSecond = 10, window = 10_000 } = read(fields, options, "options")
  return new SlidingBudget(ratio, (minPerSecond * window) / 1000, window)
}
