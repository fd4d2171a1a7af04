/** The `validate` and `until` options, which can refuse a result. */
import * as Effect from "effect/Effect"
import { invoke } from "../input/userFunction.js"
import type { Done, Failure } from "../round/answer.js"
import type { Attempt, Guard, Judging } from "../round/guard.js"
import type { Decode } from "./validators.js"

const judgingResults = (judge: (done: Done, attempt: Attempt) => Judging): Guard => ({
  around: (self, attempt) =>
    Effect.flatMap(self, (judgement) =>
      judgement._tag === "Done" ? judge(judgement, attempt) : Effect.succeed(judgement)
    )
})

const refused = ({ result }: Done, attempt: Attempt, cause?: unknown): Failure => ({
  _tag: "Refused",
  attempt: attempt.begin(),
  input: result,
  surprise: "a refused result",
  refusal: { attempts: attempt.run.attempts, cause }
})

export const validateGuard = (decode: Decode): Guard =>
  judgingResults((done, attempt) =>
    Effect.flatMap(decode(done.result), (decoded) =>
      Effect.succeed("value" in decoded ? { ...done, value: decoded.value } : refused(done, attempt, decoded.mismatch))
    )
  )

export const untilGuard = (until: (result: unknown) => unknown): Guard =>
  judgingResults((done, attempt) =>
    Effect.flatMap(
      invoke(() => until(done.value)),
      (accepted) => Effect.succeed(accepted ? done : refused(done, attempt))
    )
  )
