/** `resetAfter`: a schedule that starts afresh after an attempt that lasted long. */
import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import type { Step } from "./step.js"
import { fromStep } from "./stepContext.js"

/** A timer may fire a fraction of a millisecond early, and differences of clock readings are not exact. */
export const lastedFor = (limit: number, lasted: number): boolean => Math.round(lasted) >= limit

const limits = new WeakMap<object, number>()

/** How long an attempt must last for all of `schedule` to start afresh. */
export const resetAfterOf = (schedule: object): number => limits.get(schedule) ?? Infinity

export const resetting = <O, E>(self: Schedule.Schedule<O, unknown, E>, limit: number): typeof self => {
  const schedule = fromStep(
    Effect.sync(() => {
      let current: Step | undefined
      return ({ now, input, context }) => {
        const isLong = lastedFor(limit, context.pacing.lasted ?? 0)
        context.wasReset ||= isLong
        if (current && !isLong) return current(now, input)
        return Effect.flatMap(Schedule.toStep(self), (fresh) => {
          current = fresh
          return fresh(now, input)
        })
      }
    })
  ) as typeof self
  limits.set(schedule, limit)
  return schedule
}
