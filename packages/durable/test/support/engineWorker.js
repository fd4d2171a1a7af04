/** A worker process on BullMQ or pg-boss, whose jobs fail twice. Those whose data is "hang" never end the second attempt. */
import { appendFileSync } from "node:fs"
import { setTimeout as sleep } from "node:timers/promises"
import { engines } from "./engines.js"

const [engine, log, settings] = process.argv.slice(2)
const { name, worker } = JSON.parse(settings)
const queue = await engines[engine].open(name, console)

const failTwice = async (data, { id, attempt }) => {
  appendFileSync(log, `${JSON.stringify({ id, attempt, pid: process.pid, at: Date.now() })}\n`)
  await sleep(data === "hang" && attempt === 2 ? 1e6 : 20)
  if (attempt < 3) throw new Error(`failure ${attempt}`)
}

await queue.work(failTwice, { maxAttempts: 3, delay: 200 }, {}, { ...queue.quickRecovery, ...worker })
