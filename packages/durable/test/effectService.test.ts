import * as RetryQueue from "@retrykit/durable/RetryQueue"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Layer from "effect/Layer"
import * as Logger from "effect/Logger"
import * as Schedule from "effect/Schedule"
import * as Scope from "effect/Scope"
import { SqlClient } from "effect/sql/SqlClient"
import { expect, it } from "vitest"
import { type Database, gate, onEachDatabase, reaches, sqlite } from "./support/databases.js"

class Greeting extends Context.Service<Greeting, string>()("Greeting") {}

const run = <A, E>(database: Database, program: Effect.Effect<A, E, RetryQueue.RetryQueue | SqlClient | Scope.Scope>) =>
  program.pipe(
    Effect.scoped,
    Effect.provide(Layer.provideMerge(RetryQueue.layer({ pollInterval: 25 }), database.client)),
    Effect.provide(Logger.layer([])),
    Effect.runPromise
  )

const finished = <P>(tasks: RetryQueue.Tasks<P>, id: string) =>
  Effect.repeat(tasks.get(id), {
    until: (task) => task?.state === "succeeded" || task?.state === "dead",
    schedule: Schedule.spaced(25)
  })

onEachDatabase((create) => {
  it("a submit commits or rolls back with the user's transaction", async (test) => {
    const program = Effect.gen(function* () {
      const sql = yield* SqlClient
      const queue = yield* RetryQueue.RetryQueue
      yield* sql`CREATE TABLE orders (id TEXT)`
      // Defined inside a transaction, which has long ended by the time that the handler runs.
      const notify = yield* sql.withTransaction(queue.define("notify", () => sql`SELECT id FROM orders`))
      yield* queue.start
      const order = (id: string) => Effect.andThen(sql`INSERT INTO orders VALUES (${id})`, notify.submit(null, { id }))
      yield* Effect.flip(sql.withTransaction(Effect.andThen(order("declined"), Effect.fail("declined"))))
      yield* sql.withTransaction(order("paid"))
      yield* finished(notify, "paid")
      expect(yield* notify.list()).toMatchObject([{ id: "paid", result: [{ id: "paid" }] }])
      expect(yield* sql`SELECT id FROM retrykit_queue`).toHaveLength(1)
    })
    await run(await create(test), program)
  })

  it("a handler has its services, a typed failure is retried, and a defect is not", async (test) => {
    const program = Effect.gen(function* () {
      const queue = yield* RetryQueue.RetryQueue
      const handler = (bug: boolean, { attempt }: { attempt: number }): Effect.Effect<string, "busy", Greeting> =>
        bug ? Effect.die(new Error("bug")) : attempt < 2 ? Effect.fail("busy") : Greeting.useSync((text) => text)
      const job = yield* Effect.provideService(queue.define("job", handler, { delay: 0 }), Greeting, "hello")
      yield* job.submit(false, { id: "a" })
      yield* job.submit(true, { id: "b" })
      yield* queue.start
      expect(yield* finished(job, "a")).toMatchObject({ attempts: 2, result: "hello", errors: [{ value: "busy" }] })
      expect(yield* finished(job, "b")).toMatchObject({ state: "dead", attempts: 1, errors: [{ message: "bug" }] })
      expect((yield* Effect.flip(queue.define("job", () => Effect.void)))._tag).toBe("InvalidPolicyError")
    })
    await run(await create(test), program)
  })

  it("closing the scope interrupts a running attempt and hands it back", async (test) => {
    const database = await create(test)
    const started = gate()
    let interrupted = false
    const handler = () =>
      Effect.andThen(Effect.sync(started.open), Effect.never).pipe(
        Effect.onInterrupt(() => Effect.sync(() => void (interrupted = true)))
      )
    const program = Effect.gen(function* () {
      const queue = yield* RetryQueue.RetryQueue
      yield* (yield* queue.define("job", handler)).submit(null, { id: "a" })
      yield* queue.start
      yield* Effect.promise(() => started.opened)
    })
    await run(database, program)
    expect(interrupted).toBe(true)
    const job = (await database.open()).define("job", () => {})
    expect(await job.get("a")).toMatchObject({ state: "pending", attempts: 0 })
  })

  it("the worker stops before the services that it was started with close", async (test) => {
    let isOpen = true
    const busy = gate()
    const closeSlowly = Effect.andThen(
      Effect.sync(() => (isOpen = false)),
      Effect.sleep(300)
    )
    const greeting = Layer.effect(
      Greeting,
      Effect.acquireRelease(Effect.succeed("hello"), () => closeSlowly)
    )
    const handler = () => Effect.suspend(() => (busy.open(), isOpen ? Effect.sleep(20) : Effect.die("closed")))
    const program = Effect.gen(function* () {
      const queue = yield* RetryQueue.RetryQueue
      const job = yield* queue.define("job", handler, {}, { concurrency: 1 })
      for (let n = 0; n < 40; n++) yield* job.submit(n)
      const worker = Layer.provide(Layer.effectDiscard(queue.start), greeting)
      yield* Effect.provide(
        Effect.promise(() => busy.opened),
        worker
      )
      const { dead, running, pending } = yield* queue.stats
      expect([dead, running, pending > 0]).toEqual([0, 0, true])
    })
    await run(await create(test), program)
  })

  it("what an attempt acquires is released when that attempt ends", async (test) => {
    const log = []
    const handler = (_, { attempt }) =>
      Effect.andThen(
        Effect.acquireRelease(
          Effect.sync(() => log.push("acquire")),
          () => Effect.sync(() => log.push("release"))
        ),
        attempt < 2 ? Effect.fail("busy") : Effect.void
      )
    const program = Effect.gen(function* () {
      const queue = yield* RetryQueue.RetryQueue
      const job = yield* queue.define("job", handler, { delay: 0 })
      yield* job.submit(null, { id: "a" })
      yield* queue.start
      yield* finished(job, "a")
      expect(log).toEqual(["acquire", "release", "acquire", "release"])
    })
    await run(await create(test), program)
  })

  it("a start after an interrupted stop waits for it, and outlasts the scope of the start before", async (test) => {
    const [started, finish] = [gate(), gate()]
    const program = Effect.gen(function* () {
      const queue = yield* RetryQueue.RetryQueue
      const job = yield* queue.define("job", () => Effect.promise(() => (started.open(), finish.opened)))
      yield* job.submit(null, { id: "a" })
      const first = yield* Scope.make()
      yield* Scope.provide(queue.start, first)
      yield* Effect.promise(() => started.opened)
      yield* Effect.timeoutOption(queue.stop(), 20)
      setTimeout(finish.open, 50)
      yield* queue.start
      expect(yield* job.get("a")).toMatchObject({ state: "succeeded" })
      yield* Scope.close(first, Exit.void)
      yield* job.submit(null, { id: "b" })
      expect(yield* finished(job, "b")).toMatchObject({ state: "succeeded" })
    })
    await run(await create(test), program)
  })

  it("an attempt that outlasts the grace of a stop is made again after the next start", async (test) => {
    const started = gate()
    let calls = 0
    const handler = () =>
      Effect.suspend(() => (started.open(), ++calls === 1 ? Effect.uninterruptible(Effect.sleep(3500)) : Effect.void))
    const program = Effect.gen(function* () {
      const queue = yield* RetryQueue.RetryQueue
      const job = yield* queue.define("job", handler)
      yield* job.submit(null, { id: "a" })
      yield* queue.start
      yield* Effect.promise(() => started.opened)
      yield* queue.stop({ timeout: 0 })
      yield* queue.start
      expect(yield* finished(job, "a")).toMatchObject({ state: "succeeded", attempts: 1 })
    })
    await run(await create(test), program)
  })
})

it("a queue on SQLite waits out another writer's long transaction, and then still commits", async (test) => {
  const database = await sqlite(test)
  const queue = await database.open()
  const job = queue.define("job", () => {})
  const locked = gate()
  const hold = Effect.andThen(Effect.sync(locked.open), Effect.sleep(300))
  const holding = SqlClient.use((sql) => sql.withTransaction(hold)).pipe(
    Effect.provide(database.client),
    Effect.runPromise
  )
  await locked.opened
  queue.start()
  await Promise.all([job.submit(null, { id: "a" }), holding])
  const observer = (await database.open()).define("job", () => {})
  await reaches(observer, "a", { state: "succeeded" })
})
