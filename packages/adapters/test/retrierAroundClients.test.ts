/** A retrier's calls around a client that retries with the same retrier, against real servers. */
import { createRetrier } from "@retrykit/adapters"
import { Retrier } from "@retrykit/core"
import * as Http from "@retrykit/core/Http"
import { Effect, Stream } from "effect"
import { FetchHttpClient, HttpBody, HttpClient } from "effect/http"
import { once } from "node:events"
import { describe, expect, it, vi } from "vitest"
import { hang, sleep, throwing } from "./support/hosts.js"
import { endless, serve } from "./support/server.js"

const policy = { delay: 1 }
const keysOf = (seen) => seen.map(({ headers }) => headers["idempotency-key"])
/** Each key as the place of the first request that had it. */
const keyPattern = (seen) => keysOf(seen).map((key, _, keys) => key && keys.indexOf(key))

describe("call around a client that has the retrier's fetch", () => {
  const setUp = (url: string, options = {}) => {
    const retrier = createRetrier({ policy, throttle: { concurrency: 1 }, ...options })
    // As an SDK does, it throws an error of its own, and passes on no signal.
    const post = async () => {
      const response = await retrier.fetch(url, { method: "POST" })
      const text = await response.text()
      if (!response.ok) throw Object.assign(new Error(text), { status: response.status })
      return { text }
    }
    return { ...retrier, post }
  }

  it("retries the POST that fetch may not, and only the outer call has a result and an end", async () => {
    const [{ url }, onFailure, logger] = [await serve(429, 502, 200), vi.fn(), { info() {}, warn: vi.fn() }]
    const { call, post, stats } = setUp(url, { onFailure, logger, until: ({ text }) => text.startsWith("reply") })
    expect(await call(post)).toEqual({ text: "reply 3" })
    expect(stats()).toMatchObject({ calls: 1, attempts: 3, successes: 1, failures: {} })
    expect([onFailure.mock.calls, logger.warn.mock.calls]).toEqual([[], []])
  })

  it("makes five requests in all", async () => {
    const { url, seen } = await serve(429, 502, 429)
    const { call, post } = setUp(url, { throttle: false })
    await expect(call(post)).rejects.toMatchObject({ status: 429 })
    expect(seen).toHaveLength(5)
  })

  it("aborts the request with the call", async () => {
    const [{ url, seen }, controller] = [await serve("hang"), new AbortController()]
    const { call, post, stats } = setUp(url)
    const aborted = call(post, { signal: controller.signal }).catch(String)
    await expect.poll(() => seen.length).toBe(1)
    controller.abort("stop")
    expect(await aborted).toBe("stop")
    await expect.poll(() => [seen[0].closed, stats().running]).toEqual([true, 0])
  })
})

describe("overrides of the outer call", () => {
  it.each([
    [{ policy: { retries: 0 } }, 1],
    [{ policy: { maxAttempts: 7 } }, 7]
  ])("reach the request: %j makes %i", async (overrides, expected) => {
    const [{ url, seen }, onRetry] = [await serve(500), vi.fn()]
    const { call, fetch } = createRetrier({ policy, throttle: false })
    expect((await call(() => fetch(url), { ...overrides, onRetry })).status).toBe(500)
    expect([seen.length, onRetry.mock.calls.length]).toEqual([expected, expected - 1])
  })

  it("yield to the request's own, but not to those that both share", async () => {
    const { url, seen } = await serve(500)
    const retrier = createRetrier({ policy, throttle: false })
    const twice = retrier.with({ policy: { maxAttempts: 2 } })
    await retrier.call(() => twice.fetch(url), { policy: { maxAttempts: 4 } })
    expect(seen.splice(0)).toHaveLength(2)
    await twice.call(() => twice.fetch(url), { policy: { maxAttempts: 4 } })
    expect(seen).toHaveLength(4)
  })

  it.each(["timeout", "attemptTimeout"])("lengthen its %s", async (key) => {
    const { url, seen } = await serve((response) => void setTimeout(() => response.end(), 50))
    const { call, fetch } = createRetrier({ policy, [key]: 5 })
    const { status } = await call(() => fetch(url, { method: "POST" }), { [key]: "1m" })
    expect([status, seen.length]).toEqual([200, 1])
  })
})

describe("with idempotencyKey, when the outer call is retried", () => {
  const form = (text: string, name = "a") => {
    const data = new FormData()
    data.append("file", new Blob([text]), name)
    return data
  }
  const posting = (body) => (url, text) => [url, { method: "POST", body: body(text) }]

  it.each([
    ["text", posting(String)],
    ["bytes", posting((text) => Uint8Array.of(text.charCodeAt(0) + 128))],
    ["a form", posting(form)],
    ["a file's name", posting((text) => form("same", text))],
    ["a header", (url, text) => [url, { method: "POST", headers: { "x-account": text } }]],
    ["a Request", (url, body) => [new Request(url, { method: "POST", body })]],
    ["a query", (url, text) => [`${url}?${text}`, { method: "POST" }]]
  ])("each request keeps its own key, in any order: %s", async (_, request: any) => {
    const { url, seen } = await serve(200)
    const { call, fetch } = createRetrier({ policy, idempotencyKey: true })
    const task = async ({ attempt }) => {
      for (const text of attempt === 1 ? "aab" : "bcaa") await (await (fetch as any)(...request(url, text))).text()
      if (attempt === 1) throw new Error("A later step failed")
    }
    await call(task)
    await call(() => task({ attempt: 1 }).catch(String))
    expect(keyPattern(seen)).toEqual([0, 1, 2, 2, 4, 0, 1, 7, 8, 9])
  })

  it.each([
    ["a poll", { until: (attempt) => attempt === 2 }, (attempt) => attempt],
    [
      "a new connection",
      { policy: { resetAfter: 1 } },
      (attempt) => sleep(10).then(() => attempt === 2 || throwing("cut")())
    ]
  ])("%s is no repeat, and has a new key", async (_, overrides, end) => {
    const { url, seen } = await serve(200)
    const { call, fetch } = createRetrier({ policy })
    const task = ({ attempt }) => fetch(url, { method: "POST" }).then(() => end(attempt))
    await call(task, { ...overrides, idempotencyKey: true })
    expect(keyPattern(seen)).toEqual([0, 1])
  })

  it("a request of an attempt that has timed out still shares its key with the next", async () => {
    const { url, seen } = await serve(200)
    const { call, fetch } = createRetrier({ policy, idempotencyKey: true })
    const calls: Array<Promise<unknown>> = []
    const pay = (wait) => calls.push(call(() => wait.then(() => fetch(url, { method: "POST" }))))
    const task = ({ attempt, signal }) => {
      if (attempt > 1) return pay(Promise.resolve())
      pay(once(signal, "abort").then(() => sleep(50)))
      return hang()
    }
    await call(task, { attemptTimeout: 20 })
    await Promise.all(calls)
    expect(keyPattern(seen)).toEqual([0, 0])
  })

  it("so it does through a call in between, and a 409 is then waited out", async () => {
    const { url, seen } = await serve(200, 200, 409, 200)
    const { call, fetch } = createRetrier({ policy, idempotencyKey: true })
    let attempts = 0
    const middle = async () => {
      const { status } = await fetch(url, { method: "POST" })
      if (++attempts === 1) throw new Error("The middle call failed")
      return status
    }
    const outer = async ({ attempt }) => {
      const status = await call(middle)
      if (attempt === 1) throw new Error("The outer call failed")
      return status
    }
    expect([await call(outer), keyPattern(seen)]).toEqual([200, [0, 0, 0, 0]])
  })
})

it("a hint that outlasts the outer attempt is waited for by the outer call", async () => {
  vi.useFakeTimers({ now: 0 })
  try {
    const starts: Array<number> = []
    const refusal = () => new Response(null, { status: 429, headers: { "retry-after": "3" } })
    const send = async () => (starts.push(Date.now()) > 1 ? new Response() : refusal())
    const { call, fetch } = createRetrier({ fetch: send, throttle: false, attemptTimeout: 500 })
    const response = call(async () => ({ status: (await fetch("http://127.0.0.1/")).status }))
    await vi.runAllTimersAsync()
    expect((await response).status).toBe(200)
    expect(starts[1]).toBeGreaterThanOrEqual(3000)
  } finally {
    vi.useRealTimers()
  }
})

it.each([
  ["call", (retrier, url, signal) => retrier.call(() => retrier.fetch(url), { signal })],
  ["wrap", (retrier, url, signal) => retrier.wrap(retrier.fetch, { signal })(url)],
  [
    "map",
    async (retrier, url, signal) => {
      const task = (_, context) => fetch(url, { signal: context.signal })
      for await (const { value } of retrier.map([1], task, { signal })) return value
    }
  ]
])("an abort stops a body that %s has returned", async (_, get) => {
  const [{ url, seen }, controller] = [await serve(endless(200)), new AbortController()]
  const text = (await get(createRetrier(), url, controller.signal)).text()
  controller.abort()
  await expect(text).rejects.toMatchObject({ name: "AbortError" })
  await vi.waitFor(() => expect(seen[0].closed).toBe(true), 10_000)
})

describe("in Effect", () => {
  const run = (retrier, program) =>
    Effect.map(HttpClient.HttpClient, Http.retryWith(retrier)).pipe(
      Effect.flatMap(program),
      Effect.provide(FetchHttpClient.layer),
      Effect.runPromise as any
    ) as Promise<any>

  it("the outer call retries a POST that got 502, and releases that response", async () => {
    const [{ url, seen }, retrier] = [await serve(endless(502), 200), Retrier.make({ policy })]
    expect((await run(retrier, (client) => retrier.retry(client.post(url)))).status).toBe(200)
    await vi.waitFor(() => expect(seen[0].closed).toBe(true), 10_000)
  })

  it.each(["get", "post"])("a %s makes five requests in all, and ends with the last response", async (method) => {
    const [{ url }, retrier] = [await serve(502), Retrier.make({ policy, throttle: false })]
    const text = (client) =>
      Stream.make(url).pipe(
        retrier.map((item) => client[method](item) as Effect.Effect<any>),
        Stream.runCollect,
        Effect.flatMap(([{ value }]: any) => value.text)
      )
    expect(await run(retrier, text)).toBe("reply 5")
  })

  it("until decides alone", async () => {
    const [{ url }, retrier] = [await serve(502, 200), Retrier.make({ policy })]
    expect((await run(retrier, (client) => retrier.retry(client.post(url), { until: () => true }))).status).toBe(502)
  })

  it("each request keeps its own key", async () => {
    const [{ url, seen }, retrier] = [await serve(200), Retrier.make({ policy, idempotencyKey: true })]
    const requests = [{}, { body: HttpBody.text("a") }, { urlParams: { q: "a" } }]
    const program = (client) =>
      Effect.suspend(() => Effect.forEach(requests.reverse(), (options) => client.post(url, options))).pipe(
        Effect.andThen(Effect.suspend(() => (seen.length === 3 ? Effect.fail("A later step failed") : Effect.void))),
        retrier.retry
      )
    await run(retrier, program)
    expect(keyPattern(seen)).toEqual([0, 1, 2, 2, 1, 0])
  })
})
