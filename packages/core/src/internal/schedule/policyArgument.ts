/** The `policy` argument of any function, which is a Schedule or policy options. */
import * as Schedule from "effect/Schedule"
import * as Input from "../input/readers.js"
import { toSchedule } from "./plan.js"
import { checkCombination, policyFields, type PolicyValues, retrierKeys, toPlan } from "./policyOptions.js"

/** A schedule whose types the public signatures have already checked. */
export type AnySchedule = Schedule.Schedule<unknown, unknown, unknown>

const effect3Brand = Symbol.for("effect/Schedule")

// Effect 4 would run one of these without its limit, retrying for ever.
export const isEffect3Schedule = (value: unknown): boolean => Input.isObject(value) && effect3Brand in value

const fromEffect3 =
  "this Schedule is from Effect 3; pass options such as { maxAttempts: 3 }, or build one with Backoff or Effect 4"

export const schedule: Input.Reader<AnySchedule> = (value, path, issues) => {
  if (isEffect3Schedule(value)) return Input.report(issues, path, fromEffect3)
  return Schedule.isSchedule(value) ? (value as AnySchedule) : Input.mismatch(issues, path, "a Schedule", value)
}

const onlyForRetriers = (key: string): string | false =>
  retrierKeys.includes(key) && "only a retrier takes this from a policy; elsewhere it is an option"

/** Reads policy options. `optionFields` are those of the options argument, to point a misplaced key there. */
const policyValues = (optionFields: object): Input.Reader<Partial<PolicyValues>> => {
  const readFields = Input.record(policyFields, ["options", optionFields], onlyForRetriers)
  return (value, path, issues) => {
    if (isEffect3Schedule(value)) return Input.report(issues, path, fromEffect3)
    const before = issues.length
    const values = readFields(value, path, issues)
    if (issues.length === before) checkCombination(values!, "", issues)
    return values
  }
}

/** For the functions that take only options. */
export const optionsOnly = (optionFields: object): Input.Reader<Partial<PolicyValues>> => {
  const readValues = policyValues(optionFields)
  return (value, path, issues) =>
    Schedule.isSchedule(value)
      ? Input.report(issues, path, "expected policy options, got a Schedule")
      : readValues(value, path, issues)
}

/** A `policy` argument that has been checked. Building the Schedule from options can wait for a failure. */
export type CheckedPolicy = AnySchedule | Partial<PolicyValues>

export const scheduleOf = (policy: CheckedPolicy): AnySchedule =>
  Schedule.isSchedule(policy) ? (policy as AnySchedule) : toSchedule(toPlan(policy as Partial<PolicyValues>))

/** The function that checks a `policy` argument, which is a Schedule or options. */
export const policyChecker = (optionFields: object): ((policy: unknown) => CheckedPolicy) => {
  const readValues = policyValues(optionFields)
  return (policy) => (Schedule.isSchedule(policy) ? (policy as AnySchedule) : Input.read(readValues, policy, "policy"))
}
