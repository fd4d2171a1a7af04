/** For tests of code that retries. It needs no particular test runner. */
import * as Clock from "effect/Clock"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import { type Globals, type Runtime, STAND_IN } from "./internal/runtime.js"

/** What `skipWaits` returns. Disposing of it is `restore()`. */
export interface SkippedWaits extends Disposable {
  /** The milliseconds of each wait that has been skipped, in order. */
  readonly waits: ReadonlyArray<number>
  /** Makes waits real again. It may be called more than once. */
  readonly restore: () => void
}

const lists = new Set<Array<number>>()

/**
 * The furthest that any run's clock has got ahead. A new run starts there, after `restore` too, so that time never goes
 * back for a breaker or a budget that outlives a test.
 */
let furthest = 0

/**
 * Each run has a clock of its own, which jumps over its waits. With one clock for all, a call that skipped an hour
 * would use up the `timeout` of every call beside it.
 */
const skipping = (real: Runtime): Runtime => {
  if (lists.size === 0 && real.ownClock) return real
  let ahead = furthest
  const monotonicTimeNanosUnsafe = (): bigint => real.clock.monotonicTimeNanosUnsafe() + BigInt(Math.ceil(ahead * 1e6))
  const clock: Clock.Clock = Object.assign(Object.create(real.clock) as Clock.Clock, {
    monotonicTimeNanosUnsafe,
    monotonicTimeNanos: Effect.sync(monotonicTimeNanosUnsafe)
  })
  const context = Context.add(real.context, Clock.Clock, clock)
  const skip = (millis: number): number => {
    if (lists.size === 0) return millis
    for (const list of lists) list.push(millis)
    furthest = Math.max(furthest, (ahead += millis))
    return 0
  }
  return { ...real, clock, context, fork: Effect.runForkWith(context), skip }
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
