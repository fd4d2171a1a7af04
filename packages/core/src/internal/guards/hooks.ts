/** The `onRetry` and `onFailure` options. */
import * as Effect from "effect/Effect"
import { invoke } from "../input/userFunction.js"
import { errorOf, type GiveUp } from "../round/answer.js"
import type { FailureInfo, RetryEvent } from "../round/events.js"
import type { Guard, RunState } from "../round/guard.js"

export const onRetryGuard = (onRetry: (event: RetryEvent) => unknown): Guard => ({
  beforeRetry: ({ run, failure: { _tag, attempt, input }, decision: { delay } }) => {
    const event = {
      attempt,
      delay,
      elapsed: run.elapsed(),
      ...(_tag === "Threw" ? { error: input } : { result: input })
    }
    return Effect.asVoid(invoke(() => onRetry(event)))
  }
})

export const failureInfo = (run: RunState, { reason }: GiveUp): FailureInfo => {
  const { attempts, failures = [] } = run
  // These come from outside, and may have cut a wait short.
  const elapsed = reason === "aborted" || reason === "shutdown" ? run.measured() : run.elapsed()
  return { reason, attempts, elapsed, errors: failures.map(errorOf) }
}

export const onFailureGuard = (onFailure: (error: unknown, info: FailureInfo) => unknown): Guard => ({
  onEnd: (verdict, run) =>
    verdict?._tag === "GiveUp"
      ? Effect.asVoid(invoke(() => onFailure(verdict.error, failureInfo(run, verdict))))
      : undefined
})
