import { callWithFailover, callWithRetry, CircuitOpenError, Throttle } from "@retrykit/adapters"
import { createBreaker } from "@retrykit/adapters/breaker"
import { Duration } from "effect"
import { describe, expect, it, vi } from "vitest"
import { asyncHosts, ending, finish, hang, sleep, throwing, useVirtualTime } from "./support/hosts.js"
import { about, batch, during, idle, now, once, range, refusal, server, soon } from "./support/throttles.js"

useVirtualTime()

const serverError = refusal(0, 500)
const badGateway = refusal(0, 502)
const unavailable = refusal(0, 503)
const reset = new TypeError("fetch failed", { cause: Object.assign(new Error("reset"), { code: "ECONNRESET" }) })

describe("an outage", () => {
  it.each(asyncHosts.slice(0, 2))("costs %s no call, and the server sees only probes", async (_, host) => {
    const [throttle, request] = [Throttle.make({ concurrency: 10 }), server(during(1000, 31_000, badGateway))]
    const states: Array<string> = []
    setTimeout(() => states.push(throttle.stats().state), 15_000)
    const { errors, at } = await batch(100, () => host(request, soon, { throttle }))
    expect(errors).toEqual([])
    expect([...states, throttle.stats().state]).toEqual(["down", "up"])
    expect(request.failedAt.filter((time) => time > 2000).length).toBeLessThan(8)
    expect(at).toBeLessThan(44_000)
  })

  it.each([
    ["503", unavailable],
    ["resets", reset]
  ])("of %s leaves the limits as they were", async (_, error) => {
    const [throttle, request] = [Throttle.make({ rate: 50 }), server(during(4000, 34_000, error), 3000)]
    const { errors, at } = await batch(400, () => callWithRetry(request, soon, { throttle }))
    expect(errors).toEqual([])
    expect(throttle.stats().rate).toBe(50)
    expect(at).toBeLessThan(55_000)
  })

  it("is probed by one call at a time, at gaps that grow to 10 s, each from a call that has failed least", async () => {
    const [throttle, request] = [Throttle.make(), server(during(0, 200_000, badGateway))]
    const attempts: Array<number> = []
    const task = ({ attempt }) => (attempts.push(attempt), request())
    const { errors } = await batch(10, () => callWithRetry(task, soon, { throttle }))
    const gaps = request.failedAt.slice(1).map((time, index) => time - request.failedAt[index])
    const probed = attempts.slice(0, request.failedAt.length)
    expect(errors).toEqual([])
    expect(Math.min(...gaps.slice(-20))).toBeGreaterThan(1000)
    expect(Math.max(...gaps)).toBeCloseTo(10_020, -1)
    expect(probed).toEqual(probed.toSorted((a, b) => a - b))
  })

  it("that returns after one success is noticed again, though every call has failed before", async () => {
    let requests = 0
    const [throttle, request] = [Throttle.make(), server((at) => ++requests !== 25 && at < 200_000 && badGateway)]
    expect((await batch(20, () => callWithRetry(request, soon, { throttle }))).errors).toEqual([])
  })

  it.each([
    ["503", unavailable],
    ["502", badGateway],
    ["500", serverError],
    ["429", refusal()]
  ])("of %s that passes maxOutage fails the held calls with the cause", async (_, error) => {
    const [throttle, request] = [Throttle.make(), server(() => error)]
    const { errors, at } = await batch(100, () => callWithRetry(request, soon, { throttle }))
    expect(errors).toEqual(range(100).map(() => expect.any(CircuitOpenError)))
    expect(errors.at(-1).cause).toBe(error)
    expect(at).toBeGreaterThanOrEqual(300_000)
    expect(at).toBeLessThan(450_000)
    expect(throttle.stats()).toMatchObject({ ...idle, state: "down" })
  })

  it("that ends just short of maxOutage costs nothing", async () => {
    const [throttle, request] = [Throttle.make({ maxOutage: "20s" }), server(during(0, 19_900, badGateway))]
    expect((await batch(50, () => callWithRetry(request, soon, { throttle }))).errors).toEqual([])
  })

  const givenUp = async (until: number) => {
    const [throttle, request] = [Throttle.make({ maxOutage: "20s" }), server(during(0, until, badGateway))]
    const call = () => callWithRetry(request, soon, { throttle })
    return { call, request, throttle, at: (await batch(20, call)).at }
  }

  it("past maxOutage refuses new calls at once, until a probe succeeds", async () => {
    const { call, at } = await givenUp(35_000)
    expect(await finish(call())).toEqual({ error: expect.any(CircuitOpenError), at })
    await finish(sleep(11_000))
    expect((await batch(3, call)).errors).toHaveLength(3)
    await finish(sleep(11_000))
    expect((await batch(3, call)).errors).toHaveLength(2)
    expect((await batch(3, call)).errors).toEqual([])
  })

  it("of 500s tries each new call once for a twentieth of maxOutage more, four a second at most", async () => {
    const [throttle, request] = [Throttle.make({ maxOutage: "100s" }), server(() => serverError)]
    const call = () => callWithRetry(request, soon, { throttle })
    expect((await batch(20, call)).at).toBeCloseTo(100_000, -3)
    const before = request.failedAt.length
    const { errors, at } = await batch(100, call)
    expect(errors).toEqual(range(100).map(() => expect.any(CircuitOpenError)))
    expect(at).toBeCloseTo(105_000, -3)
    expect(request.failedAt.length - before).toBeGreaterThan(15)
    expect(request.failedAt.length - before).toBeLessThanOrEqual(20)
    expect(await finish(call())).toEqual({ error: expect.any(CircuitOpenError), at })
  })

  it("of 500s is probed by retries again after that, where no new call comes", async () => {
    const [throttle, request] = [Throttle.make({ maxOutage: "100s" }), server(during(0, 101_000, serverError))]
    await batch(20, () => callWithRetry(request, soon, { throttle }))
    const late = callWithRetry(request, { maxAttempts: 2, delay: "10s", jitter: "none" }, { throttle })
    expect(await finish(late)).toMatchObject({ value: "ok" })
  })

  it("that nobody has looked at for an hour fails no call before a probe has", async () => {
    const { call, request } = await givenUp(2 * 3_600_000)
    await finish(sleep(3_600_000))
    const before = request.failedAt.length
    expect((await batch(20, call)).errors).toHaveLength(20)
    expect(request.failedAt).toHaveLength(before + 1)
    await finish(sleep(3_600_000))
    expect((await batch(20, call)).errors).toEqual([])
  })

  it("ends its held calls though the probe never answers", async () => {
    const [throttle, controller] = [Throttle.make({ maxOutage: "20s" }), new AbortController()]
    const request = server(() => badGateway)
    setTimeout(() => controller.abort("stop"), 100_000)
    const task = () => (now() < 5000 ? request() : hang())
    const { errors } = await batch(20, () => callWithRetry(task, soon, { throttle, signal: controller.signal }))
    expect(errors.filter((error) => error instanceof CircuitOpenError)).toHaveLength(19)
  })

  it("tells a refused call how long it is until the next probe", async () => {
    const { call } = await givenUp(Infinity)
    await finish(sleep(4000))
    expect(Duration.toMillis((await finish(call())).error.retryAfter)).toBeCloseTo(6000, -3)
  })

  it("of 500s lets no retry be a probe while only new calls are tried", async () => {
    const [throttle, request] = [Throttle.make({ maxOutage: "100s" }), server(() => serverError)]
    await batch(20, () => callWithRetry(request, soon, { throttle }))
    const task = vi.fn(request)
    const { error } = await finish(callWithRetry(task, { delay: "1s", jitter: "none" }, { throttle }))
    expect([error, task.mock.calls.length]).toEqual([expect.any(CircuitOpenError), 1])
  })

  it("is probed again soon after a probe is aborted", async () => {
    const [throttle, controller] = [Throttle.make({ concurrency: 1 }), new AbortController()]
    const request = server(during(0, 5000, badGateway))
    let hasHung = false
    const task = () => {
      if (now() < 5000 || hasHung) return request()
      hasHung = true
      setTimeout(() => controller.abort("stop"), 1000)
      return hang()
    }
    const { at: abortedAt } = await batch(20, () => callWithRetry(task, soon, { throttle, signal: controller.signal }))
    expect(await finish(callWithRetry(request, once, { throttle }))).toEqual({
      value: "ok",
      at: about(abortedAt + 550)
    })
  })

  it("spaces a call's attempts by 1, 3, 9 and then 10 s, where few calls share the probing", async () => {
    const [throttle, request] = [Throttle.make(), server(during(0, 60_000, badGateway))]
    await batch(5, () => callWithRetry(request, once, { throttle }))
    await finish(callWithRetry(request, { maxAttempts: 6, delay: 0 }, { throttle }))
    const times = request.failedAt.slice(-6)
    const gaps = times.slice(1).map((time, index) => time - times[index] - 20)
    expect(gaps).toEqual([1000, 3000, 9000, 10_000, 10_000].map(about))
  })

  it("does not count the time in which nobody called", async () => {
    const [throttle, request] = [Throttle.make({ maxOutage: "100s" }), server(during(0, 3_690_000, badGateway))]
    await batch(5, () => callWithRetry(request, once, { throttle }))
    await finish(sleep(3_600_000))
    expect(throttle.stats().state).toBe("down")
    expect((await batch(20, () => callWithRetry(request, soon, { throttle }))).errors).toEqual([])
  })

  it("of 503s leaves no limit behind, where there was none", async () => {
    const [throttle, request] = [Throttle.make(), server(during(1000, 31_000, unavailable))]
    const { errors, at } = await batch(1000, () => callWithRetry(request, soon, { throttle }))
    expect([errors, throttle.stats().rate]).toEqual([[], Infinity])
    expect(at).toBeLessThan(45_000)
  })

  it.each([
    ["a silent 429", refusal()],
    ["a hint", refusal(2, 503)]
  ])("ends when a probe gets %s, as the service is there", async (_, error) => {
    const throttle = Throttle.make({ maxOutage: "1m" })
    const request = server((at) => (at < 5000 ? badGateway : at < 40_000 && error))
    const states: Array<string> = []
    for (const at of [4000, 20_000]) setTimeout(() => states.push(throttle.stats().state), at)
    const { errors } = await batch(40, () => callWithRetry(request, soon, { throttle }))
    expect([errors, states]).toEqual([[], ["down", "limited"]])
  })

  it.each([
    [1, 20],
    [1, 5000],
    [2, 5000]
  ])("uses up no call before it is noticed, with %i at a time that take %i ms to fail", async (concurrency, millis) => {
    const [throttle, request] = [Throttle.make({ concurrency }), server(during(1000, 90_000, badGateway))]
    const task = () => sleep(millis).then(request)
    expect((await batch(40, () => callWithRetry(task, soon, { throttle }))).errors).toEqual([])
  })

  it("that begins late is probed at the same growing gaps", async () => {
    await finish(sleep(3_600_000))
    const [throttle, request] = [Throttle.make({ concurrency: 1 }), server(during(0, 3_604_000, badGateway))]
    expect((await batch(40, () => callWithRetry(request, soon, { throttle }))).errors).toEqual([])
    const [first, ...later] = request.failedAt
    const [before, last] = later.slice(-2)
    expect(last - first).toBeCloseTo(2 * (before - first), -2)
  })

  it("is noticed though every other attempt is aborted", async () => {
    const throttle = Throttle.make()
    for (let count = 0; count < 5; count++) {
      expect(throttle.stats().state).toBe("up")
      const controller = new AbortController()
      setTimeout(() => controller.abort(), 10)
      await finish(callWithRetry(hang, once, { throttle, signal: controller.signal }))
      await finish(callWithRetry(throwing(badGateway), once, { throttle }))
    }
    expect(throttle.stats().state).toBe("down")
  })

  it.each([
    ["a success", () => "ok"],
    ["a silent 429", throwing(refusal())],
    ["a hint", throwing(refusal(1))]
  ])("does not end with %s to an attempt from before it", async (_, answer) => {
    const throttle = Throttle.make()
    const earlier = ending(callWithRetry(() => sleep(1000).then(answer), once, { throttle }))
    await batch(5, () => callWithRetry(throwing(badGateway), once, { throttle }))
    await finish(earlier)
    expect(throttle.stats().state).toBe("down")
  })

  it("that nobody has looked at for an hour is probed by a call that has a fallback", async () => {
    const throttle = Throttle.make()
    const call = () => callWithRetry(() => sleep(100).then(() => "ok"), once, { throttle, fallback: () => "spare" })
    await batch(5, () => callWithRetry(throwing(badGateway), once, { throttle }))
    expect((await finish(call())).value).toBe("spare")
    await finish(sleep(3_600_000))
    expect((await batch(2, call)).endings).toMatchObject([{ value: "ok" }, { value: "ok" }])
  })

  it("keeps what was left of maxOutage for the calls that come after a lull, though their probe is slow", async () => {
    const throttle = Throttle.make()
    await batch(5, () => callWithRetry(throwing(badGateway), once, { throttle }))
    await finish(sleep(3_600_000))
    expect((await batch(9, () => callWithRetry(() => sleep(200_000), once, { throttle }))).errors).toEqual([])
  })

  it("that nobody has looked at for an hour keeps calls with a fallback for one probe only", async () => {
    const [throttle, request] = [Throttle.make(), server(() => badGateway)]
    await batch(5, () => callWithRetry(request, once, { throttle }))
    await finish(sleep(3_600_000))
    const start = now()
    const { errors, at } = await batch(20, () => callWithRetry(request, once, { throttle, fallback: () => "spare" }))
    expect([errors, at - start]).toEqual([[], about(20)])
  })

  it("keeps no call with a fallback while calls keep coming and the probes hang", async () => {
    const [throttle, controller] = [Throttle.make(), new AbortController()]
    const options = { throttle, signal: controller.signal, fallback: () => "spare" }
    await batch(5, () => callWithRetry(throwing(badGateway), once, { throttle }))
    for (let count = 0; count < 40; count++) {
      void ending(callWithRetry(hang, once, options))
      await vi.advanceTimersByTimeAsync(7000)
      expect(throttle.stats().held).toBe(0)
    }
    controller.abort()
  })

  it.each([1, 5])("does not count a lull after %i failures, though a long call is in flight", async (failures) => {
    const [throttle, request] = [Throttle.make(), server((at) => (at < 1000 || at % 400_000 < 3000) && badGateway)]
    const scene = async () => {
      void callWithRetry(() => sleep(500_000), once, { throttle })
      await Promise.allSettled(range(failures).map(() => callWithRetry(request, once, { throttle })))
      await sleep(400_000)
      return Promise.all(range(50).map(() => callWithRetry(request, soon, { throttle })))
    }
    expect(await finish(scene())).toMatchObject({ value: range(50).map(() => "ok") })
  })

  it("does not count the wait for a quota that its failures have spent", async () => {
    const [throttle, period, used] = [Throttle.make(), 1_800_000, [0, 0]]
    const request = async () => {
      const window = Math.floor(now() / period)
      const count = ++used[window]
      const headers = {
        "x-ratelimit-limit": "60",
        "x-ratelimit-remaining": `${Math.max(0, 60 - count)}`,
        "x-ratelimit-reset": `${Math.ceil((period - (now() % period)) / 1000)}`
      }
      await sleep(100)
      const isDown = window === 0 ? count > 54 : count < 4
      return new Response(null, { status: count > 60 ? 429 : isDown ? 502 : 200, headers })
    }
    const { endings } = await batch(100, () => callWithRetry(request, { ...soon, maxRetryAfter: "1h" }, { throttle }))
    expect(endings.map(({ value }) => value?.status)).toEqual(range(100).map(() => 200))
  })

  it("that begins late ends when a probe gets a silent 429 too", async () => {
    await finish(sleep(3_600_000))
    const throttle = Throttle.make()
    await batch(5, () => callWithRetry(throwing(badGateway), once, { throttle }))
    await finish(callWithRetry(throwing(refusal()), once, { throttle }))
    expect(throttle.stats().state).toBe("limited")
  })

  it("that a hint interrupts ends its calls later by as long as the pause", async () => {
    await finish(sleep(3_600_000))
    const [throttle, start] = [Throttle.make({ maxOutage: "20s" }), now()]
    void ending(callWithRetry(() => sleep(1000).then(throwing(refusal(4))), once, { throttle }))
    const { at } = await batch(50, () => callWithRetry(throwing(badGateway), soon, { throttle }))
    expect(at - start).toBeCloseTo(24_000, -3)
  })

  it("past maxOutage leaves each probe to a new call for a second, before a retry may take it", async () => {
    const { throttle, request } = await givenUp(Infinity)
    const attemptsWith = async (delay: number) => {
      await finish(sleep(10_000))
      const task = vi.fn(request)
      await finish(callWithRetry(task, { maxAttempts: 2, delay }, { throttle }))
      return task.mock.calls.length
    }
    expect([await attemptsWith(10_900), await attemptsWith(11_100)]).toEqual([1, 2])
  })

  it("of silent 429s is not left to a breaker, which ignores them", async () => {
    const options = { throttle: Throttle.make({ maxOutage: "20s" }), breaker: createBreaker() }
    const { errors, at } = await batch(100, () => callWithRetry(throwing(refusal()), soon, options))
    expect(errors).toEqual(range(100).map(() => expect.any(CircuitOpenError)))
    expect(at).toBeLessThan(120_000)
  })

  it("is left to a breaker, where the calls have one", async () => {
    const options = { throttle: Throttle.make(), breaker: createBreaker({ failures: 30 }) }
    const { errors, at } = await batch(50, () =>
      callWithRetry(
        server(() => badGateway),
        soon,
        options
      )
    )
    expect(errors).toEqual(range(50).map(() => expect.any(CircuitOpenError)))
    expect(at).toBeLessThan(1000)
  })

  it("sends the calls that are held for a target to the next", async () => {
    const [throttle, request] = [Throttle.make({ concurrency: 5 }), server((_, target) => target === "a" && reset)]
    const { errors, at } = await batch(20, () => callWithFailover(["a", "b"], request, soon, { throttle }))
    expect(errors).toEqual([])
    expect(at).toBeLessThan(2000)
  })
})

describe("it is no outage", () => {
  it.each([
    ["here and there", (item: number) => item % 4 === 0],
    ["side by side", (item: number) => item >= 40 && item < 90]
  ])("that items %s always fail", async (_, isBad) => {
    const [throttle, request] = [Throttle.make(), server((_, item) => isBad(item) && refusal(0, 500))]
    const { errors, at } = await batch(200, (item) => callWithRetry(() => request(item), soon, { throttle }))
    expect(errors.map(({ status }) => status)).toEqual(range(50).map(() => 500))
    expect(at).toBeLessThan(30_000)
    expect(throttle.stats().state).toBe("up")
  })

  it.each([
    [12, 1],
    [12, 4],
    [12, 10],
    [30, 1],
    [60, 10],
    [60, 200]
  ])("that %i items in a row always fail, though they take up all %i workers", async (bad, workers) => {
    const isBad = (item: number) => item >= 20 && item < 20 + bad
    const [throttle, request] = [Throttle.make(), server((_, item) => isBad(item) && serverError)]
    const [items, lost] = [range(200).values(), [] as Array<number>]
    await batch(workers, async () => {
      for (const item of items)
        await callWithRetry(() => request(item), { maxAttempts: 6 }, { throttle }).catch(() => lost.push(item))
    })
    expect(lost.toSorted((a, b) => a - b)).toEqual(range(200).filter(isBad))
    expect(throttle.stats().state).toBe("up")
  })

  it("that every request gets a silent 429, short of maxOutage", async () => {
    const [throttle, request] = [Throttle.make({ maxOutage: "1m" }), server(during(100_000, 150_000, refusal()))]
    const states: Array<string> = []
    await finish(sleep(100_000))
    setTimeout(() => states.push(throttle.stats().state), 45_000)
    const { errors } = await batch(40, () => callWithRetry(request, soon, { throttle }))
    expect([errors, states]).toEqual([[], ["limited"]])
  })

  it("that the server asks for waits, however long it goes on", async () => {
    const [throttle, request] = [Throttle.make({ maxOutage: "10s" }), server(during(0, 50_000, refusal(4, 503)))]
    const states: Array<string> = []
    setTimeout(() => states.push(throttle.stats().state), 30_000)
    expect((await batch(30, () => callWithRetry(request, { maxAttempts: 20 }, { throttle }))).errors).toEqual([])
    expect(states).toEqual(["limited"])
  })

  it("that a limit answers 503 for the rest of each window, and its rate is learnt", async () => {
    const taken = new Map<number, number>()
    const request = server((at) => {
      const window = Math.floor(at / 3000)
      return taken.set(window, (taken.get(window) ?? 0) + 1).get(window)! > 30 && unavailable
    }, 30)
    const throttle = Throttle.make()
    expect((await batch(600, () => callWithRetry(request, soon, { throttle }))).errors).toEqual([])
    expect(throttle.stats().rate).toBeLessThan(30)
  })

  it("that a few calls are refused, and their retries keep to the policy", async () => {
    const [throttle, request] = [Throttle.make(), server(during(0, 1, refusal()))]
    const { errors, at } = await batch(3, () => callWithRetry(request, soon, { throttle }))
    expect(errors).toEqual([])
    expect(at).toBeLessThan(1000)
  })

  it("that a silent limit takes 15 a minute, and its probes use up no call", async () => {
    const [most, span] = [15, 60_000]
    const taken = new Map<number, number>()
    const request = server((at) => {
      const window = Math.floor(at / span)
      return taken.set(window, (taken.get(window) ?? 0) + 1).get(window)! > most && refusal()
    })
    const throttle = Throttle.make()
    expect((await batch(100, () => callWithRetry(request, { maxAttempts: 6 }, { throttle }))).errors).toEqual([])
  })
})

describe("a retry", () => {
  it.each([
    ["a 429", refusal(), [0, 1, 2, 0, 1, 3]],
    ["a 502", badGateway, [0, 1, 0, 1, 2, 3]]
  ])("after %s keeps its place only if that was no refusal", async (_, error, expected) => {
    const [throttle, order] = [Throttle.make({ concurrency: 1 }), [] as Array<number>]
    const task = (item: number) => sleep(50).then(order.push(item) > 2 ? undefined : throwing(error))
    await batch(4, (item) => callWithRetry(() => task(item), soon, { throttle }))
    expect(order).toEqual(expected)
  })

  it.each([
    [2, false],
    [3, true]
  ])("after %i other calls were refused too waits a second: %s", async (others, waits) => {
    const [throttle, starts] = [Throttle.make({ concurrency: 1 }), [] as Array<number>]
    await batch(others, () => callWithRetry(throwing(refusal()), once, { throttle }))
    await finish(callWithRetry(() => starts.push(now()) > 1 || throwing(refusal())(), soon, { throttle }))
    expect(starts[1] - starts[0] >= 1000).toBe(waits)
  })
})
