import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import { inspect, invalid } from "../input/readers.js"
import type { Failure } from "./answer.js"

/** The types let a schedule be written for the task's errors alone. If it trips over another input, this says which. */
export const explainSurprise = <A>(
  step: () => Effect.Effect<A, unknown>,
  { surprise }: Failure
): Effect.Effect<A, unknown> =>
  surprise === undefined
    ? step()
    : Effect.catchCause(Effect.suspend(step), (ending) => {
        const cause = Cause.squash(ending)
        const message = inspect(cause, (error) => error instanceof TypeError && error.message)
        if (!message || !Cause.hasDies(ending)) return Effect.failCause(ending)
        const error = invalid("policy", `the schedule was given ${surprise}, and threw: ${message}`)
        return Effect.die(Object.assign(error, { cause }))
      })
