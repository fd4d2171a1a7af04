import { callWithRetry, callWithRetrySync, createExecutor, InvalidPolicyError, Throttle } from "@retrykit/adapters"
import fc from "fast-check"
import { describe, expect, it, vi } from "vitest"
import { asyncHosts, ending, finish, hang, sleep, throwing, useVirtualTime } from "./support/hosts.js"
import { about, all, idle, mostWithin, now, once, range, refusal, watched } from "./support/throttles.js"

useVirtualTime()

const limits = { requests: { rate: 2 }, tokens: { rate: 1000 }, images: { rate: 1, per: "10s" } } as const

describe.each(asyncHosts.slice(0, 2))("in %s", (_, host) => {
  it.each([
    [undefined, 1000],
    [{ tokens: 10 }, 1000],
    [{ tokens: 1000 }, 2000],
    [{ requests: 2 }, 2000],
    [{ requests: 0 }, 0],
    [{ tokens: 1000, images: 1 }, 20_000]
  ])("three calls that cost %o take %i ms, as the tightest limit says", async (cost, millis) => {
    const throttle = Throttle.make({ limits })
    expect((await all(range(3).map(() => host(() => 1, once, { throttle, cost })))).at).toEqual(about(millis))
  })

  it.each([
    [{ tokens: 100 }, 100],
    [{ tokens: 1000 }, 1000],
    [{}, 500],
    [undefined, 500]
  ])("an actualCost of %o corrects an estimate of 500, and the next call goes at %i ms", async (actual, millis) => {
    const throttle = Throttle.make({ limits: { tokens: { rate: 1000, burst: 1 } } })
    const options = { throttle, cost: { tokens: 500 }, actualCost: async (result) => result.usage }
    const { value } = await all(range(2).map(() => host(() => ({ usage: actual, at: now() }), once, options)))
    expect(value[1].at).toEqual(about(millis))
  })

  it("a higher priority goes first, and within one, a retry", async () => {
    const [throttle, order] = [Throttle.make({ concurrency: 1 }), [] as Array<string>]
    const call = (name: string, priority?: number) => {
      const task = async ({ attempt }) => {
        order.push(name)
        await sleep(100)
        if (name === "retried" && attempt === 1) throw new Error("once")
      }
      return host(task, { delay: 10 }, { throttle, priority })
    }
    await all([call("retried"), call("low", -1), call("usual"), call("high", 1), call("higher", 2.5), call("too", 1)])
    expect(order).toEqual(["retried", "higher", "high", "too", "retried", "usual", "low"])
  })
})

it("calls go by priority and then by arrival, whichever of them are aborted", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.integer({ min: -3, max: 3 }), fc.boolean()), { maxLength: 40, size: "max" }),
      async (calls) => {
        const [throttle, controller, order] = [Throttle.make({ concurrency: 1 }), new AbortController(), [] as any]
        const first = callWithRetry(() => sleep(10).then(() => controller.abort()), once, { throttle })
        const others = calls.map(([priority, isAborted], id) =>
          ending(
            callWithRetry(() => order.push(id), once, {
              throttle,
              priority,
              signal: isAborted ? controller.signal : undefined
            })
          )
        )
        await all([first, ...others])
        const kept = range(calls.length).filter((id) => !calls[id][1])
        expect(order).toEqual(kept.toSorted((a, b) => calls[b][0] - calls[a][0]))
      }
    ),
    { seed: 5, numRuns: 20 }
  ))

describe("a given rate", () => {
  it("saves nothing up, however long its period", async () => {
    const [throttle, task] = [Throttle.make({ rate: 600, per: "1m" }), watched()]
    await all(range(30).map(() => callWithRetry(task, once, { throttle })))
    expect(mostWithin(task.starts, 50)).toBe(1)
  })

  it.each([
    [{ rate: 10, burst: 4 }, 4],
    [{ limits: { requests: { rate: 10, burst: 4 } } }, 4],
    [{ rate: 10, burst: 10 }, 10],
    [{ rate: 10, burst: 15 }, 15]
  ])("of %o lets %i go at once after each lull, and no more in a span than it must", async (options, burst) => {
    const throttle = Throttle.make(options)
    for (const task of [watched(), watched()]) {
      await all(range(30).map(() => callWithRetry(task, once, { throttle })))
      expect(mostWithin(task.starts, 50)).toBe(burst)
      expect(mostWithin(task.starts, 990)).toBe(Math.max(10, burst))
      await finish(sleep(10_000))
    }
  })

  it("has back what calls took that were aborted in an executor's queue", async () => {
    const [throttle, executor] = [Throttle.make({ rate: 50, per: "1h", burst: 50 }), createExecutor({ concurrency: 1 })]
    const [controller, task] = [new AbortController(), watched()]
    setTimeout(() => controller.abort(), 1000)
    await all(range(50).map(() => ending(callWithRetry(hang, once, { throttle, executor, signal: controller.signal }))))
    await all(range(50).map(() => callWithRetry(task, once, { throttle })))
    expect(task.starts.filter((time) => time < 2000)).toHaveLength(49)
  })

  it("is corrected by a number too, and only for a result", async () => {
    const [throttle, actualCost] = [Throttle.make({ rate: 100, per: "1m" }), vi.fn(() => 0)]
    for (let left = 3; left > 0; left--)
      await finish(callWithRetry(() => "ok", once, { throttle, cost: 100, actualCost }))
    expect(now()).toBe(0)
    await finish(callWithRetry(throwing("no"), once, { throttle, actualCost }))
    await finish(callWithRetry(() => refusal(), once, { throttle, actualCost }))
    expect(actualCost.mock.calls).toEqual([["ok"], ["ok"], ["ok"]])
  })
})

describe("bad options", () => {
  it.each([
    [{ rate: 0 }, "rate: expected a number above 0, got 0"],
    [{ rate: "20" }, 'rate: expected a number above 0, got "20"'],
    [{ rate: NaN }, "rate: expected a number above 0, got NaN"],
    [{ rate: 5, per: 0 }, "per: expected a finite duration above 0"],
    [{ per: "1m" }, "per: is the period of rate, which is missing"],
    [{ burst: 5 }, "burst: is a part of rate, which is missing"],
    [{ rate: 5, burst: 0 }, "burst: expected a finite number above 0"],
    [{ limits: [{ rate: 1 }] }, "limits: expected limits by name"],
    [{ limits: { tokens: 5 } }, "limits.tokens: expected a limit such as"],
    [{ limits: { tokens: { per: "1m" } } }, "limits.tokens.rate: expected a number above 0, got undefined"],
    [{ limits: { tokens: { rate: 1, per: "soon" } } }, "limits.tokens.per: expected a finite duration"],
    [{ limits: { tokens: { rate: 1, brust: 2 } } }, "limits.tokens.brust: "],
    [{ concurrency: 1.5 }, "concurrency: expected a whole number from 1"],
    [{ maxPending: -1 }, "maxPending: expected a whole number from 0"],
    [{ maxPause: "soon" }, "maxPause: expected a"],
    [{ maxOutage: -1 }, "maxOutage: expected a duration from 0"],
    [{ isOverload: [429] }, "isOverload: expected a function"],
    [{ concurency: 2 }, '"concurrency"']
  ])("%o is refused", (options: any, message) => {
    expect(() => Throttle.make(options)).toThrow(InvalidPolicyError)
    expect(() => Throttle.make(options)).toThrow(message)
  })

  it.each([
    [{ cost: -1 }, "cost: expected a finite number"],
    [{ cost: 1e308 }, "cost: expected a finite number from 0 to 9007199254740991, got 1e+308"],
    [{ cost: "5" }, "cost: expected a finite number, or amounts"],
    [{ cost: { tokens: NaN } }, "cost.tokens: expected a finite number"],
    [{ cost: { token: 5 } }, /cost\.token: .*"tokens"/],
    [{ priority: NaN }, "priority: expected a finite number"],
    [{ actualCost: 5 }, "actualCost: expected a function"],
    [{ actualCost: () => ({ tokens: -1 }) }, "actualCost.tokens: expected a finite number"],
    [{ throttle: { rate: 5 } }, "from Throttle.make"]
  ])("of a call, %o, end it and leave the throttle whole", async (options: any, message) => {
    const throttle = Throttle.make({ limits })
    await expect(callWithRetry(() => 1, once, { throttle, ...options })).rejects.toThrow(message)
    expect(throttle.stats()).toMatchObject({ ...idle, rate: Infinity })
  })

  it("include a bad key, and a throttle on a call that blocks", () => {
    const throttle = Throttle.make()
    expect(() => throttle.for(undefined as any)).toThrow("key: expected a string or a finite number, got undefined")
    expect(() => callWithRetrySync(() => 1, once, { throttle } as any)).toThrow("throttle: needs the event loop")
  })
})
