import { CircuitOpenError, createRetrier } from "@retrykit/adapters"
import { createBreaker } from "@retrykit/adapters/breaker"
import { Retrier } from "@retrykit/core"
import { Effect, Stream } from "effect"
import { getEventListeners } from "node:events"
import { createInterface } from "node:readline"
import { PassThrough } from "node:stream"
import { describe, expect, it, onTestFinished, vi } from "vitest"
import { ending, finish, hang, lift, runEffect, sleep, throwing, useVirtualTime } from "./support/hosts.js"

useVirtualTime()

const status = (status: number) => Object.assign(new Error(`Status ${status}`), { status })

const range = (length: number) => Array.from({ length }, (_, index) => index)

/** Counts from 0, and notes how far it has been read and whether it was closed. */
const counting = (length = Infinity, end = () => {}) => {
  const source = { read: 0, isClosed: false, [Symbol.asyncIterator]: items }
  async function* items() {
    try {
      while (source.read < length) yield source.read++
      end()
    } finally {
      source.isClosed = true
    }
  }
  return source
}

/** Each gives the outcomes to `each`, until that answers false. */
const viaPromise = (options) => async (items, fn, mapOptions, each) => {
  for await (const outcome of createRetrier(options).map(items, fn, mapOptions))
    if ((await each(outcome)) === false) break
}

const viaEffect = (options) => (items, fn, mapOptions, each) =>
  runEffect(
    (Array.isArray(items) ? Stream.fromIterable(items) : Stream.fromAsyncIterable(items, (error) => error)).pipe(
      Retrier.make(options).map((item) => lift((context) => fn(item, context)) as any, mapOptions),
      Stream.runForEachWhile((outcome) => Effect.promise(async () => (await each(outcome)) !== false))
    )
  )

describe.each([
  ["createRetrier", viaPromise],
  ["Retrier.make", viaEffect]
])("map of %s", (_, host) => {
  const collect = async (items, fn, mapOptions?, options?) => {
    const outcomes = []
    const ended = await finish(host(options)(items, fn, mapOptions, (outcome) => outcomes.push(outcome)))
    return { ...ended, outcomes }
  }

  it("yields outcomes as they finish, or in order, and one item's failure ends nothing", async () => {
    const fn = (millis) => sleep(millis).then(() => (millis === 20 ? throwing(status(404))() : -millis))
    const expected = [
      { item: 30, index: 0, status: "fulfilled", value: -30 },
      { item: 20, index: 1, status: "rejected", reason: status(404) },
      { item: 10, index: 2, status: "fulfilled", value: -10 }
    ]
    expect((await collect([30, 20, 10], fn)).outcomes).toEqual(expected.toReversed())
    expect((await collect([30, 20, 10], fn, { ordered: true })).outcomes).toEqual(expected)
    expect(await collect([], fn)).toMatchObject({ outcomes: [], value: undefined })
  })

  it.each([
    [{ concurrency: 3 }, 3],
    [{ rate: 10 }, 2]
  ])("reads only a few items ahead of a throttle (%j)", async (throttle, running) => {
    const source = counting(100)
    let [finished, ahead] = [0, 0]
    const fn = async () => {
      await sleep(150)
      ahead = Math.max(ahead, source.read - finished++)
    }
    expect((await collect(source, fn, {}, { throttle })).outcomes).toHaveLength(100)
    expect(ahead).toBeLessThanOrEqual(running + 5)
  })

  it.each([
    [{ concurrency: 3 }, {}, 3],
    [{}, { throttle: false }, 10]
  ])("keeps to its own concurrency (%j, %j)", async (mapOptions, options, most) => {
    expect((await collect(range(most * 4), () => sleep(10), mapOptions, options)).at).toBe(40)
  })

  it("stops reading while the consumer is busy, and behind a slow item when it keeps the order", async () => {
    const source = counting()
    await finish(
      host({})(
        source,
        () => sleep(1),
        {},
        () => sleep(60_000).then(() => false)
      )
    )
    expect(source.read).toBeLessThan(40)
    const ordered = counting()
    await finish(
      host({})(
        ordered,
        (n) => sleep(n ? 1 : 60_000),
        { ordered: true, concurrency: 50 },
        () => false
      )
    )
    expect(ordered.read).toBeLessThanOrEqual(51)
  })

  it("leaving the loop aborts what runs, and closes the source", async () => {
    const [source, signals] = [counting(), []]
    const fn = (n, { signal }) => (n ? (signals.push(signal), hang()) : sleep(5))
    expect((await finish(host({})(source, fn, {}, () => false))).at).toBe(5)
    expect([source.isClosed, signals.length > 3, signals.every(({ aborted }) => aborted)]).toEqual([true, true, true])
  })

  it("yields finished work before the source's error", async () => {
    const { outcomes, error } = await collect(counting(3, throwing("bad line")), (n) => sleep(10 * n))
    expect([outcomes.map(({ status }) => status), error]).toEqual([Array(3).fill("fulfilled"), "bad line"])
  })

  it("outlives an outage, and loses no item", async () => {
    const fn = () =>
      sleep(100).then(() => (performance.now() > 200 && performance.now() < 200_000 ? throwing(status(502))() : 1))
    const { outcomes } = await collect(counting(300), fn)
    expect(outcomes.filter(({ status }) => status === "fulfilled")).toHaveLength(300)
  })

  it.each([
    [502, 100],
    [500, 150]
  ])("past maxOutage of %is, yields what it has read and throws, with the rest unread", async (code, most) => {
    const source = counting()
    const { outcomes, error, at } = await collect(source, () => sleep(100).then(throwing(status(code))))
    expect([error, outcomes.length, source.isClosed]).toEqual([expect.any(CircuitOpenError), source.read, true])
    expect([source.read < most, at < 320_000]).toEqual([true, true])
  })

  it.each([500, 502])("past maxOutage of %is, throws at the end of a short source too", async (code) => {
    const { outcomes, error } = await collect(range(20), () => sleep(100).then(throwing(status(code))))
    expect([error, outcomes.length]).toEqual([expect.any(CircuitOpenError), 20])
  })

  /** Each item takes the source `gap(index)` milliseconds. */
  const slowly = (length: number, gap: (index: number) => number) => {
    const source = { read: 0, [Symbol.asyncIterator]: items }
    async function* items() {
      while (source.read < length) yield await sleep(gap(source.read)).then(() => source.read++)
    }
    return source
  }

  it.each([
    ["maxOutage", () => ({})],
    ["a breaker", () => ({ breaker: createBreaker(), throttle: false })]
  ])("stopped by %s, yields the item that a slow source was fetching", async (_, options) => {
    const source = slowly(1000, () => 15_000)
    const { outcomes, error } = await collect(source, throwing(status(502)), { policy: { delay: "4s" } }, options())
    expect([error, outcomes.length, source.read < 30]).toEqual([expect.any(CircuitOpenError), source.read, true])
  })

  it.each([
    ["a success", () => "ok"],
    ["a 404", throwing(status(404))]
  ])("goes on if the item that it was fetching gets %s", async (_, answer) => {
    const source = slowly(40, (index) => (index === 20 ? 3_600_000 : 1))
    const { outcomes, error } = await collect(source, (n) => sleep(100).then(n < 20 ? throwing(status(502)) : answer))
    const answered = outcomes.filter(({ value, reason }) => value === "ok" || reason.status === 404)
    expect([error, answered.length]).toEqual([undefined, 20])
  })

  it("throws for a circuit that opens after the source has ended, though a slow item then succeeds", async () => {
    const fn = (n) => (n === 0 ? sleep(5000) : sleep(100).then(throwing(status(502))))
    const { outcomes, error } = await collect(range(8), fn, {}, { breaker: createBreaker() })
    expect([error, outcomes.length]).toEqual([expect.any(CircuitOpenError), 8])
  })

  it.each([1, 4])("reads on past a run of items that always fail, at a concurrency of %i", async (concurrency) => {
    const isBad = (n) => n >= 10 && n < 30
    const fn = (n) => sleep(100).then(() => (isBad(n) ? throwing(status(500))() : n))
    const { outcomes, error } = await collect(range(60), fn, { concurrency })
    expect(error).toBeUndefined()
    expect(outcomes.filter(({ status }) => status === "fulfilled")).toHaveLength(40)
  })

  it("with no throttle, goes on after an item has run out of attempts", async () => {
    const { outcomes, error } = await collect(range(30), throwing(status(502)), {}, { throttle: false })
    expect([error, outcomes.length]).toEqual([undefined, 30])
  })

  it.each([false, true])("discards the results that nobody takes; ordered: %s", async (ordered) => {
    const [cancel, onDiscard] = [vi.fn(), vi.fn()]
    const fn = (item) => (item === 1 ? hang() : sleep(10)).then(() => new Response(new ReadableStream({ cancel })))
    await finish(host({})(range(4), fn, { ordered, onDiscard, throttle: false }, () => sleep(100).then(() => false)))
    expect([onDiscard.mock.calls.length, cancel.mock.calls.length]).toEqual([2, 2])
  })

  it("counts as held the items that wait for the throttle", async () => {
    const onProgress = vi.fn()
    await collect(range(3), () => sleep(1000), { onProgress }, { throttle: { concurrency: 1 } })
    expect(onProgress.mock.calls[0][0]).toMatchObject({ running: 1, held: 2 })
  })

  it("takes cost and priority from the item", async () => {
    const starts = []
    const fn = (n) => starts.push([n, performance.now()])
    await collect([10, 1, 5], fn, { cost: (n) => n, priority: (n) => n }, { throttle: { rate: 10 } })
    expect(starts.map(([n]) => n)).toEqual([10, 5, 1])
    expect(starts[1][1]).toBeGreaterThanOrEqual(1000)
  })

  it("reports progress at most ten times a second, and once at the end", async () => {
    const reports = []
    const onProgress = (progress) => void reports.push({ ...progress, at: performance.now() })
    await collect(
      range(200),
      (n) => sleep(10).then(() => n % 50 || throwing(status(400))()),
      { onProgress },
      { throttle: { concurrency: 2 } }
    )
    expect(reports.length).toSatisfy((count) => count >= 9 && count <= 11)
    for (let index = 1; index < reports.length - 1; index++)
      expect(reports[index].at - reports[index - 1].at).toBeGreaterThanOrEqual(100)
    expect(reports[4].perSecond).toSatisfy((pace) => pace > 190 && pace <= 200)
    expect(reports[4].running + reports[4].held).toBeGreaterThan(2)
    expect(reports.at(-1)).toEqual({
      done: 196,
      failed: 4,
      running: 0,
      held: 0,
      total: 200,
      perSecond: 200,
      eta: 0,
      at: 1000
    })
  })

  it("an error of onProgress ends it, once what runs has been yielded", async () => {
    const source = counting()
    const { error, outcomes } = await collect(source, () => sleep(60), { onProgress: throwing("broken") })
    expect([error, outcomes.length]).toEqual(["broken", source.read])
  })
})

describe("map in Promise code", () => {
  const drain = async (outcomes, seen = []) => {
    for await (const outcome of outcomes) seen.push(outcome)
    return seen
  }

  it("takes any iterable, and refuses what is none", async () => {
    const { map } = createRetrier()
    for (const items of [new Set([1, 2]), [1, 2].values(), (ReadableStream as any).from([1, 2])]) {
      expect((await finish(drain(map(items, (n: number) => -n)))).value.map(({ value }) => value)).toEqual([-1, -2])
    }
    expect(() => map("ab", String)).toThrow('items: expected an iterable or an async iterable, got "ab"')
    expect(() => map([], String, { priority: "high" } as any)).toThrow("priority: expected")
    expect(() => map([], String, { orderd: true } as any)).toThrow('did you mean "ordered"?')
  })

  it("a signal aborts what runs, closes the source and throws its reason, after the work that had finished", async () => {
    const [source, controller, seen] = [counting(), new AbortController(), []]
    setTimeout(() => controller.abort("stop"), 10)
    const { error, at } = await finish(
      drain(
        createRetrier().map(source, (n) => (n < 2 ? n : hang()), { signal: controller.signal }),
        seen
      )
    )
    expect([error, at, source.isClosed, seen.map(({ value }) => value)]).toEqual(["stop", 10, true, [0, 1]])
    expect(getEventListeners(controller.signal, "abort")).toEqual([])
  })

  it("loses no line that readline gives before the loop begins", async () => {
    const input = new PassThrough()
    const outcomes = createRetrier().map(createInterface(input), (line) => line)
    await new Promise((resolve) => input.once("data", resolve).write("early\n"))
    const first = outcomes.next()
    input.end("late\n")
    expect((await first).value).toMatchObject({ index: 0, value: "early" })
    await outcomes.return()
  })

  it("closes the source if it is left before the first outcome is asked for", async () => {
    const cancel = vi.fn()
    await createRetrier().map(new ReadableStream({ cancel }), String).return()
    expect(cancel).toHaveBeenCalledOnce()
  })

  it("rejects only the item whose cost is bad", async () => {
    const { value } = await finish(drain(createRetrier().map([NaN, 1], String, { cost: (n) => n })))
    expect(value).toMatchObject([{ reason: { message: expect.stringMatching(/^cost: expected/) } }, { value: "1" }])
  })

  it("reads nothing if the signal has aborted already", async () => {
    const source = counting()
    const { error } = await finish(drain(createRetrier().map(source, String, { signal: AbortSignal.abort("stop") })))
    expect([error, source.read]).toEqual(["stop", 0])
  })

  it("return() answers at once, though the source and the calls hang", async () => {
    async function* stalled() {
      yield 1
      await hang()
    }
    const outcomes = createRetrier().map(stalled(), hang)
    const next = outcomes.next()
    await vi.advanceTimersByTimeAsync(5)
    expect(await finish(Promise.all([next, outcomes.return()]))).toMatchObject({
      at: 5,
      value: [{ done: true }, { done: true }]
    })
  })

  it("an interactive call does not wait for the batch", async () => {
    const { map, call } = createRetrier({ throttle: { rate: 1 } })
    const batch = drain(map(range(10), String))
    await vi.advanceTimersByTimeAsync(10)
    const interactive = ending(call(() => "ok"))
    await finish(batch)
    expect((await interactive).at).toBe(1000)
  })

  it.each([
    ["a throttle", () => ({})],
    ["a breaker", () => ({ breaker: createBreaker(), throttle: false as const })]
  ])("lets the event loop turn while %s sends every item to the fallback", async (_, options) => {
    const { map } = createRetrier({ ...options(), policy: { retries: 0 }, fallback: () => "spare" })
    await finish(drain(map(range(5), throwing(status(502)))))
    const [source, readAtTurn] = [counting(500), vi.fn()]
    setImmediate(() => readAtTurn(source.read))
    expect((await finish(drain(map(source, throwing(status(502)))))).value).toHaveLength(500)
    expect(readAtTurn.mock.calls[0][0]).toBeLessThan(5)
  })

  it("a second map finds a service that has come back after maxOutage", async () => {
    const { map } = createRetrier()
    await finish(drain(map(counting(), throwing(status(502)))))
    await vi.advanceTimersByTimeAsync(60_000)
    expect((await finish(drain(map(range(20), () => sleep(5))))).value.filter(({ reason }) => !reason)).toHaveLength(20)
  })

  describe("progress: true", () => {
    const batch = () =>
      finish(
        drain(
          createRetrier({ name: "mail", throttle: { concurrency: 1 } }).map(range(25), () => sleep(1000), {
            progress: true
          })
        )
      )
    const onTerminal = (isTTY: boolean) => {
      const before = process.stderr.isTTY
      process.stderr.isTTY = isTTY
      onTestFinished(() => void (process.stderr.isTTY = before))
    }

    it("redraws one line on a terminal", async () => {
      onTerminal(true)
      const write = vi.spyOn(process.stderr, "write").mockReturnValue(true)
      await batch()
      const written = write.mock.calls.map(([text]) => text)
      expect(written).toContainEqual(
        expect.stringMatching(/mail: 10 of 25 done, 1\.0\/s, 1 running, \d held, 1[56] s left\r$/)
      )
      expect(written.join("").split("\n")).toHaveLength(2)
      expect(written.at(-1)).toBe("\r\x1b[Kmail: 25 of 25 done, 1.0/s, in 25 s\n")
    })

    it("prints a few plain lines elsewhere", async () => {
      onTerminal(false)
      const warn = vi.spyOn(console, "warn").mockImplementation(() => {})
      await batch()
      const sofar = expect.stringMatching(/^mail: \d+ of 25 done, .* left$/)
      expect(warn.mock.calls.flat()).toEqual([sofar, sofar, "mail: 25 of 25 done, 1.0/s, in 25 s"])
    })
  })
})
