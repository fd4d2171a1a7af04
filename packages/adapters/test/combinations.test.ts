/**
 * Random combinations of options and modes, for several calls that share their guards. Whatever the mix, the hosts
 * agree, no attempt starts after a limit or after the end, and every permit comes back.
 */
import {
  Budget,
  callWithFailover,
  callWithHedging,
  callWithRetry,
  callWithRetryAsync,
  callWithRetrySync,
  createExecutor,
  resumeWithRetry,
  Throttle
} from "@retrykit/adapters"
import { createBreaker } from "@retrykit/adapters/breaker"
import { Retry } from "@retrykit/core"
import { Duration, Effect, Stream } from "effect"
import fc from "fast-check"
import { getEventListeners } from "node:events"
import { describe, expect, it, vi } from "vitest"
import { ending, lift, runEffect, sleep, throwing, useVirtualTime } from "./support/hosts.js"

useVirtualTime()

// Times are drawn evenly from a wide range, so that two events hardly ever share a millisecond and either may be first.
const time = (max: number) => fc.noBias(fc.integer({ min: max * 100, max: max * 10_000 }))
const maybe = <A>(arbitrary: fc.Arbitrary<A>) => fc.option(arbitrary, { nil: undefined, freq: 2 })

const step = fc.record({ takes: time(5), kind: fc.constantFrom("fails", "fails", "busy", "refused", "ok", "fatal") })

const scenarios = (most: number) =>
  fc.record({
    calls: fc.array(
      fc.record({
        startsAt: time(10),
        steps: fc.array(step, { minLength: 6, maxLength: 6 }),
        abortAfter: maybe(time(40))
      }),
      { minLength: 1, maxLength: most }
    ),
    maxAttempts: fc.integer({ min: 1, max: 6 }),
    delay: time(3),
    hint: time(6),
    maxElapsed: maybe(time(25)),
    attemptTimeout: maybe(time(6)),
    timeout: maybe(time(30)),
    hookTakes: maybe(time(4)),
    breaker: maybe(fc.record({ failures: fc.integer({ min: 1, max: 3 }), openDuration: time(6) })),
    retriesInBudget: maybe(fc.integer({ min: 0, max: 4 })),
    slots: maybe(fc.integer({ min: 1, max: 2 })),
    turns: maybe(fc.record({ concurrency: fc.integer({ min: 1, max: 2 }), per: time(4) })),
    name: maybe(fc.constant("mixed")),
    until: fc.boolean()
  })

const targets = ["a", "b", "c"]

/** A source whose every connection gives the task's result and then breaks, until a result has been "ok". */
async function* connection(task, signal) {
  const result = await task({ signal })
  yield result
  if (!result.startsWith("ok")) await task({ signal }).then(throwing("dropped"))
}

const lastOf = async (items) => {
  let last
  for await (const item of items) last = item
  return last
}

const inEffect =
  (make) =>
  (task, policy, { signal, ...options }) =>
    runEffect(make(task, policy, options), signal)

const hedging = ({ delay, maxAttempts }, options) => ({ ...options, after: delay, maxAttempts })

const modes: Record<string, { promise; effect; more?; lacks?: Array<string> }> = {
  retrying: {
    promise: callWithRetry,
    more: callWithRetryAsync,
    effect: inEffect((task, policy, options) => Retry.retry(lift(task), policy, options))
  },
  failover: {
    promise: (task, ...rest) => callWithFailover(targets, (target, context) => task(context, target), ...rest),
    more: (task, ...rest) =>
      callWithFailover(
        () => [...targets],
        (target, context) => task(context, target),
        ...rest
      ),
    effect: inEffect((task, ...rest) =>
      Retry.failover(targets, (target) => lift((context) => task(context, target)), ...rest)
    )
  },
  hedging: {
    promise: (task, policy, options) => callWithHedging(task, hedging(policy, options)),
    effect: inEffect((task, policy, options) => Retry.hedge(lift(task), hedging(policy, options))),
    lacks: ["slots", "maxElapsed", "hint"]
  },
  resuming: {
    promise: (task, ...rest) => lastOf(resumeWithRetry((_, { signal }) => connection(task, signal), ...rest)),
    effect: inEffect((task, ...rest) => {
      const ask = Stream.fromEffect(lift(task))
      const drop = Stream.flatMap(ask, () => Stream.fail("dropped"))
      const open = () =>
        Stream.flatMap(ask, (item: any) =>
          Stream.concat(Stream.make(item), item.startsWith("ok") ? Stream.empty : drop)
        )
      return Effect.map(Stream.runCollect(Retry.resume(open, ...rest)), (items) => items.at(-1))
    }),
    lacks: ["slots", "until", "onDiscard", "limitsWholeRun"]
  }
}

const label = (error) => error?._tag ?? error?.message ?? error

/** Plays a scenario through one host, checks what must always hold, and gives what happened. */
const play = async (host, scenario, lacks: Array<string> = [], blocking = false) => {
  const given = Object.fromEntries(Object.entries(scenario).filter(([key]) => !lacks.includes(key))) as any
  const { maxAttempts, delay, hint, maxElapsed, attemptTimeout, timeout, hookTakes, name, slots } = given
  const origin = performance.now()
  const now = () => performance.now() - origin
  const taking = (millis, then) => (blocking ? (vi.advanceTimersByTime(millis), then()) : sleep(millis).then(then))
  const breaker = given.breaker && createBreaker(given.breaker)
  const executor = slots && createExecutor({ concurrency: slots })
  const throttle =
    given.turns && Throttle.make({ ...given.turns, rate: 1, isOverload: (error: any) => error?.message === "busy" })
  const budget =
    given.retriesInBudget === undefined
      ? undefined
      : Budget.make({ ratio: 0, minPerSecond: given.retriesInBudget / 1e6, window: 1e9 })
  const running = new Set<AbortSignal>()
  const problems = []

  const call = async ({ startsAt, steps, abortAfter }) => {
    await sleep(startsAt)
    const controller = new AbortController()
    const aborter = abortAfter && setTimeout(() => controller.abort("stopped"), abortAfter)
    const [log, starts, failedAt, notBefore, unseen] = [[], [], [], new Map(), new Set()]
    let hasEnded = false
    const task = ({ signal }, target = "") => {
      const { takes, kind } = steps[starts.length] ?? { takes: 7, kind: "fatal" }
      const number = starts.push(now())
      log.push(`start ${target} ${now()}`)
      if (hasEnded || controller.signal.aborted) problems.push("an attempt after the end")
      if (now() < (notBefore.get(target) ?? 0)) problems.push("an attempt before its hint")
      running.add(signal)
      if ([...running].filter(({ aborted }) => !aborted).length > (slots ?? Infinity)) problems.push("too many at once")
      return taking(takes, () => {
        running.delete(signal)
        if (!signal.aborted) failedAt.push(now())
        if (kind === "busy" && hint) {
          if (!signal.aborted) notBefore.set(target, now() + hint)
          throw Object.assign(new Error(kind), { retryAfter: Duration.millis(hint) })
        }
        if (kind !== "ok" && kind !== "refused") throw new Error(kind)
        if (!signal.aborted) unseen.add(`${kind} ${number}`)
        return `${kind} ${number}`
      })
    }
    const options = {
      attemptTimeout,
      timeout,
      name,
      breaker,
      budget,
      ...(throttle && { throttle }),
      signal: controller.signal,
      ...(executor && { executor }),
      ...(given.until && { until: (result) => result.startsWith("ok") }),
      ...(!lacks.includes("onDiscard") && { onDiscard: (result) => unseen.delete(result) }),
      retryOn: (error) => error.message !== "fatal",
      onRetry: (event) => (
        log.push(`retry ${event.attempt} in ${event.delay} at ${now()}`),
        hookTakes && taking(hookTakes, () => {})
      ),
      onFailure: (_, { reason, attempts }) => reason === "aborted" || log.push(`${reason} after ${attempts}`)
    }
    const { value, error } = await ending(host(task, { maxAttempts, delay, maxElapsed }, options))
    hasEnded = true
    clearTimeout(aborter)
    log.push(`${value ?? label(error)} at ${now()}`)

    expect(getEventListeners(controller.signal, "abort")).toEqual([])
    if (lacks.includes("limitsWholeRun")) return log
    unseen.delete(value ?? error.result)
    expect([...unseen]).toEqual([])
    expect(starts.length).toBeLessThanOrEqual(maxAttempts)
    for (const start of starts) expect(start - startsAt).toBeLessThan(timeout ?? Infinity)
    // Time in a line is no wait of the policy's.
    if (starts.length > 1 && !slots && !throttle) {
      const firstFailure = Math.min(failedAt[0] ?? Infinity, starts[0] + (attemptTimeout ?? Infinity))
      expect(starts.at(-1) - firstFailure).toBeLessThanOrEqual(maxElapsed ?? Infinity)
    }
    return log
  }

  const played = Promise.allSettled(scenario.calls.map(call))
  await vi.runAllTimersAsync()
  const logs = (await played).map((one) => (one.status === "fulfilled" ? one.value : throwing(one.reason)()))
  expect(problems).toEqual([])
  if (executor) expect(executor.stats()).toEqual({ running: 0, queued: 0, waiting: 0 })
  for (const one of throttle ? [throttle, ...targets.map((target) => throttle.for(target))] : []) {
    expect(one.stats()).toMatchObject({ running: 0, held: 0 })
  }
  // A probe that was never given back would leave its circuit half open and probing.
  for (const key of breaker ? ["default", ...targets.map((target) => `default/${target}`)] : []) {
    expect(Effect.runSync(breaker.circuit.state(key))).not.toMatchObject({ probing: true })
  }
  return logs
}

const holds = (most: number, check: (scenario: any) => Promise<void>, numRuns = 100) => {
  vi.spyOn(console, "log").mockImplementation(() => {})
  return fc.assert(fc.asyncProperty(scenarios(most), check), { seed: 11, numRuns, endOnFailure: true })
}

describe.each(Object.entries(modes))("%s", (_, { promise, effect, more, lacks = [] }) => {
  it("gives one answer in Promise code and in Effect", () =>
    holds(3, async (scenario) => {
      const withoutSlots = [...lacks, "slots", "turns"]
      expect(await play(effect, scenario, withoutSlots)).toEqual(await play(promise, scenario, withoutSlots))
    }))

  it("keeps its limits under a throttle", () =>
    holds(
      4,
      async (scenario) => {
        const throttled = { ...scenario, turns: scenario.turns ?? { concurrency: 1, per: scenario.delay } }
        await play(promise, throttled, lacks)
        await play(effect, throttled, [...lacks, "slots"])
      },
      30
    ))

  if (lacks.includes("slots")) return
  it("keeps its limits when attempts are held", () =>
    holds(4, async (scenario) => {
      for (const host of [promise, more]) await play(host, { ...scenario, slots: scenario.slots ?? 1 }, lacks)
    }))
})

it("the blocking form gives that answer too, unless an attempt or a hook has to be cut short", () =>
  holds(1, async (scenario) => {
    const uncut = { ...scenario, calls: [{ ...scenario.calls[0], abortAfter: undefined }] }
    const lacks = ["slots", "turns", "attemptTimeout"]
    const [expected] = await play(callWithRetry, uncut, lacks)
    const [blocked] = await play(async (...args) => (callWithRetrySync as any)(...args), uncut, lacks, true)
    const wasCut = expected.at(-1) === `RetryTimeoutError at ${uncut.calls[0].startsAt + uncut.timeout}`
    const starts = (log) => log.filter((line) => line.startsWith("start"))
    expect(wasCut ? starts(blocked) : blocked).toEqual(wasCut ? starts(expected) : expected)
  }))
