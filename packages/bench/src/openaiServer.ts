/** A loopback server that behaves as OpenAI's chat API does: it limits requests and tokens, says so, and can go down. */
import { once } from "node:events"
import { createServer, type ServerResponse } from "node:http"
import type { AddressInfo } from "node:net"
import { json } from "node:stream/consumers"
import { setTimeout as sleep } from "node:timers/promises"
import { bucketMeter, dialects, metered } from "./scenes/quotas.js"
import { around } from "./scenes/servers.js"

export interface Options {
  /** The sizes of its two token buckets, which fill in `period`. A prompt takes a token for every four characters. */
  readonly requests: number
  readonly tokens: number
  /** In milliseconds, as all times here. Default: a minute. */
  readonly period?: number
  /** The mean time to the headers. A stream takes as long again. Default: 300. */
  readonly latency?: number
  /** Between these times from its first request, it answers 502 or resets the connection, in turn. */
  readonly outage?: readonly [from: number, until: number]
}

export interface OpenAIServer {
  /** For the client's `baseURL`. */
  readonly url: string
  /** The requests so far: answered in full, refused with 429, and failed by the outage. */
  readonly counts: { answered: number; refused: number; failed: number }
  /** The time since its first request. */
  elapsed(): number
  close(): void
}

interface Chat {
  readonly model: string
  readonly stream?: boolean
  readonly messages: ReadonlyArray<{ readonly content: string }>
}

/** The pieces of every answer. */
export const ANSWER: ReadonlyArray<string> = ["It ", "is ", "done."]

const sendJson = (response: ServerResponse, status: number, body: object): void =>
  void response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body))

const sendStream = async (response: ServerResponse, model: string, millis: number): Promise<void> => {
  response.writeHead(200, { "content-type": "text/event-stream" })
  for (const [piece, content] of ANSWER.entries()) {
    const delta = { role: "assistant", content }
    const choices = [{ index: 0, delta, finish_reason: piece === ANSWER.length - 1 ? "stop" : null }]
    response.write(`data: ${JSON.stringify({ object: "chat.completion.chunk", model, choices })}\n\n`)
    await sleep(millis / ANSWER.length)
  }
  response.end("data: [DONE]\n\n")
}

export const startOpenAIServer = async (options: Options): Promise<OpenAIServer> => {
  const { period = 60_000, latency = 300, outage: [from, until] = [0, 0] } = options
  const admit = metered(Math.random, {
    dialect: dialects.openai,
    requests: bucketMeter(options.requests, period),
    tokens: bucketMeter(options.tokens, period),
    latency: around(latency)
  })
  const counts = { answered: 0, refused: 0, failed: 0 }
  let start: number | undefined
  const elapsed = (): number => (start === undefined ? 0 : performance.now() - start)

  const answer = async ({ model, stream, messages }: Chat, response: ServerResponse): Promise<void> => {
    start ??= performance.now()
    const now = elapsed()
    if (now >= from && now < until) {
      if (counts.failed++ % 2) return void response.destroy()
      return sendJson(response, 502, { error: { message: "Bad gateway", type: "server_error" } })
    }
    const tokens = Math.ceil(messages.reduce((sum, { content }) => sum + content.length, 0) / 4)
    const { status, after, headers, retryAfter } = admit(now, tokens)
    await sleep(after)
    response.setHeaders(new Headers({ ...headers, ...(retryAfter && { "retry-after": `${retryAfter}` }) }))
    if (status !== 200) {
      counts.refused++
      return sendJson(response, status, { error: { message: "Rate limit reached", code: "rate_limit_exceeded" } })
    }
    if (stream) await sendStream(response, model, after)
    else {
      const choices = [{ index: 0, finish_reason: "stop", message: { role: "assistant", content: ANSWER.join("") } }]
      sendJson(response, 200, { object: "chat.completion", model, choices, usage: { total_tokens: tokens } })
    }
    counts.answered++
  }

  // A busy client would meet resets if idle connections were closed after Node's 5 s.
  const server = createServer({ keepAliveTimeout: 120_000 }, (request, response) => {
    json(request)
      .then((chat) => answer(chat as Chat, response))
      .catch(() => response.destroy())
  })
  await once(server.listen(0, "127.0.0.1", 2048), "listening")
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`
  return { url, counts, elapsed, close: () => server.close().closeAllConnections() }
}
