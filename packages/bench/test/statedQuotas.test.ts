import { Throttle } from "@retrykit/adapters"
import { expect, it } from "vitest"
import { play, retrykit } from "../src/scenes/play.js"
import { dialects, stating, windowMeter } from "../src/scenes/quotas.js"
import { healthy, statedScene } from "../src/scenes/scenes.js"
import { refusing } from "../src/scenes/servers.js"

const throttled = (options?) => retrykit(() => ({ throttle: Throttle.make(options) }))

const expectInside = async (scene, most = 1.1) => {
  const { done, time, refusals } = await play(scene, throttled())
  expect(done).toBe(1)
  expect(time / scene.ideal).toBeLessThanOrEqual(most)
  expect(refusals).toBeLessThanOrEqual(0.2)
}

/** The same server, with other headers. */
const rewritten = (scene, rewrite) => ({
  ...scene,
  server: (random) => {
    const server = scene.server(random)
    return (now, call) => {
      const answer = server(now, call)
      return { ...answer, ...rewrite(answer, now) }
    }
  }
})

it.each([
  ["window", "ietf", undefined],
  ["window", "github", undefined],
  ["bucket", "delay", undefined],
  ["bucket", "openai", 80_000],
  ["bucket", "anthropic", 80_000]
])("stays inside a %s that is stated as by %s, and uses it", (kind, dialect, tokens) =>
  expectInside(statedScene({ kind, dialect: dialects[dialect], requests: 100, tokens, period: 10_000, calls: 500 }))
)

it.each([
  ["a window that is shorter than a round trip", "window", 1500],
  ["a bucket whose reset is always a second", "bucket", 300]
])("follows %s", (_, kind, mean) =>
  expectInside(statedScene({ kind, dialect: dialects.delay, requests: 20, period: 1000, mean, calls: 600 }), 1.15)
)

it.each([
  ["a window of an hour", { kind: "window", requests: 200, period: 3_600_000 }],
  ["a bucket that gives a place every three minutes", { kind: "bucket", requests: 20, period: 3_600_000 }],
  ["a sliding window of a second", { kind: "sliding", requests: 20, period: 1000 }]
])("follows %s", (_, stated) =>
  expectInside(statedScene({ kind: "window", dialect: dialects.github, period: 5000, calls: 600, ...stated }))
)

it("goes at a stated rate from the first answer, with no slow start", async () => {
  const scene = statedScene({
    kind: "bucket",
    dialect: dialects.ietf,
    requests: 300,
    period: 2000,
    mean: 2000,
    calls: 300
  })
  const { requests, refusals } = await play(scene, throttled())
  expect(refusals).toBe(0)
  expect(requests.at(-1).at).toBeLessThan(3000)
})

it("waits for the reset of a window that others have nearly spent", () => {
  const scene = statedScene({ kind: "window", dialect: dialects.github, requests: 5000, period: 3_600_000, calls: 100 })
  const requests = windowMeter(5000, 3_600_000)
  requests.take(0, 4980)
  const server = (random) => stating(random, { dialect: dialects.github, requests })
  return expectInside({ ...scene, server, ideal: 3_600_000 })
})

it("allows for other clients that follow the same quota", async () => {
  const shared = { kind: "bucket", dialect: dialects.openai, requests: 300, period: 60_000, calls: 1000, clients: 4 }
  const scene = statedScene(shared)
  const { done, time, refusals } = await play(scene, throttled())
  expect(done).toBe(1)
  expect(time / scene.ideal).toBeLessThanOrEqual(1.1)
  expect(refusals).toBeLessThanOrEqual(1)
})

it("fails a call at once if a spent quota outlasts its timeout", async () => {
  const scene = statedScene({ kind: "window", dialect: dialects.github, requests: 20, period: 3_600_000, calls: 30 })
  const { done, time, refusals } = await play({ ...scene, limits: { timeout: "10m" } }, throttled())
  expect([done, refusals]).toEqual([20 / 30, 0])
  expect(time).toBeLessThan(5000)
})

it("does not wait for a quota that is most of a day away", async () => {
  const scene = statedScene({ kind: "window", dialect: dialects.github, requests: 20, period: 86_000_000, calls: 21 })
  const { done, time } = await play(scene, throttled())
  expect(done).toBe(20 / 21)
  expect(time).toBeLessThan(62_000)
})

it("follows a window that comes under the headers of a bucket", () =>
  expectInside(statedScene({ kind: "window", dialect: dialects.openai, requests: 50, period: 5000, calls: 500 })))

it("learns the size of a quota that states only what is left", () => {
  const scene = statedScene({ kind: "window", dialect: dialects.ietf, requests: 50, period: 5000, calls: 500 })
  return expectInside(rewritten(scene, ({ headers }) => ({ headers: { ratelimit: headers.ratelimit } })))
})

it("does not pause for the full refill of a bucket that it sees only in refusals", async () => {
  const scene = statedScene({ kind: "bucket", dialect: dialects.openai, requests: 60, period: 60_000, calls: 200 })
  const shy = rewritten(scene, ({ status }) => (status === 200 ? { headers: {} } : { retryAfter: undefined }))
  const { done, requests } = await play(shy, throttled())
  const refusedAt = requests.find(({ status }) => status === 429).at
  expect(done).toBe(1)
  expect(requests.filter(({ at }) => at > refusedAt + 1000 && at < refusedAt + 30_000).length).toBeGreaterThan(15)
})

const unlimited = { ...healthy(0), calls: 100 }
const quota = (limit, remaining, reset) => ({
  "x-ratelimit-limit": limit,
  "x-ratelimit-remaining": remaining,
  "x-ratelimit-reset": reset
})

it.each([
  quota("-1", "-1", "0"),
  quota("1", "5", "60"),
  quota("10", "many", "60"),
  quota("10", "1", "soon"),
  quota("10", "1", "999999999"),
  quota("10", "9".repeat(400), "60"),
  quota("10", "0", "3600"),
  { "x-ratelimit-limit-tokens": "100", "x-ratelimit-remaining-tokens": "1", "x-ratelimit-reset-tokens": "0s" },
  { ratelimit: '"default";r=;t=' }
])("ignores nonsense: %j", async (headers) => {
  const { done, time } = await play(
    rewritten(unlimited, () => ({ headers })),
    throttled()
  )
  expect(done).toBe(1)
  expect(time).toBeLessThan(2000)
})

it("holds calls for a spent quota no longer than maxPause", async () => {
  const server = (random) => {
    const answer = refusing(random)
    return (now) => ({ ...answer(now), headers: now === 0 ? quota("2", "1", "3600") : quota("999", "900", "60") })
  }
  const { requests } = await play({ ...unlimited, server, calls: [0, 1000, 1001] }, throttled({ maxPause: "5s" }))
  expect(requests.map(({ at }) => at)).toEqual([0, 1000, expect.toSatisfy((at) => at > 1001 && at <= 6000)])
})

it("waits no longer than a bucket takes to fill, whatever it guesses that the calls in flight will take", async () => {
  const headers = dialects.openai({ limit: 1000, period: 10_000, remaining: 1, reset: 10_000 }, "tokens")
  const server = () => (_, call) => ({ status: 200, ...(call === 0 ? { after: 100, headers } : { after: 100_000 }) })
  const calls = [...Array(100).fill(0), 200]
  const { requests } = await play({ ...unlimited, server, calls }, throttled({ concurrency: 200 }))
  expect(requests.at(-1).at).toBeLessThan(11_000)
})
