/**
 * npm run bench:job-queues [-- bullmq | pg-boss]
 *
 * Each engine with our retries, against the same engine and worker settings with its own. The jobs are already stored,
 * and the time ends when the last success is. pg-boss 12 needs Node 22.
 */
import { retrying as onBullmq } from "@retrykit/durable/bullmq"
import { retrying as onPgBoss } from "@retrykit/durable/pg-boss"
import { type Job, Queue, Worker } from "bullmq"
import { randomUUID } from "node:crypto"
import { cpus } from "node:os"
import { setTimeout as sleep } from "node:timers/promises"
import type { JobResult } from "pg-boss-12"
import { databases } from "./databases.js"
import { behindBacklog } from "./jobQueueBacklog.js"
import { ATTEMPTS, CONCURRENCY, race, range, workload } from "./race.js"

const isOurs = { retrykit: true, "the engine's own retries": false }

/** An attempt that takes `millis`, as a call to a service does, or no time at all. */
const attempting = (jobs: number, millis: number) => {
  const work = workload(jobs)
  const handle = async (attempt: number) => {
    if (millis > 0) await sleep(millis)
    work.handle(attempt)
  }
  return { ...work, handle }
}

const bullmq =
  (millis: number, jitter = 0) =>
  async (ours: boolean, jobs: number) => {
    const delay = 100
    const work = attempting(jobs, millis)
    const connection = { url: process.env.RETRYKIT_TEST_REDIS_URL! }
    const queue = new Queue(`retrykit-bench-${randomUUID()}`, { connection })
    const opts = ours ? {} : { attempts: ATTEMPTS, backoff: { type: "fixed", delay, jitter } }
    await queue.addBulk(range(jobs).map((n) => ({ name: "job", data: { n }, opts })))
    const processor = ours
      ? onBullmq((_, { attempt }) => work.handle(attempt), { delay, jitter, maxAttempts: ATTEMPTS })
      : (job: Job) => work.handle(job.attemptsMade + 1)
    const worker = new Worker(queue.name, processor, { connection, concurrency: CONCURRENCY, autorun: false })
    await worker.waitUntilReady()
    const stored = new Promise<void>((resolve) => worker.on("completed", () => --jobs === 0 && resolve()))
    const rate = await work.rate(() => Promise.race([worker.run(), stored]))
    await worker.close()
    await queue.obliterate()
    await queue.close()
    return rate
  }

const pgBoss = (batchSize: number) => (ours: boolean, jobs: number) =>
  databases.PostgreSQL!(async (connectionString) => {
    const { PgBoss } = await import("pg-boss-12")
    const work = attempting(jobs, 0)
    const boss = await new PgBoss({ connectionString }).start()
    await boss.createQueue("job", { retryLimit: ATTEMPTS - 1 })
    await boss.insert(
      "job",
      range(jobs).map((n) => ({ data: { n } }))
    )
    const options = { batchSize, localConcurrency: CONCURRENCY / batchSize }
    const settle = ({ id, retryCount }: { id: string; retryCount: number }): Promise<JobResult> =>
      work.handle(retryCount + 1).then(
        () => ({ id, status: "completed" }),
        (output) => ({ id, status: "failed", output })
      )
    const policy = { delay: 0, maxAttempts: ATTEMPTS }
    const rate = await work.rate(async () => {
      await (ours
        ? boss.work(
            "job",
            options,
            onPgBoss((_, { attempt }) => work.handle(attempt), policy, { boss })
          )
        : boss.work("job", { ...options, perJobResults: true }, (batch) => Promise.all(batch.map(settle))))
      // This has the workers fetch without pausing. Their polling would otherwise set the rate.
      await boss.drain("job")
    })
    await boss.stop()
    return rate
  })

const parts = {
  bullmq: [
    ["BullMQ, attempts of 50 ms", bullmq(50), 300],
    ["BullMQ, attempts of 10 ms", bullmq(10), 1000],
    ["BullMQ, empty attempts", bullmq(0), 10_000],
    ["BullMQ, empty attempts with jitter", bullmq(0, 0.5), 10_000]
  ],
  "pg-boss": [
    ["pg-boss, 20 single jobs", pgBoss(1), 400],
    ["pg-boss, batches of 20", pgBoss(CONCURRENCY), 2000]
  ]
} as const

const chosen = Object.entries(parts).filter(([name]) => name === (process.argv[2] ?? name))
if (chosen.length === 0) throw new Error(`Expected "bullmq" or "pg-boss", got "${process.argv[2]}"`)
if (!process.env.RETRYKIT_TEST_REDIS_URL || !databases.PostgreSQL) throw new Error("Run npm run bench:job-queues")

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`)
for (const [engine, scenes] of chosen) {
  for (const [title, measure, jobs] of scenes) await race(title, isOurs, measure, jobs)
  console.log(`Behind 10,000 jobs of a dead key, another key's starts in ${await behindBacklog[engine]!(10_000)} ms`)
}
