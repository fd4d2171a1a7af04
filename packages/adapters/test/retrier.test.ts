import {
  AttemptTimeoutError,
  Backoff,
  CircuitOpenError,
  createRetrier,
  QueueFullError,
  RetryTimeoutError,
  Throttle
} from "@retrykit/adapters"
import { createBreaker } from "@retrykit/adapters/breaker"
import { parsePolicies, policyFromEnv } from "@retrykit/adapters/config"
import { Retrier } from "@retrykit/core"
import { getEventListeners } from "node:events"
import { describe, expect, it, vi } from "vitest"
import { ending, finish, hang, lift, observe, runEffect, sleep, throwing, useVirtualTime } from "./support/hosts.js"

useVirtualTime()

const status = (status: number, headers = {}) => Object.assign(new Error(`Status ${status}`), { status, headers })

/** Both forms of a retrier, with the Promise form's members. */
const inEffect = (retrier) => ({
  call: (task, overrides?) => runEffect(retrier.retry(lift(task), overrides)),
  with: (overrides) => inEffect(retrier.with(overrides)),
  for: (key) => inEffect(retrier.for(key)),
  stats: retrier.stats
})

const silent = { info() {}, warn() {} }

describe.each<[string, (options?) => any]>([
  ["createRetrier", createRetrier],
  ["Retrier.make", (options) => inEffect(Retrier.make(options))]
])("%s", (_, make) => {
  const watch = (options, task, overrides?) => observe(make(options).call, task, overrides)

  it("makes five attempts at an unknown failure, with jittered exponential waits", async () => {
    const { error, waits } = await watch({}, throwing("odd"))
    expect([error, waits.length]).toEqual(["odd", 4])
    waits.forEach((wait, index) => expect(wait).toBeLessThanOrEqual(200 * 2 ** index))
  })

  it.each([
    ["a 401", status(401)],
    ["a spent quota", Object.assign(status(429), { code: "insufficient_quota" })],
    ["a programming error", new TypeError("x is not a function")]
  ])("sends %s once, unless retryOn says otherwise", async (_, error) => {
    expect(await watch({}, throwing(error))).toMatchObject({ error, calls: [0] })
    expect((await watch({ retryOn: () => true }, throwing(error))).calls).toHaveLength(5)
  })

  it("waits for a hint, and retries a returned Response", async () => {
    const task = ({ attempt }) =>
      new Response(null, attempt > 1 ? {} : { status: 429, headers: { "retry-after": "3" } })
    const { value, waits } = await watch({}, task)
    expect([value.status, waits[0] >= 3000]).toEqual([200, true])
  })

  it("ends an attempt that hangs after ten minutes", async () => {
    expect(await watch({ policy: { retries: 0 } }, hang)).toMatchObject({
      error: expect.any(AttemptTimeoutError),
      at: 600_000
    })
  })

  it.each([
    [{ delay: "10s", jitter: "none" }, [10_000, 20_000, 30_000, 30_000]],
    [{ delay: 10, factor: 3, jitter: 0, retries: 3 }, [10, 30, 90]],
    [{ intervals: [5, 7], jitter: 0 }, [5, 7, 7, 7]],
    [{ intervals: ["1m", "10m"], jitter: 0, retries: 2 }, [60_000, 600_000]],
    [{ delay: "1m", jitter: 0, retries: 2 }, [60_000, 60_000]],
    [Backoff.intervals(["1m"]), [60_000]]
  ])("data changes only the fields that it names, and a schedule replaces them all (%#)", async (policy, waits) => {
    expect((await watch({ policy }, throwing("x"))).waits).toEqual(waits)
  })

  it("lays overrides over its own options, for one call or in another retrier", async () => {
    const retrier = make({ policy: { delay: 10, jitter: 0 } })
    expect((await observe(retrier.call, throwing("x"), { policy: { retries: 2 } })).waits).toEqual([10, 20])
    expect((await observe(retrier.with({ timeout: 50 }).call, throwing("x"))).error).toBeInstanceOf(RetryTimeoutError)
    expect((await observe(retrier.call, throwing("x"))).waits).toEqual([10, 20, 40, 80])
    expect(retrier.stats()).toMatchObject({
      calls: 3,
      attempts: 11,
      successes: 0,
      failures: { exhausted: 2, timeout: 1 }
    })
  })

  it("asks each call's own isOverload, though their throttles' options read the same", async () => {
    const [retrier, asked] = [make(), []]
    const telling = (who) => retrier.with({ throttle: { concurrency: 1, isOverload: () => !asked.push(who) } })
    const [a, b] = [telling("a"), telling("b")]
    const calls = [a, b, b.for("key"), b.with({ throttle: Throttle.make() })].map(({ call }) => call(() => sleep(10)))
    expect(a.stats().held).toBe(1)
    await finish(Promise.all(calls))
    expect(asked).toEqual(["a", "b", "b"])
  })

  it("shares its throttle with `with`, gives one to each key, and shares nothing by name", async () => {
    const options = { throttle: { concurrency: 1 } }
    const retrier = make(options)
    const together = async (a, b, overrides?) => {
      const start = performance.now()
      return (await finish(Promise.all([a, b].map((each) => each.call(() => sleep(10), overrides))))).at - start
    }
    expect(await together(retrier, retrier.with({ timeout: "1m" }))).toBe(20)
    expect(await together(retrier.for("a"), retrier.for("a"))).toBe(20)
    expect(await together(retrier.for("a"), retrier.for("b"))).toBe(10)
    expect(await together(retrier, make(options))).toBe(10)
    expect(await together(retrier, retrier, { throttle: false })).toBe(10)
    const plain = make()
    expect(await together(plain, plain, options)).toBe(20)
    expect(retrier.for("a").stats()).toMatchObject({ calls: 9, successes: 9, concurrency: 1, state: "up" })
  })

  it("takes timeouts and limits from a file or the environment, unless an option says otherwise", async () => {
    const file = parsePolicies({ default: { timeout: "1s" }, mail: { throttle: { rate: 5 } } }).get("mail")
    expect(make({ policy: file }).stats().rate).toBe(5)
    expect((await watch({ policy: file }, hang)).at).toBe(1000)
    const policy = policyFromEnv("R", { R_ATTEMPT_TIMEOUT: "2s", R_RETRIES: "0" })
    expect((await watch({ policy }, hang)).error).toMatchObject({ timeout: 2000 })
    expect((await watch({ policy, attemptTimeout: 5 }, hang)).error).toMatchObject({ timeout: 5 })
  })

  describe("in an outage", () => {
    const service = (until: number) => async () => {
      await sleep(50)
      return performance.now() < until ? throwing(status(502))() : "ok"
    }
    const many = (retrier, task) => Promise.all(Array.from({ length: 100 }, () => retrier.call(task)))

    it("calls wait, and one with a fallback takes it at once", async () => {
      const retrier = make()
      const all = ending(many(retrier, service(60_000)))
      await vi.advanceTimersByTimeAsync(20_000)
      expect(retrier.stats().state).toBe("down")
      const answered = ending(retrier.call(service(60_000), { fallback: (_, { reason }) => reason }))
      await vi.advanceTimersByTimeAsync(100)
      expect(await Promise.race([answered, Promise.resolve("still waiting")])).toMatchObject({ value: "circuit-open" })
      await vi.runAllTimersAsync()
      expect((await all).value).toEqual(Array(100).fill("ok"))
      expect(retrier.stats().attempts).toBeLessThan(150)
    })

    it("they fail once it has passed maxOutage", async () => {
      expect((await finish(many(make(), service(Infinity)))).error).toBeInstanceOf(CircuitOpenError)
    })
  })

  it.each<[unknown, string]>([
    [{ maxAttempts: 3 }, "maxAttempts: belongs inside policy, as { policy: { maxAttempts: ... } }"],
    [{ concurrency: 3 }, "concurrency: belongs inside throttle"],
    [{ polcy: {} }, 'polcy: unknown key; did you mean "policy"?'],
    [{ policy: { delay: "soon" } }, "policy.delay: expected a finite duration"],
    [{ policy: { minDelay: "1m", maxDelay: "1s" } }, "policy.minDelay: is above maxDelay"],
    [{ policy: { retries: 1, maxAttempts: 1 } }, "policy.retries: give maxAttempts or retries, not both"],
    [{ policy: 3 }, "policy: expected"],
    [{ throttle: true }, "throttle: expected a throttle, the options for one, or false, got true"],
    [{ throttle: { limits: { tokens: { rate: 0 } } } }, "throttle.limits.tokens.rate: expected a number above 0"],
    [{ throttle: { per: "1m" } }, "throttle.per: is the period of rate"],
    ["openai", 'options: expected an object, got "openai"']
  ])("refuses %j with its path", (options, message) => {
    expect(() => make(options)).toThrow(message)
  })
})

it("takes a throttle that others share", () => {
  const throttle = Throttle.make({ rate: 7 })
  expect(createRetrier({ throttle }).stats().rate).toBe(7)
})

it("rejects for bad overrides, and makes no attempt", async () => {
  const task = vi.fn()
  await expect(createRetrier().call(task, { timeot: 1 } as any)).rejects.toThrow('did you mean "timeout"?')
  expect(task).not.toHaveBeenCalled()
})

it("a call's signal adds to the retrier's", async () => {
  for (const which of [0, 1]) {
    const controllers = [new AbortController(), new AbortController()]
    const call = ending(createRetrier({ signal: controllers[0].signal }).call(hang, { signal: controllers[1].signal }))
    controllers[which].abort(which)
    expect((await call).error).toBe(which)
    expect(getEventListeners(controllers[1 - which].signal, "abort")).toEqual([])
  }
})

describe("a call inside another", () => {
  const quick = { policy: { delay: 1 }, logger: silent }

  it("takes no second slot, and counts as a part of the outer one", async () => {
    const { call, stats } = createRetrier({ throttle: { concurrency: 1 } })
    const inner = ({ attempt }) => (attempt < 3 ? throwing("x")() : "ok")
    expect((await finish(Promise.all([1, 2].map(() => call(() => call(inner)))))).value).toEqual(["ok", "ok"])
    expect(stats()).toMatchObject({ calls: 2, attempts: 6, successes: 2, failures: {} })
  })

  it("does not multiply the attempts, though the error is replaced on the way", async () => {
    const [{ call }, task] = [createRetrier(quick), vi.fn(throwing("x"))]
    const nested = (depth) => (depth ? call(() => nested(depth - 1)).catch(throwing(new Error("other"))) : task())
    await finish(nested(3))
    expect(task).toHaveBeenCalledTimes(5)
  })

  it("leaves to the outer call what it may not retry, within one count", async () => {
    const { call } = createRetrier(quick)
    const task = vi.fn(({ attempt }) => throwing(attempt % 2 ? "soft" : "hard")())
    await finish(call(() => call(task, { retryOn: (error) => error === "soft" })))
    expect(task).toHaveBeenCalledTimes(5)
  })

  it("does not multiply them under a schedule either, which states no count", async () => {
    const [{ call }, task] = [createRetrier({ policy: Backoff.intervals([1, 1]) }), vi.fn(throwing("x"))]
    await finish(call(() => call(task)))
    expect(task).toHaveBeenCalledTimes(3)
  })

  it("is a call of its own once the outer attempt has ended", async () => {
    const { call, stats } = createRetrier()
    let later
    await finish(call(() => void (later = sleep(5).then(() => call(() => "ok")))).then(() => later))
    expect(stats()).toMatchObject({ calls: 2, attempts: 2, successes: 2 })
  })

  it.each([
    ["times out", hang, true],
    ["fails", throwing("x"), false],
    ["succeeds", () => "ok", false]
  ])("a request is aborted only if the outer attempt is abandoned: it %s", async (_, end, expected) => {
    let signal
    const fetch = (_, init) => ((signal = init.signal), sleep(100).then(() => new Response()))
    const retrier = createRetrier({ fetch, policy: { retries: 0 } })
    const task = () => (void retrier.fetch("http://127.0.0.1/").catch(String), sleep(1).then(end))
    await finish(retrier.call(task, { attemptTimeout: 10 }))
    expect(signal.aborted).toBe(expected)
  })

  it.each([
    ["a wrapped function stops", (retrier, task) => retrier.wrap(task)(), 1],
    ["a call, whose result may be shared, goes on", (retrier, task) => retrier.call(task), 2]
  ])("when the outer call is aborted, %s", async (_, inner, expected) => {
    const [retrier, controller] = [createRetrier({ policy: { delay: 100, jitter: "none" } }), new AbortController()]
    const task = vi.fn().mockRejectedValueOnce("x")
    void retrier.call(() => inner(retrier, task), { signal: controller.signal }).catch(String)
    await finish(sleep(50).then(() => (controller.abort(), sleep(1000))))
    expect(task).toHaveBeenCalledTimes(expected)
  })

  it.each([
    ["a wrapped function follows", (retrier, task) => retrier.wrap(task)(), 2],
    ["a call does not follow", (retrier, task) => retrier.call(task), 5]
  ])("%s the outer call's overrides", async (_, inner, expected) => {
    const [retrier, task] = [createRetrier(quick), vi.fn(throwing("x"))]
    await finish(retrier.call(() => inner(retrier, task), { policy: { maxAttempts: 2 } }))
    expect(task).toHaveBeenCalledTimes(expected)
  })

  it("a task's successor does not inherit its failures", async () => {
    const { call } = createRetrier({ ...quick, throttle: false })
    const chain = new Promise((resolve, reject) => {
      const step = (left: number) =>
        call(async ({ attempt }) => {
          await sleep(10)
          if (attempt === 1) throw new Error("once")
          if (left === 0) resolve("done")
          else void step(left - 1)
        }).catch(reject)
      void step(20)
    })
    expect((await finish(chain)).value).toBe("done")
  })

  it("has attempts of its own after others have succeeded, and on another retrier", async () => {
    const [{ call }, other] = [createRetrier(quick), createRetrier(quick)]
    const fifthTime = ({ attempt }) => (attempt < 5 ? throwing("x")() : attempt)
    expect((await finish(call(async () => [await call(fifthTime), await call(fifthTime)]))).value).toEqual([5, 5])
    const task = vi.fn(throwing("x"))
    await finish(call(() => other.call(task)))
    expect(task).toHaveBeenCalledTimes(25)
  })

  it("can be a breaker's probe together with the outer call", async () => {
    const breaker = createBreaker({ failures: 1, openDuration: 10 })
    const { call } = createRetrier({ breaker, policy: { retries: 0 } })
    await finish(call(throwing("x")))
    vi.advanceTimersByTime(20)
    expect([(await finish(call(() => call(() => "ok")))).value, breaker.state()]).toEqual(["ok", "closed"])
  })
})

describe("logs", () => {
  const outage = (retrier) => {
    const task = () => sleep(50).then(() => (performance.now() < 30_000 ? throwing(status(502))() : "ok"))
    return finish(Promise.all(Array.from({ length: 50 }, () => retrier.call(task))))
  }

  it("with a name alone, stderr gets only an outage's start and end, and each call that gives up", async () => {
    const [warn, log] = (["warn", "log"] as const).map((method) =>
      vi.spyOn(console, method).mockImplementation(() => {})
    )
    const retrier = createRetrier({ name: "mail" })
    await outage(retrier)
    await finish(retrier.call(throwing(status(404))))
    expect(warn.mock.calls.flat()).toEqual([
      'retrykit "mail": the service is down, and gets only probes until it is back: Error: 502: Status 502',
      expect.stringMatching(/^retrykit "mail": the service is back after [34]\d s$/),
      'retrykit "mail": gave up after 1 attempt (not-retryable): Error: 404: Status 404'
    ])
    expect(log).not.toHaveBeenCalled()
  })

  it("a logger gets each retry too", async () => {
    const logger = { info: vi.fn(), warn: vi.fn() }
    await outage(createRetrier({ name: "mail", logger }))
    expect(logger.info).toHaveBeenCalledWith(expect.stringContaining('retrykit "mail": attempt 1 failed, retrying in'))
    expect(logger.warn).toHaveBeenCalledTimes(2)
  })
})

it("a full queue takes the fallback too", async () => {
  const { call } = createRetrier({ throttle: { concurrency: 1, maxPending: 0 }, fallback: (error) => error })
  const { value } = await finish(Promise.all([1, 2].map(() => call(() => sleep(1).then(() => "ok")))))
  expect(value).toEqual(["ok", expect.any(QueueFullError)])
})
