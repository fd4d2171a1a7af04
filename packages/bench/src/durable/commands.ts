/** What the command line's `stats` and `list` cost as the number of stored tasks grows. */
import { inspectRetryQueue, openRetryQueue, type SearchOptions } from "@retrykit/durable"
import { execFile } from "node:child_process"
import { fileURLToPath } from "node:url"
import { promisify } from "node:util"
import { median } from "../statistics.js"
import { execute, type WithDatabase } from "./databases.js"
import { twoPlaces } from "./race.js"

const SIZES = [100_000, 1_000_000]
const ROUNDS = 5

const bin = fileURLToPath(new URL("bin.js", import.meta.resolve("@retrykit/durable")))

/** Four names, and ids in no order. Of the tasks, 85% have succeeded, 10% are pending and 5% are dead. */
const fill = async (url: string, size: number): Promise<void> => {
  await (await openRetryQueue({ url })).close()
  const history = '{"startedAt":1,"older":[],"recent":[{"attempt":1,"at":1,"error":{"message":"HTTP 503"}}]}'
  await execute(
    url,
    `INSERT INTO retrykit_tasks (ticket, name, id_key, id, state, created_at, due_at, finished_at, reason, payload, history)
    WITH RECURSIVE numbers (n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < ${size}),
      tasks AS (
        SELECT n, 'order-' || (n * 2654435761 % 4294967296) AS id, ${Date.now()} - ${size} + n AS at,
          CASE WHEN n % 20 < 2 THEN 'pending' WHEN n % 20 = 2 THEN 'dead' ELSE 'succeeded' END AS state
        FROM numbers
      )
    SELECT 'message-' || n, 'job ' || (n / 20 % 4), id, '"' || id || '"', state, at,
      CASE WHEN state = 'pending' THEN at END, CASE WHEN state <> 'pending' THEN at END,
      CASE WHEN state = 'dead' THEN 'exhausted' END, '{"order":' || n || '}',
      CASE WHEN state = 'dead' THEN '${history}' END
    FROM tasks`
  )
  // What autovacuum would have done by the time that a real queue is this long.
  if (!url.startsWith("file:")) await execute(url, "VACUUM ANALYZE retrykit_tasks")
}

/** Each command, and the options of the same query through `inspectRetryQueue`. The last matches no task. */
const commands: Record<string, SearchOptions | undefined> = {
  stats: undefined,
  list: {},
  "list --state dead --reason exhausted": { state: "dead", reason: "exhausted" },
  "list --state succeeded --newer-than 1d": { state: "succeeded", newerThan: "1d" },
  "list --older-than 30d": { olderThan: "30d" }
}

const printPeak = "data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))"

const measure = async (url: string, line: string) => {
  let start = performance.now()
  const args = ["--import", printPeak, bin, ...line.split(" "), "--url", url]
  const { stderr } = await promisify(execFile)(process.execPath, args)
  const command = performance.now() - start

  const inspector = await inspectRetryQueue({ url })
  start = performance.now()
  await (commands[line] ? inspector.list(commands[line]) : inspector.statsByName())
  const query = performance.now() - start
  await inspector.close()
  return { command, query, megabytes: Number(stderr.trim().split("\n").at(-1)) / 1024 }
}

export const commandCosts = (database: string, withDatabase: WithDatabase): Promise<void> =>
  withDatabase((small) =>
    withDatabase(async (large) => {
      await fill(small, SIZES[0]!)
      await fill(large, SIZES[1]!)
      const rows: Record<string, object> = {}
      for (const line of Object.keys(commands)) {
        const rounds: Array<Array<Awaited<ReturnType<typeof measure>>>> = []
        for (let round = 0; round < ROUNDS; round++)
          rounds.push([await measure(small, line), await measure(large, line)])
        for (const what of ["command", "query", "megabytes"] as const) {
          rows[`${line}: ${what}`] = {
            "100,000": twoPlaces(median(rounds.map(([few]) => few![what]))),
            "1,000,000": twoPlaces(median(rounds.map(([, many]) => many![what]))),
            ratio: twoPlaces(median(rounds.map(([few, many]) => many![what] / few![what])))
          }
        }
      }
      console.log(`\n${database}: median milliseconds and peak memory, by the number of stored tasks`)
      console.table(rows)
    })
  )
