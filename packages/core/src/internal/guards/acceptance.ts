/** The `validate` and `until` options, which can refuse a result. */
import * as Effect from "effect/Effect"
import { invoke } from "../input/userFunction.js"
import type { Decode } from "../input/validators.js"
import type { Done, Failure } from "../round/answer.js"
import type { Attempt, Guard, Judging } from "../round/guard.js"

const judgingResults = (judge: (done: Done, attempt: Attempt) => Judging): Guard => ({
  around: (self, attempt) =>
    Effect.flatMap(self, (judgement) =>
      judgement._tag === "Done" ? judge(judgement, attempt) : Effect.succeed(judgement)
    )
})

export const refused = (result: unknown, attempt: Attempt, cause?: unknown): Failure => ({
  _tag: "Refused",
  attempt: attempt.begin(),
  input: result,
  unexpected: "a refused result",
  refusal: { attempts: attempt.run.attempts, cause }
})

export const validateGuard = (decode: Decode): Guard =>
  judgingResults((done, attempt) =>
    Effect.map(decode(done.result), (decoded) =>
      "value" in decoded ? { ...done, value: decoded.value } : refused(done.result, attempt, decoded.mismatch)
    )
  )

export const untilGuard = (until: (result: unknown) => unknown): Guard =>
  judgingResults((done, attempt) =>
    Effect.map(
      invoke(() => until(done.value)),
      (accepted) => (accepted ? done : refused(done.result, attempt))
    )
  )
