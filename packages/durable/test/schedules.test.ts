import * as Preview from "@retrykit/core/Preview"
import { Backoff, Policy } from "@retrykit/durable"
import * as RetryQueue from "@retrykit/durable/RetryQueue"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import { expect, it, vi } from "vitest"
import { withFastClock } from "./support/clock.js"
import { type Database, eventually, gate, onEachDatabase, raise, reaches } from "./support/databases.js"

vi.setConfig({ maxConcurrency: 12 })

type Failure = { _tag?: string; code?: string; status?: number; cause?: Failure }

const failure = (properties: object) => Object.assign(new Error("failed"), properties)

/** Makes one attempt of task "a" in a queue of its own, and answers with the delay that follows, if any. */
const oneAttempt = async (database: Database, policy: Policy.Policy<never>, error: unknown) => {
  const queue = await database.open()
  const ended = gate()
  let delay: number | undefined
  const hooks = { onRetry: (event: { delay: number }) => ((delay = event.delay), ended.open()), onFailure: ended.open }
  await queue
    .define("job", () => (void queue.close({ timeout: "1h" }), raise(error)), policy, hooks)
    .submit(null, { id: "a" })
  queue.start()
  await ended.opened
  await queue.close({ timeout: "1h" })
  return delay
}

const acrossRestarts = async (database: Database, policy: Policy.Policy<never>, errors: ReadonlyArray<unknown>) => {
  const delays = []
  for (const error of errors) delays.push(await oneAttempt(database, policy, error))
  return delays
}

/** Moves the past of the only task back. */
const backdate = async (database: Database, millis: number) => {
  const [row] = await database.query("SELECT history FROM retrykit_tasks")
  const earlier = String(row?.history).replace(/(?<="(at|startedAt)":)\d+/g, (at) => `${+at - millis}`)
  await database.query(`UPDATE retrykit_tasks SET history = '${earlier}'`)
}

onEachDatabase((create) => {
  it("random delays resume after each restart as though there had been none", async (test) => {
    const policy = Backoff.decorrelated(10, 900).pipe(Backoff.jitter("equal"), Backoff.maxAttempts(4))
    const delays = await acrossRestarts(await create(test), policy, Array(4).fill(failure({})))
    expect(delays).toEqual([...Preview.delays(policy, { seed: "a" }), undefined])
  })

  it("resetAfter is remembered, also once the long attempt has left the recent failures", async (test) => {
    const ended = gate()
    let attempts = 0
    const handler = (_: null, { attempt }) => Effect.suspend(() => ((attempts = attempt), Effect.fail("no")))
    const policy = { delay: 0, maxAttempts: 24, resetAfter: "1h" } as const
    await Effect.gen(function* () {
      const queue = yield* RetryQueue.make()
      yield* (yield* queue.define("job", handler, policy, { onFailure: ended.open })).submit(null)
      yield* queue.start
      yield* Effect.promise(() => ended.opened)
    }).pipe(
      Effect.scoped,
      withFastClock(() => (attempts < 3 ? 0 : 2 * 36e5)),
      Effect.provide((await create(test)).client),
      Effect.runPromise
    )
    expect(attempts).toBe(2 + 24)
  })

  it("one of Effect's own schedules resumes", async (test) => {
    const policy = Schedule.concat(Schedule.recurs(2), Schedule.exponential(5))
    expect(await acrossRestarts(await create(test), policy, Array(4).fill("failed"))).toEqual([0, 0, 5, 10])
  })

  it("Backoff.match keeps a count for each tag, code and status across restarts", async (test) => {
    const policy = Backoff.match<Failure>([
      [(error) => error._tag === "Busy", Backoff.intervals([0, 11])],
      [(error) => error.cause?.code === "ECONNRESET", Backoff.intervals([0, 22])],
      [(error) => error.status === 429, Backoff.intervals([0, 33])]
    ])
    const kinds = [{ _tag: "Busy" }, { cause: failure({ code: "ECONNRESET" }) }, { status: 429 }].map(failure)
    const delays = await acrossRestarts(await create(test), policy, [...kinds, ...kinds, kinds[0]])
    expect(delays).toEqual([0, 0, 0, 11, 22, 33, undefined])
  })

  it("maxElapsed counts from the first failure, in whichever queue that was", async (test) => {
    const database = await create(test)
    const policy = { delay: "1h", maxAttempts: 10, maxElapsed: "90m" } as const
    expect(await oneAttempt(database, policy, "a")).toBe(36e5)
    await backdate(database, 36e5)
    await (await database.open()).define("job", () => {}).runNow("a")
    expect(await oneAttempt(database, policy, "b")).toBeUndefined()
  })

  it("a new policy takes over from the next failure, with the failures so far counted", async (test) => {
    const database = await create(test)
    expect(await oneAttempt(database, { delay: 0, maxAttempts: 9 }, "a")).toBe(0)
    expect(await oneAttempt(database, { intervals: [1, 2, 3] }, "b")).toBe(2)
    expect(await oneAttempt(database, { maxAttempts: 1 }, "c")).toBeUndefined()
  })

  it("a server's retryAfter is honoured, and the wait outlasts a restart", async (test) => {
    const database = await create(test)
    const before = Date.now()
    expect(await oneAttempt(database, { delay: 0 }, failure({ retryAfter: Duration.seconds(2) }))).toBe(2000)
    const queue = await database.open()
    const job = queue.define("job", () => Date.now())
    queue.start()
    expect((await reaches(job, "a", { state: "succeeded" })).result).toBeGreaterThanOrEqual(before + 2000)
  })

  it("a server may ask for up to a day, unless the policy has a maximum of its own", async (test) => {
    const asking = async (policy, hours: number) => {
      const database = await create(test)
      const delay = await oneAttempt(database, policy, failure({ retryAfter: Duration.hours(hours) }))
      const task = await (await database.open()).define("job", () => {}).get("a")
      expect(task?.errors).toMatchObject([{ retryAfter: hours * 36e5 }])
      return delay && delay / 36e5
    }
    const composed = Backoff.fixed(0).pipe(Backoff.retryAfter((error: any) => error.retryAfter))
    expect(await asking({ delay: 0 }, 24)).toBe(24)
    expect(await asking(composed, 2)).toBe(2)
    expect(await asking({ delay: 0 }, 25)).toBeUndefined()
    expect(await asking({ maxRetryAfter: "1h" }, 2)).toBeUndefined()
  })

  it("a time limit in one branch counts from that branch's first failure, beyond the history too", async (test) => {
    const database = await create(test)
    const policy = Backoff.match<Failure>(
      [[(error) => error.status === 429, Backoff.fixed(0)]],
      Backoff.fixed(0).pipe(Backoff.within("1h"), Backoff.maxAttempts(30))
    )
    await oneAttempt(database, policy, failure({ status: 429 }))
    await backdate(database, 864e5)
    const queue = await database.open()
    const job = queue.define("job", () => raise(failure({ status: 503 })), policy)
    queue.start()
    expect((await reaches(job, "a", { state: "dead" })).attempts).toBe(31)
  })

  it("any delay can be stored, and a task that is woken early goes on waiting", async (test) => {
    const database = await create(test)
    await oneAttempt(database, { delay: Number.MAX_SAFE_INTEGER }, "a")
    await database.query("UPDATE retrykit_queue SET visible_at = '2000-01-01'")
    const queue = await database.open()
    const job = queue.define("job", () => {})
    queue.start()
    const asleep = "SELECT id FROM retrykit_queue WHERE visible_at > '2001-01-01' AND state = 'pending'"
    await eventually(async () => expect(await database.query(asleep)).toHaveLength(1))
    const task = await reaches(job, "a", { state: "pending", attempts: 1 })
    expect(task.nextAttemptAt?.getFullYear()).toBeGreaterThan(90_000)
  })

  it("the history stays small, and the counts stay right beyond it", async (test) => {
    const database = await create(test)
    const queue = await database.open()
    const upTo = (status: number, n: number) =>
      [(error: Failure) => error.status === status, Backoff.fixed(0).pipe(Backoff.maxAttempts(n))] as const
    const job = queue.define(
      "job",
      (_, { attempt }) => raise(failure({ status: attempt % 3 ? 503 : 429, message: `${attempt} `.repeat(9999) })),
      Backoff.match([upTo(503, 100), upTo(429, 20)])
    )
    await job.submit(null, { id: "a" })
    queue.start()
    const { attempts, errors } = await reaches(job, "a", { state: "dead" })
    expect(attempts).toBe(60)
    expect(errors.map(({ attempt }) => attempt)).toEqual(Array.from({ length: 20 }, (_, n) => 41 + n))
    const [row] = await database.query("SELECT length(history) AS size FROM retrykit_tasks")
    expect(row?.size).toBeLessThan(25_000)
  })

  it("an error that throws when it is looked at is retried like any other", async (test) => {
    const { proxy, revoke } = Proxy.revocable({}, {})
    revoke()
    const errors = [proxy, failure({ cause: proxy }), "last"]
    expect(await acrossRestarts(await create(test), { delay: 0, maxAttempts: 3 }, errors)).toEqual([0, 0, undefined])
  })

  it("an error survives as plain data, without its request, its stack or its cycles", async (test) => {
    const database = await create(test)
    const error = Object.assign(new TypeError("a\0b\ud800"), {
      code: "E_HTTP",
      big: 10n,
      config: { headers: { authorization: "secret" } },
      response: { status: 503, data: "secret" }
    })
    await acrossRestarts(database, { delay: 0, maxAttempts: 4 }, [
      error,
      Object.assign(failure({}), { cause: error }),
      undefined
    ])
    const loop = failure({})
    await oneAttempt(database, { maxAttempts: 4 }, Object.assign(loop, { cause: loop }))
    const { errors } = (await (await database.open()).define("job", () => {}).get("a"))!
    const kept = { name: "TypeError", message: "a\0b\ud800", code: "E_HTTP", big: "10", response: { status: 503 } }
    expect(errors[0]).toEqual({ ...kept, attempt: 1, failedAt: expect.any(Date) })
    expect(errors[1]?.cause).toEqual(kept)
    expect(errors.slice(2)).toMatchObject([{ message: "undefined" }, { cause: { cause: { message: "failed" } } }])
  })
})
