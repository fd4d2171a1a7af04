/** A policy from environment variables, whose names are the paths of its keys in capitals. Not public API. */
import { type Issues, type Reader, report } from "../input/readers.js"
import { nearestKey, unknownKey } from "../input/spelling.js"
import { type Entries, isUnset, readEntries } from "./keys.js"
import { checkPolicy, dataFields, type PolicyConfig, throttleKey, withImpliedBackoff } from "./policies.js"
import { limitFields, throttleFields } from "./throttleData.js"
import { unquote } from "./values.js"

const toVariable = (path: string): string =>
  path
    .replace(/(?<=[a-z\d])[A-Z]/g, "_$&")
    .replaceAll(".", "_")
    .toUpperCase()

const toCamelCase = (name: string): string =>
  name.toLowerCase().replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase())

const policyNames = Object.keys(dataFields).map(toVariable)

const limitNames = Object.keys(limitFields).map(toVariable)

const throttleNames = Object.keys(throttleFields).flatMap((key) =>
  key === "limits" ? limitNames.map((name) => `LIMITS_<NAME>_${name}`) : toVariable(key)
)

const allNames = [...policyNames, ...throttleNames.map((name) => `THROTTLE_${name}`)]

// Longer prefixes

const endsWithKey = new RegExp(`_(${allNames.join("|").replaceAll("<NAME>", ".+")})$`, "i")

const policyWords =
  /^(MAX|MAXIMUM|MIN|MINIMUM|INITIAL|BASE|STARTING|FIRST|BACKOFF|EXPONENTIAL|FIXED|JITTER|RETRY|NUM|TOTAL)_/i

const likelyGuess =
  /^((CALL|CONNECT|CONNECTION|OVERALL|PER_ATTEMPT|PER_TRY|REQUEST|THROTTLE)_TIMEOUT|(DISABLE|ENABLE|NO|USE)_THROTTLE)$/i

/** `MAIN_DELAY` is one letter from `MIN_DELAY`, and is far more likely the delay of a policy called `MAIN`. */
const oftenMisspelt = policyNames.filter((name) => name !== "MIN_DELAY")

/** Under `RETRY_`, `PAYMENTS_DELAY` belongs to a longer prefix. `MX_DELAY` and `INITIAL_DELAY` are mistakes. */
const belongsToLongerPrefix = (name: string): boolean =>
  endsWithKey.test(name) && !policyWords.test(name) && !likelyGuess.test(name) && !nearestKey(name, oftenMisspelt, 2)

// Reading

const ofThrottle = /^THROTTLE_/i

const ofLimit = new RegExp(`^(LIMITS_(.+)_)(${limitNames.join("|")})$`, "i")

/** Reads the variables that start with `THROTTLE_`, whose names have lost that as well. */
const readThrottle = (entries: Entries, prefix: string, issues: Issues): object => {
  const byLimit = new Map<string, { readonly start: string; readonly entries: Array<Entries[number]> }>()
  for (const [variable, value] of entries) {
    const [, start, spelling, key] = ofLimit.exec(variable) ?? []
    if (!start || !spelling || !key) continue
    // A `ConfigProvider` over an object has the names as they were written.
    const name = start === start.toUpperCase() ? toCamelCase(spelling) : spelling
    if (!byLimit.has(name)) byLimit.set(name, { start, entries: [] })
    byLimit.get(name)!.entries.push([key, value])
  }
  const own = entries.filter(([variable]) => !ofLimit.test(variable))
  const values = readEntries(throttleFields, own, prefix, issues, (name) => unknownKey(name, throttleNames))
  const limits = Array.from(byLimit, ([name, limit]) => [
    name,
    readEntries(limitFields, limit.entries, prefix + limit.start, issues)
  ])
  return limits.length > 0 ? { ...values, limits: Object.fromEntries(limits) } : values
}

const explain = (name: string): string =>
  throttleKey(name) || ofLimit.test(name)
    ? `unknown key; did you mean "THROTTLE_${toVariable(name)}"?`
    : unknownKey(name, nearestKey(name, allNames, 3) ? allNames : policyNames)

/** Reads variables whose names have lost `prefix`. An empty one is unset. */
export const variables =
  (prefix: string): Reader<PolicyConfig> =>
  (entries, _, issues) => {
    const own = (entries as Entries).filter(
      ([name, value]) =>
        !isUnset(value) && !(typeof value === "string" && unquote(value) === "") && !belongsToLongerPrefix(name)
    )
    const forPolicy = own.filter(([name]) => !ofThrottle.test(name))
    const forThrottle = own.flatMap(([name, value]) =>
      ofThrottle.test(name) ? [[name.replace(ofThrottle, ""), value] as const] : []
    )

    const values = withImpliedBackoff(readEntries(dataFields, forPolicy, prefix, issues, explain))
    if (forThrottle[0]) {
      const start = `${prefix}THROTTLE_`
      if (values.throttle === false) {
        report(issues, `${prefix}THROTTLE`, `is false, but ${start + forThrottle[0][0]} is set; keep one`)
      }
      values.throttle = readThrottle(forThrottle, start, issues)
    }

    const conflicts: Issues = []
    checkPolicy(values, "", conflicts)
    for (const { path, message } of conflicts) report(issues, prefix + toVariable(path), message)
    return values as PolicyConfig
  }
