/** The work that is measured. Each takes a contender's name, runs alone in a process, and returns its figures. */
import assert from "node:assert/strict"
import { setImmediate, setTimeout } from "node:timers/promises"
import type * as EffectModule from "effect/Effect"
import { contenders, effectSchedule, optionsFor, type Terms } from "./contenders.js"
import { cpuEach, cpuMicros, type Figures, heap, inSequence, succeed } from "./measuring.js"
import { retrierWorkloads } from "./retrier.js"
import { percentile } from "./statistics.js"

const typical = { attempts: 5, delay: 100, max: 5000, jitter: true }
const noDelay = { attempts: 11, delay: 0 }
// Long enough that only one call in millions draws a wait that ends during the measurement.
const patient = { attempts: 5, delay: 1e9, max: 2e9, jitter: true }

// One error for all: building a stack trace would cost more than any of the libraries.
const boom = new Error("boom")
const fail = async () => {
  throw boom
}
const failTimes = (times: number) => async () => {
  if (times-- > 0) throw boom
  return 1
}

type Task = EffectModule.Effect<unknown, Error>

const inEffect = async (
  name: string,
  policy: Terms,
  makeTask: (Effect: typeof EffectModule) => Task,
  callsEach: number
) => {
  const Effect = await import("effect/Effect")
  const { Policy, Retry } = await import("@retrykit/core")
  const ours = name === "Retry.retry"
  const schedule = ours ? Policy.make(optionsFor(policy)) : await effectSchedule(policy)
  const retry = (task: Task): EffectModule.Effect<unknown, unknown> =>
    ours ? Retry.retry(task, schedule) : Effect.retry(task, schedule)
  const items = Array.from({ length: 1000 })
  const concurrency = callsEach > 1 ? "unbounded" : 1
  const batch = Effect.forEach(items, () => retry(makeTask(Effect)), { concurrency, discard: true })
  return cpuEach(items.length * callsEach, () => Effect.runPromise(batch), 300)
}

const everyOption = async () => {
  const { Budget, createExecutor } = await import("@retrykit/adapters")
  const { createBreaker } = await import("@retrykit/adapters/breaker")
  const yes = () => true
  return {
    ...Object.fromEntries(["retryOn", "until", "onRetry", "onFailure", "onDiscard"].map((hook) => [hook, yes])),
    validate: Number,
    attemptTimeout: "10s",
    timeout: "1m",
    keepErrors: 3,
    budget: Budget.make(),
    breaker: createBreaker(),
    executor: createExecutor({ concurrency: 10 }),
    signal: new AbortController().signal,
    name: "bench",
    logger: { info: yes, warn: yes }
  } as const
}

const retries = async (name: string, warmUp?: number) => {
  const retry = await contenders[name]!(noDelay)
  return cpuEach(10_000, () => Promise.all(Array.from({ length: 1000 }, () => retry(failTimes(10)))), warmUp)
}

/** The heap for each of 100,000 calls that do not end. */
const heapEach = async (call: () => Promise<unknown>) => {
  const calls = Array.from({ length: 100_000 })
  const before = heap()
  for (let i = 0; i < calls.length; i++) calls[i] = call()
  await setTimeout(50)
  return { value: (heap() - before) / calls.length }
}

export const workloads = {
  ...retrierWorkloads,

  async success(name) {
    const retry = await contenders[name]!(typical)
    return inSequence(() => retry(succeed))
  },

  async signal(name) {
    const [retry, { signal }] = [await contenders[name]!(typical), new AbortController()]
    return inSequence(() => retry(succeed, signal))
  },

  async inline(name): Promise<Figures> {
    if (name !== "retrykit") return workloads.success(name)
    const { callWithRetry } = await import("@retrykit/adapters")
    return inSequence(() =>
      callWithRetry(succeed, { maxAttempts: 5, backoff: "exponential", delay: "100ms", maxDelay: "5s", jitter: "full" })
    )
  },

  async everyOption() {
    const { callWithRetry, Policy } = await import("@retrykit/adapters")
    const [policy, options] = [Policy.make(optionsFor(typical)), await everyOption()]
    return inSequence(() => callWithRetry(succeed, policy, options), 1500)
  },

  retry: (name) => retries(name),

  /** The same while V8 is still optimising, which takes longer for more code. */
  retryEarly: (name) => retries(name, 300),

  /** There is no warm-up, as a process has none for the start of an outage. */
  async burst(name) {
    const retry = await contenders[name]!({ attempts: 2, delay: 100 })
    const before = cpuMicros()
    const results = await Promise.all(Array.from({ length: 100_000 }, () => retry(failTimes(1))))
    return { value: ((cpuMicros() - before) * 1000) / results.length }
  },

  async waiting(name) {
    const retry = await contenders[name]!(patient)
    return heapEach(() => retry(fail))
  },

  /** One call takes the only slot and keeps it. cockatiel's is its retry around its bulkhead. */
  async held(name) {
    const never = new Promise<never>(() => {})
    const hang = () => never
    if (name === "retrykit") {
      const { callWithRetry, createExecutor, Policy } = await import("@retrykit/adapters")
      const [policy, options] = [Policy.make(optionsFor(typical)), { executor: createExecutor({ concurrency: 1 }) }]
      return heapEach(() => callWithRetry(hang, policy, options))
    }
    const [bulkhead, retry] = [(await import("cockatiel")).bulkhead(1, Infinity), await contenders.cockatiel!(typical)]
    const queued = () => bulkhead.execute(hang)
    return heapEach(() => retry(queued))
  },

  /** The name is the number of calls. They share one delay, as Node keeps a list of timers for each distinct one. */
  async cancel(name) {
    const retry = await contenders.retrykit!({ attempts: 5, delay: 3_600_000 })
    const measure = async (count: number) => {
      const controller = new AbortController()
      const calls = Array.from({ length: count })
      let cancelled = 0
      const onCancel = () => cancelled++
      const [before, start] = [heap(), performance.now()]
      for (let i = 0; i < count; i++) {
        calls[i] = retry(fail, controller.signal).catch(onCancel)
        if (i % 1000 === 999) await setImmediate()
      }
      const filling = performance.now() - start
      const bytes = (heap() - before) / count
      const aborting = performance.now()
      controller.abort(boom)
      await setImmediate()
      assert.equal(cancelled, calls.length)
      return { time: ((filling + performance.now() - aborting) * 1e6) / count, bytes }
    }
    await measure(20_000)
    return measure(Number(name))
  },

  async lateness(name) {
    const DELAY = 100
    const retry = await contenders[name]!({ attempts: 2, delay: DELAY })
    const late = new Float64Array(100_000)
    const start = performance.now()
    let [started, finished] = [0, 0]
    const begin = (index: number) => {
      let failedAt: number | undefined
      void retry(async () => {
        if (failedAt === undefined) throw ((failedAt = performance.now()), boom)
        late[index] = performance.now() - failedAt - DELAY
        finished++
      })
    }
    while (finished < late.length) {
      while (started < Math.min(late.length, (performance.now() - start) * 50)) begin(started++)
      await setTimeout(1)
    }
    // The first half is the warm-up.
    return { p50: percentile(late.subarray(50_000), 0.5), p99: percentile(late.subarray(50_000), 0.99) }
  },

  effectSuccess: (name) => inEffect(name, typical, (Effect) => Effect.sync(() => 1), 1),

  effectRetry: (name) =>
    inEffect(
      name,
      { ...noDelay, max: 5000, jitter: true },
      (Effect) => {
        let left = 10
        return Effect.suspend(() => (left-- > 0 ? Effect.fail(boom) : Effect.void))
      },
      10
    ),

  async executor(name) {
    const [library, count] = name.split(" x ")
    let submit: () => Promise<unknown>
    if (library === "retrykit") {
      const { callWithRetry, createExecutor, Policy } = await import("@retrykit/adapters")
      const [policy, options] = [Policy.make(optionsFor(typical)), { executor: createExecutor({ concurrency: 10 }) }]
      submit = () => callWithRetry(succeed, policy, options)
    } else {
      const [limit, retry] = [(await import("p-limit")).default(10), await contenders["p-retry"]!(typical)]
      submit = () => retry(() => limit(succeed))
    }
    const run = (length: number) => Promise.all(Array.from({ length }, submit))
    await run(20_000)
    const start = performance.now()
    const { length } = await run(Number(count))
    return { value: ((performance.now() - start) * 1e6) / length }
  },

  /** Bottleneck waits for timers on the way, so many calls are under way at once. All have room for them. */
  async unheld(name) {
    const { callWithRetry, Policy, Throttle } = await import("@retrykit/adapters")
    const [policy, concurrency] = [Policy.make(optionsFor(typical)), 100]
    const succeed = async () => ({ id: 1 })
    let call: () => Promise<unknown>
    if (name === "Bottleneck") {
      const limiter = new (await import("bottleneck")).default({ maxConcurrent: concurrency })
      call = () => limiter.schedule(succeed)
    } else if (name === "p-queue") {
      const queue = new (await import("p-queue")).default({ concurrency })
      call = () => queue.add(succeed)
    } else {
      const options = name === "retrykit" ? { throttle: Throttle.make({ concurrency }) } : undefined
      call = () => callWithRetry(succeed, policy, options)
    }
    return cpuEach(concurrency, (length) => Promise.all(Array.from({ length }, call)))
  },

  /** The name is the number of calls. */
  async throttled(name) {
    const { callWithRetry, Policy, Throttle } = await import("@retrykit/adapters")
    const [policy, options] = [Policy.make(optionsFor(typical)), { throttle: Throttle.make({ concurrency: 10 }) }]
    const measure = async (length: number) => {
      const [before, start] = [heap(), cpuMicros()]
      const calls = Array.from({ length }, () => callWithRetry(succeed, policy, options))
      const filling = cpuMicros() - start
      const bytes = (heap() - before) / length
      const draining = cpuMicros()
      await Promise.all(calls)
      return { time: ((filling + cpuMicros() - draining) * 1000) / length, bytes }
    }
    await measure(20_000)
    return measure(Number(name))
  },

  /** The name is the number of keys. */
  async keys(name) {
    const { callWithRetry, Policy, Throttle } = await import("@retrykit/adapters")
    const [policy, throttle, count] = [Policy.make(optionsFor(typical)), Throttle.make(), Number(name)]
    const [before, start] = [heap(), cpuMicros()]
    for (let key = 0; key < count; key++) await callWithRetry(succeed, policy, { throttle: throttle.for(key) })
    const figures = { time: ((cpuMicros() - start) * 1000) / count, kB: (heap() - before) / 1000 }
    assert.equal(throttle.stats().held, 0)
    return figures
  },

  /** 5,000,000 attempts on one signal and one budget. The figure is the heap's growth after the first tenth. */
  async soak() {
    const { Budget, callWithRetry, Policy } = await import("@retrykit/adapters")
    const policy = Policy.make({ maxAttempts: 5, delay: 0 })
    const options = { signal: new AbortController().signal, budget: Budget.make({ ratio: 5 }) }
    const samples = []
    for (let batch = 1; batch <= 1000; batch++) {
      await Promise.all(Array.from({ length: 1000 }, () => callWithRetry(failTimes(4), policy, options)))
      if (batch % 100 === 0) samples.push(heap())
    }
    return { value: (Math.max(...samples) - samples[0]!) / 1000 }
  }
} satisfies Record<string, (name: string) => Promise<Figures>>

export type Workload = keyof typeof workloads
