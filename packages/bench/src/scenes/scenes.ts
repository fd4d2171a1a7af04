/** The scenes of overload. Unless one says otherwise, it has 2,000 calls of 300 ms ± 50%, with five attempts each. */
import type { Throttle } from "@retrykit/adapters"
import type { Scene } from "./play.js"
import { bucketMeter, type Dialect, dialects, sizeOf, slidingMeter, stating, windowMeter } from "./quotas.js"
import {
  around,
  bucket,
  fixedWindow,
  longTailed,
  queueing,
  type Refusing,
  refusing,
  slots,
  withOutage
} from "./servers.js"

export interface Limited extends Scene {
  readonly calls: number
  /** The earliest that the limit lets the calls end. */
  readonly ideal: number
  /** What a client that knows the limit is told. */
  readonly known: Throttle.Options & { readonly per?: number }
}

export interface Variation extends Omit<Refusing, "limit"> {
  readonly calls?: number
  readonly clients?: number
  /** The mean latency. */
  readonly mean?: number
}

const policy = { maxAttempts: 5 }

const limited = (
  limit: () => NonNullable<Refusing["limit"]>,
  known: Limited["known"],
  ideal: (calls: number, mean: number) => number,
  { calls = 2000, clients = 1, mean = 300, ...server }: Variation
): Limited => ({
  server: (random) => refusing(random, { limit: limit(), latency: around(mean), ...server }),
  calls,
  clients,
  policy,
  ideal: ideal(calls, mean),
  known
})

export const bucketScene = (rate: number, burst: number, variation: Variation = {}): Limited =>
  limited(
    () => bucket(rate, burst),
    { rate: rate / (variation.clients ?? 1) },
    (calls, mean) => (1000 * Math.max(0, calls - burst)) / rate + mean,
    variation
  )

export const windowScene = (count: number, length: number, variation: Variation = {}): Limited =>
  limited(
    () => fixedWindow(count, length),
    { rate: count, per: length },
    (calls, mean) => (Math.ceil(calls / count) - 1) * length + mean,
    variation
  )

export const slotsScene = (count: number, variation: Variation = {}): Limited =>
  limited(
    () => slots(count),
    { concurrency: count },
    (calls, mean) => (calls * mean) / count,
    variation
  )

/** The moving scene's limit, for each second. */
export const movingRate = (now: number): number => (now >= 20_000 && now < 60_000 ? 10 : 40)

export const plain = {
  bucket: bucketScene(20, 20, { hints: true }),
  "silent bucket": bucketScene(20, 20),
  window: windowScene(100, 5000, { hints: true }),
  slots: slotsScene(8),
  // By 60 s it has taken its burst of 20, then 800 and 400. A client can be told only the higher rate.
  moving: limited(
    () => bucket(movingRate, 20),
    { rate: 40 },
    (calls, mean) => 60_000 + (1000 * (calls - 1220)) / 40 + mean,
    { calls: 3000 }
  ),
  noise: bucketScene(20, 20, { noise: 0.01 }),
  fleet: bucketScene(40, 40, { hints: true, calls: 4000, clients: 8 })
} satisfies Record<string, Limited>

export const rough = {
  "slow refusals": bucketScene(20, 20, { refusal: () => 300 }),
  "long tail": slotsScene(8, { latency: longTailed(300) }),
  slowdown: bucketScene(20, 20, {
    noise: 0.01,
    latency: (random, now) => around(now < 10_000 ? 300 : 900)(random, now)
  }),
  "small burst": bucketScene(20, 2, { hints: true }),
  "silent window": windowScene(100, 5000),
  "busy noise": bucketScene(300, 300, { noise: 0.01, calls: 15_000, mean: 100 })
} satisfies Record<string, Limited>

/** Where the throttle does worst. */
export const hard = {
  "silent fleet": bucketScene(40, 40, { calls: 4000, clients: 8 }),
  "shared slots": { ...slotsScene(32, { calls: 4000, clients: 4 }), known: { concurrency: 8 } },
  "low rate": bucketScene(2, 2, { calls: 300 }),
  "quick window": windowScene(100, 3000, { calls: 1000, mean: 35 }),
  "15 a minute": { ...windowScene(15, 60_000, { calls: 150 }), policy: { maxAttempts: 6 } },
  "one in 30 s": { ...bucketScene(1 / 30, 1, { calls: 60 }), policy: { maxAttempts: 6 } }
} satisfies Record<string, Limited>

export interface Stated extends Pick<Variation, "calls" | "clients" | "mean"> {
  readonly kind: "bucket" | "window" | "sliding"
  readonly dialect: Dialect
  readonly requests: number
  readonly tokens?: number
  readonly period: number
}

/** A server that states its quotas. Requests take up to 20 ms to reach it, and so arrive out of order. */
export const statedScene = (stated: Stated): Limited => {
  const { kind, dialect, requests, tokens, period, calls = 2000, clients = 1, mean = 300 } = stated
  const meter = { bucket: bucketMeter, window: windowMeter, sliding: slidingMeter }[kind]
  const spent = Array.from({ length: calls }, (_, call) => sizeOf(call)).reduce((sum, size) => sum + size)
  const periods = Math.max(calls / requests, spent / (tokens ?? Infinity))
  return {
    server: (random) =>
      stating(random, {
        dialect,
        requests: meter(requests, period),
        ...(tokens && { tokens: meter(tokens, period) }),
        latency: around(mean)
      }),
    network: (random) => 20 * random(),
    calls,
    clients,
    policy,
    ideal: ((kind === "bucket" ? periods : Math.ceil(periods)) - 1) * period + mean,
    known: { rate: calls / periods / clients, per: period }
  }
}

export const stated = {
  "IETF window": statedScene({ kind: "window", dialect: dialects.ietf, requests: 100, period: 5000 }),
  "GitHub window": statedScene({ kind: "window", dialect: dialects.github, requests: 600, period: 60_000 }),
  "sliding window": statedScene({ kind: "sliding", dialect: dialects.github, requests: 20, period: 1000 }),
  "stated bucket": statedScene({ kind: "bucket", dialect: dialects.delay, requests: 100, period: 5000 }),
  "shared bucket": statedScene({ kind: "bucket", dialect: dialects.delay, requests: 100, period: 5000, clients: 4 }),
  "OpenAI tokens": statedScene({
    kind: "bucket",
    dialect: dialects.openai,
    requests: 500,
    tokens: 400_000,
    period: 60_000,
    mean: 2000
  }),
  "Anthropic tokens": statedScene({
    kind: "bucket",
    dialect: dialects.anthropic,
    requests: 500,
    tokens: 400_000,
    period: 60_000,
    mean: 2000
  })
} satisfies Record<string, Limited>

const down = (scene: Limited, from: number, length: number, status: 502 | 503): Limited => ({
  ...scene,
  server: (random) => withOutage(scene.server(random), from, from + length, status)
})

/** Servers that fail for other reasons than a limit. Their `ideal` is that of a server which does not. */
export const faulty = {
  "30 s of 502": down(bucketScene(50, 50), 10_000, 30_000, 502),
  "30 s of 503, calls of 3 s": down(bucketScene(50, 50, { mean: 3000 }), 20_000, 30_000, 503),
  "503 for the first minute": down(bucketScene(50, 50, { calls: 500 }), 0, 60_000, 503),
  "503 for ever": down(bucketScene(50, 50, { calls: 500 }), 0, Infinity, 503),
  "5% too large": {
    server: (random) => {
      const others = refusing(random, { latency: around(2000) })
      return (now, call = 0) => (call % 20 === 19 ? { status: 429, after: 20, retryAfter: 86_400 } : others(now))
    },
    calls: 1000,
    policy,
    ideal: 2000,
    known: {}
  }
} satisfies Record<string, Limited>

export const ROUND_TRIP = 300

/** A server with no limit, which refuses this share at random. */
export const healthy = (noise: number): Scene => ({
  server: (random) => refusing(random, { noise }),
  calls: 2000,
  policy
})

/** For 40 s, calls come at `load` a second, and from 3 s to 6 s at `peak`, to a server that queues them. */
export const spike = (capacity: number, load: number, peak: number, network = 0): Scene => {
  const calls: Array<number> = []
  for (let at = 0; at < 40_000; at += 1000 / (at >= 3000 && at < 6000 ? peak : load)) calls.push(at)
  return {
    server: () => queueing(capacity, network),
    calls,
    policy: {},
    limits: { attemptTimeout: "1s", timeout: "5s" }
  }
}

export const spikes = {
  spike: spike(50, 35, 100),
  "distant spike": spike(200, 140, 400, 200)
} satisfies Record<string, Scene>
