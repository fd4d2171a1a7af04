/** The `attemptTimeout` option. */
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import { AttemptTimeoutError } from "../../Errors.js"
import { threw } from "../round/answer.js"
import type { Guard, Judging } from "../round/guard.js"

export const attemptTimeoutGuard = (timeout: number, name: string | undefined): Guard => ({
  around: (self, attempt) => {
    const { run, intent } = attempt
    const expire = (): Judging => {
      const error = (run.raised = new AttemptTimeoutError({ attempt: attempt.begin(), timeout, call: name }))
      // A task that bailed and then ran out of time while cleaning up must still not be repeated.
      return Effect.succeed(attempt.abandon?.(error) ?? { ...threw(error.attempt, error), surprise: error._tag })
    }
    return Effect.raceFirst(
      self,
      Effect.flatMap(run.clock.sleep(Duration.millis(timeout - (intent.spent ?? 0))), expire)
    )
  }
})
