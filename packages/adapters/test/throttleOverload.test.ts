import { callWithRetry, createRetrier, RetryTimeoutError, Throttle } from "@retrykit/adapters"
import { createBreaker } from "@retrykit/adapters/breaker"
import { describe, expect, it, vi } from "vitest"
import { ending, finish, hang, sleep, throwing, useVirtualTime } from "./support/hosts.js"
import { all, batch, idle, mostWithin, once, pause, range, refusal, soon, watched } from "./support/throttles.js"

useVirtualTime()

describe("a hint", () => {
  it("pauses every caller, though the policy does not read it, and they come back spread out", async () => {
    const [throttle, task] = [Throttle.make(), watched()]
    await pause(throttle, 2)
    await all(range(8).map(() => callWithRetry(task, once, { throttle })))
    expect(task.starts[0]).toBe(2000)
    expect(mostWithin(task.starts, 1)).toBeLessThanOrEqual(2)
    expect(task.starts.at(-1)).toBeLessThan(2500)
  })

  it("is read from a result too", async () => {
    const throttle = Throttle.make()
    await callWithRetry(() => new Response(null, { status: 503, headers: { "Retry-After": "7" } }), once, { throttle })
    expect(throttle.stats().pausedFor).toBe(7000)
  })

  it.each([
    [{}, 60_000],
    [{ maxPause: "5s" }, 5000],
    [{ maxPause: 0 }, 0],
    [{ isOverload: async () => false }, 0]
  ] as const)("of a day, with %o, pauses for %i ms", async (options, expected) => {
    const throttle = Throttle.make(options)
    await pause(throttle, 86_400)
    expect(throttle.stats().pausedFor).toBe(expected)
  })
})

describe("overload", () => {
  const afterFailures = async (outcome: () => unknown, options = {}) => {
    const throttle = Throttle.make({ concurrency: 4, ...options })
    await all(range(12).map(() => ending(callWithRetry(outcome, once, { throttle, attemptTimeout: 100 }))))
    const { rate, concurrency } = throttle.stats()
    return rate < Infinity || concurrency < 4
  }

  it.each([
    ["429", true, throwing(refusal())],
    ["503", true, throwing(refusal(0, 503))],
    ["529", true, throwing(refusal(0, 529))],
    ["an attempt's timeout", true, hang],
    ["the task's own timeout", true, throwing(new DOMException("late", "TimeoutError"))],
    [
      "a timeout that is an error's cause",
      true,
      throwing(new Error("x", { cause: new DOMException("", "TimeoutError") }))
    ],
    ["a result that is only named like a timeout", false, () => ({ name: "TimeoutError" })],
    ["404", false, throwing(refusal(0, 404))],
    ["500", false, throwing(refusal(0, 500))],
    ["a bug", false, throwing(new TypeError("x is not a function"))]
  ])("%s lowers a limit: %s", async (_, expected, outcome) => {
    expect(await afterFailures(outcome)).toBe(expected)
  })

  it("that shows as timeouts lowers the concurrency, and leaves the rate", async () => {
    const throttle = Throttle.make({ concurrency: 4 })
    await all(range(12).map(() => ending(callWithRetry(hang, once, { throttle, attemptTimeout: 100 }))))
    expect(throttle.stats().concurrency).toBeLessThan(4)
    expect(throttle.stats().rate).toBe(Infinity)
  })

  it("is not asked about an attempt that an open circuit refuses", async () => {
    const isOverload = vi.fn(() => false)
    const options = { throttle: Throttle.make({ isOverload }), breaker: createBreaker({ failures: 1 }) }
    await finish(callWithRetry(throwing("down"), once, options))
    expect((await finish(callWithRetry(() => 1, once, options))).error._tag).toBe("CircuitOpenError")
    expect(isOverload.mock.calls).toEqual([["down"]])
  })

  it("is what isOverload says, of errors and of results", async () => {
    const isOverload = (outcome) => outcome === "busy"
    expect(await afterFailures(() => "busy", { isOverload })).toBe(true)
    expect(await afterFailures(throwing("busy"), { isOverload })).toBe(true)
    expect(await afterFailures(throwing(refusal()), { isOverload })).toBe(false)
  })

  it("ends the run with the error of an isOverload that throws, and frees the turn", async () => {
    const throttle = Throttle.make({ isOverload: throwing("bug") })
    expect((await finish(callWithRetry(() => 1, soon, { throttle }))).error).toBe("bug")
    expect(throttle.stats()).toMatchObject(idle)
  })

  it("starts no work that its caller's timeout leaves no time for", async () => {
    const [throttle, task] = [Throttle.make({ concurrency: 1 }), watched(400)]
    const { value } = await all(range(3).map(() => ending(callWithRetry(task, once, { throttle, timeout: 1000 }))))
    expect(task.starts).toEqual([0, 400])
    expect(value[2].error).toBeInstanceOf(RetryTimeoutError)
  })

  it("starts a call that has most of its timeout left, though other calls take longer than that", async () => {
    const [throttle, task] = [Throttle.make({ rate: 10 }), watched(50)]
    await finish(callWithRetry(watched(60_000), once, { throttle }))
    await all(range(20).map(() => ending(callWithRetry(task, once, { throttle, timeout: 5000 }))))
    expect(task.starts).toHaveLength(20)
  })
})

describe("a silent limit on the attempts in flight, with one worker too many", () => {
  it.each([
    [1, 300],
    [2, 300],
    [5, 300],
    [2, 10_000],
    [2, 40_000]
  ])("of %i, with calls of about %i ms, costs no call", async (limit, latency) => {
    const { call } = createRetrier({ policy: { jitter: "none" } })
    let [running, served] = [0, 0]
    const request = async () => {
      if (running >= limit) return sleep(20).then(throwing(refusal()))
      running++
      await sleep(latency * (0.5 + ((++served * 0.618) % 1)))
      running--
    }
    const work = async () => {
      for (let made = 0; made < 30; made++) await call(request)
    }
    expect((await batch(limit + 1, work)).errors).toEqual([])
  })
})
