import { callWithRetry } from "@retrykit/adapters"
import { createRetryingFetch, isTransient, retryAfter } from "@retrykit/adapters/http"
import * as Effect from "effect/Effect"
import * as FetchHttpClient from "effect/http/FetchHttpClient"
import * as HttpClient from "effect/http/HttpClient"
import axios from "axios"
import got from "got"
import ky from "ky"
import { once } from "node:events"
import { createServer, get as httpGet } from "node:http"
import { constants, createSecureServer, type ServerHttp2Stream } from "node:http2"
import { Readable } from "node:stream"
import * as undici from "undici"
import { describe, expect, it, onTestFinished, vi } from "vitest"
import { refusingUrl, serve } from "../../adapters/test/support/server.js"
import { errorOf, listen, readingOf, sayAndClose, selfSigned, untrustedUrl } from "./support/readings.js"

type Get = (url: string, options?: { signal?: AbortSignal; timeout?: number }) => Promise<unknown>

const undiciAgent = new undici.Agent().compose(undici.interceptors.responseError())

const clients: Array<[string, Get]> = [
  ["axios", (url, options) => axios.get(url, { ...options, proxy: false })],
  ["got", (url, { signal, timeout } = {}) => got(url, { signal, timeout: { request: timeout }, retry: { limit: 0 } })],
  ["ky", (url, options) => ky(url, { ...options, retry: 0 }).text()],
  [
    "undici",
    (url, { signal, timeout } = {}) =>
      undici.request(url, { signal, headersTimeout: timeout, dispatcher: undiciAgent }).then(({ body }) => body.text())
  ],
  [
    "fetch",
    async (url, { timeout, signal = timeout ? AbortSignal.timeout(timeout) : undefined } = {}) => {
      const response = await fetch(url, { signal })
      if (!response.ok) throw new Error("refused", { cause: response })
      return response.text()
    }
  ],
  [
    "Effect's HttpClient",
    (url, { signal, timeout = Infinity } = {}) =>
      HttpClient.HttpClient.use((client) => HttpClient.filterStatusOk(client).get(url)).pipe(
        Effect.flatMap((response) => response.text),
        Effect.timeout(timeout),
        Effect.provide(FetchHttpClient.layer),
        (effect) => Effect.runPromise(effect, { signal })
      )
  ]
]

describe.each(clients)("the errors of %s", (_, get) => {
  it("are transient for a 503, a reset, a refused connection and a timeout", async () => {
    const { url } = await serve(503, "reset", "hang")
    const errors = [
      await errorOf(() => get(url)),
      await errorOf(() => get(url)),
      await errorOf(() => get(url, { timeout: 50 }))
    ]
    errors.push(await errorOf(async () => get(await refusingUrl())))
    expect(errors.map(isTransient)).toEqual([true, true, true, true])
  })

  it("are not for a 404, an abort, an invalid URL and a bad certificate", async () => {
    const { url } = await serve(404, "hang")
    const controller = new AbortController()
    const errors = [await errorOf(() => get(url))]
    setTimeout(() => controller.abort(), 20)
    errors.push(await errorOf(() => get(url, { signal: controller.signal })), await errorOf(() => get("http://")))
    errors.push(await errorOf(async () => get(await untrustedUrl())))
    expect(errors.map(isTransient)).toEqual([false, false, false, false])
  })

  it.each(["keep-alive", "close"])("are transient for a body cut short under Connection: %s", async (connection) => {
    const port = await sayAndClose(`HTTP/1.1 200 OK\r\nConnection: ${connection}\r\nContent-Length: 99\r\n\r\nstart`)
    expect(await readingOf(() => get(`http://127.0.0.1:${port}/`))).toBe("transient")
  })

  it("are unknown for a server that does not speak HTTP", async () => {
    const port = await sayAndClose("SSH-2.0\r\n")
    expect(await readingOf(() => get(`http://127.0.0.1:${port}/`))).toBe("unknown")
  })

  it("give the hint of a header that a proxy has repeated", async () => {
    const { url } = await serve((response) => response.writeHead(529, { "Retry-After": ["2", "2"] }).end())
    expect(await readingOf(() => get(url))).toBe("overload 2000")
  })

  it("give their Retry-After to a policy", async () => {
    const { url } = await serve([429, { "Retry-After": "7" }])
    const onRetry = ({ delay }) => Promise.reject(delay)
    await expect(
      callWithRetry(() => get(url), { delay: 1, retryAfter }, { retryOn: isTransient, onRetry })
    ).rejects.toBe(7000)
  })
})

it("axios: a spent quota is final, and a body above maxContentLength is not transient", async () => {
  const { url } = await serve((response) => response.writeHead(429).end(`{"error":{"code":"insufficient_quota"}}`), 200)
  expect(await readingOf(() => axios.get(url, { proxy: false }))).toBe("final")
  expect(await readingOf(() => axios.get(url, { proxy: false, maxContentLength: 1 }))).toBe("unknown")
})

it("a signal that timed out is a timeout, under clients that call it an abort", async () => {
  const { url } = await serve("hang")
  const signal = () => AbortSignal.timeout(20)
  expect(await readingOf(() => axios.get(url, { proxy: false, signal: signal() }))).toBe("transient")
  expect(await readingOf(() => once(httpGet(url, { signal: signal() }), "response"))).toBe("transient")
})

it.runIf(parseInt(process.versions.node) >= 22)("undici 8: a graceful GOAWAY is transient", async () => {
  const { Agent, request } = await import("undici8")
  const server = createSecureServer(selfSigned).on("stream", (stream) => {
    if (stream.on("error", () => {}).id === 1) stream.respond({}, { endStream: true })
    else stream.session!.goaway(constants.NGHTTP2_NO_ERROR, 1)
  })
  const dispatcher = new Agent({ allowH2: true, connections: 1, connect: { rejectUnauthorized: false } })
  onTestFinished(() => dispatcher.destroy())
  const url = `https://127.0.0.1:${await listen(server)}/`
  await request(url, { dispatcher }).then(({ body }) => body.dump())
  // undici itself would send a body again, if it could.
  const error = await errorOf(() => request(url, { dispatcher, method: "PUT", body: Readable.from(["once"]) }))
  expect(error).toMatchObject({ code: "UND_ERR_INFO", message: expect.stringContaining("GOAWAY") })
  expect(isTransient(error)).toBe(true)
})

/** How a failed POST is read, and how often the retrying fetch sends it when it may send it twice. */
const post = async (url: string, dispatcher: undici.Dispatcher) => {
  onTestFinished(() => dispatcher.destroy())
  const init = { method: "POST", body: "pay", dispatcher } as const
  const send = vi.fn(undici.fetch)
  const retrying = createRetryingFetch({ retries: 1, delay: 0 }, { fetch: send })
  const readings = [
    await readingOf(() => undici.request(url, init).then(({ body }) => body.text())),
    await readingOf(() => retrying(url, init).then((response) => response.text()))
  ]
  expect(readings[1]).toBe(readings[0])
  return [readings[0], send.mock.calls.length]
}

it.each<[string, (stream: ServerHttp2Stream) => void, number]>([
  ["a refused stream", (stream) => stream.close(constants.NGHTTP2_REFUSED_STREAM), 2],
  ["a reset stream", (stream) => stream.close(constants.NGHTTP2_INTERNAL_ERROR), 1],
  ["a cancelled stream", (stream) => stream.close(constants.NGHTTP2_CANCEL), 1],
  ["GOAWAY", (stream) => stream.session!.goaway(constants.NGHTTP2_INTERNAL_ERROR), 1],
  ["a body cut short", (stream) => (stream.respond(), stream.write("start", () => stream.destroy(new Error()))), 1]
])("over HTTP/2, %s is transient, and a POST is repeated only if it was refused", async (_, answer, times) => {
  const server = createSecureServer(selfSigned).on("stream", (stream) => answer(stream.on("error", () => {})))
  const agent = new undici.Agent({ allowH2: true, connect: { rejectUnauthorized: false } })
  expect(await post(`https://127.0.0.1:${await listen(server)}/`, agent)).toEqual(["transient", times])
})

it.each([
  ["answers 502", "HTTP/1.1 502 Bad Gateway\r\n\r\n", "transient", 2],
  ["hangs up", "", "transient", 2],
  ["wants a password", "HTTP/1.1 407 Proxy Authentication Required\r\n\r\n", "final", 1]
])("a POST is safe to repeat when the proxy %s instead of opening a tunnel", async (_, answer, reading, times) => {
  const port = await listen(createServer().on("connect", (_, socket) => socket.end(answer)))
  expect(await post(await untrustedUrl(), new undici.ProxyAgent(`http://127.0.0.1:${port}`))).toEqual([reading, times])
})

it("a POST is repeated when the connection breaks during the TLS handshake", async () => {
  expect(await post(`https://127.0.0.1:${await sayAndClose("")}/`, new undici.Agent())).toEqual(["transient", 2])
})

it("createRetryingFetch does not retry a bad certificate", async () => {
  const onRetry = vi.fn()
  const error = await errorOf(async () => createRetryingFetch({}, { onRetry })(await untrustedUrl()))
  expect(error.cause.code).toBe("DEPTH_ZERO_SELF_SIGNED_CERT")
  expect(onRetry).not.toHaveBeenCalled()
})

it("createRetryingFetch keeps the dispatcher of a Request with a body", async () => {
  const { url } = await serve(503, 200)
  const dispatcher = new undici.Agent()
  const dispatch = vi.spyOn(dispatcher, "dispatch")
  await createRetryingFetch(
    { delay: 0 },
    { fetch: undici.fetch }
  )(new undici.Request(url, { method: "PUT", body: "whole", dispatcher }))
  expect(dispatch).toHaveBeenCalledTimes(2)
})

it("createRetryingFetch sends the same bytes of undici's own FormData under a key", async () => {
  const { url, seen } = await serve(503, 200)
  const body = new undici.FormData()
  body.append("file", new Blob(["whole"]), "a.txt")
  await createRetryingFetch({ delay: 0 }, { fetch: undici.fetch, idempotencyKey: true })(url, { method: "POST", body })
  expect(seen[0].body).toContain("whole")
  expect(seen[1].body).toBe(seen[0].body)
})

it("createRetryingFetch runs over undici's fetch and Request, and under ky", async () => {
  const { url, seen } = await serve(503, 200, 503, 200)
  const request = new undici.Request(url, { method: "PUT", body: "whole", headers: { "x-a": "1" } })
  await createRetryingFetch({ delay: 0 }, { fetch: undici.fetch })(request)
  await ky.put(url, { body: "whole", headers: { "x-a": "1" }, retry: 0, fetch: createRetryingFetch({ delay: 0 }) })
  expect(seen).toMatchObject(Array(4).fill({ body: "whole", headers: { "x-a": "1" } }))
})
