/**
 * The headers in which servers ask for a wait, read as milliseconds. A malformed value is no hint. Every pattern here
 * takes time in proportion to its input, which comes from a stranger.
 */
import { toMillis, toWholeNanos } from "../input/duration.js"
import type { Header } from "./response.js"

type Wait = number | undefined

const DAY = 864e5

/** A proxy may repeat a header, and clients join the repeats with commas. A date has a comma of its own. */
const items = (value: string): Array<string> =>
  value.split(/(?<!mon|tue|wed|thu|fri|sat|sun|day),/i).map((item) => item.trim())

const longest = (waits: ReadonlyArray<Wait>): Wait =>
  waits.reduce<Wait>((max, wait) => (wait === undefined ? max : Math.max(max ?? 0, toWholeNanos(wait))), undefined)

const amount = (text: string | undefined, unit = 1): Wait =>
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

/** The wait until `text`, which is a date, a duration or seconds. `time` is its reading as a Unix time, if it has one. */
const waitFor = (text: string, now: number, time: number | undefined): Wait => {
  const end = time ?? instant(text)
  return end === undefined ? (amount(text, 1000) ?? span(text)) : Math.max(0, end - now)
}

/** The server's dates are measured on its own clock, which may be minutes from ours. A cache adds `Age`. */
const serverTime = (header: Header): number | undefined => {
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
      return waitFor(item, now, time !== undefined && Math.abs(time - now) < DAY ? time : undefined)
    })
  )

/** How much is left of one limit, and when it is reset, as the server wrote them. */
type Quota = readonly [remaining: string | undefined, reset: string]

/** Each `*` stands for `remaining` and for `reset`. */
const families = [
  "ratelimit-*",
  "x-ratelimit-*",
  "x-rate-limit-*",
  "x-ratelimit-*-requests",
  "x-ratelimit-*-tokens",
  "anthropic-ratelimit-requests-*",
  "anthropic-ratelimit-tokens-*",
  "anthropic-ratelimit-input-tokens-*",
  "anthropic-ratelimit-output-tokens-*"
]

const familyQuotas = (header: Header, family: string): Array<Quota> => {
  const field = (word: string) => header(family.replace("*", word))
  const remaining = items(field("remaining"))
  return items(field("reset-after") || field("reset")).map((reset, index) => [remaining[index] ?? remaining[0], reset])
}

/** The IETF's `RateLimit`: `"burst";r=0;t=5, "daily";r=9;t=600`, or up to draft 7 `limit=9, remaining=0, reset=5`. */
const ietfQuotas = (value: string): Array<Quota> => {
  const bare = value.replace(/"[^"]*"?/g, "")
  const parameter = (text: string, pattern: RegExp) => pattern.exec(text)?.[1] ?? ""
  return [
    [parameter(bare, /\bremaining=([^\s,;]*)/), parameter(bare, /\breset=([^\s,;]*)/)],
    ...bare.split(",").map((item): Quota => [parameter(item, /\br=([^\s;]*)/), parameter(item, /\bt=([^\s;]*)/)])
  ]
}

/** Servers send these with every response, so a reset counts only for a limit that is spent. */
const untilReset = (header: Header, status: number, now: number): Wait =>
  longest(
    [...families.flatMap((family) => familyQuotas(header, family)), ...ietfQuotas(header("ratelimit"))]
      .filter(([remaining]) => (remaining ? amount(remaining) === 0 : status === 429))
      .map(([, reset]) => waitFor(reset, now, epoch(reset)))
  )

/** The most exact header that is there decides. `now` is used if the response has no `Date`. */
export const waitInHeaders = (header: Header, status: number, now: number): Wait => {
  const sent = serverTime(header) ?? now
  return (
    inMilliseconds(header) ??
    retryAfter(header("retry-after") || header("x-ratelimit-retry-after"), sent) ??
    untilReset(header, status, sent)
  )
}
