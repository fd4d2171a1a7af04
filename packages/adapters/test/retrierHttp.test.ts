/** A retrier's `fetch`, and `Http.retryWith`, against real servers. */
import { AttemptTimeoutError, createRetrier } from "@retrykit/adapters"
import { Retrier } from "@retrykit/core"
import * as Http from "@retrykit/core/Http"
import { Effect } from "effect"
import { FetchHttpClient, HttpClient, HttpClientRequest } from "effect/http"
import { describe, expect, it, vi } from "vitest"
import { endless, type Reply, serve } from "./support/server.js"

const policy = { delay: 1 }

const viaFetch = (options) => {
  const { fetch, stats } = createRetrier({ policy, ...options })
  return {
    stats,
    send: (url, method = "GET") =>
      fetch(url, { method }).then(async (response) => [response.status, await response.text()])
  }
}

const viaHttpClient = (options, inner = (client) => client) => {
  const retrier = Retrier.make({ policy, ...options })
  const send = (url, method = "GET") =>
    Effect.map(HttpClient.HttpClient, (client) => Http.retryWith(inner(client), retrier)).pipe(
      Effect.flatMap((client) => client.execute(HttpClientRequest.make(method as any)(url))),
      Effect.catch((error: any) => (error.response ? Effect.succeed(error.response) : Effect.fail(error))) as any,
      Effect.flatMap((response: any) => Effect.map(response.text, (text) => [response.status, text])),
      Effect.provide(FetchHttpClient.layer),
      Effect.runPromise as any
    ) as Promise<any>
  return { stats: retrier.stats, send }
}

describe.each([
  ["fetch", viaFetch],
  ["Http.retryWith", viaHttpClient]
])("%s", (_, make) => {
  it.each<[Reply, number]>([
    [429, 200],
    [529, 200],
    [[503, { "retry-after": "0" }], 200],
    [503, 503],
    [502, 502]
  ])("repeats a POST only if it was refused: %j gives %d", async (reply, expected) => {
    const { url } = await serve(reply, 200)
    expect((await make({}).send(url, "POST"))[0]).toBe(expected)
  })

  it("does not repeat a POST that was handled before a redirect to a 429", async () => {
    const { url, seen } = await serve([303, { location: "/next" }], 429, 200)
    expect([(await make({}).send(url, "POST"))[0], seen.length]).toEqual([429, 2])
  })

  it("has one throttle and one set of figures for every origin", async () => {
    const [a, b, { send, stats }] = [await serve(502, 200), await serve(200), make({ throttle: { rate: 10 } })]
    await Promise.all([send(a.url), send(b.url)])
    expect(stats()).toMatchObject({ calls: 2, attempts: 3, successes: 2, rate: 10 })
  })

  it("ends a body that is silent for attemptTimeout, and never replays it", async () => {
    const { url, seen } = await serve(endless(200))
    const { send, stats } = make({ attemptTimeout: 1500 })
    await expect(send(url)).rejects.toSatisfy((error) => (error.cause ?? error) instanceof AttemptTimeoutError)
    await expect.poll(() => [seen.map(({ closed }) => closed), stats().running]).toEqual([[true], 0])
  })

  it("gives no successful response to onDiscard", async () => {
    const chunked = (response) => void response.writeHead(200).write("a", () => response.end("b"))
    const [{ url }, onDiscard] = [await serve(503, chunked), vi.fn()]
    expect(await make({ onDiscard }).send(url)).toEqual([200, "ab"])
    expect(onDiscard.mock.calls.map(([{ status }]) => status)).toEqual([503])
  })

  it("ends with the last response when the fallback gives none", async () => {
    const { url } = await serve(503)
    expect(await make({ policy: { retries: 1, delay: 1 }, fallback: () => "cached" }).send(url)).toEqual([
      503,
      "reply 2"
    ])
  })
})

describe("a 429's JSON", () => {
  const refusal =
    (text: string, last: "end" | "write" = "end") =>
    (response) =>
      void response.writeHead(429, { "content-type": "application/json" })[last](text)
  const tooLarge = JSON.stringify({ error: { message: "Request too large for m on tokens per min (TPM)" } })

  describe.each([
    ["fetch", viaFetch],
    ["Http.retryWith", viaHttpClient],
    ["Http.retryWith over filterStatusOk", (options) => viaHttpClient(options, HttpClient.filterStatusOk)]
  ])("under %s", (_, make) => {
    it("is read for what no wait can mend, and left whole", async () => {
      const { url, seen } = await serve(refusal('{"error":', "write"), refusal(""), refusal(tooLarge), 200)
      expect([await make({}).send(url, "POST"), seen.length]).toEqual([[429, tooLarge], 3])
      await vi.waitFor(() => expect(seen[0].closed).toBe(true), 10_000)
    })

    it("is read though it comes in pieces", async () => {
      const inPieces = (response) => {
        refusal(tooLarge.slice(0, 9), "write")(response)
        setImmediate(() => response.end(tooLarge.slice(9)))
      }
      const { url, seen } = await serve(inPieces, 200)
      expect([await make({}).send(url), seen.length]).toEqual([[429, tooLarge], 1])
    })

    it.each([
      ["rateLimitExceeded", 200],
      ["forbidden", 403]
    ])("is read of a 403 too: %s ends as %i", async (reason, expected) => {
      const text = JSON.stringify({ error: { errors: [{ reason }] } })
      const forbidden = (response) => response.writeHead(403, { "content-type": "application/json" }).end(text)
      expect((await make({}).send((await serve(forbidden, 200)).url))[0]).toBe(expected)
    })

    it("is let go of if it never comes", async () => {
      const silent = (response) => response.writeHead(429, { "content-type": "application/json" }).flushHeaders()
      const { url, seen } = await serve(silent, 200)
      expect(await make({}).send(url)).toEqual([200, "reply 2"])
      await vi.waitFor(() => expect(seen.filter(({ closed }) => !closed)).toEqual([]), 10_000)
    })
  })
})

it("fetch repeats a refused POST, though another was redirected meanwhile", async () => {
  const other = await serve([303, { location: "/" }], 200)
  const refuse = (response) => void fetch(other.url, { method: "POST" }).then(() => response.writeHead(429).end())
  expect(await viaFetch({}).send((await serve(refuse, 200)).url, "POST")).toEqual([200, "reply 2"])
})

it("a client may put its own data on a refusal, as gaxios does", async () => {
  const { url } = await serve([429, { "content-type": "application/json" }])
  const response = await createRetrier({ policy: { retries: 0 } }).fetch(url)
  expect(Object.defineProperty(response, "data", { value: 1, enumerable: true })).toMatchObject({ data: 1 })
})

it("fetch takes a fallback's Response", async () => {
  const { url } = await serve(503)
  expect(await viaFetch({ policy: { retries: 0 }, fallback: () => new Response("cached") }).send(url)).toEqual([
    200,
    "cached"
  ])
})

it("a body may take longer than attemptTimeout while it keeps coming, and a BYOB reader can read it", async () => {
  vi.useFakeTimers()
  try {
    const pull = (controller) =>
      new Promise((resolve) => setTimeout(resolve, 540_000)).then(() => controller.enqueue(Uint8Array.of(7)))
    const { fetch } = createRetrier({ fetch: async () => new Response(new ReadableStream({ pull })) })
    const reader = (await fetch("http://127.0.0.1/")).body.getReader({ mode: "byob" })
    for (let chunk = 0; chunk < 3; chunk++) {
      const read = reader.read(new Uint8Array(4))
      await vi.advanceTimersByTimeAsync(540_000)
      expect([...(await read).value]).toEqual([7])
    }
    await reader.cancel()
  } finally {
    vi.useRealTimers()
  }
})
