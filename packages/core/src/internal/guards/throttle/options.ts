/** The options of a throttle. */
import { type DurationInput, delay, limit, period } from "../../input/duration.js"
import {
  callable,
  checked,
  count,
  type Fields,
  isRecord,
  type Issues,
  mismatch,
  read,
  type Reader,
  record,
  report
} from "../../input/readers.js"

/** One of several known limits. */
export interface Limit {
  /** How much of this limit the attempts that start in each `per` may take. */
  readonly rate: number
  /** Default: 1 s. */
  readonly per?: DurationInput | undefined
  /** How much of `rate` may go at once after a lull. Default: the starts are evenly spaced. */
  readonly burst?: number | undefined
}

/** Everything is optional: what is not given is learnt. */
export interface Options {
  /** A known limit on the `cost` of the attempts that start in each `per`. Refusals can still lower it. */
  readonly rate?: number | undefined
  /** The period of `rate`. Default: 1 s. */
  readonly per?: DurationInput | undefined
  /** How much of `rate` may go at once after a lull. Default: the starts are evenly spaced. */
  readonly burst?: number | undefined
  /** Known limits by name, which a `cost` such as `{ tokens: 1200 }` pays. Unless it says, `requests` costs 1 and others 0. */
  readonly limits?: { readonly [name: string]: Limit | undefined } | undefined
  /** A known limit on the attempts in flight. Refusals can still lower it. */
  readonly concurrency?: number | undefined
  /** How many calls may be held before new ones are refused with `QueueFullError`. Default: no limit. */
  readonly maxPending?: number | undefined
  /** The longest that one hint or a spent quota may pause every caller. Default: 60 s, and 2 hours for a quota. */
  readonly maxPause?: DurationInput | undefined
  /** How long calls wait for a service that is down, before they fail with `CircuitOpenError`. Default: 5 minutes. */
  readonly maxOutage?: DurationInput | undefined
  /**
   * Whether an attempt's error or result means "slow down". Default: 429, 503, 529, a failure with a hint, the throttling
   * codes of SDKs, and a timeout.
   */
  readonly isOverload?: ((errorOrResult: unknown) => boolean | PromiseLike<boolean>) | undefined
}

export interface RateRule {
  /** The limit that the option `rate` gives has none. */
  readonly name?: string
  readonly rate: number
  readonly per: number
  readonly burst?: number
}

/** The options, read and with their defaults. */
export interface Rules extends Omit<RateRule, "name"> {
  /** All that are finite, the one that `rate` gives included. */
  readonly limits: ReadonlyArray<RateRule>
  readonly concurrency: number
  readonly maxPending: number
  readonly maxPause: number
  /** The longest that a stated quota may hold every caller. */
  readonly maxQuotaPause: number
  readonly maxOutage: number
  readonly isOverload?: (errorOrResult: unknown) => unknown
}

const PER = 1000

const aboveZero = checked<number>("a number above 0", (value) => typeof value === "number" && value > 0)

export const rateFields: Fields<Omit<RateRule, "name">> = {
  rate: aboveZero,
  per: period,
  burst: checked("a finite number above 0", (value) => Number.isFinite(value) && (value as number) > 0)
}

export const LIMIT_FORM = 'a limit such as { rate: 500, per: "1m" }'

const namedLimit = (name: string, value: unknown, path: string, issues: Issues): RateRule | undefined => {
  if (!isRecord(value)) return mismatch(issues, path, LIMIT_FORM, value)
  const own: Issues = []
  const given = record(rateFields)(value, path, own)
  if (value.rate === undefined) aboveZero(undefined, "rate", own)
  for (const issue of own) report(issues, `${path}.${issue.path}`, issue.message)
  return { name, rate: Infinity, per: PER, ...given }
}

const limits: Reader<ReadonlyArray<RateRule>> = (value, path, issues) =>
  isRecord(value)
    ? Object.entries(value).flatMap(([name, each]) =>
        each === undefined ? [] : (namedLimit(name, each, `${path}.${name}`, issues) ?? [])
      )
    : mismatch(issues, path, "limits by name, such as { tokens: { rate: 1000 } }", value)

export const ruleFields: Fields<Omit<Rules, "maxQuotaPause">> = {
  ...rateFields,
  limits,
  concurrency: count(1),
  maxPending: count(0),
  maxPause: delay,
  maxOutage: limit,
  isOverload: callable
}

export const checkRate = (given: { readonly [K in keyof Limit]?: unknown }, prefix: string, issues: Issues): void => {
  if (given.rate !== undefined) return
  if (given.per !== undefined) report(issues, `${prefix}per`, "is the period of rate, which is missing")
  if (given.burst !== undefined) report(issues, `${prefix}burst`, "is a part of rate, which is missing")
}

export const withDefaults = (given: Partial<Rules>): Rules => {
  read((_, prefix, issues) => checkRate(given, prefix, issues), given, "")
  const rules = {
    rate: Infinity,
    per: PER,
    concurrency: Infinity,
    maxPending: Infinity,
    maxPause: 60_000,
    maxQuotaPause: given.maxPause ?? 7_200_000,
    maxOutage: 300_000,
    ...given
  }
  return { ...rules, limits: [rules, ...(given.limits ?? [])].filter(({ rate }) => rate < Infinity) }
}
