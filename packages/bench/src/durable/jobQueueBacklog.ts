/** How soon a job starts on BullMQ and pg-boss when it is queued behind the backlog of a key whose circuit opens. */
import { createBreaker } from "@retrykit/adapters/breaker"
import { retrying as onBullmq } from "@retrykit/durable/bullmq"
import { retrying as onPgBoss } from "@retrykit/durable/pg-boss"
import { Queue, Worker } from "bullmq"
import { randomUUID } from "node:crypto"
import { databases } from "./databases.js"
import { CONCURRENCY, range } from "./race.js"

type Data = { readonly customer: string }

const scene = (jobs: number) => {
  let started: () => void
  const alive = new Promise<void>((resolve) => (started = resolve))
  return {
    all: range(jobs + 1).map((n): Data => ({ customer: n < jobs ? "dead" : "alive" })),
    handler: ({ customer }: Data) => (customer === "dead" ? Promise.reject(new Error("refused")) : started()),
    options: { key: ({ customer }: Data) => customer, breaker: createBreaker() },
    timeToStart: async () => {
      const start = performance.now()
      await alive
      return Math.round(performance.now() - start)
    }
  }
}

/** Each gives milliseconds. */
export const behindBacklog: Record<string, (jobs: number) => Promise<number>> = {
  bullmq: async (jobs) => {
    const { all, handler, options, timeToStart } = scene(jobs)
    const connection = { url: process.env.RETRYKIT_TEST_REDIS_URL! }
    const queue = new Queue(`retrykit-bench-${randomUUID()}`, { connection })
    await queue.addBulk(all.map((data) => ({ name: "job", data })))
    const worker = new Worker(queue.name, onBullmq(handler, {}, options), { connection, concurrency: CONCURRENCY })
    const millis = await timeToStart()
    await worker.close()
    await queue.obliterate()
    await queue.close()
    return millis
  },
  "pg-boss": (jobs) =>
    databases.PostgreSQL!(async (connectionString) => {
      const { PgBoss } = await import("pg-boss-12")
      const { all, handler, options, timeToStart } = scene(jobs)
      const boss = await new PgBoss({ connectionString }).start()
      await boss.createQueue("job")
      // Jobs that are inserted together have no order.
      for (const some of [all.slice(0, -1), all.slice(-1)])
        await boss.insert(
          "job",
          some.map((data) => ({ data }))
        )
      const settings = { batchSize: CONCURRENCY, burstWhenBatchFull: true }
      await boss.work("job", settings, onPgBoss(handler, {}, { ...options, boss }))
      return timeToStart().finally(() => boss.stop())
    })
}
