import { Backoff, isTransient, ResultRejectedError, retryAfter, wasExhausted } from "@retrykit/adapters"
import { Effect, Schedule, Schema } from "effect"
import { describe, expect, it, vi } from "vitest"
import { allHosts, asyncHosts, observe, throwing, useVirtualTime } from "./support/hosts.js"

useVirtualTime()

const policy = { maxAttempts: 3, delay: 10 }
const number = ({ attempt }) => attempt

describe.each(allHosts)("%s", (_, host) => {
  it.each([["a string"], [{ code: 7 }], [undefined], [null], [0], [Object.freeze(new Error("frozen"))]])(
    "gives back %o as it was thrown",
    async (thrown) => {
      const run = await observe(host, throwing(thrown), policy)
      expect(run).toHaveProperty("error")
      expect(run.error).toBe(thrown)
      expect(run.calls).toHaveLength(3)
    }
  )

  const revoked = () => {
    const { proxy, revoke } = Proxy.revocable({}, {})
    return (revoke(), proxy)
  }
  const unreadable = (key) => () => Object.defineProperty(new Error("down"), key, { get: throwing("from the getter") })

  it.each([
    ["a revoked Proxy", revoked],
    ...["cause", "message", "retryAfter", "status"].map((key) => [`an error whose ${key} throws`, unreadable(key)])
  ] as any)("gives back %s, whatever looks at it on the way", async (_, make) => {
    vi.spyOn(console, "log").mockImplementation(() => {})
    const thrown = make()
    const options = {
      name: "hostile",
      // The first run has marked it.
      retryOn: (error) => isTransient(error) || wasExhausted(error),
      onRetry: ({ error }) => error,
      onDiscard() {}
    }
    const task = ({ attempt }) => (attempt === 1 ? "early" : throwing(thrown)())
    for (const [given, more] of [
      [policy, {}],
      [{ ...policy, retryAfter }, options]
    ] as const) {
      const run = await observe(host, task, given, { ...more, until: () => false })
      expect([run.error === thrown, run.calls.length]).toEqual([true, 3])
    }
  })

  it("gives back a revoked Proxy that a hook throws", async () => {
    const thrown = revoked()
    expect((await observe(host, throwing("x"), policy, { onRetry: throwing(thrown) })).error === thrown).toBe(true)
  })

  it("gives back the last error, not the first", async () => {
    expect((await observe(host, ({ attempt }) => throwing(attempt)(), policy)).error).toBe(3)
  })

  it("retries a refused result and a throw, under one count", async () => {
    const task = ({ attempt }) => (attempt === 2 ? throwing("down")() : attempt)
    expect(await observe(host, task, policy, { until: (n) => n === 3 })).toMatchObject({ value: 3, calls: [0, 10, 20] })
  })

  it("fails with ResultRejectedError when it runs out on a refused result", async () => {
    const { error } = await observe(host, ({ attempt }) => `r${attempt}`, policy, { until: () => false })
    expect(error).toBeInstanceOf(ResultRejectedError)
    expect(error).toMatchObject({ _tag: "ResultRejectedError", result: "r3", attempts: 3 })
    expect(error.message).toBe("The result was refused (attempts: 3)")
  })

  it("gives the schedule the refused result as its input", async () => {
    const byResult = Backoff.custom((_, result: number) => result * 100)
    expect((await observe(host, number, byResult, { until: (n) => n === 3 })).waits).toEqual([100, 200])
  })

  it("stops at an error that retryOn refuses, and does not ask it about results", async () => {
    const retryOn = vi.fn((error) => error !== "fatal")
    const task = ({ attempt }) => (attempt === 1 ? "early" : throwing(attempt === 2 ? "busy" : "fatal")())
    const run = await observe(host, task, { retries: 9, delay: 10 }, { retryOn, until: () => false })
    expect(run).toMatchObject({ error: "fatal", at: 20 })
    expect(retryOn.mock.calls).toEqual([["busy"], ["fatal"]])
  })

  it("ends with the error of a schedule that fails or throws", async () => {
    const failing = Schedule.forever.pipe(Schedule.tap(() => Effect.fail("no schedule")))
    expect(await observe(host, throwing("x"), failing)).toMatchObject({ error: "no schedule", calls: [0] })
    expect(await observe(host, throwing("x"), Backoff.custom(throwing("bug")))).toMatchObject({
      error: "bug",
      calls: [0]
    })
  })

  it.each([
    ["a Standard Schema", Schema.toStandardSchemaV1(Schema.FiniteFromString.annotate({}))],
    ["a throwing decoder", Schema.decodeUnknownSync(Schema.FiniteFromString)],
    ["a decoder that returns an Effect", Schema.decodeUnknownEffect(Schema.FiniteFromString)]
  ])("retries a mismatch with %s, and shows until the decoded value", async (_, validate) => {
    const until = vi.fn((n) => n > 1)
    const run = await observe(host, ({ attempt }) => [null, "1", "2"][attempt - 1], policy, { validate, until })
    expect(run.value).toBe(2)
    expect(until.mock.calls).toEqual([[1], [2]])
  })

  it("gives the last mismatch as the cause of ResultRejectedError", async () => {
    const { error } = await observe(host, number, policy, { validate: (n) => throwing(`bad ${n}`)() })
    expect(error).toMatchObject({ _tag: "ResultRejectedError", result: 3, cause: "bad 3" })
  })

  it("lists a Standard Schema's issues by path in the cause", async () => {
    const issues = [{ message: "too low", path: ["rows", { key: 0 }] }, { message: "odd" }, { message: "x", path: [] }]
    const validate = { "~standard": { version: 1, vendor: "test", validate: () => ({ issues }) } }
    const { error } = await observe(host, number, policy, { validate })
    expect(error.cause).toMatchObject({ message: "rows.0: too low\nodd\nx", issues })
  })

  it("accepts a result that decodes to undefined", async () => {
    expect(await observe(host, number, policy, { validate: () => undefined })).toMatchObject({
      value: undefined,
      calls: [0]
    })
  })

  it("marks an error as exhausted only when it ran out on it", async () => {
    const [ranOut, refused, overcome] = [new Error("a"), new Error("b"), new Error("c")]
    await observe(host, throwing(ranOut), policy)
    await observe(host, throwing(refused), policy, { retryOn: () => false })
    await observe(host, ({ attempt }) => attempt > 1 || throwing(overcome)(), policy)
    const wrapped = new Error("outer", { cause: ranOut })
    expect([ranOut, wrapped, refused, overcome, "a"].map(wasExhausted)).toEqual([true, true, false, false, false])
    expect(Object.keys(ranOut)).toEqual([])
  })
})

describe.each(asyncHosts)("%s", (_, host) => {
  it("waits for async predicates and decoders", async () => {
    const task = async ({ attempt }) =>
      attempt === 1 ? throwing("busy")() : attempt === 5 ? throwing("fatal")() : attempt
    const options = {
      retryOn: async (error) => error === "busy",
      until: async () => false,
      validate: async (n) => (n === 3 ? throwing("mismatch")() : n)
    }
    expect(await observe(host, task, { retries: 9, delay: 10 }, options)).toMatchObject({ error: "fatal", at: 40 })
  })
})

it("wasExhausted survives a cycle of causes", () => {
  const error: any = new Error("loop")
  error.cause = error
  expect(wasExhausted(error)).toBe(false)
})

it("wasExhausted sees what another copy of the package has run out on", async () => {
  vi.resetModules()
  const other = await import("@retrykit/adapters")
  vi.resetModules()
  const { error } = await observe(other.callWithRetry, throwing(new Error("down")), policy)
  expect([other.wasExhausted === wasExhausted, wasExhausted(error)]).toEqual([false, true])
})
