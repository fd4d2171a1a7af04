/** Asking any schedule, ours or the user's, about one failure. */
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import { waitMillis } from "../input/duration.js"
import type { Step } from "./step.js"
import { actualWait, inContext, isTooLong, newContext, type Pacing, spread, type StepContext } from "./stepContext.js"

/** A schedule's decision to retry, with what it was given and what it found. */
export interface RetryDecision extends Pick<StepContext, "now" | "input" | "hint" | "slack"> {
  readonly wasReset: boolean | undefined
  /** The wait in milliseconds, with the pacing applied. */
  readonly delay: number
  readonly output: unknown
}

/** It is `undefined` if the schedule has ended. */
export type Deciding = Effect.Effect<RetryDecision | undefined, unknown>

/** Takes one step, and makes it follow `pacing`. `timeLeft` is what remains of the run's `timeout`. */
export const ask = (step: Step, now: number, input: unknown, pacing: Pacing, timeLeft?: number): Deciding => {
  const context = newContext(now, input, pacing)
  return Effect.matchCauseEffectEager(inContext(context, step(now, input, context)), {
    onSuccess: ([output, duration]) => {
      if (isTooLong(0, context.hasOwnMaximum ? Infinity : undefined, context.pacing)) return Effect.undefined
      const delay = spread(actualWait(waitMillis(duration), context.pacing), context, timeLeft)
      const { hint, slack, wasReset } = context
      return Effect.succeed({ now, input, output, delay, hint, slack, wasReset })
    },
    onFailure: (cause) =>
      cause.reasons.every((reason) => Cause.isFailReason(reason) && Cause.isDone(reason.error))
        ? Effect.undefined
        : Effect.failCause(cause)
  })
}
