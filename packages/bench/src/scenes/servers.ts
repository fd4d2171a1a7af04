/** Models of servers. Each is a function of the time, with no timer, so any clock can drive it. Times are in ms. */

/** A number from 0 up to 1. */
export type Random = () => number

/** What a request gets, and how long it takes to get it. `retryAfter` is in whole seconds, as the header is. */
export interface Answer {
  readonly status: 200 | 429 | 502 | 503
  readonly after: number
  readonly retryAfter?: number
  readonly headers?: Readonly<Record<string, string>>
}

/** Answers a request that arrives at `now`, for the call of that number. The time never goes back. */
export type Server = (now: number, call?: number) => Answer

/** Asked about a request that would take `latency`. It answers 0 to accept it, or else how long until it would. */
export type Limit = (now: number, latency: number) => number

/** Rounding must not refuse a client that keeps exactly to the limit. */
const EPSILON = 1e-6

/** A token bucket that starts full. Its rate, for each second, may change with the time. */
export const bucket = (rate: number | ((now: number) => number), burst: number): Limit => {
  let [tokens, filledAt] = [burst, 0]
  return (now) => {
    const perMilli = (typeof rate === "number" ? rate : rate(now)) / 1000
    tokens = Math.min(burst, tokens + (now - filledAt) * perMilli)
    filledAt = now
    if (tokens < 1 - EPSILON) return (1 - tokens) / perMilli
    tokens--
    return 0
  }
}

/** `count` requests in each fixed window of `length`. */
export const fixedWindow = (count: number, length: number): Limit => {
  let [endsAt, used] = [0, 0]
  return (now) => {
    if (now + EPSILON >= endsAt) [endsAt, used] = [(Math.floor((now + EPSILON) / length) + 1) * length, 0]
    return used++ < count ? 0 : endsAt - now
  }
}

/** `count` requests at a time. */
export const slots = (count: number): Limit => {
  const freeAt = Array.from({ length: count }, () => 0)
  return (now, latency) => {
    const free = freeAt.findIndex((time) => time <= now + EPSILON)
    if (free < 0) return Math.min(...freeAt) - now
    freeAt[free] = now + latency
    return 0
  }
}

/** How long an accepted request takes. */
export type Latency = (random: Random, now: number) => number

/** Uniform within 50% of the mean. */
export const around =
  (mean: number): Latency =>
  (random) =>
    mean * (0.5 + random())

/** Lognormal with sigma 1, by the Box-Muller transform. */
export const longTailed =
  (mean: number): Latency =>
  (random) =>
    mean * Math.exp(Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random()) - 0.5)

export interface Refusing {
  /** Default: none. */
  readonly limit?: Limit
  /** Whether a refusal by the limit has a `Retry-After`. */
  readonly hints?: boolean
  /** The share of requests that are refused at random. */
  readonly noise?: number
  /** Default: 300 ms ± 50%. */
  readonly latency?: Latency
  /** How long a refusal takes. Default: 20 ms. */
  readonly refusal?: Latency
}

/** A server that answers 429 to what it will not take. */
export const refusing =
  (random: Random, { limit, hints, noise = 0, latency = around(300), refusal = () => 20 }: Refusing = {}): Server =>
  (now) => {
    if (random() < noise) return { status: 429, after: refusal(random, now) }
    const after = latency(random, now)
    const wait = limit?.(now, after) ?? 0
    if (wait === 0) return { status: 200, after }
    return { status: 429, after: refusal(random, now), ...(hints && { retryAfter: Math.ceil(wait / 1000) }) }
  }

/** A server that does `capacity` requests a second and queues the rest. It serves abandoned ones too. */
export const queueing = (capacity: number, network = 0): Server => {
  let busyUntil = 0
  return (now) => {
    busyUntil = Math.max(busyUntil, now) + 1000 / capacity
    return { status: 200, after: busyUntil - now + network }
  }
}

/** The same server, but it fails every request from one time until another. */
export const withOutage =
  (server: Server, from: number, until: number, status: 502 | 503 = 503): Server =>
  (now, call) =>
    now >= from && now < until ? { status, after: 20 } : server(now, call)
