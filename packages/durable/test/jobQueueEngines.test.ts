/** What depends on an engine's release and backend, and so is tested on the oldest ones too. */
import { createBreaker } from "@retrykit/adapters/breaker"
import { Backoff, InvalidPolicyError } from "@retrykit/durable"
import { retrying as onBullmq } from "@retrykit/durable/bullmq"
import { retrying as onPgBoss } from "@retrykit/durable/pg-boss"
import { AsyncLocalStorage } from "node:async_hooks"
import { readFileSync } from "node:fs"
import { describe, expect, it, vi } from "vitest"
import { eventually, raise } from "./support/databases.js"
import { engines } from "./support/engines.js"
import { failing, HOUR, on, open, thrice } from "./support/jobQueues.js"

vi.setConfig({ maxConcurrency: 6 })

const bullmqs = ["BullMQ 6", "BullMQ 6 on PostgreSQL", "BullMQ 5.33"]
const pgBosses = ["pg-boss", "pg-boss 12.35"]

on([...bullmqs, ...pgBosses], (engine) => {
  it("neither a waiting job nor a dead one holds a secret, or trips over a NUL", async (test) => {
    const queue = await open(test, engine)
    const cause = new Error("Bearer hunter2")
    const error = Object.assign(new Error("\0 https://ann:hunter2@shop/a?key=hunter2", { cause }), { token: "hunter2" })
    const id = await queue.add({})
    await queue.work(() => raise(error), { delay: "1h", maxAttempts: 2 })
    const message = expect.stringContaining(" https://[redacted]@shop/a?key=[redacted]")
    await queue.reaches(id, { state: "retry", message })
    expect(JSON.stringify(await queue.stored(id))).not.toContain("hunter2")
    await queue.runNow(id)
    expect((await queue.reaches(id, { state: "failed", message })).details).toContain("jobQueueEngines.test.ts")
    expect(JSON.stringify(await queue.stored(id))).not.toContain("hunter2")
  })
})

on(["BullMQ 6", "pg-boss"], (engine) => {
  it("with no policy, a job outlasts an outage of an hour", async (test) => {
    const queue = await open(test, engine)
    const delays: Array<number> = []
    const id = await queue.add({})
    await queue.work(failing().handler, undefined, { onRetry: ({ delay }) => delays.push(delay) })
    for (let attempt = 1; delays.reduce((sum, delay) => sum + delay, 0) < HOUR; attempt++) {
      await eventually(() => expect(delays.length).toBeGreaterThanOrEqual(attempt))
      await queue.reaches(id, { state: "retry" })
      // The first waits are so short that they may be over.
      await queue.runNow(id).catch(() => {})
    }
    expect(queue.warnings).toEqual([])
  })

  it("with no policy, a 429 is retried no sooner than its Retry-After", async (test) => {
    const queue = await open(test, engine)
    const [id, before] = [await queue.add({}), Date.now()]
    await queue.work(() => raise(Object.assign(new Error("429"), { status: 429, headers: { "retry-after": "60" } })))
    const { due } = await queue.reaches(id, { state: "retry" })
    expect(due - before).toBeGreaterThanOrEqual(60_000)
  })

  const schema = (data) => (typeof data === "string" ? data : raise(new Error("expected a string")))

  it("a job whose data an old worker cannot read is left for a new one, and keeps its place in the policy", async (test) => {
    const queue = await open(test, engine)
    const { attempts, handler } = failing(2)
    const id = await queue.add(7)
    await queue.work(handler, { delay: "1h" })
    await queue.reaches(id, { state: "retry" })
    await queue.stop()
    await queue.work(handler, thrice, { schema })
    await queue.runNow(id)
    await queue.reaches(id, { state: "retry", message: expect.stringContaining("expected a string") })
    await queue.stop()
    await queue.work(handler, thrice)
    await queue.reaches(id, { state: "completed" })
    expect([attempts, queue.warnings]).toEqual([[1, 2], [expect.stringContaining("left for a newer worker")]])
  })

  it("a job that no worker has read dies after three days, and not after one", async (test) => {
    const queue = await open(test, engine)
    const refusedFor = async (hours: number) => {
      const id = await queue.add(7)
      await queue.setState(id, { attempts: 0, refusedAt: Date.now() - hours * HOUR })
      return id
    }
    const [young, old] = [await refusedFor(25), await refusedFor(73)]
    const told: Array<string> = []
    await queue.work(failing().handler, thrice, { schema, onFailure: (_, { id, reason }) => told.push(id, reason) })
    const message = expect.stringContaining("data does not decode")
    await queue.reaches(young, { state: "retry", message })
    await queue.reaches(old, { state: "failed", message })
    expect(told).toEqual([old, "not-retryable"])
  })

  // The fixture is a dump of a job that failed 23 times, with the regions in turn. It is never regenerated.
  it("a job of format 1 carries on with the same waits, and loses its secrets", async (test) => {
    const queue = await open(test, engine)
    const file = `fixtures/version-1.${engine === "pg-boss" ? "pg-boss" : "bullmq"}.json`
    const id = await queue.restore(JSON.parse(readFileSync(new URL(file, import.meta.url), "utf8")))
    const eu = Backoff.intervals([...Array(11).fill(1), "1h", "2h"])
    const policy = Backoff.match<any>([[(error) => error.message.includes("region=eu"), eu]], Backoff.fixed(1))
    const seen: Array<unknown> = []
    const handler = (data, { attempt }) => raise(new Error(`order ${data.order}, ${attempt}: /?region=eu`))
    await queue.work(handler, policy, { onRetry: ({ attempt, delay }) => seen.push([attempt, delay]) })
    await queue.reaches(id, { state: "retry", message: "order 7, 24: /?region=[redacted]" })
    expect(JSON.stringify(await queue.stored(id))).not.toContain("hunter2")
    await queue.runNow(id)
    const { details } = await queue.reaches(id, { state: "failed" })
    for (let attempt = 6; attempt <= 23; attempt++) expect(details).toContain(`failure ${attempt} of https://`)
    expect(seen).toEqual([[24, 2 * HOUR]])
  })
})

on(bullmqs, (engine) => {
  it("the limits on starts and stalls count afresh for each attempt", async (test) => {
    const queue = await open(test, engine)
    const seen: Array<string> = []
    const id = await queue.add({})
    const stalls = engine === "BullMQ 5.33" ? "stalledCounter" : "stc"
    await queue.setFields(id, { [stalls]: 1 }, { stalled_count: 1 })
    const options = { onFailure: (_, { reason, attempts }) => seen.push(`${reason} ${attempts}`) }
    await queue.work(failing().handler, { delay: 0, maxAttempts: 6 }, options, { maxStartedAttempts: 2 })
    await queue.reaches(id, { state: "failed", message: "no 6" })
    const stored = await queue.stored(id)
    expect([seen, Number(stored[stalls] ?? stored.stalled_count)]).toEqual([["exhausted 6"], 0])
  })

  it("a subclass of UnrecoverableError ends a job at once", async (test) => {
    const queue = await open(test, engine)
    class Declined extends queue.library.UnrecoverableError {}
    class Stolen extends Declined {
      name = "CardError"
    }
    let calls = 0
    await queue.work((isDeep) => raise(new (isDeep ? Stolen : Declined)(`no ${++calls}`)), thrice)
    await queue.reaches(await queue.add(false, 5), { state: "failed", message: "no 1" })
    await queue.reaches(await queue.add(true, 5), { state: "failed", message: "no 2" })
  })

  it("a handler that moves its job has not failed, and keeps its place in the policy", async (test) => {
    const queue = await open(test, engine)
    const { DelayedError, WaitingChildrenError } = queue.library
    const current = new AsyncLocalStorage<any>()
    const seen: Array<unknown> = []
    const steps = [
      () => raise(new Error("no")),
      async ({ job, token }) => (await job.moveToDelayed(Date.now() + 1, token), raise(new DelayedError())),
      async ({ job, token }) => {
        await queue.queue.add("child", {}, { parent: { id: job.id, queue: job.queueQualifiedName } })
        await job.moveToWaitingChildren(token)
        throw new WaitingChildrenError()
      },
      () => "ok"
    ]
    const parent = onBullmq((_, { attempt }) => (seen.push(attempt), steps.shift()!(current.getStore())), thrice, {
      breaker: createBreaker({ failures: 2, openDuration: "1h" }),
      onRetry: () => seen.push("onRetry"),
      onFailure: () => seen.push("onFailure")
    })
    queue.process(async (job, token) => job.name === "child" || current.run({ job, token }, parent, job, token))
    await queue.reaches(await queue.add({}), { state: "completed", result: "ok" })
    expect(seen).toEqual([1, "onRetry", 2, 2, 2])
  })
})

on(["BullMQ 6 on PostgreSQL"], (engine) => {
  it("a result that the database would refuse is dropped, and the job succeeds", async (test) => {
    const queue = await open(test, engine)
    await queue.work(() => "\0", thrice)
    await queue.reaches(await queue.add({}), { state: "completed", result: undefined })
  })
})

describe("on BullMQ 5.32", { skip: !engines["BullMQ 5.32"].isAvailable }, () => {
  it("the worker stops with an error, makes no attempt and loses no job", async (test) => {
    const queue = await open(test, "BullMQ 5.32")
    const { attempts, handler } = failing()
    await queue.addAll([1, 2, 3])
    const worker = await queue.work(handler, thrice, undefined, { concurrency: 20, skipStalledCheck: true })
    const error = await new Promise<Error>((resolve) => worker.on("error", resolve))
    await eventually(async () => expect([worker.isPaused(), await queue.count("active")]).toEqual([true, 0]))
    expect(error).toBeInstanceOf(InvalidPolicyError)
    expect([error.message, attempts]).toEqual([expect.stringContaining("5.33 or later"), []])
    await queue.stop({ wait: false })
    const newer = await engines["BullMQ 6"].open(queue.name, console)
    test.onTestFinished(() => newer.stop().then(() => newer.queue.close()))
    await newer.work(() => "ok", thrice)
    await eventually(async () => expect(await queue.count("completed")).toBe(3))
  })
})

on(pgBosses, (engine) => {
  it("a job whose end could not be stored keeps its errors and its reason, and makes no more attempts", async (test) => {
    const queue = await open(test, engine)
    const { attempts, handler } = failing()
    const told: Array<string> = []
    const id = await queue.add({})
    vi.spyOn(queue.boss, "fail").mockRejectedValueOnce(new Error("Connection terminated"))
    await queue.work(handler, thrice, { onFailure: (error, { reason }) => told.push(`${error.message} ${reason}`) })
    await queue.reaches(id, { state: "failed", message: "no 3" })
    const errors = ["no 1", "no 2", "no 3"].map((message) => ({ message }))
    expect((await queue.stored(id)).output.retrykit).toMatchObject({ reason: "exhausted", errors })
    expect([attempts, told]).toEqual([[1, 2, 3], Array(2).fill("no 3 exhausted")])
  })

  it("on an adapter with no transactions, a death is one statement, and the job may be retried by hand", async (test) => {
    const queue = await open(test, engine)
    const { boss, name } = queue
    await boss.createQueue("dead")
    const id = await queue.add({}, 5, { deadLetter: "dead" })
    const [pool, sinceOnFailure] = [boss.getDb(), [] as Array<string>]
    const adapter = { executeSql: (text, values) => (sinceOnFailure.push(text), pool.executeSql(text, values)) }
    const getDb = vi.spyOn(boss, "getDb").mockReturnValue(adapter)
    const { attempts, handler } = failing()
    const work = onPgBoss(handler, { delay: 0, maxAttempts: 2 }, { boss, onFailure: () => sinceOnFailure.splice(0) })
    for (let attempt = 1; attempt <= 2; attempt++) await work(await boss.fetch(name))
    getDb.mockRestore()
    expect(sinceOnFailure).toHaveLength(1)
    const output = { retrykit: { reason: "exhausted", errors: [{ message: "no 1" }, { message: "no 2" }] } }
    expect(await queue.stored(id)).toMatchObject({ state: "failed", data: {}, output })
    expect(await boss.findJobs("dead")).toMatchObject([{ sourceId: id, sourceOutput: output }])
    await queue.retry(id)
    await work(await boss.fetch(name))
    expect(attempts).toEqual([1, 2, 1])
  })

  it("the wait after a lost attempt does not grow with the attempts before it", async (test) => {
    const queue = await open(test, engine)
    const { boss, name } = queue
    const id = await queue.add({}, 2, { retryBackoff: true, retryDelay: 5 })
    const work = onPgBoss(failing().handler, { delay: 0, maxAttempts: 20 }, { boss })
    for (let attempt = 1; attempt <= 12; attempt++) await work(await boss.fetch(name))
    await boss.fail(name, await boss.fetch(name))
    const { state, due } = await queue.get(id)
    expect([state, due - Date.now() <= 5000]).toEqual(["retry", true])
  })
})
