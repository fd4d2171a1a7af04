import {
  Backoff,
  BatchIncompleteError,
  Budget,
  callWithBatch,
  callWithFailover,
  callWithHedging,
  callWithRetry,
  callWithRetrySync,
  createExecutor,
  Policy,
  Preview,
  resumeWithRetry,
  wasExhausted
} from "@retrykit/adapters"
import { createBreaker } from "@retrykit/adapters/breaker"
import { Retry } from "@retrykit/core"
import { Effect, Schedule, Stream } from "effect"
import fc from "fast-check"
import { describe, expect, it, vi } from "vitest"
import { asyncHosts, finish, hang, lift, runEffect, sleep, throwing, useVirtualTime } from "./support/hosts.js"

useVirtualTime()

const abortAfter = (millis: number) => {
  const controller = new AbortController()
  setTimeout(() => controller.abort(), millis)
  return controller.signal
}

const reconnecting = { backoff: "exponential", delay: 5, maxAttempts: 4, resetAfter: 1000 } as const
const fourTries = Backoff.exponential(5).pipe(Backoff.maxAttempts(4))
const composed = Backoff.resetAfter(fourTries, "1s")

/** Connections that fail after each of `lives` in turn, and then at once. `waits` are the times between them. */
const connections = (lives: Array<number>) => {
  const waits: Array<number> = []
  let [count, droppedAt] = [0, 0]
  const connect = async () => {
    if (count > 0) waits.push(performance.now() - droppedAt)
    if (count > 50) return "never gave up"
    const life = lives[count++]
    if (life) await sleep(life)
    droppedAt = performance.now()
    throw Object.assign(new Error("dropped"), { _tag: count % 2 ? "Odd" : "Even" })
  }
  return { connect, waits }
}

const waitsOf = async (host, lives: Array<number>, policy, options?) => {
  const { connect, waits } = connections(lives)
  await finish(host(connect, policy, options))
  return waits
}

const viaEffectRetry = (fn, policy) =>
  runEffect(Effect.retry(lift(fn), Schedule.isSchedule(policy) ? (policy as any) : Policy.make(policy)))

describe.each([...asyncHosts, ["Effect.retry", viaEffectRetry] as const])("resetAfter in %s", (_, host) => {
  it("starts the count and the backoff afresh after an attempt that lasted long enough", async () => {
    for (const policy of [reconnecting, composed]) {
      expect(await waitsOf(host, [0, 0, 1000], policy)).toEqual([5, 10, 5, 10, 20])
      expect(await waitsOf(host, [0, 0, 999], policy)).toEqual([5, 10, 20])
    }
  })

  it("starts maxElapsed afresh, and not a limit that was added after it", async () => {
    const policy = { delay: 10, retries: Infinity, maxElapsed: 25, resetAfter: 1000 }
    expect(await waitsOf(host, [0, 5000], policy)).toEqual([10, 10, 10])
    expect(await waitsOf(host, [0, 1000, 1000], Backoff.maxAttempts(composed, 3))).toEqual([5, 5])
  })

  it("takes no wait for part of an attempt, whichever combinator or branch has set it", async () => {
    expect(await waitsOf(host, [], { ...reconnecting, delay: 2000 })).toEqual([2000, 4000, 8000])
    expect(await waitsOf(host, [], Backoff.atLeast(composed, 3000))).toEqual([3000, 3000, 3000])
    const capped = Backoff.exponential("1h").pipe(Backoff.maxAttempts(2), Backoff.resetAfter(1000), Backoff.cap(7))
    expect(await waitsOf(host, [0, 1000], capped)).toEqual([7, 7])
    const branches = Backoff.byTag({ Odd: composed, Even: Backoff.fixed(2000) })
    expect(await waitsOf(host, [], branches)).toEqual([5, 2000, 10, 2000, 20, 2000])
  })

  it("restarts Effect's own schedules, and works as a later part of one", async () => {
    const own = Schedule.concat(Schedule.recurs(1), Schedule.duration(9))
    expect(await waitsOf(host, [0, 0, 1000], Backoff.resetAfter(own, 1000))).toEqual([0, 9, 0, 9])
    expect(await waitsOf(host, [0, 0, 1000], Schedule.concat(Schedule.recurs(1), composed))).toEqual([0, 5, 5, 10, 20])
  })
})

describe.each(asyncHosts)("resetAfter with a breaker in %s", (_, host) => {
  it.each([reconnecting, Policy.make(reconnecting), composed])(
    "takes a long connection for a success",
    async (policy) => {
      const breaker = createBreaker({ failures: 2 })
      const { connect, waits } = connections([0, 1000, 1000, 0, 1000, 999, 0])
      const { error } = await finish(host(connect, policy, { breaker }))
      expect([error._tag, waits.length]).toEqual(["CircuitOpenError", 6])
    }
  )

  it("still counts an attempt that its client timed out", async () => {
    const task = () => sleep(2000).then(throwing(new DOMException("slow", "TimeoutError")))
    const options = { breaker: createBreaker({ failures: 2 }), timeout: "1m" }
    expect((await finish(host(task, reconnecting, options))).error._tag).toBe("CircuitOpenError")
  })

  it("still counts an attempt that timed out", async () => {
    const breaker = createBreaker({ failures: 2 })
    const { error, at } = await finish(host(hang, reconnecting, { breaker, attemptTimeout: 2000, timeout: "1m" }))
    expect([error._tag, at]).toEqual(["CircuitOpenError", 4005])
  })
})

describe("resetAfter", () => {
  it("gives a run the waits that Preview shows", () =>
    fc.assert(
      fc.asyncProperty(fc.array(fc.constantFrom(0, 999, 1000, 9000), { maxLength: 12 }), async (durations) => {
        expect(await waitsOf(callWithRetry, durations, reconnecting)).toEqual(
          Preview.delays(reconnecting, { durations })
        )
      }),
      { seed: 7, numRuns: 40 }
    ))

  it("leaves attempt counting calls, and timeout holding", async () => {
    const onRetry = vi.fn()
    const { connect } = connections(Array(9).fill(1000))
    const { error, at } = await finish(callWithRetry(connect, reconnecting, { onRetry, timeout: 6500 }))
    expect([error._tag, at]).toEqual(["RetryTimeoutError", 6500])
    expect(onRetry.mock.calls.map(([{ attempt }]) => attempt)).toEqual([1, 2, 3, 4, 5, 6])
  })

  it("counts neither a slow hook nor a wait for a slot as the life of an attempt", async () => {
    const slowly = () => sleep(2000).then(() => true)
    expect(await waitsOf(callWithRetry, [], reconnecting, { retryOn: slowly, onRetry: slowly })).toHaveLength(3)
    const executor = createExecutor({ concurrency: 1 })
    const onRetry = () => void callWithRetry(slowly, {}, { executor })
    expect(await waitsOf(callWithRetry, [], reconnecting, { executor, onRetry })).toEqual([2000, 2000, 2000])
  })

  it("does not take a first hook that outlasts maxElapsed for a long attempt", async () => {
    const onRetry = vi.fn().mockImplementationOnce(() => sleep(2000))
    expect(await waitsOf(callWithRetry, [], { ...reconnecting, maxElapsed: 50 }, { onRetry })).toEqual([])
  })

  it("in one branch does not keep a stream's items from starting another branch afresh", async () => {
    const policy = Backoff.byTag({ Drop: Policy.make(reconnecting), Busy: fourTries })
    const open = async function* (last = 0) {
      yield last + 1
      if (last < 9) throw Object.assign(new Error("dropped"), { _tag: last ? "Busy" : "Drop" })
    }
    const seen: Array<number> = []
    const read = async () => {
      for await (const item of resumeWithRetry(open, policy)) seen.push(item)
    }
    await finish(read())
    expect(seen).toHaveLength(10)
  })

  it("works in the blocking form", () => {
    const onRetry = vi.fn()
    const connect = ({ attempt }) => (vi.advanceTimersByTime(attempt === 3 ? 1000 : 0), throwing("dropped")())
    expect(() => callWithRetrySync(connect, reconnecting, { onRetry })).toThrow("dropped")
    expect(onRetry.mock.calls.map(([{ delay }]) => delay)).toEqual([5, 10, 5, 10, 20])
  })

  it.each([
    [{ maxAttempts: 3, delay: 5, resetAfter: 1000 }, "abcab"],
    [{ resetAfter: 1000 }, "abcab"],
    [{ resetAfter: 1001 }, "abc"]
  ])("under failover, %o tries %s when the third attempt is long", async (policy, expected) => {
    const { connect } = connections([0, 0, 1000])
    let tried = ""
    await finish(callWithFailover(["a", "b", "c"], (target) => ((tried += target), connect()), policy))
    expect(tried).toBe(expected)
  })

  it("is refused by hedging, which has no policy, and when it is 0", async () => {
    await expect(callWithHedging(hang, { after: 1, resetAfter: 1 } as any)).rejects.toThrow(/^resetAfter: unknown key/)
    await expect(callWithRetry(hang, { resetAfter: 0 })).rejects.toThrow(/^resetAfter: expected a duration above 0/)
    expect(() => Backoff.resetAfter(fourTries, "soon" as any)).toThrow(/^resetAfter: expected a duration above 0/)
  })
})

const drain = async (open, policy, options?) => {
  const items = resumeWithRetry(open, policy, options)
  while (!(await items.next()).done);
}
const drainStream = (open, policy, options?) =>
  runEffect(Stream.runDrain(Retry.resume(() => Stream.fromAsyncIterable(open(), (error) => error), policy, options)))

describe.each([
  ["resumeWithRetry", drain],
  ["Retry.resume", drainStream]
])("resetAfter in %s", (_, consume) => {
  /** Each connection says hello, gives an item every 400 ms of its life, and drops. */
  const waitsWith = async (lives: Array<number>, policy, options = {}) => {
    const retries = []
    let count = 0
    async function* open() {
      if (count > 50) return
      const life = lives[count++] ?? 0
      yield "hello"
      for (let lived = 0; lived < life; lived += 400) yield await sleep(400)
      throw new Error("dropped")
    }
    await finish(consume(open, policy, { ...options, onRetry: ({ attempt, delay }) => retries.push([attempt, delay]) }))
    return retries.map(([attempt, delay]) => `${attempt}:${delay}`).join(" ")
  }

  it("gives up on a server that says hello and drops", async () => {
    for (const policy of [reconnecting, composed, Backoff.cap(composed, "1m")]) {
      expect(await waitsWith([], policy)).toBe("1:5 2:10 3:20")
    }
  })

  it("goes by the life of the connection, and not by the wait for its last item", async () => {
    expect(await waitsWith([0, 0, 1200], reconnecting)).toBe("1:5 2:10 3:5 4:10 5:20")
    expect(await waitsWith([0, 0, 800], reconnecting)).toBe("1:5 2:10 3:20")
  })

  it("keeps maxElapsed running across items, and timeout to the wait for one", async () => {
    const policy = { delay: 10, retries: Infinity, maxElapsed: 900, resetAfter: 1000 }
    expect(await waitsWith([400, 400, 400, 400, 400], policy, { timeout: 500 })).toBe("1:10 2:10 3:10")
  })
})

it("a stream with resetAfter logs one success for each reconnection, however many items follow", async () => {
  const logger = { info: vi.fn(), warn: vi.fn() }
  async function* open(last) {
    yield* [1, 2, 3]
    if (!last) throw new Error("dropped")
  }
  await finish(drain(open, reconnecting, { logger }))
  expect(logger.info.mock.calls.filter(([line]) => line.includes("succeeded"))).toHaveLength(1)
})

const batchViaEffect = async (items, send, policy?, options?) =>
  runEffect(Retry.batch(items, (remaining) => lift((context) => send(remaining, context)), policy, options))

describe.each([
  ["callWithBatch", callWithBatch as typeof batchViaEffect],
  ["Retry.batch", batchViaEffect]
])("%s", (_, batch) => {
  /** Sends the letters. Each answer is the letters that fail, or a function; the last one repeats. */
  const run = async (letters: string, answers: Array<string | ((...args) => unknown)>, policy?, options?) => {
    const sent: Array<string> = []
    const send = (items, context) => {
      const answer = answers[Math.min(sent.push(`${items.join("")}@${performance.now()}`), answers.length) - 1]
      return typeof answer === "string" ? answer.split("") : answer(items, context)
    }
    const ended = await finish(batch(letters.split(""), send, policy ?? { delay: 10 }, options))
    return { ...ended, sent: sent.join(" ") }
  }
  const down = new Error("down")

  it("sends again only what failed, and a shorter list starts the count and the backoff afresh", async () => {
    const onRetry = vi.fn()
    const policy = { backoff: "exponential", delay: 10, maxAttempts: 3 }
    expect(await run("abcd", ["bcd", "bcd", "bd", throwing(down), "d", ""], policy, { onRetry })).toEqual({
      sent: "abcd@0 bcd@10 bcd@30 bd@40 bd@60 d@70",
      value: undefined,
      at: 70
    })
    expect(onRetry.mock.calls.slice(2, 4)).toMatchObject([[{ attempt: 3, result: ["b", "d"] }], [{ error: down }]])
  })

  it.each<[string, any, () => object, string]>([
    ["exhausted", "bc", () => ({}), "ResultRejectedError"],
    ["exhausted", throwing(down), () => ({}), "Error"],
    ["exhausted", hang, () => ({ attemptTimeout: 5 }), "AttemptTimeoutError"],
    ["not-retryable", throwing(new Error("final")), () => ({ retryOn: () => false }), "Error"],
    ["timeout", hang, () => ({ timeout: 50 }), "RetryTimeoutError"],
    ["budget", "bc", () => ({ budget: Budget.make({ ratio: 0, minPerSecond: 0 }) }), "ResultRejectedError"],
    ["circuit-open", throwing(down), () => ({ breaker: createBreaker({ failures: 1 }) }), "CircuitOpenError"]
  ])("says what remains on giving up as %s (%#)", async (reason, then, options, cause) => {
    const onFailure = vi.fn()
    const { error } = await run("abc", ["bc", then], undefined, { ...options(), onFailure })
    expect(error).toBeInstanceOf(BatchIncompleteError)
    expect([error.remaining, error.total, error.reason, error.cause.name]).toEqual([["b", "c"], 3, reason, cause])
    expect(error.message).toContain(`2 of 3 items remain (${reason})`)
    expect(onFailure).toHaveBeenCalledExactlyOnceWith(error, expect.objectContaining({ reason }))
    expect(onFailure.mock.calls[0][0]).toBe(error)
    expect(wasExhausted(error)).toBe(reason !== "not-retryable")
  })

  it("counts progress as health for a breaker", async () => {
    const { sent } = await run("abc", ["bc", "c", ""], undefined, { breaker: createBreaker({ failures: 1 }) })
    expect(sent).toBe("abc@0 bc@10 c@20")
  })

  it("makes no call for an empty list", async () => {
    expect(await run("", [hang])).toEqual({ sent: "", value: undefined, at: 0 })
  })

  it.each([
    [undefined, /send: expected it to return an array of the items that failed, or \[], got undefined$/],
    [{ Failed: [] }, /got an object of type Object$/],
    [[1, 2, 3], /send: returned 3 failed items of 2 sent$/]
  ])("ends at once when the function returns %o", async (answer, message) => {
    const { error, sent } = await run("abc", ["bc", () => answer])
    expect([sent, error.remaining, error.cause._tag]).toEqual(["abc@0 bc@10", ["b", "c"], "InvalidPolicyError"])
    expect(error.message).toMatch(message)
  })

  it("loses nothing when the function or a hook empties the list that it is given", async () => {
    const emptying = (items) => (items.splice(0), throwing(down)())
    const { error } = await run("abc", ["bc", emptying], undefined, { onRetry: ({ result }) => result?.splice(0) })
    expect(error.remaining).toEqual(["b", "c"])
  })

  it("refuses bad arguments before any call, for an empty list too", async () => {
    await expect(batch("abc", hang)).rejects.toThrow(/^items: expected an array/)
    await expect(batch([], hang, { delay: -1 })).rejects.toThrow(/^delay: expected/)
    await expect(batch([1], hang, {}, { until: hang })).rejects.toThrow(/^until: does not apply to a batch/)
  })

  it("has each item either accepted once or remaining, whatever the service does", () =>
    fc.assert(
      fc.asyncProperty(fc.infiniteStream(fc.nat(9)), fc.nat(30), fc.nat(80), async (dice, count, timeout) => {
        const items = Array.from({ length: count }, (_, index) => index)
        const accepted = []
        const send = (remaining) => {
          if (dice.next().value < 3) throw down
          return remaining.filter((item) => dice.next().value < 6 || !accepted.push(item))
        }
        const { error } = await finish(batch(items, send, { delay: 10 }, { timeout: timeout + 1 }))
        expect([...accepted, ...(error?.remaining ?? [])].toSorted((a, b) => a - b)).toEqual(items)
      }),
      { seed: 7, numRuns: 60 }
    ))
})

describe("a batch that is cut short", () => {
  const allButFirst = (items) => items.slice(1)

  it.each([
    ["a string", "down", ": down"],
    ["nothing", undefined, ""],
    ["an object whose message is no text", { message: Object.create(null) }, ""]
  ])("rejects with what remains when %s is thrown", async (_, thrown, detail) => {
    const { error } = await finish(callWithBatch([1, 2], () => Promise.reject(thrown), { maxAttempts: 1 }))
    expect(error).toMatchObject({ remaining: [1, 2], message: `2 of 2 items remain (exhausted)${detail}` })
  })

  it("rejects with what remains on an abort, though calls share the signal and its reason", async () => {
    const controller = new AbortController()
    setTimeout(() => controller.abort("stop"), 15)
    const start = (items) => callWithBatch(items, allButFirst, { delay: 10 }, { signal: controller.signal })
    const { value } = await finish(Promise.allSettled([start([1, 2, 3]), start([4, 5, 6, 7])]))
    expect(value).toMatchObject([
      { reason: { remaining: [3], reason: "aborted", cause: "stop" } },
      { reason: { remaining: [6, 7] } }
    ])
    await expect(start([8])).rejects.toMatchObject({ remaining: [8], cause: "stop" })
  })

  it("rejects with what remains when a hook throws or the function bails", async () => {
    for (const hook of ["onRetry", "onFailure"]) {
      const call = callWithBatch([1, 2], () => [2], { delay: 1 }, { [hook]: throwing("broken") })
      expect((await finish(call)).error).toMatchObject({ remaining: [2], cause: "broken" })
    }
    const { error } = await finish(callWithBatch([1], (_, { bail }) => bail("final")))
    expect(error).toMatchObject({ remaining: [1], reason: "not-retryable", cause: "final" })
  })

  it.each([
    [15, [2, 3], [[2, 3]]],
    [15, [], []],
    [50, [2, 3], [[1, 2, 3]]]
  ])("uses an answer after attemptTimeout only if it beats the retry (%d ms, %j)", async (late, failed, resent) => {
    const send = vi.fn((_, { attempt }) => (attempt === 1 ? sleep(late).then(() => failed) : []))
    const { error } = await finish(callWithBatch([1, 2, 3], send, { delay: 10 }, { attemptTimeout: 10 }))
    expect([error, send.mock.calls.slice(1).map(([items]) => items)]).toEqual([undefined, resent])
  })

  it("tells onFailure what remains when its fiber is interrupted", async () => {
    const onFailure = vi.fn()
    const send = (items) => Effect.succeed(allButFirst(items))
    await finish(runEffect(Effect.timeout(Retry.batch([1, 2, 3], send, { delay: 10 }, { onFailure }), 15)))
    expect(onFailure.mock.calls).toMatchObject([[{ remaining: [3] }, { reason: "aborted", attempts: 2 }]])
  })
})

it.each<[string, () => object]>([
  ["timeout", () => ({ timeout: 1200, onRetry: () => sleep(500) })],
  ["an abort", () => ({ signal: abortAfter(500) })]
])("a batch that a late answer has finished succeeds, though %s ends its wait", async (_, more) => {
  const onFailure = vi.fn()
  const batch = callWithBatch(
    [1, 2, 3],
    () => sleep(150).then(() => []),
    { delay: 1000 },
    { attemptTimeout: 100, onFailure, ...more() }
  )
  expect(await finish(batch)).toHaveProperty("value", undefined)
  expect(onFailure).not.toHaveBeenCalled()
})
