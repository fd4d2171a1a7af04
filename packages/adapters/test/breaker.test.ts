import {
  Budget,
  callWithFailover,
  callWithRetry,
  createExecutor,
  CircuitOpenError,
  Throttle,
  wasExhausted
} from "@retrykit/adapters"
import { createBreaker } from "@retrykit/adapters/breaker"
import { Duration, Effect } from "effect"
import { CircuitBreaker } from "effect/persistence"
import { describe, expect, it, vi } from "vitest"
import {
  allHosts,
  asyncHosts,
  ending,
  finish,
  hang,
  observe,
  sleep,
  throwing,
  useVirtualTime
} from "./support/hosts.js"

useVirtualTime()

const once = { maxAttempts: 1 }

const tripped = async (host) => {
  const breaker = createBreaker({ failures: 1, openDuration: "10s" })
  await ending(host(throwing("x"), once, { breaker }))
  return breaker
}

describe.each(allHosts)("%s", (_, host) => {
  it("does not count a final failure, unless retryOn takes it for one to retry", async () => {
    const notFound = throwing(Object.assign(new Error("no such order"), { status: 404 }))
    const breaker = createBreaker({ failures: 1 })
    await ending(host(notFound, once, { breaker }))
    expect(breaker.state()).toBe("closed")
    await ending(host(notFound, once, { breaker, retryOn: () => true }))
    expect(breaker.state()).toBe("open")
  })

  it("ends with CircuitOpenError once the circuit opens", async () => {
    const [breaker, onFailure] = [createBreaker({ failures: 2, openDuration: "10s" }), vi.fn()]
    expect(breaker.state()).toBe("closed")
    const { error, calls } = await observe(
      host,
      ({ attempt }) => throwing(attempt)(),
      { retries: 9, delay: 100 },
      { breaker, onFailure }
    )
    expect(calls).toHaveLength(2)
    expect(error).toBeInstanceOf(CircuitOpenError)
    expect(error).toMatchObject({ _tag: "CircuitOpenError", message: "The circuit is open", cause: 2 })
    expect(Duration.toMillis(error.retryAfter)).toBeCloseTo(10_000)
    expect(onFailure.mock.calls[0][1]).toMatchObject({ reason: "circuit-open", attempts: 2 })
    expect(wasExhausted(error)).toBe(true)
    expect(breaker.state()).toBe("open")
  })

  it("gives up at once, and tells no hook of a retry, if the circuit would still be open after the wait", async () => {
    const [breaker, onRetry] = [createBreaker({ failures: 1, openDuration: "30s" }), vi.fn()]
    const budget = Budget.make({ ratio: 0, minPerSecond: 0.1 })
    const run = await observe(host, throwing("x"), { delay: "1s" }, { breaker, onRetry, budget })
    expect(run).toMatchObject({ at: 0, error: { _tag: "CircuitOpenError", cause: "x" } })
    expect(onRetry).not.toHaveBeenCalled()
    expect((await observe(host, throwing("x"), { delay: 0 }, { budget })).calls).toHaveLength(2)
  })

  it("waits for a retry that comes after the circuit's time is up", async () => {
    const breaker = createBreaker({ failures: 1, openDuration: "1s" })
    const task = ({ attempt }) => attempt > 1 || throwing("x")()
    expect(await observe(host, task, { delay: "1s" }, { breaker })).toMatchObject({ value: true, calls: [0, 1000] })
  })

  it("is refused with the store's error as the cause, if an Effect breaker's store fails", async () => {
    const reason = new CircuitBreaker.CircuitBreakerStoreError({ message: "Redis is away" })
    const broken = new CircuitBreaker.CircuitBreakerError({ reason })
    const fail = () => Effect.fail(broken)
    const make = (onStoreError) =>
      CircuitBreaker.make({ tripPolicy: CircuitBreaker.consecutive(1), openDuration: 10, onStoreError }).pipe(
        Effect.provideService(CircuitBreaker.CircuitBreakerStore, { admit: fail, record: fail, state: fail }),
        Effect.scoped,
        Effect.runSync
      )
    const { error, calls } = await observe(host, () => "ok", once, { breaker: make("fail") })
    expect([error._tag, error.cause, calls]).toEqual(["CircuitOpenError", broken, []])
    vi.spyOn(console, "log").mockImplementation(() => {})
    expect(await observe(host, throwing("x"), { delay: 5 }, { breaker: make("allow") })).toMatchObject({
      error: "x",
      calls: [0, 5, 10]
    })
  })

  it("closes the circuit with a good probe, and opens it again with a bad one", async () => {
    const breaker = await tripped(host)
    vi.advanceTimersByTime(10_001)
    expect(breaker.state()).toBe("half-open")
    await observe(host, () => "refused", once, { breaker, until: () => false })
    expect(breaker.state()).toBe("open")
    vi.advanceTimersByTime(10_001)
    expect((await observe(host, () => "ok", once, { breaker })).value).toBe("ok")
    expect(breaker.state()).toBe("closed")
  })

  it.each([
    ["is not retryable", { retryOn: () => false }],
    ["ends in a hook's error", { retryOn: throwing("404") }]
  ])("frees the half-open slot after a probe that %s", async (_, options) => {
    const breaker = await tripped(host)
    vi.advanceTimersByTime(10_001)
    expect((await observe(host, throwing("404"), once, { ...options, breaker })).error).toBe("404")
    expect(breaker.state()).toBe("half-open")
    expect((await observe(host, () => "ok", once, { breaker })).value).toBe("ok")
  })

  it("takes an Effect CircuitBreaker, with a circuit for each key", async () => {
    const { circuit } = await tripped(host)
    for (let call = 0; call < 5; call++) await observe(host, throwing("down"), once, { breaker: circuit })
    expect((await observe(host, () => "ok", once, { breaker: circuit })).error).toBeInstanceOf(CircuitOpenError)
    expect((await observe(host, () => "ok", once, { breaker: { circuit, key: "other" } })).value).toBe("ok")
  })

  it("passes on a hook's typed failure", async () => {
    const options = { breaker: createBreaker(), retryOn: () => Effect.fail({ reason: { _tag: "CircuitOpen" } }) }
    expect((await observe(host, throwing("x"), once, options)).error).toEqual({ reason: { _tag: "CircuitOpen" } })
  })
})

it.each(asyncHosts)("%s lets one probe through at a time, and frees the slot if it is aborted", async (_, host) => {
  const [breaker, controller] = [await tripped(host), new AbortController()]
  vi.advanceTimersByTime(10_001)
  const probe = ending(host(hang, once, { breaker, signal: controller.signal }))
  await vi.advanceTimersByTimeAsync(1)
  expect(await observe(host, () => "ok", once, { breaker })).toMatchObject({
    error: { _tag: "CircuitOpenError", retryAfter: undefined },
    calls: []
  })
  controller.abort()
  await probe
  expect((await observe(host, () => "ok", once, { breaker })).value).toBe("ok")
})

it("opens after 5 failures in a row and for 30 s by default, whatever the wall clock does", async () => {
  const breaker = createBreaker()
  expect((await observe(callWithRetry, throwing("x"), { retries: 9, delay: 0 }, { breaker })).calls).toHaveLength(5)
  vi.setSystemTime(86_400_000)
  vi.advanceTimersByTime(29_900)
  expect(breaker.state()).toBe("open")
  vi.advanceTimersByTime(200)
  expect(breaker.state()).toBe("half-open")
})

it.each([
  [0.5, "open"],
  [1, "closed"],
  [0, "open"]
])("with a failure rate of %d is %s after two of four attempts fail", async (failureRate, state) => {
  const breaker = createBreaker({ failureRate, sampleSize: 4 })
  for (const fails of [true, false, false, true]) {
    expect(breaker.state()).toBe("closed")
    await ending(callWithRetry(() => fails && throwing("x")(), once, { breaker }))
  }
  expect(breaker.state()).toBe(state)
})

describe.each(asyncHosts)("%s", (_, host) => {
  it("counts the attempt that timeout cuts off as a failure, but not a wait that it cuts off", async () => {
    const breaker = createBreaker({ failures: 2 })
    await observe(host, throwing("x"), { delay: 10 }, { breaker, timeout: 50, onRetry: hang })
    expect(breaker.state()).toBe("closed")
    await observe(host, hang, once, { breaker, timeout: 50 })
    expect(breaker.state()).toBe("open")
  })

  it("lets another probe through when one has been silent for openDuration", async () => {
    const breaker = await tripped(host)
    vi.advanceTimersByTime(10_000)
    void host(hang, once, { breaker })
    await vi.advanceTimersByTimeAsync(9999)
    expect((await observe(host, () => "ok", once, { breaker })).error).toBeInstanceOf(CircuitOpenError)
    vi.advanceTimersByTime(1)
    expect((await observe(host, () => "ok", once, { breaker })).value).toBe("ok")
    expect(breaker.state()).toBe("closed")
  })

  it.each([
    ["success closes the circuit", () => "ok", "closed"],
    ["failure is left to the later probe", throwing("x"), "half-open"]
  ])("still hears a slow probe that another has followed: its %s", async (_, answer, state) => {
    const breaker = await tripped(host)
    vi.advanceTimersByTime(10_000)
    const slow = ending(host(() => sleep(15_000).then(answer), once, { breaker }))
    await vi.advanceTimersByTimeAsync(12_000)
    void host(hang, once, { breaker })
    await vi.advanceTimersByTimeAsync(3000)
    await slow
    expect(breaker.state()).toBe(state)
  })
})

it("claims no probe for an attempt that is held, and returns the slot of one that it refuses", async () => {
  const [breaker, executor] = [await tripped(callWithRetry), createExecutor({ concurrency: 1 })]
  expect((await observe(callWithRetry, hang, once, { breaker, executor })).error).toBeInstanceOf(CircuitOpenError)
  expect(executor.stats()).toEqual({ running: 0, queued: 0, waiting: 0 })
  vi.advanceTimersByTime(10_000)
  const both = [callWithRetry(() => sleep(50), once, { executor }), callWithRetry(() => 1, once, { breaker, executor })]
  expect(await callWithRetry(() => "probe", once, { breaker })).toBe("probe")
  await vi.runAllTimersAsync()
  expect(await Promise.all(both)).toEqual([undefined, 1])
})

describe("onStateChange", () => {
  it.each(allHosts)("hears of each change once, when state() shows it, under %s", async (_, host) => {
    const heard = []
    const onStateChange = ({ from, to }) => heard.push([from, to, breaker.state()])
    const breaker = createBreaker({ failures: 2, openDuration: "10s", onStateChange })
    const call = (fn) => ending(host(fn, once, { breaker }))
    for (const fn of [throwing("x"), () => "ok", throwing("x"), throwing("x"), throwing("refused")]) await call(fn)
    for (const probe of [throwing("x"), () => "ok"]) {
      await vi.advanceTimersByTimeAsync(10_000)
      await call(probe)
    }
    expect(heard).toEqual([
      ["closed", "open", "open"],
      ["open", "half-open", "half-open"],
      ["half-open", "open", "open"],
      ["open", "half-open", "half-open"],
      ["half-open", "closed", "closed"]
    ])
  })

  it("names the target under failover, and only then", async () => {
    const onStateChange = vi.fn()
    const breaker = createBreaker({ failures: 1, onStateChange })
    const [dead, alive] = ["dead.example.com", "alive.example.com"]
    await observe(
      (fn) => callWithFailover([dead, alive], fn, {}, { breaker }),
      (target) => target === alive || throwing("x")()
    )
    await ending(callWithRetry(throwing("x"), once, { breaker }))
    expect(onStateChange.mock.calls).toStrictEqual([
      [{ from: "closed", to: "open", target: dead }],
      [{ from: "closed", to: "open" }]
    ])
  })

  it.each([
    ["throws", throwing(new Error("no pager")), 3],
    ["rejects", () => Promise.reject(new Error("no pager")), 3],
    ["hangs", hang, 0]
  ])("changes no call's outcome if it %s", async (_, onStateChange, warnings) => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {})
    const breaker = createBreaker({ failures: 1, openDuration: "10s", onStateChange })
    await expect(callWithRetry(throwing("x"), once, { breaker })).rejects.toBe("x")
    await vi.advanceTimersByTimeAsync(10_000)
    expect(await callWithRetry(() => "ok", once, { breaker })).toBe("ok")
    await vi.advanceTimersByTimeAsync(0)
    expect(warn.mock.calls.flat()).toEqual(Array(warnings).fill("retrykit: onStateChange failed: Error: no pager"))
  })

  it("must be a function", () => {
    expect(() => createBreaker({ onStateChange: "alert" as never })).toThrow(/^onStateChange: expected a function/)
  })
})

it.each([
  ["most of which went on a hold", 100, "closed"],
  ["of which the attempt had the most", 20, "open"]
])("after a timeout %s, the circuit is as it should be", async (_, ahead, state) => {
  const [breaker, executor] = [createBreaker({ failures: 1 }), createExecutor({ concurrency: 1 })]
  void callWithRetry(() => sleep(ahead), once, { executor })
  await observe(callWithRetry, hang, once, { breaker, executor, timeout: 150 })
  expect(breaker.state()).toBe(state)
})

it.each(allHosts)("%s keeps apart the circuits of two Effect breakers over one store", async (_, host) => {
  const make = CircuitBreaker.make({ tripPolicy: CircuitBreaker.consecutive(1), openDuration: "1 hour" })
  const program = Effect.gen(function* () {
    const [search, payments] = [yield* make, yield* make]
    const call = (task, breaker) => Effect.promise(() => observe(host, task, once, { breaker }))
    yield* call(throwing("down"), search)
    expect((yield* call(() => "ok", search)).error).toBeInstanceOf(CircuitOpenError)
    expect((yield* call(() => "ok", payments)).value).toBe("ok")
    yield* call(throwing("down"), { circuit: search, key: "shared" })
    expect((yield* call(() => "ok", { circuit: payments, key: "shared" })).error).toBeInstanceOf(CircuitOpenError)
  })
  await Effect.runPromise(Effect.scoped(Effect.provide(program, CircuitBreaker.layerStoreMemory())))
})

describe.each(asyncHosts)("%s with a throttle", (_, host) => {
  it.each([
    ["a thrown 429", throwing({ status: 429 }), undefined],
    ["a returned one", () => new Response(null, { status: 429 }), undefined],
    ["a 503 with a hint", throwing({ status: 503, headers: { "retry-after": "1" } }), undefined],
    ["what isOverload says", throwing("slow down"), (error) => error === "slow down"]
  ])("leaves a rate limit's refusals to it: %s", async (_, refuse, isOverload) => {
    const options = { breaker: createBreaker(), throttle: Throttle.make({ isOverload }) }
    const taken = []
    const task = () => (taken.at(-20) > performance.now() - 1000 ? refuse() : (taken.push(performance.now()), "ok"))
    const { value } = await finish(Promise.all(Array.from({ length: 100 }, () => host(task, { retries: 9 }, options))))
    expect(value).toEqual(Array(100).fill("ok"))
  })

  it("still opens for an outage of 503s", async () => {
    const options = { breaker: createBreaker({ failures: 2, openDuration: "1h" }), throttle: Throttle.make() }
    expect((await observe(host, throwing({ status: 503 }), {}, options)).error).toBeInstanceOf(CircuitOpenError)
  })
})
