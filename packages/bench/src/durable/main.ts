/**
 * npm run bench:durable [-- throughput | backlog | fairness | commands [SQLite | PostgreSQL]]
 *
 * Without RETRYKIT_TEST_POSTGRES_URL only SQLite is measured.
 */
import { cpus } from "node:os"
import { costs } from "./backlog.js"
import { commandCosts } from "./commands.js"
import { databases, type WithDatabase } from "./databases.js"
import { behindBacklog, drainRate, endpoints } from "./fairness.js"
import { race, twoPlaces } from "./race.js"
import { contenders } from "./throughput.js"

const TASKS = 2000

const throughput = (database: string, withDatabase: WithDatabase) =>
  race(database, contenders[database]!, (run, tasks) => withDatabase((url) => run(url, tasks)), TASKS)

const backlog = async (database: string, withDatabase: WithDatabase) => {
  const [small, large] = await withDatabase((a) =>
    withDatabase((b) =>
      costs([
        [a, 10_000],
        [b, 100_000]
      ])
    )
  )
  const rows = Object.keys(small!).map((operation) => [
    operation,
    {
      "10,000": twoPlaces(small![operation]!),
      "100,000": twoPlaces(large![operation]!),
      ratio: twoPlaces(large![operation]! / small![operation]!)
    }
  ])
  console.log(`\n${database}: median milliseconds, by the number of waiting tasks`)
  console.table(Object.fromEntries(rows))
}

const fairness = async (database: string, withDatabase: WithDatabase) => {
  const rows: Record<string, object> = {}
  for (const [name, endpoint] of Object.entries(endpoints)) {
    const figures = await withDatabase((url) => behindBacklog(url, 10_000, endpoint))
    rows[name] = Object.fromEntries(Object.entries(figures).map(([what, value]) => [what, Math.round(value)]))
  }
  console.log(`\n${database}: another key's task, with 10,000 queued for a dead endpoint`)
  console.table(rows)
  const rate = (isKeyed: boolean) => withDatabase((url) => drainRate(url, TASKS, 10, isKeyed))
  const [keyed, plain] = [await rate(true), await rate(false)]
  console.log(
    `${TASKS} tasks of 20 ms on 10 slots: ${Math.round(keyed)} a second with key, ${Math.round(plain)} without`
  )
}

const parts: Record<string, typeof backlog> = { throughput, backlog, fairness, commands: commandCosts }
const chosen = process.argv[2] ? [parts[process.argv[2]]] : Object.values(parts)
if (!chosen[0]) throw new Error(`Expected one of ${Object.keys(parts).join(", ")}, got "${process.argv[2]}"`)

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`)
for (const measure of chosen) {
  for (const [database, withDatabase] of Object.entries(databases)) {
    if (database === (process.argv[3] ?? database)) await measure!(database, withDatabase)
  }
}
