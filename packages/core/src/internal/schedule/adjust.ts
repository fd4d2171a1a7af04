import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import type * as Fiber from "effect/Fiber"
import * as Schedule from "effect/Schedule"
import { read } from "../input/readers.js"
import { type AnySchedule, schedule } from "./policyArgument.js"
import { waitOrEnd } from "./step.js"

/** The primitive under the `Backoff` combinators: `f` replaces each delay, or ends the schedule with `undefined`. */
export const adjust = (
  self: AnySchedule,
  f: (delay: number, step: Schedule.InputMetadata<unknown>, fiber: Fiber.Fiber<unknown, unknown>) => number | undefined
): AnySchedule =>
  Schedule.fromStepWithMetadata(
    Effect.map(
      Schedule.toStep(read(schedule, self, "schedule")),
      (step) => (metadata: Schedule.InputMetadata<unknown>) =>
        Effect.flatMap(step(metadata.now, metadata.input), ([output, duration]) =>
          Effect.withFiber((fiber) => waitOrEnd(output, f(Duration.toMillis(duration), metadata, fiber)))
        )
    )
  )
