import { callWithRetry, CircuitOpenError, wasExhausted } from "@retrykit/adapters"
import { createBreaker } from "@retrykit/adapters/breaker"
import { Duration, Effect } from "effect"
import { describe, expect, it, vi } from "vitest"
import { allHosts, asyncHosts, ending, hang, observe, throwing, useVirtualTime } from "./support/hosts.js"

useVirtualTime()

const once = { maxAttempts: 1 }

const tripped = async (host) => {
  const breaker = createBreaker({ failures: 1, openDuration: "10s" })
  await ending(host(throwing("x"), once, { breaker }))
  return breaker
}

describe.each(allHosts)("%s", (_, host) => {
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
