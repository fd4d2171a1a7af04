/** Rules that durable tasks take from the round and from the readers of options. */
import { callWithRetry } from "@retrykit/adapters"
import { openRetryQueue } from "@retrykit/durable"
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { expect, it, onTestFinished } from "vitest"
import { eventually } from "./support/databases.js"

const open = async (options = {}) => {
  const dir = mkdtempSync(join(tmpdir(), "retrykit-"))
  const queue = await openRetryQueue({ url: `file:${join(dir, "retries.db")}`, ...options })
  onTestFinished(() => queue.close().then(() => rmSync(dir, { recursive: true })))
  return queue
}

it("an option that is undefined keeps its default", async () => {
  const queue = await open({ lease: undefined, pollInterval: undefined, retention: undefined, logger: undefined })
  const tasks = queue.define("job", () => "done")
  await tasks.submit(1, { id: "a" })
  queue.start()
  await eventually(async () => expect(await tasks.list({ limit: undefined })).toMatchObject([{ state: "succeeded" }]))
})

it("a task that bails and then runs out of time is not repeated", async () => {
  const queue = await open({ pollInterval: 20 })
  const handler = (_, { bail }) => (async () => bail(new Error("final")))().finally(() => new Promise(() => {}))
  const tasks = queue.define("job", handler, { delay: 0 }, { attemptTimeout: 20, onFailure: () => {} })
  await tasks.submit(1, { id: "a" })
  queue.start()
  await eventually(async () => expect((await tasks.get("a")).state).toBe("dead"))
  expect(await tasks.get("a")).toMatchObject({ attempts: 1, errors: [{ message: "final" }] })
})

it("a task waits as long as a server asks, in an error or in a Response that it returns", async () => {
  const queue = await open({ pollInterval: 20 })
  const delays = []
  const refusal = { status: 429, headers: { "retry-after": "600" } }
  const handler = (kind) => (kind === "thrown" ? Promise.reject(refusal) : new Response(null, refusal))
  const tasks = queue.define("job", handler, { delay: 10 }, { onRetry: ({ delay }) => delays.push(delay) })
  for (const kind of ["thrown", "returned"]) await tasks.submit(kind)
  queue.start()
  await eventually(() => expect(delays).toEqual([600_000, 600_000]))
})

it("a task whose last attempt returns a 503 is dead, as nobody would see that response", async () => {
  const queue = await open({ pollInterval: 20 })
  const tasks = queue.define("job", () => new Response(null, { status: 503 }), { retries: 0 }, { onFailure: () => {} })
  await tasks.submit(1, { id: "a" })
  queue.start()
  await eventually(async () => expect(await tasks.get("a")).toMatchObject({ state: "dead", reason: "exhausted" }))
})

it("a task is retried though a layer inside has run out on the 503 that it returns", async () => {
  const queue = await open({ pollInterval: 20 })
  const handler = () => callWithRetry(() => new Response(null, { status: 503 }), { retries: 0 })
  const tasks = queue.define("job", handler, { retries: 1, delay: 0 }, { onFailure: () => {} })
  await tasks.submit(1, { id: "a" })
  queue.start()
  await eventually(async () => expect(await tasks.get("a")).toMatchObject({ state: "dead", attempts: 2 }))
})

it("a slow retryOn counts against maxElapsed", async () => {
  const queue = await open({ pollInterval: 20 })
  const retryOn = () => new Promise<boolean>((resolve) => setTimeout(resolve, 300, true))
  const tasks = queue.define(
    "job",
    () => Promise.reject("down"),
    { delay: 0, maxElapsed: 200 },
    { retryOn, onFailure: () => {} }
  )
  await tasks.submit(1, { id: "a" })
  queue.start()
  await eventually(async () => expect(await tasks.get("a")).toMatchObject({ state: "dead", attempts: 1 }))
})
