/** Reading what users pass in: every problem is collected by path, then reported in one `InvalidPolicyError`. */
import { InvalidPolicyError, type PolicyIssue } from "../../Errors.js"
import { unknownKey } from "./spelling.js"

export type Issues = Array<PolicyIssue>

/** Returns the value in its working form, or records why it cannot and returns `undefined`. */
export type Reader<A> = (value: unknown, path: string, issues: Issues) => A | undefined

/** The keys that an options object may have. */
export type Fields<A> = { readonly [K in keyof A]-?: Reader<A[K]> }

export const isObject = (value: unknown): value is Record<PropertyKey, unknown> =>
  typeof value === "function" || (typeof value === "object" && value !== null)

/** Not an array, a function, a promise, a `Map` or another built-in whose content a loop over its keys would miss. */
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  isObject(value) &&
  (value.constructor === Object || /^\[object (Object|Module)]$/.test(Object.prototype.toString.call(value)))

/** Looks into something that was thrown. That can throw in turn, as a revoked Proxy does, and then nothing is found. */
export const inspect = <A, B>(thrown: A, look: (thrown: A) => B): B | undefined => {
  try {
    return look(thrown)
  } catch {
    return undefined
  }
}

export const hasMethods = (value: unknown, a: string, b: string): boolean =>
  isObject(value) && typeof value[a] === "function" && typeof value[b] === "function"

export const isRatio = (value: unknown): value is number => typeof value === "number" && value >= 0 && value <= 1

/** A value as an error message quotes it: short, and on one line. */
export const show = (value: unknown): string => {
  if (typeof value === "string") return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value)
  if (Array.isArray(value)) return `an array of ${value.length}`
  if (typeof value === "function") return "a function"
  if (isObject(value)) return `an object of type ${Object.prototype.toString.call(value).slice(8, -1)}`
  return String(value)
}

export const report = (issues: Issues, path: string, message: string): undefined => void issues.push({ path, message })

export const invalid = (path: string, message: string): InvalidPolicyError =>
  new InvalidPolicyError({ issues: [{ path, message }] })

export const mismatch = (issues: Issues, path: string, expected: string, value: unknown): undefined =>
  report(issues, path, `expected ${expected}, got ${show(value)}`)

/** A reader from a function that returns `undefined` for a bad value. */
export const reader =
  <A>(expected: string, parse: (value: unknown) => A | undefined): Reader<A> =>
  (value, path, issues) =>
    parse(value) ?? mismatch(issues, path, expected, value)

/** A reader for values that are used as they are. */
export const checked =
  <A>(expected: string, test: (value: unknown) => unknown): Reader<A> =>
  (value, path, issues) =>
    test(value) ? (value as A) : mismatch(issues, path, expected, value)

/** For an option that other functions take and this one cannot. */
export const unsupported =
  (why: string): Reader<never> =>
  (_, path, issues) =>
    report(issues, path, why)

export const count = (min: number): Reader<number> =>
  checked(
    `a whole number from ${min}, or Infinity`,
    (value) => typeof value === "number" && value >= min && Math.floor(value) === value
  )

export const whole = (min: number, max: number): Reader<number> =>
  checked(
    `a whole number from ${min} to ${max}`,
    (value) => Number.isInteger(value) && (value as number) >= min && (value as number) <= max
  )

export const finite = (min: number): Reader<number> =>
  checked(`a finite number from ${min}`, (value) => Number.isFinite(value) && (value as number) >= min)

export const oneOf = <A extends string>(names: ReadonlyArray<string>): Reader<A> =>
  checked(`one of ${names.join(", ")}`, (value) => names.includes(value as string))

export const callable: Reader<never> = checked("a function", (value) => typeof value === "function")

export const flag: Reader<boolean> = checked("true or false", (value) => typeof value === "boolean")

export const text: Reader<string> = checked("a non-empty string", (value) => typeof value === "string" && value)

/** Reads one argument, and throws if anything is wrong with it. */
export const read = <A>(readValue: Reader<A>, value: unknown, path: string): A => {
  const issues: Issues = []
  const result = readValue(value, path, issues)
  if (issues.length > 0) throw new InvalidPolicyError({ issues })
  return result as A
}

/**
 * The entries of an options object, with the options that it inherits. If those are a class's methods or getters, it may
 * have other members for them to use, so only the known `keys` are taken from it.
 */
const entriesOf = (input: Record<string, unknown>, keys: ReadonlyArray<string>): Array<[string, unknown]> => {
  const isInherited = (key: string): boolean => key in input && !Object.hasOwn(input, key)
  if (Object.getPrototypeOf(input) === Object.prototype || !keys.some(isInherited)) return Object.entries(input)
  const isInstance = input.constructor !== Object
  return (isInstance ? keys : [...Object.keys(input), ...keys.filter(isInherited)]).map((key) => {
    const value = input[key]
    const isMethod = isInstance && isInherited(key) && typeof value === "function" && !("~standard" in value)
    return [key, isMethod ? value.bind(input) : value]
  })
}

/**
 * A reader for an options object, in which `undefined` means "not given". A key of `neighbour` is one that the user
 * put in the wrong argument, and `explain` may have a better message for any key that is not in `fields`.
 * Paths are the bare keys, as users type them.
 */
export const record = <A>(
  fields: Fields<A>,
  neighbour?: readonly [argument: string, fields: object],
  explain?: (key: string) => string | false
): Reader<Partial<A>> => {
  const readers = new Map<string, Reader<unknown>>(Object.entries(fields))
  const keys = [...readers.keys()]
  return (input, path, issues) => {
    if (input === undefined) return {}
    if (!isRecord(input)) return mismatch(issues, path, "an object", input)
    const result: Record<string, unknown> = {}
    for (const [key, value] of entriesOf(input, keys)) {
      if (value === undefined) continue
      const readValue = readers.get(key)
      if (readValue) {
        result[key] = readValue(value, key, issues)
      } else {
        const isMisplaced = neighbour && Object.hasOwn(neighbour[1], key)
        const message = isMisplaced
          ? `belongs in the ${neighbour[0]} argument, not in the ${path}`
          : unknownKey(key, keys)
        report(issues, key, explain?.(key) || message)
      }
    }
    return result as Partial<A>
  }
}

/** A reader for an array of 1 to `max` items. */
export const list =
  <A>(item: Reader<A>, max: number): Reader<ReadonlyArray<A>> =>
  (value, path, issues) =>
    Array.isArray(value) && value.length > 0 && value.length <= max
      ? Array.from(value, (entry, index) => item(entry, `${path}[${index}]`, issues) as A)
      : mismatch(issues, path, `an array of 1 to ${max} entries`, value)

export const listOrNone =
  <A>(item: Reader<A>, max: number): Reader<ReadonlyArray<A>> =>
  (value, path, issues) =>
    Array.isArray(value) && value.length === 0 ? [] : list(item, max)(value, path, issues)
