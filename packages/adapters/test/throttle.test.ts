import {
  Budget,
  callWithFailover,
  callWithHedging,
  callWithRetry,
  callWithRetrySync,
  createExecutor,
  InvalidPolicyError,
  QueueFullError,
  resumeWithRetry,
  RetryTimeoutError,
  Throttle
} from "@retrykit/adapters"
import { createBreaker } from "@retrykit/adapters/breaker"
import { createRetryingFetch } from "@retrykit/adapters/http"
import { Retry } from "@retrykit/core"
import * as Http from "@retrykit/core/Http"
import { Clock, Context, Effect, Fiber, Metric } from "effect"
import { HttpClient, HttpClientResponse } from "effect/http"
import { TestClock } from "effect/testing"
import { AsyncLocalStorage } from "node:async_hooks"
import { describe, expect, it, vi } from "vitest"
import {
  asyncHosts,
  ending,
  finish,
  hang,
  promiseHosts,
  runEffect,
  sleep,
  throwing,
  useVirtualTime
} from "./support/hosts.js"

useVirtualTime()

const once = { maxAttempts: 1 }
const soon = { maxAttempts: 5, delay: 10 }
const now = () => performance.now()
const range = (length: number) => Array.from({ length }, (_, index) => index)
const refusal = (seconds?: number, status = 429) =>
  Object.assign(new Error("slow down"), { status, headers: seconds ? { "retry-after": `${seconds}` } : {} })
const all = (promises: Array<Promise<unknown>>) => finish(Promise.all(promises))
/** A fiber yields after a hold, for which fake timers charge a millisecond. */
const about = (millis: number) => expect.closeTo(millis, -1)
const idle = { running: 0, held: 0 }

/** Has a server's hint pause `throttle`. */
const pause = (throttle, seconds: number) => ending(callWithRetry(throwing(refusal(seconds)), once, { throttle }))

/** A task that takes `millis`, and notes its starts and the most that ran at once. */
const watched = (millis = 0) => {
  let running = 0
  const task = async () => {
    task.starts.push(now())
    task.peak = Math.max(task.peak, ++running)
    if (millis) await sleep(millis)
    running--
  }
  task.starts = [] as Array<number>
  task.peak = 0
  return task
}

const mostWithin = (times: Array<number>, span: number) =>
  Math.max(...times.map((from) => times.filter((time) => time >= from && time < from + span).length))

describe.each(asyncHosts)("%s", (_, host) => {
  it("keeps to a given rate in every span of `per`, and uses all of it", async () => {
    const [throttle, task] = [Throttle.make({ rate: 10, per: "2s" }), watched()]
    const { at } = await all(range(41).map(() => host(task, once, { throttle })))
    expect(mostWithin(task.starts, 2000)).toBe(10)
    expect(mostWithin(task.starts, 100)).toBe(1)
    expect(at).toEqual(about(8000))
  })

  it("keeps to a given concurrency, however long attempts take", async () => {
    const [throttle, task] = [Throttle.make({ concurrency: 3 }), watched(60_000)]
    expect((await all(range(12).map(() => host(task, once, { throttle })))).at).toBe(240_000)
    expect(task.peak).toBe(3)
  })

  it("spends no attempt and calls no hook while it holds a call", async () => {
    const [throttle, onRetry] = [Throttle.make(), vi.fn()]
    await pause(throttle, 3)
    expect(await finish(host(({ attempt }) => attempt, once, { throttle, onRetry }))).toEqual({
      value: 1,
      at: about(3000)
    })
    expect(onRetry).not.toHaveBeenCalled()
  })

  it("ends a held call at its abort or its timeout, and then holds no timer", async () => {
    const [throttle, task, controller] = [Throttle.make(), vi.fn(), new AbortController()]
    await pause(throttle, 30)
    const aborted = ending(host(task, once, { throttle, signal: controller.signal }))
    const late = ending(host(task, once, { throttle, timeout: 500 }))
    await vi.advanceTimersByTimeAsync(100)
    expect(throttle.stats()).toMatchObject({ held: 2, pausedFor: 29_900 })
    controller.abort("stop")
    await vi.advanceTimersByTimeAsync(401)
    expect(await aborted).toEqual({ error: "stop", at: 100 })
    expect(await late).toEqual({ error: expect.any(RetryTimeoutError), at: 500 })
    expect(task).not.toHaveBeenCalled()
    expect(throttle.stats()).toMatchObject(idle)
  })

  it.each([
    ["succeeds", () => 1, { value: 1 }],
    ["throws", throwing("boom"), { error: "boom" }],
    ["is aborted", hang, { error: "stop" }]
  ])("passes on the turn of a first attempt that %s", async (_how, first, expected) => {
    const [throttle, controller] = [Throttle.make({ concurrency: 1 }), new AbortController()]
    setTimeout(() => controller.abort("stop"), 50)
    const task = async () => (await sleep(10), first())
    const calls = [host(task, once, { throttle, signal: controller.signal }), host(now, once, { throttle })]
    const [one, two] = (await all(calls.map(ending))).value
    expect(one).toMatchObject(expected)
    expect(two.value).toEqual(about(first === hang ? 50 : 10))
    expect(throttle.stats()).toMatchObject(idle)
  })

  it("refuses a call past maxPending", async () => {
    const [throttle, onFailure] = [Throttle.make({ concurrency: 1, maxPending: 2 }), vi.fn()]
    const { value } = await all(range(4).map(() => ending(host(() => sleep(100), once, { throttle, onFailure }))))
    expect(value.map(({ at }) => at)).toEqual([100, 200, 300, 0])
    expect(value[3].error).toBeInstanceOf(QueueFullError)
    expect(value[3].error.message).toBe("The throttle already has 2 pending calls")
    expect(onFailure.mock.calls[0][1]).toMatchObject({ reason: "queue-full", attempts: 0 })
  })
})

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

describe("the line", () => {
  it("honours a bail that the task has caught, and frees the turn", async () => {
    const throttle = Throttle.make({ concurrency: 1 })
    const task = vi.fn(({ bail }) =>
      Promise.resolve("fatal")
        .then(bail)
        .catch(() => "caught")
    )
    expect((await ending(callWithRetry(task, soon, { throttle }))).error).toBe("fatal")
    expect(task).toHaveBeenCalledOnce()
    expect(throttle.stats()).toMatchObject(idle)
  })

  it("lets retries go before first attempts, and each kind in order", async () => {
    const [throttle, order] = [Throttle.make({ concurrency: 1 }), [] as Array<string>]
    const task = (id: number) => async (context) => {
      order.push(`${id}.${context.attempt}`)
      await sleep(100)
      if (id === 0 && context.attempt === 1) throw new Error("once")
    }
    await all(range(4).map((id) => callWithRetry(task(id), soon, { throttle })))
    expect(order).toEqual(["0.1", "1.1", "0.2", "2.1", "3.1"])
  })

  it("has a turn back as soon as its call is aborted", async () => {
    const [throttle, controller] = [Throttle.make({ concurrency: 1, maxPending: 0 }), new AbortController()]
    const aborted = ending(callWithRetry(() => sleep(20), once, { throttle, signal: controller.signal }))
    controller.abort("stop")
    const { value } = await all([aborted, callWithRetry(() => 1, once, { throttle })])
    expect(value).toMatchObject([{ error: "stop" }, 1])
  })

  it("ends a turn that was aborted without reading it as the server's answer", async () => {
    const throttle = Throttle.make()
    const before = throttle.stats()
    const controller = new AbortController()
    setTimeout(() => controller.abort(), 10)
    await all(range(50).map(() => ending(callWithRetry(hang, once, { throttle, signal: controller.signal }))))
    expect(throttle.stats()).toEqual(before)
  })

  it("gives back no rate for an attempt that began and was then aborted", async () => {
    const [throttle, task, controller] = [Throttle.make({ rate: 1 }), watched(), new AbortController()]
    setTimeout(() => controller.abort(), 10)
    await finish(callWithRetry(hang, once, { throttle, signal: controller.signal, attemptTimeout: 100 }))
    await finish(callWithRetry(task, once, { throttle }))
    expect(task.starts).toEqual([about(1000)])
  })

  it("takes each attempt's cost from the rate, and runs one above the whole rate alone", async () => {
    const [throttle, task] = [Throttle.make({ rate: 1000 }), watched()]
    await all([500, 250, 250, 5000, 0, 100].map((cost) => callWithRetry(task, once, { throttle, cost })))
    expect(task.starts).toEqual([0, 460, 710, 1710, 1710, 2710])
  })

  it("gives each attempt its own caller's async context", async () => {
    const [throttle, storage] = [Throttle.make({ rate: 5, concurrency: 2 }), new AsyncLocalStorage()]
    const call = (id) => storage.run(id, () => callWithRetry(() => storage.getStore(), once, { throttle }))
    expect((await all(range(6).map(call))).value).toEqual(range(6))
  })

  it.each([
    ["at once", () => undefined],
    ["after a wait", () => sleep(20)]
  ])("does not deadlock on calls that are made inside others, %s", async (_, before) => {
    const throttle = Throttle.make()
    const outer = async (id: number) => {
      const waiting = before()
      if (waiting) await waiting
      return callWithRetry(() => sleep(100).then(() => id), once, { throttle })
    }
    const { value, at } = await all(range(200).map((id) => callWithRetry(() => outer(id), once, { throttle })))
    expect(value).toEqual(range(200))
    expect(at).toBeLessThan(10_000)
  })

  it("does not flood a server that is only slow to give its first answer", async () => {
    const [throttle, task, controller] = [Throttle.make(), vi.fn(hang), new AbortController()]
    for (let left = 100; left > 0; left--)
      void ending(callWithRetry(task, once, { throttle, signal: controller.signal }))
    await vi.advanceTimersByTimeAsync(60_000)
    expect(task.mock.calls.length).toBeLessThan(16)
    controller.abort()
  })

  it("goes on letting calls through behind attempts that never end", async () => {
    const [throttle, task, controller] = [Throttle.make(), vi.fn(hang), new AbortController()]
    for (let left = 30; left > 0; left--)
      void ending(callWithRetry(task, once, { throttle, signal: controller.signal }))
    await vi.advanceTimersByTimeAsync(310_000)
    expect(task).toHaveBeenCalledTimes(30)
    expect(await finish(callWithRetry(() => "ok", once, { throttle, timeout: "17s" }))).toMatchObject({ value: "ok" })
    controller.abort()
  })

  it("runs on TestClock", async () => {
    vi.useRealTimers()
    const throttle = Throttle.make({ rate: 1 })
    const program = Effect.gen(function* () {
      const call = Retry.retry(Clock.currentTimeMillis, once, { throttle })
      const fiber = yield* Effect.forkChild(Effect.all([call, call, call, call], { concurrency: "unbounded" }))
      yield* TestClock.adjust("1 minute")
      return yield* Fiber.join(fiber)
    })
    const starts = await Effect.runPromise(Effect.provide(program, TestClock.layer()))
    vi.useFakeTimers()
    expect(starts).toEqual([0, 1000, 2000, 3000])
  })

  it("runs when only timers are faked", async () => {
    vi.useRealTimers()
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] })
    const [throttle, task] = [Throttle.make({ rate: 1, per: "1h" }), vi.fn()]
    for (let left = 3; left > 0; left--) void callWithRetry(task, once, { throttle })
    await vi.advanceTimersByTimeAsync(3_600_000)
    expect(task).toHaveBeenCalledTimes(2)
    await vi.advanceTimersByTimeAsync(2 * 3_600_000)
    expect(task).toHaveBeenCalledTimes(3)
  })
})

describe("keys", () => {
  it("each have a throttle of their own, with the same options", async () => {
    const throttle = Throttle.make({ concurrency: 2 })
    await pause(throttle.for("a"), 5)
    expect(throttle.for("a")).toBe(throttle.for("a"))
    expect(throttle.for("a").stats()).toEqual({ ...idle, rate: Infinity, concurrency: 2, pausedFor: 5000 })
    for (const other of [throttle, throttle.for("b"), throttle.for("").for("a"), throttle.for("a").for("")]) {
      expect(other.stats().pausedFor).toBe(0)
    }
  })

  it("are forgotten when idle, but not while paused or busy, and a kept one stays the same throttle", async () => {
    const throttle = Throttle.make({ concurrency: 1 })
    const [unused, paused, busy] = ["unused", "paused", "busy"].map((key) => throttle.for(key))
    await pause(paused, 5)
    void callWithRetry(() => sleep(100), once, { throttle: busy })
    for (const key of range(1100)) await callWithRetry(() => key, once, { throttle: throttle.for(key) })
    expect(throttle.for("paused").stats().pausedFor).toBe(5000)
    expect(throttle.for("busy").stats().running).toBe(1)
    expect(throttle.for("unused")).not.toBe(unused)
    const task = watched(100)
    await all([unused, throttle.for("unused")].map((throttle) => callWithRetry(task, once, { throttle })))
    expect(task.peak).toBe(1)
  })

  const answer = (url: string) =>
    new Response(null, url.includes("busy") ? { status: 429, headers: { "Retry-After": "4" } } : {})
  const viaFetch = (throttle) => createRetryingFetch(once, { throttle, fetch: async (url: string) => answer(url) })
  const viaClient = (throttle) => (url: string) => {
    const client = HttpClient.make((request) =>
      Effect.succeed(HttpClientResponse.fromWeb(request, answer(request.url)))
    )
    return runEffect(Http.retry(client, once, { throttle }).get(url))
  }

  it.each([
    ["the retrying fetch", viaFetch],
    ["Http.retry", viaClient]
  ])("are origins in %s", async (_, client) => {
    const throttle = Throttle.make()
    const get = client(throttle)
    await finish(get("https://a.test/busy"))
    expect(throttle.for("https://a.test").stats().pausedFor).toBe(4000)
    expect((await finish(get("https://b.test/"))).at).toBe(0)
    expect((await finish(get("https://a.test/other?page=2"))).at).toEqual(about(4000))
  })

  it("are targets in failover, which passes over one that is paused", async () => {
    const [throttle, tried] = [Throttle.make(), [] as Array<string>]
    const task = (target: string) => (tried.push(target), target === "a" ? Promise.reject(refusal(9)) : target)
    for (let left = 2; left > 0; left--) {
      expect(await finish(callWithFailover(["a", "b"], task, soon, { throttle }))).toEqual({ value: "b", at: 0 })
    }
    expect(tried).toEqual(["a", "b", "b"])
    expect(throttle.for("a").stats().pausedFor).toBe(9000)
  })

  it("are passed over by failover for a short pause too, and only until it ends", async () => {
    const throttle = Throttle.make()
    const first = async () => (await finish(callWithFailover(["a", "b"], (target) => target, once, { throttle }))).value
    await finish(sleep(10_000))
    await pause(throttle.for("a"), 1)
    expect(await first()).toBe("b")
    await finish(sleep(1000))
    expect(await first()).toBe("a")
  })

  it.each([
    ["whose pause ends first", [9, 3, 6], "b"],
    ["whose pause ends first, though the others are short too", [4, 3, 4], "b"],
    ["that is listed first, if their pauses are alike", [3, 3, 3], "a"]
  ])("that are all paused have failover wait for the one %s", async (_, pauses, expected) => {
    const [throttle, targets] = [Throttle.make(), ["a", "b", "c"]]
    await all(targets.map((target, index) => pause(throttle.for(target), pauses[index])))
    const { value, at } = await finish(callWithFailover(targets, (target) => target, once, { throttle }))
    expect([value, at]).toEqual([expected, about(3000)])
  })

  it.each([
    ["asks for a pause", () => Promise.reject(refusal(50)), () => ({})],
    ["refuses everything", () => Promise.reject(refusal()), () => ({})],
    ["hangs", hang, () => ({ attemptTimeout: 200 })],
    ["has its circuit opened", () => Promise.reject(new Error("down")), () => ({ breaker: createBreaker() })]
  ])("moves the calls that are held for a target that %s to the next", async (_, fail, more) => {
    const options = { throttle: Throttle.make(), timeout: 4000, ...more() }
    const task = (target: string) => sleep(20).then(() => (target === "a" ? fail() : target))
    const { value } = await all(range(60).map(() => callWithFailover(["a", "b"], task, {}, options)))
    expect(value).toEqual(range(60).map(() => "b"))
    for (const key of ["a", "b"]) expect(options.throttle.for(key).stats()).toMatchObject(idle)
  })

  it("brings held calls back to a target that has recovered, if the one that they moved to is down", async () => {
    const [throttle, start] = [Throttle.make(), now()]
    const task = (target: string) =>
      sleep(20).then(() => (target === "a" && now() - start > 2000 ? target : Promise.reject(refusal())))
    const calls = range(60).map(() => callWithFailover(["a", "b"], task, soon, { throttle, timeout: "1m" }))
    expect((await all(calls)).value).toEqual(range(60).map(() => "a"))
  })

  it("keeps the calls that are held for a target there through a short pause", async () => {
    const throttle = Throttle.make({ rate: 10 })
    const task = vi.fn((target: string) => sleep(20).then(() => target)).mockRejectedValueOnce(refusal(1))
    const calls = range(20).map(() => callWithFailover(["a", "b"], task, {}, { throttle }))
    expect((await all(calls)).value).toEqual(["b", ...range(19).map(() => "a")])
  })
})

describe("beside other options", () => {
  it("drops a hedge that it has no room for, at no cost to the budget, and lets one go that it has", async () => {
    const budget = Budget.make({ ratio: 0, minPerSecond: 0.1 })
    for (const concurrency of [1, 2]) {
      const [throttle, task] = [Throttle.make({ concurrency }), watched(100)]
      await finish(callWithHedging(task, { after: 10, throttle, budget }))
      expect(task.starts).toHaveLength(concurrency)
      expect(throttle.stats()).toMatchObject(idle)
    }
  })

  it("takes one turn for a stream, not one for each item", async () => {
    const throttle = Throttle.make({ rate: 1 })
    const open = async function* () {
      yield* range(5)
    }
    const read = async () => {
      for await (const item of resumeWithRetry(open, soon, { throttle })) expect(item).toBeLessThan(5)
    }
    expect((await all([read(), read()])).at).toBe(1000)
  })

  it("spends none of its rate on attempts that an open circuit refuses", async () => {
    const [throttle, breaker] = [Throttle.make({ rate: 1 }), createBreaker({ failures: 1 })]
    const { value } = await all(
      range(20).map(() => ending(callWithRetry(throwing("down"), once, { throttle, breaker })))
    )
    expect(value.at(-1)).toMatchObject({ error: { _tag: "CircuitOpenError" }, at: 1000 })
  })

  it("keeps to its rate when an executor's slots all come free at once", async () => {
    const [throttle, executor, task] = [Throttle.make({ rate: 2 }), createExecutor({ concurrency: 5 }), watched()]
    const others = range(5).map(() => callWithRetry(() => sleep(10_000), once, { executor }))
    await all([...others, ...range(10).map(() => callWithRetry(task, once, { throttle, executor }))])
    expect(task.starts).toHaveLength(10)
    expect(mostWithin(task.starts, 1000)).toBe(2)
  })

  it("holds a call with no slot of its executor, whose shutdown waits for it", async () => {
    const [throttle, executor] = [Throttle.make(), createExecutor({ concurrency: 1 })]
    await pause(throttle, 2)
    const held = ending(callWithRetry(() => "made", once, { throttle, executor }))
    expect(executor.stats()).toEqual({ running: 0, queued: 0, waiting: 1 })
    expect((await finish(executor.shutdown())).at).toBe(2000)
    expect(await held).toEqual({ value: "made", at: 2000 })
  })

  it.each(promiseHosts)("reports its limits, the held calls and the time held under %s's name", async (_, host) => {
    const context = Context.make(Metric.MetricRegistry, new Map())
    const metrics = () =>
      Object.fromEntries(Metric.snapshotUnsafe(context).map(({ id, state }: any) => [id, state.value ?? state]))
    const throttle = Throttle.make({ rate: 1, concurrency: 4 })
    const calls = range(3).map(() => host(() => 1, once, { throttle, context, name: "api" }))
    expect(metrics()).toMatchObject({ retrykit_throttle_held: 2 })
    await all(calls)
    expect(metrics()).toMatchObject({
      retrykit_throttle_held: 0,
      retrykit_throttle_rate: 1,
      retrykit_throttle_concurrency: 4,
      retrykit_throttle_held_ms: { count: 2, sum: 3000 }
    })
  })
})

describe("bad options", () => {
  it.each([
    [{ rate: 0 }, "rate: expected a number above 0, got 0"],
    [{ rate: "20" }, 'rate: expected a number above 0, got "20"'],
    [{ rate: NaN }, "rate: expected a number above 0, got NaN"],
    [{ rate: 5, per: 0 }, "per: expected a finite duration above 0"],
    [{ per: "1m" }, "per: is the period of rate, which is missing"],
    [{ concurrency: 1.5 }, "concurrency: expected a whole number from 1"],
    [{ maxPending: -1 }, "maxPending: expected a whole number from 0"],
    [{ maxPause: "soon" }, "maxPause: expected a"],
    [{ isOverload: [429] }, "isOverload: expected a function"],
    [{ concurency: 2 }, '"concurrency"']
  ])("%o is refused", (options: any, message) => {
    expect(() => Throttle.make(options)).toThrow(InvalidPolicyError)
    expect(() => Throttle.make(options)).toThrow(message)
  })

  it("include a bad key, cost or throttle, and a throttle on a call that blocks", async () => {
    const throttle = Throttle.make()
    expect(() => throttle.for(undefined as any)).toThrow("key: expected a string or a finite number, got undefined")
    await expect(callWithRetry(hang, once, { throttle, cost: -1 })).rejects.toThrow("cost: expected a finite number")
    await expect(callWithRetry(hang, once, { throttle: { rate: 5 } as any })).rejects.toThrow("from Throttle.make")
    expect(() => callWithRetrySync(() => 1, once, { throttle } as any)).toThrow("throttle: needs the event loop")
  })
})

it.each(promiseHosts)(
  "%s counts an attempt that fails after a pause has begun, and does not hold it",
  async (_, host) => {
    const throttle = Throttle.make()
    const task = vi.fn(() => sleep(500).then(throwing("broken")))
    setTimeout(() => pause(throttle, 5), 100)
    expect(await finish(host(task, once, { throttle }))).toEqual({ error: "broken", at: 500 })
    expect(task).toHaveBeenCalledOnce()
  }
)
