import { callWithFailover, callWithRetry, Throttle } from "@retrykit/adapters"
import { createBreaker } from "@retrykit/adapters/breaker"
import { createRetryingFetch } from "@retrykit/adapters/http"
import * as Http from "@retrykit/core/Http"
import { Effect } from "effect"
import { HttpClient, HttpClientResponse } from "effect/http"
import { describe, expect, it, vi } from "vitest"
import { finish, hang, runEffect, sleep, useVirtualTime } from "./support/hosts.js"
import { about, all, idle, now, once, pause, range, refusal, soon, watched } from "./support/throttles.js"

useVirtualTime()

describe("keys", () => {
  it("each have a throttle of their own, with the same options", async () => {
    const throttle = Throttle.make({ concurrency: 2 })
    await pause(throttle.for("a"), 5)
    expect(throttle.for("a")).toBe(throttle.for("a"))
    expect(throttle.for("a").stats()).toEqual({
      ...idle,
      state: "limited",
      rate: Infinity,
      concurrency: 2,
      pausedFor: 5000
    })
    for (const other of [throttle, throttle.for("b"), throttle.for("").for("a"), throttle.for("a").for("")]) {
      expect(other.stats().pausedFor).toBe(0)
    }
  })

  it("count in the figures of the throttle that they belong to", async () => {
    const throttle = Throttle.make({ concurrency: 1 })
    const keys = [throttle.for("a"), throttle.for("a").for("b"), throttle.for("ab")]
    const calls = [...keys, ...keys].map((key) => callWithRetry(() => sleep(10), once, { throttle: key }))
    expect([throttle, ...keys].map((each) => each.stats().held)).toEqual([3, 2, 1, 1])
    expect(throttle.stats().running).toBe(3)
    await all(calls)
  })

  it("are forgotten when idle, but not while paused or busy, and a kept one stays the same throttle", async () => {
    const throttle = Throttle.make({ concurrency: 1 })
    const [unused, paused, busy] = ["unused", "paused", "busy"].map((key) => throttle.for(key))
    await pause(paused, 5)
    void callWithRetry(() => sleep(100), once, { throttle: busy })
    for (const key of range(1100)) await callWithRetry(() => key, once, { throttle: throttle.for(key) })
    expect(throttle.for("paused").stats().pausedFor).toBe(5000)
    expect(throttle.for("busy").stats().running).toBe(1)
    expect(throttle.for("unused")).not.toBe(unused)
    const task = watched(100)
    await all([unused, throttle.for("unused")].map((throttle) => callWithRetry(task, once, { throttle })))
    expect(task.peak).toBe(1)
  })

  const answer = (url: string) =>
    new Response(null, url.includes("busy") ? { status: 429, headers: { "Retry-After": "4" } } : {})
  const viaFetch = (throttle) => createRetryingFetch(once, { throttle, fetch: async (url: string) => answer(url) })
  const viaClient = (throttle) => (url: string) => {
    const client = HttpClient.make((request) =>
      Effect.succeed(HttpClientResponse.fromWeb(request, answer(request.url)))
    )
    return runEffect(Http.retry(client, once, { throttle }).get(url))
  }

  it.each([
    ["the retrying fetch", viaFetch],
    ["Http.retry", viaClient]
  ])("are origins in %s", async (_, client) => {
    const throttle = Throttle.make()
    const get = client(throttle)
    await finish(get("https://a.test/busy"))
    expect(throttle.for("https://a.test").stats().pausedFor).toBe(4000)
    expect((await finish(get("https://b.test/"))).at).toBe(0)
    expect((await finish(get("https://a.test/other?page=2"))).at).toEqual(about(4000))
  })

  it("are targets in failover, which passes over one that is paused", async () => {
    const [throttle, tried] = [Throttle.make(), [] as Array<string>]
    const task = (target: string) => (tried.push(target), target === "a" ? Promise.reject(refusal(9)) : target)
    for (let left = 2; left > 0; left--) {
      expect(await finish(callWithFailover(["a", "b"], task, soon, { throttle }))).toEqual({ value: "b", at: 0 })
    }
    expect(tried).toEqual(["a", "b", "b"])
    expect(throttle.for("a").stats().pausedFor).toBe(9000)
  })

  it("are passed over by failover for a short pause too, and only until it ends", async () => {
    const throttle = Throttle.make()
    const first = async () => (await finish(callWithFailover(["a", "b"], (target) => target, once, { throttle }))).value
    await finish(sleep(10_000))
    await pause(throttle.for("a"), 1)
    expect(await first()).toBe("b")
    await finish(sleep(1000))
    expect(await first()).toBe("a")
  })

  it.each([
    ["whose pause ends first", [9, 3, 6], "b"],
    ["whose pause ends first, though the others are short too", [4, 3, 4], "b"],
    ["that is listed first, if their pauses are alike", [3, 3, 3], "a"]
  ])("that are all paused have failover wait for the one %s", async (_, pauses, expected) => {
    const [throttle, targets] = [Throttle.make(), ["a", "b", "c"]]
    await all(targets.map((target, index) => pause(throttle.for(target), pauses[index])))
    const { value, at } = await finish(callWithFailover(targets, (target) => target, once, { throttle }))
    expect([value, at]).toEqual([expected, about(3000)])
  })

  it.each([
    ["asks for a pause", () => Promise.reject(refusal(50)), () => ({})],
    ["refuses everything", () => Promise.reject(refusal()), () => ({})],
    ["hangs", hang, () => ({ attemptTimeout: 200 })],
    ["has its circuit opened", () => Promise.reject(new Error("down")), () => ({ breaker: createBreaker() })]
  ])("moves the calls that are held for a target that %s to the next", async (_, fail, more) => {
    const options = { throttle: Throttle.make(), timeout: 4000, ...more() }
    const task = (target: string) => sleep(20).then(() => (target === "a" ? fail() : target))
    const { value } = await all(range(60).map(() => callWithFailover(["a", "b"], task, {}, options)))
    expect(value).toEqual(range(60).map(() => "b"))
    for (const key of ["a", "b"]) expect(options.throttle.for(key).stats()).toMatchObject(idle)
  })

  it("brings held calls back to a target that has recovered, if the one that they moved to is down", async () => {
    const [throttle, start] = [Throttle.make(), now()]
    const task = (target: string) =>
      sleep(20).then(() => (target === "a" && now() - start > 2000 ? target : Promise.reject(refusal())))
    const calls = range(60).map(() => callWithFailover(["a", "b"], task, soon, { throttle, timeout: "1m" }))
    expect((await all(calls)).value).toEqual(range(60).map(() => "a"))
  })

  it("keeps the calls that are held for a target there through a short pause", async () => {
    const throttle = Throttle.make({ rate: 10 })
    const task = vi.fn((target: string) => sleep(20).then(() => target)).mockRejectedValueOnce(refusal(1))
    const calls = range(20).map(() => callWithFailover(["a", "b"], task, {}, { throttle }))
    expect((await all(calls)).value).toEqual(["b", ...range(19).map(() => "a")])
  })
})
