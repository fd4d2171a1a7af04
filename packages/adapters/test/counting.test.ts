import { Backoff, InvalidPolicyError, Policy } from "@retrykit/adapters"
import { Duration, Effect, Schedule } from "effect"
import { describe, expect, it, vi } from "vitest"
import { allHosts, observe, throwing, useVirtualTime } from "./support/hosts.js"

useVirtualTime()

const DAY = 86_400_000

describe.each(allHosts)("%s", (_, host) => {
  const boom = new Error("boom")
  const fail = throwing(boom)

  it.each([
    ["maxAttempts: 3 is three calls", { maxAttempts: 3, delay: 1000 }, [1000, 1000]],
    ["retries: 2 is the same", { retries: 2, delay: 1000 }, [1000, 1000]],
    ["maxAttempts: 1 is one call", { maxAttempts: 1, delay: 1000 }, []],
    ["retries: 0 is one call", { retries: 0, delay: 1000 }, []],
    ["exponential doubles", { backoff: "exponential", delay: "1s", maxAttempts: 5 }, [1000, 2000, 4000, 8000]],
    ["intervals start with the first and end", { intervals: ["100ms", "2s", "1m"] }, [100, 2000, 60_000]],
    ["within never sleeps past its limit", Backoff.exponential("1s").pipe(Backoff.within("5s")), [1000, 2000]],
    ["a wait may end exactly at the limit", { delay: "1s", retries: 9, maxElapsed: "3s" }, [1000, 1000, 1000]],
    ["a 30-day delay does not fire early", { delay: "30d", maxAttempts: 2 }, [30 * DAY]],
    ["nor does one of 100 days", { delay: "100d", maxAttempts: 2 }, [100 * DAY]],
    ["a prebuilt policy runs as its options do", Policy.make({ delay: 5, retries: 1 }), [5]],
    ["Effect's own schedules work", Schedule.max([Schedule.spaced(7), Schedule.recurs(2)]), [7, 7]],
    ["cron sees wall time", Schedule.cron("*/5 * * * *", "UTC").pipe(Backoff.maxAttempts(3)), [300_000, 300_000]],
    [
      "an effectful step works",
      Schedule.recurs(1).pipe(Schedule.addDelay(() => Effect.sync(() => Duration.millis(9)))),
      [9]
    ]
  ])("%s, and no wait follows the last call", async (_, policy, waits) => {
    const run = await observe(host, fail, policy)
    expect(run.waits).toEqual(waits)
    expect(run.error).toBe(boom)
    expect(run.at).toBe(run.calls.at(-1))
  })

  it("keeps to a cron's times after a slow first attempt", async () => {
    const slow = ({ attempt }) => (attempt === 1 && vi.advanceTimersByTime(20_000), fail())
    const cron = Schedule.cron("* * * * *", "UTC").pipe(Backoff.maxAttempts(3))
    expect((await observe(host, slow, cron, { onRetry() {} })).calls).toEqual([0, 60_000, 120_000])
  })

  it("makes three calls by default, at most 200 and 400 ms apart", async () => {
    const { waits } = await observe(host, fail)
    expect(waits).toHaveLength(2)
    expect(waits[0]).toBeLessThanOrEqual(200)
    expect(waits[1]).toBeLessThanOrEqual(400)
  })

  it("refuses maxAttempts: 0 before any call", async () => {
    const run = await observe(host, fail, { maxAttempts: 0 })
    expect(run.error).toBeInstanceOf(InvalidPolicyError)
    expect(run.calls).toEqual([])
  })

  it("tells the task its attempt number, and stops at the first success", async () => {
    const seen = []
    const run = await observe(host, ({ attempt }) => (seen.push(attempt) < 3 ? fail() : "ok"), { retries: 9, delay: 1 })
    expect(seen).toEqual([1, 2, 3])
    expect(run.value).toBe("ok")
  })

  it("keeps going with retries: Infinity", async () => {
    const run = await observe(host, ({ attempt }) => (attempt < 1500 ? fail() : attempt), {
      retries: Infinity,
      delay: 0
    })
    expect(run.value).toBe(1500)
  })

  it("keeps a separate count for each kind of failure under Backoff.match", async () => {
    const statuses = [503, 503, 503, 429, 429]
    const policy = Backoff.match<any>([
      [(error) => error.status === 503, Backoff.exponential(10)],
      [(error) => error.status === 429, Backoff.exponential(100)]
    ])
    const run = await observe(
      host,
      () => (statuses.length > 0 ? throwing({ status: statuses.shift() })() : "ok"),
      policy
    )
    expect(run.waits).toEqual([10, 20, 40, 100, 200])
    expect(run.value).toBe("ok")
  })

  it("keeps jitter under the cap, and still spreads there", async () => {
    const policy = { backoff: "exponential", delay: "1s", maxDelay: "1s", jitter: "full", maxAttempts: 200 }
    const { waits } = await observe(host, fail, policy)
    expect(Math.max(...waits)).toBeLessThanOrEqual(1000)
    expect(new Set(waits).size).toBeGreaterThan(100)
  })

  it("waits as long as a failure's retryAfter asks", async () => {
    const run = await observe(host, throwing({ retryAfter: Duration.seconds(3) }), { delay: 10, retries: 1 })
    expect(run.waits).toEqual([3000])
  })

  it.each([
    [{}, 5000],
    [{ timeout: 4100 }, 4050]
  ])("spreads jittered callers out after a hint, and within the options %j", async (options, latest) => {
    const waits: Array<number> = []
    const busy = throwing({ retryAfter: Duration.seconds(4) })
    for (let i = 0; i < 20; i++) waits.push(...(await observe(host, busy, { retries: 1 }, options)).waits)
    expect(waits.filter((wait) => wait >= 4000 && wait <= latest)).toHaveLength(20)
    expect(new Set(waits).size).toBeGreaterThan(5)
  })

  it.each([3_600_000, -3_600_000])("keeps its limits when the wall clock jumps by %i ms", async (jump) => {
    const task = ({ attempt }) => (attempt === 2 && vi.setSystemTime(Date.now() + jump), fail())
    const run = await observe(host, task, { delay: "1s", retries: 9, maxElapsed: "3s" }, { timeout: "1m" })
    expect(run.waits).toEqual([1000, 1000, 1000])
    expect(run.error).toBe(boom)
  })

  it("counts the time that attempts take against maxElapsed", async () => {
    const slow = () => (vi.advanceTimersByTime(1500), fail())
    expect((await observe(host, slow, { delay: "1s", retries: 9, maxElapsed: "3s" })).calls).toEqual([0, 2500])
  })
})
