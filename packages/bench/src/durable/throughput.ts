/**
 * Attempts a second. Each contender is given tasks that are already stored, which fail twice and then succeed with no
 * delay between, and runs 20 at once. The time ends when the last success is stored.
 */
import { openRetryQueue } from "@retrykit/durable"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as PersistedQueue from "effect/persistence/PersistedQueue"
import { setTimeout as sleep } from "node:timers/promises"
import PgBoss from "pg-boss"
import { clientFor } from "./databases.js"
import { ATTEMPTS, CONCURRENCY, range, workload } from "./race.js"

const POLL = 10

/** Gives the attempts a second. */
type Contender = (url: string, tasks: number) => Promise<number>

const retrykit: Contender = async (url, tasks) => {
  const work = workload(tasks)
  const queue = await openRetryQueue({ url, pollInterval: POLL })
  const policy = { delay: 0, maxAttempts: ATTEMPTS }
  const job = queue.define("job", (_, { attempt }) => work.handle(attempt), policy, { concurrency: CONCURRENCY })
  for (const n of range(tasks)) await job.submit({ n })
  return work.rate(async () => {
    queue.start()
    await work.done
    await queue.close()
  })
}

const bareStore: Contender = (url, tasks) =>
  Effect.gen(function* () {
    const work = workload(tasks)
    const store = yield* PersistedQueue.makeStoreSql({ pollInterval: POLL })
    for (const n of range(tasks)) yield* store.offer({ name: "job", id: `${n}`, element: { n }, isCustomId: true })
    const takeOne = store
      .take({ name: "job", maxAttempts: ATTEMPTS, retryDelay: () => Effect.succeed(Duration.zero) })
      .pipe(
        Effect.flatMap(({ attempts }) => Effect.try({ try: () => work.handle(attempts), catch: (error) => error })),
        Effect.scoped,
        Effect.ignore
      )
    const workers = Effect.forEach(range(CONCURRENCY), () => Effect.forever(takeOne), { concurrency: "unbounded" })
    const drain = Effect.raceFirst(
      workers,
      Effect.promise(() => work.done)
    )
    return yield* Effect.promise(() => work.rate(() => Effect.runPromise(drain)))
  }).pipe(Effect.scoped, Effect.provide(clientFor(url)), Effect.runPromise)

/** pg-boss's own `work` fetches at most twice a second. These loops never pause while there is work. */
const pgBoss =
  (batchSize: number): Contender =>
  async (url, tasks) => {
    const work = workload(tasks)
    const boss = await new PgBoss({ connectionString: url }).start()
    await boss.createQueue("job")
    for (const n of range(tasks)) await boss.send("job", { n }, { retryLimit: ATTEMPTS - 1, retryDelay: 0 })
    const loop = async () => {
      while (!work.isDone()) {
        const jobs = await boss.fetch("job", { batchSize, includeMetadata: true })
        if (jobs.length === 0) await sleep(POLL)
        const [succeeded, failed]: [Array<string>, Array<string>] = [[], []]
        let failure
        for (const { id, retryCount } of jobs) {
          try {
            work.handle(retryCount + 1)
            succeeded.push(id)
          } catch (error) {
            failure = error
            failed.push(id)
          }
        }
        if (succeeded.length > 0) await boss.complete("job", succeeded)
        if (failed.length > 0) await boss.fail("job", failed, failure as object)
      }
    }
    const rate = await work.rate(() => Promise.all(range(CONCURRENCY / batchSize).map(loop)))
    await boss.stop({ graceful: false })
    return rate
  }

export const contenders: Record<string, Record<string, Contender>> = {
  SQLite: { retrykit, "bare store": bareStore },
  PostgreSQL: {
    retrykit,
    "bare store": bareStore,
    "pg-boss, 20 single jobs": pgBoss(1),
    "pg-boss, batches of 20": pgBoss(CONCURRENCY)
  }
}
