import { AttemptTimeoutError, Backoff, InvalidPolicyError, RetryTimeoutError, wasExhausted } from "@retrykit/adapters"
import { Duration, Schedule } from "effect"
import { getEventListeners } from "node:events"
import { describe, expect, it, vi } from "vitest"
import { allHosts, asyncHosts, hang, observe, promiseHosts, sleep, throwing, useVirtualTime } from "./support/hosts.js"

useVirtualTime()

const policy = { maxAttempts: 3, delay: 100 }

describe.each(allHosts)("%s", (_, host) => {
  it.each([150, 200])("fails at once rather than start a wait that a timeout of %i ms would cut", async (timeout) => {
    const [onRetry, onFailure] = [vi.fn(), vi.fn()]
    const run = await observe(host, ({ attempt }) => throwing(attempt)(), policy, { timeout, onRetry, onFailure })
    expect(run.error).toBeInstanceOf(RetryTimeoutError)
    expect(run).toMatchObject({ at: 100, error: { _tag: "RetryTimeoutError", cause: 2, attempts: 2, timeout } })
    expect(run.error.message).toBe(`No attempt succeeded within ${timeout} ms`)
    expect(onRetry).toHaveBeenCalledOnce()
    expect(onFailure.mock.calls).toMatchObject([[run.error, { reason: "timeout" }]])
    expect(wasExhausted(run.error)).toBe(true)
  })

  it("counts the first attempt against the timeout", async () => {
    const run = await observe(host, () => (vi.advanceTimersByTime(60), throwing("x")()), policy, { timeout: 150 })
    expect(run).toMatchObject({ at: 60, error: { _tag: "RetryTimeoutError" } })
  })

  it("gives the last error when attempts run out before the timeout", async () => {
    expect(await observe(host, throwing("x"), policy, { timeout: 201 })).toMatchObject({ error: "x", at: 200 })
  })

  const taking = (millis) => () => void vi.advanceTimersByTime(millis)

  it.each([120, 200])("starts no attempt once an onRetry of %i ms has used up the timeout", async (millis) => {
    const run = await observe(host, throwing("x"), policy, { timeout: 150, onRetry: taking(millis) })
    expect(run).toMatchObject({
      calls: [0],
      at: Math.max(millis, 150),
      error: { _tag: "RetryTimeoutError", cause: "x" }
    })
  })

  it.each<[string, unknown, object, Array<number>]>([
    ["onRetry", { delay: 10, maxElapsed: 100 }, { onRetry: taking(200) }, [0]],
    ["onRetry and the wait together", { delay: 50, maxElapsed: 100 }, { onRetry: taking(60) }, [0]],
    ["onRetry, up to the limit itself", { delay: 50, maxElapsed: 100 }, { onRetry: taking(50) }, [0, 100]],
    ["onRetry, after a wait that fitted exactly", { delay: 100, maxElapsed: 100 }, { onRetry: taking(50) }, [0]],
    ["onDiscard", { delay: 10, maxElapsed: 100 }, { onDiscard: taking(200) }, [0]],
    ["onRetry, under within", Backoff.fixed(10).pipe(Backoff.within(100)), { onRetry: taking(200) }, [0]],
    [
      "onRetry, and goes on to a later part of the schedule",
      Schedule.concat(Backoff.fixed(10).pipe(Backoff.within(100)), Backoff.intervals([1000])),
      { onRetry: taking(200) },
      [0, 1200]
    ]
  ])("holds the policy's time limit against %s", async (_, given, hooks, calls) => {
    const run = await observe(host, () => "early", given, { ...hooks, until: () => false })
    expect(run).toMatchObject({ calls, error: { _tag: "ResultRejectedError" } })
  })

  it("says so when the schedule trips over a refused result", async () => {
    const { error } = await observe(
      host,
      () => 1,
      { retryAfter: (error) => error.response.wait },
      { until: () => false }
    )
    expect(error.message).toMatch(/^policy: the schedule was given a refused result, and threw: .*'wait'/)
  })

  it("takes Infinity as no timeout", async () => {
    expect(await observe(host, throwing("x"), policy, { timeout: Infinity })).toMatchObject({ error: "x", at: 200 })
  })
})

describe.each(asyncHosts)("%s", (_, host) => {
  it("ends an attempt that hangs at the timeout, with the last failure as the cause", async () => {
    let signal
    const task = (context) => (context.attempt === 1 ? throwing("first")() : ((signal = context.signal), hang()))
    expect(await observe(host, task, policy, { timeout: "1s" })).toMatchObject({ at: 1000, error: { cause: "first" } })
    expect(signal.aborted).toBe(true)
  })

  it("holds the policy's time limit against a slow hook, after jitter has drawn a hint out", async () => {
    vi.spyOn(Math, "random").mockReturnValue(0.99)
    const busy = throwing({ retryAfter: Duration.seconds(4) })
    // The hint leaves 1,000 ms. The jitter takes half of that, and the hook more than the rest.
    const run = await observe(host, busy, { retries: 1, maxElapsed: 5000 }, { onRetry: () => sleep(700) })
    expect(run.calls).toEqual([0])
  })

  it("ends a hook that hangs at the timeout", async () => {
    const run = await observe(host, throwing("x"), policy, { timeout: "1s", onRetry: hang })
    expect(run).toMatchObject({ at: 1000, error: { _tag: "RetryTimeoutError" } })
  })

  it.each([0, 100])("does not wait past the timeout for an onDiscard that hangs, with a delay of %i", async (delay) => {
    const onDiscard = vi.fn(hang)
    const run = await observe(host, () => "early", { delay }, { until: () => false, onDiscard, timeout: 50 })
    expect(run).toMatchObject({ at: 50, error: { _tag: "RetryTimeoutError" } })
    expect(onDiscard).toHaveBeenCalledOnce()
  })

  it("discards a result that was being judged at the timeout, without waiting for that", async () => {
    const onDiscard = vi.fn(hang)
    expect((await observe(host, () => "held", policy, { until: hang, onDiscard, timeout: 50 })).at).toBe(50)
    expect(onDiscard.mock.calls).toEqual([["held"]])
  })

  it.each([
    ["attemptTimeout", 'Attempt 1 timed out after 50 ms (call "orders")'],
    ["timeout", 'No attempt succeeded within 50 ms (call "orders")']
  ])("names the call in the error of %s", async (option, message) => {
    vi.spyOn(console, "log").mockImplementation(() => {})
    expect((await observe(host, hang, { retries: 0 }, { [option]: 50, name: "orders" })).error.message).toBe(message)
  })

  it("says so when the schedule trips over AttemptTimeoutError, and leaves its other errors alone", async () => {
    const { error } = await observe(host, hang, { retryAfter: (error) => error.response.wait }, { attemptTimeout: 50 })
    expect(error).toBeInstanceOf(InvalidPolicyError)
    expect(error.message).toMatch(/^policy: the schedule was given AttemptTimeoutError, and threw: .*'wait'/)
    expect(error.cause).toBeInstanceOf(TypeError)
    expect((await observe(host, hang, Backoff.custom(throwing("mine")), { attemptTimeout: 50 })).error).toBe("mine")
  })

  it("lets onFailure finish past the timeout, once", async () => {
    const onFailure = vi.fn(() => sleep(5000))
    expect(await observe(host, throwing("x"), policy, { timeout: "1s", onFailure })).toMatchObject({
      error: "x",
      at: 5200
    })
    expect(onFailure).toHaveBeenCalledOnce()
  })

  it("aborts only the attempt that times out, retries it, and leaks no listener", async () => {
    const { signal } = new AbortController()
    const signals = []
    const task = (context) => (signals.push(context.signal), context.attempt === 1 ? hang() : "ok")
    expect(await observe(host, task, policy, { attemptTimeout: 50, signal })).toMatchObject({
      value: "ok",
      calls: [0, 150]
    })
    expect(signals.map(({ aborted }) => aborted)).toEqual([true, false])
    expect(getEventListeners(signal, "abort")).toEqual([])
  })

  it("gives up with AttemptTimeoutError", async () => {
    const { error, at } = await observe(host, hang, policy, { attemptTimeout: 50 })
    expect(error).toBeInstanceOf(AttemptTimeoutError)
    expect(error).toMatchObject({ _tag: "AttemptTimeoutError", attempt: 3, timeout: 50 })
    expect(error.message).toBe("Attempt 3 timed out after 50 ms")
    expect(at).toBe(350)
  })

  it("lets retryOn refuse to repeat an attempt that timed out", async () => {
    const retryOn = (error) => !(error instanceof AttemptTimeoutError)
    expect((await observe(host, hang, policy, { attemptTimeout: 50, retryOn })).calls).toEqual([0])
  })

  it("does not count a slow until against the attempt", async () => {
    const until = () => sleep(500).then(() => true)
    expect(await observe(host, () => "ok", policy, { attemptTimeout: 50, until })).toMatchObject({
      value: "ok",
      calls: [0]
    })
  })
})

describe.each(promiseHosts)("%s", (_, host) => {
  it.each([
    ["attemptTimeout", [[1], [2], [3]]],
    ["timeout", [[1]]]
  ])("hands a result that comes after %s to onDiscard, and aborts with the error", async (option, discarded) => {
    const onDiscard = vi.fn(throwing("nowhere to go"))
    let signal
    const task = (context) => ((signal = context.signal), sleep(80).then(() => context.attempt))
    const { error } = await observe(host, task, policy, { [option]: 50, onDiscard })
    expect(onDiscard.mock.calls).toEqual(discarded)
    expect(signal.reason).toBe(error)
  })

  it("ignores a rejection or a bail that comes after its timeout", async () => {
    const onDiscard = vi.fn()
    const task = ({ attempt, bail }) =>
      attempt === 1 ? sleep(80).then(() => bail("late")) : attempt === 2 ? throwing("x")() : "ok"
    expect((await observe(host, task, policy, { attemptTimeout: 50, onDiscard })).value).toBe("ok")
    expect(onDiscard).not.toHaveBeenCalled()
  })
})
