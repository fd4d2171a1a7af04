/** A retrier's options: reading them, their defaults, and laying overrides over them. */
import * as Schedule from "effect/Schedule"
import * as Struct from "effect/Struct"
import { isFinal } from "../failures/reading.js"
import { checkRate, type Rules, ruleFields, withDefaults } from "../guards/throttle/options.js"
import type { ThrottleSetting } from "../guards/throttle/setting.js"
import { isThrottle, type Settings, settingFields } from "../hosts/optionTable.js"
import { type Fields, isRecord, type Issues, mismatch, read, type Reader, record, report } from "../input/readers.js"
import { type AnySchedule, type CheckedPolicy, isEffect3Schedule, schedule } from "../schedule/policyArgument.js"
import { checkCombination, inherit, policyFields, type PolicyValues, retrierKeys } from "../schedule/policyOptions.js"

export const defaultPolicy: Partial<PolicyValues> = {
  maxAttempts: 5,
  backoff: "exponential",
  delay: 200,
  maxDelay: 30_000,
  jitter: 1
}

/** An unknown client must work, a 401 must not be sent five times, and nothing hangs for ever. */
export const defaultSettings: Settings = { retryOn: (error) => !isFinal(error), attemptTimeout: 600_000 }

type ThrottleOption = ThrottleSetting | Rules | false

/** Options once each has been read. */
export type Given<S extends Settings> = Partial<Omit<S, "throttle">> & {
  readonly policy?: CheckedPolicy
  readonly throttle?: ThrottleOption
}

/** Reads an object inside the options, with the path in front of its keys. */
const inside =
  <A>(readValue: Reader<A>): Reader<A> =>
  (value, path, issues) => {
    const found: Issues = []
    const result = readValue(value, path, found)
    for (const issue of found) report(issues, issue.path === path ? path : `${path}.${issue.path}`, issue.message)
    return result
  }

const readRules = record(ruleFields)

const throttleRules = inside<Rules>((value, path, issues) => {
  const given = readRules(value, path, issues)!
  checkRate(given, "", issues)
  return issues.length === 0 ? withDefaults(given) : undefined
})

const throttle: Reader<ThrottleOption> = (value, path, issues) => {
  if (value === false || isThrottle(value)) return value as ThrottleOption
  if (!isRecord(value)) return mismatch(issues, path, "a throttle, the options for one, or false", value)
  return throttleRules(value, path, issues)
}

/** The loaders give a file's timeouts and limits beside the keys of its policy. */
const besidePolicy: Record<string, Reader<unknown>> = { ...settingFields, throttle }
const policyData = inside(record({ ...policyFields, ...Struct.pick(besidePolicy, retrierKeys) }))

const policy: Reader<object> = (value, path, issues) =>
  isRecord(value) && !Schedule.isSchedule(value) && !isEffect3Schedule(value)
    ? policyData(value, path, issues)
    : schedule(value, path, issues)

/** Where a key that belongs one level down should go. */
const homeOf = (key: string): string | undefined => {
  if (Object.hasOwn(policyFields, key)) return "policy"
  return Object.hasOwn(ruleFields, key) ? "throttle" : undefined
}

/** The function that reads the options, or overrides, of a host whose calls take `fields`. It throws `InvalidPolicyError`. */
export const optionsReader = <S extends Settings>(fields: object): ((options: unknown) => Given<S>) => {
  const readFields = record({ ...fields, policy, throttle } as Fields<Record<string, unknown>>)
  const readAll: Reader<Record<string, unknown>> = (value, path, issues) => {
    const found: Issues = []
    const given = readFields(value, path, found)
    for (const { path: key, message } of found) {
      const home = Object.hasOwn(fields, key) ? undefined : homeOf(key)
      report(issues, key, home ? `belongs inside ${home}, as { ${home}: { ${key}: ... } }` : message)
    }
    return given
  }
  return (options) => {
    const given = read(readAll, options, "options")
    if (!given.policy || Schedule.isSchedule(given.policy)) return given as Given<S>
    const loaded = given.policy as Record<string, unknown>
    return { ...Struct.pick(loaded, retrierKeys), ...given, policy: Struct.omit(loaded, retrierKeys) } as Given<S>
  }
}

const combination: Reader<Partial<PolicyValues>> = (values, path, issues) => {
  checkCombination(values as PolicyValues, `${path}.`, issues)
  return values as PolicyValues
}

/** A schedule replaces what is there. Data changes only the fields that it names, but no inherited cap cuts a delay that it names. */
export const overPolicy = (base: CheckedPolicy, own: CheckedPolicy): CheckedPolicy => {
  if (Schedule.isSchedule(own)) return own as AnySchedule
  const inherited = Schedule.isSchedule(base) ? defaultPolicy : (base as Partial<PolicyValues>)
  const values = own as Partial<PolicyValues>
  const { delay = 0, minDelay = 0, intervals = [] } = values
  const maxDelay = Math.max(inherited.maxDelay!, delay, minDelay, ...intervals)
  return read(combination, inherit({ ...inherited, maxDelay }, values), "policy")
}
