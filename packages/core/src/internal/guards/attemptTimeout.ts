/** The `attemptTimeout` option. */
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import { AttemptTimeoutError } from "../../Errors.js"
import { type Failure, threw } from "../round/answer.js"
import type { Attempt, Guard, Judging } from "../round/guard.js"

export const limitAttempt = (self: Judging, attempt: Attempt, timeout: number, call: string | undefined): Judging => {
  const { run, intent } = attempt
  const expire = (): Failure => {
    const error = (run.raised = new AttemptTimeoutError({ attempt: attempt.begin(), timeout, call }))
    // A task that bailed and then ran out of time while cleaning up must still not be repeated.
    return attempt.abandon?.(error) ?? { ...threw(error.attempt, error), surprise: error._tag }
  }
  return Effect.raceFirst(self, Effect.map(run.clock.sleep(Duration.millis(timeout - (intent.spent ?? 0))), expire))
}

export const attemptTimeoutGuard = (timeout: number, call: string | undefined): Guard => ({
  around: (self, attempt) => limitAttempt(self, attempt, timeout, call)
})
