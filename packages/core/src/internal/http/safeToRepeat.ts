import * as Effect from "effect/Effect"
import { isFailure } from "../round/answer.js"
import type { Guard } from "../round/guard.js"

/**
 * Ends the run at a failure after which the request must not be sent again, though it is of a kind that is retried. It
 * does not wait for `beforeRetry`: the schedule is not to be asked, and the run has not run out. `beforeSending` is
 * called for each attempt, and gives the test for its failure.
 */
export const safeToRepeat = (beforeSending: () => (failure: unknown) => boolean): Guard => ({
  around: (self) => {
    const mayRepeat = beforeSending()
    return Effect.map(self, (judgement) =>
      isFailure(judgement) && !judgement.final && !mayRepeat(judgement.input)
        ? { ...judgement, final: "not-retryable" }
        : judgement
    )
  }
})
