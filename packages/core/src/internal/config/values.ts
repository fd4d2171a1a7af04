/** One value of a policy as people type it into a file or a variable, made into what `Policy.make` takes. */
import { type Issues, list, type Reader, reader, report, show } from "../input/readers.js"
import { MAX_INTERVALS, policyFields, type PolicyValues } from "../schedule/policyOptions.js"

/** Some env files keep their quotes. */
export const unquote = (text: string): string =>
  text
    .trim()
    .replace(/^(["'])(.*)\1$/s, "$2")
    .trim()

const scalar = (value: unknown): unknown => {
  if (typeof value !== "string" || value.length > 100) return value
  const text = unquote(value).toLowerCase()
  if (text === "infinity") return Infinity
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/.test(text) ? Number(text) : text
}

const typed =
  (readValue: Reader<unknown>): Reader<unknown> =>
  (value, path, issues) => {
    const found: Issues = []
    const result = readValue(scalar(value), path, found)
    // Quote what was typed, not what it was tidied into.
    if (found.length > 0)
      report(
        issues,
        path,
        found[0]!.message.replace(/, got .*$/s, () => `, got ${show(value)}`)
      )
    return result
  }

/** A number or a duration. */
export const amount =
  (readValue: Reader<unknown>): Reader<unknown> =>
  (value, path, issues) => {
    // In code, Effect reads a pair as seconds and nanoseconds. Nobody means that in a file.
    if (Array.isArray(value)) return report(issues, path, "expected one value, got a list; only intervals takes one")
    // In much of the world, 1.500 is fifteen hundred.
    if (typeof value === "string" && /^[1-9]\d{0,2}\.\d{3}$/.test(unquote(value))) {
      return report(issues, path, `${show(value)} is ambiguous; leave out a thousands separator, or add a unit`)
    }
    return typed(readValue)(value, path, issues)
  }

/** A comma between digits may be a decimal mark ("1,5s") or a thousands separator ("1,000") as well as a list's. */
const hasAmbiguousComma = (text: string): boolean =>
  /\d,\d/.test(text) && (/[a-z]|\d,0\d|, /i.test(text) || /^\d{1,2},\d+$/.test(text))

const intervals: Reader<unknown> = (value, path, issues) => {
  let entries = typeof value === "number" ? [value] : value
  if (typeof value === "string") {
    const text = unquote(value)
    const isBracketed = text.startsWith("[") && text.endsWith("]")
    if (hasAmbiguousComma(text)) {
      return report(
        issues,
        path,
        `${show(value)} is ambiguous; write decimals with a point, and a space after each comma`
      )
    }
    entries = (isBracketed ? text.slice(1, -1).trim() : text).replace(/,$/, "").split(",", MAX_INTERVALS + 1)
  }
  return list(amount(policyFields.delay), MAX_INTERVALS)(entries, path, issues)
}

const jitter: Reader<unknown> = (value, path, issues) =>
  typed(policyFields.jitter)(value, path, issues) === undefined ? undefined : scalar(value)

export const onOrOff: Reader<unknown> = typed(
  reader("true or false", (value) => [true, false].find((flag) => flag === value || String(flag) === value))
)

/** The keys of `Policy.make`. Durations come out as milliseconds. */
export const ownFields: Readonly<Record<keyof PolicyValues, Reader<unknown>>> = {
  maxAttempts: amount(policyFields.maxAttempts),
  retries: amount(policyFields.retries),
  backoff: typed(policyFields.backoff),
  delay: amount(policyFields.delay),
  factor: typed(policyFields.factor),
  intervals,
  minDelay: amount(policyFields.minDelay),
  maxDelay: amount(policyFields.maxDelay),
  jitter,
  maxElapsed: amount(policyFields.maxElapsed),
  resetAfter: amount(policyFields.resetAfter),
  // `true` is the default, and is for a policy that inherits `false`.
  retryAfter: onOrOff,
  maxRetryAfter: amount(policyFields.maxRetryAfter)
}
