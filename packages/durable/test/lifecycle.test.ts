import { AsyncLocalStorage } from "node:async_hooks"
import { expect, it } from "vitest"
import { eventually, gate, onEachDatabase, raise, reaches } from "./support/databases.js"

const untilAborted = (signal: AbortSignal) => new Promise((resolve) => signal.addEventListener("abort", resolve))

onEachDatabase((create) => {
  it("a task waits until a worker starts, is retried, and keeps its errors and its result", async (test) => {
    const queue = await (await create(test)).open()
    const retries: Array<unknown> = []
    const job = queue.define(
      "job",
      ({ n }: { n: number }, { id, attempt }) => (attempt < 3 ? raise(new Error(`no ${attempt}`)) : { id, n }),
      { delay: 0 },
      { onRetry: ({ id, attempt, delay }) => retries.push([id, attempt, delay]) }
    )
    expect(await job.submit({ n: 1 }, { id: "a" })).toEqual({ id: "a", created: true })
    expect(await job.get("a")).toEqual({
      name: "job",
      id: "a",
      state: "pending",
      attempts: 0,
      createdAt: expect.any(Date),
      nextAttemptAt: expect.any(Date),
      errors: [],
      payload: { n: 1 },
      result: undefined
    })
    queue.start()
    const task = await reaches(job, "a", { state: "succeeded", attempts: 3, result: { id: "a", n: 1 } })
    expect(task.nextAttemptAt).toBeUndefined()
    expect(task.errors).toEqual(
      [1, 2].map((attempt) => ({ name: "Error", message: `no ${attempt}`, attempt, failedAt: expect.any(Date) }))
    )
    expect(retries.flat()).toEqual(["a", 1, 0, "a", 2, 0])
    expect(await job.get("b")).toBeUndefined()
  })

  it("a known id is not run again, though two queues open and submit it at once", async (test) => {
    const database = await create(test)
    const queues = await Promise.all([database.open(), database.open()])
    const ran: Array<string> = []
    const jobs = queues.map((queue) => queue.define("job", (_: number, { id }) => void ran.push(id)))
    for (const queue of queues) queue.start()
    const answers = await Promise.all([...jobs, ...jobs].map((job, n) => job.submit(n, { id: "a" })))
    expect(answers.filter(({ created }) => created)).toHaveLength(1)
    await reaches(jobs[0]!, "a", { state: "succeeded", payload: answers.findIndex(({ created }) => created) })

    expect(await jobs[1]!.submit(9, { id: "a" })).toEqual({ id: "a", created: false })
    await jobs[1]!.submit(9, { id: "later" })
    await reaches(jobs[0]!, "later", { state: "succeeded" })
    expect(ran).toEqual(["a", "later"])
  })

  it("a task that runs out goes dead with one warning, and a redrive starts it afresh", async (test) => {
    const database = await create(test)
    const queue = await database.open()
    let healthy = false
    const job = queue.define("job", () => healthy || raise(new Error("down")), { delay: 0, maxAttempts: 2 })
    queue.start()
    await job.submit(null, { id: "a" })
    await reaches(job, "a", { state: "dead", attempts: 2, errors: [{ message: "down" }, { message: "down" }] })
    await eventually(() =>
      expect(database.warnings).toEqual([
        `retrykit: gave up after 2 attempts (exhausted): Error: down (task "job", id "a")`
      ])
    )
    healthy = true
    expect(await job.redrive("a")).toBe(true)
    await reaches(job, "a", { state: "succeeded", attempts: 1, errors: [{ attempt: 1 }, { attempt: 2 }] })
    expect([await job.redrive("a"), await job.cancel("a"), await job.redrive("b")]).toEqual([false, false, false])
  })

  it("retryOn, bail and a hook that throws each end a task at once", async (test) => {
    const queue = await (await create(test)).open()
    const told: Array<string> = []
    const job = queue.define(
      "job",
      (how: string, { bail }) => {
        if (how !== "bail") throw new RangeError(how)
        try {
          bail(new Error("bail"))
        } catch {}
      },
      { delay: 0 },
      {
        retryOn: async (error) => !(error instanceof RangeError && error.message === "retryOn"),
        onRetry: () => raise(new Error("onRetry")),
        onFailure: (error, { id, reason, attempts }) =>
          told.push(`${id}: ${(error as Error).message} ${reason} ${attempts}`)
      }
    )
    queue.start()
    for (const how of ["bail", "onRetry", "retryOn"]) {
      await job.submit(how, { id: how })
      const { errors } = await reaches(job, how, { state: "dead", attempts: 1 })
      expect(errors.at(-1)?.message).toBe(how)
    }
    await eventually(() =>
      expect(told).toEqual(["bail", "onRetry", "retryOn"].map((how) => `${how}: ${how} not-retryable 1`))
    )
  })

  it("a refused result and an attempt that times out are retried", async (test) => {
    const queue = await (await create(test)).open()
    let reason: unknown
    const job = queue.define(
      "job",
      async (_, { attempt, signal }) => {
        if (attempt === 1) reason = await untilAborted(signal).then(() => signal.reason)
        return { ready: attempt === 3 }
      },
      { delay: 0 },
      { until: ({ ready }) => ready, attemptTimeout: "1s" }
    )
    queue.start()
    await job.submit(null, { id: "a" })
    await reaches(job, "a", {
      result: { ready: true },
      errors: [{ _tag: "AttemptTimeoutError" }, { _tag: "ResultRejectedError", value: { ready: false } }]
    })
    expect(reason).toMatchObject({ _tag: "AttemptTimeoutError" })
  })

  it("a cancelled task never runs, and a running one is aborted from another queue", async (test) => {
    const database = await create(test)
    const [worker, admin] = [await database.open(), await database.open()]
    const events: Array<string> = []
    worker.define("job", async (_, { id, signal }) => {
      events.push(`${id} started`)
      await untilAborted(signal)
      events.push(`${id} ${signal.reason.name}`)
    })
    const job = admin.define("job", () => {})
    for (const id of ["waiting", "running"]) await job.submit(null, { id })
    expect(await job.cancel("waiting")).toBe(true)
    worker.start()
    await eventually(() => expect(events).toHaveLength(1))
    expect(await job.cancel("running")).toBe(true)
    await eventually(() => expect(events).toEqual(["running started", "running AbortError"]))
    await worker.close()
    expect(await admin.stats()).toEqual({ pending: 0, running: 0, succeeded: 0, dead: 0, cancelled: 2 })
  })

  it("a task that is cancelled and redriven while it waits runs once", async (test) => {
    const queue = await (await create(test)).open()
    let calls = 0
    const job = queue.define("job", () => ++calls)
    await job.submit(null, { id: "a" })
    await job.cancel("a")
    await job.redrive("a")
    queue.start()
    await reaches(job, "a", { state: "succeeded" })
    await queue.close()
    expect(calls).toBe(1)
  })

  it("no more than `concurrency` attempts run at once, and close waits for them", async (test) => {
    const database = await create(test)
    const queue = await database.open()
    const finish = gate()
    let started = 0
    queue.start()
    const job = queue.define("job", () => (started++, finish.opened), {}, { concurrency: 3 })
    for (let n = 0; n < 8; n++) await job.submit(n)
    await eventually(() => expect(started).toBe(3))
    const closing = queue.close()
    finish.open()
    await closing
    expect(await (await database.open()).stats()).toMatchObject({ succeeded: 3, pending: 5 })
    await expect(job.submit(0)).rejects.toMatchObject({ _tag: "RetryQueueError", reason: "closed" })
    expect(() => queue.start()).toThrow("The queue is closed")
  })

  it("past its timeout, close aborts an attempt and hands it back without waiting for the lease", async (test) => {
    const database = await create(test)
    const first = await database.open({ lease: "1h" })
    let signal: AbortSignal | undefined
    await first.define("job", (_, context) => new Promise(() => (signal = context.signal))).submit(null, { id: "a" })
    first.start()
    await eventually(() => expect(signal).toBeDefined())
    await first.close({ timeout: 10 })
    expect(signal?.aborted).toBe(true)

    const second = await database.open({ lease: "1h" })
    const job = second.define("job", (_, { attempt }) => attempt)
    expect(await job.get("a")).toMatchObject({ state: "pending", attempts: 0 })
    second.start()
    await reaches(job, "a", { state: "succeeded", result: 1 })
  })

  it("a second close cuts the first one's wait short", async (test) => {
    const queue = await (await create(test)).open()
    const started = gate()
    let signal: AbortSignal | undefined
    await queue
      .define("job", (_, context) => new Promise(() => ((signal = context.signal), started.open())))
      .submit(null)
    queue.start()
    await started.opened
    await Promise.all([queue.close({ timeout: "1h" }), queue.close({ timeout: 0 })])
    expect(signal?.aborted).toBe(true)
  })

  it("the warning about a dead task names it, with telemetry or without", async (test) => {
    const database = await create(test)
    const queue = await database.open()
    await queue.define("plain", () => raise("no"), { retries: 0 }).submit(null, { id: "a" })
    await queue.define("named", () => raise("no"), { retries: 0 }, { name: "mail" }).submit(null, { id: "b" })
    queue.start()
    await eventually(() =>
      expect(database.warnings.toSorted()).toEqual([
        'retrykit "mail": gave up after 1 attempt (exhausted): no (task "named", id "b")',
        'retrykit: gave up after 1 attempt (exhausted): no (task "plain", id "a")'
      ])
    )
  })

  it("tasks of a name that the worker has not defined are left alone", async (test) => {
    const database = await create(test)
    const other = (await database.open()).define("other", () => {})
    await other.submit(null, { id: "a" })
    const before = await other.get("a")
    const worker = await database.open()
    const job = worker.define("job", () => {})
    worker.start()
    expect(await job.submit(null, { id: "a" })).toMatchObject({ created: true })
    await reaches(job, "a", { state: "succeeded" })
    expect(await other.get("a")).toEqual(before)
  })

  it("list pages through tasks in order of id, in one state or in all", async (test) => {
    const job = (await (await create(test)).open()).define("job", () => {})
    for (const id of ["d", "b", "e", "a", "c"]) await job.submit(null, { id })
    for (const id of ["b", "d"]) await job.cancel(id)
    const ids = async (options?: Parameters<typeof job.list>[0]) =>
      (await job.list(options)).map(({ id }) => id).join("")
    expect(await ids()).toBe("abcde")
    expect(await ids({ after: "a", limit: 3 })).toBe("bcd")
    expect(await ids({ state: "pending", after: "b" })).toBe("ce")
    expect(await ids({ state: "dead" })).toBe("")
  })

  it("finished tasks are deleted after the retention, and waiting ones are kept", async (test) => {
    const database = await create(test)
    const queue = await database.open({ retention: 100 })
    const handler = (how: string, { bail }: { bail: (error: unknown) => never }) =>
      how === "succeed" || (how === "die" ? bail(how) : raise(how))
    const job = queue.define("job", handler, { delay: "1h" })
    for (const how of ["succeed", "die", "cancel", "wait"]) await job.submit(how, { id: how })
    await job.cancel("cancel")
    queue.start()
    await eventually(async () => {
      expect(await job.list()).toMatchObject([{ id: "wait", attempts: 1 }])
      expect(await database.query("SELECT id FROM retrykit_queue")).toHaveLength(1)
    })
  })

  it.for([{}, { key: () => "one", attemptTimeout: "1h", schema: async (payload) => payload }] as const)(
    "a handler sees the AsyncLocalStorage store of its define, and never that of whoever submitted (%#)",
    async (options, test) => {
      const queue = await (await create(test)).open()
      const request = new AsyncLocalStorage<string>()
      const job = request.run("own", () => queue.define("job", () => request.getStore(), {}, options))
      queue.start()
      const submitted = await request.run("private", () => Promise.all([1, 2, 3, 4, 5, 6, 7].map((n) => job.submit(n))))
      for (const { id } of submitted) expect((await reaches(job, id, { state: "succeeded" })).result).toBe("own")
    }
  )
})
