/** The `fallback` option. */
import * as Effect from "effect/Effect"
import { isFinal } from "../failures/reading.js"
import { invoke } from "../input/userFunction.js"
import { done, type GiveUp } from "../round/answer.js"
import type { FailureInfo } from "../round/events.js"
import type { Guard } from "../round/guard.js"
import { failureInfo } from "./hooks.js"

/** An abort or a shutdown is the caller's own doing, and a final failure is the service's answer. */
const isForWantOfService = ({ reason, failure }: GiveUp): boolean =>
  reason !== "aborted" && reason !== "shutdown" && reason !== "not-retryable" && !(failure && isFinal(failure.input))

export const fallbackGuard = (fallback: (error: unknown, info: FailureInfo) => unknown): Guard => ({
  onEnd: (verdict, run) => {
    if (verdict?._tag !== "GiveUp" || !isForWantOfService(verdict)) return undefined
    const answered = invoke(() => fallback(verdict.error, failureInfo(run, verdict)))
    return Effect.map(answered, done)
  }
})
