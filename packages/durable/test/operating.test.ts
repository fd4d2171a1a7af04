import type { Tasks } from "@retrykit/durable"
import { expect, it } from "vitest"
import { eventually, gate, onEachDatabase, raise, reaches, sqlite } from "./support/databases.js"

const HOUR = 36e5

const ids = async (tasks: Tasks<never>, options?: object) => (await tasks.list(options)).map(({ id }) => id)

onEachDatabase((create) => {
  it("a task with a delay starts no sooner", async (test) => {
    const queue = await (await create(test)).open()
    const job = queue.define("job", () => Date.now())
    queue.start()
    const before = Date.now()
    await job.submit(null, { id: "a", delay: 400 })
    const { result, createdAt } = await reaches(job, "a", { state: "succeeded" })
    expect(result).toBeGreaterThanOrEqual(before + 399)
    expect(+createdAt).toBeGreaterThanOrEqual(before - 1)
    expect(+createdAt).toBeLessThanOrEqual(Number(result) - 399)
    await expect(job.submit(null, { delay: -1 })).rejects.toMatchObject({ _tag: "InvalidTaskError" })
  })

  it("short waits need no poll, and are not rounded up to a second", async (test) => {
    const database = await create(test)
    const queue = await database.open({ pollInterval: "1h" })
    const job = queue.define("job", () => raise("no"), { delay: 1, maxAttempts: 20 })
    queue.start()
    await job.submit(null, { id: "a", delay: 20 })
    const { errors } = await reaches(job, "a", { state: "dead", attempts: 20 })
    const gaps = errors.slice(1).map(({ failedAt }, index) => +failedAt - +errors[index]!.failedAt)
    expect(Math.min(...gaps)).toBeLessThan(1000)
  })

  it("runNow cuts a delay or a retry's wait short, and the policy goes on from where it was", async (test) => {
    const queue = await (await create(test)).open({ pollInterval: "1h" })
    const job = queue.define("job", () => raise("no"), { intervals: ["1h", "2h"] }, { onFailure: () => {} })
    queue.start()
    await job.submit(null, { id: "a", delay: "3h" })
    for (const [attempts, hours] of [3, 1, 2].entries()) {
      const { nextAttemptAt } = await reaches(job, "a", { state: "pending", attempts })
      expect((+nextAttemptAt! - Date.now()) / HOUR).toBeCloseTo(hours, 1)
      expect(await job.runNow("a")).toBe(true)
    }
    await reaches(job, "a", { state: "dead", attempts: 3, reason: "exhausted" })
    expect([await job.runNow("a"), await job.runNow("unknown")]).toEqual([false, false])
  })

  it("a task that any queue of the worker's process submits starts without waiting for a poll", async (test) => {
    const database = await create(test)
    const [worker, other] = [await database.open({ pollInterval: "1h" }), await database.open()]
    const jobs = [worker, other].map((queue) => queue.define("idle worker", () => {}))
    worker.start()
    for (const job of [...jobs, ...jobs]) await reaches(job, (await job.submit(null)).id, { state: "succeeded" })
  })

  it("dead tasks are listed, redriven and purged by reason and age", async (test) => {
    const database = await create(test)
    const queue = await database.open()
    const options = { retryOn: (error: unknown) => error !== "final", onFailure: () => {} }
    const job = queue.define("job", (how: string) => raise(how), { maxAttempts: 1 }, options)
    const other = queue.define("other", () => raise("final"), {}, options)
    for (const id of ["final new", "final old", "passing new", "passing old"])
      await job.submit(id.split(" ")[0]!, { id })
    await other.submit(null, { id: "old" })
    queue.start()
    await eventually(async () => expect(await queue.stats()).toMatchObject({ dead: 5 }))
    await queue.close()
    await database.query(`UPDATE retrykit_tasks SET finished_at = finished_at - ${2 * HOUR} WHERE id LIKE '%old%'`)

    const admin = await database.open()
    const tasks = admin.define("job", () => {})
    const { createdAt } = (await tasks.get("passing new"))!
    expect(await ids(tasks, { reason: "not-retryable" })).toEqual(["final new", "final old"])
    expect(await ids(tasks, { olderThan: "1h" })).toEqual(["final old", "passing old"])
    expect(await tasks.redrive({ state: "dead", reason: "exhausted", newerThan: "1h" })).toBe(1)
    expect(await tasks.list({ state: "pending" })).toMatchObject([
      { id: "passing new", reason: undefined, attempts: 0, errors: [{ value: "passing" }], createdAt }
    ])
    expect(await tasks.purge({ state: "cancelled" })).toBe(0)
    expect(await tasks.purge({ state: "dead", olderThan: "1h" })).toBe(2)
    expect(await ids(tasks)).toEqual(["final new", "passing new"])
    expect(await admin.stats()).toMatchObject({ pending: 1, dead: 2 })
  })

  it("a redrive of more than one batch runs each task once, though they die again meanwhile", async (test) => {
    const database = await create(test)
    const queue = await database.open()
    await database.query(`INSERT INTO retrykit_tasks (ticket, name, id_key, id, state, finished_at, payload)
      WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 620)
      SELECT 't' || n, 'job', '' || n, '"' || n || '"', 'dead', ${Date.now() - HOUR}, 'null' FROM numbers`)
    const ran: Array<string> = []
    const options = { concurrency: 200, onFailure: () => {} }
    const job = queue.define("job", (_, { id, bail }) => bail(ran.push(id)), {}, options)
    queue.start()
    expect(await job.redrive({ state: "dead" })).toBe(620)
    await eventually(async () => expect(await queue.stats()).toMatchObject({ dead: 620 }))
    expect([ran.length, new Set(ran).size]).toEqual([620, 620])
    expect(await job.purge({ state: "dead", limit: 510 })).toBe(510)
    expect(await job.purge({ state: "dead" })).toBe(110)
  })

  it("each name has its counts, and the age of its oldest due task", async (test) => {
    const database = await create(test)
    const queue = await database.open()
    const [behind, ahead] = ["behind", "ahead"].map((name) => queue.define(name, () => {}))
    for (const id of ["old", "new", "cancelled"]) await behind!.submit(null, { id })
    await behind!.cancel("cancelled")
    await ahead!.submit(null, { delay: "1h" })
    await database.query(`UPDATE retrykit_tasks SET due_at = due_at - ${HOUR} WHERE id_key = 'old'`)
    const none = { running: 0, succeeded: 0, dead: 0 }
    expect(await (await database.open()).statsByName()).toEqual([
      { name: "ahead", ...none, pending: 1, cancelled: 0, oldestDueAge: undefined },
      { name: "behind", ...none, pending: 2, cancelled: 1, oldestDueAge: expect.closeTo(HOUR, -6) }
    ])
    expect(await queue.stats()).toEqual({ ...none, pending: 3, cancelled: 1 })
  })
})

it("a filter must name a finished state, and is checked like any options", async (test) => {
  const job = (await (await sqlite(test)).open()).define("job", () => {})
  await expect(job.purge(undefined as never)).rejects.toThrow("state: expected one of succeeded, dead, cancelled")
  await expect(job.purge({ state: "pending" as never })).rejects.toThrow(`got "pending"`)
  await expect(job.redrive({ state: "succeeded" as never })).rejects.toThrow("expected one of dead, cancelled")
  await expect(job.purge({ state: "dead", olderThen: "1h" } as never)).rejects.toThrow(`did you mean "olderThan"`)
  await expect(job.redrive({ state: "dead", reason: "failed" as never })).rejects.toThrow("one of exhausted")
})

it("the event loop turns between awaited calls on SQLite", async (test) => {
  const job = (await (await sqlite(test)).open()).define("job", () => {})
  for (const call of [() => job.submit(null), () => job.get("a"), () => job.cancel("a")]) {
    let turned = false
    setImmediate(() => (turned = true))
    await call()
    expect(turned).toBe(true)
  }
})

it("the event loop turns between calls on SQLite that are made together", async (test) => {
  const job = (await (await sqlite(test)).open()).define("job", () => {})
  let turns = 0
  let counting = setImmediate(function count() {
    turns++
    counting = setImmediate(count)
  })
  const seenAt = await Promise.all(Array.from({ length: 20 }, () => job.submit(null).then(() => turns)))
  clearImmediate(counting)
  expect(new Set(seenAt).size).toBe(20)
})

it("a worker on SQLite stores an outcome ahead of a burst of submits", async (test) => {
  const queue = await (await sqlite(test)).open()
  const [started, release] = [gate(), gate()]
  let [stored, storedBefore] = [0, Infinity]
  const handler = () => (started.open(), release.opened.then(() => raise("gone")))
  const job = queue.define("job", handler, { maxAttempts: 1 }, { onFailure: () => (storedBefore = stored) })
  await job.submit(null)
  queue.start()
  await started.opened
  const burst = Array.from({ length: 100 }, () => job.submit(null, { delay: "1h" }).then(() => stored++))
  release.open()
  await Promise.all(burst)
  expect(storedBefore).toBeLessThan(50)
})
