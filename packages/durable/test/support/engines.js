/**
 * BullMQ and pg-boss behind one face, for tests and their worker processes. `open(name)` connects to a queue on the server
 * in the environment. An engine is imported only then, since pg-boss 12 needs Node 22.
 */
import { retrying as onBullmq } from "@retrykit/durable/bullmq"
import { retrying as onPgBoss } from "@retrykit/durable/pg-boss"

const { RETRYKIT_TEST_REDIS_URL: redisUrl, RETRYKIT_TEST_POSTGRES_URL: postgresUrl } = process.env

const bullmq = (load, isOnPostgres = false) => ({
  isAvailable: Boolean(isOnPostgres ? postgresUrl : redisUrl),
  open: async (name, logger) => {
    const library = await load()
    const connection = isOnPostgres ? { connectionString: postgresUrl, max: 3, migrate: true } : { url: redisUrl }
    const backend = isOnPostgres ? [library.createPostgresBackend] : []
    const queue = new library.Queue(name, { connection }, ...backend)
    await queue.waitUntilReady()
    const workers = []
    const process = (processor, { crashes = 1, ...settings } = {}) => {
      const options = { connection, maxStalledCount: crashes, ...settings }
      workers.push(new library.Worker(name, processor, options, ...backend))
      return workers.at(-1)
    }
    const sql = async (text, ...values) => (await queue.getBackend().query(text, values)).rows
    const redis = () => (queue.getBackend?.() ?? queue).client
    /** Writes to a job's hash on Redis, or to its row on PostgreSQL. */
    const setFields = async (id, fields, columns) => {
      if (!isOnPostgres) return (await redis()).hset(queue.toKey(id), fields)
      for (const [column, value] of Object.entries(columns)) {
        await sql(`UPDATE job SET ${column} = $3 WHERE queue = $1 AND id = $2`, name, id, value)
      }
    }
    return {
      library,
      setFields,
      stored: async (id) =>
        isOnPostgres
          ? (await sql("SELECT * FROM job WHERE queue = $1 AND id = $2", name, id))[0]
          : (await redis()).hgetall(queue.toKey(id)),
      setState: (id, state) =>
        setFields(id, {
          stacktrace: JSON.stringify([`retrykit state 1: ${JSON.stringify({ attemptsMade: 0, ...state })}`])
        }),
      restore: async (fields) => {
        const { id } = await queue.add("job", {})
        await setFields(id, fields)
        return id
      },
      queue,
      add: async (data, retries = 0) => (await queue.add("job", data, { attempts: retries + 1 })).id,
      addAll: (all) => queue.addBulk(all.map((data) => ({ name: "job", data }))),
      process,
      work: async (handler, policy, options, settings) =>
        process(onBullmq(handler, policy, { logger, ...options }), settings),
      quickRecovery: { stalledInterval: 250 },
      /** As time would, for a worker that has died. */
      expireClaims: async () => {
        for (const { id } of await queue.getActive()) await (await redis()).del(`${queue.toKey(id)}:lock`)
      },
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
      stop: ({ wait = true } = {}) => Promise.all(workers.splice(0).map((worker) => worker.close(!wait))),
      destroy: () => queue.obliterate({ force: true }).then(() => queue.close())
    }
  }
})

const pgBoss = (load) => ({
  isAvailable: Boolean(postgresUrl) && parseInt(process.versions.node) >= 22,
  open: async (name, logger) => {
    const { PgBoss } = await load()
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
      stored: get,
      setState: (id, state) =>
        boss
          .getDb()
          .executeSql(`UPDATE ${name}.job SET started_on = now(), source_output = $2 WHERE id = $1`, [
            id,
            { retrykit1: { retryLimit: 0, state: JSON.stringify(state) } }
          ]),
      restore: async (row) => {
        const due = { ...row, name, start_after: new Date(0), keep_until: new Date(Date.now() + 864e5) }
        const insert = `INSERT INTO ${name}.job SELECT * FROM jsonb_populate_record(NULL::${name}.job, $1)`
        await boss.getDb().executeSql(insert, [due])
        return row.id
      },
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
      expireClaims: () => query(`UPDATE ${name}.job SET started_on = now() - interval '1 hour' WHERE state = 'active'`),
      stop: ({ wait = true } = {}) => boss.offWork(name, { wait }),
      destroy: async () => {
        clearInterval(polling)
        await boss.stop({ graceful: false, close: false })
        await query(`DROP SCHEMA ${name} CASCADE`)
        await boss.getDb().close()
      }
    }
  }
})

export const engines = {
  "BullMQ 6": bullmq(() => import("bullmq")),
  "BullMQ 6 on PostgreSQL": bullmq(() => import("bullmq"), true),
  "BullMQ 5": bullmq(() => import("bullmq-5")),
  "BullMQ 5.33": bullmq(() => import("bullmq-5.33")),
  "BullMQ 5.32": bullmq(() => import("bullmq-5.32")),
  "pg-boss": pgBoss(() => import("pg-boss")),
  "pg-boss 12.35": pgBoss(() => import("pg-boss-12.35"))
}
