/** On real timers. The install check runs this file against the packed packages too. */
import {
  AttemptTimeoutError,
  Backoff,
  Budget,
  callWithFailover,
  callWithRetry,
  callWithRetryAsync,
  callWithRetrySync,
  resumeWithRetry,
  RetryTimeoutError,
  Throttle
} from "@retrykit/adapters"
import { createBreaker } from "@retrykit/adapters/breaker"
import { createRetryingFetch } from "@retrykit/adapters/http"
import { skipWaits } from "@retrykit/adapters/testing"
import { describe, expect, it, onTestFinished } from "vitest"

const HOUR = 3_600_000
const hourly = { delay: "1h", maxAttempts: Infinity } as const

const down = new Error("down")
const fail = () => {
  throw down
}
const hang = () => new Promise(() => {})
const sleep = (millis: number) => new Promise((resolve) => setTimeout(resolve, millis))

describe.each<[string, (...args: Array<any>) => Promise<unknown>]>([
  ["callWithRetry", callWithRetry],
  ["callWithRetryAsync", callWithRetryAsync],
  ["callWithRetrySync", async (fn, policy, options) => callWithRetrySync(fn, policy, options)],
  ["callWithFailover", (fn, policy, options) => callWithFailover(["one"], fn, policy, options)],
  ["resumeWithRetry", (fn, policy, options) => resumeWithRetry(fn, policy, options).next()]
])("under skipWaits, %s", (_, host) => {
  it("lists hours of waits, and takes none of them", async () => {
    using skipped = skipWaits()
    await expect(host(fail, Backoff.exponential("1h").pipe(Backoff.maxAttempts(4)))).rejects.toBe(down)
    expect(skipped.waits).toEqual([HOUR, 2 * HOUR, 4 * HOUR])
  })

  it("counts the skipped waits towards maxElapsed", async () => {
    using skipped = skipWaits()
    await expect(host(fail, { ...hourly, maxElapsed: "210m" })).rejects.toBe(down)
    expect(skipped.waits).toEqual([HOUR, HOUR, HOUR])
  })

  it("gives up where timeout would have ended it", async () => {
    using skipped = skipWaits()
    await expect(host(fail, hourly, { timeout: "150m" })).rejects.toThrow(RetryTimeoutError)
    expect(skipped.waits).toEqual([HOUR, HOUR])
  })
})

it("attempts take real time, on top of the skipped waits", async () => {
  using skipped = skipWaits()
  const task = ({ attempt }) => (attempt === 2 ? sleep(60).then(fail) : fail())
  await expect(callWithRetry(task, { ...hourly, maxElapsed: 2 * HOUR + 40 })).rejects.toBe(down)
  expect(skipped.waits).toEqual([HOUR])
})

it("timeouts stay real", async () => {
  using skipped = skipWaits()
  expect(await callWithRetry(() => sleep(20).then(() => "ok"), hourly, { attemptTimeout: "1m", timeout: "2m" })).toBe(
    "ok"
  )
  await expect(callWithRetry(hang, { delay: "1h" }, { attemptTimeout: 5 })).rejects.toThrow(AttemptTimeoutError)
  await expect(callWithRetry(hang, hourly, { timeout: 5 })).rejects.toThrow(RetryTimeoutError)
  expect(skipped.waits).toEqual([HOUR, HOUR])
})

it("one call's waits use up no time of a call beside it", async () => {
  onTestFinished(skipWaits().restore)
  const beside = callWithRetry(
    ({ attempt }) => (attempt === 1 ? sleep(20).then(fail) : "ok"),
    { delay: 1 },
    { timeout: "1m" }
  )
  await callWithRetry(fail, { delay: "1h" }).catch(String)
  expect(await beside).toBe("ok")
})

it("a circuit's open time passes with the waits, and a later call finds it so", async () => {
  onTestFinished(skipWaits().restore)
  const breaker = createBreaker({ failures: 1, openDuration: "10m" })
  expect(await callWithRetry(({ attempt }) => (attempt < 3 ? fail() : attempt), hourly, { breaker })).toBe(3)
  await callWithRetry(fail, { maxAttempts: 1 }, { breaker }).catch(String)
  await expect(callWithRetry(fail, { maxAttempts: 1 }, { breaker })).rejects.toThrow("The circuit is open")
})

it("a circuit that opened after skipped waits is open no longer than usual, once they are restored", async () => {
  const skipped = skipWaits()
  const breaker = createBreaker({ failures: 2, openDuration: 5 })
  await callWithRetry(fail, { delay: "1h", maxAttempts: 2 }, { breaker }).catch(String)
  skipped.restore()
  await sleep(20)
  expect(await callWithRetry(() => "ok", {}, { breaker })).toBe("ok")
})

it("a wait that a server asks for is skipped", async () => {
  using skipped = skipWaits()
  const responses = [new Response(null, { status: 503, headers: { "retry-after": "40" } }), new Response("ok")]
  const retrying = createRetryingFetch({ delay: 1 }, { fetch: async (_: string) => responses.shift() })
  expect((await retrying("http://127.0.0.1/")).status).toBe(200)
  expect(skipped.waits).toEqual([40_000])
})

it("endless retries starve no timer", async () => {
  onTestFinished(skipWaits().restore)
  await expect(callWithRetry(fail, hourly, { signal: AbortSignal.timeout(10) })).rejects.toHaveProperty(
    "name",
    "TimeoutError"
  )
})

it("waits are real again once every skipWaits is restored, in any order, for a call under way too", async () => {
  const [first, second] = [skipWaits(), skipWaits()]
  const restores = [() => {}, first.restore, () => (first.restore(), second.restore())]
  let attempts = 0
  const call = callWithRetryAsync(() => (attempts++, fail()), hourly, { onRetry: () => restores.shift()() })
  await expect.poll(() => attempts).toBe(3)
  await sleep(20)
  call.cancel()
  expect([attempts, first.waits, second.waits]).toEqual([3, [HOUR], [HOUR, HOUR]])
})

it("streams that fail at the same time each run out of attempts, under resetAfter too", async () => {
  onTestFinished(skipWaits().restore)
  const connections = async () => {
    let count = 0
    async function* open() {
      yield ++count
      await sleep(1)
      fail()
    }
    const read = async () => {
      for await (const item of resumeWithRetry(open, { delay: "2m", maxAttempts: 3, resetAfter: "1m" })) {
        if (item > 9) return
      }
    }
    return read().catch(() => count)
  }
  expect(await Promise.all([connections(), connections()])).toEqual([3, 3])
})

it("a budget's window does not slide with the skipped waits", async () => {
  onTestFinished(skipWaits().restore)
  let requests = 0
  const options = { budget: Budget.make({ window: "100s", minPerSecond: 1 }) }
  const call = () => callWithRetry(() => (requests++, fail()), { delay: "1h" }, options).catch(String)
  for (let calls = 0; calls < 1000; calls++) await call()
  expect(requests).toBe(1300)
})

it("a throttle keeps its pace", async () => {
  onTestFinished(skipWaits().restore)
  const start = performance.now()
  await callWithRetry(fail, { delay: "1h", maxAttempts: 4 }, { throttle: Throttle.make({ rate: 20 }) }).catch(String)
  expect(performance.now() - start).toBeGreaterThan(100)
})

it("ages of skipped waits leave no trace in later calls", async () => {
  const skipped = skipWaits()
  const breaker = createBreaker({ failures: 1, openDuration: 5 })
  await callWithRetry(fail, { backoff: "exponential", delay: 100, maxAttempts: 200 }, { breaker }).catch(String)
  skipped.restore()
  await sleep(10)
  expect(breaker.state()).toBe("half-open")
  let elapsed
  const start = performance.now()
  await callWithRetry(
    () => sleep(20).then(fail),
    { retries: 0 },
    { onFailure: (_, info) => (elapsed = info.elapsed) }
  ).catch(String)
  expect(elapsed).toSatisfy((millis) => millis > 15 && millis <= performance.now() - start)
})
