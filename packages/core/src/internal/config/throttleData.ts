/** The `throttle` of a policy from configuration: `false`, or those options of `Throttle.make` that are data. */
import { checkRate, LIMIT_FORM, type Options, rateFields, ruleFields } from "../guards/throttle/options.js"
import { type Issues, isRecord, mismatch, type Reader, report, show } from "../input/readers.js"
import { entriesOf, inPath, isUnset, MAX_KEYS, readEntries } from "./keys.js"
import { amount, onOrOff } from "./values.js"

/** The options of `Throttle.make` that are data. */
export type ThrottleConfig = Omit<Options, "isOverload">

type Data = Record<string, unknown>

export const limitFields: Readonly<Record<keyof typeof rateFields, Reader<unknown>>> = {
  rate: amount(rateFields.rate),
  per: amount(rateFields.per),
  burst: amount(rateFields.burst)
}

const limits: Reader<Data> = (value, path, issues) => {
  const byName = new Map<string, Data>()
  for (const [spelling, limit] of entriesOf(value, path, issues, MAX_KEYS, "limits")) {
    const name = spelling.trim()
    const at = `${path}.${inPath(name)}`
    if (byName.has(name)) {
      report(issues, at, `${show(spelling)} names this limit a second time; keep one`)
    } else if (isRecord(limit)) {
      byName.set(name, readEntries(limitFields, entriesOf(limit, at, issues), `${at}.`, issues))
    } else if (!isUnset(limit)) {
      mismatch(issues, at, LIMIT_FORM, limit)
    }
  }
  return Object.fromEntries(byName)
}

export const throttleFields: Readonly<Record<keyof ThrottleConfig, Reader<unknown>>> = {
  ...limitFields,
  limits,
  concurrency: amount(ruleFields.concurrency),
  maxPending: amount(ruleFields.maxPending),
  maxPause: amount(ruleFields.maxPause),
  maxOutage: amount(ruleFields.maxOutage)
}

/** `true` is a throttle with nothing set, and is for a policy that inherits `false`. */
export const throttleData: Reader<Data | false> = (value, path, issues) => {
  if (isRecord(value)) return readEntries(throttleFields, entriesOf(value, path, issues), `${path}.`, issues)
  const isOn = onOrOff(value, path, [])
  if (isOn === undefined) return mismatch(issues, path, "true, false or a throttle's options", value)
  return isOn ? {} : false
}

/** Key by key at every depth. The result is frozen, as policies share the parts that they inherit. */
export const inheritThrottle = (parent: unknown, own: unknown): unknown => {
  if (!isRecord(own)) return own
  const merged = new Map(isRecord(parent) ? Object.entries(parent) : [])
  for (const [key, value] of Object.entries(own)) merged.set(key, inheritThrottle(merged.get(key), value))
  return Object.freeze(Object.fromEntries(merged))
}

/** What can be judged only once all the keys are known, inherited ones included. */
export const checkThrottle = (throttle: unknown, prefix: string, issues: Issues): void => {
  if (!isRecord(throttle)) return
  checkRate(throttle, prefix, issues)
  for (const [name, limit] of Object.entries((throttle.limits || {}) as Record<string, Data>)) {
    if (limit.rate === undefined)
      report(issues, `${prefix}limits.${inPath(name)}.rate`, "is missing; a limit needs one")
  }
}
