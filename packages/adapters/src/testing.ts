/** For tests of code that retries. It needs no particular test runner. */
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import { type Globals, type Runtime, Skipped, STAND_IN } from "./internal/runtime.js"

/** What `skipWaits` returns. Disposing of it is `restore()`. */
export interface SkippedWaits extends Disposable {
  /** The milliseconds of each wait that has been skipped, in order. */
  readonly waits: ReadonlyArray<number>
  /** Makes waits real again. It may be called more than once. */
  readonly restore: () => void
}

const lists = new Set<Array<number>>()

/** Skipped time is each run's own. No clock moves, so other calls and the guards that they share see none of it. */
const skipping = (real: Runtime): Runtime => {
  if (lists.size === 0) return real
  const skipped = { millis: 0 }
  const context = Context.add(real.context, Skipped, skipped)
  const skips = (millis: number): boolean => {
    if (lists.size === 0) return false
    for (const list of lists) list.push(millis)
    skipped.millis += millis
    return true
  }
  return { ...real, context, fork: Effect.runForkWith(context), skips }
}

/**
 * Until `restore()`, the calls that start take no real time to wait between attempts, in the blocking form too. Each
 * call counts its skipped waits as time that has passed, so `maxElapsed` ends it where it would have. The timers of
 * `timeout` and `attemptTimeout` stay real.
 *
 * @example
 * ```ts
 * import { callWithRetry } from "@retrykit/adapters"
 * import { skipWaits } from "@retrykit/adapters/testing"
 *
 * const { waits, restore } = skipWaits()
 * await callWithRetry(() => Promise.reject("down"), { backoff: "exponential", delay: "1h" }).catch(String)
 * restore()
 * console.log(waits) // => [ 3600000, 7200000 ]
 * ```
 */
export const skipWaits = (): SkippedWaits => {
  const waits: Array<number> = []
  lists.add(waits)
  ;(globalThis as Globals)[STAND_IN] = skipping
  const restore = (): void => void lists.delete(waits)
  return { waits, restore, [Symbol.dispose]: restore }
}
