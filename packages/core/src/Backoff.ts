/**
 * Retry strategies as plain Effect Schedules, and combinators that limit any Schedule. A schedule's input is the
 * failure: the error, or the result that was refused. Bad arguments throw `InvalidPolicyError`.
 */
import type * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import { dual } from "effect/Function"
import * as Schedule from "effect/Schedule"
import type { AttemptTimeoutError } from "./Errors.js"
import { adjust } from "./internal/schedule/adjust.js"
import { synchronous } from "./internal/input/userFunction.js"
import * as Delays from "./internal/schedule/delays.js"
import * as Durations from "./internal/input/duration.js"
import type { DurationInput } from "./internal/input/duration.js"
import { callable, checked, inspect, isRecord, read, record } from "./internal/input/readers.js"
import { toSchedule } from "./internal/schedule/plan.js"
import { policyFields } from "./internal/schedule/policyOptions.js"
import { type AnySchedule, schedule } from "./internal/schedule/policyArgument.js"
import { resetting } from "./internal/schedule/resetting.js"
import { delayOrEnd } from "./internal/schedule/step.js"
import { decide, fits, fromStep, honourHint, noteJitter, type StepInput } from "./internal/schedule/stepContext.js"

const fromCurve = (
  curve: Delays.Curve,
  maxAttempts = Infinity,
  maxDelay = Infinity
): Schedule.Schedule<Duration.Duration> => toSchedule({ curve, maxAttempts, maxDelay, jitter: 0, maxElapsed: Infinity })

/** d, d, d, ...: a full pause after each failure. This is Effect's `spaced`, not its grid-aligned `fixed`. */
export const fixed = (delay: DurationInput): Schedule.Schedule<Duration.Duration> => linear(delay, 0)

/** d, d + step, d + 2 step, ... The step defaults to the first delay. */
export const linear = (delay: DurationInput, step: DurationInput = delay): Schedule.Schedule<Duration.Duration> =>
  fromCurve(Delays.linear(read(Durations.delay, delay, "delay"), read(Durations.delay, step, "step")))

/**
 * d, d x factor, d x factor², ... It saturates at `Number.MAX_SAFE_INTEGER` milliseconds.
 *
 * @example
 * ```ts
 * import { Backoff, Preview } from "@retrykit/core"
 *
 * const policy = Backoff.exponential("100ms").pipe(Backoff.cap("500ms"), Backoff.maxAttempts(5))
 * console.log(Preview.delays(policy)) // => [ 100, 200, 400, 500 ]
 * ```
 */
export const exponential = (delay: DurationInput, factor: number = 2): Schedule.Schedule<Duration.Duration> =>
  fromCurve(Delays.exponential(read(Durations.delay, delay, "delay"), read(policyFields.factor, factor, "factor")))

/** Each of 1 to 10,000 delays in turn, then the end: three delays make four calls. */
export const intervals = (delays: ReadonlyArray<DurationInput>): Schedule.Schedule<Duration.Duration> =>
  fromCurve(Delays.intervals(read(policyFields.intervals, delays, "intervals")), delays.length + 1)

/** min(cap, uniform(base, 3 x previous)), where the previous delay starts at `base`. */
export const decorrelated = (base: DurationInput, cap: DurationInput): Schedule.Schedule<Duration.Duration> =>
  fromCurve(Delays.decorrelated(read(Durations.delay, base, "base")), Infinity, read(Durations.limit, cap, "cap"))

/**
 * Your own strategy. `attempt` is the call that has just failed, from 1; returning `undefined` ends the schedule.
 * Returning a malformed duration is a defect, `InvalidPolicyError`.
 *
 * @example
 * ```ts
 * import { Backoff, Preview } from "@retrykit/core"
 *
 * const squares = Backoff.custom((attempt) => (attempt < 4 ? attempt ** 2 * 100 : undefined))
 * console.log(Preview.delays(squares)) // => [ 100, 400, 900 ]
 * ```
 */
export const custom = <Input = unknown>(
  delayFor: (attempt: number, input: Input) => DurationInput | undefined
): Schedule.Schedule<Duration.Duration, Input> => {
  read(callable, delayFor, "custom")
  const step = (step: StepInput) => {
    const delayOf = (input: unknown) => {
      const delay = delayFor(step.attempt, input as Input)
      return delay === undefined ? undefined : read(Durations.delay, delay, `custom(${step.attempt})`)
    }
    return delayOrEnd(decide(step, "delay", delayOf))
  }
  return fromStep(Effect.succeed(step)) as Schedule.Schedule<Duration.Duration, Input>
}

const readCases = (cases: unknown): Array<readonly [(input: unknown) => boolean, AnySchedule]> =>
  read(checked<Array<unknown>>("an array of [predicate, schedule] pairs", Array.isArray), cases, "match").map(
    (entry, index) => {
      const pair = read(checked<Array<unknown>>("[predicate, schedule]", Array.isArray), entry, `match[${index}]`)
      return [read(callable, pair[0], `match[${index}][0]`), read(schedule, pair[1], `match[${index}][1]`)]
    }
  )

/**
 * A schedule for each kind of failure, each with its own count. The first predicate that matches chooses; a failure
 * that matches none goes to `otherwise`, or ends the schedule. The output is the delay.
 *
 * @example
 * ```ts
 * import { Backoff, Preview } from "@retrykit/core"
 *
 * const policy = Backoff.match<number>([
 *   [(status) => status === 503, Backoff.exponential(10)],
 *   [(status) => status === 429, Backoff.exponential(100)]
 * ])
 * console.log(Preview.delays(policy, { inputs: [503, 503, 429, 503, 404] })) // => [ 10, 20, 100, 40 ]
 * ```
 */
export const match = <Input = unknown, E = never, R = never>(
  cases: ReadonlyArray<readonly [(input: Input) => boolean, Schedule.Schedule<unknown, NoInfer<Input>, E, R>]>,
  otherwise?: Schedule.Schedule<unknown, NoInfer<Input>, E, R>
): Schedule.Schedule<Duration.Duration, Input, E, R> => {
  const branches = readCases(cases)
  if (otherwise !== undefined) branches.push([() => true, read(schedule, otherwise, "otherwise")])
  const start = Effect.forEach(branches, ([, branch]) =>
    Schedule.toStep(Schedule.map(branch, ({ duration }) => duration))
  )
  const topic = `branch of ${branches.length}`
  const branchOf = (input: unknown) => branches.findIndex(([matches]) => synchronous(matches(input), "match"))
  return fromStep(
    Effect.map(
      start,
      (steps) => (step) => steps[decide(step, topic, branchOf)!]?.(step.now, step.input) ?? delayOrEnd(undefined)
    )
  ) as Schedule.Schedule<Duration.Duration, Input, E, R>
}

/** The tags of the errors `Input`, and that of `attemptTimeout`. If the errors are not known, any tag will do. */
type TagOf<Input> = unknown extends Input
  ? string
  : Extract<Input | AttemptTimeoutError, { readonly _tag: string }>["_tag"]

type WithTag<Input, Tag> = unknown extends Input ? never : Extract<Input | AttemptTimeoutError, { readonly _tag: Tag }>

/** A schedule for some of the tags of `Input`. Each is given the errors that have its tag. */
type TagCases<Input, E = never, R = never> = {
  readonly [Tag in TagOf<Input>]?: Schedule.Schedule<unknown, WithTag<Input, Tag>, E, R> | undefined
}

type ErrorOf<S> = S extends Schedule.Schedule<unknown, never, infer E, unknown> ? E : never
type ServicesOf<S> = S extends Schedule.Schedule<unknown, never, unknown, infer R> ? R : never

/**
 * {@link match} by an error's `_tag`. The tags are checked against the type argument, or against the Effect's errors when
 * this stands directly in a piped `Retry.retry`.
 *
 * @example
 * ```ts
 * import { Backoff, Preview } from "@retrykit/core"
 *
 * type Failure = { _tag: "Busy" } | { _tag: "Offline" } | { _tag: "Forbidden" }
 * const policy = Backoff.byTag<Failure>({ Busy: Backoff.exponential(100), Offline: Backoff.fixed(5) })
 * const inputs: Array<Failure> = [{ _tag: "Busy" }, { _tag: "Offline" }, { _tag: "Busy" }, { _tag: "Forbidden" }]
 * console.log(Preview.delays(policy, { inputs })) // => [ 100, 5, 200 ]
 * ```
 */
export const byTag = <
  Input = unknown,
  Cases extends TagCases<Input, unknown, unknown> = TagCases<Input>,
  E = never,
  R = never
>(
  cases: Cases & { readonly [Tag in Exclude<keyof Cases, TagOf<Input> | number>]: never },
  otherwise?: Schedule.Schedule<unknown, NoInfer<Input>, E, R>
): Schedule.Schedule<Duration.Duration, Input, E | ErrorOf<Cases[keyof Cases]>, R | ServicesOf<Cases[keyof Cases]>> => {
  const given = read(checked<object>("an object of schedules by tag", isRecord), cases, "byTag")
  const branches = Object.entries(given)
    .filter(([, branch]) => branch !== undefined)
    .map(([tag, branch]) => {
      const hasTag = (input: unknown) => inspect(input as { _tag?: unknown }, ({ _tag }) => _tag) === tag
      return [hasTag, read(schedule, branch, `byTag.${tag}`)] as const
    })
  return match(branches, otherwise as AnySchedule) as never
}

/** A combinator of one argument that keeps a schedule's types. It is pipeable, or takes the schedule first. */
export interface Combinator<in Argument> {
  (argument: Argument): <O, I, E, R>(self: Schedule.Schedule<O, I, E, R>) => Schedule.Schedule<O, I, E, R>
  <O, I, E, R>(self: Schedule.Schedule<O, I, E, R>, argument: Argument): Schedule.Schedule<O, I, E, R>
}

/** No delay is above `max`. The schedule still ends where it did. */
export const cap: Combinator<DurationInput> = dual(2, (self: AnySchedule, max: unknown) => {
  const millis = read(Durations.limit, max, "cap")
  return adjust(self, (delay) => Delays.capped(delay, millis))
})

/**
 * Makes each delay d uniform in [d x (1 - r), d], where `"full"` is r = 1 and `"equal"` is r = 0.5. It draws from
 * Effect's `Random`. Put it after `cap`, so that delays at the cap still spread.
 */
export const jitter: Combinator<"none" | "equal" | "full" | number> = dual(2, (self: AnySchedule, amount: unknown) => {
  const ratio = read(policyFields.jitter, amount, "jitter")
  return adjust(self, (delay, step) => {
    noteJitter(step, ratio)
    return Math.max(Delays.jittered(delay, ratio, step.dice), Math.min(delay, step.context.hint))
  })
})

/** No delay is below `min`. Put it after `jitter`, which shortens delays. */
export const atLeast: Combinator<DurationInput> = dual(2, (self: AnySchedule, min: unknown) => {
  const millis = read(policyFields.minDelay, min, "atLeast")
  return adjust(self, (delay) => Math.max(delay, millis))
})

/**
 * An attempt that lasted `duration` before it failed starts the schedule afresh, with the limits that are inside this
 * one. Limits that are added after it hold for the whole run.
 *
 * @example
 * ```ts
 * import { Backoff, Preview } from "@retrykit/core"
 *
 * const policy = Backoff.exponential(5).pipe(Backoff.maxAttempts(4), Backoff.resetAfter("1m"))
 * console.log(Preview.delays(policy, { durations: [0, 0, "1h"] })) // => [ 5, 10, 5, 10, 20 ]
 * ```
 */
export const resetAfter: Combinator<DurationInput> = dual(2, (self: AnySchedule, duration: unknown) =>
  resetting(read(schedule, self, "schedule"), read(policyFields.resetAfter, duration, "resetAfter"))
)

/** At most `n` calls, the first included. */
export const maxAttempts: Combinator<number> = dual(2, (self: AnySchedule, n: unknown) => {
  const max = read(policyFields.maxAttempts, n, "maxAttempts")
  return adjust(self, (delay, { attempt }) => (attempt < max ? delay : undefined))
})

/** Ends before a wait that would finish later than `limit` after the first failure. */
export const within: Combinator<DurationInput> = dual(2, (self: AnySchedule, limit: unknown) => {
  const millis = read(Durations.limit, limit, "within")
  return adjust(self, (delay, step) => (fits(delay, step, millis) ? delay : undefined))
})

/**
 * Never retries earlier than the server asked, and ends if it asks for more than `max` (default: 60 s, or a day for a
 * durable task). A hint that is missing or malformed leaves the delay as it is. With `jitter`, callers spread out
 * after the hint.
 *
 * @example
 * ```ts
 * import { Backoff, Preview } from "@retrykit/core"
 *
 * const policy = Backoff.fixed(100).pipe(Backoff.retryAfter((error: { waitMs?: number }) => error.waitMs))
 * console.log(Preview.delays(policy, { inputs: [{}, { waitMs: 2000 }, { waitMs: 90_000 }] })) // => [ 100, 2000 ]
 * ```
 */
export const retryAfter: {
  <Input = unknown>(
    hint: (input: Input) => DurationInput | undefined,
    options?: { readonly max?: DurationInput | undefined }
  ): <O, I, E, R>(self: Schedule.Schedule<O, I, E, R>) => Schedule.Schedule<O, I & Input, E, R>
  <O, I, E, R, Input = I>(
    self: Schedule.Schedule<O, I, E, R>,
    hint: (input: Input) => DurationInput | undefined,
    options?: { readonly max?: DurationInput | undefined }
  ): Schedule.Schedule<O, I & Input, E, R>
} = dual(
  (args) => Schedule.isSchedule(args[0]),
  (self: AnySchedule, hint: (input: unknown) => unknown, options?: unknown) => {
    read(callable, hint, "retryAfter")
    const { max } = read(record({ max: Durations.limit }), options, "options")
    return adjust(self, (delay, step) => honourHint(delay, step, hint, max))
  }
)
