import { createRetryingFetch } from "@retrykit/adapters/http"
import * as Http from "@retrykit/core/Http"
import { Effect, Fiber, Stream } from "effect"
import { HttpClient, HttpClientResponse } from "effect/http"
import { TestClock } from "effect/testing"
import { describe, expect, it, vi } from "vitest"
import { ending, hang, useVirtualTime } from "./support/hosts.js"

const reset = Object.assign(new Error("reset"), { code: "ECONNRESET" })

/** A body that gives one byte, and then waits for `end`, which may fail it. */
const response = (end: () => Promise<unknown>, status = 200) =>
  new Response(
    new ReadableStream({ start: (body) => body.enqueue(new Uint8Array(1)), pull: end as never }, { highWaterMark: 0 }),
    {
      status,
      headers: { etag: '"one"' }
    }
  )

const after = (millis: number) => new Promise((resolve) => setTimeout(resolve, millis))

describe("createRetryingFetch", () => {
  useVirtualTime()

  /** When the reading of a body fails, and with what. Each response takes 2 s. */
  const failure = async (options: object, reply: (signal: AbortSignal) => Response) => {
    const fetch = (_: string, { signal }) => after(2000).then(() => reply(signal))
    const start = Date.now()
    const reading = createRetryingFetch({ maxAttempts: 2, delay: 0 }, { fetch, timeout: "10s", ...options })(
      "/",
      {} as never
    )
    const ended = ending(reading.then((one) => one.text())).then(({ error }) => [Date.now() - start, error._tag])
    await vi.advanceTimersByTimeAsync(30_000)
    return ended
  }
  const stalling = (status: number) => (signal: AbortSignal) =>
    response(() => new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason))), status)

  it.each([undefined, "buffer", "resume"])("timeout ends a stalled body under readBody: %s", async (readBody) => {
    expect(await failure({ readBody }, stalling(200))).toEqual([10_000, "RetryTimeoutError"])
    expect(await failure({ readBody }, stalling(503))).toEqual([10_000, "RetryTimeoutError"])
  })

  it("timeout counts from the request, through a cut at 9 s and a slow onRetry", async () => {
    const cut = () => response(() => after(7000).then(() => Promise.reject(reset)))
    expect(await failure({ readBody: "resume", onRetry: hang }, cut)).toEqual([10_000, "RetryTimeoutError"])
  })
})

describe("Http.retry", () => {
  const stalling = HttpClient.make((request) =>
    Effect.as(
      Effect.sleep("2 seconds"),
      HttpClientResponse.fromWeb(
        request,
        response(() => new Promise(() => {}))
      )
    )
  )

  it.each<[string, (response: any) => any]>([
    ["json", (one) => one.json],
    ["stream", (one) => Stream.runDrain(one.stream)]
  ])("timeout ends a stalled %s, counting from the request", (_, read) =>
    Effect.gen(function* () {
      const client = Http.retry(stalling, {}, { timeout: "10s" })
      const fiber = yield* Effect.forkChild(Effect.flip(Effect.flatMap(client.get("http://shop.test/"), read)))
      yield* TestClock.adjust(9999)
      expect(fiber.pollUnsafe()).toBeUndefined()
      yield* TestClock.adjust(1)
      expect(yield* Fiber.join(fiber)).toMatchObject({
        _tag: "HttpClientError",
        reason: { cause: { timeout: 10_000 } }
      })
    }).pipe(Effect.provide(TestClock.layer()), Effect.runPromise as any)
  )
})
