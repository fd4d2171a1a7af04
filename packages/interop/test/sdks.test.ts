import { createServer as createHttp2Server } from "node:http2"
import { createRequire } from "node:module"
import { describe, expect, it, onTestFinished } from "vitest"
import { refusingUrl, serve } from "../../adapters/test/support/server.js"
import { listen, readingOf, untrustedUrl } from "./support/readings.js"
import { type Call, cut, drain, events, html, json, reads, retryInfo, xml } from "./support/sdk.js"

const require = createRequire(import.meta.url)

describe("openai", () => {
  const { OpenAI } = require("openai")
  const error = (fields: object) => ({ error: { message: "no", ...fields } })
  const streamed = (fields: object) => events(`data: {"choices":[]}\n\ndata: ${JSON.stringify(error(fields))}\n\n`)
  reads(
    (baseURL, options) =>
      new OpenAI({ baseURL, apiKey: "dummy", maxRetries: 0 }).chat.completions
        .create({ model: "m", messages: [], stream: true }, options.timeout ? options : { signal: options.signal })
        .then(drain),
    [
      ["a rate limit", json(429, error({ code: "rate_limit_exceeded" }), { "retry-after-ms": 1500 }), "overload 1500"],
      [
        "a spent limit of requests",
        json(429, error({}), { "x-ratelimit-remaining-requests": 0, "x-ratelimit-reset-requests": "6s" }),
        "overload 6000"
      ],
      ["a spent quota", json(429, error({ code: "insufficient_quota" })), "final"],
      ["a project's spend limit", json(429, error({ code: "project_spend_limit_exceeded" })), "final"],
      [
        "a request above the limit of tokens",
        json(429, error({ code: "rate_limit_exceeded", message: "Request too large for m on tokens per min (TPM)" })),
        "final"
      ],
      ["Google's RetryInfo", json(429, retryInfo("39s")), "overload 39000"],
      ["a lock timeout", json(409, error({})), "transient"],
      ["a gateway's page", html(530, "<html>"), "transient"],
      ["a 500 that says not to retry", json(500, error({}), { "x-should-retry": "false" }), "final"],
      ["a 400 that says to retry", json(400, error({}), { "x-should-retry": "true" }), "transient"],
      ["a bad request", json(400, error({ code: "context_length_exceeded" })), "final"],
      ["a bad key", json(401, error({ code: "invalid_api_key" })), "final"],
      ["a server error in a stream", streamed({ type: "server_error" }), "transient"],
      ["a gateway's status in a stream", streamed({ code: 503 }), "overload"],
      ["a spent quota in a stream", streamed({ type: "insufficient_quota" }), "final"],
      ["a bad request in a stream", streamed({ type: "invalid_request_error" }), "final"],
      ["a stream cut short", cut, "transient"]
    ]
  )
})

describe("@anthropic-ai/sdk", () => {
  const { Anthropic } = require("@anthropic-ai/sdk")
  const error = (type: string) => ({ type: "error", error: { type, message: "no" } })
  const streamed = (type: string) => events(`event: error\ndata: ${JSON.stringify(error(type))}\n\n`)
  const started = { type: "message_start", message: { role: "assistant", content: [], usage: {} } }
  reads(
    (baseURL, options) =>
      new Anthropic({ baseURL, apiKey: "dummy", maxRetries: 0 }).messages
        .stream({ model: "m", max_tokens: 1, messages: [] }, options.timeout ? options : { signal: options.signal })
        .finalMessage(),
    [
      ["an overload", json(529, error("overloaded_error")), "overload"],
      ["a rate limit", json(429, error("rate_limit_error"), { "retry-after": 7 }), "overload 7000"],
      ["a 429 that says not to retry", json(429, error("rate_limit_error"), { "x-should-retry": "false" }), "final"],
      [
        "the spend cap",
        json(429, { error: { type: "rate_limit_error", details: { error_code: "enforced_spend_limit_reached" } } }),
        "final"
      ],
      ["a bad request", json(400, error("invalid_request_error")), "final"],
      ["a request that is too large", json(413, error("request_too_large")), "final"],
      ["an overload in a stream", streamed("overloaded_error"), "overload"],
      ["a server error in a stream", streamed("api_error"), "transient"],
      ["a billing error in a stream", streamed("billing_error"), "final"],
      ["a stream cut short", cut, "transient"],
      ["a stream that ends early", events(`event: message_start\ndata: ${JSON.stringify(started)}\n\n`), "transient"],
      ["a stream that is empty", events(""), "transient"]
    ]
  )
})

describe("stripe", () => {
  const Stripe = require("stripe")
  const error = (type: string, code?: string) => ({ error: { type, code, message: "no" } })
  reads(
    (url, { timeout }) => {
      const { hostname: host, port, protocol } = new URL(url)
      const options = { host, port, protocol: protocol.slice(0, -1), timeout, maxNetworkRetries: 0, telemetry: false }
      return new Stripe("dummy", options).customers.retrieve("cus_1")
    },
    [
      ["a rate limit", json(429, error("invalid_request_error", "rate_limit"), { "retry-after": 2 }), "overload 2000"],
      ["a rate limit as a 400", json(400, error("invalid_request_error", "rate_limit")), "overload"],
      ["a key that is in use", json(409, error("idempotency_error", "idempotency_key_in_use")), "transient"],
      ["a server error", json(500, error("api_error")), "transient"],
      ["a 500 that would be replayed", json(500, error("api_error"), { "stripe-should-retry": "false" }), "final"],
      ["a 400 that says to retry", json(400, error("api_error"), { "stripe-should-retry": "true" }), "transient"],
      ["a declined card", json(402, error("card_error", "card_declined")), "final"],
      ["a key used for another request", json(400, error("idempotency_error")), "final"],
      ["a gateway's page", html(502, "<html>"), "transient"],
      ["a body cut short", cut, "transient"]
    ],
    { takesSignal: false }
  )
})

describe("Octokit", async () => {
  const { Octokit } = await import("@octokit/core")
  const limit = (remaining: number) => ({
    date: "Thu, 01 Jan 2026 00:00:00 GMT",
    "x-ratelimit-remaining": remaining,
    "x-ratelimit-reset": Date.UTC(2026, 0) / 1000 + 30
  })
  const secondary = { message: "You have exceeded a secondary rate limit." }
  reads(
    (baseUrl, { timeout, signal = timeout ? AbortSignal.timeout(timeout) : undefined }) =>
      new Octokit({ baseUrl, request: { signal } }).graphql("{ viewer { login } }"),
    [
      ["a server error", json(502, {}), "transient"],
      ["the primary limit", json(403, { message: "API rate limit exceeded" }, limit(0)), "overload 30000"],
      ["a secondary limit", json(403, secondary, { "retry-after": 5, ...limit(9) }), "overload 5000"],
      ["a secondary limit with no header", json(403, secondary, limit(9)), "overload 60000"],
      ["the limit of GraphQL", json(200, { errors: [{ type: "RATE_LIMITED" }] }, limit(0)), "overload 30000"],
      ["another error of GraphQL", json(200, { errors: [{ type: "NOT_FOUND" }] }, limit(9)), "final"],
      ["a missing permission", json(403, { message: "Resource not accessible" }, limit(9)), "final"],
      ["a conflict", json(409, {}), "final"]
    ]
  )
})

describe("the AWS SDK", () => {
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true"
  const send =
    (Client, command: () => unknown): Call =>
    (endpoint, { timeout, signal }) => {
      const client = new Client({
        endpoint,
        region: "us-east-1",
        credentials: { accessKeyId: "dummy", secretAccessKey: "dummy" },
        defaultsMode: "standard",
        forcePathStyle: true,
        maxAttempts: 1,
        requestHandler: { requestTimeout: timeout, throwOnRequestTimeout: true }
      })
      onTestFinished(() => client.destroy())
      return client.send(command(), { abortSignal: signal })
    }

  describe("S3", () => {
    const { GetObjectCommand, S3Client } = require("@aws-sdk/client-s3")
    const error = (status: number, code: string, headers = {}) =>
      xml(status, `<Error><Code>${code}</Code><Message>no</Message></Error>`, headers)
    const get = send(S3Client, () => new GetObjectCommand({ Bucket: "bucket", Key: "key" }))
    reads(
      (url, options) => get(url, options).then(({ Body }: any) => Body.transformToString()),
      [
        ["SlowDown", error(503, "SlowDown", { "retry-after": 2 }), "overload 2000"],
        ["InternalError", error(500, "InternalError"), "transient"],
        ["RequestTimeout", error(400, "RequestTimeout"), "transient"],
        [
          "a clock that the SDK has now corrected",
          error(403, "RequestTimeTooSkewed", { date: "Thu, 01 Jan 2015 00:00:00 GMT" }),
          "transient"
        ],
        ["a gateway's page", html(502, "Bad <gateway"), "transient"],
        ["NoSuchKey", error(404, "NoSuchKey"), "final"],
        ["AccessDenied", error(403, "AccessDenied"), "final"],
        ["NotImplemented", error(501, "NotImplemented"), "final"],
        ["a body cut short", cut, "transient"]
      ]
    )
  })

  describe("DynamoDB", () => {
    const { DynamoDBClient, PutItemCommand } = require("@aws-sdk/client-dynamodb")
    const put = send(DynamoDBClient, () => new PutItemCommand({ TableName: "table", Item: {} }))
    it.each([
      ["ProvisionedThroughputExceededException", {}, "overload"],
      ["ThrottlingException", { "x-amz-retry-after": 250 }, "overload 250"],
      ["ReplicatedWriteConflictException", {}, "transient"],
      ["ConditionalCheckFailedException", {}, "final"],
      ["ValidationException", {}, "final"]
    ])("a 400 %s", async (code, headers, reading) => {
      const { url } = await serve(json(400, { __type: `com.amazonaws.dynamodb.v20120810#${code}` }, headers))
      expect(await readingOf(() => put(url, {}))).toBe(reading)
    })
  })
})

describe("@grpc/grpc-js", () => {
  const grpc = require("@grpc/grpc-js")
  const same = (bytes: Buffer) => bytes

  const start = async (handler: (call: unknown, reply: (...answer: Array<unknown>) => void) => void) => {
    const server = new grpc.Server()
    server.register("/test/Call", handler, same, same, "unary")
    onTestFinished(() => server.forceShutdown())
    return new Promise<number>((resolve) =>
      server.bindAsync("127.0.0.1:0", grpc.ServerCredentials.createInsecure(), (_, port) => resolve(port))
    )
  }

  const call = (
    port: number | string,
    {
      channel = {},
      credentials = grpc.credentials.createInsecure(),
      options = {},
      meanwhile = (_call, _client) => {}
    } = {}
  ) =>
    readingOf(() => {
      const settings = { "grpc.enable_retries": 0, "grpc.enable_http_proxy": 0, ...channel }
      const client = new grpc.Client(`ipv4:127.0.0.1:${port}`, credentials, settings)
      onTestFinished(() => client.close())
      return new Promise((_, reject) =>
        meanwhile(client.makeUnaryRequest("/test/Call", same, same, Buffer.from("ping"), options, reject), client)
      )
    })

  it.each([
    ["UNAVAILABLE", undefined, "transient"],
    ["UNAVAILABLE", "500", "overload 500"],
    ["UNAVAILABLE", "-1", "final"],
    ["UNAVAILABLE", "soon", "final"],
    ["RESOURCE_EXHAUSTED", undefined, "overload"],
    ["ABORTED", undefined, "transient"],
    ["INTERNAL", undefined, "unknown"],
    ["INVALID_ARGUMENT", undefined, "final"],
    ["UNAUTHENTICATED", undefined, "final"]
  ])("%s with the pushback %s is %s", async (status, pushback, reading) => {
    const metadata = new grpc.Metadata()
    if (pushback) metadata.set("grpc-retry-pushback-ms", pushback)
    expect(await call(await start((_, reply) => reply({ code: grpc.status[status], metadata })))).toBe(reading)
  })

  it.each([
    ["gRPC message exceeds maximum size 4194304: 5118829", "final"],
    ["Received message exceeds the maximum configured message size.", "final"],
    ["grpc: received message after decompression larger than max (9 vs. 4)", "final"],
    ["The request rate exceeds the maximum for this project", "overload"]
  ])("RESOURCE_EXHAUSTED with %j is %s", async (details, reading) => {
    expect(await call(await start((_, reply) => reply({ code: 8, details })))).toBe(reading)
  })

  it("a refused connection, a deadline and a stream that a proxy resets are transient", async () => {
    const resetting = createHttp2Server().on("stream", (stream) => stream.on("error", () => {}).close(2))
    expect(await call(new URL(await refusingUrl()).port)).toBe("transient")
    expect(await call(await start(() => {}), { options: { deadline: Date.now() + 50 } })).toBe("transient")
    expect(await call(await listen(resetting))).toBe("transient")
  })

  it("a bad certificate is final, though its code is UNAVAILABLE", async () => {
    const { port } = new URL(await untrustedUrl())
    const channel = { "grpc.ssl_target_name_override": "localhost" }
    expect(await call(port, { channel, credentials: grpc.credentials.createSsl() })).toBe("final")
  })

  it("a cancelled call, a closed client and a message that is too large are final", async () => {
    const port = await start((_, reply) => reply(null, Buffer.from("pong")))
    expect(await call(port, { meanwhile: (pending) => pending.cancel() })).toBe("final")
    expect(await call(port, { meanwhile: (_, client) => client.close() })).toBe("final")
    expect(await call(port, { channel: { "grpc.max_receive_message_length": 1 } })).toBe("final")
    expect(await call(port, { channel: { "grpc.max_send_message_length": 1 } })).toBe("final")
  })
})
