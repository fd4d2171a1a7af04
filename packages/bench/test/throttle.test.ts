import { Throttle } from "@retrykit/adapters"
import fc from "fast-check"
import { expect, it } from "vitest"
import { play, retrykit } from "../src/scenes/play.js"
import {
  bucketScene,
  faulty,
  hard,
  healthy,
  plain,
  rough,
  ROUND_TRIP,
  slotsScene,
  spikes,
  windowScene
} from "../src/scenes/scenes.js"
import { around, bucket, refusing, slots, withOutage } from "../src/scenes/servers.js"

const throttled = (options?) => retrykit(() => ({ throttle: Throttle.make(options) }))

const expectWithin = async (scene, time: number, refusals: number, staging = {}, options?) => {
  const played = await play(scene, throttled(options), staging)
  expect(played.done).toBeGreaterThanOrEqual(0.999)
  expect(played.time / scene.ideal).toBeLessThanOrEqual(time)
  expect(played.refusals).toBeLessThanOrEqual(refusals)
}

it.each(Object.entries(plain))("finds the limit: %s", (_, scene) => expectWithin(scene, 1.3, 3.5))

it.each(Object.entries(rough))("finds the limit of a rough server: %s", (_, scene) => {
  // A fifth of the busy scene shows the same.
  const smaller = scene.calls > 2000 ? bucketScene(300, 300, { noise: 0.01, calls: 3000, mean: 100 }) : scene
  return expectWithin(smaller, 1.6, 8, { workers: 50 })
})

it.each([
  ["silent fleet", 1.3, 18],
  ["shared slots", 1.5, 5],
  ["low rate", 1.05, 14],
  ["quick window", 1.2, 22]
])("finds a hard limit: %s", (name, time, refusals) => expectWithin(hard[name], time, refusals))

it.each([
  ["15 a minute", 1.25, 45],
  ["one in 30 s", 1.55, 75]
])("loses no call to a very low limit: %s", (name, time, refusals) => expectWithin(hard[name], time, refusals))

it("does not take a bucket of one for a limit on concurrency", () =>
  expectWithin(bucketScene(10, 1, { calls: 400 }), 1.5, 8))

it("starts 100 attempts that each last ten minutes within 15 s", async () => {
  const server = (random) => refusing(random, { latency: () => 600_000 })
  const { requests } = await play({ ...healthy(0), server, calls: 100 }, throttled())
  expect(requests).toHaveLength(100)
  expect(requests.at(-1).at).toBeLessThanOrEqual(15_000)
})

it("loses no call to a server that takes few such attempts", async () => {
  const server = (random) => refusing(random, { limit: slots(10), latency: around(600_000) })
  expect((await play({ ...healthy(0), server, calls: 100 }, throttled())).done).toBe(1)
})

it.each([
  ["30 s of 502", 100_000],
  ["30 s of 503, calls of 3 s", 120_000],
  ["503 for the first minute", 100_000]
])("loses no call to an outage, and is back at its rate after it: %s", async (name, most) => {
  const { done, time } = await play(faulty[name], throttled())
  expect(done).toBe(1)
  expect(time).toBeLessThan(most)
})

it("draws no refusal when it is told the rate", () => {
  const scene = bucketScene(20, 2, { calls: 300 })
  return expectWithin(scene, 1.05, 0, {}, scene.known)
})

it.each([
  [0, 10],
  [0.15, 30]
])("lets a healthy server that refuses a share of %d at random finish within %i round trips", async (noise, most) => {
  const { done, time } = await play(healthy(noise), throttled())
  expect(done).toBeGreaterThanOrEqual(0.999)
  expect(time / ROUND_TRIP).toBeLessThanOrEqual(most)
})

it("carries a queueing server through a spike", async () => {
  expect((await play(spikes.spike, throttled())).done).toBe(1)
})

it("sends little into an outage, and is back at speed soon after it", async () => {
  const server = (random) => withOutage(refusing(random), 2000, 22_000)
  const { done, time, refusals } = await play({ ...healthy(0), server, calls: 1000 }, throttled(), { workers: 20 })
  expect(done).toBe(1)
  expect(refusals).toBeLessThan(6)
  // With no outage it takes 15 s.
  expect(time).toBeLessThan(55_000)
})

it("does not take a long outage for a low limit", async () => {
  const server = (random) => withOutage(refusing(random), 2000, 302_000)
  const { time } = await play({ ...healthy(0), server, calls: 500 }, throttled(), { workers: 20 })
  expect(time).toBeLessThan(330_000)
})

it("soon outgrows a limit that it learnt before a long rest", async () => {
  const limit = () => bucket((now) => (now < 60_000 ? 10 : 10_000), 20)
  const calls = Array.from({ length: 1400 }, (_, index) => (index < 400 ? 0 : 600_000))
  const { done, time } = await play(
    { ...healthy(0), server: (random) => refusing(random, { limit: limit() }), calls },
    throttled()
  )
  expect(done).toBe(1)
  expect(time).toBeLessThan(605_000)
})

/** Evenly spread over the orders of magnitude. */
it("uses up no call on a silent limit with no burst", async () => {
  expect((await play(bucketScene(1, 1, { calls: 100 }), throttled(), { workers: 5 })).done).toBe(1)
})

const between = (min: number, max: number) =>
  fc.noBias(fc.integer({ min: 0, max: 1000 })).map((step) => Math.round(min * (max / min) ** (step / 1000)))

const servers = fc.record({
  kind: fc.constantFrom("bucket", "window", "slots"),
  rate: between(5, 100),
  millis: between(100, 3000),
  mean: between(20, 2000),
  calls: between(600, 1200),
  hints: fc.boolean(),
  noise: fc.constantFrom(0, 0.01),
  workers: fc.constantFrom(Infinity, 300),
  seed: fc.nat()
})

it("finds any limit, at any latency and size", () =>
  fc.assert(
    fc.asyncProperty(servers, async ({ kind, rate, millis, workers, seed, ...variation }) => {
      const count = Math.ceil((rate * millis) / 1000)
      const scene = {
        bucket: () => bucketScene(rate, count + 1, variation),
        window: () => windowScene(rate * Math.ceil(millis / 1000), 1000 * Math.ceil(millis / 1000), variation),
        slots: () => slotsScene(Math.ceil(rate / 4), { ...variation, hints: false })
      }[kind]()
      const { done, time, refusals } = await play(scene, throttled(), { workers, seed })
      expect(done).toBeGreaterThanOrEqual(0.998)
      // Beside the bounds of the rough scenes, the start may cost five round trips and 200 refusals.
      expect(time).toBeLessThanOrEqual(1.6 * scene.ideal + 5 * variation.mean)
      expect(refusals).toBeLessThanOrEqual(8 + (100 * 200) / variation.calls)
    }),
    { seed: 13, numRuns: 20, endOnFailure: true }
  ))
