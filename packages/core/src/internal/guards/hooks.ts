/** The `onRetry`, `onFailure` and `keepErrors` options. */
import * as Effect from "effect/Effect"
import { invoke } from "../input/userFunction.js"
import { errorOf } from "../round/answer.js"
import type { FailureInfo, RetryEvent } from "../round/events.js"
import type { Guard } from "../round/guard.js"
import { andTell } from "./telling.js"

export const onRetryGuard = (onRetry: (event: RetryEvent) => unknown): Guard => ({
  beforeRetry: ({ run, failure: { _tag, attempt, input }, offer: { delay } }) => {
    const event = {
      attempt,
      delay,
      elapsed: run.elapsed(),
      ...(_tag === "Threw" ? { error: input } : { result: input })
    }
    return Effect.asVoid(invoke(() => onRetry(event)))
  }
})

export const onFailureGuard = (onFailure: (error: unknown, info: FailureInfo) => unknown, keepErrors = 0): Guard => ({
  remembers: keepErrors,
  onEnd: (run, verdict, telling) => {
    if (verdict?._tag !== "GiveUp") return telling
    const { reason, error } = verdict
    const { attempts, failures = [] } = run
    // These come from outside, and may have cut a wait short.
    const elapsed = reason === "aborted" || reason === "shutdown" ? run.measured() : run.elapsed()
    const errors = keepErrors ? failures.map(errorOf) : []
    return andTell(
      telling,
      invoke(() => onFailure(error, { reason, attempts, elapsed, errors }))
    )
  }
})
