/**
 * npm run bench:durable [-- throughput | backlog | fairness]
 *
 * Without RETRYKIT_TEST_POSTGRES_URL only SQLite is measured.
 */
import { cpus } from "node:os"
import { costs } from "./backlog.js"
import { databases, type WithDatabase } from "./databases.js"
import { behindBacklog, drainRate, endpoints } from "./fairness.js"
import { median } from "../statistics.js"
import { contenders } from "./throughput.js"

const TASKS = 2000
const ROUNDS = 5

const twoPlaces = (value: number) => Number(value.toFixed(2))

const throughput = async (database: string, withDatabase: WithDatabase) => {
  const entries = Object.entries(contenders[database]!).map(([name, run]) => ({
    name,
    run,
    rates: [] as Array<number>
  }))
  for (const { run } of entries) await withDatabase((url) => run(url, TASKS / 4))
  // Contenders take turns, and ratios are taken within a round, so that a busy spell of the machine hits all alike.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { run, rates } of entries) rates.push(await withDatabase((url) => run(url, TASKS)))
  }
  const rows = entries.map(({ name, rates }) => {
    const ratios = rates.map((rate, round) => twoPlaces(entries[0]!.rates[round]! / rate))
    const spread = `${Math.min(...ratios)} to ${Math.max(...ratios)}`
    return [name, { "attempts/s": Math.round(median(rates)), "retrykit / this": median(ratios), spread }]
  })
  console.log(`\n${database}: ${TASKS} tasks that fail twice, medians of ${ROUNDS} rounds`)
  console.table(Object.fromEntries(rows))
}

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

const parts: Record<string, typeof backlog> = { throughput, backlog, fairness }
const chosen = process.argv[2] ? [parts[process.argv[2]]] : Object.values(parts)
if (!chosen[0]) throw new Error(`Expected one of ${Object.keys(parts).join(", ")}, got "${process.argv[2]}"`)

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`)
for (const measure of chosen) {
  for (const [database, withDatabase] of Object.entries(databases)) await measure!(database, withDatabase)
}
