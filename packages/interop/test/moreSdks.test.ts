import { createAnthropic } from "@ai-sdk/anthropic"
import { createOpenAI } from "@ai-sdk/openai"
import { GoogleGenAI } from "@google/genai"
import { LogLevel, WebClient } from "@slack/web-api"
import { generateText, Output, type LanguageModel, streamText } from "ai"
import { request as gaxios } from "gaxios"
import { request as graphql } from "graphql-request"
import { describe, expect, it } from "vitest"
import { z } from "zod"
import { serve } from "../../adapters/test/support/server.js"
import { readingOf } from "./support/readings.js"
import { cut, drain, events, html, json, reads, retryInfo } from "./support/sdk.js"

describe("the AI SDK", () => {
  const openai = (baseURL: string) => createOpenAI({ baseURL, apiKey: "dummy" }).chat("m")
  const anthropic = (baseURL: string) => createAnthropic({ baseURL, apiKey: "dummy" })("claude-sonnet-4-5")
  const error = (fields = {}) => ({ error: { message: "no", ...fields } })
  reads(
    (url, { timeout, signal }) =>
      generateText({ model: openai(url), prompt: "hello", maxRetries: 0, timeout, abortSignal: signal }),
    [
      ["a rate limit", json(429, error(), { "Retry-After": 2 }), "overload 2000"],
      ["a spent quota", json(429, error({ code: "insufficient_quota" })), "final"],
      ["a request that is too large", json(429, error({ message: "Request too large for m" })), "final"],
      ["Google's RetryInfo, in a list", json(429, [retryInfo("39s")]), "overload 39000"],
      ["a lock timeout", json(409, error()), "transient"],
      ["a bad key", json(401, error()), "final"],
      ["a page under a 200", html(200, "<html>"), "unknown"],
      ["a body cut short", cut, "transient"]
    ]
  )

  it.each([
    [429, "overload 1"],
    [401, "final 1"]
  ])("after its own retries, the last error decides: a %i", async (status, reading) => {
    const soon = { "retry-after-ms": 1 }
    const { url } = await serve(json(429, error({ code: "rate_limit_exceeded" }), soon), json(status, error(), soon))
    expect(await readingOf(() => generateText({ model: openai(url), prompt: "hello", maxRetries: 1 }))).toBe(reading)
  })

  it("an answer that does not fit its schema is unknown", async () => {
    const message = { role: "assistant", content: `{"count":"many"}` }
    const { url } = await serve(json(200, { choices: [{ index: 0, message, finish_reason: "stop" }] }))
    const output = Output.object({ schema: z.object({ count: z.number() }) })
    expect(await readingOf(() => generateText({ model: openai(url), prompt: "hello", output }))).toBe("unknown")
  })

  const stream = async (model: LanguageModel) => {
    const { fullStream } = streamText({ model, prompt: "hello", maxRetries: 0, onError: () => {} })
    for await (const part of fullStream) if (part.type === "error") throw part.error
  }

  it.each([
    ["overloaded_error", "overload"],
    ["api_error", "transient"],
    ["invalid_request_error", "final"]
  ])("%s in the middle of a stream is %s", async (type, reading) => {
    const started = { type: "message_start", message: { usage: { input_tokens: 1 } } }
    const text = [started, { type: "error", ...error({ type }) }].map((event) => `data: ${JSON.stringify(event)}\n\n`)
    const { url } = await serve(events(text.join("")))
    expect(await readingOf(() => stream(anthropic(url)))).toBe(reading)
  })
})

describe("@google/genai", () => {
  const error = (code: number, status: string) => ({ error: { code, status, message: "no" } })
  reads(
    (baseUrl, { timeout, signal }) =>
      new GoogleGenAI({ apiKey: "dummy", vertexai: false, httpOptions: { baseUrl, timeout } }).models
        .generateContentStream({ model: "m", contents: "hello", config: { abortSignal: signal } })
        .then(drain),
    [
      ["RetryInfo", json(429, retryInfo("39s")), "overload 39000"],
      ["RetryInfo with a fraction", json(429, retryInfo("0.25s")), "overload 250"],
      ["RetryInfo inside a stream", events(JSON.stringify(retryInfo("39s"))), "overload 39000"],
      ["RetryInfo in a body of another type", html(429, retryInfo("39s")), "overload 39000"],
      ["an overload", json(503, error(503, "UNAVAILABLE")), "overload"],
      ["a bad request", json(400, error(400, "INVALID_ARGUMENT")), "final"],
      ["a gateway's page", html(502, "<html>"), "transient"],
      ["a stream cut short", cut, "transient"]
    ],
    // It aborts the request with no reason, exactly as for the caller.
    { timeout: "final" }
  )
})

describe("gaxios", () => {
  const refusal = (reason: string) => json(403, { error: { code: 403, errors: [{ reason, message: "no" }] } })
  reads(
    (url, options) => gaxios({ url, noProxy: [url], ...options }),
    [
      ["rateLimitExceeded", refusal("rateLimitExceeded"), "overload"],
      ["userRateLimitExceeded", refusal("userRateLimitExceeded"), "overload"],
      ["dailyLimitExceeded", refusal("dailyLimitExceeded"), "final"],
      ["insufficientPermissions", refusal("insufficientPermissions"), "final"],
      ["RetryInfo", json(429, retryInfo("39s")), "overload 39000"],
      ["a hint", json(503, {}, { "retry-after": 3 }), "overload 3000"],
      ["a body cut short", cut, "transient"]
    ]
  )
})

describe("@slack/web-api", () => {
  const refusal = (error: string, headers = {}) => json(200, { ok: false, error }, headers)
  const options = { retryConfig: { retries: 0 }, rejectRateLimitedCalls: true, logLevel: LogLevel.ERROR }
  reads(
    (slackApiUrl, { timeout }) => new WebClient("dummy", { slackApiUrl, timeout, ...options }).auth.test(),
    [
      ["a rate limit", json(429, {}, { "retry-after": 30 }), "overload 30000"],
      ["a rate limit under a 200", refusal("ratelimited", { "retry-after": 5 }), "overload 5000"],
      ["a server error", html(500, "<html>"), "transient"],
      ["a server error under a 200", refusal("internal_error"), "transient"],
      ["a missing channel", refusal("channel_not_found"), "final"],
      ["a bad token", refusal("invalid_auth"), "final"],
      ["another refusal", refusal("is_archived"), "unknown"]
    ],
    { takesSignal: false }
  )
})

describe("graphql-request, which no rule names", () => {
  const errors = (extensions: object, headers = {}) => json(200, { errors: [{ message: "no", extensions }] }, headers)
  reads(
    (url, { timeout, signal = timeout ? AbortSignal.timeout(timeout) : undefined }) =>
      graphql({ url, document: "{ viewer }", signal }),
    [
      ["a rate limit under a 200", errors({ code: "THROTTLED" }, { "retry-after": 2 }), "overload 2000"],
      ["a server error under a 200", errors({ code: "INTERNAL_SERVER_ERROR" }), "transient"],
      ["a status in the extensions", errors({ http: { status: 503 } }), "overload"],
      ["a bad query", errors({ code: "GRAPHQL_VALIDATION_FAILED" }), "final"],
      ["an application's own code", errors({ code: "OUT_OF_STOCK" }), "unknown"],
      ["a gateway's page", html(502, "<html>"), "transient"]
    ]
  )
})
