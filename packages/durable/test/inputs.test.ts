import { InvalidPolicyError, InvalidTaskError, openRetryQueue, RetryQueueError } from "@retrykit/durable"
import * as Schema from "effect/Schema"
import { randomBytes } from "node:crypto"
import { once } from "node:events"
import { type AddressInfo, createServer } from "node:net"
import { inspect } from "node:util"
import { describe, expect, expectTypeOf, it } from "vitest"
import { onEachDatabase, postgresUrl, reaches, sqlite } from "./support/databases.js"

const MIB = 1024 * 1024

onEachDatabase((create) => {
  it("ids and payloads are any text, and no two ids are confused", async (test) => {
    const queue = await (await create(test)).open()
    const long = randomBytes(20_000).toString("hex")
    const odd = [
      "",
      " ",
      "a",
      "A",
      "a\0",
      "a\0b",
      "\ud800",
      "\ud801",
      "\ufffd",
      "\\u0000",
      "\0",
      "é",
      "e\u0301",
      "$1 ?"
    ]
    const ids = [...odd, `'"; DROP TABLE retrykit_tasks; --`, `${long}a`, `${long}b`, `x${"😀".repeat(300)}`]
    const job = queue.define('it\'s "a" job', (payload: string, { id }) => [id, payload])
    for (const id of ids) expect(await job.submit(id, { id })).toEqual({ id, created: true })
    queue.start()
    for (const id of ids) await reaches(job, id, { id, result: [id, id] })

    const listed: Array<string> = []
    for (let page = await job.list({ limit: 1 }); page[0]; page = await job.list({ limit: 1, after: page[0].id })) {
      listed.push(page[0].id)
    }
    expect(listed.toSorted()).toEqual(ids.toSorted())
  })

  it("a payload of 1 MiB is stored, and one byte more is refused", async (test) => {
    const queue = await (await create(test)).open()
    const job = queue.define("job", (text: string) => text.length)
    await job.submit("x".repeat(MIB - 2), { id: "a" })
    await expect(job.submit(`é${"x".repeat(MIB - 3)}`)).rejects.toThrow(`is ${MIB + 1} bytes, over the limit`)
    await expect(job.submit("", { id: "x".repeat(MIB + 1) })).rejects.toThrow("The id is")
    queue.start()
    await reaches(job, "a", { result: MIB - 2 })
  })

  it("a stored payload that no longer decodes goes dead with the reason after three days, and is not run", async (test) => {
    const database = await create(test)
    const old = (await database.open()).define("job", () => {})
    for (const id of ["outdated", "damaged"]) await old.submit({ amount: "12" }, { id })
    await database.query(`UPDATE retrykit_tasks SET payload = '{' WHERE id_key = 'damaged'`)
    await database.query(
      `UPDATE retrykit_tasks SET refused_at = due_at - ${3 * 864e5 - 2000} WHERE id_key = 'outdated'`
    )
    const queue = await database.open()
    let calls = 0
    const job = queue.define(
      "job",
      () => calls++,
      {},
      { schema: Schema.toStandardSchemaV1(Schema.Struct({ amount: Schema.Number })) }
    )
    queue.start()
    const because = (pattern: RegExp) => [{ _tag: "InvalidTaskError", message: expect.stringMatching(pattern) }]
    await reaches(job, "outdated", {
      state: "dead",
      payload: { amount: "12" },
      errors: because(/decodes: amount.*number/)
    })
    await reaches(job, "damaged", { state: "dead", errors: because(/no longer decodes.*JSON/) })
    expect(calls).toBe(0)
  })
})

describe("payloads and results", () => {
  it("a payload that JSON would change is refused by name, and nothing is stored", async (test) => {
    const job = (await (await sqlite(test)).open()).define("job", () => {})
    const loop: Array<unknown> = []
    loop.push(loop)
    const cases: Array<[unknown, string]> = [
      [undefined, "it is undefined"],
      [{ total: 1n }, `"total" is a bigint`],
      [{ total: NaN }, `"total" is NaN`],
      [{ when: new Date() }, `"when" is an object of type Date`],
      [[new Map()], "type Map"],
      [[undefined], `"0" is undefined`],
      [{ f() {} }, "a function"],
      [new (class Order {})(), "an instance of a class"],
      [loop, "circular"]
    ]
    for (const [payload, problem] of cases) {
      const error = await job.submit(payload).catch((error: unknown) => error)
      expect(error).toBeInstanceOf(InvalidTaskError)
      expect(String(error)).toContain(problem)
    }
    expect(await job.list()).toEqual([])
    await job.submit({ a: 1, b: undefined })
    expect((await job.list())[0]?.payload).toStrictEqual({ a: 1 })
  })

  it("a schema checks the payload at submit and decodes it for the handler", async (test) => {
    const queue = await (await sqlite(test)).open()
    const schema = Schema.toStandardSchemaV1(Schema.Struct({ amount: Schema.FiniteFromString }))
    const job = queue.define("job", ({ amount }) => amount + 1, {}, { schema })
    expectTypeOf(job.submit.bind(job)).parameter(0).toEqualTypeOf<{ readonly amount: string }>()
    await expect(job.submit({ amount: "many" })).rejects.toThrow(/does not match the schema.*amount/)
    await job.submit({ amount: "41" }, { id: "a" })
    queue.start()
    await reaches(job, "a", { result: 42, payload: { amount: "41" } })
  })

  it("a result that cannot be stored still counts as a success", async (test) => {
    const queue = await (await sqlite(test)).open()
    const job = queue.define("job", (_, { id }) => (id === "big" ? "x".repeat(MIB) : 1n))
    queue.start()
    for (const id of ["big", "bigint"]) {
      await job.submit(null, { id })
      await reaches(job, id, { state: "succeeded", attempts: 1, result: undefined })
    }
  })
})

describe("arguments", () => {
  it("bad ones are refused with the key and what is allowed", async (test) => {
    const database = await sqlite(test)
    await expect(database.open({ lease: 10 })).rejects.toThrow("lease: expected a duration from 1000 ms")
    await expect(database.open({ retension: 1 } as never)).rejects.toThrow(`did you mean "retention"?`)
    const queue = await database.open()
    const define = (name: string, policy?: object, options?: object) => () =>
      queue.define(name, () => {}, policy, options)
    const job = define("job")()
    expect(define("job")).toThrow(`"job" is already defined`)
    expect(define("a\0")).toThrow(InvalidPolicyError)
    expect(define("a", { maxAttempts: 0 })).toThrow("maxAttempts")
    expect(define("a", { concurrency: 2 })).toThrow("belongs in the options argument")
    expect(define("a", {}, { concurrency: 0 })).toThrow("from 1 to 1000")
    for (const key of ["timeout", "budget", "keepErrors", "onDiscard", "signal", "executor"]) {
      expect(define("a", {}, { [key]: 1 })).toThrow(`${key}: does not apply to durable tasks`)
    }
    await expect(job.submit(1, { id: 42 as never })).rejects.toThrow("id: expected a string, got 42")
    await expect(job.get(42 as never)).rejects.toThrow(InvalidPolicyError)
    await expect(job.list({ state: "failed" as never })).rejects.toThrow("one of pending, running")
  })
})

describe("a database that cannot be opened", () => {
  const refusal = async (url: string) => {
    const error = await openRetryQueue({ url }).catch((error: unknown) => error)
    expect(inspect(error, { depth: 20, showHidden: true }) + JSON.stringify(error)).not.toContain("hunter2")
    return error as Error
  }

  it("is named with the cause, and without the password", async () => {
    const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1")
    await once(server, "listening")
    const address = `127.0.0.1:${(server.address() as AddressInfo).port}`
    expect(await refusal(`postgres://app@${address}/shop?password=hunter2`)).toBeInstanceOf(RetryQueueError)
    await once(server.close(), "close")
    expect(await refusal(`postgres://app:hunter2@${address}/shop`)).toMatchObject({
      reason: "database",
      message: `Could not open postgres://${address}/shop: connect ECONNREFUSED ${address}`
    })
  })

  it.skipIf(!postgresUrl)("says that the password is wrong without repeating it", async () => {
    const { message } = await refusal(
      Object.assign(new URL(postgresUrl!), { username: "nobody", password: "hunter2" }).href
    )
    expect(message).toMatch(/Could not open .*"nobody"/)
  })

  it("does not quote a malformed URL", async () => {
    for (const url of ["mysql://a:hunter2@x/y", "postgres://a:hunter2/@x/y", "postgres://a:1/hunter2@x/y", "hunter2"]) {
      expect(await refusal(url)).toBeInstanceOf(InvalidPolicyError)
    }
  })

  it("names a file that cannot be created", async (test) => {
    const url = `file:${(await sqlite(test)).directory}/missing/queue.db`
    expect(await refusal(url)).toMatchObject({ reason: "database", message: expect.stringContaining(url) })
  })
})
