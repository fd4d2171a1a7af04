import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import { inspect, invalid } from "../input/readers.js"
import type { Offering } from "../schedule/pacing.js"
import type { Failure } from "./answer.js"
import type { Run } from "./run.js"

/** The types let a schedule be written for the task's errors alone. If it trips over another input, this says which. */
export const consultWarily = (run: Run, failure: Failure, elapsed: number): Offering =>
  Effect.catchCause(
    Effect.suspend(() => run.consult(failure, elapsed)),
    (ending) => {
      const cause = Cause.squash(ending)
      const message = inspect(cause, (error) => error instanceof TypeError && error.message)
      if (!message || !Cause.hasDies(ending)) return Effect.failCause(ending)
      const error = invalid("policy", `the schedule was given ${failure.surprise}, and threw: ${message}`)
      return Effect.die(Object.assign(error, { cause }))
    }
  )
