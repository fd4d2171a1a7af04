import type * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { waitMillis } from "../input/duration.js"

/** A clock at `time.now` whose sleeps pass at once. `TestClock` would need another fiber to move it. */
export const virtualClock = (time: { now: number }): Clock.Clock => {
  const millis = (): number => time.now
  const nanos = (): bigint => BigInt(Math.round(Math.min(time.now, Number.MAX_SAFE_INTEGER) * 1e6))
  return {
    currentTimeMillisUnsafe: millis,
    currentTimeMillis: Effect.sync(millis),
    currentTimeNanosUnsafe: nanos,
    currentTimeNanos: Effect.sync(nanos),
    monotonicTimeNanosUnsafe: nanos,
    monotonicTimeNanos: Effect.sync(nanos),
    sleep: (duration) => Effect.sync(() => void (time.now += waitMillis(duration)))
  }
}
