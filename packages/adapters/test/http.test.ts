import { Backoff, callWithRetry, Policy, wasExhausted } from "@retrykit/adapters"
import { createBreaker } from "@retrykit/adapters/breaker"
import { createRetryingFetch, isTransient, retryAfter } from "@retrykit/adapters/http"
import { Retry } from "@retrykit/core"
import * as Http from "@retrykit/core/Http"
import { Effect, Schedule, Stream } from "effect"
import { FetchHttpClient, HttpBody, HttpClient, HttpClientRequest } from "effect/http"
import { once } from "node:events"
import { createServer } from "node:http"
import type { AddressInfo } from "node:net"
import { Readable } from "node:stream"
import { describe, expect, it, vi } from "vitest"
import { ending, sleep, throwing } from "./support/hosts.js"
import { endless, refusingUrl, type Reply, serve } from "./support/server.js"
import { timeLimit } from "./support/timeLimit.js"

const policy = { maxAttempts: 3, delay: 0 }

const form = () => {
  const data = new FormData()
  data.append("file", new Blob(["whole"]), "a.txt")
  return data
}

const viaFetch = (given?, options?) => async (url, init?) => {
  const response = await createRetryingFetch(given, options)(url, init)
  return { status: response.status, text: await response.text() }
}

const runClient = (use) =>
  Effect.runPromise(Effect.provide(Effect.flatMap(HttpClient.HttpClient, use), FetchHttpClient.layer) as any)

const viaClient =
  (given?, options?) =>
  (url, { method = "GET", headers = {}, body }: any = {}): Promise<any> => {
    const request = HttpClientRequest.make(method.toUpperCase())(url, { headers })
    const withBody: any = body instanceof FormData ? HttpClientRequest.bodyFormData : HttpClientRequest.bodyText
    return runClient((client) =>
      Effect.flatMap(Http.retry(client, given, options).execute(body ? withBody(request, body) : request), (response) =>
        Effect.map(response.text, (text) => ({ status: response.status, text }))
      )
    )
  }

describe.each([
  ["createRetryingFetch", viaFetch],
  ["Http.retry", viaClient]
])("%s", (_, make) => {
  it.each([408, 429, 500, 502, 503, 504, 520, 521, 522, 523, 524, 529])("retries %i", async (status) => {
    expect(await make(policy)((await serve(status, 200)).url)).toEqual({ status: 200, text: "reply 2" })
  })

  it.each([200, 400, 401, 403, 404, 409, 413, 425, 501, 505, 525])("returns %i at once", async (status) => {
    expect(await make(policy)((await serve(status)).url)).toEqual({ status, text: "reply 1" })
  })

  it("has one count for statuses and resets, and returns the last response unread", async () => {
    expect(await make(policy)((await serve(503, "reset", 502, 200)).url)).toEqual({ status: 502, text: "reply 3" })
  })

  it("fails with the network's error when attempts run out on it", async () => {
    const { url, seen } = await serve("reset")
    expect(isTransient((await ending(make(policy)(url))).error)).toBe(true)
    expect(seen).toHaveLength(3)
  })

  it("does not retry an invalid URL", async () => {
    const onRetry = vi.fn()
    await expect(make(policy, { onRetry })("not a url")).rejects.toThrow(/url/i)
    expect(onRetry).not.toHaveBeenCalled()
  })

  it.each<[string, object, object, number]>([
    ["GET", {}, {}, 3],
    ["HEAD", {}, {}, 3],
    ["OPTIONS", {}, {}, 3],
    ["QUERY", {}, {}, 3],
    ["put", {}, {}, 3],
    ["DELETE", {}, {}, 3],
    ["POST", {}, {}, 1],
    ["PATCH", {}, {}, 1],
    ["POST", { "Idempotency-Key": "k" }, {}, 3],
    ["POST", { "Idempotency-Key": "" }, {}, 1],
    ["POST", {}, { methods: ["post"] }, 3],
    ["GET", {}, { methods: ["POST"] }, 1],
    ["GET", {}, { methods: [] }, 1]
  ])("sends %s with headers %o and options %o %i times", async (method, headers, options, times) => {
    for (const reply of [503, "reset"] as const) {
      const { url, seen } = await serve(reply)
      await ending(make(policy, options)(url, { method, headers }))
      expect(seen).toHaveLength(times)
    }
  })

  it("returns the response to a POST that it will not repeat, and counts it against the breaker", async () => {
    const [breaker, onFailure] = [createBreaker({ failures: 1 }), vi.fn()]
    expect(await make(policy, { breaker, onFailure })((await serve(503)).url, { method: "POST" })).toEqual({
      status: 503,
      text: "reply 1"
    })
    expect(onFailure.mock.calls[0][1].reason).toBe("not-retryable")
    expect(breaker.state()).toBe("open")
  })

  it("repeats a GET that timed out, but not a POST", async () => {
    const onRetry = vi.fn()
    const send = make({ retries: 1, delay: 0 }, { attemptTimeout: 30, onRetry })
    const { url } = await serve("hang")
    expect((await ending(send(url, { method: "POST" }))).error).toMatchObject({
      _tag: "AttemptTimeoutError",
      attempt: 1
    })
    expect((await ending(send(url))).error).toMatchObject({ _tag: "AttemptTimeoutError", attempt: 2 })
  })

  it("closes the connection of an attempt that timed out", async () => {
    const { url, seen } = await serve("hang")
    const { limit, runOutWhen } = timeLimit()
    const ended = ending(make({ retries: 0 }, { attemptTimeout: limit })(url))
    await runOutWhen(() => seen.length === 1)
    await ended
    await vi.waitFor(() => expect(seen).toMatchObject([{ closed: true }]), 3000)
  })

  it("repeats a POST whose connection was never made, but not one that was redirected there", async () => {
    const onRetry = vi.fn()
    const redirecting = await serve((response) => response.writeHead(303, { location }).end())
    const location = await refusingUrl()
    await ending(make(policy, { onRetry })(location, { method: "POST" }))
    expect(onRetry).toHaveBeenCalledTimes(2)
    await ending(make(policy)(redirecting.url, { method: "POST" }))
    expect(redirecting.seen).toHaveLength(1)
  })

  it("makes one idempotency key for each call that needs one", async () => {
    const { url, seen } = await serve(503)
    const send = make({ retries: 1, delay: 0 }, { idempotencyKey: true })
    await send(url, { method: "POST", body: "pay" })
    await send(url, { method: "PATCH" })
    await send(url, { method: "POST", headers: { "Idempotency-Key": "mine" } })
    await send(url)
    const keys = seen.map(({ headers }) => headers["idempotency-key"])
    expect(keys).toEqual([keys[0], keys[0], keys[2], keys[2], "mine", "mine", undefined, undefined])
    expect(keys[0]).toMatch(/^[\da-f-]{36}$/)
    expect(keys[0]).not.toBe(keys[2])
    expect(seen[1].body).toBe("pay")
  })

  it("makes a key where there is no crypto.randomUUID", async () => {
    vi.spyOn(crypto, "randomUUID").mockImplementation(throwing(new TypeError("not a function")))
    const { url, seen } = await serve(200)
    await make(policy, { idempotencyKey: true })(url, { method: "POST" })
    expect(seen[0].headers["idempotency-key"]).toMatch(
      /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/
    )
  })

  it.each<[string, Array<Reply>, object, number]>([
    ["POST", ["reset", 409, 200], {}, 200],
    ["POST", [504, 409, 200], {}, 200],
    ["POST", [409, 200], {}, 409],
    ["POST", [504, [409, { "stripe-should-retry": "false" }], 200], {}, 409],
    ["POST", [504, 409, 200], { statuses: [504] }, 409],
    ["PUT", [504, 409, 200], {}, 409]
  ])("retries a 409 only if its own key may be in use: %s, %j, %j", async (method, replies, options, status) => {
    const { url } = await serve(...replies)
    expect((await make(policy, { idempotencyKey: true, ...options })(url, { method })).status).toBe(status)
  })

  it.each([
    [{ idempotencyKey: true }, {}],
    [{}, { "Idempotency-Key": "mine" }]
  ])("sends the same bytes of a form with a key each time (%#)", async (options, headers) => {
    const { url, seen } = await serve(503, 200)
    await make(policy, options)(url, { method: "POST", headers, body: form() })
    expect(seen[1].body).toBe(seen[0].body)
    const received = await new Response(seen[1].body, { headers: seen[1].headers as any }).formData()
    const file = received.get("file") as File
    expect([file.name, await file.text()]).toEqual(["a.txt", "whole"])
  })

  it("follows x-should-retry, unless statuses are listed", async () => {
    const { url, seen } = await serve([503, { "x-should-retry": "false" }])
    await make(policy)(url)
    expect(seen).toHaveLength(1)
    await make(policy, { statuses: [503] })(url)
    expect(seen).toHaveLength(4)
  })

  it("lets statuses replace the list, retryOn narrow it and until add to it", async () => {
    expect((await make(policy, { statuses: [404] })((await serve(404, 503, 200)).url)).status).toBe(503)
    expect(
      (await make(policy, { until: ({ status }) => status !== 202 })((await serve(503, 202, 200)).url)).status
    ).toBe(200)
    const { url, seen } = await serve("reset")
    await ending(make(policy, { retryOn: () => false })(url))
    expect(seen).toHaveLength(1)
  })

  /** The wait that would follow a 429 with this header, or `undefined` if the response is returned. */
  const waitAfter = async (header: string, given, options = {}, more = {}) => {
    const onRetry = ({ delay }) => Promise.reject({ delay })
    const { value, error } = await ending(
      make(given, { ...options, onRetry })((await serve([429, { "Retry-After": header, ...more }])).url)
    )
    return value?.status === 429 ? undefined : (error.delay ?? error._tag ?? error)
  }

  it.each<[string, unknown, unknown]>([
    ["2", { delay: 5, maxDelay: 10 }, 2000],
    ["2", { delay: "5s" }, 5000],
    ["60", Schedule.spaced(5), 60_000],
    ["0", { delay: 5 }, 5],
    ["soon", { delay: 5 }, 5],
    ["-3", { delay: 5 }, 5],
    ["1.5", { delay: 5 }, 1500],
    ["Wed, 21 Oct 2015 07:28:00 GMT", { delay: 5 }, 5],
    ["61", { delay: 5 }, undefined],
    ["61", Schedule.spaced(5), undefined],
    ["9".repeat(400), { maxRetryAfter: Infinity }, undefined],
    ["3", { maxRetryAfter: "2s" }, undefined],
    ["90", Policy.make({ delay: 5, maxRetryAfter: "2m" }), 90_000],
    ["90", Backoff.fixed(5).pipe(Backoff.retryAfter(retryAfter, { max: "2m" })), 90_000],
    ["3", Policy.make({ maxElapsed: "2s" }), undefined],
    ["3", Backoff.fixed(5).pipe(Backoff.within("2s")), undefined]
  ])("takes Retry-After: %s as a minimum, within its limits (%#)", async (header, given, wait) => {
    expect(await waitAfter(header, given)).toBe(wait)
  })

  it.each([{}, Backoff.fixed(5).pipe(Backoff.jitter("full"))])("spreads jittered clients out (%#)", async (given) => {
    const waits = await Promise.all(Array.from({ length: 5 }, () => waitAfter("2", given)))
    expect(new Set(waits.filter((wait) => wait >= 2000 && wait <= 2500)).size).toBe(5)
  })

  it("reads a date on the server's clock, and stops at once if it is past the timeout", async () => {
    const [date, later] = ["Wed, 21 Oct 2015 07:28:00 GMT", "Wed, 21 Oct 2015 07:28:50 GMT"]
    expect(await waitAfter(later, policy, {}, { date })).toBe(50_000)
    expect(await waitAfter("50", policy, { timeout: "40s" })).toBe("RetryTimeoutError")
  })

  it("frees the socket of a discarded response, after onDiscard has seen it", async () => {
    const { url, seen } = await serve(endless(503), endless(503), 200)
    const onDiscard = vi.fn()
    await make(policy, { onDiscard })(url)
    expect(onDiscard.mock.calls).toMatchObject([[{ status: 503 }], [{ status: 503 }]])
    await vi.waitFor(() => expect(seen.map(({ closed }) => closed)).toEqual([true, true, true]), 5000)
  })

  it("ends a body that stalls at timeout, and closes its socket", async () => {
    const { url, seen } = await serve(endless(200))
    const { limit, runOutWhen } = timeLimit()
    const ended = ending(make(policy, { timeout: limit })(url))
    await runOutWhen(() => seen.length === 1)
    const { error } = await ended
    expect(error.cause ?? error).toMatchObject({ _tag: "RetryTimeoutError", timeout: limit })
    await vi.waitFor(() => expect(seen).toMatchObject([{ closed: true }]), 3000)
  })

  it.each([301, 302, 303, 307, 308])(
    "sends a POST once if it gets a %i and its server then goes away",
    async (status) => {
      const onRetry = vi.fn()
      const server = createServer((_, response) => {
        server.close()
        response.writeHead(status, { location: "/", connection: "close" }).end()
      })
      await once(server.listen(0, "127.0.0.1"), "listening")
      const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`
      const { error } = await ending(make(policy, { onRetry })(url, { method: "POST" }))
      expect(isTransient(error)).toBe(true)
      expect(onRetry).not.toHaveBeenCalled()
    }
  )

  it("does not let an attemptTimeout that was met kill the reading of the body", async () => {
    const { url } = await serve(
      (response) => (response.write("slow "), void setTimeout(() => response.end("body"), 900))
    )
    // Only an attempt whose headers are late is retried. A body that is killed still fails the call.
    expect((await make(policy, { attemptTimeout: 800 })(url)).text).toBe("slow body")
  })
})

describe("createRetryingFetch", () => {
  const retrying = createRetryingFetch(policy)
  const put = (body) => ({ method: "PUT", body, duplex: "half" })

  it.each<[string, (url: string) => Parameters<typeof fetch>]>([
    ["a Request", (url) => [new Request(url, put("whole"))]],
    ["a Request with a stream", (url) => [new Request(url, put(new Blob(["whole"]).stream()))]],
    ["a Request and an init", (url) => [new Request(url, put("other")), { body: "whole" }]],
    ["a Blob", (url) => [new URL(url), put(new Blob(["whole"]))]],
    ["FormData", (url) => [url, put(form())]]
  ])("sends the whole body each time from %s", async (_, args) => {
    const { url, seen } = await serve(503, "reset", 200)
    expect((await retrying(...args(url))).status).toBe(200)
    expect(seen).toMatchObject(Array(3).fill({ method: "PUT", body: expect.stringContaining("whole") }))
  })

  it.each<[string, () => any, (body: any) => unknown]>([
    ["bytes", () => Buffer.from("-whole").subarray(1), (body) => body.fill(0)],
    ["an ArrayBuffer", () => new TextEncoder().encode("whole").buffer, (body) => new Uint8Array(body).fill(0)],
    ["URLSearchParams", () => new URLSearchParams("a=whole"), (body) => body.delete("a")],
    ["FormData", form, (body) => body.delete("file")]
  ])("sends %s as they were at the call", async (_, makeBody, change) => {
    const { url, seen } = await serve(503, 200)
    const body = makeBody()
    const response = retrying(url, put(body))
    change(body)
    await response
    expect(seen[1].body).toMatch(/(^|[=\n])whole/)
  })

  it.each([
    ["a web stream", () => new Blob(["whole"]).stream()],
    ["a Node stream", () => Readable.from(["whole"])],
    [
      "an async generator",
      async function* () {
        yield Buffer.from("whole")
      }
    ]
  ])("sends %s once", async (_, body) => {
    const { url, seen } = await serve(503, 200)
    expect((await retrying(url, put(body()))).status).toBe(503)
    expect(seen).toMatchObject([{ body: "whole" }])
  })

  it.each([307, 308])("follows a %i with the body of a Request, or of a form with a key", async (status) => {
    const target = await serve(200)
    const { url } = await serve([status, { location: target.url }])
    await retrying(new Request(url, put("whole")))
    await retrying(url, { method: "POST", body: form(), headers: { "Idempotency-Key": "k" } })
    expect(target.seen).toMatchObject([{ body: "whole" }, { body: expect.stringContaining("whole") }])
  })

  it.each<[RequestInit | undefined, boolean]>([
    [undefined, true],
    [{}, true],
    [{ signal: undefined, unknown: 1 } as RequestInit, true],
    [{ body: "" }, false],
    [{ body: null }, false],
    [{ headers: {} }, false],
    [{ cache: "default" }, false]
  ])("sends what fetch sends for a Request and the init %o", async (init, keepsReferrer) => {
    const { url, seen } = await serve(200)
    const request = () => new Request(url, { ...put("whole"), referrer: `${url}from`, referrerPolicy: "origin" })
    await fetch(request(), init)
    await retrying(request(), init)
    // By the standard an empty init keeps the referrer, as on Node 20. Node 24's own fetch drops it.
    const referer = keepsReferrer ? url : undefined
    expect([seen[1].body, seen[1].headers]).toEqual([seen[0].body, { ...seen[0].headers, referer }])
  })

  it("repeats a no-cors POST with a key where fetch sends the key", async () => {
    const { url, seen } = await serve(503, 200)
    await retrying(url, { method: "POST", mode: "no-cors", headers: { "Idempotency-Key": "k" } })
    expect(seen).toMatchObject(Array(2).fill({ headers: { "idempotency-key": "k" } }))
  })

  it.each<[string, (response: Response) => unknown]>([
    ["itself", (response) => response],
    ["as a response", (response) => Object.assign(new Error("down"), { response })],
    ["as a cause", (cause) => new Error("down", { cause })]
  ])("marks the response that it ran out on for an outer layer that throws it %s", async (_, wrap) => {
    const { url, seen } = await serve(503)
    const task = async () => throwing(wrap(await retrying(url)))()
    await ending(callWithRetry(task, policy, { retryOn: (error) => !wasExhausted(error) }))
    expect(seen).toHaveLength(3)
    expect(wasExhausted(wrap(await retrying(url, { method: "POST" })))).toBe(false)
  })

  it.each<[string, (response: Response) => Response]>([
    ["the body", (response) => response],
    ["a clone", (response) => response.clone()]
  ])("closes the connection when time runs out while until reads %s", async (_, pick) => {
    const { url, seen } = await serve(endless(200))
    const until = vi.fn(async (response: Response) => (await pick(response).text()) === "ready")
    const { limit, runOutWhen } = timeLimit()
    const ended = ending(createRetryingFetch(policy, { until, timeout: limit })(url))
    await runOutWhen(() => until.mock.calls.length > 0)
    const { error } = await ended
    expect([error._tag, until.mock.calls.length]).toEqual(["RetryTimeoutError", 1])
    await vi.waitFor(() => expect(seen).toMatchObject([{ closed: true }]), 5000)
  })

  it("logs the status that it gives up on", async () => {
    const logger = { info: vi.fn(), warn: vi.fn() }
    const { url } = await serve(503)
    await viaFetch(policy, { name: "orders", logger })(url)
    await ending(viaFetch({ delay: "1h" }, { name: "orders", logger, timeout: "1m" })(url))
    expect(logger.warn.mock.calls).toEqual(Array(2).fill([expect.stringMatching(/gave up.*: 503/)]))
  })

  it("keeps a Request's method, headers and referrer, also when it is the init", async () => {
    const { url, seen } = await serve(503)
    const request = () => new Request(url, { method: "POST", headers: { "x-a": "1" }, referrer: `${url}from` })
    await retrying(request())
    await retrying(url, request())
    await retrying(request(), { headers: { "x-b": "2" } })
    const first = { method: "POST", headers: { "x-a": "1", referer: `${url}from` } }
    expect(seen).toMatchObject([first, first, { method: "POST", headers: { "x-b": "2" } }])
    expect(seen[2].headers).not.toHaveProperty("x-a")
  })

  it.each<[string, (url: string, signal: AbortSignal, given: object) => Promise<Response>]>([
    ["init", (url, signal, given) => createRetryingFetch(given)(url, { signal })],
    ["the Request", (url, signal, given) => createRetryingFetch(given)(new Request(url, { signal }))],
    ["the options", (url, signal, given) => createRetryingFetch(given, { signal })(url)],
    [
      "the options, beside another",
      (url, signal, given) => createRetryingFetch(given, { signal })(url, { signal: new AbortController().signal })
    ]
  ])("obeys a signal in %s during a request, a wait and the body", async (_, send) => {
    for (const reply of ["hang", 503, endless(200)] as const) {
      const [{ url, seen }, controller, reason] = [await serve(reply), new AbortController(), new Error("stop")]
      const ended = ending(send(url, controller.signal, { delay: "1h" }).then((response) => response.text()))
      await vi.waitFor(() => expect(seen).toHaveLength(1), { timeout: 5000, interval: 5 })
      await sleep(10)
      controller.abort(reason)
      expect((await ended).error).toBe(reason)
      expect(seen).toHaveLength(1)
    }
  })

  it("sends at once, and stops following the signal when a request leaves no body to read", async () => {
    const controller = new AbortController()
    const other = vi.fn().mockRejectedValueOnce(new TypeError("fetch failed")).mockResolvedValue({ status: 204 })
    const send = createRetryingFetch({ retries: 0 }, { fetch: other, signal: controller.signal })
    const both = [ending(send("first")), ending(send("second"))]
    expect(other).toHaveBeenCalledTimes(2)
    await Promise.all(both)
    controller.abort()
    expect(other.mock.calls.map(([, { signal }]) => signal.aborted)).toEqual([false, false])
  })

  it.each([
    ["DELETE", null],
    ["GET", undefined],
    ["head", undefined]
  ])("adds no body to a %s Request whose body is %s, as it is in Firefox", async (method, body) => {
    const other = vi.fn(async (..._) => ({ status: 200 }))
    const request = Object.defineProperty(new Request("http://127.0.0.1/", { method }), "body", { value: body })
    await createRetryingFetch(policy, { fetch: other })(request)
    expect(other.mock.calls[0][1]).not.toHaveProperty("body")
  })

  it("calls another implementation, and releases its Node streams", async () => {
    const bodies = [Readable.from(["a"]), null, Readable.from(["c"])]
    const other = vi.fn(async () => ({ status: 503, body: bodies[other.mock.calls.length - 1] }))
    await createRetryingFetch(policy, { fetch: other })()
    expect(bodies.map((body) => body?.destroyed)).toEqual([true, undefined, false])
  })
})

describe("Http.retry", () => {
  it("retries and releases the errors of filterStatusOk, and fails with the last", async () => {
    const { url, seen } = await serve(endless(503), "reset", 429)
    const { error } = await ending(
      runClient((client) => client.pipe(HttpClient.filterStatusOk, Http.retry(policy)).get(url))
    )
    expect(error.response.status).toBe(429)
    await vi.waitFor(() => expect(seen[0].closed).toBe(true), 5000)
  })

  it("goes on after onRetry has read the body of the response in an error", async () => {
    const { url } = await serve(503, 200)
    const retrying = Http.retry(policy, { onRetry: ({ error }: any) => error.response.text })
    const response: any = await runClient((client) => client.pipe(HttpClient.filterStatusOk, retrying).get(url))
    expect(response.status).toBe(200)
  })

  it("releases the response of the error that a timeout replaces", async () => {
    const { url, seen } = await serve(endless(503))
    const retrying = Http.retry({ delay: "1h" }, { timeout: "1m" })
    const { error } = await ending(runClient((client) => client.pipe(HttpClient.filterStatusOk, retrying).get(url)))
    await vi.waitFor(() => expect(seen[0].closed).toBe(true), 5000)
    expect(error._tag).toBe("RetryTimeoutError")
  })

  it.each([
    ["a string", () => "whole", 3],
    ["a stream", () => new Blob(["whole"]).stream(), 1]
  ])("repeats a raw body only if it can be read again: %s", async (_, body, times) => {
    const { url, seen } = await serve(503)
    const request = HttpClientRequest.setBody(HttpClientRequest.put(url), HttpBody.raw(body()))
    await runClient((client) => Http.retry(client, policy).execute(request))
    expect(seen).toMatchObject(Array(times).fill({ body: "whole" }))
  })

  it("marks the response that it ran out on, and retries a key in use under filterStatusOk", async () => {
    const { url, seen } = await serve(504, 409, 503)
    const retrying = Http.retry(policy, { idempotencyKey: true })
    await ending(runClient((client) => client.pipe(HttpClient.filterStatusOk, retrying).post(url)))
    expect(seen).toHaveLength(3)
    const { error } = await ending(runClient((client) => client.pipe(retrying, HttpClient.filterStatusOk).get(url)))
    expect(wasExhausted(error)).toBe(true)
  })

  it.each<[string, (response: any) => any]>([
    ["an Effect", (response) => response.text],
    ["a promise", (response) => Effect.runPromise(response.text)]
  ])("closes the connection when time runs out while until reads the body as %s", async (_, read) => {
    const { url, seen } = await serve(endless(200))
    const [until, { limit, runOutWhen }] = [vi.fn(read), timeLimit()]
    const ended = ending(viaClient(policy, { until, timeout: limit })(url))
    await runOutWhen(() => until.mock.calls.length > 0)
    const { error } = await ended
    expect(error._tag).toBe("RetryTimeoutError")
    await vi.waitFor(() => expect(seen).toMatchObject([{ closed: true }]), 5000)
  })

  it("sends a streamed body once", async () => {
    const { url, seen } = await serve(503)
    const request = HttpClientRequest.bodyStream(HttpClientRequest.put(url), Stream.make(Buffer.from("whole")))
    await runClient((client) => Http.retry(client, policy).execute(request))
    expect(seen).toMatchObject([{ body: "whole" }])
  })
})

it("three nested layers make 3 requests for a call with wasExhausted, and 27 without", async () => {
  const count = async (options) => {
    const { url, seen } = await serve("reset")
    const inner = () => createRetryingFetch(policy)(url)
    const middle = () => Effect.runPromise(Retry.retry(Effect.tryPromise(inner), policy, options))
    await Promise.all(Array.from({ length: 10 }, () => ending(callWithRetry(middle, policy, options))))
    return seen.length
  }
  expect([await count({ retryOn: (error) => !wasExhausted(error) }), await count({})]).toEqual([30, 270])
})
