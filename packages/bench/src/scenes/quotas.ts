/** Models of servers that state their quotas in headers. Times are in ms, from a start at which the quotas are whole. */
import { type Answer, around, type Latency, type Random, type Server } from "./servers.js"

/** One quota at one moment. */
export interface Level {
  readonly limit: number
  readonly period: number
  readonly remaining: number
  /** The time until it is whole again. */
  readonly reset: number
}

export interface Meter {
  /** The time until it has `amount`. */
  wait(now: number, amount: number): number
  take(now: number, amount: number): Level
}

/** A token bucket that holds `limit`, and fills in `period`. */
export const bucketMeter = (limit: number, period: number): Meter => {
  let fullAt = 0
  const time = (amount: number) => (amount * period) / limit
  return {
    wait: (now, amount) => Math.max(0, fullAt + time(amount) - period - now - 1e-6),
    take: (now, amount) => {
      fullAt = Math.max(fullAt, now) + time(amount)
      const reset = fullAt - now
      return { limit, period, remaining: Math.floor(limit - (reset * limit) / period + 1e-6), reset }
    }
  }
}

/** `limit` in each fixed window of `period`. The start is `phase` into one. */
export const windowMeter = (limit: number, period: number, phase = 0): Meter => {
  let [endsAt, used] = [0, 0]
  const roll = (now: number) => {
    if (now >= endsAt) [endsAt, used] = [(Math.floor((now + phase) / period) + 1) * period - phase, 0]
    return endsAt - now
  }
  return {
    wait: (now, amount) => roll(now) * +(used + amount > limit),
    take: (now, amount) => ({ limit, period, reset: roll(now), remaining: limit - (used += amount) })
  }
}

/** `limit` in any span of `period`. Its reset is when the oldest request leaves that span. */
export const slidingMeter = (limit: number, period: number): Meter => {
  let taken: Array<{ readonly until: number; readonly amount: number }> = []
  const left = (now: number) => {
    taken = taken.filter(({ until }) => until > now)
    return taken.reduce((rest, { amount }) => rest - amount, limit)
  }
  return {
    wait: (now, amount) => {
      let missing = amount - left(now)
      return missing > 0 ? taken.find((each) => (missing -= each.amount) <= 0)!.until - now : 0
    },
    take: (now, amount) => {
      if (amount > 0) taken.push({ until: now + period, amount })
      return { limit, period, remaining: left(now), reset: (taken[0]?.until ?? now) - now }
    }
  }
}

type Headers = Record<string, string>

/** How a server writes one quota of a request that arrived at `now` and is answered at `answeredAt`. */
export type Dialect = (level: Level, unit: string, now: number, answeredAt: number) => Headers

const EPOCH = Date.UTC(2030, 0, 1)
const seconds = (millis: number): number => Math.ceil(millis / 1000 - 1e-9)
const dated = (at: number): Headers => ({ date: new Date(EPOCH + at).toUTCString() })

export const dialects = {
  ietf: ({ limit, period, remaining, reset }) => ({
    "ratelimit-policy": `"default";q=${limit};w=${seconds(period)}`,
    ratelimit: `"default";r=${remaining};t=${seconds(reset)}`
  }),
  delay: ({ limit, remaining, reset }) => ({
    "x-ratelimit-limit": `${limit}`,
    "x-ratelimit-remaining": `${remaining}`,
    "x-ratelimit-reset": `${seconds(reset)}`
  }),
  github: ({ limit, remaining, reset }, _, now, answeredAt) => ({
    ...dated(answeredAt),
    "x-ratelimit-limit": `${limit}`,
    "x-ratelimit-remaining": `${remaining}`,
    "x-ratelimit-reset": `${seconds(EPOCH + now + reset)}`
  }),
  openai: ({ limit, remaining, reset }, unit) => ({
    [`x-ratelimit-limit-${unit}`]: `${limit}`,
    [`x-ratelimit-remaining-${unit}`]: `${remaining}`,
    [`x-ratelimit-reset-${unit}`]: reset < 1000 ? `${Math.ceil(reset)}ms` : `${Math.ceil(reset) / 1000}s`
  }),
  anthropic: ({ limit, remaining, reset }, unit, now, answeredAt) => ({
    ...dated(answeredAt),
    [`anthropic-ratelimit-${unit}-limit`]: `${limit}`,
    [`anthropic-ratelimit-${unit}-remaining`]: `${unit === "tokens" ? Math.round(remaining / 1000) * 1000 : remaining}`,
    [`anthropic-ratelimit-${unit}-reset`]: new Date(1000 * seconds(EPOCH + now + reset))
      .toISOString()
      .replace(".000", "")
  })
} satisfies Record<string, Dialect>

export interface Stating {
  readonly dialect: Dialect
  readonly requests: Meter
  readonly tokens?: Meter
  /** Default: 300 ms ± 50%. */
  readonly latency?: Latency
}

/** Answers a request for so many tokens. A refusal takes 20 ms, is not charged, and has a `Retry-After`. */
export const metered =
  (random: Random, { dialect, requests, tokens, latency = around(300) }: Stating) =>
  (now: number, size: number): Answer => {
    const charges = [["requests", requests, 1] as const, ...(tokens ? [["tokens", tokens, size] as const] : [])]
    const wait = Math.max(...charges.map(([, meter, amount]) => meter.wait(now, amount)))
    const after = wait > 0 ? 20 : latency(random, now)
    const headers: Headers = {}
    for (const [unit, meter, amount] of charges) {
      Object.assign(headers, dialect(meter.take(now, wait > 0 ? 0 : amount), unit, now, now + after))
    }
    return wait > 0 ? { status: 429, after, headers, retryAfter: seconds(wait) } : { status: 200, after, headers }
  }

/** The tokens of a prompt: from 100 to 1,900 in no order, and 1,000 on average. */
export const sizeOf = (call: number): number =>
  100 + Math.round(1800 * (Math.abs(Math.sin(call + 1) * 43_758.5453) % 1))

export const stating = (random: Random, options: Stating): Server => {
  const answer = metered(random, options)
  return (now, call = 0) => answer(now, sizeOf(call))
}
