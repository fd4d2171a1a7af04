import { Budget, callWithRetry, wasExhausted } from "@retrykit/adapters"
import { Retry } from "@retrykit/core"
import { Effect } from "effect"
import { describe, expect, it, vi } from "vitest"
import { allHosts, ending, finish, observe, throwing, useVirtualTime } from "./support/hosts.js"

useVirtualTime()

const eager = { maxAttempts: 1000, delay: 0 }

/** How many retries the budget gives to one more call. */
const retriesLeft = async (budget) => (await observe(callWithRetry, throwing("x"), eager, { budget })).waits.length

describe.each(allHosts)("%s", (_, host) => {
  it("gives up with the last error and the reason budget, without telling onRetry", async () => {
    const [onRetry, onFailure, error] = [vi.fn(), vi.fn(), new Error("down")]
    const budget = Budget.make({ ratio: 0, minPerSecond: 0.2 })
    expect((await observe(host, throwing(error), eager, { budget, onRetry, onFailure })).error).toBe(error)
    expect(onRetry).toHaveBeenCalledTimes(2)
    expect(onFailure.mock.calls[0][1]).toMatchObject({ reason: "budget", attempts: 3 })
    expect(wasExhausted(error)).toBe(true)
  })

  it("earns retries with calls, successful ones included", async () => {
    const budget = Budget.make({ ratio: 0.29, minPerSecond: 0 })
    for (let call = 0; call < 99; call++) await host(() => "ok", eager, { budget })
    expect((await observe(host, throwing("x"), eager, { budget })).waits).toHaveLength(29)
  })

  it("spends nothing on a retry that the policy or the timeout refuses", async () => {
    const budget = Budget.make({ ratio: 0, minPerSecond: 0.1 })
    await observe(host, throwing("x"), { retries: 0 }, { budget })
    await observe(host, throwing("x"), { delay: 50 }, { budget, timeout: 10 })
    expect(await retriesLeft(budget)).toBe(1)
  })
})

it("holds 1,000 callers in a total outage to 1,300 calls on the defaults", async () => {
  const [budget, task] = [Budget.make(), vi.fn(throwing("x"))]
  await finish(
    Promise.all(Array.from({ length: 1000 }, () => ending(callWithRetry(task, { maxAttempts: 3 }, { budget }))))
  )
  expect(task).toHaveBeenCalledTimes(1300)
})

it("recovers by itself as its window slides", async () => {
  const budget = Budget.make({ ratio: 0, minPerSecond: 2, window: "2s" })
  await observe(callWithRetry, throwing("x"), { retries: 3, delay: 0 }, { budget })
  vi.advanceTimersByTime(1000)
  expect(await retriesLeft(budget)).toBe(1)
  vi.advanceTimersByTime(850)
  expect(await retriesLeft(budget)).toBe(0)
  vi.advanceTimersByTime(150)
  expect(await retriesLeft(budget)).toBe(3)
  vi.advanceTimersByTime(86_400_000)
  expect(await retriesLeft(budget)).toBe(4)
})

it("counts a retry for 19 to 20 twentieths of the window, wherever in a step it falls", async () => {
  for (let offset = 0; offset < 100; offset++) {
    const budget = Budget.make({ ratio: 0, minPerSecond: 1, window: "2s" })
    vi.advanceTimersByTime(1)
    expect(await retriesLeft(budget)).toBe(2)
    vi.advanceTimersByTime(1900)
    expect(await retriesLeft(budget)).toBe(0)
    vi.advanceTimersByTime(100)
    expect(await retriesLeft(budget)).toBe(2)
  }
})

it("forgets calls that have left the window, and ignores the wall clock", async () => {
  const budget = Budget.make({ ratio: 1, minPerSecond: 0 })
  for (let call = 0; call < 5; call++) await callWithRetry(() => "ok", eager, { budget })
  vi.setSystemTime(3_600_000)
  expect(await retriesLeft(budget)).toBe(6)
  for (let call = 0; call < 5; call++) await callWithRetry(() => "ok", eager, { budget })
  vi.advanceTimersByTime(10_500)
  expect(await retriesLeft(budget)).toBe(1)
})

it("is one budget for Promise code and Effect programs", async () => {
  vi.useRealTimers()
  const budget = Budget.make({ ratio: 0, minPerSecond: 0.05, window: "1m" })
  const task = vi.fn(throwing("x"))
  const viaEffect = () => Effect.runPromiseExit(Retry.retry(Effect.try(task), { retries: 1, delay: 0 }, { budget }))
  for (let turn = 0; turn < 4; turn++) {
    await viaEffect()
    await ending(callWithRetry(task, { retries: 1, delay: 0 }, { budget }))
  }
  expect(task).toHaveBeenCalledTimes(8 + 3)
  vi.useFakeTimers()
})
