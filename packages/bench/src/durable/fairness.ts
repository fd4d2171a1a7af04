/** How soon a task starts behind another key's backlog, and what that backlog then costs the database. */
import { createBreaker } from "@retrykit/adapters/breaker"
import { openRetryQueue } from "@retrykit/durable"
import * as RetryQueue from "@retrykit/durable/RetryQueue"
import * as Effect from "effect/Effect"
import { SqlClient } from "effect/sql/SqlClient"
import { setTimeout as sleep } from "node:timers/promises"
import { median } from "../statistics.js"
import { clientFor } from "./databases.js"

const CHUNK = 500
const SAMPLES = 20

const key = (customer: string) => customer

const fill = (url: string, customer: string, tasks: number) =>
  Effect.gen(function* () {
    const [sql, queue] = [yield* SqlClient, yield* RetryQueue.make()]
    const job = yield* queue.define("job", (_: string) => Effect.void, {}, { key })
    const chunk = sql.withTransaction(Effect.forEach(Array.from({ length: CHUNK }), () => job.submit(customer)))
    for (let stored = 0; stored < tasks; stored += CHUNK) yield* chunk
  }).pipe(Effect.scoped, Effect.provide(clientFor(url)), Effect.runPromise)

const claims = (url: string) =>
  SqlClient.use((sql) => sql<{ total: unknown }>`SELECT SUM(attempts) AS total FROM retrykit_queue`).pipe(
    Effect.map(([row]) => Number(row!.total)),
    Effect.provide(clientFor(url)),
    Effect.runPromise
  )

type Endpoint = () => { readonly call: () => Promise<unknown>; readonly options: object }

/** The handler and the options for each way in which an endpoint can be dead. */
export const endpoints: Record<string, Endpoint> = {
  "hangs, key": () => ({ call: () => new Promise(() => {}), options: { key } }),
  "refuses, key and breaker": () => ({
    call: () => Promise.reject(new Error("refused")),
    options: { key, breaker: createBreaker() }
  })
}

/** All the options of the queue and of the task have their defaults. */
export const behindBacklog = async (
  url: string,
  tasks: number,
  endpoint: Endpoint
): Promise<Record<string, number>> => {
  await fill(url, "dead", tasks)
  const queue = await openRetryQueue({ url })
  const { call, options } = endpoint()
  let started = () => {}
  const job = queue.define("job", (customer: string) => (customer === "dead" ? call() : started()), {}, options)
  const timeToStart = async (begin: () => unknown) => {
    const start = performance.now()
    await Promise.all([new Promise<void>((resolve) => (started = resolve)), begin()])
    return performance.now() - start
  }

  await job.submit("alive")
  const first = await timeToStart(() => queue.start())
  const later = []
  for (let n = 0; n < SAMPLES; n++) later.push(await sleep(100).then(() => timeToStart(() => job.submit("alive"))))
  const total = await claims(url)
  await queue.close({ timeout: 0 })
  return { "queued behind, ms": first, "submitted later, ms": median(later), "dead key's claims": total - SAMPLES - 1 }
}

/** Attempts a second for a backlog of one healthy key, which gets `slots` slots with or without the option. */
export const drainRate = async (url: string, tasks: number, slots: number, isKeyed: boolean): Promise<number> => {
  await fill(url, "alive", tasks)
  const queue = await openRetryQueue({ url })
  let left = tasks
  const start = performance.now()
  await new Promise<void>((resolve) => {
    const options = isKeyed ? { key, concurrency: 2 * slots } : { concurrency: slots }
    queue.define("job", (_: string) => sleep(20).then(() => --left || resolve()), {}, options)
    queue.start()
  })
  const rate = (tasks * 1000) / (performance.now() - start)
  await queue.close()
  return rate
}
