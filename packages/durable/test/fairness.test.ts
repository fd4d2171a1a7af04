import { createBreaker } from "@retrykit/adapters/breaker"
import { type Queue, Throttle } from "@retrykit/durable"
import { setTimeout as sleep } from "node:timers/promises"
import { expect, it } from "vitest"
import { type Database, eventually, gate, onEachDatabase, raise, reaches, sqlite } from "./support/databases.js"

const key = (customer: string) => customer

const submitMany = async (job: { submit(payload: string): Promise<unknown> }, customer: string, count: number) => {
  for (let n = 0; n < count; n++) await job.submit(customer)
}

/** How often the tasks have been taken from the store, to be run or put back. */
const claims = async (database: Database) =>
  Number((await database.query("SELECT SUM(attempts) AS claims FROM retrykit_queue"))[0]!.claims)

/** Its attempts for "slow" hang until `recover`. */
const hanging = (queue: Queue, options: object) => {
  const recovery = gate()
  const started: Array<string> = []
  const handler = (customer: string) => (started.push(customer), customer.startsWith("slow") ? recovery.opened : null)
  return { job: queue.define("job", handler, { maxAttempts: 1 }, options), started, recover: recovery.open }
}

onEachDatabase((create) => {
  it.for([
    ["alone", () => ({})],
    ["beside a throttle and a breaker", () => ({ throttle: Throttle.make(), breaker: createBreaker() })]
  ] as const)("with key %s, a customer that hangs holds up no other, and loses nothing", async ([, more], test) => {
    const database = await create(test)
    const queue = await database.open()
    const { job, started, recover } = hanging(queue, { key, ...more() })
    await submitMany(job, "slow", 100)
    await submitMany(job, "quick", 10)
    queue.start()
    await eventually(async () => expect(await queue.stats()).toMatchObject({ succeeded: 10 }))
    await eventually(async () => expect(await queue.stats()).toMatchObject({ running: 5 }))
    await eventually(() => expect(started).toHaveLength(15))
    expect(await job.list({ state: "pending", limit: 100 })).toMatchObject(Array(95).fill({ attempts: 0 }))

    // A task that is only put back returns within a second.
    await eventually(async () => {
      const before = await claims(database)
      await sleep(1100)
      expect(await claims(database)).toBe(before)
    })

    recover()
    await eventually(async () => expect(await queue.stats()).toMatchObject({ succeeded: 110 }))
    expect(started).toHaveLength(110)
  })

  it("the far end of a held key's backlog is parked without being claimed", async (test) => {
    const database = await create(test)
    const queue = await database.open()
    await submitMany(hanging(queue, { key }).job, "slow", 45)
    // Out of reach of claims, which would otherwise race the statement that parks them.
    await database.query("UPDATE retrykit_queue SET acquired_at = '2999-01-01' WHERE sequence > 40")
    const soon = new Date(Date.now() + 300_000).toISOString().replace("T", " ")
    queue.start()
    const parked = `SELECT attempts FROM retrykit_queue WHERE sequence > 40 AND visible_at > '${soon}'`
    await eventually(async () => expect(await database.query(parked)).toEqual(Array(5).fill({ attempts: 0 })))
  })

  it("a circuit opens for one key, whose tasks wait for it without dying", async (test) => {
    const queue = await (await create(test)).open()
    const calls: Array<number> = []
    let isDown = true
    const handler = (customer: string) =>
      customer === "down" && isDown && (calls.push(performance.now()), raise("down"))
    const breaker = createBreaker({ failures: 2, openDuration: 700 })
    const job = queue.define("job", handler, { delay: 0, maxAttempts: 99 }, { key, breaker, concurrency: 2 })
    await submitMany(job, "down", 30)
    queue.start()
    await eventually(() => expect(calls.length).toBeGreaterThan(3))
    await reaches(job, (await job.submit("up")).id, { state: "succeeded" })
    isDown = false
    await eventually(async () => expect(await queue.stats()).toMatchObject({ succeeded: 31 }))
    for (let n = 2; n < calls.length; n++) expect(calls[n]! - calls[n - 1]!).toBeGreaterThan(690)
    expect((await job.list()).reduce((sum, { attempts }) => sum + attempts, 0)).toBe(31 + calls.length)
  })

  it("a throttle paces each key by itself, and a held task spends no attempt", async (test) => {
    const queue = await (await create(test)).open()
    const throttle = Throttle.make({ rate: 2, per: "1h", maxPending: 5 })
    const job = queue.define("job", (_: string) => {}, { maxAttempts: 1 }, { key, throttle, cost: 2, concurrency: 2 })
    for (const customer of ["a", "b"]) await submitMany(job, customer, 30)
    queue.start()
    await reaches(job, (await job.submit("c")).id, { state: "succeeded" })
    await eventually(async () => expect(await queue.stats()).toMatchObject({ succeeded: 3, pending: 58 }))
    expect(await job.list({ state: "pending" })).toMatchObject(Array(58).fill({ attempts: 0, errors: [] }))
    await eventually(() => expect(throttle.for("a").stats().held).toBe(5))
    await queue.close()
    expect(throttle.for("a").stats()).toMatchObject({ held: 0, running: 0 })
  })

  it("a hint pauses all the tasks of a throttle that has no key, and then they all run", async (test) => {
    const queue = await (await create(test)).open()
    const starts: Array<number> = []
    const refusal = { status: 429, headers: { "retry-after": "1" } }
    const handler = (_: string) => starts.push(performance.now()) === 1 && raise(refusal)
    const job = queue.define("job", handler, { delay: 0 }, { throttle: Throttle.make({ concurrency: 1 }) })
    await submitMany(job, "anyone", 40)
    queue.start()
    await eventually(async () => expect(await queue.stats()).toMatchObject({ succeeded: 40 }))
    expect(starts).toHaveLength(41)
    expect(starts[1]! - starts[0]!).toBeGreaterThan(990)
  })

  it("what one worker has set aside, another takes up, though the tasks were submitted with no key", async (test) => {
    const database = await create(test)
    await submitMany(
      (await database.open()).define("job", () => {}),
      "slow",
      40
    )
    const first = await database.open()
    const { job } = hanging(first, { key })
    first.start()
    await reaches(job, (await job.submit("quick")).id, { state: "succeeded" })
    await first.close({ timeout: 0 })

    const second = await database.open()
    hanging(second, { key }).recover()
    second.start()
    await eventually(async () => expect(await second.stats()).toMatchObject({ succeeded: 41 }))
  })
})

it.concurrent(
  "each key that hangs takes half of the slots that are left, and close does not wait for the held",
  async (test) => {
    const database = await sqlite(test)
    const queue = await database.open()
    const { job, started, recover } = hanging(queue, { key, concurrency: 8 })
    queue.start()
    for (const [customer, total] of [
      ["slow a", 4],
      ["slow b", 6],
      ["slow c", 7]
    ] as const) {
      await submitMany(job, customer, 6)
      await eventually(() => expect(started).toHaveLength(total))
    }
    await reaches(job, (await job.submit("quick")).id, { state: "succeeded" })
    const closing = queue.close({ timeout: "1h" })
    const claimed = "SELECT id FROM retrykit_queue WHERE acquired_by IS NOT NULL"
    await eventually(async () => expect(await database.query(claimed)).toHaveLength(7))
    recover()
    await closing
    expect(await (await database.open()).stats()).toMatchObject({ succeeded: 8, pending: 11 })
  }
)

it.concurrent("many keys share all of the slots and no more, and a held task can be cancelled", async (test) => {
  const queue = await (await sqlite(test)).open()
  const { job, started, recover } = hanging(queue, { key, concurrency: 3 })
  for (const customer of "abcde") for (const n of [1, 2]) await job.submit(`slow ${customer}`, { id: customer + n })
  queue.start()
  await eventually(() => expect(started).toHaveLength(3))
  await sleep(200)
  expect(started).toHaveLength(3)
  for (const { id } of await job.list({ state: "pending", limit: 2 })) await job.cancel(id)
  recover()
  await eventually(async () => expect(await queue.stats()).toMatchObject({ succeeded: 8, cancelled: 2 }))
  await queue.close()
  expect(started).toHaveLength(8)
})

it.concurrent("key is given the decoded payload, and a payload that has none is refused", async (test) => {
  const queue = await (await sqlite(test)).open()
  const schema = (text: string) => ({ customer: text === "nobody" ? undefined : new URL(text).host })
  const job = queue.define("job", () => {}, {}, { schema, key: ({ customer }) => customer! })
  await expect(job.submit("nobody")).rejects.toThrow(
    "The payload has no key: expected a string from key, got undefined"
  )
  queue.start()
  await reaches(job, (await job.submit("http://127.0.0.1/")).id, { state: "succeeded" })
  expect(() => queue.define("other", () => {}, {}, { key: "customer" as never })).toThrow("key: expected a function")
})

it.concurrent("tasks that found a throttle's line full start once it has room", async (test) => {
  const queue = await (await sqlite(test)).open({ lease: "1h" })
  const throttle = Throttle.make({ concurrency: 1, maxPending: 0 })
  const job = queue.define("job", (_: string) => sleep(20), { maxAttempts: 1 }, { throttle })
  await submitMany(job, "anyone", 15)
  queue.start()
  await eventually(async () => expect(await queue.stats()).toMatchObject({ succeeded: 15 }))
})

it.concurrent("tasks wait out an outage, past the throttle's maxOutage too, and none dies of it", async (test) => {
  const queue = await (await sqlite(test)).open()
  const throttle = Throttle.make({ maxOutage: 100 })
  let failures = 0
  let isDown = true
  const handler = (_: string) => isDown && (failures++, raise({ status: 502 }))
  const job = queue.define("job", handler, { delay: 0, maxAttempts: 5 }, { throttle, concurrency: 5 })
  await submitMany(job, "anyone", 20)
  queue.start()
  await eventually(() => expect(throttle.stats().state).toBe("down"))
  await sleep(1000)
  isDown = false
  await eventually(async () => expect(await queue.stats()).toMatchObject({ succeeded: 20 }))
  expect(failures).toBeLessThan(25)
})
