import { createBreaker } from "@retrykit/adapters/breaker"
import { Backoff, InvalidPolicyError, Policy, Throttle } from "@retrykit/durable"
import { retrying as onBullmq } from "@retrykit/durable/bullmq"
import { retrying as onPgBoss } from "@retrykit/durable/pg-boss"
import * as Duration from "effect/Duration"
import { AsyncLocalStorage } from "node:async_hooks"
import { setTimeout as sleep } from "node:timers/promises"
import { describe, expect, it, type TestContext, vi } from "vitest"
import { eventually, gate, raise, sqlite } from "./support/databases.js"
import { failing, HOUR, on, open, thrice } from "./support/jobQueues.js"
import { kill, processes } from "./support/processes.js"

vi.setConfig({ maxConcurrency: 6 })

on(["BullMQ 6", "BullMQ 5", "pg-boss"], (engine) => {
  it("the policy alone counts the attempts, whatever the engine's own limit", async (test) => {
    const queue = await open(test, engine)
    const calls: Array<string> = []
    const ends: Array<object> = []
    const handler = (data, { attempt }) => (calls.push(`${data} ${attempt}`), raise(new RangeError(`no ${attempt}`)))
    const ids = [await queue.add("none", 0), await queue.add("many", 9)]
    await queue.work(handler, thrice, { onFailure: (error, info) => ends.push({ error, ...info }) })

    for (const id of ids) {
      const { details } = await queue.reaches(id, { state: "failed", message: "no 3" })
      for (const part of ["no 1", "no 2", "RangeError: no 3", "jobQueues.test.ts"]) expect(details).toContain(part)
      await eventually(() =>
        expect(ends).toContainEqual(
          expect.objectContaining({ id, error: expect.any(RangeError), reason: "exhausted", attempts: 3 })
        )
      )
    }
    expect(calls.sort()).toEqual(["many 1", "many 2", "many 3", "none 1", "none 2", "none 3"])
  })

  it("the handler sees the data as it was sent, and the job keeps it", async (test) => {
    const queue = await open(test, engine)
    const all = [{ a: [1, { b: null }], retrykit1: 1 }, [1, "2"], "text", 0, false, null]
    const ids = await Promise.all(all.map((data) => queue.add(data)))
    const seen: Record<string, Array<unknown>> = {}
    await queue.work((data, { id, attempt }) => {
      ;(seen[id] ??= []).push(structuredClone(data))
      if (data?.a) data.a = "changed"
      return attempt < 2 ? raise("a string") : { attempt }
    }, thrice)
    for (const [index, id] of ids.entries()) {
      expect((await queue.reaches(id, { state: "completed", result: { attempt: 2 } })).data).toEqual(all[index])
      expect(seen[id]).toEqual([all[index], all[index]])
    }
  })

  it("a new worker goes on with the policy's decisions about the real errors, and a wait holds no worker", async (test) => {
    class Busy extends Error {}
    const queue = await open(test, engine)
    const errors = [
      new Busy("a"),
      new Error("b"),
      new Busy("c"),
      Object.assign(new Error("d"), { retryAfter: Duration.hours(9) })
    ]
    const hourly = (hours: number) =>
      Policy.make({ backoff: "exponential", delay: hours * HOUR, maxDelay: "1d", jitter: "none", maxAttempts: 9 })
    const policy = Backoff.match([[(error) => error instanceof Busy, hourly(2)]], hourly(1))
    const id = await queue.add("waits")
    for (const [index, hours] of [2, 1, 4, 9].entries()) {
      await queue.work((data, { attempt }) => (data === "waits" ? raise(errors[attempt - 1]) : "ok"), policy)
      const { due } = await queue.reaches(id, { state: "retry", message: errors[index]!.message })
      expect((due - Date.now()) / HOUR / hours).toBeCloseTo(1, 1)
      await queue.reaches(await queue.add("other"), { state: "completed" })
      await queue.stop()
      await queue.runNow(id)
    }
  })

  it("an attempt comes no sooner than its delay, and the longest delay can be stored", async (test) => {
    const queue = await open(test, engine)
    const times: Array<number> = []
    const id = await queue.add({})
    await queue.work(() => raise(new Error(`no ${times.push(Date.now())}`)), {
      intervals: [400.5, 9e15],
      jitter: "none"
    })
    expect((await queue.reaches(id, { state: "retry", message: "no 2" })).due).toBeGreaterThan(3e15)
    expect(times[1]! - times[0]!).toBeGreaterThanOrEqual(400)
    await queue.reaches(await queue.add({}), { state: "retry", message: "no 4" })
  })

  it("retryOn, bail, until, attemptTimeout and onRetry work as they do elsewhere", async (test) => {
    const queue = await open(test, engine)
    const events: Record<string, Array<string>> = {}
    const note = (id: string, event: string) => void (events[id] ??= []).push(event)
    const handlers = {
      fatal: () => raise(new TypeError("fatal")),
      bail: ({ bail }) => bail(new Error("bailed")),
      poll: ({ attempt }) => (attempt < 3 ? "pending" : "ready"),
      hang: ({ id, attempt, signal }) =>
        attempt > 1 ? "late" : new Promise(() => signal.addEventListener("abort", () => note(id, signal.reason._tag)))
    }
    await queue.work((kind, context) => handlers[kind](context), thrice, {
      attemptTimeout: 100,
      retryOn: (error) => !(error instanceof TypeError),
      until: (result) => result !== "pending",
      onRetry: ({ id, attempt }) => note(id, `retry ${attempt}`),
      onFailure: (_, { id, reason }) => note(id, reason)
    })
    for (const [data, shape, expected] of [
      ["fatal", { state: "failed", message: "fatal" }, ["not-retryable"]],
      ["bail", { state: "failed", message: "bailed" }, ["not-retryable"]],
      ["poll", { state: "completed", result: "ready" }, ["retry 1", "retry 2"]],
      ["hang", { state: "completed", result: "late" }, ["AttemptTimeoutError", "retry 1"]]
    ] as const) {
      const id = await queue.add(data, 5)
      await queue.reaches(id, shape)
      await eventually(() => expect(events[id]).toEqual(expected))
    }
  })

  it("a dead job that is retried by hand starts afresh, and is logged when there is no onFailure", async (test) => {
    const queue = await open(test, engine)
    const { attempts, handler } = failing()
    const id = await queue.add({})
    await queue.work(handler, thrice)
    await queue.reaches(id, { state: "failed" })
    await queue.retry(id)
    await eventually(() =>
      expect(queue.warnings).toEqual([expect.stringContaining(id), expect.stringContaining("no 3")])
    )
    await queue.reaches(id, { state: "failed" })
    expect(attempts).toEqual([1, 2, 3, 1, 2, 3])
  })

  it("errors and results that the engine could not store change no outcome", async (test) => {
    const queue = await open(test, engine)
    const awkward = "\0 \ud800 \\u0000 😀"
    let calls = 0
    const outcomes = {
      error: () => raise(new Error(awkward)),
      nothing: () => raise(undefined),
      big: () => 1n,
      text: () => awkward
    }
    await queue.work((kind) => (calls++, outcomes[kind]()), thrice)
    const message = expect.stringContaining(" \\u0000 😀")
    await queue.reaches(await queue.add("error", 5), { state: "failed", message })
    await queue.reaches(await queue.add("nothing", 5), { state: "failed", message: "undefined" })
    await queue.reaches(await queue.add("big", 5), { state: "completed", result: undefined })
    await queue.reaches(await queue.add("text", 5), { state: "completed" })
    expect(calls).toBe(8)
  })

  it("a key that hangs leaves slots to the others, and its held jobs spend no attempt", async (test) => {
    const queue = await open(test, engine)
    const over = gate()
    const attempts: Array<number> = []
    await queue.addAll(Array(12).fill("slow"))
    const handler = (key, { attempt }) => (attempts.push(attempt), key === "slow" ? over.opened : "ok")
    await queue.work(handler, { maxAttempts: 1 }, { key: String }, { concurrency: 4 })
    await queue.reaches(await queue.add("quick"), { state: "completed" })
    expect(attempts).toHaveLength(3)
    over.open()
    await eventually(async () => expect(await queue.count("completed")).toBe(13))
    expect(attempts).toEqual(Array(13).fill(1))
  })

  it("a throttle paces its jobs, and those that it holds spend no attempt", async (test) => {
    const queue = await open(test, engine)
    await queue.addAll(["a", "a", "a"])
    const [before, starts] = [Date.now(), [] as Array<number>]
    const throttle = Throttle.make({ rate: 1, per: 1500 })
    await queue.work(() => starts.push(Date.now()), { maxAttempts: 1 }, { key: String, throttle })
    await eventually(async () => expect(await queue.count("completed")).toBe(3))
    expect(starts[2]! - before).toBeGreaterThan(2500)
  })

  it("a key whose throttle has no room holds up no other", async (test) => {
    const queue = await open(test, engine)
    const started: Array<string> = []
    await queue.addAll(["a", "a", "b"])
    await queue.work((key) => started.push(key), thrice, {
      key: String,
      throttle: Throttle.make({ rate: 1, per: "1h" })
    })
    await eventually(async () => expect(await queue.count("completed")).toBe(2))
    expect(started.sort()).toEqual(["a", "b"])
  })

  it("while a key's circuit is open its jobs wait, and keep their place in the policy", async (test) => {
    const queue = await open(test, engine)
    const { attempts, handler } = failing(3)
    const times: Array<number> = []
    const breaker = createBreaker({ failures: 2, openDuration: 1500 })
    const id = await queue.add("down")
    const timed = (key, context) => (key === "up" ? "ok" : (times.push(Date.now()), handler(key, context)))
    await queue.work(timed, thrice, { key: String, breaker })
    await queue.reaches(await queue.add("up"), { state: "completed" })
    await queue.reaches(id, { state: "completed" })
    expect(attempts).toEqual([1, 2, 3])
    expect(times[2]! - times[1]!).toBeGreaterThanOrEqual(1490)
  })
})

on(["BullMQ 6", "pg-boss"], (engine) => {
  const workers = async (test: TestContext) => {
    const queue = await open(test, engine)
    const { start, ...rest } = await processes(test, await sqlite(test), "engineWorker.js")
    return { queue, ...rest, start: (worker: object) => start(engine, { name: queue.name, worker }) }
  }

  it("onFailure is called again if its worker is killed inside it", async (test) => {
    const { queue, start, calls } = await workers(test)
    // BullMQ's default lets a job stall once, and pg-boss is given no such room.
    const id = await queue.add("bail", 0, { expireInSeconds: 60 })
    const worker = start({})
    await eventually(() => expect(calls()).toMatchObject([{ attempt: 1 }, { onFailure: "not-retryable" }]))
    await kill(worker)
    await queue.expireClaims()
    const [attempts, told] = [[] as Array<number>, [] as Array<string>]
    const handler = (_, { attempt, bail }) => (attempts.push(attempt), bail(new Error("final")))
    const onFailure = (error, { reason, attempts }) => told.push(`${error.message} ${reason} ${attempts}`)
    await queue.work(handler, thrice, { onFailure }, queue.quickRecovery)
    await queue.reaches(id, { state: "failed", message: "final" })
    expect([told, attempts]).toEqual([["final not-retryable 1"], engine === "pg-boss" ? [] : [1]])
  })

  it("an attempt whose worker is killed is made again under its number", async (test) => {
    const { queue, start, calls } = await workers(test)
    const id = await queue.add("hang", 1, { expireInSeconds: 60 })
    const worker = start({})
    await eventually(() => expect(calls()).toHaveLength(2))
    await kill(worker)
    await queue.expireClaims()
    const { attempts, handler } = failing()
    await queue.work(handler, thrice, {}, queue.quickRecovery)
    expect((await queue.reaches(id, { state: "failed", message: "no 3" })).details).toContain("failure 1")
    expect(attempts).toEqual([2, 3])
  })

  it("none of 1,000 jobs is lost, or skips or goes back an attempt, while workers are killed", async (test) => {
    const { queue, start, calls, callCount } = await workers(test)
    await queue.addAll([...Array(1000).keys()], { expireInSeconds: 60, retryLimit: 9 })
    const settings = engine === "pg-boss" ? { concurrency: 2, batchSize: 10 } : { concurrency: 20, crashes: 9 }
    for (let kills = 0; kills < 5; kills++) {
      const [worker, before] = [start(settings), callCount()]
      await eventually(() => expect(callCount()).toBeGreaterThan(Math.min(before + 300, 2999)))
      await kill(worker)
      await queue.expireClaims()
    }
    start(settings)
    await eventually(async () => expect(await queue.count("completed")).toBe(1000))

    const attempts: Record<string, string> = {}
    for (const { id, attempt } of calls()) attempts[id] = `${attempts[id] ?? ""}${attempt}`
    expect(Object.values(attempts).filter((all) => /^1+2+3+$/.test(all))).toHaveLength(1000)
    expect(calls().length).toBeGreaterThan(3000)
  })
})

on(["BullMQ 6", "BullMQ 5"], (engine) => {
  it("the worker reports a failure once, with the error as its cause, and its limit on starts cuts nothing short", async (test) => {
    const queue = await open(test, engine)
    const failures: Array<Error> = []
    const worker = await queue.work(failing().handler, thrice, {}, { maxStartedAttempts: 1 })
    worker.on("failed", (_, error) => failures.push(error))
    const id = await queue.add({})
    await eventually(() => expect(failures).toMatchObject([{ message: "no 3", cause: new Error("no 3") }]))
    expect(await queue.queue.getJob(id)).toMatchObject({ attemptsMade: 3, progress: 0 })
  })

  it("each job of a scheduler has a run of its own, as has a completed job that is run again", async (test) => {
    const queue = await open(test, engine)
    const runs: Record<string, Array<number>> = {}
    await queue.work(
      (_, { id, attempt }) => ((runs[id] ??= []).push(attempt), attempt > 1 || raise(new Error())),
      thrice
    )
    await queue.queue.upsertJobScheduler("often", { every: 100, limit: 3 })
    await eventually(async () => expect(await queue.count("completed")).toBe(3))
    const [job] = await queue.queue.getCompleted()
    await job.retry("completed")
    await eventually(() => expect(Object.values(runs).map(String).sort()).toEqual(["1,2", "1,2", "1,2,1,2"]))
  })

  it("UnrecoverableError ends a job, RateLimitError spends no attempt, and cancelJob aborts", async (test) => {
    const queue = await open(test, engine)
    const { UnrecoverableError, RateLimitError } = queue.library
    const seen: Array<unknown> = []
    const handlers = {
      final: () => raise(new UnrecoverableError("final")),
      limited: () => (seen.length < 4 ? raise(new RateLimitError()) : "ok"),
      cancelled: ({ id, signal }) => {
        signal.addEventListener("abort", () => seen.push(signal.reason))
        worker.cancelJob(id, "not wanted")
        return new Promise(() => {})
      }
    }
    const worker = await queue.work((kind, context) => (seen.push(context.attempt), handlers[kind](context)), thrice)
    await queue.reaches(await queue.add("final", 5), { state: "failed", message: "final" })
    await queue.reaches(await queue.add("limited"), { state: "completed" })
    await queue.reaches(await queue.add("cancelled", 5), { state: "failed", message: "not wanted" })
    expect(seen).toEqual([1, 1, 1, 1, 1, "not wanted"])
  })

  it("a worker that lost its lock stores nothing, and the job goes on", async (test) => {
    const queue = await open(test, engine)
    const over = gate()
    const id = await queue.add({})
    const settings = { lockDuration: 100, skipLockRenewal: true, skipStalledCheck: true }
    const stale = await queue.work(() => over.opened.then(() => raise(new Error("stale"))), thrice, {}, settings)
    await queue.reaches(id, { state: "active" })
    await stale.pause(true)
    await queue.work(failing().handler, { delay: "1h" }, {}, queue.quickRecovery)
    await queue.reaches(id, { state: "retry" })
    over.open()
    await eventually(() => expect(queue.warnings).toEqual([expect.stringContaining("could not delay the job")]))
    expect(await queue.get(id)).toMatchObject({ state: "retry", message: "no 1" })
  })

  it("a job that was stored in format 1 carries on", async (test) => {
    const queue = await open(test, engine)
    const job = await queue.queue.add("job", {})
    const fields = { atm: 2, stacktrace: JSON.stringify([`retrykit state 1: {"attemptsMade":2,${FORMAT_1.slice(1)}`]) }
    await (await (queue.queue.getBackend?.() ?? queue.queue).client).hset(queue.queue.toKey(job.id), fields)
    const { attempts, handler } = failing()
    await queue.work(handler, thrice)
    expect((await queue.reaches(job.id, { state: "failed" })).details).toContain("stored 2")
    expect(attempts).toEqual([3])
  })

  it("a job that was held sees the AsyncLocalStorage stores that the worker gave it", async (test) => {
    const queue = await open(test, engine)
    const storage = new AsyncLocalStorage()
    const seen: Array<boolean> = []
    const handler = (_, { id }) => (seen.push(storage.getStore() === id), sleep(20))
    const processor = onBullmq(handler, thrice, { key: () => "one" })
    const options = { connection: queue.queue.opts.connection, concurrency: 4 }
    await queue.addAll([1, 2, 3])
    const worker = new queue.library.Worker(
      queue.name,
      (job, token) => storage.run(job.id, processor, job, token),
      options
    )
    await eventually(() => expect(seen).toEqual([true, true, true])).finally(() => worker.close())
  })
})

/** What the first release stored after two attempts. It is never edited. */
const FORMAT_1 =
  '{"attempts":2,"history":{"startedAt":1798000000000,"older":[],"recent":[' +
  '{"attempt":1,"at":1798000000001,"error":{"name":"Error","message":"stored 1"}},' +
  '{"attempt":2,"at":1798000000002,"error":{"name":"Error","message":"stored 2"}}]}}'

on(["pg-boss"], (engine) => {
  it.for([false, true])(
    "each job of a batch has its own outcome, with includeMetadata: %s",
    async (includeMetadata, test) => {
      const queue = await open(test, engine)
      const calls: Array<string> = []
      await queue.addAll([1, 2, 3, 4])
      const handler = (needs, { attempt }) => (
        calls.push(`${needs}.${attempt}`),
        attempt >= needs || raise(new Error())
      )
      await queue.work(handler, thrice, {}, { batchSize: 10, includeMetadata })
      await eventually(async () =>
        expect([await queue.count("completed"), await queue.count("failed")]).toEqual([3, 1])
      )
      expect(calls.sort()).toEqual(["1.1", "2.1", "2.2", "3.1", "3.2", "3.3", "4.1", "4.2", "4.3"])
    }
  )

  it("a job reaches its dead letter queue once, and has a run of its own there", async (test) => {
    const queue = await open(test, engine)
    const { boss, name } = queue
    await boss.createQueue("dead", { partition: true })
    const id = await queue.add({ order: 1 }, 0, { deadLetter: "dead" })
    await queue.work(failing().handler, thrice)
    const { attempts, handler } = failing(2)
    await boss.work("dead", onPgBoss(handler, thrice, { boss }))
    const sourceOutput = { message: "no 3", retrykit: { reason: "exhausted" } }
    const copy = { state: "completed", data: { order: 1 }, sourceName: name, sourceId: id, sourceOutput }
    await eventually(async () => expect(await boss.findJobs("dead")).toMatchObject([copy]))
    expect(attempts).toEqual([1, 2])
  })

  it("retryLimit is how often each attempt may expire, and expiry aborts the attempt", async (test) => {
    const queue = await open(test, engine)
    const attempts: Array<number> = []
    const id = await queue.add({}, 1, { retryDelay: 3600, startAfter: 3600 })
    const handler = (_, { attempt, signal }) => {
      const isRepeat = attempts.includes(attempt)
      attempts.push(attempt)
      return isRepeat && attempt === 1 ? raise(new Error()) : sleep(HOUR, 0, { signal })
    }
    await queue.work(handler, { delay: "1h" }, {}, { includeMetadata: true })
    // The second fetch is the one that is not to expire.
    for (const [index, seconds] of [1, 3600, 1, 1].entries()) {
      await queue.query(`UPDATE ${queue.name}.job SET expire_seconds = ${seconds}, start_after = now()`)
      await eventually(() => expect(attempts).toHaveLength(index + 1))
      await queue.reaches(id, { state: index < 3 ? "retry" : "failed" })
    }
    expect(attempts).toEqual([1, 1, 2, 2])
  })

  it("a worker whose job has gone to another stores nothing", async (test) => {
    const queue = await open(test, engine)
    const over = gate()
    const ids = [await queue.add("retry", 1), await queue.add("bail", 1)]
    const handler = (kind, { bail }) => over.opened.then(() => (kind === "bail" ? bail : raise)(new Error("stale")))
    const stale = onPgBoss(handler, thrice, { boss: queue.boss, onFailure: () => queue.warnings.push("told") })
    const settled = stale(await queue.boss.fetch(queue.name, { batchSize: 2 }))
    await queue.boss.fail(queue.name, ids)
    expect(await queue.boss.fetch(queue.name, { batchSize: 2 })).toHaveLength(2)
    over.open()
    await settled
    expect([await queue.count("active"), queue.warnings]).toEqual([2, []])
  })

  it("a job that its queue's policy will not let wait fails, and alone", async (test) => {
    const queue = await open(test, engine)
    const { boss } = queue
    await boss.createQueue("stately", { policy: "stately", retryLimit: 5 })
    const handler = onPgBoss(
      ({ key }) => raise(new Error(key)),
      { delay: "1h" },
      { boss, logger: { info() {}, warn() {} } }
    )
    for (const keys of [["a"], ["a", "b"]]) {
      for (const key of keys) await boss.send("stately", { key }, { singletonKey: key })
      await handler(await boss.fetch("stately", { batchSize: 2 }))
    }
    const jobs = await boss.findJobs("stately")
    expect(jobs.map(({ singletonKey, state }) => `${singletonKey} ${state}`)).toEqual([
      "a retry",
      "a failed",
      "b retry"
    ])
    expect(jobs[1].output.retrykit).toMatchObject({
      reason: "queue-full",
      errors: [{ message: "a" }, { code: "23505" }]
    })
  })

  it("a job that was stored in format 1 carries on", async (test) => {
    const queue = await open(test, engine)
    const id = await queue.add({})
    const stored = JSON.stringify({ retrykit1: { retryLimit: 0, state: FORMAT_1 } })
    await queue.query(`UPDATE ${queue.name}.job SET started_on = now(), retry_count = 1, source_output = '${stored}'`)
    const { attempts, handler } = failing()
    await queue.work(handler, thrice)
    expect((await queue.reaches(id, { state: "failed" })).details).toContain("stored 2")
    expect(attempts).toEqual([3])
  })
})

describe("retrying", () => {
  const boss = { getDb() {}, fail() {} }

  it.each([
    [() => onBullmq("handler"), "handler: expected a function"],
    [() => onBullmq(() => {}, { maxAtempts: 3 }), "maxAttempts"],
    [() => onBullmq(() => {}, {}, { concurrency: 5 }), "set it on the engine's worker"],
    [() => onBullmq(() => {}, {}, { boss }), "boss"],
    [() => onPgBoss(() => {}), "retrying(handler, policy, { boss })"],
    [() => onPgBoss(() => {}, {}, { boss, timeout: "1s" }), "use attemptTimeout"]
  ])("refuses a bad argument at once (%#)", (call, words) => {
    expect(call).toThrow(InvalidPolicyError)
    expect(call).toThrow(words)
  })

  it("makes no attempt in a sandbox, or with a pg-boss that is too old", async () => {
    const { attempts, handler } = failing()
    await expect(onBullmq(handler)({ id: "1", data: {} })).rejects.toThrow("not a sandboxed one")
    await expect(onPgBoss(handler, {}, { boss })([{ id: "1", name: "old" }])).rejects.toThrow("from 12.35")
    expect(attempts).toEqual([])
  })
})
