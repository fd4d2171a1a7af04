import { openRetryQueue } from "@retrykit/durable"
import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import { appendFileSync, readFileSync } from "node:fs"
import { setTimeout as sleep } from "node:timers/promises"

const [role, log, settings] = process.argv.slice(2)
const note = (id, attempt) =>
  appendFileSync(log, `${JSON.stringify({ id, attempt, pid: process.pid, at: Date.now() })}\n`)
const die = () => process.kill(process.pid, "SIGKILL")

// The server may be restarting.
const open = () => openRetryQueue({ ...JSON.parse(settings), logger: { info() {}, warn() {} } })
const queue = await Effect.runPromise(
  Effect.retry(Effect.tryPromise(open), { schedule: Schedule.spaced(250), times: 100 })
)

const work = (handler, policy, concurrency = 20) => {
  const noted = (payload, context) => (note(context.id, context.attempt), handler(payload, context))
  queue.define("job", noted, policy, { concurrency })
  queue.start()
}

const roles = {
  failTwice: () =>
    work(
      async (payload, { attempt }) => {
        const isFirstOfZero = payload === 0 && readFileSync(log, "utf8").split('"id":"0"').length === 2
        await sleep(isFirstOfZero ? 1e6 : 10)
        if (attempt < 3) throw new Error(`failure ${attempt}`)
        return payload
      },
      { maxAttempts: 3, delay: "1s" }
    ),
  hang: () => work(() => new Promise(() => {}), {}, 1),
  dieOnPoison: () => work((payload) => (payload === "poison" ? sleep(50).then(die) : sleep(300))),
  dieInOnFailure: () => {
    const fail = () => Promise.reject(Object.assign(new Error("gone"), { status: 410 }))
    queue.define("job", fail, {}, { retryOn: () => false, onFailure: die })
    queue.start()
  },
  // As in a long pause of a virtual machine: the lease lapses, and then the attempt carries on.
  freeze: () => {
    let started = 0
    let thaw
    const thawed = new Promise((resolve) => (thaw = resolve))
    work(async (_, { id }) => {
      if (++started === 2) {
        process.kill(process.pid, "SIGSTOP")
        setImmediate(() => void queue.close())
        thaw()
      }
      await thawed
      if (id === "throw") throw new Error("stale")
      return "stale"
    })
  },
  submitForEver: async () => {
    const job = queue.define("job", () => {})
    for (let n = 0; ; n++) note((await job.submit(n)).id)
  }
}

await roles[role]()
