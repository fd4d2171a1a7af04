/** A policy with every default filled in, and the single Schedule step that runs it. */
import type * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Random from "effect/Random"
import * as Schedule from "effect/Schedule"
import { toWholeNanos } from "../input/duration.js"
import { capped, type Curve, jittered } from "./delays.js"
import { fits, honour, newQuestion, noteJitter, type Question, questionTo, spread, startsInStep } from "./pacing.js"
import { resetting } from "./resetting.js"
import { delayOrEnd } from "./step.js"

export interface Plan {
  readonly curve: Curve
  readonly maxAttempts: number
  readonly minDelay?: number | undefined
  readonly maxDelay: number
  readonly jitter: number
  readonly retryAfter: ((input: unknown) => unknown) | undefined
  readonly maxRetryAfter: number | undefined
  readonly maxElapsed: number
  readonly resetAfter?: number | undefined
}

type Reply = ReturnType<typeof delayOrEnd>

/** One step rather than a stack of combinators, because every waiting call holds a copy of this state. */
const oneStep = (plan: Plan): Schedule.Schedule<Duration.Duration> =>
  Schedule.fromStep(
    Effect.withFiber((starter) => {
      const inStep = startsInStep(starter)
      let failures = 0
      let waits = 0
      let previous = 0
      let start = 0
      const startingDice = starter.getRef(Random.Random)
      // Given its question as an argument, it answers at once, and the asker is spared a change of context.
      const step = (now: number, input: unknown, question?: Question, dice = startingDice): Reply | number => {
        if (!question) {
          return Effect.withFiber((fiber) => {
            const outer = questionTo(fiber, inStep, now, input)
            const own = outer ?? newQuestion(now, input)
            const reply = step(now, input, own, fiber.getRef(Random.Random))
            return typeof reply === "number" ? delayOrEnd(outer ? reply : spread(reply, own)) : reply
          })
        }
        if (failures === 0) start = now
        if (++failures >= plan.maxAttempts) return delayOrEnd(undefined)
        let delay: number | undefined = 0
        if (!question.pacing?.immediate) {
          previous = capped(plan.curve(waits++, previous, dice), plan.maxDelay)
          delay = Math.max(jittered(previous, plan.jitter, dice), plan.minDelay ?? 0)
          noteJitter(question, plan.curve.jitter ?? plan.jitter, dice)
        }
        if (plan.retryAfter) delay = honour(delay, plan.retryAfter, input, plan.maxRetryAfter, question)
        if (delay === undefined || !fits(now - start, delay, plan.maxElapsed, question)) return delayOrEnd(undefined)
        return toWholeNanos(delay)
      }
      return Effect.succeed(step as (now: number, input: unknown) => Reply)
    })
  )

export const toSchedule = (plan: Plan): Schedule.Schedule<Duration.Duration> =>
  plan.resetAfter ? resetting(oneStep(plan), plan.resetAfter) : oneStep(plan)
