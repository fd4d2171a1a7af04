/**
 * A webhook that outlives its sender. Run it with `node webhook.js`.
 *
 * This process is the receiver, which is down for the first two attempts. It starts `sender.js`, kills it with
 * SIGKILL while a retry is waiting, starts it again, and checks that the retries carry on from where they were.
 */
import { openRetryQueue } from "@retrykit/durable"
import assert from "node:assert/strict"
import { spawn } from "node:child_process"
import { once } from "node:events"
import { mkdtemp, rm } from "node:fs/promises"
import { createServer } from "node:http"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"
import { fileURLToPath, pathToFileURL } from "node:url"
import { defineNotify } from "./notify.js"

const keys = new Set()
const receiver = createServer((request, response) => {
  const key = String(request.headers["idempotency-key"])
  const attempt = Number(request.headers["x-attempt"])
  keys.add(key)
  response.statusCode = attempt < 3 ? 503 : 200
  console.log(`receiver: attempt ${attempt} of ${key}, answered ${response.statusCode}`)
  response.end()
}).listen(0, "127.0.0.1")
await once(receiver, "listening")

const directory = await mkdtemp(join(tmpdir(), "retrykit-webhook-"))
const url = pathToFileURL(join(directory, "retries.db")).href
const queue = await openRetryQueue({ url })
const notify = defineNotify(queue)

const startSender = () => {
  const child = spawn(process.execPath, [fileURLToPath(new URL("sender.js", import.meta.url)), url], {
    stdio: "inherit"
  })
  const exited = once(child, "exit")
  return (signal) => (child.kill(signal), exited)
}

const waitFor = async (test) => {
  for (const deadline = Date.now() + 120_000; Date.now() < deadline; await sleep(20)) {
    const task = await notify.get("order-42")
    if (test(task)) return task
  }
  throw new Error("The webhook made no progress in two minutes")
}

let stopSender
try {
  const to = `http://127.0.0.1:${receiver.address().port}/paid`
  await notify.submit({ to, body: { order: 42 } }, { id: "order-42" })

  stopSender = startSender()
  await waitFor((task) => task.errors.length > 0)
  await stopSender("SIGKILL")
  console.log("the sender was killed with a retry waiting; starting another")

  stopSender = startSender()
  const { state, attempts, errors } = await waitFor((task) => task.state === "succeeded" || task.state === "dead")
  console.log(`${state} after ${attempts} attempts; errors: ${errors.map(({ message }) => message).join(", ")}`)
  assert.deepEqual({ state, attempts }, { state: "succeeded", attempts: 3 })
  assert.deepEqual([...keys], ["order-42"])
} finally {
  await stopSender?.("SIGTERM")
  await queue.close()
  receiver.close()
  await rm(directory, { recursive: true })
}
