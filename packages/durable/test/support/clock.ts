import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"

/** Gives a program a clock that is `ahead()` milliseconds fast. Its sleeps take real time. */
export const withFastClock = (ahead: () => number) =>
  Effect.updateService(Clock.Clock, (clock) =>
    Object.assign(Object.create(clock), {
      currentTimeMillisUnsafe: () => clock.currentTimeMillisUnsafe() + ahead(),
      monotonicTimeNanosUnsafe: () => clock.monotonicTimeNanosUnsafe() + BigInt(ahead() * 1e6)
    })
  )
