/**
 * BullMQ and pg-boss behind one face, for tests and their worker processes. `open(name)` connects to a queue on the server
 * in the environment. An engine is imported only then, since pg-boss 12 needs Node 22.
 */
import { retrying as onBullmq } from "@retrykit/durable/bullmq"
import { retrying as onPgBoss } from "@retrykit/durable/pg-boss"

const { RETRYKIT_TEST_REDIS_URL: redisUrl, RETRYKIT_TEST_POSTGRES_URL: postgresUrl } = process.env

const bullmq = (load) => ({
  isAvailable: Boolean(redisUrl),
  open: async (name, logger) => {
    const library = await load()
    const connection = { url: redisUrl }
    const queue = new library.Queue(name, { connection })
    const workers = []
    return {
      library,
      queue,
      add: async (data, retries = 0) => (await queue.add("job", data, { attempts: retries + 1 })).id,
      addAll: (all) => queue.addBulk(all.map((data) => ({ name: "job", data }))),
      work: async (handler, policy, options, { crashes = 1, ...settings } = {}) => {
        const processor = onBullmq(handler, policy, { logger, ...options })
        const worker = new library.Worker(name, processor, { connection, maxStalledCount: crashes, ...settings })
        workers.push(worker)
        return worker
      },
      quickRecovery: { lockDuration: 4000, stalledInterval: 500 },
      get: async (id) => {
        const state = await queue.getJobState(id)
        const { data, returnvalue, failedReason, timestamp, processedOn, delay, stacktrace } = await queue.getJob(id)
        return {
          state: state === "delayed" ? "retry" : state,
          data,
          result: returnvalue ?? undefined,
          message: failedReason,
          details: stacktrace.join("\n"),
          due: (processedOn ?? timestamp) + delay
        }
      },
      count: (state) => queue.getJobCountByTypes(state),
      runNow: async (id) => (await queue.getJob(id)).promote(),
      retry: async (id) => (await queue.getJob(id)).retry(),
      stop: () => Promise.all(workers.splice(0).map((worker) => worker.close(true))),
      destroy: () => queue.obliterate({ force: true }).then(() => queue.close())
    }
  }
})

const pgBoss = {
  isAvailable: Boolean(postgresUrl) && parseInt(process.versions.node) >= 22,
  open: async (name, logger) => {
    const { PgBoss } = await import("pg-boss")
    const everySecond = { superviseIntervalSeconds: 1, monitorIntervalSeconds: 1 }
    const boss = new PgBoss({ connectionString: postgresUrl, schema: name, max: 4, schedule: false, ...everySecond })
    await boss.on("error", (error) => logger.warn(error.message)).start()
    await boss.createQueue(name)
    const get = async (id) => (await boss.findJobs(name, { id }))[0]
    const query = async (text) => (await boss.getDb().executeSql(text)).rows
    // pg-boss polls twice a second at most.
    const polling = setInterval(() => boss.getWipData().forEach(({ id }) => boss.notifyWorker(id)), 50)
    return {
      boss,
      name,
      query,
      add: async (data, retryLimit = 0, options = {}) =>
        (await boss.insert(name, [{ data, retryLimit, ...options }], { returnId: true }))[0],
      addAll: (all, options) =>
        boss.insert(
          name,
          all.map((data) => ({ data, ...options }))
        ),
      work: (handler, policy, options, { concurrency = 1, ...settings } = {}) =>
        boss.work(
          name,
          { localConcurrency: concurrency, burstWhenBatchFull: true, ...settings },
          onPgBoss(handler, policy, { boss, logger, ...options })
        ),
      get: async (id) => {
        const { state, data, output, startAfter } = await get(id)
        const result = state === "completed" ? (output?.value ?? output ?? undefined) : undefined
        return { state, data, result, message: output?.message, details: JSON.stringify(output), due: +startAfter }
      },
      count: async (state) => (await query(`SELECT count(*)::int FROM ${name}.job WHERE state = '${state}'`))[0].count,
      runNow: (id) => boss.update(name, undefined, { id, startAfter: 0 }),
      retry: (id) => boss.retry(name, id),
      stop: () => boss.offWork(name, { wait: false }),
      destroy: async () => {
        clearInterval(polling)
        await boss.stop({ graceful: false, close: false })
        await query(`DROP SCHEMA ${name} CASCADE`)
        await boss.getDb().close()
      }
    }
  }
}

export const engines = {
  "BullMQ 6": bullmq(() => import("bullmq")),
  "BullMQ 5": bullmq(() => import("bullmq-5")),
  "pg-boss": pgBoss
}
