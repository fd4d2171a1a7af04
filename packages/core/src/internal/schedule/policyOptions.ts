/** Policy options: their keys, the combinations that make sense, and the defaults. */
import * as Duration from "effect/Duration"
import { askedWait } from "../failures/reading.js"
import * as Delays from "./delays.js"
import * as Durations from "../input/duration.js"
import * as Input from "../input/readers.js"
import type { Plan } from "./plan.js"

export const MAX_INTERVALS = 10_000

const curves = {
  fixed: (delay) => Delays.linear(delay, 0),
  linear: (delay) => Delays.linear(delay, delay),
  exponential: Delays.exponential,
  fibonacci: Delays.fibonacci,
  decorrelated: Delays.decorrelated
} satisfies Record<string, (delay: number, factor: number) => Delays.Curve>

const jitterRatios: ReadonlyMap<unknown, number> = new Map([
  ["none", 0],
  ["equal", 0.5],
  ["full", 1]
])

/** Policy options once each has been read. */
export interface PolicyValues {
  readonly maxAttempts: number
  readonly retries: number
  readonly backoff: keyof typeof curves
  readonly delay: number
  readonly factor: number
  readonly intervals: ReadonlyArray<number>
  readonly minDelay: number
  readonly maxDelay: number
  readonly jitter: number
  readonly maxElapsed: number
  readonly resetAfter: number
  readonly retryAfter: ((input: unknown) => unknown) | boolean
  readonly maxRetryAfter: number
}

export const policyFields: Input.Fields<PolicyValues> = {
  maxAttempts: Input.count(1),
  retries: Input.count(0),
  backoff: Input.oneOf(Object.keys(curves)),
  delay: Durations.delay,
  factor: Input.finite(1),
  intervals: Input.list(Durations.delay, MAX_INTERVALS),
  minDelay: Durations.delay,
  maxDelay: Durations.limit,
  jitter: Input.reader(`"full", "equal", "none" or a ratio from 0 to 1`, (value) =>
    Input.isRatio(value) ? value : jitterRatios.get(value)
  ),
  maxElapsed: Durations.limit,
  resetAfter: Durations.timeLimit,
  retryAfter: Input.checked("a function, true or false", (value) => ["function", "boolean"].includes(typeof value)),
  maxRetryAfter: Durations.limit
}

/** The options that configuration gives beside a policy's own keys, and that a retrier takes out of it. */
export const retrierKeys: ReadonlyArray<string> = ["timeout", "attemptTimeout", "throttle"]

/** Pairs of keys that say the same thing in two ways. */
const exclusiveKeys: ReadonlyArray<readonly [keyof PolicyValues, keyof PolicyValues]> = [
  ["maxAttempts", "retries"],
  ["intervals", "backoff"],
  ["intervals", "delay"],
  ["intervals", "factor"]
]

export type Given = { readonly [K in keyof PolicyValues]?: unknown }

const usesDefaultBase = (given: Given): boolean =>
  given.backoff === undefined && given.delay === undefined && given.intervals === undefined

export const isExponential = (given: Given): boolean => given.backoff === "exponential" || usesDefaultBase(given)

export const checkCombination = (given: Given, prefix: string, issues: Input.Issues): void => {
  for (const [a, b] of exclusiveKeys) {
    if (given[a] !== undefined && given[b] !== undefined)
      Input.report(issues, prefix + b, `give ${a} or ${b}, not both`)
  }
  if (given.factor !== undefined && given.intervals === undefined && !isExponential(given)) {
    Input.report(issues, `${prefix}factor`, `needs backoff: "exponential"`)
  }
  if ((given.minDelay as number) > (given.maxDelay as number)) {
    Input.report(issues, `${prefix}minDelay`, "is above maxDelay")
  }
}

/** `own` over `parent`, key by key, less the keys of `parent` that conflict with it. */
export const inherit = <A extends Given>(parent: A, own: A): A => {
  const inherited: { -readonly [K in keyof Given]: unknown } = { ...parent }
  for (const [a, b] of exclusiveKeys) {
    if (a in own) delete inherited[b]
    if (b in own) delete inherited[a]
  }
  if ("backoff" in own && !isExponential(own)) delete inherited.factor
  return { ...inherited, ...own }
}

/** Our own errors and Effect's keep their wait as a `Duration`. */
const durationInside = (input: unknown): unknown =>
  Input.isObject(input) && Duration.isDuration(input.retryAfter) ? input.retryAfter : undefined

const anyHint: Plan["hintIn"] = (input, now) => Input.inspect(input, durationInside) ?? askedWait(input, now)

const hintReader = ({ retryAfter = true }: Partial<PolicyValues>): Plan["hintIn"] => {
  if (typeof retryAfter === "function") return (input) => retryAfter(input)
  return retryAfter ? anyHint : undefined
}

export const toPlan = (values: Partial<PolicyValues>): Plan => {
  const { intervals } = values
  const byDefault = usesDefaultBase(values)
  const backoff = values.backoff ?? (byDefault ? "exponential" : "fixed")
  return {
    curve: intervals ? Delays.intervals(intervals) : curves[backoff](values.delay ?? 200, values.factor ?? 2),
    maxAttempts: values.maxAttempts ?? (values.retries ?? intervals?.length ?? 2) + 1,
    maxDelay: values.maxDelay ?? (byDefault || backoff === "decorrelated" ? 30_000 : Infinity),
    jitter: values.jitter ?? (byDefault ? 1 : 0),
    hintIn: hintReader(values),
    ignoresHints: values.retryAfter === false,
    maxRetryAfter: values.maxRetryAfter,
    minDelay: values.minDelay,
    resetAfter: values.resetAfter,
    maxElapsed: values.maxElapsed ?? Infinity
  }
}
