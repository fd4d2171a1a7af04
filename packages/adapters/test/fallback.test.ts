import {
  Budget,
  callWithBatch,
  callWithFailover,
  callWithHedging,
  callWithRetry,
  callWithRetrySync,
  createExecutor,
  withRetry
} from "@retrykit/adapters"
import { createBreaker } from "@retrykit/adapters/breaker"
import { describe, expect, it, vi } from "vitest"
import { finish, observe, promiseHosts, throwing, useVirtualTime } from "./support/hosts.js"

useVirtualTime()

const fallback = (error, { reason }) => `${reason}: ${error.name ?? error}`

describe.each<[string, any]>([
  ...promiseHosts,
  ["withRetry", (fn, policy, options) => withRetry(() => fn({}), policy, options)()],
  ["callWithRetrySync", async (fn, policy, options) => callWithRetrySync(fn, policy, options)],
  ["callWithFailover", (fn, policy, options) => callWithFailover(["a"], (_, context) => fn(context), policy, options)]
])("%s", (_, host) => {
  const policy = { maxAttempts: 3, delay: 100 }

  it.each<[string, () => object]>([
    ["exhausted: down", () => ({})],
    ["budget: down", () => ({ budget: Budget.make({ ratio: 0, minPerSecond: 0 }) })],
    ["timeout: RetryTimeoutError", () => ({ timeout: 150 })],
    ["circuit-open: CircuitOpenError", () => ({ breaker: createBreaker({ failures: 1 }) })]
  ])("falls back for want of the service, having told onFailure (%s)", async (expected, more) => {
    const onFailure = vi.fn()
    expect((await observe(host, throwing("down"), policy, { ...more(), fallback, onFailure })).value).toBe(expected)
    expect(onFailure).toHaveBeenCalledOnce()
  })

  it.each<[string, unknown, object]>([
    ["an error that retryOn refuses", "down", { retryOn: () => false }],
    ["a 404, though it was retried", { status: 404 }, {}],
    ["a programming error", new ReferenceError("x is not defined"), {}],
    ["an abort", "stop", { signal: AbortSignal.abort("stop") }]
  ])("does not after %s", async (_, error, options) => {
    expect((await observe(host, throwing(error), policy, { ...options, fallback })).error).toBe(error)
  })

  it("answers in place of the last 503, whose body is released", async () => {
    const cancel = vi.fn()
    const task = () => new Response(new ReadableStream({ cancel }), { status: 503 })
    expect((await observe(host, task, policy, { fallback })).value).toBe("exhausted: ResultRejectedError")
    expect(cancel).toHaveBeenCalledTimes(3)
  })

  it("fails with the fallback's own error", async () => {
    expect((await observe(host, throwing("down"), policy, { fallback: throwing("no cache") })).error).toBe("no cache")
  })
})

it("may be async, and follows hedging too", async () => {
  expect((await finish(callWithRetry(throwing("x"), {}, { fallback: async () => "cached" }))).value).toBe("cached")
  expect((await finish(callWithHedging(throwing("x"), { after: 5, fallback }))).value).toBe("exhausted: x")
})

it("does not answer for a shutdown", async () => {
  const executor = createExecutor({ concurrency: 1 })
  await executor.shutdown()
  await expect(callWithRetry(() => "ok", {}, { executor, fallback })).rejects.toThrow("The executor was shut down")
})

it("is refused for a batch, which has no result", async () => {
  await expect(callWithBatch([1], () => [], {}, { fallback } as any)).rejects.toThrow(
    "fallback: does not apply to a batch"
  )
})
