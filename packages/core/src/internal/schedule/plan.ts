/** A policy with every default filled in, and the single Schedule step that runs it. */
import type * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import type * as Schedule from "effect/Schedule"
import { capped, type Curve, jittered } from "./delays.js"
import { resetting } from "./resetting.js"
import { delayOrEnd } from "./step.js"
import { defaultMaximum, fits, fromStep, honourHint, noteJitter } from "./stepContext.js"

export interface Plan {
  readonly curve: Curve
  readonly maxAttempts: number
  readonly minDelay?: number | undefined
  readonly maxDelay: number
  readonly jitter: number
  /** Finds the wait that a failure asks for. `now` is the time on the wall clock. */
  readonly hintIn?: ((input: unknown, now: number) => unknown) | undefined
  /** Not even the wait that an HTTP host has found is heeded. */
  readonly ignoresHints?: boolean
  readonly maxRetryAfter?: number | undefined
  readonly maxElapsed: number
  readonly resetAfter?: number | undefined
}

/** One step rather than a stack of combinators, because every waiting call holds a copy of this state. */
const oneStep = (plan: Plan): Schedule.Schedule<Duration.Duration> =>
  fromStep(
    Effect.sync(() => {
      let waits = 0
      let previous = 0
      return (step) => {
        const { hintIn } = plan
        const { context } = step
        if (step.attempt >= plan.maxAttempts) return delayOrEnd(undefined)
        let delay: number | undefined = 0
        if (!context.pacing.immediate) {
          previous = capped(plan.curve(waits++, previous, step.dice), plan.maxDelay)
          delay = Math.max(jittered(previous, plan.jitter, step.dice), plan.minDelay ?? 0)
          noteJitter(step, plan.curve.jitter ?? plan.jitter)
        }
        if (plan.ignoresHints) context.pacing = { ...context.pacing, asked: 0 }
        // Unless the user says so, a hint ends no run that was prepared to wait that long anyway.
        const longestHint = plan.maxRetryAfter ?? Math.max(defaultMaximum(context.pacing), previous, delay)
        if (hintIn) delay = honourHint(delay, step, (input) => hintIn(input, step.now), longestHint)
        return delayOrEnd(delay !== undefined && fits(delay, step, plan.maxElapsed) ? delay : undefined)
      }
    })
  ) as Schedule.Schedule<Duration.Duration>

export const toSchedule = (plan: Plan): Schedule.Schedule<Duration.Duration> =>
  plan.resetAfter ? resetting(oneStep(plan), plan.resetAfter) : oneStep(plan)
