/** `resetAfter`: a schedule that starts afresh after an attempt that lasted long. */
import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import { waitMillis } from "../input/duration.js"
import { questionTo, startsInStep, type Step } from "./pacing.js"

/** A timer may fire a fraction of a millisecond early, and differences of clock readings are not exact. */
export const lastedFor = (limit: number, lasted: number): boolean => Math.round(lasted) >= limit

export const resetting = <O, I, E>(self: Schedule.Schedule<O, I, E>, limit: number): Schedule.Schedule<O, I, E> =>
  Schedule.fromStep(
    Effect.withFiber((starter) => {
      const inStep = startsInStep(starter)
      let step: Step | undefined
      let due = Infinity
      return Effect.succeed((now: number, input: unknown) =>
        Effect.withFiber((fiber) => {
          const question = questionTo(fiber, inStep, now, input)
          // Effect's own operators do not say how long the attempt took. It began when our last wait ended.
          const isLong = lastedFor(limit, question ? (question.pacing?.lasted ?? 0) : now - due)
          if (question) question.wasReset ||= isLong
          const start = step && !isLong ? Effect.succeed(step) : (Schedule.toStep(self) as Effect.Effect<Step>)
          return Effect.flatMap(
            Effect.flatMap(start, (current) => (step = current)(now, input)),
            (answer) => ((due = now + waitMillis(answer[1])), Effect.succeed(answer))
          )
        })
      )
    })
  ) as Schedule.Schedule<O, I, E>
