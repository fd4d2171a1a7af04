/** The comparisons of docs/migrating.md and docs/effect.md: each runs the other library and ours on one virtual clock. */
import * as ours from "@retrykit/adapters"
import { createBreaker } from "@retrykit/adapters/breaker"
import { Retry } from "@retrykit/core"
import * as Http from "@retrykit/core/Http"
import asyncRetry from "async-retry"
import Bottleneck from "bottleneck"
import * as cockatiel from "cockatiel"
import * as Effect from "effect/Effect"
import * as HttpClient from "effect/http/HttpClient"
import * as HttpClientResponse from "effect/http/HttpClientResponse"
import * as Schedule from "effect/Schedule"
import * as Stream from "effect/Stream"
import PQueue from "p-queue"
import pRetry, { AbortError, makeRetriable } from "p-retry"
import { describe, expect, it, onTestFinished, vi } from "vitest"
import { ending, hang, runEffect, sleep, throwing, useVirtualTime } from "../../adapters/test/support/hosts.js"

const { Backoff, callWithRetry, createExecutor, Preview, Throttle } = ours
const down = new Error("down")
const fail = () => Promise.reject(down)

/** When `run` calls its task, and how and when it ends, in milliseconds from its start. */
const trace = async (run: (task: (...args) => any) => Promise<unknown>, task: (...args) => unknown = fail) => {
  const start = performance.now()
  const calls: Array<number> = []
  const ended = ending(run((...args) => (calls.push(performance.now() - start), task(...args))))
  await vi.runAllTimersAsync()
  const { at, ...outcome } = await ended
  return { calls, at: at - start, ...outcome }
}

const withOurs = (policy, options?) => (task) => callWithRetry(task, policy, options)
const callsOf = async (...args: Parameters<typeof trace>) => (await trace(...args)).calls
const firstNumber = async (run) => (await trace(run, (number) => number)).value

describe("p-retry and async-retry", () => {
  useVirtualTime()
  const peers = {
    "p-retry": (options) => (task) => pRetry(task, options),
    "async-retry": (options) => (task) => asyncRetry((_, n) => task(n), { randomize: false, ...options })
  }

  describe.each(Object.entries(peers))("%s", (_, peer) => {
    it.each([
      [{}, { retries: 10, backoff: "exponential", delay: "1s" }],
      [
        { retries: 4, minTimeout: 100, factor: 3, maxTimeout: 1000 },
        { retries: 4, backoff: "exponential", delay: 100, factor: 3, maxDelay: 1000 }
      ]
    ])("waits under %j as we do under %j", async (theirs, policy) => {
      expect(await trace(peer(theirs))).toEqual(await trace(withOurs(policy)))
    })

    it("numbers attempts from 1", async () => expect(await firstNumber(peer({}))).toBe(1))

    it("randomizes over the range of equal jitter at twice the delay", async () => {
      const waitAt = async (random: number) => {
        vi.spyOn(Math, "random").mockReturnValue(random)
        return (await trace(peer({ retries: 1, minTimeout: 100, randomize: true }))).at
      }
      const bounds = Preview.bounds({ retries: 1, delay: 200, jitter: "equal" })
      expect([await waitAt(0), await waitAt(0.99999)]).toEqual([bounds.minWait, bounds.maxWait])
      expect((await trace(peer({ retries: 1, minTimeout: 100, maxTimeout: 100, randomize: true }))).at).toBe(100)
    })
  })

  it("randomizes by default only in async-retry", async () => {
    vi.spyOn(Math, "random").mockReturnValue(0.5)
    expect(await callsOf((task) => asyncRetry(task, { retries: 1 }))).toEqual([0, 1500])
  })

  it("counts maxRetryTime from the start, where maxElapsed counts from the first failure", async () => {
    const slow = () => sleep(400).then(fail)
    const theirs = { minTimeout: 300, factor: 1, maxRetryTime: 1200 }
    const policy = { delay: 300, retries: 10 }
    expect(await trace(peers["p-retry"](theirs), slow)).toEqual({ calls: [0, 700, 1200], at: 1600, error: down })
    expect(await trace(peers["async-retry"](theirs), slow)).toEqual({ calls: [0, 700, 1400], at: 1800, error: down })
    expect(await callsOf(withOurs({ ...policy, maxElapsed: 1200 }), slow)).toEqual([0, 700, 1400])
    expect(await trace(withOurs(policy, { timeout: 1200 }), slow)).toMatchObject({
      calls: [0, 700],
      error: { name: "RetryTimeoutError", cause: down }
    })
  })

  it("stops at once as retryOn and bail do", async () => {
    const stopped = { calls: [0], at: 0, error: down }
    expect(await trace(peers["p-retry"]({ shouldRetry: ({ error }) => error !== down }))).toEqual(stopped)
    expect(await trace(withOurs({}, { retryOn: (error) => error !== down }))).toEqual(stopped)
    expect(await trace(pRetry, throwing(new AbortError(down)))).toEqual(stopped)
    expect(await trace(asyncRetry, (bail) => bail(down))).toEqual(stopped)
    expect(await trace(withOurs({}), ({ bail }) => bail(down))).toEqual(stopped)
  })

  it("calls onFailedAttempt for the last failure too, and onRetry for the others", async () => {
    const [onFailedAttempt, theirOnRetry, onRetry, onFailure] = [vi.fn(), vi.fn(), vi.fn(), vi.fn()]
    await trace(peers["p-retry"]({ retries: 2, onFailedAttempt }))
    await trace(peers["async-retry"]({ retries: 2, onRetry: theirOnRetry }))
    await trace(withOurs({ retries: 2 }, { onRetry, onFailure }))
    const counts = [onFailedAttempt, theirOnRetry, onRetry, onFailure].map(({ mock }) => mock.calls.length)
    expect(counts).toEqual([3, 2, 2, 1])
  })

  it("wraps a function as withRetry does", async () => {
    const failWith = (error) => Promise.reject(error)
    expect(await trace((task) => makeRetriable(task, { retries: 1 })(down), failWith)).toEqual(
      await trace((task) => ours.withRetry(task, { retries: 1, delay: "1s" })(down), failWith)
    )
  })

  it("differs in what it makes of a TypeError, a string and a run of different errors", async () => {
    const typeError = throwing(new TypeError("x is not a function"))
    expect(await callsOf(pRetry, typeError)).toHaveLength(1)
    expect(await callsOf(withOurs({}), typeError)).toHaveLength(3)
    expect((await trace(pRetry, throwing("down"))).error).toBeInstanceOf(TypeError)
    expect((await trace(withOurs({}), throwing("down"))).error).toBe("down")
    const mostlyDown = (n) => Promise.reject(n < 3 ? down : new Error("last"))
    expect((await trace(peers["async-retry"]({ retries: 2 }), mostlyDown)).error).toBe(down)
    expect((await trace(withOurs({}), ({ attempt }) => mostlyDown(attempt))).error.message).toBe("last")
  })
})

describe("cockatiel", () => {
  useVirtualTime()
  const { ConstantBackoff, DelegateBackoff, ExponentialBackoff, handleAll, IterableBackoff, retry, wrap } = cockatiel
  const through = (policy) => (task) => policy.execute(task)
  const twice = (handle = handleAll) => retry(handle, { maxAttempts: 2, backoff: new ConstantBackoff(100) })
  const policy = { retries: 2, delay: 100 }

  it.each([
    ["ConstantBackoff", new ConstantBackoff(100), { retries: 12, delay: 100 }],
    ["IterableBackoff", new IterableBackoff([100, 500]), { retries: 12, intervals: [100, 500] }],
    [
      "DelegateBackoff",
      new DelegateBackoff(({ attempt }) => attempt * 7),
      Backoff.custom((attempt) => attempt * 7).pipe(Backoff.maxAttempts(13))
    ],
    [
      "ExponentialBackoff with no jitter",
      new ExponentialBackoff({ generator: cockatiel.noJitterGenerator }),
      { retries: 12, backoff: "exponential", delay: 128, maxDelay: "30s" }
    ]
  ])("waits under %s as we do", async (_, backoff, same) => {
    expect(await trace(through(retry(handleAll, { maxAttempts: 12, backoff })))).toEqual(await trace(withOurs(same)))
  })

  it("jitters ExponentialBackoff by a formula of its own, up to 30 s", async () => {
    vi.spyOn(Math, "random").mockReturnValue(0.5)
    const calls = await callsOf(through(retry(handleAll, { maxAttempts: 12, backoff: new ExponentialBackoff() })))
    expect([calls[1], calls[12] - calls[11]]).toEqual([114, 30_000])
  })

  it("numbers attempts from 0", async () => expect((await firstNumber(through(twice()))).attempt).toBe(0))

  it("filters errors as retryOn does", async () => {
    const stopped = await trace(withOurs(policy, { retryOn: (error) => error instanceof RangeError }))
    expect(await trace(through(twice(cockatiel.handleType(RangeError))))).toEqual(stopped)
    expect(await trace(through(twice(cockatiel.handleWhen((error) => error !== down))))).toEqual(stopped)
  })

  it("returns the last bad result, where until fails with it", async () => {
    const isBad = (result) => result === "bad"
    const theirs = await trace(through(twice(cockatiel.handleWhenResult(isBad))), () => "bad")
    expect(await trace(withOurs(policy, { until: (result) => !isBad(result) }), () => "bad")).toMatchObject({
      calls: theirs.calls,
      error: { name: "ResultRejectedError", result: theirs.value }
    })
  })

  it("times out inside or outside the retry as attemptTimeout and timeout do", async () => {
    const limit = () => cockatiel.timeout(50, cockatiel.TimeoutStrategy.Aggressive)
    for (const [theirs, options] of [
      [wrap(twice(), limit()), { attemptTimeout: 50 }],
      [wrap(limit(), twice()), { timeout: 50 }]
    ]) {
      const { calls, at } = await trace(through(theirs), hang)
      expect(await trace(withOurs(policy, options), hang)).toMatchObject({ calls, at })
    }
  })

  it("opens a circuit after as many failures as createBreaker", async () => {
    const circuit = cockatiel.circuitBreaker(handleAll, {
      breaker: new cockatiel.ConsecutiveBreaker(2),
      halfOpenAfter: 10_000
    })
    const breaker = createBreaker({ failures: 2, openDuration: 10_000 })
    expect(await callsOf(through(wrap(twice(), circuit)))).toEqual([0, 100])
    expect(await callsOf(withOurs(policy, { breaker }))).toEqual([0, 100])
  })

  it("admits as many calls to a bulkhead as an executor does", async () => {
    const five = (run) => (task) => Promise.allSettled(Array.from({ length: 5 }, () => run(task)))
    const executor = createExecutor({ concurrency: 2, maxPending: 2 + 1 })
    expect(await callsOf(five(through(cockatiel.bulkhead(2, 1))), () => sleep(100))).toEqual([0, 0, 100])
    expect(await callsOf(five(withOurs({}, { executor })), () => sleep(100))).toEqual([0, 0, 100])
  })

  it("falls back as fallback does, and for a final error too", async () => {
    expect(await trace(through(wrap(cockatiel.fallback(handleAll, "spare"), twice())))).toEqual(
      await trace(withOurs(policy, { fallback: () => "spare" }))
    )
    const bug = () => Promise.reject(new TypeError("bug"))
    expect(await trace(through(cockatiel.fallback(handleAll, "spare")), bug)).toMatchObject({ value: "spare" })
    expect(await trace(withOurs(policy, { fallback: () => "spare" }), bug)).toMatchObject({ error: { message: "bug" } })
  })

  it("calls onGiveUp when we call onFailure, and its own onFailure after each attempt", async () => {
    const [theirs, onGiveUp, onEach, onFailure] = [twice(), vi.fn(), vi.fn(), vi.fn()]
    theirs.onGiveUp(onGiveUp)
    theirs.onFailure(onEach)
    await trace(through(theirs))
    await trace(withOurs(policy, { onFailure }))
    expect([onGiveUp, onEach, onFailure].map(({ mock }) => mock.calls.length)).toEqual([1, 3, 1])
  })

  it("lets go of its timers under dangerouslyUnref as we do under unref", async () => {
    // A spy would be restored after the real timers are, and so bring the fake ones back.
    const timers = vi.fn(setTimeout)
    Object.assign(globalThis, { setTimeout: Object.assign(timers, setTimeout) })
    await trace(through(twice().dangerouslyUnref()))
    await trace(withOurs(policy, { unref: true }))
    expect(timers.mock.results.map(({ value }) => value.hasRef())).toEqual([false, false, false, false])
  })
})

describe("Bottleneck and p-queue", () => {
  useVirtualTime()
  /** When six calls that are made together start, if each takes a second. */
  const starts = (run) =>
    callsOf(
      (task) => Promise.allSettled(Array.from({ length: 6 }, (_, index) => run(task, index))),
      () => sleep(1000)
    )
  /** Bottleneck passes each job through a few timers of a millisecond. */
  const roughly = async (run) => (await starts(run)).map((time) => Math.round(time / 50) * 50)
  const scheduled = (options, job = {}) => {
    const limiter = new Bottleneck(options)
    return (task) => limiter.schedule(job, task)
  }
  const queued = (options) => {
    const queue = new PQueue(options)
    return (task) => queue.add(task)
  }
  const throttled = (options, more?) => withOurs({}, { throttle: Throttle.make(options), ...more })

  it("bounds the calls in flight as an executor or a throttle does", async () => {
    const inPairs = [0, 0, 1000, 1000, 2000, 2000]
    expect(await roughly(scheduled({ maxConcurrent: 2 }))).toEqual(inPairs)
    expect(await starts(queued({ concurrency: 2 }))).toEqual(inPairs)
    expect(await starts(withOurs({}, { executor: createExecutor({ concurrency: 2 }) }))).toEqual(inPairs)
    expect(await starts(throttled({ concurrency: 2 }))).toEqual(inPairs)
  })

  it("spaces starts by minTime as a rate does", async () => {
    expect(await roughly(scheduled({ minTime: 500 }))).toEqual(await starts(throttled({ rate: 1, per: 500 })))
  })

  it("spends an interval's allowance at once, where a rate spreads it", async () => {
    const inBursts = [0, 0, 0, 3000, 3000, 3000]
    const limiter = new Bottleneck({ reservoir: 6, reservoirRefreshAmount: 6, reservoirRefreshInterval: 3000 })
    // Its heartbeat would keep the virtual clock running for ever.
    setTimeout(() => void limiter.disconnect(), 5000)
    expect(await roughly((task) => limiter.schedule({ weight: 2 }, task))).toEqual(inBursts)
    expect(await starts(queued({ intervalCap: 3, interval: 3000 }))).toEqual(inBursts)
    const spread = await starts(throttled({ rate: 6, per: 3000 }, { cost: 2 }))
    expect(spread.map((time) => Math.round(time / 1000))).toEqual([0, 1, 2, 3, 4, 5])
  })

  it("keeps a limit for each key of a Group as throttle.for does", async () => {
    const group = new Bottleneck.Group({ maxConcurrent: 1 })
    clearInterval(group["interval"])
    const throttle = Throttle.make({ concurrency: 1 })
    expect(await roughly((task, index) => group.key(`${index % 3}`).schedule(task))).toEqual(
      await starts((task, index) => callWithRetry(task, {}, { throttle: throttle.for(index % 3) }))
    )
  })

  it("refuses calls past highWater as maxPending does", async () => {
    const theirs = scheduled({ maxConcurrent: 1, highWater: 2, strategy: Bottleneck.strategy.OVERFLOW })
    expect(await roughly(theirs)).toEqual(await starts(throttled({ concurrency: 1, maxPending: 2 })))
  })

  it("ends a slow job as attemptTimeout does", async () => {
    const { at } = await trace(withOurs({ retries: 0 }, { attemptTimeout: 500 }), hang)
    expect((await trace(queued({ timeout: 500 }), hang)).at).toBe(at)
    expect((await trace(scheduled({}, { expiration: 500 }), hang)).at).toBeCloseTo(at, -2)
  })

  it("retries from a failed listener as a policy does", async () => {
    const limiter = new Bottleneck()
    limiter.on("failed", (_, { retryCount }) => (retryCount < 2 ? 500 : undefined))
    const first = (run) => (task, index) => index || run(() => task().then(fail))
    expect(await roughly(first((task) => limiter.schedule(task)))).toEqual(
      await starts(first(withOurs({ retries: 2, delay: 500 })))
    )
  })

  it("is idle when an executor's shutdown ends", async () => {
    const [queue, executor] = [new PQueue(), createExecutor({ concurrency: 1 })]
    const slow = () => sleep(100)
    expect(await trace((task) => (void queue.add(task), queue.onIdle()), slow)).toEqual(
      await trace((task) => (void callWithRetry(task, {}, { executor }), executor.shutdown()), slow)
    )
  })
})

describe("Effect", () => {
  useVirtualTime()
  const piped = (operator) => (task) => runEffect(operator(Effect.tryPromise({ try: task, catch: (error) => error })))
  const schedule = Schedule.spaced(100).pipe(Schedule.upTo({ times: 2 }))
  const twice = Effect.retry(schedule)
  const limit = Effect.timeout(50)
  const never = () => false

  it("numbers attempts from 0", async () => {
    expect(await runEffect(twice(Effect.map(Schedule.CurrentMetadata, ({ attempt }) => attempt)))).toBe(0)
  })

  it("starts a stream over, where Retry.resume goes on", async () => {
    const opener = () => {
      let opened = 0
      return (last = 0) => Stream.concat(Stream.make(last + 1), opened++ ? Stream.empty : Stream.fail(down))
    }
    const items = async (stream) => (await trace(() => runEffect(Stream.runCollect(stream)))).value
    expect(await items(Stream.retry(Stream.suspend(opener()), schedule))).toEqual([1, 1])
    expect(await items(Retry.resume(opener(), schedule))).toEqual([1, 2])
  })

  it("repeats a POST under retryTransient, and not under Http.retry", async () => {
    const posts = (operator) =>
      callsOf(
        (task) => {
          const client = HttpClient.make((request) => Effect.sync(() => HttpClientResponse.fromWeb(request, task())))
          return runEffect(operator(client).post("http://127.0.0.1/never-sent"))
        },
        () => new Response(null, { status: 503 })
      )
    expect(await posts(HttpClient.retryTransient({ schedule }))).toHaveLength(3)
    expect(await posts(Http.retry(schedule))).toHaveLength(1)
  })

  it.each([
    ["times", Effect.retry({ times: 2 }), Retry.retry({ retries: 2, delay: 0 }), fail],
    ["recurs", Effect.retry(Schedule.recurs(2)), Retry.retry({ retries: 2, delay: 0 }), fail],
    ["while", Effect.retry({ schedule, while: never }), Retry.retry(schedule, { retryOn: never }), fail],
    ["repeat", Effect.repeat({ schedule, until: never }), Retry.retry(schedule, { until: never }), async () => {}],
    ["a timeout inside", (self) => twice(limit(self)), Retry.retry(schedule, { attemptTimeout: 50 }), hang],
    ["a timeout outside", (self) => limit(twice(self)), Retry.retry(schedule, { timeout: 50 }), hang]
  ])("makes as many calls with %s as we do", async (_, theirs, same, task) => {
    expect(await callsOf(piped(same), task)).toHaveLength((await callsOf(piped(theirs), task)).length)
  })
})

const redisUrl = process.env.RETRYKIT_TEST_REDIS_URL

describe("BullMQ", () => {
  it.each([
    [{ type: "fixed", delay: 100 }, { delay: 100 }],
    [
      { type: "exponential", delay: 100 },
      { backoff: "exponential", delay: 100 }
    ],
    [
      { type: "exponential", delay: 100, jitter: 0.25 },
      { backoff: "exponential", delay: 100, jitter: 0.25 }
    ]
  ])("waits under %j as we do under %j", async (backoff, policy: any) => {
    const { Backoffs } = await import("bullmq/dist/cjs/classes/backoffs.js")
    const totalAt = (random: number) => {
      vi.spyOn(Math, "random").mockReturnValue(random)
      return Array.from({ length: 15 }, (_, n) => Backoffs.calculate(backoff, n + 1)).reduce((sum, n) => sum + n)
    }
    expect(Preview.bounds({ ...policy, maxAttempts: 16 })).toMatchObject({ minWait: totalAt(0), maxWait: totalAt(1) })
  })

  it.skipIf(!redisUrl)("counts attempts as maxAttempts does, and asks a strategy as Backoff.custom does", async () => {
    const { Queue, UnrecoverableError, Worker } = await import("bullmq")
    const { Redis } = await import("ioredis")
    const [name, connection] = [crypto.randomUUID(), new Redis(redisUrl!, { maxRetriesPerRequest: null })]
    const [attemptsMade, asked]: Array<Array<unknown>> = [[], []]
    const queue = new Queue(name, { connection })
    const worker = new Worker(
      name,
      async (job) => {
        attemptsMade.push(`${job.name} ${job.attemptsMade}`)
        throw job.name === "final" ? new UnrecoverableError() : down
      },
      { connection, settings: { backoffStrategy: (attempt, _, error) => (asked.push([attempt, error]), 1) } }
    )
    onTestFinished(() => Promise.all([worker.close(), queue.close()]).then(() => connection.disconnect()))
    for (const job of ["final", "down"]) await queue.add(job, {}, { attempts: 3, backoff: { type: "custom" } })
    await expect.poll(() => queue.getFailedCount(), { timeout: 20_000 }).toBe(2)

    expect(attemptsMade).toEqual(["final 0", "down 0", "down 1", "down 2"])
    const custom = vi.fn(() => 1)
    await callWithRetry(fail, Backoff.custom(custom).pipe(Backoff.maxAttempts(3))).catch(() => {})
    expect(custom.mock.calls.slice(0, 2)).toEqual(asked)
  })
})
