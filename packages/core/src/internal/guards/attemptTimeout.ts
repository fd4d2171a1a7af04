/** The `attemptTimeout` option. */
import * as Effect from "effect/Effect"
import { AttemptTimeoutError } from "../../Errors.js"
import { type Failure, threw } from "../round/answer.js"
import type { Attempt, Guard, Judging } from "../round/guard.js"

const expire = (attempt: Attempt, timeout: number): Failure => {
  const { run } = attempt
  const error = new AttemptTimeoutError({ attempt: attempt.begin(), timeout, call: run.settings.name })
  run.timerError = error
  // A task that bailed and then ran out of time while cleaning up must still not be repeated.
  return attempt.abandon?.(error) ?? { ...threw(error.attempt, error), unexpected: error._tag }
}

/** A retrier has this on every attempt. To race a sleeping fiber, and interrupt it, would double the cost of a call. */
export const attemptTimeoutGuard = (timeout: number): Guard => ({
  around: (self, attempt) => {
    const timeLeft = timeout - attempt.lasted
    return Effect.withFiber(({ context }): Judging =>
      Effect.callback((resume) => {
        const work = Effect.runForkWith(context)(self)
        let expired: Failure | undefined
        const cancel = attempt.run.after(timeLeft, () => {
          expired = expire(attempt, timeout)
          work.interruptUnsafe()
        })
        work.addObserver((exit) => {
          cancel()
          resume(expired ? Effect.succeed(expired) : exit)
        })
        // An interruption waits for the work's finalizers.
        return Effect.callback<void>((stopped) => {
          cancel()
          work.addObserver(() => stopped(Effect.void))
          work.interruptUnsafe()
        })
      })
    )
  }
})
