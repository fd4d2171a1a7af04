import type * as Clock from "effect/Clock"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"

/** A host's own clock, which can tell the time without making a `bigint`. */
export interface HostClock extends Clock.Clock {
  readonly monotonicNanos?: () => number
}

export const monotonicNanos = (clock: HostClock): number =>
  clock.monotonicNanos?.() ?? Number(clock.monotonicTimeNanosUnsafe())

export const monotonicMillis = (clock: Clock.Clock): number => monotonicNanos(clock) / 1e6

/** Calls `f` once `millis` have passed on `clock`, and never before it has returned. What it returns cancels that. */
export const after = (clock: Clock.Clock, millis: number, f: () => void): (() => void) => {
  let isCancelled = false
  const fiber = Effect.runFork(Effect.suspend(() => clock.sleep(Duration.millis(millis))))
  const fire = (): void => {
    if (!isCancelled) f()
  }
  // A virtual clock may finish a sleep at once.
  if (fiber.pollUnsafe()) queueMicrotask(fire)
  else fiber.addObserver(fire)
  return () => {
    isCancelled = true
    fiber.interruptUnsafe()
  }
}
