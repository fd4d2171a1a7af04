/** Runs the code of docs/recipes.md, as it stands on the page. `npm run test:docs` checks its types. */
import { skipWaits } from "@retrykit/adapters/testing"
import { openRetryQueue } from "@retrykit/durable"
import { randomBytes, randomUUID } from "node:crypto"
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises"
import { createServer, type ServerResponse } from "node:http"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { fileURLToPath, pathToFileURL } from "node:url"
import OpenAI from "openai"
import pg from "pg"
import { afterAll, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest"
import { WebSocketServer } from "ws"
import { ending } from "../../adapters/test/support/hosts.js"
import { type Reply, serve } from "../../adapters/test/support/server.js"
import { codeBlocks } from "../../tooling/markdown.js"
import { listen } from "./support/readings.js"

const blocks = codeBlocks(await readFile(new URL("../../../docs/recipes.md", import.meta.url), "utf8"))
// Inside this package, so that the recipes' imports resolve.
const modules = fileURLToPath(new URL(`../.snippets/${randomUUID()}`, import.meta.url))
await mkdir(modules, { recursive: true })
afterAll(() => rm(modules, { recursive: true }))

/** A fresh instance of the recipe under `heading`, so that no test meets another's breaker or throttle. */
const load = async (heading: string) => {
  const file = join(modules, `${randomUUID()}.ts`)
  await writeFile(file, blocks.find((block) => block.heading === heading).code)
  return import(file)
}

const covered: Array<string> = []
const recipe = (heading: string, tests: (load: () => Promise<any>) => void) => {
  covered.push(heading)
  describe(heading, () => tests(() => load(heading)))
}

const withoutWaits = () => {
  const { waits, restore } = skipWaits()
  onTestFinished(restore)
  return waits
}

const scratch = async () => {
  const directory = await mkdtemp(join(tmpdir(), "retrykit-recipes-"))
  onTestFinished(() => rm(directory, { recursive: true }))
  return directory
}

const json = (response: ServerResponse, status: number, body: unknown, headers = {}) =>
  void response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body))

const eventually = <T>(read: () => T) => expect.poll(read, { timeout: 20_000, interval: 20 })

/** Runs `work` to its end on fake timers. */
const onVirtualTime = async (work: () => Promise<unknown>) => {
  vi.useFakeTimers()
  try {
    const start = performance.now()
    const ended = ending(work())
    await vi.runAllTimersAsync()
    const { at, ...outcome } = await ended
    return { ...outcome, took: at - start }
  } finally {
    vi.useRealTimers()
  }
}

const never = () => new Promise(() => {})
const failure = (status: number) => Object.assign(new Error(`Status ${status}`), { status })

// A named retrier warns of each call that gives up.
beforeEach(() => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {})
  return () => warn.mockRestore()
})

/** A running queue with the recipe's webhooks on it. */
const webhookQueue = async () => {
  const url = pathToFileURL(join(await scratch(), "retries.db"))
  const queue = await openRetryQueue({ url, logger: { info() {}, warn() {} } })
  onTestFinished(() => queue.close())
  const webhooks = (await load("Webhooks")).defineWebhooks(queue)
  queue.start()
  const ended = async (id: string) => {
    await eventually(async () => (await webhooks.runNow(id), await webhooks.get(id)).state).toMatch(/succeeded|dead/)
    return webhooks.get(id)
  }
  return { queue, webhooks, ended }
}

recipe("Many LLM calls under a rate limit", (load) => {
  const answer = (response: ServerResponse, input: string) => {
    const content = [{ type: "output_text", text: `About ${input}` }]
    json(response, 200, { object: "response", output: [{ type: "message", content }] })
  }
  const prompts = Array.from({ length: 60 }, (_, index) => `topic ${index}`)
  /** The answer to each prompt, or the status that it failed with. */
  const askAll = async (inputs: Array<string>, reply: (response: ServerResponse, input: string) => void) => {
    const server = createServer(async (request, response) =>
      reply(response, ((await new Response(request as never).json()) as { input: string }).input)
    )
    const openai = new OpenAI({ baseURL: `http://127.0.0.1:${await listen(server)}`, apiKey: "dummy" })
    const results: Array<unknown> = []
    for await (const { index, value, reason } of (await load()).askAll(openai, "small", inputs)) {
      results[index] = value?.output_text ?? reason.status
    }
    return results
  }

  it("answers every good prompt, though the server takes four at a time, and sends a bad one once", async () => {
    const tally = { running: 0, refused: 0, bad: 0 }
    const results = await askAll(["bad", ...prompts], (response, input) => {
      if (tally.running === 4) return (tally.refused++, json(response, 429, { error: { code: "rate_limit_exceeded" } }))
      if (input === "bad") return (tally.bad++, json(response, 400, { error: { message: "Bad prompt" } }))
      tally.running++
      setTimeout(() => (tally.running--, answer(response, input)), 30)
    })
    expect(results).toEqual([400, ...prompts.map((prompt) => `About ${prompt}`)])
    expect(tally.bad).toBe(1)
    // With no throttle, the first wave alone has 57 refusals.
    expect(tally.refused).toBeLessThan(40)
  })

  it("loses no prompt to an outage of 502s and resets, and sends the server few requests meanwhile", async () => {
    withoutWaits()
    let [until, failed] = [0, 0]
    const results = await askAll(prompts, (response, input) => {
      if (performance.now() > (until ||= performance.now() + 500)) answer(response, input)
      else if (failed++ % 2) response.destroy()
      else json(response, 502, { error: { message: "Bad gateway" } })
    })
    expect(results).toEqual(prompts.map((prompt) => `About ${prompt}`))
    expect(failed).toBeLessThan(30)
  })
})

recipe("A fallback value", (load) => {
  it("falls back in an outage, at once when it is known, and comes back with the service", async () => {
    const { recommendations } = await load()
    const service = vi.fn().mockRejectedValue(failure(502))
    const ask = () => recommendations(service, ["best"])
    const { value } = await onVirtualTime(async () => {
      const first = await Promise.all([ask(), ask(), ask()])
      const [requests, start] = [service.mock.calls.length, performance.now()]
      let atOnce = 0
      const timed = () => ask().finally(() => (atOnce += Number(performance.now() === start)))
      const later = await Promise.all(Array.from({ length: 20 }, timed))
      const spent = { requests: service.mock.calls.length - requests, atOnce }
      service.mockResolvedValue(["yours"])
      await new Promise((resolve) => setTimeout(resolve, 15_000))
      return { answers: [...first, ...later].flat(), spent, afterwards: await ask() }
    })
    expect(value.answers).toEqual(Array(23).fill("best"))
    // One of them may be the probe.
    expect(value.spent.requests).toBeLessThanOrEqual(1)
    expect(value.spent.atOnce).toBeGreaterThanOrEqual(19)
    expect(value.afterwards).toEqual(["yours"])
  })

  it("falls back from a service that hangs, and not from a 403 or a bug", async () => {
    const { recommendations } = await load()
    expect(await onVirtualTime(() => recommendations(never, ["best"]))).toEqual({ value: ["best"], took: 2000 })
    for (const error of [failure(403), new TypeError("undefined is not a function")]) {
      await expect(recommendations(() => Promise.reject(error), ["best"])).rejects.toBe(error)
    }
  })
})

recipe("A client with no retries", (load) => {
  class Inventory {
    readonly #url: string
    constructor(url: string) {
      this.#url = url
    }
    async count(sku: string, method = "GET") {
      const response = await fetch(this.#url + sku, { method })
      const body = await response.text()
      if (!response.ok) throw failure(response.status)
      return Number(body)
    }
    async reserve(sku: string) {
      await this.count(sku, "POST")
    }
  }

  it("retries a read until a final failure, and sends a write once", async () => {
    withoutWaits()
    const { url, seen } = await serve(503, "reset", (response) => json(response, 200, 7), 404, 502)
    const inventory = (await load()).retrying(new Inventory(url))
    expect(await inventory.count("a")).toBe(7)
    await expect(inventory.count("b")).rejects.toThrow("404")
    await expect(inventory.reserve("c")).rejects.toThrow("502")
    expect(seen.map(({ url }) => url)).toEqual(["/a", "/a", "/a", "/b", "/c"])
  })
})

recipe("A token that expires", (load) => {
  const accepting = (token: string) => (response: ServerResponse) =>
    json(response, response.req.headers.authorization === `Bearer ${token}` ? 200 : 401, {})

  it("gets one new token for all the calls that met the old one, and sends their bodies again", async () => {
    const { url, seen } = await serve(accepting("new"))
    const newToken = vi.fn().mockResolvedValueOnce("old").mockResolvedValue("new")
    const fetch = (await load()).authorised(newToken)
    const responses = await Promise.all([1, 2, 3].map(() => fetch(url, { method: "POST", body: "order" })))
    expect(responses.map(({ status }) => status)).toEqual([200, 200, 200])
    expect(newToken).toHaveBeenCalledTimes(2)
    expect(seen.map(({ body }) => body)).toEqual(Array(6).fill("order"))
  })

  it("charges once when a reply is lost and the token then expires", async () => {
    withoutWaits()
    const { url, seen } = await serve("reset", accepting("new"))
    const fetch = (await load()).authorised(vi.fn().mockResolvedValueOnce("old").mockResolvedValue("new"))
    expect((await fetch(new Request(url, { method: "POST", body: "charge" }))).status).toBe(200)
    const key = seen[0]!.headers["idempotency-key"]
    expect(key).toMatch(/^[\da-f-]{36}$/)
    expect(seen.map(({ headers, body }) => [headers.authorization, headers["idempotency-key"], body])).toEqual([
      ["Bearer old", key, "charge"],
      ["Bearer old", key, "charge"],
      ["Bearer new", key, "charge"]
    ])
  })

  it("keeps to its timeout when the token endpoint hangs, and asks anew for the next call", async () => {
    const { url } = await serve(accepting("new"))
    const newToken = vi.fn().mockImplementationOnce(never).mockResolvedValue("new")
    const fetch = (await load()).authorised(newToken)
    expect(await onVirtualTime(() => fetch(url))).toMatchObject({ error: { name: "RetryTimeoutError" }, took: 30_000 })
    expect(newToken.mock.calls[0]![0].aborted).toBe(true)
    expect((await fetch(url)).status).toBe(200)
  })

  it("returns a second 401, and does not keep a failure to get a token", async () => {
    const [{ url, seen }, refusal] = [await serve(accepting("another")), failure(400)]
    const fetch = (await load()).authorised(vi.fn().mockRejectedValueOnce(refusal).mockResolvedValue("wrong"))
    await expect(fetch(url)).rejects.toBe(refusal)
    expect((await fetch(url)).status).toBe(401)
    expect(seen).toHaveLength(2)
  })

  it("asks a failing token endpoint no more often than a call has attempts", async () => {
    withoutWaits()
    const [{ url }, newToken] = [await serve(200), vi.fn(() => Promise.reject(failure(502)))]
    await expect((await load()).authorised(newToken)(url)).rejects.toThrow("502")
    expect(newToken).toHaveBeenCalledTimes(5)
  })
})

recipe("A large download", (load) => {
  const [file, piece] = [randomBytes(800_000), 100_000]
  /** Sends a piece from where it was asked to, and then cuts the connection. */
  const inPieces = (etag: string) => (response: ServerResponse) => {
    const range = response.req.headers["if-range"] === etag && response.req.headers.range
    const start = range ? Number(/\d+/.exec(range)) : 0
    const contentRange = range && { "content-range": `bytes ${start}-${file.length - 1}/${file.length}` }
    response.writeHead(range ? 206 : 200, { etag, "content-length": file.length - start, ...contentRange })
    response.write(file.subarray(start, start + piece), () => response.socket?.end())
  }

  it("saves a file whole, through more cuts than it has attempts", async () => {
    withoutWaits()
    const [{ url, seen }, directory] = [await serve(503, inPieces('"1"')), await scratch()]
    await (await load()).download(url, join(directory, "file"))
    expect(file.equals(await readFile(join(directory, "file")))).toBe(true)
    expect(await readdir(directory)).toEqual(["file"])
    expect(seen.length).toBeGreaterThan(8)
  })

  it("leaves nothing of a file that changes on the way", async () => {
    withoutWaits()
    const [{ url }, directory] = [await serve(inPieces('"1"'), inPieces('"2"')), await scratch()]
    await expect((await load()).download(url, join(directory, "file"))).rejects.toMatchObject({ name: "DownloadError" })
    expect(await readdir(directory)).toEqual([])
  })
})

recipe("A transaction that meets a conflict", (load) => {
  const connectionString = process.env.RETRYKIT_TEST_POSTGRES_URL
  const setUp = async () => {
    const [pool, table] = [new pg.Pool({ connectionString, max: 8 }), `counter_${randomBytes(8).toString("hex")}`]
    onTestFinished(() => pool.query(`DROP TABLE ${table}`).then(() => pool.end()))
    await pool.query(`CREATE TABLE ${table} AS SELECT 0 AS n`)
    const count = async (client = pool) => (await client.query(`SELECT n FROM ${table}`)).rows[0].n
    const set = (client, n: number) => client.query(`UPDATE ${table} SET n = $1`, [n])
    return { ...(await load()), pool, count, set }
  }

  it.skipIf(!connectionString)("loses none of eight updates that all read the same value", async () => {
    const { transaction, pool, count, set } = await setUp()
    let reads = 0
    const increment = async (client) => {
      const n = await count(client)
      reads++
      await eventually(() => reads).toBeGreaterThanOrEqual(8)
      await set(client, n + 1)
    }
    await Promise.all(Array.from({ length: 8 }, () => transaction(pool, increment)))
    expect(await count()).toBe(8)
    expect(reads).toBeGreaterThanOrEqual(15)
  })

  it.skipIf(!connectionString).each([
    ["a bad statement", "SELECT 1 / 0", "22012"],
    ["a lost connection", "SELECT pg_terminate_backend(pg_backend_pid())", "57P01"]
  ])("rolls back after %s, and does not repeat it", async (_, statement, code) => {
    const { transaction, pool, count, set } = await setUp()
    const work = vi.fn((client) => set(client, 1).then(() => client.query(statement)))
    await expect(transaction(pool, work)).rejects.toMatchObject({ code })
    expect([work.mock.calls.length, await count(), pool.totalCount - pool.idleCount]).toEqual([1, 0, 0])
  })
})

recipe("A reconnect loop", (load) => {
  const socketServer = async (onConnection: (socket, count: number) => void) => {
    const server = createServer()
    let count = 0
    const sockets = new WebSocketServer({ server }).on("connection", (socket) => onConnection(socket, ++count))
    return { url: `ws://127.0.0.1:${await listen(server)}`, sockets }
  }

  it("comes back after each cut, soon after a long connection, until the server closes normally", async () => {
    const waits = withoutWaits()
    const { url } = await socketServer((socket, count) =>
      socket.send(`${count}`, () => (count < 12 ? socket.terminate() : socket.close(1000)))
    )
    const messages: Array<string> = []
    const now = performance.now.bind(performance)
    const onMessage = (text: string) => {
      if (messages.push(text) === 11) vi.spyOn(performance, "now").mockImplementation(() => now() + 31_000)
    }
    await (await load()).listen(url, onMessage, new AbortController().signal)

    expect(messages.join(" ")).toBe("1 2 3 4 5 6 7 8 9 10 11 12")
    expect(Math.max(...waits)).toBeGreaterThan(200)
    expect(waits[10]).toBeLessThanOrEqual(200)
  })

  it("hangs up when its signal aborts", async () => {
    const { url, sockets } = await socketServer((socket) => socket.send("hello"))
    const stop = new AbortController()
    await expect((await load()).listen(url, () => stop.abort("enough"), stop.signal)).rejects.toBe("enough")
    await eventually(() => sockets.clients.size).toBe(0)
  })
})

recipe("Webhooks", () => {
  it("waits as long as the receiver asks, and delivers under one key", async () => {
    const { webhooks, ended } = await webhookQueue()
    const { url, seen } = await serve([429, { "retry-after": "7200" }], "reset", 204)
    await webhooks.submit({ url, event: { paid: 42 } }, { id: "paid-42" })

    await eventually(async () => (await webhooks.get("paid-42")).errors.length).toBe(1)
    expect((await webhooks.get("paid-42")).nextAttemptAt - Date.now()).toBeGreaterThan(7_000_000)
    expect(await ended("paid-42")).toMatchObject({ state: "succeeded", attempts: 3 })
    const deliveries = seen.map(({ headers, body }) => [headers["idempotency-key"], body])
    expect(deliveries).toEqual(Array.from({ length: 3 }, () => ["paid-42", '{"paid":42}']))
  })

  it("delivers to one receiver while another hangs with more webhooks than there are slots", async () => {
    const { webhooks, ended } = await webhookQueue()
    const [hanging, healthy] = [await serve("hang"), await serve(204)]
    for (let event = 0; event < 12; event++) await webhooks.submit({ url: hanging.url, event })
    const { id } = await webhooks.submit({ url: healthy.url, event: null })
    expect(await ended(id)).toMatchObject({ state: "succeeded", attempts: 1 })
    expect(hanging.seen.filter(({ closed }) => closed)).toEqual([])
  })

  it.each([404, 307])("gives up at once on %i", async (status) => {
    const { webhooks, ended } = await webhookQueue()
    const { url, seen } = await serve([status, { location: "/elsewhere" }])
    const { id } = await webhooks.submit({ url, event: null })
    expect(await ended(id)).toMatchObject({ state: "dead", reason: "not-retryable" })
    expect(seen).toHaveLength(1)
  })
})

recipe("An incident", (load) => {
  it("stops retrying at the switch, and shows that the service is down", async () => {
    withoutWaits()
    const [{ url, seen }, { queue }] = [await serve(500), await webhookQueue()]
    const { callPayments, switches, state } = await load()
    const call = () => callPayments(() => fetch(url))

    await call()
    expect(seen).toHaveLength(5)
    switches.retries = false
    await call()
    await call()
    expect(seen).toHaveLength(7)
    expect((await state(queue)).payments).toMatchObject({ state: "down", calls: 3, failures: { exhausted: 3 } })
  })

  it("shows the dead tasks, and redrives only those that ran out of attempts", async () => {
    const { queue, webhooks, ended } = await webhookQueue()
    const [down, gone] = [await serve(...Array<Reply>(6).fill(503), 204), await serve(404)]
    await webhooks.submit({ url: down.url, event: 1 }, { id: "down" })
    await webhooks.submit({ url: gone.url, event: 2 }, { id: "gone" })
    await Promise.all([ended("down"), ended("gone")])
    const { state, recover } = await load()

    expect((await state(queue)).tasks).toMatchObject([{ name: "webhook", dead: 2 }])
    expect(await recover(webhooks)).toBe(1)
    expect([(await ended("down")).state, (await ended("gone")).state]).toEqual(["succeeded", "dead"])
  })
})

it("runs every block of the page", () => expect(blocks.map(({ heading }) => heading)).toEqual(covered))
