/** The one duration parser. Effect's own turns NaN and misspelt fields into 0, which would be a retry storm. */
import * as Duration from "effect/Duration"
import { isRecord, mismatch, type Reader } from "./readers.js"

/** Milliseconds, anything that Effect's `Duration` takes (`"5 seconds"`), or a short form (`"100ms"`, `"1.5s"`). */
export type DurationInput = Duration.Input | `${number}${"ms" | "s" | "m" | "h" | "d"}`

/** Delays saturate here, at about 285,000 years, so that no arithmetic on them gives NaN or Infinity. */
export const LONGEST: number = Number.MAX_SAFE_INTEGER

const units = new Map<string, number>()
for (const [millis, names] of [
  [1e-6, "ns nano nanos nanosecond nanoseconds"],
  [1e-3, "us micro micros microsecond microseconds"],
  [1, "ms msec milli millis millisecond milliseconds"],
  [1e3, "s sec secs second seconds"],
  [6e4, "m min mins minute minutes"],
  [36e5, "h hr hrs hour hours"],
  [864e5, "d day days"],
  [6048e5, "w week weeks"]
] as const) {
  for (const name of names.split(" ")) units.set(name, millis)
}

/** Rounds to whole nanoseconds, as passing through a `Duration` does: `"1.1s"` is 1100, not 1100.0000000000002. */
export const toWholeNanos = (millis: number): number =>
  Number.isInteger(millis) ? millis : Math.round(millis * 1e6) / 1e6

const scale = (amount: unknown, unit: string): number =>
  typeof amount === "number" && amount >= 0 ? amount * (units.get(unit) ?? NaN) : NaN

const parseText = (text: string): number => {
  if (text === "Infinity") return Infinity
  const match = text.length <= 100 && /^\s*(\d+(?:\.\d+)?|\.\d+)\s*([a-z]+)\s*$/i.exec(text)
  return match ? scale(Number(match[1]), match[2]!.toLowerCase()) : NaN
}

const parse = (input: unknown): number => {
  if (typeof input === "number") return input
  if (typeof input === "string") return parseText(input)
  if (typeof input === "bigint" || Duration.isDuration(input)) return Duration.toMillis(input)
  if (Array.isArray(input)) return input.length === 2 ? scale(input[0], "s") + scale(input[1], "ns") : NaN
  const parts = isRecord(input) ? Object.entries(input).filter((part) => part[1] !== undefined) : []
  return parts.length > 0 ? parts.reduce((sum, [unit, amount]) => sum + scale(amount, unit), 0) : NaN
}

/** The duration in milliseconds, which may be Infinity, or `undefined` if it is malformed or negative. */
export const toMillis = (input: unknown): number | undefined => {
  const millis = input === undefined ? NaN : parse(input)
  return millis >= 0 ? toWholeNanos(millis) : undefined
}

/** How long a schedule's answer makes a host wait. */
export const waitMillis = (duration: Duration.Duration): number => Math.max(0, Duration.toMillis(duration))

const duration =
  (kind: string, allowsZero: boolean, max: number): Reader<number> =>
  (value, path, issues) => {
    const millis = toMillis(value)
    if (millis !== undefined && millis <= max && (millis > 0 || allowsZero)) return millis
    return mismatch(issues, path, `${kind}, such as 250 (milliseconds), "1.5s" or "2 minutes"`, value)
  }

/** A wait. */
export const delay: Reader<number> = duration("a finite duration from 0", true, LONGEST)

/** A bound on waits, where Infinity means none. */
export const limit: Reader<number> = duration("a duration from 0", true, Infinity)

/** Time for something to run in. Zero is refused: other libraries read it as "no limit". */
export const timeLimit: Reader<number> = duration("a duration above 0", false, Infinity)

/** The length of a recurring period. */
export const period: Reader<number> = /* @__PURE__ */ duration("a finite duration above 0", false, LONGEST)

/** A limit of `Infinity` is none, and needs no timer. */
export const isLimit = (millis: number | undefined): millis is number => millis !== undefined && millis < Infinity

/** The boundaries of a histogram of waits, in milliseconds. */
export const waitBuckets: ReadonlyArray<number> = [
  0, 10, 50, 100, 250, 500, 1000, 2500, 5000, 10_000, 30_000, 60_000, 600_000
]
