import * as Cause from "effect/Cause"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"

/** An output and a wait. It fails with `Cause.Done` if the schedule has ended. */
export type StepResult<O = unknown> = Effect.Effect<[O, Duration.Duration], unknown>

/** A schedule that has been started, and so has a state. One of ours also takes its `StepContext`. */
export type Step = (now: number, input: unknown, context?: object) => StepResult

/** A schedule's answer: wait for `delay` milliseconds, or end if there is none. */
export const waitOrEnd = <O>(output: O, delay: number | undefined): StepResult<O> =>
  delay === undefined ? Cause.done(output) : Effect.succeed([output, Duration.millis(delay)])

/** The same, for a schedule whose output is its delay. */
export const delayOrEnd = (delay: number | undefined): StepResult<Duration.Duration> => {
  if (delay === undefined) return Cause.done(Duration.zero)
  const duration = Duration.millis(delay)
  return Effect.succeed([duration, duration])
}
