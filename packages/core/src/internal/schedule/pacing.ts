/**
 * Asking a schedule about one failure. A Schedule's step has room for a time and an input only, so what else the asker
 * knows travels in the context, where it reaches our limits however deep in a composition they sit. Outside this file
 * and those limits, it is an argument (`Pacing`) and a result (`Offer`).
 */
import * as Cause from "effect/Cause"
import * as Context from "effect/Context"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import type * as Fiber from "effect/Fiber"
import { toMillis, waitMillis } from "../input/duration.js"
import { synchronous } from "../input/userFunction.js"
import type { Dice } from "./delays.js"
import { delayOrEnd } from "./step.js"

const DEFAULT_MAX_RETRY_AFTER = 60_000

/**
 * Stands between one of our schedules and the user's function that it puts an input to, for a host that stores the
 * answers and gives them again when it resumes the schedule. A topic that starts with "branch" picks a part to step.
 */
export type Decide = (topic: string, input: unknown, f: (input: unknown) => number | undefined) => number | undefined

/** What the asker knows about the coming wait. */
export interface Pacing {
  /** The next attempt follows at once, whatever the schedule answers. */
  readonly immediate?: boolean
  /** The least wait that the server asked for. */
  readonly asked?: number | undefined
  /** For a schedule with no maximum of its own, the longest wait that a server may ask for. */
  readonly patience?: number
  /** How long the attempt ran before it failed. */
  readonly lasted?: number
  readonly decide?: Decide
}

/** A schedule's offer of another attempt. */
export interface Offer {
  /** The wait in milliseconds, with the pacing applied. */
  readonly delay: number
  /** The wait that the schedule found in the failure itself, even if `immediate` skips it. */
  readonly hint: number
  /** How much later the wait could end, and still keep to the schedule's time limits. */
  readonly slack: number
  /** Whether `resetAfter` started the schedule afresh. It is absent if the schedule has none. */
  readonly wasReset?: boolean
  /** What the schedule was given and what it answered, for `Schedule.CurrentMetadata`. */
  readonly now: number
  readonly input: unknown
  readonly answer: Answer
}

/** An output and a wait. `Policy`'s output is its wait, so it can answer with just the milliseconds. */
type Answer = readonly [output: unknown, wait: Duration.Duration] | number

type Reply = Effect.Effect<[unknown, Duration.Duration], unknown>

/** A Schedule's step. `Policy`'s also takes its question as an argument, and then answers at once if it goes on. */
export interface Step {
  (now: number, input: unknown): Reply
  (now: number, input: unknown, question: Question): Reply | number
}

export const outputOf = ({ answer }: Offer): unknown =>
  typeof answer === "number" ? Duration.millis(answer) : answer[0]

/** One question to a schedule. Our limits read its pacing, and note what they find. */
export interface Question extends Offer {
  readonly pacing: Pacing | undefined
  delay: number
  hint: number
  slack: number
  wasReset?: boolean
  answer: Answer
  /** A schedule has held `asked` against a maximum of its own, which then replaces the default one. */
  vetted: boolean
  /** The ratio of the schedule's jitter, and its source, if it has any. */
  jitter?: number
  dice?: Dice
}

export const newQuestion = (now: number, input: unknown, pacing?: Pacing): Question => ({
  now,
  input,
  pacing,
  answer: 0,
  delay: 0,
  hint: 0,
  slack: Infinity,
  vetted: false
})

const Current = Context.Reference<Question | undefined>("retrykit/Question", { defaultValue: () => undefined })

type AnyFiber = Fiber.Fiber<unknown, unknown>

/** Whether a schedule that starts on this fiber does so inside the step of another. */
export const startsInStep = (fiber: AnyFiber): boolean => fiber.getRef(Current) !== undefined

/**
 * The question that a step is answering. A schedule that started inside a step is either a later part of the same
 * policy, and is then given the very same failure, or belongs to a retry that the step runs, which is another matter.
 */
export const questionTo = (fiber: AnyFiber, inStep: boolean, now: number, input: unknown): Question | undefined => {
  const question = fiber.getRef(Current)
  return !inStep || (question?.now === now && Object.is(question.input, input)) ? question : undefined
}

const directly: Decide = (_topic, input, f) => f(input)

/** Whatever a schedule makes of its input goes through this. */
export const decider = (question: Question | undefined): Decide => question?.pacing?.decide ?? directly

/** The wait that will really follow if the schedule answers `delay`. */
const actualWait = (delay: number, pacing: Pacing | undefined): number =>
  pacing?.immediate ? 0 : Math.max(delay, pacing?.asked ?? 0)

const atLeast = (delay: number, hint: number, max: number | undefined, pacing?: Pacing): number | undefined => {
  const asked = actualWait(hint, pacing)
  const longest = max ?? pacing?.patience ?? DEFAULT_MAX_RETRY_AFTER
  return asked > longest || asked === Infinity ? undefined : Math.max(delay, asked)
}

/** Stretches `delay` to what the server asked for, or ends (`undefined`) if that is above `max`. A malformed hint is none. */
export const honour = (
  delay: number,
  hintIn: (input: unknown) => unknown,
  input: unknown,
  max: number | undefined,
  question: Question
): number | undefined => {
  const hint = decider(question)("hint", input, (one) => toMillis(synchronous(hintIn(one), "retryAfter"))) ?? 0
  question.vetted = true
  question.hint = Math.max(question.hint, hint)
  return atLeast(delay, hint, max, question.pacing)
}

/** Whether a wait that starts `elapsed` after the first failure finishes by `limit`. */
export const fits = (elapsed: number, delay: number, limit: number, question: Question): boolean => {
  const end = elapsed + actualWait(delay, question.pacing)
  if (end <= limit && limit < Infinity) question.slack = Math.min(question.slack, limit - end)
  return end <= limit
}

export const noteJitter = (question: Question, ratio: number, dice: Dice): void => {
  question.jitter ||= ratio
  question.dice = dice
}

/**
 * A hint that decides the wait would undo the jitter, and bring all its callers back in one instant. So it is drawn out
 * by up to a quarter, under full jitter. Whoever made the question does this last, when every time limit is known: it
 * takes at most half of what they and `room` leave, and so never ends a run that the hint alone would not.
 */
export const spread = (delay: number, question: Question, room = Infinity): number => {
  const { jitter, dice, hint, pacing, slack } = question
  if (!jitter || !delay || delay !== actualWait(hint, pacing) || delay >= room) return delay
  const extra = Math.min((delay * jitter) / 4, slack / 2, (room - delay) / 2) * dice!.nextDoubleUnsafe()
  question.slack -= extra
  return delay + extra
}

const withQuestion = (reply: Reply, question: Question): Reply => Effect.provideService(reply, Current, question)

export const put = (step: Step, question: Question): Reply => {
  const reply = step(question.now, question.input, question)
  return typeof reply === "number" ? delayOrEnd(reply) : withQuestion(reply, question)
}

const toOffer = (answer: Answer, question: Question, room?: number): Offer | undefined => {
  const { pacing, vetted } = question
  const planned = typeof answer === "number" ? answer : waitMillis(answer[1])
  const delay = atLeast(actualWait(planned, pacing), 0, vetted ? Infinity : undefined, pacing)
  if (delay === undefined) return undefined
  question.delay = spread(delay, question, room)
  question.answer = answer
  return question
}

export type Offering = Effect.Effect<Offer | undefined, unknown>

const awaitOffer = (reply: Reply, question: Question, room?: number): Offering =>
  Effect.matchCauseEffect(withQuestion(reply, question), {
    onSuccess: (answer) => Effect.succeed(toOffer(answer, question, room)),
    onFailure: (cause) =>
      cause.reasons.every((reason) => Cause.isFailReason(reason) && Cause.isDone(reason.error))
        ? Effect.undefined
        : Effect.failCause(cause)
  })

/**
 * Makes any schedule follow `pacing` for one step. The answer is `undefined` if it has ended. `room` is the time that
 * the run has left.
 */
export const ask = (step: Step, now: number, input: unknown, pacing: Pacing | undefined, room?: number): Offering => {
  const question = newQuestion(now, input, pacing)
  const reply = step(now, input, question)
  return typeof reply === "number" ? Effect.succeed(toOffer(reply, question, room)) : awaitOffer(reply, question, room)
}
