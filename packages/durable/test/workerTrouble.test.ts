/** What a worker does when its hooks, its clock, its peers or its rows get in the way. */
import * as RetryQueue from "@retrykit/durable/RetryQueue"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { setTimeout } from "node:timers/promises"
import { describe, expect, it } from "vitest"
import { withFastClock } from "./support/clock.js"
import { eventually, gate, onEachDatabase, postgres, postgresUrl, raise, reaches } from "./support/databases.js"

const never = () => new Promise<never>(() => {})

onEachDatabase((create) => {
  it("a hook that hangs gives up its slot after a lease, with a warning", async (test) => {
    const database = await create(test)
    const queue = await database.open({ lease: "1s" })
    const jobs = ["retryOn", "onRetry", "onFailure"].map((hook) => {
      const options = { concurrency: 1, onFailure: () => {}, [hook]: never }
      const policy = { delay: 0, maxAttempts: hook === "onFailure" ? 1 : 2 }
      return queue.define(hook, (fails: boolean, { attempt }) => fails && attempt === 1 && raise("no"), policy, options)
    })
    for (const job of jobs) for (const id of ["first", "next"]) await job.submit(id === "first", { id })
    queue.start()
    await eventually(async () => expect(await queue.stats()).toMatchObject({ succeeded: 5, dead: 1 }))
    expect(database.warnings.toSorted()).toEqual(
      ["onFailure", "onRetry", "retryOn"].map(
        (hook) => `retrykit: ${hook} did not end in 1000 ms (task "${hook}", id "first")`
      )
    )
  })

  it("suspects that wait for their turn hold no slot", async (test) => {
    const database = await create(test)
    const queue = await database.open()
    const finish = gate()
    let started = 0
    const job = queue.define(
      "job",
      (isSuspect: boolean) => isSuspect && (started++, finish.opened),
      {},
      { concurrency: 3 }
    )
    for (let n = 0; n < 3; n++) await job.submit(true)
    await database.query("UPDATE retrykit_tasks SET state = 'running', attempts = 1, crashes = 1, due_at = NULL")
    queue.start()
    await reaches(job, (await job.submit(false)).id, { state: "succeeded" })
    await eventually(() => expect(started).toBe(1))
    finish.open()
    await eventually(async () => expect(await queue.stats()).toMatchObject({ succeeded: 4 }))
  })

  it("a worker that claims its own running task again lets the attempt finish", async (test) => {
    const database = await create(test)
    const queue = await database.open({ lease: "1h" })
    const finish = gate()
    let calls = 0
    const job = queue.define("job", () => (calls++, finish.opened))
    await job.submit(null, { id: "a" })
    queue.start()
    await eventually(() => expect(calls).toBe(1))
    await database.query("UPDATE retrykit_queue SET acquired_at = '2000-01-01'")
    await eventually(async () =>
      expect(await database.query("SELECT attempts FROM retrykit_queue")).toMatchObject([{ attempts: 2 }])
    )
    finish.open()
    await reaches(job, "a", { state: "succeeded" })
    expect(calls).toBe(1)
  })

  it("a payload that only a newer schema passes waits for a newer worker, for over a day", async (test) => {
    const database = await create(test)
    const [old, current] = [await database.open({ lease: "2s" }), await database.open({ lease: "2s" })]
    let refusals = 0
    old.define("job", () => "old", { maxAttempts: 1 }, { schema: () => (refusals++, raise("unknown field")) })
    const job = current.define(
      "job",
      () => "new",
      { maxAttempts: 1 },
      { schema: Schema.toStandardSchemaV1(Schema.String) }
    )
    await job.submit("text", { id: "a" })
    await database.query(`UPDATE retrykit_tasks SET refused_at = ${Date.now() - 25 * 36e5}`)
    old.start()
    await eventually(() => expect(refusals).toBeGreaterThan(1))
    await old.close()
    current.start()
    await reaches(job, "a", { state: "succeeded", result: "new", attempts: 1, errors: [] })
  })

  it("a worker that hands tasks back does not win them again each time they fall due", async (test) => {
    const database = await create(test)
    const [old, current] = [await database.open({ pollInterval: "1s" }), await database.open({ pollInterval: "1s" })]
    // Each name has its own polls, so these are twenty races.
    const names = Array.from({ length: 20 }, (_, index) => `rolling ${index}`)
    const refused: Array<string> = []
    for (const name of names) {
      old.define(name, () => {}, {}, { schema: () => (refused.push(name), raise("unknown field")) })
      await current.define(name, () => {}).submit(null)
    }
    // After 8 s of refusals a task is handed back for several polls.
    await database.query(`UPDATE retrykit_tasks SET refused_at = ${Date.now() - 8000}`)
    old.start()
    await eventually(() => expect(new Set(refused).size).toBe(names.length))
    await setTimeout(500)
    current.start()
    await eventually(async () => expect((await current.stats()).succeeded).toBeGreaterThan(names.length / 2))
    expect(refused.length / names.length, "the turns that it won").toBeLessThan(6)
  })

  it("time limits and failedAt go by the database's clock, not by a worker's", async (test) => {
    const database = await create(test)
    const policy = { delay: 0, maxAttempts: 3, maxElapsed: "30m" } as const
    const first = await database.open()
    await first.define("job", () => (void first.close(), raise("no")), policy).submit(null, { id: "a" })
    first.start()
    const job = (await database.open()).define("job", () => {})
    await reaches(job, "a", { state: "pending", attempts: 1 })

    const { attempts, errors } = await Effect.gen(function* () {
      const queue = yield* RetryQueue.make({ pollInterval: 25 })
      yield* queue.define("job", () => Effect.fail("no"), policy, { onFailure: () => {} })
      yield* queue.start
      return yield* Effect.promise(() => reaches(job, "a", { state: "dead" }))
    }).pipe(
      Effect.scoped,
      withFastClock(() => 36e5),
      Effect.provide(database.client),
      Effect.runPromise
    )
    expect(attempts).toBe(3)
    expect(+errors[2]!.failedAt).toBeLessThan(Date.now() + 1000)
  })
})

describe("while someone has a task's row locked", { concurrent: true, skip: !postgresUrl }, () => {
  it.for(["due", "finishing"])("and it is %s, only that task waits", async (stage, test) => {
    const database = await postgres(test)
    const queue = await database.open()
    const finish = gate()
    let calls = 0
    const job = queue.define(
      "job",
      (_: null, { id }) => id === "locked" && (calls++, finish.opened),
      {},
      { concurrency: 1 }
    )
    const other = queue.define("other", () => {})
    await job.submit(null, { id: "locked" })
    if (stage === "finishing") {
      queue.start()
      await eventually(() => expect(calls).toBe(1))
    }
    const release = await database.holding("SELECT 1 FROM retrykit_tasks FOR UPDATE")
    queue.start()
    finish.open()
    for (const tasks of [job, other]) await reaches(tasks, (await tasks.submit(null)).id, { state: "succeeded" })
    await release()
    await reaches(job, "locked", { state: "succeeded", attempts: 1 })
    expect([calls, database.warnings]).toEqual([1, []])
  })
})
