import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import { inspect, invalid } from "../input/readers.js"
import type { Deciding } from "../schedule/decision.js"
import type { Pacing } from "../schedule/stepContext.js"
import type { Failure } from "./answer.js"
import type { Run } from "./run.js"

/** The types let a schedule be written for the task's errors alone. If it trips over another input, this says which. */
export const askWithDiagnostics = (run: Run, failure: Failure, pacing: Pacing, elapsed: number): Deciding => {
  if (!failure.unexpected) return run.askSchedule(failure, pacing, elapsed)
  const deciding = Effect.suspend(() => run.askSchedule(failure, pacing, elapsed))
  return Effect.catchCause(deciding, (ending) => {
    const cause = Cause.squash(ending)
    const message = inspect(cause, (error) => error instanceof TypeError && error.message)
    if (!message || !Cause.hasDies(ending)) return Effect.failCause(ending)
    const error = invalid("policy", `the schedule was given ${failure.unexpected}, and threw: ${message}`)
    return Effect.die(Object.assign(error, { cause }))
  })
}
