import { Throttle } from "@retrykit/adapters"
import { expect, it } from "vitest"
import { play, retrykit } from "../src/scenes/play.js"
import { dialects } from "../src/scenes/quotas.js"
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
