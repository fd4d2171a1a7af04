import { Budget, callWithHedging } from "@retrykit/adapters"
import { createBreaker } from "@retrykit/adapters/breaker"
import { Retry } from "@retrykit/core"
import { Effect, Exit } from "effect"
import { describe, expect, it, vi } from "vitest"
import { finish, hang, lift, runEffect, sleep, throwing, useVirtualTime } from "./support/hosts.js"

useVirtualTime()

const viaEffect = (fn, { signal, ...options }) => runEffect(Retry.hedge(lift(fn), options as any), signal)

const after = (millis, value) => () => sleep(millis).then(() => value)
const failAfter = (millis, error) => () => sleep(millis).then(throwing(error))

const race = async (hedge, script, options) => {
  const [starts, signals] = [[], []]
  const task = ({ signal }) => (signals.push(signal), script[starts.push(performance.now()) - 1]())
  return { ...(await finish(hedge(task, options))), starts, aborted: signals.map(({ aborted }) => aborted) }
}

describe.each([
  ["callWithHedging", callWithHedging],
  ["Retry.hedge", viaEffect]
])("%s", (_, hedge) => {
  it.each<[string, Array<() => unknown>, object, object]>([
    ["starts no hedge for a quick attempt", [after(49, "a")], {}, { value: "a", starts: [0], aborted: [false] }],
    [
      "takes the hedge's success and interrupts the loser",
      [hang, after(5, "b")],
      {},
      { value: "b", at: 55, starts: [0, 50], aborted: [true, false] }
    ],
    ["still takes the first attempt if it wins", [after(60, "a"), hang], {}, { value: "a", aborted: [false, true] }],
    ["makes two attempts by default", [after(900, "a"), hang], {}, { starts: [0, 50] }],
    ["takes undefined for the default", [after(900, "a"), hang], { maxAttempts: undefined }, { starts: [0, 50] }],
    ["spaces further hedges", [hang, hang, after(70, "c")], { maxAttempts: 3 }, { value: "c", starts: [0, 50, 100] }],
    [
      "starts the next at once on a failure, and times the one after from there",
      [failAfter(10, "x"), hang, after(1, "c")],
      { maxAttempts: 3 },
      { starts: [0, 10, 60] }
    ],
    [
      "forks with after: 0",
      [hang, hang, after(5, "c")],
      { after: 0, maxAttempts: 3 },
      { value: "c", starts: [0, 0, 0] }
    ],
    [
      "waits for one under way when the others have failed",
      [after(90, "a"), failAfter(1, "x")],
      {},
      { value: "a", at: 90 }
    ],
    [
      "gives the last error when all fail",
      [failAfter(90, "a"), failAfter(1, "b")],
      {},
      { error: "a", starts: [0, 50] }
    ],
    ["starts no more than maxAttempts", [failAfter(10, "a"), failAfter(90, "b")], {}, { error: "b", starts: [0, 10] }],
    [
      "stops all at an error that is not retryable",
      [hang, failAfter(1, "fatal")],
      { retryOn: () => false },
      { error: "fatal", at: 51, aborted: [true, false] }
    ],
    [
      "treats a refused result as a failure",
      [after(10, 1), after(10, 2)],
      { until: (n) => n === 2 },
      { value: 2, at: 20 }
    ],
    [
      "ends at its timeout",
      [hang, hang],
      { timeout: 70 },
      { at: 70, error: { _tag: "RetryTimeoutError", attempts: 2 }, aborted: [true, true] }
    ],
    [
      "times out each attempt",
      [hang, hang],
      { attemptTimeout: 70 },
      { at: 120, error: { _tag: "AttemptTimeoutError", attempt: 2 } }
    ],
    [
      "ends with a hook's error",
      [hang, failAfter(1, "x")],
      { retryOn: throwing("bug") },
      { error: "bug", aborted: [true, false] }
    ],
    ["is one plain attempt with maxAttempts: 1", [failAfter(90, "a")], { maxAttempts: 1 }, { error: "a", starts: [0] }]
  ])("%s", async (_, script, options, expected) => {
    expect(await race(hedge, script, { after: 50, ...options })).toMatchObject(expected)
  })

  it("counts every attempt in ResultRejectedError, though the first finished last", async () => {
    const run = await race(hedge, [after(90, "a"), after(1, "b")], { after: 50, until: () => false })
    expect(run.error).toMatchObject({ result: "a", attempts: 2 })
  })

  it("draws on the budget, and without it waits for the attempt under way", async () => {
    const [budget, onFailure] = [Budget.make({ ratio: 0, minPerSecond: 0.1 }), vi.fn()]
    const options = { after: 50, maxAttempts: 3, budget, onFailure }
    expect(await race(hedge, [after(200, "a"), hang], options)).toMatchObject({ value: "a", starts: [0, 50] })
    expect((await race(hedge, [failAfter(90, "x")], options)).error).toBe("x")
    expect(onFailure.mock.calls).toMatchObject([["x", { reason: "budget", attempts: 1 }]])
  })

  it("lets a probe finish though the half-open circuit refuses its hedge", async () => {
    const breaker = createBreaker({ failures: 1, openDuration: 5 })
    await race(hedge, [failAfter(1, "x")], { after: 50, breaker })
    vi.advanceTimersByTime(10)
    expect((await race(hedge, [after(90, "probe")], { after: 50, breaker })).value).toBe("probe")
  })

  it("interrupts every attempt on an abort", async () => {
    const controller = new AbortController()
    setTimeout(() => controller.abort("stop"), 70)
    const run = await race(hedge, [hang, hang], { after: 50, maxAttempts: 5, signal: controller.signal })
    expect(run).toMatchObject({ error: "stop", at: 70, aborted: [true, true] })
  })

  it.each([
    ["stays pending", hang],
    ["throws", throwing("x")]
  ])("starts nothing after an attempt that aborts the run at once and %s", async (_, rest) => {
    const controller = new AbortController()
    const script = [hang, () => (controller.abort("stop"), rest()), hang]
    const run = await race(hedge, script, { after: 5, maxAttempts: 3, signal: controller.signal })
    expect(run).toMatchObject({ error: "stop", starts: [0, 5] })
  })

  it("discards a result that lost while it was being judged", async () => {
    const onDiscard = vi.fn()
    const until = (result) => result === "b" || hang()
    expect((await race(hedge, [after(1, "a"), after(1, "b")], { after: 50, until, onDiscard })).value).toBe("b")
    expect(onDiscard.mock.calls).toEqual([["a"]])
  })
})

it("callWithHedging numbers its attempts, and hands a loser's late result to onDiscard", async () => {
  const onDiscard = vi.fn()
  const task = ({ attempt }) => after(attempt === 1 ? 200 : 5, attempt)()
  expect((await finish(callWithHedging(task, { after: 50, onDiscard }))).value).toBe(2)
  expect(onDiscard.mock.calls).toEqual([[1]])
})

it("callWithHedging starts no third attempt with after: 0 once the second has aborted the run", async () => {
  const controller = new AbortController()
  const script = [hang, () => (controller.abort("stop"), hang()), hang]
  const run = await race(callWithHedging, script, { after: 0, maxAttempts: 3, signal: controller.signal })
  expect(run).toMatchObject({ error: "stop", starts: [0, 0], aborted: [true, true] })
})

it("Retry.hedge starts no third attempt with after: 0 once the second has interrupted the caller", async () => {
  let starts = 0
  const program = Effect.withFiber((caller) =>
    Retry.hedge(
      Effect.suspend(() => (++starts === 2 && caller.interruptUnsafe(), Effect.never)),
      { after: 0, maxAttempts: 3 }
    )
  )
  expect([Exit.hasInterrupts(await Effect.runPromiseExit(program)), starts]).toEqual([true, 2])
})
