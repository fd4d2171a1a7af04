/** Reading a clock's monotonic time as a number. */
import type * as Clock from "effect/Clock"

type Reading = (() => bigint) & { readonly asNumber?: () => number }

/**
 * A `monotonicTimeNanosUnsafe` that we can read without a `bigint`, which costs more than the reading. The short cut is
 * on the function, so a clock that is derived from ours with a reading of its own does not inherit it.
 */
export const quickReading = (asNumber: () => number): (() => bigint) =>
  Object.assign(() => BigInt(asNumber()), { asNumber })

export const monotonicNanos = (clock: Clock.Clock): number =>
  (clock.monotonicTimeNanosUnsafe as Reading).asNumber?.() ?? Number(clock.monotonicTimeNanosUnsafe())

export const monotonicMillis = (clock: Clock.Clock): number => monotonicNanos(clock) / 1e6
