import Anthropic from "@anthropic-ai/sdk"
import { Octokit } from "@octokit/core"
import { createRetrier } from "@retrykit/adapters"
import OpenAI from "openai"
import { describe, expect, it, vi } from "vitest"
import { type Reply, serve } from "../../adapters/test/support/server.js"
import { drain, events, json } from "./support/sdk.js"

const quick = () => createRetrier({ policy: { delay: 1 } })

const refusal = (status: number, headers = {}, error = {}) =>
  json(status, { error: { message: "no", ...error } }, headers)

const sse = (...chunks: Array<{ type?: string; [key: string]: unknown }>) =>
  chunks.map((chunk) => `${chunk.type ? `event: ${chunk.type}\n` : ""}data: ${JSON.stringify(chunk)}\n\n`).join("")

const chat = { model: "m", max_tokens: 1, messages: [] }

describe.each([
  {
    sdk: "openai",
    Client: OpenAI as any,
    method: "chat.completions.create",
    resourceOf: (client) => client.chat.completions,
    textOf: (stream) => stream.finalContent(),
    start: sse({ choices: [{ index: 0, delta: { role: "assistant", content: "he" } }] }),
    rest: sse({ choices: [{ index: 0, delta: { content: "llo" }, finish_reason: "stop" }] }),
    overloaded: sse({ error: { type: "server_error", message: "no" } }),
    spent: { code: "insufficient_quota" }
  },
  {
    sdk: "@anthropic-ai/sdk",
    Client: Anthropic as any,
    method: "messages.create",
    resourceOf: (client) => client.messages,
    textOf: (stream) => stream.finalText(),
    start: sse(
      { type: "message_start", message: { role: "assistant", content: [], usage: {} } },
      { type: "content_block_start", index: 0, content_block: { type: "text", text: "he" } }
    ),
    rest: sse(
      { type: "content_block_delta", index: 0, delta: { type: "text_delta", text: "llo" } },
      { type: "message_stop" }
    ),
    overloaded: sse({ type: "error", error: { type: "overloaded_error", message: "no" } }),
    spent: { type: "rate_limit_error", details: { error_code: "enforced_spend_limit_reached" } }
  }
])("$sdk", ({ Client, method, resourceOf, textOf, start, rest, overloaded, spent }) => {
  const [answer, streamed] = [json(200, { id: "a" }), events(start + rest)]

  const setUp = async (replies: Array<Reply>, options = {}) => {
    const [retrier, { url, seen }] = [quick(), await serve(...replies)]
    const client = new Client({ baseURL: url, apiKey: "dummy", fetch: retrier.fetch, maxRetries: 0, ...options })
    const create = (params = {}, request = {}) => resourceOf(client).create({ ...chat, ...params }, request)
    return { retrier, seen, client, create, ask: () => textOf(resourceOf(client).stream(chat)) }
  }

  it.each<[string, Reply]>([
    ["429", refusal(429)],
    ["529", refusal(529)],
    ["503 and a hint", refusal(503, { "retry-after-ms": 1 })]
  ])("a prompt that is refused with %s is sent again as it was", async (_, refused) => {
    const { retrier, seen, ask } = await setUp([refused, streamed])
    expect(await ask()).toBe("hello")
    expect(seen.map(({ body }) => JSON.parse(body))).toEqual(Array(2).fill({ ...chat, stream: true }))
    expect(retrier.stats()).toMatchObject({ calls: 1, attempts: 2, successes: 1 })
  })

  it.each<[string, Reply, number]>([
    ["a bad key", refusal(401), 401],
    ["a spent quota", refusal(429, {}, spent), 429],
    ["a 502, after which the prompt may have run,", refusal(502), 502]
  ])("%s is sent once, and gives the SDK's own error", async (_, reply, status) => {
    const { seen, create } = await setUp([reply, answer])
    const error = await create().catch((error) => error)
    expect(error).toBeInstanceOf(Client.APIError)
    expect([error.status, error.message, seen.length]).toEqual([status, expect.stringContaining("no"), 1])
  })

  it("a stream that is cut after its first chunk is not replayed", async () => {
    let cut
    const begun: Reply = (response) => {
      response.writeHead(200).write(start)
      cut = () => response.destroy()
    }
    const { seen, create } = await setUp([begun, streamed])
    const chunks = (await create({ stream: true }))[Symbol.asyncIterator]()
    expect((await chunks.next()).done).toBe(false)
    cut()
    await expect(drain(chunks)).rejects.toThrow(/terminated|Connection error/)
    expect(seen).toHaveLength(1)
  })

  it("a stream holds its place until its reader leaves, which closes the connection", async () => {
    const { retrier, seen, create } = await setUp([(response) => void response.writeHead(200).write(start)])
    const chunks = (await create({ stream: true }))[Symbol.asyncIterator]()
    await chunks.next()
    expect(retrier.stats().running).toBe(1)
    await chunks.return()
    await vi.waitFor(() => expect([seen[0].closed, retrier.stats().running]).toEqual([true, 0]), 10_000)
  })

  it.each<[string, Reply]>([
    ["a 502", refusal(502)],
    ["a reset", "reset"],
    ["a stream that is cut", (response) => void response.writeHead(200).write(start, () => response.destroy())],
    ["an error inside a stream", events(start + overloaded)]
  ])("call around it starts the answer afresh after %s", async (_, failure) => {
    const { retrier, ask } = await setUp([failure, streamed])
    expect(await retrier.call(ask)).toBe("hello")
    expect(retrier.stats()).toMatchObject({ calls: 1, attempts: 2, successes: 1, running: 0 })
  })

  it("the SDK's own retries may be left on, and then take up the 502", async () => {
    const soon = { "retry-after-ms": 1 }
    const { seen, ask } = await setUp([refusal(429, soon), refusal(502, soon), streamed], { maxRetries: 2 })
    expect(await ask()).toBe("hello")
    expect(seen.map(({ headers }) => headers["x-stainless-retry-count"])).toEqual(["0", "0", "1"])
  })

  it("call around it makes five requests in all", async () => {
    const { retrier, seen, create } = await setUp([refusal(429, { "retry-after-ms": 1 })])
    await expect(retrier.call(() => create())).rejects.toBeInstanceOf(Client.RateLimitError)
    expect(seen).toHaveLength(5)
  })

  it("an abort of the call closes the request, though the SDK was given no signal", async () => {
    const controller = new AbortController()
    const { retrier, seen, ask } = await setUp([() => controller.abort("enough")])
    await expect(retrier.call(ask, { signal: controller.signal })).rejects.toBe("enough")
    await vi.waitFor(() => expect(seen.map(({ closed }) => closed)).toEqual([true]), 10_000)
  })

  it("wrap retries the named method, and leaves the rest of the client as it is", async () => {
    const { retrier, seen, client } = await setUp([refusal(502), answer, refusal(502), streamed], { fetch: undefined })
    const wrapped = retrier.wrap(client, { methods: [method] })
    expect(await resourceOf(wrapped).create(chat)).toEqual({ id: "a" })
    await expect(wrapped.models.list()).rejects.toMatchObject({ status: 502 })
    expect(await textOf(resourceOf(wrapped).stream(chat))).toBe("hello")
    expect(wrapped).toBeInstanceOf(Client)
    expect(seen).toHaveLength(4)
  })
})

describe("Octokit", () => {
  const [issue, failure] = [
    json(200, { number: 1 }),
    (status, message = "no", headers = {}) => json(status, { message }, headers)
  ]

  const setUp = async (...replies: Array<Reply>) => {
    const [retrier, { url, seen }] = [quick(), await serve(...replies)]
    const octokit = new Octokit({ baseUrl: url.slice(0, -1), auth: "dummy", request: { fetch: retrier.fetch } })
    return { retrier, seen, octokit }
  }

  it.each<[string, string, Reply]>([
    ["GET", "a 502", failure(502)],
    ["GET", "a reset", "reset"],
    [
      "GET",
      "a spent limit",
      failure(403, "API rate limit exceeded", { "x-ratelimit-remaining": 0, "x-ratelimit-reset": 0 })
    ],
    ["GET", "a secondary limit", failure(403, "You have exceeded a secondary rate limit", { "retry-after": 0 })],
    ["POST", "a secondary limit", failure(403, "You have exceeded a secondary rate limit", { "retry-after": 0 })],
    ["POST", "a 429", failure(429)]
  ])("a %s is sent again after %s", async (method, _, reply) => {
    const { seen, octokit } = await setUp(reply, issue)
    expect((await octokit.request(`${method} /repos/a/b/issues`)).data).toEqual({ number: 1 })
    expect(seen.map(({ headers }) => headers.authorization)).toEqual(["token dummy", "token dummy"])
  })

  it.each([
    ["GET", 403],
    ["GET", 404],
    ["POST", 502]
  ])("a %s that gets %i is sent once, and gives Octokit's own error", async (method, status) => {
    const { seen, octokit } = await setUp(failure(status), issue)
    await expect(octokit.request(`${method} /repos/a/b/issues`)).rejects.toMatchObject({ status, message: "no" })
    expect(seen).toHaveLength(1)
  })

  it("call around it makes five requests in all", async () => {
    const { retrier, seen, octokit } = await setUp(failure(502))
    await expect(retrier.call(() => octokit.request("GET /user"))).rejects.toMatchObject({ status: 502 })
    expect(seen).toHaveLength(5)
  })

  it("wrap retries a query, and keeps the members of the function that makes it", async () => {
    const { retrier, octokit } = await setUp(failure(502), json(200, { data: { viewer: "me" } }))
    const wrapped = retrier.wrap(octokit, { methods: ["graphql", "request"] })
    expect(await wrapped.graphql("{ viewer }")).toEqual({ viewer: "me" })
    expect(wrapped.request.endpoint("GET /user")).toEqual(octokit.request.endpoint("GET /user"))
  })
})
