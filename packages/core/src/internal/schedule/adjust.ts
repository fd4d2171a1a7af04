import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Random from "effect/Random"
import * as Schedule from "effect/Schedule"
import { read } from "../input/readers.js"
import type { Dice } from "./delays.js"
import { newQuestion, put, type Question, questionTo, spread, startsInStep } from "./pacing.js"
import { type AnySchedule, schedule } from "./policyArgument.js"
import { waitOrEnd } from "./step.js"

export interface StepFacts extends Schedule.InputMetadata<unknown> {
  readonly dice: Dice
  readonly question: Question
}

/** The primitive under the `Backoff` combinators: `f` replaces each delay, or ends the schedule with `undefined`. */
export const adjust = (self: AnySchedule, f: (delay: number, step: StepFacts) => number | undefined): AnySchedule => {
  const start = Schedule.toStep(read(schedule, self, "schedule"))
  return Schedule.fromStepWithMetadata(
    Effect.withFiber((starter) => {
      const inStep = startsInStep(starter)
      let due = Infinity
      return Effect.map(start, (step) => (metadata: Schedule.InputMetadata<unknown>) => {
        const { now, input } = metadata
        return Effect.withFiber((fiber) => {
          // Under Effect's own operators nobody has put a question, so the outermost of our combinators does.
          const outer = questionTo(fiber, inStep, now, input)
          const question = outer ?? newQuestion(now, input, { lasted: now - due })
          return Effect.flatMap(outer ? step(now, input) : put(step, question), ([output, duration]) => {
            const delay = f(Duration.toMillis(duration), { ...metadata, dice: fiber.getRef(Random.Random), question })
            if (outer || delay === undefined) return waitOrEnd(output, delay)
            const wait = spread(delay, question)
            due = now + wait
            return waitOrEnd(output, wait)
          })
        })
      })
    })
  )
}
