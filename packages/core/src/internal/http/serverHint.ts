import * as Effect from "effect/Effect"
import { askedWait } from "../failures/reading.js"
import { isFailure } from "../round/answer.js"
import type { Guard } from "../round/guard.js"

/** Makes the wait that a response asks for a minimum, whatever the schedule. */
export const serverHint: Guard = {
  around: (self, { run }) =>
    Effect.map(self, (judgement) =>
      isFailure(judgement)
        ? { ...judgement, pacing: { asked: askedWait(judgement.input, run.clock.currentTimeMillisUnsafe()) } }
        : judgement
    )
}
