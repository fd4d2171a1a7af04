import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import { read } from "../input/readers.js"
import { type AnySchedule, schedule } from "./policyArgument.js"
import { waitOrEnd } from "./step.js"
import { fromStep, type StepInput } from "./stepContext.js"

/** The primitive under the `Backoff` combinators: `f` replaces each delay, or ends the schedule with `undefined`. */
export const adjust = (self: AnySchedule, f: (delay: number, step: StepInput) => number | undefined): AnySchedule =>
  fromStep(
    Effect.map(
      Schedule.toStep(read(schedule, self, "schedule")),
      (inner) => (step) =>
        Effect.flatMap(inner(step.now, step.input), ([output, duration]) =>
          waitOrEnd(output, f(Duration.toMillis(duration), step))
        )
    )
  )
