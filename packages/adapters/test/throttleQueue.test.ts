import {
  Budget,
  callWithHedging,
  callWithRetry,
  createExecutor,
  QueueFullError,
  resumeWithRetry,
  RetryTimeoutError,
  Throttle
} from "@retrykit/adapters"
import { createBreaker } from "@retrykit/adapters/breaker"
import { Retry } from "@retrykit/core"
import { Clock, Context, Effect, Fiber, Metric } from "effect"
import { TestClock } from "effect/testing"
import { AsyncLocalStorage } from "node:async_hooks"
import { describe, expect, it, vi } from "vitest"
import { asyncHosts, ending, finish, hang, promiseHosts, sleep, throwing, useVirtualTime } from "./support/hosts.js"
import { about, all, idle, mostWithin, now, once, pause, range, soon, watched } from "./support/throttles.js"

useVirtualTime()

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
    const [throttle, task, controller] = [Throttle.make({ rate: 1, per: "30s" }), vi.fn(), new AbortController()]
    await callWithRetry(() => 1, once, { throttle })
    const aborted = ending(host(task, once, { throttle, signal: controller.signal }))
    const late = ending(host(task, once, { throttle, timeout: 500 }))
    await vi.advanceTimersByTimeAsync(100)
    expect(throttle.stats()).toMatchObject({ held: 2, state: "limited" })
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

describe("the queue", () => {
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

  it("soon lets calls through behind attempts that last", async () => {
    const [throttle, task] = [Throttle.make(), watched(600_000)]
    await all(range(100).map(() => callWithRetry(task, once, { throttle })))
    expect(task.starts.at(-1)).toBeLessThan(15_000)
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
