import type { ChildProcess } from "node:child_process"
import { execFile } from "node:child_process"
import { once } from "node:events"
import { promisify } from "node:util"
import { describe, expect, it, type TestContext, vi } from "vitest"
import {
  type Database,
  eventually,
  gate,
  onEachDatabase,
  postgres,
  postgresUrl,
  raise,
  reaches,
  sqlite,
  withNoHurry,
  withSetting
} from "./support/databases.js"
import { hasExited, kill, processes } from "./support/processes.js"

vi.setConfig({ maxConcurrency: 16 })

onEachDatabase((create) => {
  it("a task that kills its worker every time ends up dead, and the tasks beside it do not", async (test) => {
    const database = await create(test)
    const { start, calls } = await processes(test, database)
    const queue = await database.open()
    const job = queue.define("job", () => {})
    for (const id of ["poison", "a", "b", "c"]) await job.submit(id, { id })

    let worker: ChildProcess | undefined
    await eventually(async () => {
      if (!worker || hasExited(worker)) worker = start("dieOnPoison", { lease: "1s" })
      expect(await queue.stats()).toMatchObject({ dead: 1, succeeded: 3 })
    })

    expect(await job.get("poison")).toMatchObject({ state: "dead", errors: [{ _tag: "TaskCrashedError", crashes: 5 }] })
    expect(calls().filter(({ id }) => id === "poison")).toHaveLength(5)
  })

  it("onFailure is called again, with the stored error, if its worker is killed inside it", async (test) => {
    const database = await create(test)
    const queue = await database.open({ lease: "1s", retention: 0 })
    const told: Array<unknown> = []
    let attempts = 0
    const job = queue.define("job", () => attempts++, {}, { concurrency: 1, onFailure: (...args) => told.push(args) })
    await job.submit(null, { id: "a" })
    const { start } = await processes(test, database)
    await once(start("dieInOnFailure", { lease: "1s" }), "exit")
    expect(await job.get("a")).toMatchObject({ state: "dead" })

    queue.start()
    await eventually(async () => expect(await job.get("a")).toBeUndefined())
    expect(attempts).toBe(0)
    expect(told).toMatchObject([
      [
        { message: "gone", status: 410 },
        { id: "a", reason: "not-retryable", attempts: 1 }
      ]
    ])
  })

  it("an onFailure that has lost five workers is given up on, with a warning", async (test) => {
    const database = await create(test)
    const queue = await database.open()
    const told: Array<string> = []
    const job = queue.define("job", () => {}, {}, { key: () => "one", onFailure: (_, { id }) => told.push(id) })
    for (const id of ["3", "4"]) await job.submit(null, { id })
    await database.query(
      `UPDATE retrykit_tasks SET state = 'dead', finished_at = due_at, due_at = NULL, crashes = CAST(id_key AS INTEGER)`
    )
    queue.start()
    await eventually(() => expect([told, database.warnings]).toEqual([["3"], [expect.stringContaining("5 times")]]))
  })

  it("an attempt in flight stays with a live worker, and is made again under its number once that dies", async (test) => {
    const database = await create(test)
    const { start, calls } = await processes(test, database)
    const queue = await database.open({ lease: "1s" })
    const job = queue.define("job", (_: null, { attempt }) => attempt, { maxAttempts: 1 })
    await job.submit(null, { id: "a" })
    const worker = start("hang", { lease: "2s" })
    await eventually(() => expect(calls()).toHaveLength(1))

    await database.query("UPDATE retrykit_queue SET acquired_at = '2000-01-01'")
    const renewed = "SELECT attempts FROM retrykit_queue WHERE acquired_at > '2001-01-01'"
    await eventually(async () => expect(await database.query(renewed)).toMatchObject([{ attempts: 1 }]))
    const other = await database.open({ lease: "1h" })
    const tasks = other.define("job", () => {})
    other.start()
    await reaches(tasks, (await tasks.submit(null)).id, { state: "succeeded" })
    await other.close()
    expect(await job.get("a")).toMatchObject({ state: "running" })

    await kill(worker)
    queue.start()
    await reaches(job, "a", { state: "succeeded", attempts: 1, result: 1, errors: [] })
  })

  it("a worker that lost its lease can store neither a success nor a failure", async (test) => {
    const database = await create(test)
    const { start, calls } = await processes(test, database)
    const queue = await database.open({ lease: "1s" })
    const finish = gate()
    let started = 0
    const job = queue.define("job", () => (++started, finish.opened.then(() => "fresh")), {}, { concurrency: 2 })
    const ids = ["return", "throw"]
    for (const id of ids) await job.submit(null, { id })
    // With so long a lease, it takes nothing back from a slow successor.
    const frozen = start("freeze", { lease: "1h" })
    await eventually(() => expect(calls()).toHaveLength(2))

    queue.start()
    await eventually(() => expect(started).toBe(2))
    await eventually(() => (frozen.kill("SIGCONT"), expect(frozen.exitCode).toBe(0)))
    for (const id of ids) expect(await job.get(id)).toMatchObject({ state: "running", errors: [], result: undefined })
    finish.open()
    for (const id of ids) await reaches(job, id, { state: "succeeded", result: "fresh", errors: [] })
  })

  it("every submit that was acknowledged before a kill -9 is run", async (test) => {
    const database = await create(test)
    const { start, calls } = await processes(test, database)
    const producer = start("submitForEver")
    await eventually(() => expect(calls().length).toBeGreaterThan(30))
    await kill(producer)

    const queue = await database.open()
    const ran = new Set<string>()
    queue.define("job", (_, { id }) => void ran.add(id))
    queue.start()
    await eventually(() => expect(calls().filter(({ id }) => !ran.has(id))).toEqual([]))
  })
})

const survive = async (
  test: TestContext,
  database: Database,
  count: number,
  urls: Array<string>,
  midway?: () => Promise<unknown>
) => {
  const { start, calls, callCount } = await processes(test, database)
  const queue = await database.open()
  const job = queue.define("job", () => {})
  await Promise.all(Array.from({ length: count }, (_, n) => job.submit(n, { id: `${n}` })))
  const startWorker = (url: string) => start("failTwice", { url, lease: "6s" })
  const workers = urls.map(startWorker)

  /** For each task that was seen as succeeded, how many calls had been logged by then. */
  const doneBy = new Map<string, number>()
  let killedWhileWaiting = false
  for (const [round, progress] of [0.5, 1.5, 2.4].entries()) {
    await eventually(() => expect(callCount()).toBeGreaterThan(progress * count))
    // The first call of task 0 never ends, and the worker that made the last call is in the middle of its work.
    const { pid } = await eventually(() => calls().findLast(({ id }) => round > 0 || id === "0") ?? raise("no call"))
    const victim = Math.max(
      0,
      workers.findIndex((worker) => worker.pid === pid)
    )
    await kill(workers[victim]!)
    const tasks = await eventually(() => job.list({ limit: count }))
    const logged = calls().length
    for (const { id, state } of tasks) if (state === "succeeded" && !doneBy.has(id)) doneBy.set(id, logged)
    killedWhileWaiting ||= tasks.some(({ state, attempts }) => state === "pending" && attempts > 0)
    if (round === 1) await midway?.()
    workers[victim] = startWorker(urls[victim]!)
  }
  await eventually(async () => expect(await queue.stats()).toMatchObject({ pending: 0, running: 0 }))

  const tasks = await job.list({ limit: count })
  expect(tasks).toHaveLength(count)
  for (const { id, state, attempts, result, errors } of tasks) {
    const seen = [state, attempts, result, ...errors.map(({ message }) => message)]
    expect(seen).toEqual(["succeeded", 3, Number(id), "failure 1", "failure 2"])
  }
  const all = calls()
  const firstAt = new Map(all.toReversed().map(({ id, attempt, at }) => [`${id}/${attempt}`, at]))
  expect(firstAt.size).toBe(3 * count)
  expect(all.filter(({ id, attempt, at }) => attempt > 1 && at - firstAt.get(`${id}/${attempt - 1}`)! < 1000)).toEqual(
    []
  )
  expect(all.filter(({ id }, index) => index >= (doneBy.get(id) ?? Infinity))).toEqual([])
  expect(killedWhileWaiting).toBe(true)
  expect(all.length, "some attempts were killed while running").toBeGreaterThan(3 * count)
}

describe.concurrent("tasks that fail twice all succeed, under repeated kill -9,", () => {
  it.for([
    [300, 1],
    [1000, 2]
  ])("%i on SQLite with %i worker(s)", async ([count, workers], test) => {
    const database = await sqlite(test)
    await survive(test, database, count, Array(workers).fill(database.url))
  })

  const { RETRYKIT_TEST_POSTGRES_CRASH: crash, RETRYKIT_TEST_POSTGRES_CRASH_URL: crashUrl } = process.env
  const title = `1000 on PostgreSQL with three workers in different time zones${crash ? " and a crash of the server" : ""}`
  it.skipIf(!postgresUrl)(title, async (test) => {
    const database = await postgres(test, crash && withNoHurry(crashUrl))
    const zones = ["Pacific/Kiritimati", "America/Los_Angeles", "Asia/Kathmandu"]
    const urls = zones.map((zone) => withSetting(database.url, `TimeZone=${zone}`))
    await survive(test, database, 1000, urls, crash ? () => promisify(execFile)(crash) : undefined)
  })
})
