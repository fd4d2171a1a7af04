/** Every way to run a retry, behind one signature and on one virtual clock, so that one table tests them all. */
import { callWithRetry, callWithRetryAsync, callWithRetrySync, retryTask, withRetry } from "@retrykit/adapters"
import { Retry } from "@retrykit/core"
import { Cause, Clock, Duration, Effect, Schedule } from "effect"
import { afterEach, beforeEach, expect, vi } from "vitest"

export const useVirtualTime = () => {
  beforeEach(() => {
    vi.useFakeTimers({ now: 0 })
    const wait = Atomics.wait
    vi.spyOn(Atomics, "wait").mockImplementation((cell: any, index, value: any, millis) =>
      millis ? (vi.advanceTimersByTime(millis), "timed-out") : wait(cell, index, value, 0)
    )
  })
  afterEach(() => {
    const leftOver = vi.getTimerCount()
    vi.useRealTimers()
    expect(leftOver, "timers left behind").toBe(0)
  })
}

export const sleep = (millis: number) => new Promise((resolve) => setTimeout(resolve, millis))

export const hang = () => new Promise<never>(() => {})

export const throwing = (error: unknown) => (): never => {
  throw error
}

/** Effect's own clock reads the real `hrtime`; this one follows the fake timers. */
const fakeTimerClock = Object.assign(Object.create(Clock.Clock.defaultValue()), {
  monotonicTimeNanosUnsafe: () => BigInt(Math.round(performance.now() * 1e6)),
  sleep: (duration) => Clock.Clock.defaultValue().sleep(Duration.millis(Math.ceil(Duration.toMillis(duration))))
})

export const runEffect = async (effect, signal?: AbortSignal) => {
  const exit = await Effect.runPromiseExit(Effect.provideService(effect, Clock.Clock, fakeTimerClock) as any, {
    signal
  })
  if (exit._tag === "Success") return exit.value
  throw signal?.aborted && Cause.hasInterrupts(exit.cause) ? signal.reason : Cause.squash(exit.cause)
}

/** A plain task as an Effect. */
export const lift = (fn) =>
  Effect.flatMap(Schedule.CurrentMetadata, ({ attempt }) =>
    Effect.tryPromise({ try: async (signal) => fn({ attempt: attempt + 1, signal }), catch: (error) => error })
  )

type Host = (fn: (context: any) => unknown, policy?: any, options?: any) => Promise<any>

const viaEffect: Host = async (fn, policy, options = {}) => {
  const { signal, ...rest } = options
  return runEffect(Retry.retry(lift(fn), policy, "signal" in options ? rest : options), signal)
}

const viaTask: Host = async (fn, policy, options) => {
  if (!vi.isMockFunction(console.warn)) vi.spyOn(console, "warn").mockImplementation(() => {})
  const outcome = await retryTask(fn, policy, options)
  if (outcome.ok) return outcome.value
  throw outcome.error
}

const viaWrapper: Host = async (fn, policy, options) => {
  let attempt = 0
  return withRetry(() => fn({ attempt: ++attempt }), policy, options)()
}

const viaSync: Host = async (fn, policy, options) => callWithRetrySync(fn, policy, options)

const named = (hosts: Record<string, Host>) => Object.entries(hosts)

export const promiseHosts = named({ callWithRetry, callWithRetryAsync, retryTask: viaTask })

export const asyncHosts = [...named({ "Retry.retry": viaEffect }), ...promiseHosts]

export const allHosts = [...asyncHosts, ...named({ withRetry: viaWrapper, callWithRetrySync: viaSync })]

export type Ending = { at: number } & ({ value: any; error?: undefined } | { error: any; value?: undefined })

/** How a promise settles, and when. It never rejects. */
export const ending = (promise: Promise<unknown>): Promise<Ending> =>
  promise.then(
    (value) => ({ value, at: performance.now() }),
    (error) => ({ error, at: performance.now() })
  )

/** Runs virtual time until nothing is left. */
export const finish = async (promise: Promise<unknown>): Promise<Ending> => {
  const ended = ending(promise)
  await vi.runAllTimersAsync()
  return ended
}

/** Runs `fn` through `host` to the end, noting when each call was made. */
export const observe = async (host: Host, fn: (context: any) => unknown, policy?: unknown, options?: unknown) => {
  const calls: Array<number> = []
  const ended = await finish(host((context) => (calls.push(performance.now()), fn(context)), policy, options))
  return { ...ended, calls, waits: calls.slice(1).map((time, index) => time - calls[index]) }
}
