import { Backoff, callWithFailover, callWithRetry, createExecutor, Throttle, wasExhausted } from "@retrykit/adapters"
import { createBreaker } from "@retrykit/adapters/breaker"
import { Retry } from "@retrykit/core"
import { Duration, Effect, Schedule } from "effect"
import { describe, expect, it, vi } from "vitest"
import { ending, finish, hang, lift, runEffect, sleep, throwing, useVirtualTime } from "./support/hosts.js"

useVirtualTime()

const viaEffect = (targets, fn, policy?, options?) =>
  runEffect(Retry.failover(targets, (target) => lift((context) => fn(target, context)), policy, options))

describe.each<[string, any]>([
  ["callWithFailover", callWithFailover],
  ["Retry.failover", viaEffect]
])("%s", (_, failover) => {
  const trace = async (targets, policy?, options?, failure = (target) => target) => {
    const calls = []
    const task = (target) => (calls.push(`${target.host ?? target}${performance.now()}`), throwing(failure(target))())
    return { ...(await finish(failover(targets, task, policy, options))), calls: calls.join(" ") }
  }

  it.each([
    ["tries each target once by default", undefined, "a0 b0 c0 d0"],
    ["and when the options give no count", { delay: 100 }, "a0 b0 c0 d0"],
    ["counts all attempts", { maxAttempts: 2 }, "a0 b0"],
    ["waits only between passes", { retries: 5, delay: 100 }, "a0 b0 c0 d0 a100 b100"],
    [
      "grows the backoff by passes",
      { maxAttempts: 9, backoff: "exponential", delay: 100 },
      "a0 b0 c0 d0 a100 b100 c100 d100 a300"
    ],
    ["counts attempts with intervals too", { intervals: [5, 6, 7, 8] }, "a0 b0 c0 d0 a5"],
    ["takes a composed schedule", Backoff.exponential(100).pipe(Backoff.maxAttempts(5)), "a0 b0 c0 d0 a100"],
    ["does not hold a skipped wait against within", Schedule.spaced(100).pipe(Backoff.within(50)), "a0 b0 c0 d0"],
    [
      "skips the waits of Effect's schedules",
      Schedule.max([Schedule.spaced(70_000), Schedule.recurs(4)]),
      "a0 b0 c0 d0 a70000"
    ]
  ])("%s", async (_, policy, calls) => expect((await trace("abcd".split(""), policy)).calls).toBe(calls))

  it("returns the first success, and tells the task its attempt", async () => {
    const task = (target, { attempt }) => (target === "c" ? `${target}${attempt}` : throwing("x")())
    expect((await finish(failover("abcd".split(""), task))).value).toBe("c3")
  })

  it("stops at an error that is not retryable, and gives the last error", async () => {
    expect(await trace("abc".split(""), {}, { retryOn: (error) => error !== "b" })).toMatchObject({
      calls: "a0 b0",
      error: "b"
    })
  })

  it("tries a target as often as it is listed", async () => {
    expect((await trace("aab".split(""))).calls).toBe("a0 a0 b0")
  })

  it("does not let one target's Retry-After hold up the next", async () => {
    const busy = () => ({ retryAfter: Duration.minutes(5) })
    expect((await trace("ab".split(""), { retries: 9 }, {}, busy)).calls).toBe("a0 b0")
  })

  it.each([
    ["shrinks", ["abc", "bc", "c"], "a0 b0 c0"],
    ["is reordered", ["abc", "cab", "abc"], "a0 c0 b0"],
    ["grows", ["ab", "abc", "abc"], "a0 b0 c0"],
    ["loses every untried target", ["ab", "a"], "a0 a0"]
  ])("asks a function before each attempt, and follows a list that %s", async (_, lists, calls) => {
    const targets = vi.fn(() => lists[targets.mock.calls.length - 1].split("").map((host) => ({ host })))
    expect((await trace(targets)).calls).toBe(calls)
    expect(targets).toHaveBeenCalledTimes(lists.length)
  })

  it.each([
    ["a Duration in the error", {}, (millis) => ({ retryAfter: Duration.millis(millis) })],
    ["the policy's retryAfter", { retryAfter: (error) => error.wait }, (wait) => ({ wait })]
  ])("passes over a target until its own hint has passed: %s", async (_, more, busy) => {
    const failure = (target) => (target === "a" ? busy(5000) : "down")
    const run = await trace(["a", "b"], { maxAttempts: 6, delay: "2s", ...more }, {}, failure)
    expect(run.calls).toBe("a0 b0 b2000 b4000 a6000 b6000")
  })

  it("gives up rather than wait for a hint that the policy has not allowed, when the other targets have gone", async () => {
    const busy = { retryAfter: Duration.hours(1) }
    const lists = [["a", "b"], ["a", "b"], ["a"]]
    const run = await trace(
      () => lists.shift(),
      { maxAttempts: 3, delay: 10 },
      {},
      (target) => (target === "a" ? busy : "down")
    )
    expect(run).toMatchObject({ calls: "a0 b0", at: 10, error: "down" })
  })

  it.each([[["a", "b"]], [() => ["a", "b"]]])(
    "waits for a hint when the other circuit is open (%#)",
    async (targets) => {
      const breaker = createBreaker({ failures: 2 })
      await trace(["b"], {}, { breaker })
      const failure = (target) => (target === "a" ? { retryAfter: Duration.millis(5000.3) } : "down")
      expect((await trace(targets, { maxAttempts: 3, delay: 10 }, { breaker }, failure)).calls).toBe("a0 b0 a5001")
    }
  )

  it.each([[[1, "1"]], [[{ send() {} }, { send() {} }]]])(
    "does not take one target's hint for that of a look-alike (%#)",
    async (targets) => {
      const task = (target) => target === targets[1] || throwing({ retryAfter: Duration.seconds(30) })()
      expect(await finish(failover(targets, task))).toEqual({ value: true, at: 0 })
    }
  )

  it("reads a long list a bounded number of times for each target", async () => {
    let reads = 0
    const targets = new Proxy(
      Array.from({ length: 5000 }, (_, port) => ({ port })),
      { get: (list, key) => (reads++, list[key]) }
    )
    const task = ({ port }) => (port === 4999 ? port : throwing("down")())
    expect((await finish(failover(targets, task, {}, { breaker: createBreaker() }))).value).toBe(4999)
    expect(reads).toBeLessThan(10 * 5000)
  })

  it("ends one pass though the lookup fails from the second attempt on", async () => {
    let lookups = 0
    const targets = () => (lookups++ === 0 ? ["a", "b"] : Effect.fail("no directory"))
    expect(await trace(targets)).toMatchObject({ calls: "a0", error: "no directory" })
  })

  it("counts a lookup and its call against one attemptTimeout", async () => {
    const lookups = [hang, () => sleep(30).then(() => ["a"])]
    const run = await finish(failover(() => lookups.shift()(), hang, { retries: 1, delay: 5 }, { attemptTimeout: 50 }))
    expect(run).toMatchObject({ at: 105, error: { _tag: "AttemptTimeoutError", attempt: 2 } })
  })

  describe("around a task that retries by itself", () => {
    const nested = async (retryOn, error = () => new Error("down")) => {
      let calls = ""
      const task = (target) => callWithRetry(() => ((calls += target), throwing(error())()), { retries: 1, delay: 0 })
      const ended = await finish(failover(["a", "b", "c"], task, { retries: 9, delay: 0 }, { retryOn }))
      return { calls, marked: wasExhausted(ended.error) }
    }

    it.each([(error) => !wasExhausted(error), async (error) => (await sleep(1), !wasExhausted(error))])(
      "goes on to the other targets under wasExhausted, but makes no second pass (%#)",
      async (retryOn) => expect(await nested(retryOn)).toEqual({ calls: "aabbcc", marked: true })
    )

    it("still stops at an error that retryOn refuses for what it is", async () => {
      const retryOn = (error) => !wasExhausted(error) && error.message !== "fatal"
      expect(await nested(retryOn, () => new Error("fatal"))).toEqual({ calls: "aa", marked: true })
    })
  })

  describe("with a breaker", () => {
    class Client {
      #host
      constructor(host) {
        this.#host = host
      }
      toString() {
        return this.#host
      }
    }
    const wrapped = {}
    const clients = { dead: new Client("dead"), alive: new Client("alive") }

    it.each<[string, (host: string) => any]>([
      ["strings", (host) => host],
      ["URLs", (host) => new URL(`http://${host}/`)],
      ["records that are made for each call", (host) => ({ host })],
      ["clients that differ only in private", (host) => clients[host]],
      ["such clients inside records", (host) => (wrapped[host] ??= { host: clients[host] })]
    ])("has a circuit for each target, and passes over an open one at no cost: %s", async (_, make) => {
      const breaker = createBreaker({ failures: 3 })
      const task = (target, { attempt }) =>
        sleep(5).then(() => (String(target.host ?? target) === "dead" ? throwing("down")() : attempt))
      const call = () => failover([make("dead"), make("alive")], task, {}, { breaker })
      expect((await finish(Promise.all(Array.from({ length: 20 }, call)))).value).toEqual(Array(20).fill(2))
      expect([breaker.state(make("dead")), breaker.state(make("alive")), breaker.state()]).toEqual([
        "open",
        "closed",
        "closed"
      ])
      expect((await finish(call())).value).toBe(1)
    })

    it("waits between passes though the last target is passed over", async () => {
      const breaker = createBreaker({ failures: 5 })
      await trace(["b"], { maxAttempts: 5, delay: 0 }, { breaker })
      const start = performance.now()
      const run = await trace(["a", "b"], { maxAttempts: 3, backoff: "exponential", delay: 100 }, { breaker })
      expect(run.calls).toBe([0, 100, 300].map((time) => `a${start + time}`).join(" "))
    })

    it("gives up when every circuit is open, with the time until the first of them lets a probe through", async () => {
      const breaker = createBreaker({ failures: 1, openDuration: "10s" })
      await trace(["b"], {}, { breaker })
      vi.advanceTimersByTime(4000)
      for (const calls of ["a4000", ""]) {
        const run = await trace(["a", "b"], { retries: 9, delay: 100 }, { breaker })
        expect(run).toMatchObject({ calls, at: 4000, error: { _tag: "CircuitOpenError" } })
        expect(Duration.toMillis(run.error.retryAfter)).toBeCloseTo(6000)
      }
      expect(breaker.state()).toBe("open")
      vi.advanceTimersByTime(6000)
      expect(breaker.state()).toBe("half-open")
    })

    it("opens the circuits of targets that are made anew for each call", async () => {
      const [breaker, down] = [createBreaker({ failures: 2 }), vi.fn(throwing("down"))]
      for (let call = 0; call < 9; call++)
        await finish(failover([() => down(), () => down()], (target) => target(), {}, { breaker }))
      expect([down.mock.calls.length, breaker.state()]).toEqual([4, "open"])
    })

    it("follows a client to another place in the list", async () => {
      const [breaker, dead, alive] = [createBreaker({ failures: 1 }), new Client("dead"), new Client("alive")]
      const task = (target, { attempt }) => (target === dead ? throwing("down")() : attempt)
      for (const [targets, attempt] of [
        [[dead, alive], 2],
        [[alive, dead], 1],
        [[dead, alive], 1]
      ]) {
        expect((await finish(failover(targets, task, {}, { breaker }))).value).toBe(attempt)
      }
    })

    it("keeps secrets out of a circuit's key", async () => {
      const labels = []
      const breaker = createBreaker({ failures: 1, onStateChange: ({ target }) => labels.push(target) })
      await trace(
        ["postgres://ann:hunter2@db:5432/x", "sk-dummy-hunter2-0123456789", "api.example.com"],
        {},
        { breaker }
      )
      expect(labels.map((label) => label.replace(/#\w+$/, "#"))).toEqual(["db:5432#", "#", "api.example.com"])
    })

    it("has a circuit for the lookup, which its successes keep closed", async () => {
      const breaker = createBreaker({ failures: 2 })
      const outcomes = ["down", "up", "down", "up", "down", "up", "down", "down"]
      const targets = vi.fn(() => (outcomes.shift() === "up" ? Effect.succeed(["a"]) : Effect.fail("no directory")))
      const call = async () => finish(failover(targets, String, { retries: 5, delay: 1 }, { breaker }))
      for (let i = 0; i < 3; i++) expect((await call()).value).toBe("a")
      for (let i = 0; i < 2; i++) expect((await call()).error._tag).toBe("CircuitOpenError")
      expect([targets.mock.calls.length, breaker.state(), breaker.state("a")]).toEqual([8, "open", "closed"])
    })

    it("keeps the circuits of each key apart", async () => {
      const { circuit } = createBreaker({ failures: 1 })
      const under = async (key) => (await trace(["a"], {}, { breaker: { circuit, key } })).calls
      expect([await under("reads"), await under("reads"), await under("writes")]).toEqual(["a0", "", "a0"])
    })
  })

  it("ends a pass over a list that is never the same", async () => {
    let next = 0
    expect((await trace(() => [`${next++}-`, "z"])).calls).toBe("0-0 1-0 2-0 3-0")
  })

  it("ends when the function finds no target", async () => {
    const targets = vi.fn(() => [])
    expect((await trace(targets, { retries: 5 })).error.message).toBe(
      "targets: expected a non-empty array, got an array of 0"
    )
    expect(targets).toHaveBeenCalledOnce()
  })
})

it("callWithFailover retries a failed lookup, and calls nothing after a timeout during one", async () => {
  const lookups = [throwing("no directory"), async () => ["a"]]
  expect(await finish(callWithFailover(() => lookups.shift()(), String, { retries: 1, delay: 9 }))).toEqual({
    value: "a",
    at: 9
  })
  const task = vi.fn()
  await finish(callWithFailover(() => sleep(50).then(() => ["a"]), task, {}, { timeout: 10 }))
  expect(task).not.toHaveBeenCalled()
})

it("Retry.failover takes an Effect of targets, starts each run afresh, and refuses bad arguments", async () => {
  const first = Retry.failover(Effect.succeed(["a", "b"]), Effect.succeed)
  expect([await runEffect(first), await runEffect(first)]).toEqual(["a", "a"])
  expect(() => Retry.failover([], Effect.succeed)).toThrow(/^targets: expected/)
  expect(() => Retry.failover([1], undefined)).toThrow(/^task: expected/)
})

it("callWithFailover looks its targets up only once it has a slot, and a shutdown waits for that", async () => {
  const [executor, lookups] = [createExecutor({ concurrency: 1 }), []]
  const targets = () => (lookups.push(performance.now()), sleep(10).then(() => ["a"]))
  const calls = [1, 2].map(() => ending(callWithFailover(targets, () => sleep(5), {}, { executor })))
  expect((await finish(executor.shutdown())).at).toBe(30)
  expect([lookups, await Promise.all(calls)]).toEqual([
    [0, 15],
    [{ at: 15 }, { at: 30 }]
  ])
})

it.each<[string, any]>([
  ["callWithFailover", callWithFailover],
  ["Retry.failover", viaEffect]
])("%s tries the next target when the throttle of one has a full queue", async (_, host) => {
  const throttle = Throttle.make({ concurrency: 1, maxPending: 0 })
  const call = () =>
    host(["a", "b"], (target) => sleep(10).then(() => target), {}, { throttle }).catch((error) => error._tag)
  expect((await finish(Promise.all([call(), call(), call()]))).value).toEqual(["a", "b", "QueueFullError"])
})
