import { Budget, callWithRetry, resumeWithRetry } from "@retrykit/adapters"
import { createBreaker } from "@retrykit/adapters/breaker"
import { Retry } from "@retrykit/core"
import { Stream } from "effect"
import { getEventListeners } from "node:events"
import { Readable } from "node:stream"
import { describe, expect, it, vi } from "vitest"
import { ending, finish, hang, runEffect, sleep, throwing, useVirtualTime } from "./support/hosts.js"

useVirtualTime()

const viaPromise = async (open, policy, options, each) => {
  for await (const item of resumeWithRetry(open, policy, options)) if (!each(item)) break
}

const viaEffect = (open, policy, options, each) =>
  runEffect(
    Retry.resume((last) => Stream.fromAsyncIterable(open(last), (error) => error), policy, options).pipe(
      Stream.takeWhile(each),
      Stream.runDrain
    )
  )

describe.each([
  ["resumeWithRetry", viaPromise],
  ["Retry.resume", viaEffect]
])("%s", (_, consume) => {
  /** Each entry of `script` is one connection: how many items it gives, and how it ends. */
  const read = async (script: Array<[number, (() => unknown)?]>, policy, options = {}, wanted = Infinity) => {
    const [items, opens, closes] = [[], [], []]
    async function* open(last) {
      const [count, end] = script[opens.push([last, performance.now()]) - 1]
      try {
        for (let item = (last ?? -1) + 1; item <= (last ?? -1) + count; item++) yield item
        await end?.()
      } finally {
        closes.push(performance.now())
      }
    }
    return {
      ...(await finish(consume(open, policy, options, (item) => items.push(item) < wanted))),
      items,
      opens,
      closes
    }
  }
  const reset = throwing("reset")

  it("reopens from the last item with no gap or repeat, and progress resets the policy", async () => {
    const policy = { backoff: "exponential", delay: 10, maxAttempts: 3 }
    const run = await read([[0, reset], [1, reset], [0, reset], [2, reset], [2]], policy)
    expect(run.items).toEqual([0, 1, 2, 3, 4])
    expect(run.opens).toEqual([
      [undefined, 0],
      [undefined, 10],
      [0, 20],
      [0, 40],
      [2, 50]
    ])
    expect(run.error).toBeUndefined()
  })

  it("gives up with the last error when there is no progress", async () => {
    const onFailure = vi.fn()
    const run = await read(
      [
        [2, reset],
        [0, reset],
        [0, throwing("last")]
      ],
      { delay: 10 },
      { onFailure }
    )
    expect(run).toMatchObject({ items: [0, 1], error: "last" })
    expect(onFailure.mock.calls).toMatchObject([["last", { reason: "exhausted", attempts: 3 }]])
  })

  it("stops at an error that is not retryable", async () => {
    expect(await read([[1, reset]], {}, { retryOn: () => false })).toMatchObject({ items: [0], error: "reset" })
  })

  it("closes the source when the consumer leaves", async () => {
    expect(await read([[9]], {}, {}, 2)).toMatchObject({ items: [0, 1], closes: [0] })
  })

  it("reopens a source that stalls for attemptTimeout", async () => {
    const run = await read([[1, () => sleep(500)], [1]], { delay: 10 }, { attemptTimeout: 100 })
    expect(run).toMatchObject({
      items: [0, 1],
      opens: [
        [undefined, 0],
        [0, 110]
      ],
      at: 110
    })
  })

  it("counts as one call for the budget, however many items it has", async () => {
    const budget = Budget.make({ ratio: 1, minPerSecond: 0 })
    expect(
      (
        await read(
          [
            [50, reset],
            [50, reset]
          ],
          { delay: 0 },
          { budget }
        )
      ).error
    ).toBe("reset")
  })

  it("reads on under a circuit that has opened, but does not reopen", async () => {
    const breaker = createBreaker({ failures: 1 })
    const items = []
    async function* open() {
      yield 1
      await ending(callWithRetry(reset, { retries: 0 }, { breaker }))
      yield* [2, 3]
      reset()
    }
    const { error } = await finish(consume(open, { delay: 0 }, { breaker }, (item) => items.push(item) > 0))
    expect(items).toEqual([1, 2, 3])
    expect(error._tag).toBe("CircuitOpenError")
  })
})

describe("resumeWithRetry", () => {
  const drain = async (items) => {
    const all = []
    for await (const item of items) all.push(item)
    return all
  }
  const iterable = (next, close?) => ({ [Symbol.asyncIterator]: () => ({ next, return: close }) })

  it("retries an opening that fails, and tells it the attempt", async () => {
    async function* one(item) {
      yield item
    }
    const open = async (_, { attempt }) => (attempt < 3 ? throwing("refused")() : one(attempt))
    expect((await finish(drain(resumeWithRetry(open, { delay: 1 })))).value).toEqual([3])
  })

  it("aborts a stalled source's signal and closes it, once, on an abort", async () => {
    const [controller, close] = [new AbortController(), vi.fn(hang)]
    let signal
    setTimeout(() => controller.abort("stop"), 30)
    const open = (_, context) => ((signal = context.signal), iterable(hang, close))
    expect(await finish(drain(resumeWithRetry(open, {}, { signal: controller.signal })))).toEqual({
      error: "stop",
      at: 30
    })
    expect(signal.reason).toBe("stop")
    expect(close).toHaveBeenCalledOnce()
  })

  it("opens nothing if the signal is aborted already", async () => {
    const open = vi.fn()
    await expect(resumeWithRetry(open, {}, { signal: AbortSignal.abort("stop") }).next()).rejects.toBe("stop")
    expect(open).not.toHaveBeenCalled()
  })

  it.each(["return", "throw"])("stops retrying when the consumer calls %s during an outage", async (method) => {
    const open = vi.fn(throwing("down"))
    const items = resumeWithRetry(open, { delay: 10, retries: Infinity })
    const pending = items.next()
    await vi.advanceTimersByTimeAsync(25)
    expect((await ending(items[method]("left"))).at).toBe(25)
    expect(await pending).toEqual({ done: true, value: undefined })
    expect(open).toHaveBeenCalledTimes(3)
  })

  it("closes the source on an abort between items, and leaves no listener", async () => {
    const [controller, close] = [new AbortController(), vi.fn()]
    const start = () =>
      resumeWithRetry(() => iterable(async () => ({ value: 1 }), close), {}, { signal: controller.signal })
    const [left, aborted] = [start(), start()]
    await left.next()
    await expect(left.throw("mine")).rejects.toBe("mine")
    expect(getEventListeners(controller.signal, "abort")).toEqual([])
    await aborted.next()
    controller.abort("stop")
    await vi.advanceTimersByTimeAsync(0)
    expect(close).toHaveBeenCalledTimes(2)
    await expect(aborted.next()).rejects.toBe("stop")
  })

  it("closes a web stream and a Node stream that have stalled", async () => {
    const [cancel, readable] = [vi.fn(), new Readable({ read() {} })]
    const sources = [
      new ReadableStream({ cancel }),
      readable,
      new ReadableStream({ start: (stream) => (stream.enqueue(1), stream.close()) })
    ]
    const { value } = await finish(drain(resumeWithRetry(() => sources.shift(), { delay: 1 }, { attemptTimeout: 10 })))
    expect([value, cancel.mock.calls.length, readable.destroyed]).toEqual([[1], 1, true])
  })

  it("closes without reading a source that opens after its timeout", async () => {
    const [next, close] = [vi.fn(), vi.fn()]
    await finish(drain(resumeWithRetry(() => sleep(50).then(() => iterable(next, close)), {}, { timeout: 10 })))
    expect([next.mock.calls.length, close.mock.calls.length]).toEqual([0, 1])
  })

  it("keeps the source's error when closing fails too, and honours bail", async () => {
    const open = vi.fn((_, { bail }) => iterable(async () => bail("final"), throwing("cannot close")))
    expect((await finish(drain(resumeWithRetry(open)))).error).toBe("final")
    expect(open).toHaveBeenCalledOnce()
  })
})

it("Retry.resume resumes after a whole chunk, and refuses options about results", async () => {
  const open = (last) => (last ? Stream.make(last + 1) : Stream.concat(Stream.make(1, 2, 3), Stream.fail("reset")))
  expect((await finish(runEffect(Stream.runCollect(Retry.resume(open, { delay: 0 }))))).value).toEqual([1, 2, 3, 4])
  expect(() => Retry.resume(open, {}, { validate: String } as any)).toThrow(/^validate: does not apply/)
  expect(() => Retry.resume(undefined)).toThrow(/^open: expected a function/)
})

it("return() answers at once, in whichever microtask it lands, though a next() is queued for an outage", async () => {
  for (let turns = 0; turns < 40; turns++) {
    async function* open(last) {
      if (last === undefined) yield 1
      throw new Error("down")
    }
    const [items, start] = [resumeWithRetry(open, { delay: "1s", maxAttempts: 200 }), performance.now()]
    const pending = [items.next(), items.next()]
    for (let turn = 0; turn < turns; turn++) await Promise.resolve()
    const { at, value } = await finish(Promise.all([pending[1], items.return()]))
    expect([at - start, value.map(({ done }) => done)]).toEqual([0, [true, true]])
  }
})
