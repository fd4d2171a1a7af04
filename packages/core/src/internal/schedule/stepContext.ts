/**
 * A Schedule's step has room for a time and an input only. What else is known about a failure travels in the fiber's
 * context, where it reaches our limits however deep in a composition they sit, and where they note what they find.
 */
import * as Context from "effect/Context"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Random from "effect/Random"
import * as Schedule from "effect/Schedule"
import { toMillis, waitMillis } from "../input/duration.js"
import { synchronous } from "../input/userFunction.js"
import type { Dice } from "./delays.js"
import type { StepResult } from "./step.js"

/**
 * Stands between one of our schedules and the user's function that it puts an input to, for a host that stores the
 * answers and gives them again when it resumes the schedule. A topic that starts with "branch" picks a part to step.
 */
export type Decide = (topic: string, input: unknown, f: (input: unknown) => number | undefined) => number | undefined

/** What the run knows about the failure and the coming wait. Times are in milliseconds. */
export interface Pacing {
  /** The next attempt follows at once, whatever the schedule answers. */
  readonly immediate?: boolean
  /** The least wait that the server asked for. */
  readonly asked?: number | undefined
  /** For a schedule with no maximum of its own, the longest wait that a server may ask for. */
  readonly maxRetryAfter?: number
  /** How long the attempt ran before it failed. */
  readonly lasted?: number
  /** How long ago it failed: judging it may have taken time. */
  readonly failedAgo?: number
  readonly decide?: Decide
}

export interface StepContext {
  readonly now: number
  readonly input: unknown
  pacing: Pacing
  /** The wait that the schedule found in the failure itself, even if `immediate` skips it. */
  hint: number
  /** How much later the wait could end, and still keep to the schedule's time limits. */
  slack: number
  /** Whether `resetAfter` started the schedule afresh. It is absent if the schedule has none. */
  wasReset?: boolean
  /** The schedule has held `asked` against a maximum of its own, which then replaces the default one. */
  hasOwnMaximum?: boolean
  /** The ratio of the schedule's jitter, and its source, if it has any. */
  jitter?: { readonly ratio: number; readonly dice: Dice }
}

export const newContext = (now: number, input: unknown, pacing: Pacing): StepContext => ({
  now,
  input,
  pacing,
  hint: 0,
  slack: Infinity
})

const Current = Context.Reference<StepContext | undefined>("retrykit/StepContext", { defaultValue: () => undefined })

/** A step that has answered already, as a policy's does, has no inner one that could need the context. */
export const inContext = <O>(context: StepContext, result: StepResult<O>): StepResult<O> =>
  Exit.isExit(result) ? result : Effect.provideService(result, Current, context)

/** What a step of one of our schedules is given. */
export interface StepInput {
  readonly now: number
  readonly input: unknown
  /** The number of this failure, from 1. */
  readonly attempt: number
  /** The time since the first failure. */
  readonly elapsed: number
  readonly dice: Dice
  readonly context: StepContext
}

/** The primitive under all of our schedules: `Schedule.fromStep`, for a step that is given its context. */
export const fromStep = <O>(
  start: Effect.Effect<(input: StepInput) => StepResult<O>>
): Schedule.Schedule<O, unknown, unknown> =>
  Schedule.fromStep(
    Effect.withFiber((starter) => {
      const startedInStep = starter.getRef(Current) !== undefined
      const dice = starter.getRef(Random.Random)
      let attempt = 0
      let firstFailure: number | undefined
      let due = Infinity
      return Effect.map(start, (step) => (now: number, input: unknown, given?: StepContext) => {
        const stepIn = (context: StepContext): StepResult<O> => {
          firstFailure ??= now - (context.pacing.failedAgo ?? 0)
          return step({ now, input, attempt: ++attempt, elapsed: now - firstFailure, dice, context })
        }
        if (given) return stepIn(given)
        return Effect.withFiber((fiber) => {
          const outer = fiber.getRef(Current)
          // A schedule that started inside a step is either a later part of the same policy, and is then given the very
          // same failure, or belongs to a retry that the step runs, which is another matter.
          const isOurs = outer && (!startedInStep || (outer.now === now && Object.is(outer.input, input)))
          if (isOurs) return stepIn(outer)
          // Effect's own operators make no context, so the outermost of our schedules does. The attempt began when its
          // last wait ended.
          const context = newContext(now, input, { lasted: now - due })
          const stepped = inContext(context, stepIn(context))
          return Effect.map(stepped, ([output, duration]): [O, Duration.Duration] => {
            const wait = spread(waitMillis(duration), context)
            due = now + wait
            return [output, Duration.millis(wait)]
          })
        })
      })
    })
  )

/** Whatever a schedule makes of its input goes through this. */
export const decide = ({ input, context }: StepInput, topic: string, f: Parameters<Decide>[2]): number | undefined =>
  context.pacing.decide ? context.pacing.decide(topic, input, f) : f(input)

/** The wait that will really follow if the schedule answers `delay`. */
export const actualWait = (delay: number, { immediate, asked = 0 }: Pacing): number =>
  immediate ? 0 : Math.max(delay, asked)

/** The longest wait that a server may ask for, if the schedule does not say. */
export const defaultMaximum = (pacing: Pacing): number => pacing.maxRetryAfter ?? 60_000

/** Whether the server asks for a longer wait than is allowed. */
export const isTooLong = (hint: number, max: number | undefined, pacing: Pacing): boolean => {
  const asked = actualWait(hint, pacing)
  return asked > (max ?? defaultMaximum(pacing)) || asked === Infinity
}

/** Stretches `delay` to what the server asked for, or ends (`undefined`) if that is above `max`. A malformed hint is none. */
export const honourHint = (
  delay: number,
  step: StepInput,
  hintIn: (input: unknown) => unknown,
  max: number | undefined
): number | undefined => {
  const { context } = step
  const hint = decide(step, "hint", (input) => toMillis(synchronous(hintIn(input), "retryAfter"))) ?? 0
  context.hasOwnMaximum = true
  context.hint = Math.max(context.hint, hint)
  return isTooLong(hint, max, context.pacing) ? undefined : Math.max(delay, actualWait(hint, context.pacing))
}

/** Whether a wait of `delay` finishes within `limit` of the first failure. */
export const fits = (delay: number, { elapsed, context }: StepInput, limit: number): boolean => {
  const end = elapsed + actualWait(delay, context.pacing)
  if (end <= limit && limit < Infinity) context.slack = Math.min(context.slack, limit - end)
  return end <= limit
}

export const noteJitter = ({ context, dice }: StepInput, ratio: number): void => {
  if (ratio > 0) context.jitter ??= { ratio, dice }
}

/**
 * A hint that decides the wait would undo the jitter, and bring all its callers back in one instant. So it is drawn out
 * by up to a quarter, under full jitter. Whoever made the context does this last, when every time limit is known: it
 * takes at most half of what they and `timeLeft` leave, and so never ends a run that the hint alone would not.
 */
export const spread = (delay: number, context: StepContext, timeLeft = Infinity): number => {
  const { jitter, hint, pacing, slack } = context
  if (!jitter || !delay || delay !== actualWait(hint, pacing) || delay >= timeLeft) return delay
  const extra = Math.min((delay * jitter.ratio) / 4, slack / 2, (timeLeft - delay) / 2) * jitter.dice.nextDoubleUnsafe()
  context.slack -= extra
  return delay + extra
}
