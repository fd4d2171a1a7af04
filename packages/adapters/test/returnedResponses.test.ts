/** A task that returns what `fetch` gave it. */
import {
  Budget,
  callWithFailover,
  callWithHedging,
  callWithRetry,
  CircuitOpenError,
  RetryTimeoutError,
  Throttle,
  wasExhausted
} from "@retrykit/adapters"
import { createBreaker } from "@retrykit/adapters/breaker"
import { getEventListeners } from "node:events"
import { Readable } from "node:stream"
import { describe, expect, it, vi } from "vitest"
import { allHosts, finish, observe, sleep, useVirtualTime } from "./support/hosts.js"
import { endless, serve } from "./support/server.js"

/** Gives each status in turn and then repeats the last, noting the attempts whose bodies were cancelled. */
const answering = (...statuses: Array<number>) => {
  const cancelled: Array<number> = []
  let calls = 0
  const task = () => {
    const call = ++calls
    const body = new ReadableStream({ cancel: () => void cancelled.push(call) })
    return new Response(body, { status: statuses[call - 1] ?? statuses.at(-1) })
  }
  return { task, cancelled }
}

describe("on virtual time", () => {
  useVirtualTime()

  describe.each(allHosts)("%s", (_, host) => {
    it.each([undefined, { keepErrors: 1 }])("retries a transient one and releases it (%o)", async (options) => {
      const { task, cancelled } = answering(503, 429, 200)
      expect((await observe(host, task, undefined, options)).value.status).toBe(200)
      expect(cancelled).toEqual([1, 2])
    })

    it("returns the last one unread, having told onFailure", async () => {
      const [{ task, cancelled }, onFailure] = [answering(503), vi.fn()]
      const { value } = await observe(host, task, {}, { onFailure })
      expect([value.status, wasExhausted(value), cancelled]).toEqual([503, true, [1, 2]])
      expect(onFailure.mock.calls).toMatchObject([[{ result: value }, { reason: "exhausted", attempts: 3 }]])
    })

    it("returns it when the budget refuses the retry", async () => {
      const budget = Budget.make({ ratio: 0, minPerSecond: 0 })
      expect(await observe(host, answering(503).task, {}, { budget })).toMatchObject({ value: { status: 503 } })
    })

    it("releases it when the run ends with an error", async () => {
      const { task, cancelled } = answering(503)
      expect((await observe(host, task, { delay: 100 }, { timeout: 50 })).error).toBeInstanceOf(RetryTimeoutError)
      expect(cancelled).toEqual([1])
    })

    it("waits for its Retry-After, and shows it to onDiscard before releasing it", async () => {
      const used = []
      const task = () => new Response("busy", { status: 503, headers: { "retry-after": "2" } })
      const { waits } = await observe(host, task, { delay: 1 }, { onDiscard: ({ bodyUsed }) => used.push(bodyUsed) })
      expect([waits, used]).toEqual([
        [2000, 2000],
        [false, false]
      ])
    })

    it.each([
      ["a 404", answering(404).task, undefined],
      ["data with a status", () => ({ status: 503, ok: false }), undefined],
      ["a 503 that until accepts", answering(503).task, { until: () => true }],
      ["a 503 that validate accepts", answering(503).task, { validate: (response) => response }]
    ])("takes %s for the result", async (_, task, options) => {
      expect((await observe(host, task, {}, options)).calls).toEqual([0])
    })

    it("does not retry one that a layer inside has run out on", async () => {
      const { value } = await finish(callWithRetry(answering(503).task))
      expect((await observe(host, () => value)).calls).toHaveLength(1)
    })
  })

  describe("one that a layer inside has run out on is no success", () => {
    const inner = (status: number) => callWithRetry(answering(status).task, { maxAttempts: 1 })

    it("failover tries the other targets, once", async () => {
      expect((await finish(callWithFailover([503, 200], inner))).value.status).toBe(200)
      const task = vi.fn(inner)
      const { value } = await finish(callWithFailover([503, 502], task, { maxAttempts: 9 }))
      expect([value.status, task.mock.calls.length]).toEqual([502, 2])
    })

    it("a hedge that is under way can still win", async () => {
      const task = ({ attempt }) => sleep(attempt * 20).then(() => inner(attempt === 1 ? 503 : 200))
      expect((await finish(callWithHedging(task, { after: 0 }))).value.status).toBe(200)
    })

    it("a breaker counts it", async () => {
      const breaker = createBreaker()
      const call = () => finish(callWithRetry(() => inner(503), {}, { breaker }))
      for (let i = 0; i < 5; i++) expect((await call()).value.status).toBe(503)
      expect((await call()).error).toBeInstanceOf(CircuitOpenError)
    })
  })

  it("onDiscard is not given the response that the caller gets through a throttle", async () => {
    const onDiscard = vi.fn()
    await finish(callWithRetry(answering(503, 200).task, {}, { throttle: Throttle.make(), onDiscard }))
    expect(onDiscard.mock.calls).toMatchObject([[{ status: 503 }]])
  })

  it("failover and hedging go on to another attempt", async () => {
    expect((await finish(callWithFailover(["a", "b"], answering(502, 200).task))).value.status).toBe(200)
    const { task, cancelled } = answering(503, 200)
    const slowSecond = ({ attempt }) => sleep(attempt * 20).then(task)
    expect((await finish(callWithHedging(slowSecond, { after: 0 }))).value.status).toBe(200)
    expect(cancelled).toEqual([1])
  })
})

it("closes the connections of the real responses that it retries", async () => {
  const { url, seen } = await serve(endless(503), endless(503), 200)
  expect(await (await callWithRetry(() => fetch(url), { delay: 1 })).text()).toBe("reply 3")
  await expect.poll(() => seen.map(({ closed }) => closed)).toEqual([true, true, true])
})

describe("an abort after the run has ended", () => {
  it("stops a body that is being read, and no listener stays on the caller's signal", async () => {
    const [{ url, seen }, controller] = [await serve(endless(200)), new AbortController()]
    const options = { signal: controller.signal, attemptTimeout: "1m" } as const
    const reading = (await callWithRetry(({ signal }) => fetch(url, { signal }), {}, options)).text()
    expect(getEventListeners(controller.signal, "abort")).toEqual([])
    controller.abort()
    await expect(reading).rejects.toHaveProperty("name", "AbortError")
    await expect.poll(() => seen[0].closed).toBe(true)
  })

  it.each([
    ["an async generator", (async function* () {})(), "stop"],
    ["axios's stream", { data: Readable.from([]) }, "stop"],
    ["a response among other things", { response: new Response("text") }, "stop"],
    ["S3's body", { Body: new ReadableStream() }, "stop"],
    ["a result that is complete", { data: [1] }, undefined]
  ])("reaches the signal of a result only if that is a stream: %s", async (_, result, reason) => {
    const controller = new AbortController()
    let given: AbortSignal
    await callWithRetry(({ signal }) => ((given = signal), result), {}, { signal: controller.signal })
    controller.abort("stop")
    expect(given.reason).toBe(reason)
  })
})
