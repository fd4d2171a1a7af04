import type * as Clock from "effect/Clock"

export const monotonicNanos = (clock: Clock.Clock): number => Number(clock.monotonicTimeNanosUnsafe())

export const monotonicMillis = (clock: Clock.Clock): number => monotonicNanos(clock) / 1e6
