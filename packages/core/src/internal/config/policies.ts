/** Policies from configuration: the keys of one policy, named policies, and environment variables. Not public API. */
import type { Options } from "../../Policy.js"
import { type DataKey, dataFields, unquote } from "./values.js"
import { type Issues, isRecord, type Reader, report, show } from "../input/readers.js"
import { checkCombination, type Given, exclusiveKeys, isExponential } from "../schedule/policyOptions.js"
import { nearestKey, unknownKey } from "../input/spelling.js"

/** The options of `Policy.make` as data, in which `retryAfter` cannot be a function. */
export type PolicyConfig = Omit<Options, "retryAfter"> & { readonly retryAfter?: boolean | undefined }

type Values = { -readonly [K in keyof Given]: unknown }

const MAX_POLICIES = 10_000
const MAX_NAME_LENGTH = 256
const MAX_KEYS = 100

const dataKeys = Object.keys(dataFields) as Array<DataKey>

const squeeze = (key: string): string => key.replace(/[\s_-]/g, "").toLowerCase()

const keysBySpelling = new Map(dataKeys.map((key) => [squeeze(key), key]))

const isUnset = (value: unknown): boolean => value === null || value === undefined

/** Reads the keys of one policy, each on its own. `prefix` is what stands before a key in a path. */
const readEntries = (
  entries: ReadonlyArray<readonly [string, unknown]>,
  prefix: string,
  issues: Issues,
  suggestions: ReadonlyArray<string> = dataKeys
): Values => {
  const values: Values = {}
  const spellings = new Map<DataKey, string>()
  for (const [spelling, value] of entries) {
    const key = keysBySpelling.get(squeeze(spelling))
    const path = prefix + (/^[\w -]{1,60}$/.test(spelling) ? spelling : show(spelling))
    if (!key) {
      report(
        issues,
        path,
        isRecord(value) ? "policies do not nest; join the names with a dot" : unknownKey(spelling, suggestions)
      )
    } else if (spellings.has(key)) {
      report(issues, path, `the same key as ${show(spellings.get(key))}; keep one`)
    } else {
      spellings.set(key, spelling)
      const parsed = isUnset(value) ? undefined : dataFields[key](value, path, issues)
      // A bad value still counts as given, so that a conflict is reported in the same error.
      if (!isUnset(value)) values[key] = parsed ?? NaN
    }
  }
  return values
}

const entriesOf = (
  value: unknown,
  max: number,
  what: string,
  path: string,
  issues: Issues
): Array<[string, unknown]> => {
  if (isUnset(value)) return []
  if (!isRecord(value)) return report(issues, path, `expected an object, got ${show(value)}`) ?? []
  const keys = Object.keys(value).filter((key) => key !== "$schema")
  if (keys.length > max) return report(issues, path, `has ${keys.length} ${what}; the limit is ${max}`) ?? []
  return keys.map((key) => [key, value[key]])
}

export const policyData: Reader<PolicyConfig> = (value, path, issues) => {
  const values = readEntries(entriesOf(value, MAX_KEYS, "keys", path, issues), "", issues)
  checkCombination(values, "", issues)
  return values as PolicyConfig
}

// Named policies

const inherit = (parent: Values, own: Values): Values => {
  const inherited = { ...parent }
  for (const [a, b] of exclusiveKeys) {
    if (a in own) delete inherited[b]
    if (b in own) delete inherited[a]
  }
  if ("backoff" in own && !isExponential(own)) delete inherited.factor
  return { ...inherited, ...own }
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
  for (const [spelling, policy] of entriesOf(value, MAX_POLICIES, "policies", path, issues)) {
    const name = spelling.trim().replace(/^default$/i, "default")
    if (name === "" || name.length > MAX_NAME_LENGTH) {
      report(issues, show(spelling), `a policy's name has 1 to ${MAX_NAME_LENGTH} characters`)
    } else if (own.has(name)) {
      report(issues, name, `${show(spelling)} names this policy a second time; keep one`)
    } else {
      own.set(name, readEntries(entriesOf(policy, MAX_KEYS, "keys", name, issues), `${name}.`, issues))
    }
  }

  const merged = new Map<string, Values>()
  const depth = (name: string): number => (name === "default" ? 0 : name.length)
  for (const name of [...own.keys()].toSorted((a, b) => depth(a) - depth(b))) {
    const parent = mostSpecific(merged, name) ?? {}
    const values = inherit(parent, own.get(name)!)
    // A parent's conflict is reported at the parent, not again at each child.
    const inheritedIssues: Issues = []
    checkCombination(parent, "", inheritedIssues)
    checkCombination(inheritedIssues.length > 0 ? {} : values, `${name}.`, issues)
    merged.set(name, Object.freeze(values))
  }
  return merged as ReadonlyMap<string, PolicyConfig>
}

// Environment variables

const variableNames = dataKeys.map((key) => key.replace(/[A-Z]/g, "_$&").toUpperCase())

const policyWords =
  /^(MAX|MAXIMUM|MIN|MINIMUM|INITIAL|BASE|STARTING|FIRST|BACKOFF|EXPONENTIAL|FIXED|JITTER|RETRY|NUM|TOTAL)_/i

/** `MAIN_DELAY` is one letter from `MIN_DELAY`, and is far more likely the delay of a policy called `MAIN`. */
const oftenMisspelt = variableNames.filter((name) => name !== "MIN_DELAY")

/** Under `RETRY_`, `PAYMENTS_DELAY` belongs to a longer prefix. `MX_DELAY` and `INITIAL_DELAY` are mistakes. */
const belongsToLongerPrefix = (name: string): boolean =>
  variableNames.some((known) => name.toUpperCase().endsWith(`_${known}`)) &&
  !policyWords.test(name) &&
  !nearestKey(name, oftenMisspelt, 2)

/** Reads variables whose names have lost `prefix`. An empty one is unset. */
export const variables =
  (prefix: string): Reader<PolicyConfig> =>
  (entries, _, issues) => {
    const own = (entries as ReadonlyArray<readonly [string, unknown]>).filter(
      ([name, value]) =>
        !isUnset(value) && !(typeof value === "string" && unquote(value) === "") && !belongsToLongerPrefix(name)
    )
    const values = readEntries(own, prefix, issues, variableNames)
    const conflicts: Issues = []
    checkCombination(values, "", conflicts)
    for (const { path, message } of conflicts) {
      report(issues, prefix + variableNames[dataKeys.indexOf(path as DataKey)], message)
    }
    return values as PolicyConfig
  }
