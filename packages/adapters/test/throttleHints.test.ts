import { callWithRetry, RetryTimeoutError, Throttle } from "@retrykit/adapters"
import { describe, expect, it, vi } from "vitest"
import { asyncHosts, ending, finish, sleep, throwing, useVirtualTime } from "./support/hosts.js"
import { about, batch, during, once, pause, range, refusal, server, soon } from "./support/throttles.js"

useVirtualTime()

const succeed = async (throttle, count: number) => {
  for (let done = 0; done < count; done++) await callWithRetry(() => "ok", once, { throttle })
}

/** The seconds for which a hint pauses the throttle, while the calls that `beside` makes are under way. */
const pauseFor = async (throttle, seconds: number, beside = 0) => {
  const refused = ending(callWithRetry(() => sleep(10).then(throwing(refusal(seconds))), once, { throttle }))
  const others = batch(beside, () => callWithRetry(() => sleep(100), once, { throttle }))
  const paused = refused.then(() => throttle.stats().pausedFor)
  await others
  return Math.round((await finish(paused)).value / 1000)
}

describe("a hint after a success", () => {
  it.each([
    [5, "running", 5],
    [6, "running", 0],
    [5, "held", 5],
    [6, "held", 0],
    [6, "nowhere", 6],
    [60, "nowhere", 60],
    [61, "nowhere", 0]
  ])("of %i s, with other calls %s, pauses for %i s", async (seconds, others, expected) => {
    const throttle = Throttle.make(others === "held" ? { concurrency: 1 } : {})
    await finish(succeed(throttle, 1))
    expect(await pauseFor(throttle, seconds, others === "nowhere" ? 0 : 1)).toBe(expected)
  })
})

describe("a short hint to a call that has waited already", () => {
  /** `passing` new calls succeed between its two attempts. */
  const refusedTwice = async (throttle, passing: number) => {
    const call = ending(callWithRetry(throwing(refusal(2)), { maxAttempts: 2, delay: "1m" }, { throttle }))
    void sleep(3000).then(() => succeed(throttle, passing))
    return (await finish(call.then(() => throttle.stats().pausedFor))).value
  }

  it.each([
    [7, 2000],
    [8, 0]
  ])("while %i new ones passed pauses for %i ms", async (passing, expected) => {
    expect(await refusedTwice(Throttle.make(), passing)).toEqual(about(expected))
  })

  it("pauses if another retry has passed among the new ones", async () => {
    const throttle = Throttle.make()
    const retried = ({ attempt }) => attempt > 1 || throwing("odd")()
    void sleep(4000).then(() => callWithRetry(retried, soon, { throttle }))
    expect(await refusedTwice(throttle, 8)).toEqual(about(2000))
  })

  it("casts doubt on the next hints, until a call that was told to wait gets through", async () => {
    const throttle = Throttle.make()
    await refusedTwice(throttle, 8)
    expect(await pauseFor(throttle, 2, 1)).toBe(0)
    await finish(succeed(throttle, 1))
    expect(await pauseFor(throttle, 2, 1)).toBe(0)
    await finish(callWithRetry(({ attempt }) => attempt > 1 || throwing(refusal())(), soon, { throttle }))
    expect(await pauseFor(throttle, 2, 1)).toBe(2)
  })

  it("casts doubt on them only until five calls in a row get one", async () => {
    const throttle = Throttle.make()
    await refusedTwice(throttle, 8)
    await batch(5, () => pause(throttle, 2))
    await finish(succeed(throttle, 1))
    expect(await pauseFor(throttle, 2, 1)).toBe(2)
  })
})

it("a first attempt's short hint pauses everyone, however many have passed before", async () => {
  const throttle = Throttle.make()
  await finish(succeed(throttle, 20))
  expect(await pauseFor(throttle, 2, 1)).toBe(2)
})

it("after a hint, the call that got it goes first, unless it got one before and nothing has passed since", async () => {
  const throttle = Throttle.make({ concurrency: 1 })
  const order: Array<number> = []
  const task = (item: number) => order.push(item) > 2 || throwing(refusal(1))()
  await batch(2, (item) => callWithRetry(() => task(item), { delay: 0, retryAfter: false }, { throttle }))
  expect(order).toEqual([0, 0, 1, 0])
})

it("hints above maxPause among successes lower no limit, even many", async () => {
  const [throttle, request] = [Throttle.make(), server((_, item) => item > 9 && item % 4 > 0 && refusal(86_400))]
  await batch(200, (item) => callWithRetry(() => request(item), once, { throttle }))
  expect(throttle.stats()).toMatchObject({ rate: Infinity, state: "up" })
})

describe("requests that are always refused, among successes", () => {
  it.each([
    ["a hint of 3 s", refusal(3), 30_000],
    ["a hint of 30 s", refusal(30), 160_000]
  ])("with %s hold up neither the others nor each other", async (_, error, most) => {
    const [throttle, request] = [Throttle.make(), server((_, item) => item % 20 === 17 && error, 2000)]
    const { errors, at } = await batch(300, (item) => callWithRetry(() => request(item), soon, { throttle }))
    expect(errors).toEqual(range(15).map(() => error))
    expect(at).toBeLessThan(most)
  })
})

it.each([429, 503])("a minute of %i with hints that are too short uses up no call", async (status) => {
  const [throttle, request] = [Throttle.make({ concurrency: 4 }), server(during(500, 60_000, refusal(1, status)))]
  expect((await batch(40, () => callWithRetry(request, {}, { throttle }))).errors).toEqual([])
})

describe("a long hint", () => {
  it.each([
    [86_400, {}],
    [86_400, { concurrency: 1 }],
    [45, {}]
  ])("of %i s to a few requests among successes pauses nobody, with %o", async (seconds, options: any) => {
    const throttle = Throttle.make(options)
    const request = server((_, item) => item % 20 === 7 && refusal(seconds), 200)
    const { errors, at } = await batch(200, (item) => callWithRetry(() => request(item), once, { throttle }))
    expect(errors).toHaveLength(10)
    expect(at).toBeLessThan(options.concurrency ? 39_000 : 5000)
  })

  it("to every request pauses everyone, after successes too", async () => {
    const [throttle, request] = [Throttle.make({ concurrency: 4 }), server(during(1000, 30_000, refusal(30)))]
    const { errors } = await batch(40, () => callWithRetry(request, soon, { throttle }))
    expect(errors).toEqual([])
    expect(request.failedAt.length).toBeLessThan(10)
  })

  it("above maxPause is taken back when a later request succeeds", async () => {
    const throttle = Throttle.make({ concurrency: 10 })
    const request = server((_, item) => item < 6 && refusal(86_400))
    expect((await batch(40, (item) => callWithRetry(() => request(item), once, { throttle }))).at).toBeLessThan(5000)
  })

  it.each(asyncHosts)("fails %s's call at once if its timeout ends before the pause", async (_, host) => {
    const [throttle, task] = [Throttle.make({ maxPause: "2m" }), vi.fn()]
    await pause(throttle, 88)
    const late = await finish(host(task, once, { throttle, timeout: "30s" }))
    expect(late).toEqual({ error: expect.any(RetryTimeoutError), at: 0 })
    expect(task).not.toHaveBeenCalled()
  })

  it("lets a call wait whose timeout outlasts the pause, however late it comes", async () => {
    const throttle = Throttle.make()
    await finish(sleep(100_000))
    await finish(pause(throttle, 20))
    const { value } = await finish(callWithRetry(() => "ok", once, { throttle, timeout: "30s" }))
    expect(value).toBe("ok")
  })

  it("fails the held calls too whose timeout it outlasts", async () => {
    const [throttle, request] = [Throttle.make({ concurrency: 1 }), server(during(0, 1, refusal(50)))]
    const { endings } = await batch(3, (item) =>
      callWithRetry(request, once, { throttle, timeout: item * 30_000 + 99 })
    )
    expect(endings.slice(1)).toMatchObject([{ error: expect.any(RetryTimeoutError), at: 20 }, { value: "ok" }])
  })
})
