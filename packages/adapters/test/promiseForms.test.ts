import {
  callWithFailover,
  callWithHedging,
  callWithRetry,
  callWithRetryAsync,
  callWithRetrySync,
  Preview,
  retryTask,
  withRetry
} from "@retrykit/adapters"
import { Clock, Context, Duration, Effect, Logger, Random, Schedule } from "effect"
import { TestClock } from "effect/testing"
import { describe, expect, it, vi } from "vitest"
import { ending, finish, hang, observe, promiseHosts, throwing, useVirtualTime } from "./support/hosts.js"

useVirtualTime()

const policy = { maxAttempts: 3, delay: 100 }

it("callWithRetry starts at once, and callWithRetryAsync returns first", async () => {
  const [eager, future] = [vi.fn(), vi.fn()]
  const both = [callWithRetry(eager), callWithRetryAsync(future)]
  expect(eager).toHaveBeenCalledOnce()
  expect(future).not.toHaveBeenCalled()
  await Promise.all(both)
  expect(future).toHaveBeenCalledOnce()
})

it.each<[string, (task: any) => Promise<unknown>]>([
  ["callWithRetry under a timeout", (task) => callWithRetry(task, policy, { timeout: "1m" })],
  ["callWithFailover", (task) => callWithFailover(["a"], task)],
  ["callWithHedging", (task) => callWithHedging(task, { after: 10 })]
])("%s starts at once too", async (_, call) => {
  const task = vi.fn()
  const called = call(task)
  expect(task).toHaveBeenCalledOnce()
  await called
})

it("sets no timer for a timeout of Infinity", async () => {
  const future = callWithRetryAsync(hang, policy, { timeout: Infinity, attemptTimeout: Infinity })
  await vi.advanceTimersByTimeAsync(1)
  expect(vi.getTimerCount()).toBe(0)
  future.cancel()
})

it("never fires a fractional delay early", async () => {
  expect((await observe(callWithRetry, throwing("x"), { delay: 10.2, retries: 1 })).waits).toEqual([11])
})

it("keeps maxElapsed when only setTimeout is faked", async () => {
  vi.useRealTimers()
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] })
  const run = await observe(callWithRetry, throwing("x"), { delay: "1m", retries: 99, maxElapsed: "3.5m" })
  expect(run.calls).toHaveLength(4)
})

describe("onSuccess", () => {
  it("gives the future its value", async () => {
    expect(await callWithRetryAsync(() => 20, policy, { onSuccess: async (n) => n + 1 })).toBe(21)
  })

  it("does not repeat the call, nor tell onFailure, when it throws", async () => {
    const onFailure = vi.fn()
    const run = await observe(callWithRetryAsync, () => "ok", policy, { onSuccess: throwing("bug"), onFailure })
    expect(run).toMatchObject({ error: "bug", calls: [0] })
    expect(onFailure).not.toHaveBeenCalled()
  })

  it("is not called on giving up", async () => {
    const onSuccess = vi.fn()
    expect((await observe(callWithRetryAsync, throwing("x"), policy, { onSuccess })).error).toBe("x")
    expect(onSuccess).not.toHaveBeenCalled()
  })
})

it("withRetry passes on its arguments and this, and counts each call apart", async () => {
  const seen = []
  const account = {
    balance: 10,
    add: withRetry(
      function (this: any, a: number, b: number) {
        return seen.push(a) < 3 ? throwing("busy")() : this.balance + a + b
      },
      { retries: 1, delay: 5 }
    )
  }
  const both = Promise.all([account.add(1, 2), account.add(3, 4)])
  expect(seen).toEqual([1, 3])
  expect((await finish(both)).value).toEqual([13, 17])
})

describe("retryTask", () => {
  it("resolves to a success with its attempts, and no warning", async () => {
    const warn = vi.spyOn(console, "warn")
    const { value } = await finish(retryTask(({ attempt }) => (attempt < 2 ? throwing("x")() : "ok"), policy))
    expect(value).toEqual({ ok: true, value: "ok", attempts: 2 })
    expect(warn).not.toHaveBeenCalled()
  })

  it("resolves to a failure, and warns once", async () => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {})
    const error = new Error("boom")
    expect((await finish(retryTask(throwing(error), policy))).value).toEqual({
      ok: false,
      error,
      reason: "exhausted",
      attempts: 3
    })
    expect(warn.mock.calls).toEqual([["retrykit: gave up after 3 attempts (exhausted): Error: boom"]])
  })

  it("does not warn when it has onFailure, and keeps the reason if that throws", async () => {
    const warn = vi.spyOn(console, "warn")
    const { value } = await finish(retryTask(throwing("x"), policy, { onFailure: throwing("bug") }))
    expect(value).toEqual({ ok: false, error: "bug", reason: "exhausted", attempts: 3 })
    expect(warn).not.toHaveBeenCalled()
  })

  it("resolves to a failure if the logger throws at a success", async () => {
    const info = vi.fn().mockReturnValueOnce(undefined).mockImplementation(throwing("broken"))
    const task = ({ attempt }) => attempt > 1 || throwing("x")()
    const { value } = await finish(retryTask(task, policy, { logger: { info, warn() {} } }))
    expect(value).toMatchObject({ ok: false, error: "broken", reason: "not-retryable", attempts: 2 })
  })

  it("warns once through logger, or through the context's Logger", async () => {
    const warn = vi.spyOn(console, "warn")
    const logger = { info: vi.fn(), warn: vi.fn() }
    const lines = []
    const context = Context.make(Logger.CurrentLoggers, new Set([Logger.make(({ logLevel }) => lines.push(logLevel))]))
    await finish(retryTask(throwing("x"), policy, { logger }))
    await finish(retryTask(throwing("x"), policy, { context }))
    await finish(retryTask(throwing("x"), { retries: 0 }, { context, name: "job" }))
    expect(logger.warn).toHaveBeenCalledOnce()
    expect(lines).toEqual(["Warn", "Warn"])
    expect(warn).not.toHaveBeenCalled()
  })
})

describe("callWithRetrySync", () => {
  it("really blocks between attempts", () => {
    vi.useRealTimers()
    vi.restoreAllMocks()
    const start = performance.now()
    expect(callWithRetrySync(({ attempt }) => attempt, { delay: 20 }, { until: (n) => n === 3 })).toBe(3)
    expect(performance.now() - start).toBeGreaterThanOrEqual(39)
    vi.useFakeTimers()
  })

  it("refuses a function that returns a promise, aborts it and handles its rejection", () => {
    const task = vi.fn((_: any) => Promise.reject(new Error("unhandled")))
    expect(() => callWithRetrySync(task, policy)).toThrow(/^fn: returned a promise.*use callWithRetry$/)
    expect(task).toHaveBeenCalledOnce()
    expect(task.mock.calls[0][0].signal.aborted).toBe(true)
  })

  it("retries a function that throws a promise", () => {
    const task = vi.fn(throwing(Promise.resolve()))
    expect(() => callWithRetrySync(task, policy)).toThrow(Promise)
    expect(task).toHaveBeenCalledTimes(3)
  })

  it.each([
    ["schedule", Schedule.forever.pipe(Schedule.tap(() => Effect.sleep(5))), {}],
    ["predicate", policy, { retryOn: async () => true }],
    ["last hook", { retries: 0 }, { onFailure: async () => {} }]
  ])("refuses an async %s, leaving nothing running", async (_, given, options) => {
    const task = vi.fn(throwing("x"))
    const message = expect.stringMatching(/^callWithRetrySync: .* is async; use callWithRetry$/)
    expect(() => callWithRetrySync(task, given, options)).toThrow(expect.objectContaining({ message }))
    expect(vi.getTimerCount()).toBe(0)
    await vi.runAllTimersAsync()
    expect(task).toHaveBeenCalledOnce()
  })

  it("says so on a thread that cannot block, before any attempt", async () => {
    vi.resetModules()
    const fresh = await import("@retrykit/adapters")
    vi.resetModules()
    vi.mocked(Atomics.wait).mockImplementation(throwing(new TypeError("Atomics.wait cannot be called in this context")))
    const task = vi.fn()
    expect(() => fresh.callWithRetrySync(task)).toThrow(/^callWithRetrySync: this thread cannot block/)
    expect(task).not.toHaveBeenCalled()
  })
})

describe("context", () => {
  it.each(promiseHosts)("gives %s the services that its schedule needs", async (_, host) => {
    const Pause = Context.Service<number>("Pause")
    const schedule = Schedule.recurs(1).pipe(Schedule.addDelay(() => Effect.service(Pause)))
    expect(
      (await observe(host, throwing("x"), schedule, { context: Context.make(Pause, 42), onFailure: () => {} })).waits
    ).toEqual([42])
  })

  it("seeds the jitter with its Random", async () => {
    const context = Effect.runSync(Random.withSeed(Effect.context(), "seed"))
    const delays = []
    await finish(callWithRetry(throwing("x"), { retries: 4 }, { context, onRetry: ({ delay }) => delays.push(delay) }))
    expect(delays).toEqual(Preview.delays({ retries: 4 }, { seed: "seed" }))
  })

  it("waits and times out on its Clock", async () => {
    vi.useRealTimers()
    await Effect.gen(function* () {
      const context = yield* Effect.context()
      const times = []
      const clock = yield* Clock.Clock
      const task = () => (times.push(clock.currentTimeMillisUnsafe()) < 3 ? throwing("x")() : new Promise(() => {}))
      const ended = ending(callWithRetry(task, { delay: "1h" }, { context, timeout: "3h" }))
      for (let hour = 0; hour < 3; hour++) yield* Effect.andThen(TestClock.adjust("1 hour"), Effect.yieldNow)
      expect(times).toEqual([0, 3_600_000, 7_200_000])
      expect((yield* Effect.promise(() => ended)).error._tag).toBe("RetryTimeoutError")
    }).pipe(Effect.provide(TestClock.layer()), Effect.runPromise)
    vi.useFakeTimers()
  })

  it("interrupts a sleep on its Clock when the call is cancelled", async () => {
    const [task, interrupted] = [vi.fn(throwing("x")), vi.fn()]
    const clock = Object.assign(Object.create(Clock.Clock.defaultValue()), {
      sleep: () => Effect.onInterrupt(Effect.never, () => Effect.sync(interrupted))
    })
    const future = callWithRetryAsync(task, policy, { context: Context.make(Clock.Clock, clock), timeout: "1h" })
    await vi.advanceTimersByTimeAsync(1)
    future.cancel()
    expect((await finish(future)).error.name).toBe("AbortError")
    expect(interrupted).toHaveBeenCalledTimes(2)
    expect(task).toHaveBeenCalledOnce()
  })

  it.each([callWithRetry, callWithRetrySync])("takes a Clock whose sleeps pass at once", async (host) => {
    const slept = []
    const clock = Object.assign(Object.create(Clock.Clock.defaultValue()), {
      sleep: (duration) => Effect.sync(() => slept.push(Duration.toMillis(duration)))
    })
    const run = await observe(async (...args) => (host as any)(...args), throwing("x"), policy, {
      context: Context.make(Clock.Clock, clock)
    })
    expect(run.calls).toEqual([0, 0, 0])
    expect(slept).toEqual([100, 100])
  })
})
