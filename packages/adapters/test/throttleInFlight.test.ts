import { callWithHedging, callWithRetry, createExecutor, Throttle } from "@retrykit/adapters"
import { createRetryingFetch } from "@retrykit/adapters/http"
import { Retry } from "@retrykit/core"
import * as Http from "@retrykit/core/Http"
import { Effect } from "effect"
import { HttpClient, HttpClientResponse } from "effect/http"
import fc from "fast-check"
import { setFlagsFromString } from "node:v8"
import { runInNewContext } from "node:vm"
import { describe, expect, it, vi } from "vitest"
import { ending, finish, hang, runEffect, sleep, useVirtualTime } from "./support/hosts.js"
import { about, all, idle, now, once, range, refusal, server, soon, watched } from "./support/throttles.js"

useVirtualTime()

describe("a call inside another", () => {
  const nested = (throttle, task, outer = {}, inner = {}) =>
    callWithRetry(() => callWithRetry(task, soon, { throttle, ...inner }), once, { throttle, ...outer })

  it("runs in the outer call's slot, at any depth", async () => {
    const [throttle, task] = [Throttle.make({ concurrency: 2 }), watched(100)]
    const outer = () => sleep(10).then(() => nested(throttle, task))
    expect((await all(range(10).map(() => callWithRetry(outer, once, { throttle })))).at).toEqual(about(550))
    expect(task.peak).toBe(2)
    expect(throttle.stats()).toMatchObject(idle)
  })

  it("does so in Effect", async () => {
    const [throttle, task] = [Throttle.make({ concurrency: 2 }), watched(100)]
    const call = Effect.promise(task).pipe(Retry.retry(once, { throttle }), Retry.retry(once, { throttle }))
    await all(range(10).map(() => runEffect(call)))
    expect([task.starts.length, task.peak]).toEqual([10, 2])
  })

  it("is paid for by the outer call, but for its retries, which cost what that did", async () => {
    const [throttle, starts] = [Throttle.make({ limits: { tokens: { rate: 100 } } }), [] as Array<number>]
    const task = () => starts.push(now()) === 2 && Promise.reject(new Error("once"))
    await all(range(3).map(() => nested(throttle, task, { cost: { tokens: 100 } })))
    expect(starts).toEqual([0, 1000, 2000, 3000].map(about))
  })

  it("pays a cost of its own, if the outer call has none", async () => {
    const [throttle, task] = [Throttle.make({ limits: { tokens: { rate: 100 } } }), watched()]
    await all(range(3).map(() => nested(throttle, task, {}, { cost: { tokens: 100 } })))
    expect(task.starts).toEqual([0, 1000, 2000].map(about))
  })

  it.each([1, 3])("keeps to a concurrency of %i beside other inner calls", async (concurrency) => {
    const [throttle, task] = [Throttle.make({ concurrency }), watched(100)]
    const outer = () => Promise.all(range(6).map(() => callWithRetry(task, once, { throttle })))
    const { at } = await all(range(2).map(() => callWithRetry(outer, once, { throttle })))
    expect([task.starts.length, task.peak, at]).toEqual([12, concurrency, about(1200 / concurrency)])
  })

  it("keeps the slot if it outlives the outer call, and needs its own if it begins later", async () => {
    const [throttle, task, inner] = [Throttle.make({ concurrency: 1 }), watched(100), [] as Array<unknown>]
    const call = () => callWithRetry(task, once, { throttle })
    const outer = () => (inner.push(call(), sleep(50).then(call)), sleep(10))
    await all([callWithRetry(outer, once, { throttle }), call()])
    expect([task.starts.length, task.peak]).toEqual([3, 1])
    expect(throttle.stats()).toMatchObject(idle)
  })

  /** Each task starts the next as it ends, as in polling or paging. */
  const chain = (throttle, length: number, task: () => Promise<unknown>, waits = false) =>
    callWithRetry(
      async () => {
        await task()
        const next = length > 1 && chain(throttle, length - 1, task, waits)
        if (waits) await next
      },
      once,
      { throttle }
    )

  it.each([false, true])("pays for no more than the next in a chain of calls (awaited: %s)", async (waits) => {
    const [throttle, task] = [Throttle.make({ rate: 1, concurrency: 1 }), watched(10)]
    await all([chain(throttle, 6, task, waits), sleep(6000)])
    expect(task.starts).toEqual([0, 10, 1000, 1010, 2000, 2010].map(about))
    expect(throttle.stats()).toMatchObject(idle)
  })

  it("does not keep the slot from the queue by starting its successor", async () => {
    const [throttle, order] = [Throttle.make({ concurrency: 1 }), [] as Array<string>]
    const poll = () => sleep(10).then(() => order.push("a"))
    await all([chain(throttle, 5, poll), callWithRetry(() => order.push("B"), once, { throttle }), sleep(100)])
    expect(order.join("")).toBe("aaBaaa")
    expect(throttle.stats()).toMatchObject(idle)
  })

  it("may wait for a call of its own after the outer call has ended", async () => {
    const [throttle, order] = [Throttle.make({ concurrency: 1 }), [] as Array<string>]
    const call = (task: () => unknown) => callWithRetry(task, once, { throttle })
    const background = () => sleep(10).then(() => call(() => order.push("inner")))
    await all([call(() => void call(background)), call(() => order.push("queued")), sleep(100)])
    expect(order).toEqual(["inner", "queued"])
  })

  it("is the one whose outcome counts, and only once", async () => {
    const [throttle, request] = [Throttle.make(), server(() => refusal(0, 502))]
    const hiding = () => callWithRetry(request, once, { throttle }).catch(() => "hidden")
    for (let left = 4; left > 0; left--) await finish(nested(throttle, request, {}, { retryOn: () => false }))
    expect(throttle.stats().state).toBe("up")
    await finish(callWithRetry(hiding, once, { throttle }))
    expect(throttle.stats().state).toBe("down")
  })

  it("lets the throttle learn from an outer timeout that aborts it", async () => {
    const throttle = Throttle.make({ concurrency: 4 })
    const outer = () => {
      const controller = new AbortController()
      setTimeout(() => controller.abort(new DOMException("late", "TimeoutError")), 100)
      return callWithRetry(hang, once, { throttle, signal: controller.signal })
    }
    await all(range(4).map(() => ending(callWithRetry(outer, once, { throttle }))))
    expect(throttle.stats().concurrency).toBeLessThan(4)
  })

  it("rides out an outage", async () => {
    const [throttle, request] = [Throttle.make(), server((at) => at > 500 && at < 90_000 && refusal(0, 503))]
    expect((await all(range(100).map(() => nested(throttle, request)))).value).toHaveLength(100)
  })
})

describe("a streamed body", () => {
  /** Each response stays open until the test ends it. */
  const streaming = (options = { concurrency: 1 }) => {
    const [root, sources, cancel] = [Throttle.make(options), [] as Array<ReadableStreamDefaultController>, vi.fn()]
    const fetch = async () => new Response(new ReadableStream({ start: (source) => void sources.push(source), cancel }))
    const get = () => createRetryingFetch(once, { throttle: root, fetch })("https://a.test/")
    return { get, sources, cancel, stats: () => root.stats() }
  }

  it.each([
    ["ends", (source) => source.close()],
    ["fails", (source) => source.error(new Error("reset"))],
    ["is cancelled", (_, response) => response.body.cancel()]
  ])("is in flight until it %s", async (_, end) => {
    const { get, sources, stats } = streaming()
    const [first, second] = [(await finish(get())).value, get()]
    await vi.advanceTimersByTimeAsync(60_000)
    expect(stats()).toMatchObject({ running: 1, held: 1 })
    end(sources[0], first)
    await (await finish(second)).value.body.cancel()
    expect(stats()).toMatchObject(idle)
  })

  it("is cancelled, and no longer in flight, once it is collected", async () => {
    setFlagsFromString("--expose-gc")
    const { get, stats, cancel } = streaming()
    await finish(get().then(() => {}))
    expect(stats().running).toBe(1)
    await vi.waitFor(() => (runInNewContext("gc()"), expect(stats().running).toBe(0)), 10_000)
    expect(cancel).toHaveBeenCalledOnce()
  })

  it("is in flight under Http.retry too", async () => {
    const [throttle, { readable, writable }] = [Throttle.make(), new TransformStream()]
    const client = HttpClient.make((request) =>
      Effect.succeed(HttpClientResponse.fromWeb(request, new Response(readable)))
    )
    const { value } = await finish(runEffect(Http.retry(client, once, { throttle }).get("https://a.test/")))
    expect(throttle.stats().running).toBe(1)
    void new Blob(["all of it"]).stream().pipeTo(writable)
    await vi.waitFor(() => expect(throttle.stats().running).toBe(0), 5000)
    expect(await runEffect(value.text)).toBe("all of it")
  })

  it("gives the caller what arrived before a failure", async () => {
    const { get, sources } = streaming()
    const reader = (await finish(get())).value.body.getReader()
    sources[0].enqueue(Uint8Array.of(7))
    await finish(sleep(10))
    sources[0].error("reset")
    expect((await reader.read()).value).toEqual(Uint8Array.of(7))
    await expect(reader.read()).rejects.toBe("reset")
  })

  it("holds up nobody once it has arrived, though the caller gathers all responses before it reads one", async () => {
    const throttle = Throttle.make({ concurrency: 2 })
    const { value } = await all(range(9).map((id) => callWithRetry(() => Response.json(id), once, { throttle })))
    expect(await Promise.all(value.map((response) => response.json()))).toEqual(range(9))
  })

  it("is read only so far ahead, and arrives whole", async () => {
    let sent = 0
    const pull = (source) => (sent < 64 ? source.enqueue(new Uint8Array(65_536).fill(sent++)) : source.close())
    const task = () => new Response(new ReadableStream({ pull }))
    const { value } = await finish(callWithRetry(task, once, { throttle: Throttle.make() }))
    expect(sent).toBeLessThan(20)
    const bytes = new Uint8Array(await value.arrayBuffer())
    expect(range(64).map((chunk) => bytes[chunk * 65_536])).toEqual(range(64))
  })

  it("keeps the slot of the call around it, whose next inner call it does not hold up", async () => {
    const throttle = Throttle.make({ concurrency: 1 })
    const open = () => callWithRetry(() => new Response(new ReadableStream()), once, { throttle })
    const { value } = await finish(callWithRetry(async () => [await open(), await open()], once, { throttle }))
    await value[0].body.cancel()
    expect(throttle.stats().running).toBe(1)
    await value[1].body.cancel()
    expect(throttle.stats()).toMatchObject(idle)
  })
})

const calls = fc.array(
  fc.record({
    at: fc.nat(3000),
    depth: fc.nat(2),
    width: fc.integer({ min: 1, max: 2 }),
    failure: fc.constantFrom(undefined, undefined, refusal(), refusal(2), refusal(40), refusal(0, 502)),
    ender: fc.constantFrom(undefined, "timeout", "attemptTimeout", "signal", "executor", "hedge"),
    after: fc.integer({ min: 1, max: 400 }),
    priority: fc.nat(2)
  }),
  { minLength: 10, maxLength: 25 }
)

it("whatever becomes of calls, each settles and nothing of it stays in the throttle", () =>
  fc.assert(
    fc.asyncProperty(
      calls,
      fc.constantFrom({}, { concurrency: 1 }, { concurrency: 3, rate: 20 }),
      async (plans, given) => {
        const [throttle, executor] = [Throttle.make({ ...given, maxOutage: "5s" }), createExecutor({ concurrency: 1 })]
        const make = (call, depth: number) => {
          const { width, failure, ender, after, priority } = call
          const inner = () => Promise.all(range(width).map(() => make(call, depth - 1)))
          const task = depth > 0 ? inner : server(() => failure, 100)
          const controller = new AbortController()
          if (ender === "hedge") return callWithHedging(task, { after, throttle })
          if (ender === "signal") setTimeout(() => controller.abort("stop"), after)
          const more = ender &&
            (ender !== "executor" || depth === 0) && {
              [ender]: { signal: controller.signal, executor }[ender] ?? after
            }
          return callWithRetry(task, { maxAttempts: 2 }, { throttle, priority, ...more })
        }
        let settled = 0
        for (const call of plans) setTimeout(() => ending(make(call, call.depth)).then(() => settled++), call.at)
        await vi.runAllTimersAsync()
        expect(settled).toBe(plans.length)
        expect(throttle.stats()).toMatchObject(idle)
      }
    ),
    { seed: 3, numRuns: 5, endOnFailure: true }
  ))
