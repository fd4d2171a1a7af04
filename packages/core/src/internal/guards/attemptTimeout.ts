/** The `attemptTimeout` option. */
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import { AttemptTimeoutError } from "../../Errors.js"
import { type Failure, threw } from "../round/answer.js"
import type { Guard } from "../round/guard.js"

export const attemptTimeoutGuard = (timeout: number): Guard => ({
  around: (self, attempt) => {
    const { run } = attempt
    const expire = (): Failure => {
      const error = new AttemptTimeoutError({ attempt: attempt.begin(), timeout, call: run.settings.name })
      run.timerError = error
      // A task that bailed and then ran out of time while cleaning up must still not be repeated.
      return attempt.abandon?.(error) ?? { ...threw(error.attempt, error), unexpected: error._tag }
    }
    return Effect.raceFirst(self, Effect.map(run.clock.sleep(Duration.millis(timeout - attempt.lasted)), expire))
  }
})
