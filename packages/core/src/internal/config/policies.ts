/** Policies from configuration: the keys of one policy, and named policies. Not public API. */
import type { Options } from "../../Policy.js"
import { type DurationInput, timeLimit } from "../input/duration.js"
import { type Issues, isRecord, type Reader, report, show } from "../input/readers.js"
import { nearestKey, unknownKey } from "../input/spelling.js"
import { checkCombination, inherit } from "../schedule/policyOptions.js"
import { entriesOf, readEntries, squeeze } from "./keys.js"
import { checkThrottle, inheritThrottle, type ThrottleConfig, throttleData, throttleFields } from "./throttleData.js"
import { amount, ownFields } from "./values.js"

/** The options of `Policy.make` as data, and three more that only a retrier takes from a policy. */
export type PolicyConfig = Omit<Options, "retryAfter"> & {
  readonly retryAfter?: boolean | undefined
  /** For a retrier: the time for a whole call, waits included. */
  readonly timeout?: DurationInput | undefined
  /** For a retrier: the time for each attempt. */
  readonly attemptTimeout?: DurationInput | undefined
  /** For a retrier: the options of its throttle, or `false` for none. */
  readonly throttle?: ThrottleConfig | false | undefined
}

type Values = { -readonly [K in keyof PolicyConfig]: unknown }

const MAX_POLICIES = 10_000
const MAX_NAME_LENGTH = 256

export const dataFields: Readonly<Record<keyof PolicyConfig, Reader<unknown>>> = {
  ...ownFields,
  timeout: amount(timeLimit),
  attemptTimeout: amount(timeLimit),
  throttle: throttleData
}

/** The option of a throttle that `spelling` is a way to write, if any. */
export const throttleKey = (spelling: string): string | undefined =>
  nearestKey(squeeze(spelling), Object.keys(throttleFields), 1)

const explain = (spelling: string, value: unknown): string => {
  if (throttleKey(spelling)) return "belongs inside throttle"
  return isRecord(value) && !nearestKey(spelling, ["throttle"], 4)
    ? "policies do not nest; join the names with a dot"
    : unknownKey(spelling, Object.keys(dataFields))
}

/**
 * A `delay` alone is fixed, except in a retrier, which keeps its exponential backoff. Beside a `factor` it can mean
 * only the latter, and saying so gives the policy one meaning wherever it is used.
 */
export const withImpliedBackoff = (values: Values): Values =>
  "factor" in values && "delay" in values && !("intervals" in values) ? { backoff: "exponential", ...values } : values

export const checkPolicy = (values: Values, prefix: string, issues: Issues): void => {
  checkCombination(values, prefix, issues)
  checkThrottle(values.throttle, `${prefix}throttle.`, issues)
}

export const policyData: Reader<PolicyConfig> = (value, path, issues) => {
  const values = withImpliedBackoff(readEntries(dataFields, entriesOf(value, path, issues), "", issues, explain))
  checkPolicy(values, "", issues)
  return values as PolicyConfig
}

// Named policies

const merge = (parent: Values, own: Values): Values => {
  const values = withImpliedBackoff(inherit(parent, own))
  return "throttle" in own ? { ...values, throttle: inheritThrottle(parent.throttle, own.throttle) } : values
}

/** The policy of the longest dotted prefix of `name` that has one, which may be `name` itself, or else the default. */
export const mostSpecific = <A>(policies: ReadonlyMap<string, A>, name: string): A | undefined => {
  for (let end = name.length; end > 0; end = name.lastIndexOf(".", Math.min(end - 1, MAX_NAME_LENGTH))) {
    const policy = policies.get(name.slice(0, end))
    if (policy) return policy
  }
  return policies.get("default")
}

/** Each name's policy, with what it inherits already merged in. */
export const namedPolicies: Reader<ReadonlyMap<string, PolicyConfig>> = (value, path, issues) => {
  const own = new Map<string, Values>()
  for (const [spelling, policy] of entriesOf(value, path, issues, MAX_POLICIES, "policies")) {
    const name = spelling.trim().replace(/^default$/i, "default")
    if (name === "" || name.length > MAX_NAME_LENGTH) {
      report(issues, show(spelling), `a policy's name has 1 to ${MAX_NAME_LENGTH} characters`)
    } else if (own.has(name)) {
      report(issues, name, `${show(spelling)} names this policy a second time; keep one`)
    } else {
      own.set(name, readEntries(dataFields, entriesOf(policy, name, issues), `${name}.`, issues, explain))
    }
  }

  const merged = new Map<string, Values>()
  const depth = (name: string): number => (name === "default" ? 0 : name.length)
  for (const name of [...own.keys()].toSorted((a, b) => depth(a) - depth(b))) {
    const parent = mostSpecific(merged, name) ?? {}
    const values = merge(parent, own.get(name)!)
    // A parent's conflict is reported at the parent, not again at each child.
    const inheritedIssues: Issues = []
    checkPolicy(parent, "", inheritedIssues)
    checkPolicy(inheritedIssues.length > 0 ? {} : values, `${name}.`, issues)
    merged.set(name, Object.freeze(values))
  }
  return merged as ReadonlyMap<string, PolicyConfig>
}
