/** The retrier's workloads: one call beside cockatiel's four policies, and `map` beside p-map with p-retry. */
import assert from "node:assert/strict"
import { cpuMicros, type Figures, heap, inSequence, succeed } from "./measuring.js"

function* numbers(count: number): Generator<number> {
  for (let number = 0; number < count; number++) yield number
}

/** Each gives the outcomes of `count` items that succeed at once. */
const mappers: Record<string, () => Promise<(count: number) => AsyncIterable<unknown>>> = {
  async retrykit() {
    const { map } = (await import("@retrykit/adapters")).createRetrier({ name: "bench" })
    return (count) => map(numbers(count), succeed)
  },
  async "p-map with p-retry"() {
    const [{ pMapIterable }, { default: pRetry }] = await Promise.all([import("p-map"), import("p-retry")])
    return (count) => pMapIterable(numbers(count), () => pRetry(succeed, { retries: 4 }), { concurrency: 10 })
  }
}

const drain = async (outcomes: AsyncIterable<unknown>, each?: (seen: number) => void): Promise<number> => {
  let seen = 0
  for await (const outcome of outcomes) {
    assert.ok(outcome)
    seen++
    each?.(seen)
  }
  return seen
}

export const retrierWorkloads = {
  async retrier(name: string): Promise<Figures> {
    if (name === "retrykit") {
      const { call } = (await import("@retrykit/adapters")).createRetrier({ name: "bench" })
      return inSequence(() => call(succeed), 1500)
    }
    const C = await import("cockatiel")
    const policy = C.wrap(
      C.retry(C.handleAll, { maxAttempts: 4, backoff: new C.ExponentialBackoff() }),
      C.circuitBreaker(C.handleAll, { halfOpenAfter: 30_000, breaker: new C.ConsecutiveBreaker(5) }),
      C.bulkhead(100, Infinity),
      C.timeout(600_000, C.TimeoutStrategy.Aggressive)
    )
    return inSequence(() => policy.execute(succeed), 1500)
  },

  async map(name: string): Promise<Figures> {
    const map = await mappers[name]!()
    await drain(map(50_000))
    const before = cpuMicros()
    const count = await drain(map(100_000))
    assert.equal(count, 100_000)
    return { value: ((cpuMicros() - before) * 1000) / count }
  },

  /** The name is the number of items. The figure is the most that the whole heap holds at any of twenty points, in kB. */
  async mapHeap(name: string): Promise<Figures> {
    const [map, count] = [await mappers.retrykit!(), Number(name)]
    let most = 0
    await drain(map(count), (seen) => {
      if (seen % (count / 20) === 0) most = Math.max(most, heap())
    })
    return { value: most / 1000 }
  }
}
