/**
 * A worker process on BullMQ or pg-boss, whose jobs fail twice. Those whose data is "hang" never end the second attempt,
 * and those with "bail" die in the first, and never end `onFailure`.
 */
import { appendFileSync } from "node:fs"
import { setTimeout as sleep } from "node:timers/promises"
import { engines } from "./engines.js"

const [engine, log, settings] = process.argv.slice(2)
const { name, worker } = JSON.parse(settings)
const queue = await engines[engine].open(name, console)

const note = (call) => appendFileSync(log, `${JSON.stringify({ ...call, pid: process.pid, at: Date.now() })}\n`)

const failTwice = async (data, { id, attempt, bail }) => {
  note({ id, attempt })
  if (data === "bail") bail(new Error("final"))
  await sleep(data === "hang" && attempt === 2 ? 1e6 : 20)
  if (attempt < 3) throw new Error(`failure ${attempt}`)
}

const onFailure = (_, { id, reason }) => (note({ id, onFailure: reason }), sleep(1e6))

await queue.work(failTwice, { maxAttempts: 3, delay: 200 }, { onFailure }, { ...queue.quickRecovery, ...worker })
