import { Budget, wasExhausted } from "@retrykit/adapters"
import { BodyTooLargeError, createRetryingFetch, DownloadError } from "@retrykit/adapters/http"
import * as Http from "@retrykit/core/Http"
import { Effect, Stream } from "effect"
import { FetchHttpClient, HttpClient, HttpClientRequest } from "effect/http"
import fc from "fast-check"
import { createHash } from "node:crypto"
import type { ServerResponse } from "node:http"
import { Readable } from "node:stream"
import { setTimeout as sleep } from "node:timers/promises"
import { gzipSync } from "node:zlib"
import { describe, expect, it, vi } from "vitest"
import { endless, type Reply, serve } from "./support/server.js"
import { timeLimit } from "./support/timeLimit.js"

const viaFetch = (policy, options) => (url, init?) => createRetryingFetch(policy, options)(url, init)

/** The same interface over Effect's client. An error of a body is the cause of the client's own. */
const viaClient = (policy, options) => async (url, init?) => {
  const request = HttpClientRequest.make(init?.method ?? "GET")(url, { headers: init?.headers })
  const response: any = await Effect.runPromise(
    Effect.flatMap(HttpClient.HttpClient, (client) => Http.retry(client, policy, options).execute(request)).pipe(
      Effect.provide(FetchHttpClient.layer)
    ) as any
  )
  const chunks = Stream.mapError(response.stream, (error: any) => error.cause ?? error)
  const body = Stream.toAsyncIterable(chunks as any)[Symbol.asyncIterator]()
  const pull = async (controller) => {
    const { done, value } = await body.next()
    return done ? controller.close() : controller.enqueue(value)
  }
  const stream = new ReadableStream({ pull, cancel: () => body.return().then(() => {}) }, { highWaterMark: 0 })
  return Object.defineProperty(new Response(stream, response), "url", { value: response.url })
}

const clients = [
  ["fetch", viaFetch],
  ["HttpClient", viaClient]
] as const

const quick = { delay: 0, maxAttempts: 3 }

/** Bytes that neither repeat nor compress. */
const bytesOf = (length: number) => createHash("shake256", { outputLength: length }).digest()
const content = bytesOf(1000)

interface Way {
  /** After this many bytes of the body the connection is cut, or with `stall` goes silent. */
  cut?: number
  stall?: boolean
  ignoreRange?: boolean
  chunked?: boolean
  /** The range that is sent, given the one that was asked for. */
  range?: (first: number, last: number) => [number, number]
  headers?: Record<string, string | undefined>
  body?: Buffer
}

/** One answer of a file server. It does not look at `If-Range`, as some do not. */
const file =
  ({ cut, stall, ignoreRange, chunked, range, headers, body = content }: Way = {}) =>
  (response: ServerResponse) => {
    const asked = !ignoreRange && /^bytes=(\d*)-(\d*)$/.exec(response.req.headers.range ?? "")
    let [first, last] = [0, body.length - 1]
    if (asked)
      [first, last] = asked[1] ? [+asked[1], Math.min(+(asked[2] || last), last)] : [last + 1 - +asked[2], last]
    if (asked && first > last) return void response.writeHead(416, { "content-range": `bytes */${body.length}` }).end()
    if (asked && range) [first, last] = range(first, last)
    const part = body.subarray(first, last + 1)
    const all = {
      etag: '"one"',
      "content-length": chunked ? undefined : part.length,
      "content-range": asked ? `bytes ${first}-${last}/${body.length}` : undefined,
      ...headers
    }
    response.writeHead(
      asked ? 206 : 200,
      Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined))
    )
    if (cut === undefined) return void response.end(part)
    response.flushHeaders()
    response.write(part.subarray(0, cut))
    // A client drops what it has not yet read of a broken body, so it is given a moment.
    if (!stall) setTimeout(() => response.socket?.end(), 5)
  }

/** The bytes that a body gives, and the error that it ends with. */
const readAll = async (response: Response) => {
  const chunks = []
  try {
    for await (const chunk of response.body) chunks.push(chunk)
    return { bytes: Buffer.concat(chunks) }
  } catch (error) {
    return { bytes: Buffer.concat(chunks), error }
  }
}

describe.each(clients)('readBody: "buffer" with %s', (_, client) => {
  const get = (url, options = {}, init?) => client(quick, { readBody: "buffer", ...options })(url, init)

  it("retries a body that is cut or stalls, and returns the response with its url, status and headers", async () => {
    const created = (response) => response.writeHead(201, { "content-type": "application/json" }).end('{"ok":true}')
    const { url, seen } = await serve(file({ cut: 10 }), file({ cut: 10, stall: true }), created)
    const { limit, runOutWhen } = timeLimit()
    const [response] = await Promise.all([
      get(`${url}item`, { attemptTimeout: limit }),
      runOutWhen(() => seen.length === 2)
    ])
    expect([response.url, response.status, response.headers.get("content-type")]).toEqual([
      `${url}item`,
      201,
      "application/json"
    ])
    expect(await response.json()).toEqual({ ok: true })
    await vi.waitFor(() => expect(seen.map(({ closed }) => closed)).toEqual([true, true, true]), 5000)
  })

  it("does not repeat a POST whose answer is cut", async () => {
    const { url, seen } = await serve(file({ cut: 10 }))
    await expect(get(url, {}, { method: "POST" })).rejects.toThrow()
    expect(seen).toHaveLength(1)
  })

  it.each<[string, Reply]>([
    ["its length", file({ cut: 0, stall: true })],
    ["its bytes", file({ cut: 1000, stall: true, chunked: true })],
    [
      "its decoded bytes",
      file({ body: gzipSync(Buffer.alloc(1e6)).subarray(0, 900), headers: { "content-encoding": "gzip" } })
    ]
  ])("refuses a body past maxBodyBytes by %s, at once and once", async (_, reply) => {
    const { url, seen } = await serve(reply)
    const error = await get(url, { maxBodyBytes: 999 }).catch((error) => error)
    expect(error).toBeInstanceOf(BodyTooLargeError)
    expect(error).toMatchObject({ limit: 999, message: expect.stringContaining("maxBodyBytes") })
    await vi.waitFor(() => expect(seen).toMatchObject([{ closed: true }]), 5000)
  })

  it("holds a body of exactly the limit, which is 64 MiB by default and does not apply to a HEAD", async () => {
    const huge = file({ headers: { "content-length": `${2 ** 26 + 1}` } })
    const { url } = await serve(file(), huge)
    expect((await readAll(await get(url, { maxBodyBytes: 1000 }))).bytes).toEqual(content)
    expect((await get(url, {}, { method: "HEAD" })).status).toBe(200)
    await expect(get(url)).rejects.toMatchObject({ limit: 2 ** 26 })
  })

  it("does not wait for the body of a status that it retries, unless that is the last", async () => {
    const { url } = await serve(endless(503), endless(503), 503, endless(503))
    expect(await (await get(url)).text()).toBe("reply 3")
    await expect(get(url, { attemptTimeout: 400 })).rejects.toMatchObject({ _tag: "AttemptTimeoutError" })
  })

  it("refuses options that make no sense", async () => {
    const make = async (options) => client(quick, options)("http://127.0.0.1:1/")
    await expect(make({ readBody: true })).rejects.toThrow(/^readBody: expected one of buffer, resume, got true/)
    await expect(make({ readBody: "resume", maxBodyBytes: 1 })).rejects.toThrow(
      /^maxBodyBytes: needs readBody: "buffer"/
    )
  })
})

describe.each(clients)('readBody: "resume" with %s', (_, client) => {
  const start = async (replies: Array<Reply>, options = {}, init?) => {
    const server = await serve(...replies)
    return { ...server, response: await client(quick, { readBody: "resume", ...options })(server.url, init) }
  }
  const download = async (replies: Array<Reply>, options = {}, init?) => {
    const { seen, response } = await start(replies, options, init)
    return { ...(await readAll(response)), seen, response, ranges: seen.map(({ headers }) => headers.range) }
  }
  const cutAt400 = file({ cut: 400 })

  it("goes on from each cut with Range and If-Range, and new bytes start the count afresh", async () => {
    const { bytes, error, seen, ranges, response } = await download([file({ cut: 200 })])
    expect([bytes, error, response.status]).toEqual([content, undefined, 200])
    expect(ranges).toEqual([undefined, "bytes=200-", "bytes=400-", "bytes=600-", "bytes=800-"])
    expect([seen[0].headers["accept-encoding"], seen[1].headers["if-range"]]).toEqual(["identity", '"one"'])
  })

  it("gives up on a server that brings nothing new, though it sends bytes", async () => {
    const onFailure = vi.fn()
    const { bytes, error, seen } = await download([cutAt400, file({ cut: 300, ignoreRange: true })], { onFailure })
    expect([bytes, seen.length, wasExhausted(error)]).toEqual([content.subarray(0, 400), 3, true])
    expect(onFailure.mock.calls).toMatchObject([[error, { reason: "exhausted", attempts: 3 }]])
  })

  it("goes on after a stall, and closes the connection that stalled", async () => {
    const { bytes, seen } = await download([file({ cut: 400, stall: true }), file()], { attemptTimeout: 400 })
    expect(bytes).toEqual(content)
    await vi.waitFor(() => expect(seen[0].closed).toBe(true), 5000)
  })

  it("retries the request for the rest by the usual rules, with Retry-After and a budget", async () => {
    const onRetry = vi.fn()
    const { bytes } = await download([cutAt400, [503, { "retry-after": "0.02" }], file()], { onRetry })
    expect([bytes, onRetry.mock.calls.map(([{ delay }]) => delay)]).toEqual([content, [0, 20]])
    const spent = await download([cutAt400], { budget: Budget.make({ ratio: 0, minPerSecond: 0 }) })
    expect([spent.seen.length, wasExhausted(spent.error)]).toEqual([1, true])
  })

  const gzipped = { body: gzipSync(content), headers: { "content-encoding": "gzip" } }
  const dated = { etag: undefined, "last-modified": "Wed, 01 Jan 2020 00:00:00 GMT" }

  it.each<[string, Array<Reply>]>([
    ["ignores Range", [cutAt400, file({ ignoreRange: true })]],
    ["starts too early", [cutAt400, file({ range: (first, last) => [first - 150, last] })]],
    ["sends less than was asked", [cutAt400, file({ range: (first) => [first, first + 199] })]],
    ["encodes the body", [file({ ...gzipped, cut: 400 }), file(gzipped)]],
    ["has only an old Last-Modified", [file({ cut: 400, headers: dated }), file({ headers: dated })]],
    ["states no length, and is cut after the last byte", [file({ cut: 1000, chunked: true }), file()]],
    [
      "never knows the length",
      [file({ cut: 400, chunked: true }), file({ headers: { "content-range": "bytes 400-999/*" } }), file()]
    ]
  ])("gives the right bytes from a server that %s", async (_, replies) => {
    const { bytes, error } = await download(replies)
    expect([error, bytes]).toEqual([undefined, content])
  })

  it.each([
    ["bytes=100-799", 100, 800, "bytes=500-799"],
    ["bytes=-700", 300, 1000, "bytes=700-999"]
  ])("keeps to the request's own range %s", async (range, from, to, rest) => {
    for (const ignoreRange of [false, true]) {
      const { bytes, ranges, response } = await download([cutAt400, file({ ignoreRange })], {}, { headers: { range } })
      expect([response.status, ranges, bytes]).toEqual([206, [range, rest], content.subarray(from, to)])
    }
  })

  const next = (way: Way) => [cutAt400, file(way)]
  const moved = (response) =>
    response.req.url === "/" ? response.writeHead(302, { location: "/2" }).end() : file()(response)

  it.each<[RegExp, Array<Reply>, object?]>([
    [/no strong validator/, [file({ cut: 400, headers: { etag: undefined } })]],
    [/no strong validator/, [file({ cut: 400, headers: { ...dated, date: "Wed, 01 Jan 2020 00:00:59 GMT" } })]],
    [/ETag is not a strong validator/, [file({ cut: 400, headers: { ...dated, etag: 'W/"one"' } })]],
    [/only a GET/, [cutAt400], { method: "PUT" }],
    [
      /not a single range/,
      [file({ cut: 400, headers: { "content-range": undefined } })],
      { headers: { range: "bytes=0-" } }
    ],
    [/changed, by its ETag/, next({ headers: { etag: '"two"' } })],
    [/changed, by its ETag/, next({ headers: { etag: '"two"' }, ignoreRange: true })],
    [
      /changed, by its Last-Modified/,
      [file({ cut: 400, headers: dated }), file({ headers: { "last-modified": "Thu, 02 Jan 2020 00:00:00 GMT" } })]
    ],
    [/no ETag/, next({ headers: { etag: undefined } })],
    [/changed in length/, next({ body: bytesOf(1001) })],
    [/another file/, [cutAt400, moved]],
    [/Content-Range/, next({ range: (first, last) => [first + 1, last] })],
    [/Content-Range/, next({ headers: { "content-range": "bytes 400-499/1000" } })],
    [/Content-Range/, next({ headers: { "content-range": "items 400-999/1000" } })],
    [/longer than its headers say/, next({ chunked: true, headers: { "content-range": "bytes 400-400/1000" } })],
    [/Content-Encoding/, next({ ...gzipped, ignoreRange: true })],
    [/status 404/, [cutAt400, 404]],
    [/status 416/, next({ body: bytesOf(400) })]
  ])("fails and says %s, rather than give a byte that may be wrong (%#)", async (why, replies, init) => {
    const onRetry = vi.fn()
    const { bytes, error, seen } = await download(replies, { onRetry }, init)
    expect(error).toBeInstanceOf(DownloadError)
    expect(error.message).toMatch(why)
    expect([bytes, onRetry.mock.calls.length]).toEqual([content.subarray(0, error.received), replies.length - 1])
    await vi.waitFor(() => expect(seen.every(({ closed }) => closed)).toBe(true), 5000)
  })

  it("gives a body that is not cut whole, whatever its headers", async () => {
    for (const reply of [file({ headers: { etag: undefined } }), file(gzipped), file({ chunked: true })]) {
      expect(await download([reply])).toMatchObject({ bytes: content, ranges: [undefined] })
    }
    expect(String((await download([404])).bytes)).toBe("reply 1")
  })

  it("counts new bytes as progress under resetAfter too, and nothing else that is brief", async () => {
    const get = async (reply: Reply) =>
      readAll(await client({ ...quick, resetAfter: "1m" }, { readBody: "resume" })((await serve(reply)).url))
    expect(await get(file({ cut: 100 }))).toEqual({ bytes: content })
    expect((await get(file({ cut: 100, ignoreRange: true }))).error).toBeDefined()
  })

  it("holds the whole download to timeout, though it makes progress", async () => {
    // On a slow machine the time can run out before there is a download.
    const { response } = await vi.waitFor(() => start([file({ cut: 1 })], { timeout: 500 }), 20_000)
    const { error } = await readAll(response)
    expect(error).toMatchObject({ _tag: "RetryTimeoutError", timeout: 500 })
  })

  it("lets a slow reader slow the server, which is no stall, and closes the socket on cancel", async () => {
    let sent = 0
    const chunk = Buffer.alloc(2 ** 16)
    function* chunks() {
      while ((sent += chunk.length) < 2 ** 27) yield chunk
    }
    const flood = (response) => void Readable.from(chunks()).pipe(response.writeHead(200, { etag: '"one"' }))
    const { response, seen } = await start([flood], { attemptTimeout: 400 })
    const reader = response.body.getReader()
    await reader.read()
    await sleep(500)
    expect((await reader.read()).done).toBe(false)
    expect(sent).toBeLessThan(2 ** 25)
    await reader.cancel()
    await vi.waitFor(() => expect(seen).toMatchObject([{ closed: true }]), 5000)
  })

  it("makes no further request once the body is cancelled in an outage", async () => {
    const { response, seen } = await start([cutAt400, "hang"])
    const reader = response.body.getReader()
    const reading = (async () => {
      while (!(await reader.read()).done);
    })()
    await vi.waitFor(() => expect(seen).toHaveLength(2), 5000)
    await Promise.all([reader.cancel(), reading])
    await vi.waitFor(() => expect(seen).toMatchObject([{ closed: true }, { closed: true }]), 5000)
  })

  it("gives the very bytes of the file, wherever it is cut and however the server answers", async () => {
    const body = bytesOf(150_000)
    const way = fc.record({
      cut: fc.oneof(fc.nat(3), fc.nat(body.length)),
      ignoreRange: fc.boolean(),
      chunked: fc.boolean(),
      early: fc.nat(3000)
    })
    let ways = []
    const { url } = await serve((response) => {
      const { early = 0, ...rest } = ways.shift() ?? {}
      file({ ...rest, body, range: (first, last) => [Math.max(0, first - early), last] })(response)
    })
    const get = client({ delay: 0, maxAttempts: 7 }, { readBody: "resume" })
    const property = fc.asyncProperty(
      fc.array(way, { maxLength: 5 }),
      fc.option(fc.nat(140_000)),
      async (drawn, from) => {
        ways = [...drawn]
        const response = await get(url, { headers: from === null ? {} : { range: `bytes=${from}-${from + 9000}` } })
        const [, first = 0, last = body.length] = /(\d+)-(\d+)/.exec(response.headers.get("content-range")) ?? []
        const { bytes, error } = await readAll(response)
        expect([error, bytes.equals(body.subarray(+first, +last + 1))]).toEqual([undefined, true])
      }
    )
    await fc.assert(property, { seed: 14, numRuns: 40 })
  }, 30_000)
})

describe.each(["buffer", "resume"] as const)("a Response from readBody: %j", (readBody) => {
  const fetch = createRetryingFetch(quick, { readBody })

  it("is as the server sent it, and so is its clone", async () => {
    const odd = (response) => response.writeHead(999, "Nope", { "set-cookie": ["a=1", "b=2"] }).end("text")
    const { url } = await serve([302, { location: "/moved" }], odd)
    const response = await fetch(url)
    for (const one of [response.clone(), response]) {
      expect(one).toBeInstanceOf(Response)
      expect(one).toMatchObject({ url: `${url}moved`, redirected: true, status: 999, statusText: "Nope", ok: false })
      expect([one.headers.getSetCookie(), await one.text()]).toEqual([["a=1", "b=2"], "text"])
    }
  })

  it("reads with a BYOB reader, to its end", async () => {
    for (const replies of [[file({ cut: 400 }), file()], [file({ chunked: true })]]) {
      const reader = (await fetch((await serve(...replies)).url)).body.getReader({ mode: "byob" })
      const next = () => reader.read(new Uint8Array(64))
      const chunks = []
      for (let read = await next(); !read.done; read = await next()) chunks.push(read.value)
      expect(Buffer.concat(chunks)).toEqual(content)
    }
  })

  it("is still marked when attempts ran out on it", async () => {
    expect(wasExhausted(await fetch((await serve(503)).url))).toBe(true)
  })

  it("ends with the caller's abort, which closes the socket", async () => {
    const { url, seen } = await serve(file({ cut: 10, stall: true }))
    const controller = new AbortController()
    const text = fetch(url, { signal: controller.signal }).then((response) => response.text())
    await vi.waitFor(() => expect(seen).toHaveLength(1), 5000)
    controller.abort("stop")
    await expect(text).rejects.toBe("stop")
    await vi.waitFor(() => expect(seen).toMatchObject([{ closed: true }]), 5000)
  })

  it("is refused, with the reason, from a fetch that has Node streams", async () => {
    const body = Readable.from(["text"])
    const other = async () => ({ status: 200, url: "", headers: new Headers(), body })
    await expect(createRetryingFetch(quick, { readBody, fetch: other as any })("/")).rejects.toThrow(/web streams/)
    expect(body.destroyed).toBe(true)
  })
})

it("cancelling a resumable body that was never read closes the socket", async () => {
  const { url, seen } = await serve(endless(200))
  await (await createRetryingFetch(quick, { readBody: "resume" })(url)).body.cancel()
  await vi.waitFor(() => expect(seen).toMatchObject([{ closed: true }]), 5000)
})
