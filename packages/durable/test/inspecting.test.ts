import { inspectRetryQueue } from "@retrykit/durable"
import { readdirSync } from "node:fs"
import { expect, it } from "vitest"
import { onEachDatabase, reaches, restore } from "./support/databases.js"

onEachDatabase((create) => {
  it.for([1, 2])("format %i is read as it is, with the answers that an open queue gives", async (version, test) => {
    const database = await create(test)
    await restore(database, version)
    const inspector = await inspectRetryQueue({ url: database.url })
    const seen = [await inspector.stats(), await inspector.list(), await inspector.get("job", "dead")]
    await inspector.close()
    await expect(inspector.stats()).rejects.toMatchObject({ reason: "closed" })
    expect(await database.query("SELECT version FROM retrykit_format")).toMatchObject([{ version }])

    const queue = await database.open()
    const job = queue.define("job", () => {})
    expect(seen).toEqual([await queue.stats(), await job.list(), await job.get("dead")])
  })

  it("a live queue is listed across its names, with when each task started and finished", async (test) => {
    const database = await create(test)
    const queue = await database.open()
    const [mail, sms] = [queue.define("mail", () => Date.now()), queue.define("sms", () => {})]
    await mail.submit(null, { id: "z" })
    for (const id of ["a", "b"]) await sms.submit(null, { id, delay: "1h" })
    queue.start()
    await reaches(mail, "z", { state: "succeeded" })

    const inspector = await inspectRetryQueue({ url: database.url })
    test.onTestFinished(() => inspector.close())
    const [done, waiting] = await inspector.list({ limit: 2 })
    expect(+done!.startedAt!).toBeLessThanOrEqual(Number(done!.result) + 1)
    expect(+done!.finishedAt!).toBeGreaterThanOrEqual(Number(done!.result) - 1)
    expect(waiting).toMatchObject({ name: "sms", id: "a", startedAt: undefined, finishedAt: undefined })
    expect(await inspector.list({ after: waiting })).toMatchObject([{ name: "sms", id: "b" }])
    expect(await inspector.list({ newerThan: "1h" })).toMatchObject([{ id: "z" }])
    expect(await inspector.list({ name: "sms", state: "pending", newerThan: "1h" })).toHaveLength(2)
  })

  it("a page by age is the same whether few tasks are that old or thousands", async (test) => {
    const database = await create(test)
    await (await database.open()).close()
    await database.query(`INSERT INTO retrykit_tasks (ticket, name, id_key, id, state, finished_at, payload)
      WITH RECURSIVE numbers (n) AS (SELECT 1000 UNION ALL SELECT n + 1 FROM numbers WHERE n < 3999)
      SELECT 't' || n, 'job ' || (n % 2), '' || n, '"' || n || '"', 'dead', ${Date.now()} - (n - 999.5) * 3600000, 'null'
      FROM numbers`)
    const inspector = await inspectRetryQueue({ url: database.url })
    test.onTestFinished(() => inspector.close())
    const ids = async (options: object) => (await inspector.list({ limit: 3, ...options })).map(({ id }) => id)
    expect(await ids({ olderThan: "10h" })).toEqual(["1010", "1012", "1014"])
    expect(await ids({ olderThan: "10h", newerThan: "14h" })).toEqual(["1010", "1012", "1011"])
    expect(await ids({ olderThan: "2997h", after: { name: "job 1", id: "3997" } })).toEqual(["3999"])
  })

  it("where there is no queue, none is made", async (test) => {
    const database = await create(test)
    await expect(inspectRetryQueue({ url: database.url })).rejects.toMatchObject({ reason: "not-found" })
    expect(readdirSync(database.directory)).toEqual([])
    await database.query("CREATE TABLE orders (id INTEGER)")
    await expect(inspectRetryQueue({ url: database.url })).rejects.toThrow("has none of its tables")
  })
})
