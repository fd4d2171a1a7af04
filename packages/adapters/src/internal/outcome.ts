/** From what a plain function did to what the round works with. */
import {
  decide,
  hold,
  judgeError,
  judgeResult,
  type Answer,
  type Outcome,
  type Run
} from "@retrykit/core/internal/index"
import * as Effect from "effect/Effect"

/** The rest of a round whose attempt the host made itself. */
export const finishRound = (run: Run, { ok, value }: Outcome): Effect.Effect<Answer, unknown> => {
  if (ok) hold(run, value)
  return Effect.flatMapEager((ok ? judgeResult : judgeError)(run, run.attempts, value), (judgement) =>
    decide(run, judgement)
  )
}
