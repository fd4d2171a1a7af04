import * as Cause from "effect/Cause"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"

type Step<O> = Effect.Effect<[O, Duration.Duration], Cause.Done<O>>

/** A schedule's answer: wait for `delay` milliseconds, or end if there is none. */
export const waitOrEnd = <O>(output: O, delay: number | undefined): Step<O> =>
  delay === undefined ? Cause.done(output) : Effect.succeed([output, Duration.millis(delay)])

/** The same, for a schedule whose output is its delay. */
export const delayOrEnd = (delay: number | undefined): Step<Duration.Duration> => {
  if (delay === undefined) return Cause.done(Duration.zero)
  const duration = Duration.millis(delay)
  return Effect.succeed([duration, duration])
}
