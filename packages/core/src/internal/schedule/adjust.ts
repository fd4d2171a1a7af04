import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Random from "effect/Random"
import * as Schedule from "effect/Schedule"
import { read } from "../input/readers.js"
import type { Dice } from "./delays.js"
import { type Question, questionTo, startsInStep } from "./pacing.js"
import { type AnySchedule, schedule } from "./policyArgument.js"
import { waitOrEnd } from "./step.js"

export interface StepFacts extends Schedule.InputMetadata<unknown> {
  readonly dice: Dice
  readonly question: Question | undefined
}

/** The primitive under the `Backoff` combinators: `f` replaces each delay, or ends the schedule with `undefined`. */
export const adjust = (self: AnySchedule, f: (delay: number, step: StepFacts) => number | undefined): AnySchedule => {
  const start = Schedule.toStep(read(schedule, self, "schedule"))
  return Schedule.fromStepWithMetadata(
    Effect.withFiber((starter) => {
      const inStep = startsInStep(starter)
      return Effect.map(start, (step) => (metadata: Schedule.InputMetadata<unknown>) => {
        const { now, input } = metadata
        return Effect.flatMap(step(now, input), ([output, duration]) =>
          Effect.withFiber((fiber) => {
            const [dice, question] = [fiber.getRef(Random.Random), questionTo(fiber, inStep, now, input)]
            return waitOrEnd(output, f(Duration.toMillis(duration), { ...metadata, dice, question }))
          })
        )
      })
    })
  )
}
