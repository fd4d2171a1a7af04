/** The throttle together with executors, streams, failover and keys. */
import {
  callWithFailover,
  callWithRetry,
  CircuitOpenError,
  createExecutor,
  createRetrier,
  resumeWithRetry,
  Throttle
} from "@retrykit/adapters"
import { describe, expect, it } from "vitest"
import { finish, sleep, throwing, useVirtualTime } from "./support/hosts.js"
import { batch, during, now, once, range, refusal, server } from "./support/throttles.js"

useVirtualTime()

const badGateway = refusal(0, 502)
const policy = { maxAttempts: 5, backoff: "exponential", delay: 200, jitter: "none" } as const

describe("with an executor", () => {
  it("an outage is probed by the inner calls, whose outer ones have all the slots", async () => {
    const [throttle, executor] = [Throttle.make(), createExecutor({ concurrency: 8 })]
    const request = server(during(2000, 7000, badGateway), 500)
    const inner = () => callWithRetry(request, policy, { throttle })
    const { errors, at } = await batch(300, () => callWithRetry(inner, policy, { throttle, executor }))
    expect(errors).toEqual([])
    expect(at).toBeLessThan(40_000)
  })

  it.each([
    [1, 2],
    [2, 4]
  ])("a limit of %i at a time is learnt, though the executor lets only %i go", async (limit, concurrency) => {
    const { call } = createRetrier({ policy, executor: createExecutor({ concurrency }) })
    let running = 0
    const request = async () => {
      if (running >= limit) return sleep(20).then(throwing(refusal()))
      running++
      await sleep(500)
      running--
    }
    expect((await batch(100, () => call(request))).errors).toEqual([])
  })
})

it("streams that an outage has cut are held until it is over", async () => {
  const [throttle, isDown] = [Throttle.make(), () => now() >= 1000 && now() < 31_000]
  async function* open(last = 0) {
    for (let item = last + 1; item <= 10; item++) {
      await sleep(200)
      if (isDown()) throw badGateway
      yield item
    }
  }
  const { endings } = await batch(20, async () => {
    const items: Array<number> = []
    for await (const item of resumeWithRetry<number>(open, policy, { throttle })) items.push(item)
    return items
  })
  expect(endings.map(({ value }) => value)).toEqual(range(20).map(() => range(11).slice(1)))
})

describe("under failover", () => {
  it("calls are held while every target is down", async () => {
    const [throttle, request] = [Throttle.make(), server(during(0, 30_000, badGateway))]
    expect((await batch(8, () => callWithFailover(["a", "b"], request, policy, { throttle }))).errors).toEqual([])
  })

  /** The targets of a call that comes after these answers from "a", `gap` apart, and finds its one slot taken. */
  const targetsAfter = async (statuses: Array<number>, gap: number) => {
    const [throttle, targets] = [Throttle.make({ concurrency: 1 }), [] as Array<string>]
    const atA = (task) => callWithRetry(task, once, { throttle: throttle.for("a") })
    const scene = async () => {
      const answers = statuses.map((status) => atA(() => sleep(gap).then(() => new Response(null, { status }))))
      void atA(() => sleep(200))
      await Promise.all(answers)
      await callWithFailover(["a", "b"], (target) => targets.push(target), policy, { throttle })
    }
    await finish(scene())
    return targets
  }

  it.each([
    [[429, 429, 429, 429], 400, "b"],
    [[503, 503, 503, 503], 400, "b"],
    [[429, 429, 429], 600, "a"],
    [[429, 429, 429, 429], 10, "a"],
    [[429, 429, 200, 429, 429], 400, "a"],
    [[502, 502, 502, 502], 400, "a"]
  ])("after %j, each in %i ms, a call that would be held goes to %s", async (statuses, gap, target) => {
    await finish(sleep(100_000))
    expect(await targetsAfter(statuses, gap)).toEqual([target])
  })

  it("a call waits for a target that is only paced, however slowly", async () => {
    const throttle = Throttle.make({ rate: 1, per: "1m" })
    const { endings } = await batch(2, () => callWithFailover(["a", "b"], (target) => target, policy, { throttle }))
    expect(endings).toMatchObject([{ value: "a" }, { value: "a" }])
  })

  it("no call waits long for a target that keeps asking for pauses", async () => {
    const [throttle, request] = [Throttle.make(), server((_, target) => target === "a" && refusal(30, 503), 50)]
    const { endings } = await batch(400, async (index) => {
      await sleep(500 * index)
      await callWithFailover(["a", "b"], request, undefined, { throttle })
      return now() - 500 * index
    })
    expect(Math.max(...endings.map(({ value }) => value))).toBeLessThan(5500)
  })
})

it("a call that has failed twice keeps its priority", async () => {
  const throttle = Throttle.make({ rate: 5 })
  const background = batch(100, () => callWithRetry(() => sleep(60_000), policy, { throttle }))
  const urgent = ({ attempt }) => (attempt < 3 ? throwing(badGateway)() : now())
  const startedAt = sleep(1000).then(() => callWithRetry(urgent, policy, { throttle, priority: 1 }))
  await background
  expect(await startedAt).toBeLessThan(3000)
})

describe("a call inside one that has a key", () => {
  it("is for that key, so the key's map stops in an outage", async () => {
    const [retrier, request] = [createRetrier(), server(() => badGateway)]
    const outcomes: Array<unknown> = []
    const drain = async () => {
      for await (const outcome of retrier.for("a").map(range(2000), () => retrier.call(request))) outcomes.push(outcome)
    }
    expect((await finish(drain())).error).toBeInstanceOf(CircuitOpenError)
    expect([outcomes.length < 200, retrier.for("a").stats().state, retrier.stats().state]).toEqual([true, "down", "up"])
  })

  it.each([
    ["another key", (retrier) => retrier.for("b")],
    ["another throttle", (retrier) => retrier.with({ throttle: Throttle.make() })]
  ])("keeps to %s that it names", async (_, derive) => {
    const retrier = createRetrier({ policy: { retries: 0 } })
    const [outer, inner] = [retrier.for("a"), derive(retrier)]
    await finish(outer.call(() => inner.call(throwing(refusal(2))).catch(String)))
    expect([outer.stats().pausedFor, inner.stats().pausedFor]).toEqual([0, 2000])
  })
})
