import { Backoff } from "@retrykit/durable"
import { execFile } from "node:child_process"
import { readFileSync } from "node:fs"
import { fileURLToPath } from "node:url"
import { promisify } from "node:util"
import { expect, it } from "vitest"
import { type Database, eventually, onEachDatabase, raise, reaches, restore, sqlite } from "./support/databases.js"

const killWhileMigrating = async (database: Database) => {
  const script = fileURLToPath(new URL("support/dieMigrating.js", import.meta.url))
  const migrating = promisify(execFile)(process.execPath, [script, database.url, "UPDATE retrykit_format"])
  await expect(migrating).rejects.toMatchObject({ signal: "SIGKILL" })
  expect(await database.query("SELECT version FROM retrykit_format")).toMatchObject([{ version: 1 }])
  await expect(database.query("SELECT reason FROM retrykit_tasks")).rejects.toThrow()
}

onEachDatabase((create) => {
  it.for([
    ["", undefined],
    [" after a kill during its migration", killWhileMigrating]
  ] as const)("a version 1 database opens%s, and its tasks carry on where they were", async ([, first], test) => {
    const database = await create(test)
    await restore(database, 1)
    await first?.(database)
    const queue = await database.open({ retention: Infinity })
    const delays: Array<number> = []
    const job = queue.define(
      "job",
      (payload: { order: number }, { id, attempt }) =>
        id === "waiting" ? raise({ status: 503 }) : { ...payload, attempt },
      Backoff.match<{ status: number }>([[({ status }) => status === 503, Backoff.linear("1h")]]),
      { onRetry: ({ delay }) => delays.push(delay / 3_600_000) }
    )
    expect(await queue.stats()).toEqual({ pending: 2, running: 1, succeeded: 1, dead: 1, cancelled: 1 })
    expect(await job.get("succeeded")).toMatchObject({ state: "succeeded", result: "sent" })
    expect(await job.get("dead")).toMatchObject({ state: "dead", errors: [{ message: "gone", status: 410 }] })
    const created = async () => (await job.list()).map(({ createdAt }) => createdAt.toISOString().slice(0, 15))
    expect(await created()).toEqual(Array(6).fill("2025-12-25T20:1"))
    queue.start()
    await reaches(job, `new\0${"x".repeat(300)}`, { state: "succeeded", result: { order: 6, attempt: 1 } })
    await reaches(job, "running", { state: "succeeded", result: { order: 5, attempt: 1 } })
    await reaches(job, "waiting", { state: "pending", attempts: 24 })
    expect(delays).toEqual([24])
    expect(await job.redrive({ state: "dead" })).toBe(1)
    await reaches(job, "dead", { state: "succeeded" })
    expect(await created()).toEqual(Array(6).fill("2025-12-25T20:1"))
  })

  it("a version 2 database opens, with its decisions and the tasks that were held", async (test) => {
    const database = await create(test)
    await restore(database, 2)
    await database.query("UPDATE retrykit_queue SET acquired_at = '2000-01-01' WHERE acquired_at IS NOT NULL")
    const queue = await database.open({ retention: Infinity })
    class Renamed extends Error {}
    const delays: Array<number> = []
    const job = queue.define(
      "job",
      (_: { customer: string }, { id }) => id === "waiting" && raise(new Renamed()),
      Backoff.match([[(error) => error instanceof Renamed, Backoff.linear("1h")]], Backoff.fixed("1m")),
      { key: ({ customer }) => customer, onRetry: ({ delay }) => delays.push(delay / 3_600_000) }
    )
    expect(await job.get("dead")).toMatchObject({ reason: "not-retryable", errors: [{ message: "gone" }] })
    expect((await job.get("delayed"))!.createdAt.toISOString()).toMatch(/^2026-12-27T11:49/)
    for (const { id } of await job.list({ state: "pending" })) await job.runNow(id)
    queue.start()
    await eventually(async () => expect(await queue.stats()).toMatchObject({ pending: 1, succeeded: 15, cancelled: 1 }))
    await reaches(job, "waiting", { state: "pending", attempts: 3 })
    expect(delays).toEqual([3])
  })

  it("a newer format is refused", async (test) => {
    const database = await create(test)
    await database.query("CREATE TABLE retrykit_format (version INTEGER)")
    await database.query("INSERT INTO retrykit_format VALUES (3)")
    await expect(database.open()).rejects.toMatchObject({
      reason: "format",
      message: expect.stringContaining("stored in format 3, and this release reads up to format 2")
    })
    await expect(database.query("SELECT * FROM retrykit_queue_migrations")).rejects.toThrow()
    expect(await database.query("SELECT version FROM retrykit_format")).toMatchObject([{ version: 3 }])
  })
})

it("a file of a newer format is not changed by a byte", async (test) => {
  const database = await sqlite(test)
  await restore(database, 1)
  await database.query("UPDATE retrykit_format SET version = 3")
  const bytes = () => readFileSync(database.url.slice("file:".length))
  const before = bytes()
  await expect(database.open()).rejects.toMatchObject({ reason: "format" })
  expect(bytes().equals(before)).toBe(true)
})
