/** The `onRetry` and `onFailure` options. */
import * as Effect from "effect/Effect"
import { invoke } from "../input/userFunction.js"
import { errorOf } from "../round/answer.js"
import type { FailureInfo, RetryEvent } from "../round/events.js"
import type { Conclusion, Guard } from "../round/guard.js"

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

export const onFailureGuard = (onFailure: (error: unknown, info: FailureInfo) => unknown): Guard => ({
  onEnd: (self, run) =>
    Effect.flatMap(self, (verdict): Conclusion => {
      if (verdict?._tag !== "GiveUp") return Effect.succeed(verdict)
      const { reason, error } = verdict
      const { attempts, failures = [] } = run
      // These come from outside, and may have cut a wait short.
      const elapsed = reason === "aborted" || reason === "shutdown" ? run.measured() : run.elapsed()
      const told = invoke(() => onFailure(error, { reason, attempts, elapsed, errors: failures.map(errorOf) }))
      return Effect.map(told, () => verdict)
    })
})
