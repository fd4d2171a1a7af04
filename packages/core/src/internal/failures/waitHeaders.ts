/**
 * The headers in which servers ask for a wait, read as milliseconds. A malformed value is no hint. Every pattern here
 * takes time in proportion to its input, which comes from a stranger.
 */
import { toMillis, toWholeNanos } from "../input/duration.js"
import type { Header } from "./response.js"

type Wait = number | undefined

const DAY = 864e5

/** A proxy may repeat a header, and clients join the repeats with commas. A date has a comma of its own. */
export const items = (value: string): Array<string> =>
  value.split(/(?<!mon|tue|wed|thu|fri|sat|sun|day),/i).map((item) => item.trim())

const longest = (waits: ReadonlyArray<Wait>): Wait =>
  waits.reduce<Wait>((max, wait) => (wait === undefined ? max : Math.max(max ?? 0, toWholeNanos(wait))), undefined)

export const amount = (text: string | undefined, unit = 1): Wait =>
  text && /^(\d+(\.\d+)?|\.\d+)$/.test(text) ? Number(text) * unit : undefined

/** Go's way of writing a duration, which OpenAI uses: `20ms`, `6m0s`. */
const span = (text: string): Wait => {
  if (text.length > 40 || !/^([\d.]+(h|m|s|ms))+$/.test(text)) return undefined
  const sum = text.match(/[\d.]+[a-z]+/g)!.reduce((total, part) => total + (toMillis(part) ?? NaN), 0)
  return Number.isNaN(sum) ? undefined : sum
}

/** The three dates of RFC 9110 §5.6.7, or RFC 3339. Left to itself, `Date.parse` finds a date in almost any text. */
const instant = (text: string): number | undefined => {
  if (text.length > 40 || !/^([a-z]{3,9},? .+ |\d{4}-\d\d-\d\dT)\d\d:\d\d:\d\d/i.test(text)) return undefined
  const hasZone = /(GMT|UTC|Z|[+-]\d\d:?\d\d)$/i.test(text)
  const time = Date.parse(hasZone ? text : text + (/^\d/.test(text) ? "Z" : " GMT"))
  return Number.isNaN(time) ? undefined : time
}

/** No window lasts 31 years, so a number from a billion up counts from 1970, in seconds or in milliseconds. */
const epoch = (text: string): number | undefined => {
  const number = amount(text) ?? 0
  return number < 1e9 ? undefined : number < 1e12 ? number * 1000 : number
}

/** A date, which counts from 1970, or else a delay. */
interface Moment {
  readonly millis: number
  readonly isDate: boolean
}

/** `text` is a date, a duration or seconds. `time` is its reading as a Unix time, if it has one. */
const moment = (text: string, time: number | undefined): Moment | undefined => {
  const date = time ?? instant(text)
  const millis = date ?? amount(text, 1000) ?? span(text)
  return millis === undefined ? undefined : { millis, isDate: date !== undefined }
}

const until = (end: Moment | undefined, now: number): Wait => end && Math.max(0, end.millis - (end.isDate ? now : 0))

/** The server's dates are measured on its own clock, which may be minutes from ours. A cache adds `Age`. */
export const serverTime = (header: Header): number | undefined => {
  const date = instant(items(header("date"))[0]!)
  return date === undefined ? undefined : date + (amount(header("age"), 1000) ?? 0)
}

const inMilliseconds = (header: Header): Wait =>
  longest(
    ["retry-after-ms", "x-ms-retry-after-ms", "x-amz-retry-after"].flatMap((name) =>
      items(header(name)).map((item) => amount(item))
    )
  )

const retryAfter = (value: string, now: number): Wait =>
  longest(
    items(value).map((item) => {
      // The standard says seconds, so only a number that is close to the present is taken for a Unix time.
      const time = epoch(item)
      return until(moment(item, time !== undefined && Math.abs(time - now) < DAY ? time : undefined), now)
    })
  )

/** What is left of one limit, and when it is reset, as the server wrote them. What it left out is empty. */
export interface Allowance {
  /** The name of its headers, with `*` in place of `remaining` and `reset`. It is `ratelimit` for the IETF's. */
  readonly family: string
  /** Which of the family's limits it is: its place in the list, or the name of its policy. */
  readonly key: number | string
  readonly remaining: string
  readonly reset: string
}

/** Vendors add words on either side: `x-ratelimit-reset-tokens`, `anthropic-ratelimit-tokens-reset`. */
const familiesIn = (header: Header): Set<string> =>
  new Set(
    // The usual name is tried on headers that cannot be listed too.
    ["x-ratelimit-reset", ...header.names]
      .filter((name) => /rate-?limit-/.test(name))
      .map((name) => name.replace(/remaining|reset(-after|-ms)?/, "*"))
      .filter((family) => family.includes("*"))
  )

const inFamily = (header: Header, family: string): Array<Allowance> => {
  const field = (word: string) => header(family.replace("*", word))
  const remaining = items(field("remaining"))
  const resets = field("reset-after") || field("reset") || field("reset-ms").replace(/^\d{1,9}$/, "$&ms")
  return items(resets).map((reset, key) => ({ family, key, remaining: remaining[key] ?? remaining[0]!, reset }))
}

/** The members of a structured list (RFC 9651), such as `"burst";a=0;w=5`. A name in quotes may hold any character. */
export const members = (list: string): Array<{ readonly name: string; readonly parameters: string }> =>
  [...list.matchAll(/("[^"]*"?|[^\s,;]+)((?:"[^"]*"?|[^,"]+)*)/g)].map(([, name, parameters]) => ({
    name: name!,
    parameters: parameters!
  }))

export const parameter = (text: string, names: string): string =>
  new RegExp(`\\b(?:${names})=([^\\s,;]*)`).exec(text)?.[1] ?? ""

/** Draft 12 renamed `r` and `t` to `a` and `w`. Up to draft 7 the header was one limit: `remaining=0, reset=5`. */
const inRateLimit = (value: string): Array<Allowance> =>
  (/\breset=/.test(value) ? [{ name: "", parameters: value }] : members(value)).map(({ name, parameters }) => ({
    family: "ratelimit",
    key: name,
    remaining: parameter(parameters, "a|r|remaining"),
    reset: parameter(parameters, "t|reset") || parameter(parameters, "w")
  }))

export const allowancesIn = (header: Header): Array<Allowance> => [
  ...[...familiesIn(header)].flatMap((family) => inFamily(header, family)),
  ...inRateLimit(header("ratelimit"))
]

/** When a quota is reset. */
export const resetIn = (reset: string): Moment | undefined => moment(reset, epoch(reset))

/** Servers send these with every response, so a reset counts only for a limit that is spent. */
const untilQuota = (header: Header, status: number | undefined, now: number): Wait => {
  const allowances = allowancesIn(header)
  const waits = (test: (remaining: string) => boolean) =>
    allowances.flatMap(({ remaining, reset }) => (test(remaining) ? (until(resetIn(reset), now) ?? []) : []))
  // A 429 that does not say which limit is spent may be lifted by the first reset.
  const unstated = waits((remaining) => !remaining && status === 429).sort((a, b) => a - b)
  return longest(waits((remaining) => amount(remaining) === 0)) ?? longest(unstated.slice(0, 1))
}

/** The most exact header that is there decides. `now` is used if the response has no `Date`. */
export const waitInHeaders = (header: Header, status: number | undefined, now: number): Wait => {
  const sent = serverTime(header) ?? now
  return (
    inMilliseconds(header) ??
    retryAfter(header("retry-after") || header("x-ratelimit-retry-after"), sent) ??
    untilQuota(header, status, sent)
  )
}
