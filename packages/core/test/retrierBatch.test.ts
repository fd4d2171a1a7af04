import { expect, it } from "@effect/vitest"
import { Retrier } from "@retrykit/core"
import * as Http from "@retrykit/core/Http"
import * as PolicyConfig from "@retrykit/core/PolicyConfig"
import { Clock, Config, ConfigProvider, Context, Effect, Fiber, Layer, Logger, Random, Stream } from "effect"
import { HttpClient, HttpClientRequest, HttpClientResponse } from "effect/http"
import { TestClock } from "effect/testing"
import { bucketMeter, dialects, metered, sizeOf } from "../../bench/src/scenes/quotas.js"

// The program

class OpenAI extends Context.Service<OpenAI, Retrier.Retrier>()("OpenAI") {}

const OpenAILive = Retrier.layer(
  OpenAI,
  Config.map(PolicyConfig.config("OPENAI"), (policy) => ({ name: "openai", policy }))
)

const batch = Effect.fn(function* (lines: Stream.Stream<string>, onProgress?: (progress: Retrier.Progress) => void) {
  const openai = yield* OpenAI
  const client = (yield* HttpClient.HttpClient).pipe(Http.retryWith(openai), HttpClient.filterStatusOk)
  const ask = (line: string) =>
    HttpClientRequest.post("http://127.0.0.1/v1/chat/completions").pipe(
      HttpClientRequest.bodyText(line, "application/json"),
      client.execute,
      Effect.map(({ headers }) => headers.answer)
    )
  return yield* lines.pipe(openai.map(ask, { onProgress }), Stream.runCollect)
})

// Its world

const PROMPTS = 400

/** Prompts of 1,000 tokens on average, from a source that notes how far it has been read. */
const promptFile = () => {
  const file = {
    read: 0,
    lines: Stream.iterate(0, (id) => id + 1).pipe(
      Stream.take(PROMPTS),
      Stream.map((id) => JSON.stringify({ id: (file.read = id + 1) - 1, tokens: sizeOf(id) }))
    )
  }
  return file
}

/** It takes 100 requests and 80,000 tokens in 10 s, so the last prompt can start after 40 s of service. */
const server = ([from, until]: [number, number]) => {
  const [requests, tokens] = [bucketMeter(100, 10_000), bucketMeter(80_000, 10_000)]
  const admit = metered(() => 0.5, { dialect: dialects.openai, requests, tokens, latency: () => 300 })
  const counts = { answered: 0, refused: 0, failed: 0 }
  const client = HttpClient.make(
    Effect.fnUntraced(function* (request) {
      const prompt = JSON.parse(new TextDecoder().decode((request.body as any).body))
      const now = yield* Clock.currentTimeMillis
      const { status, after, headers } = now >= from && now < until ? down : admit(now, prompt.tokens)
      yield* Effect.sleep(after)
      counts[status === 200 ? "answered" : status === 429 ? "refused" : "failed"]++
      // A body is read through promises, which a TestClock would run ahead of. So the answer is in a header.
      const init = { status, headers: { ...headers, "content-length": "0", answer: `answer ${prompt.id}` } }
      return HttpClientResponse.fromWeb(request, new Response(null, init))
    })
  )
  return { counts, client }
}

const down = { status: 502, after: 10, headers: {} }

const play = Effect.fnUntraced(function* (outage: [number, number], env: Record<string, string> = {}) {
  const [{ counts, client }, file, reports, warnings] = [server(outage), promptFile(), [], []]
  const logger = Logger.make(({ logLevel, message }) => logLevel === "Warn" && warnings.push(String(message)))
  const running = yield* batch(file.lines, (progress) => reports.push(progress)).pipe(
    Effect.provide(Layer.mergeAll(OpenAILive, Layer.succeed(HttpClient.HttpClient, client), Logger.layer([logger]))),
    Effect.provideService(ConfigProvider.ConfigProvider, ConfigProvider.fromEnv({ env })),
    Random.withSeed(1),
    Effect.exit,
    Effect.bindTo("exit"),
    Effect.bind("endedAt", () => Clock.currentTimeMillis),
    Effect.forkChild
  )
  yield* TestClock.adjust("1 hour")
  return { ...(yield* Fiber.join(running)), counts, read: file.read, reports, warnings }
})

it.effect("a batch finishes every prompt, under limits on requests and tokens and through an outage", () =>
  Effect.gen(function* () {
    const { exit, endedAt, counts, reports, warnings } = yield* play([15_000, 45_000])
    const outcomes = (yield* exit).toSorted((a, b) => a.index - b.index)
    expect(outcomes.map(({ value }: any) => value)).toEqual(Array.from({ length: PROMPTS }, (_, id) => `answer ${id}`))
    expect(counts.answered).toBe(PROMPTS)
    expect(counts.refused).toBeLessThan(PROMPTS / 20)
    expect(counts.failed).toBeLessThan(30)
    expect(endedAt).toBeLessThan(80_000)
    expect(reports.at(-1)).toMatchObject({ done: PROMPTS, failed: 0, total: PROMPTS, eta: 0 })
    expect(warnings).toEqual([expect.stringContaining("is down"), expect.stringContaining("is back")])
  })
)

it.effect("it stops at the maxOutage of its Config, with the rest of the file unread", () =>
  Effect.gen(function* () {
    const { exit, endedAt, read } = yield* play([5000, Infinity], { OPENAI_THROTTLE_MAX_OUTAGE: "1m" })
    expect(yield* Effect.flip(exit)).toMatchObject({ _tag: "CircuitOpenError" })
    expect(endedAt).toSatisfy((time) => time > 65_000 && time < 80_000)
    expect(read).toBeLessThan(PROMPTS / 2)
  })
)

it.effect("a mistake in its Config fails the layer by name, before any request", () =>
  Effect.gen(function* () {
    const { exit, read } = yield* play([0, 0], { OPENAI_MAX_ATTEMPTS: "many" })
    expect([String(yield* Effect.flip(exit)), read]).toEqual([expect.stringContaining("OPENAI_MAX_ATTEMPTS"), 0])
  })
)
