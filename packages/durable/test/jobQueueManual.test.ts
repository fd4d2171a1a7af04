/** The examples of docs/job-queues.md, run as they stand on the page, but on the servers of the tests. */
import { retrying as onBullmq } from "@retrykit/durable/bullmq"
import { retrying as onPgBoss } from "@retrykit/durable/pg-boss"
import { readFileSync } from "node:fs"
import { transformSync } from "rolldown/utils"
import { expect, it, vi } from "vitest"
import { eventually } from "./support/databases.js"
import { on, open } from "./support/jobQueues.js"

const page = readFileSync(new URL("../../../docs/job-queues.md", import.meta.url), "utf8")

const AsyncFunction = (async () => {}).constructor as FunctionConstructor

/** Runs the example that has `words` in it. `scope` stands in for what it imports and declares. */
const runExample = (words: string, scope: object) => {
  const example = [...page.matchAll(/^```ts\n(.*?)^```/gms)].find(([, code]) => code!.includes(words))![1]!
  const code = transformSync("example.ts", example).code.replace(/^(import|export) .*/gm, "")
  return new AsyncFunction(...Object.keys(scope), code)(...Object.values(scope))
}

on(["BullMQ 6"], (engine) => {
  it("the dispatcher leaves a job of a name that it does not know to a newer worker", async (test) => {
    const queue = await open(test, engine)
    const sent: Array<number> = []
    await runExample("processors", {
      retrying: onBullmq,
      DelayedError: queue.library.DelayedError,
      Worker: function (_name, processor, { connection: _, ...options }) {
        return queue.process(processor, options)
      },
      Queue: function () {
        return queue.queue
      },
      send: async (order) => sent.push(order)
    })
    const { id } = await queue.queue.add("refund", {})
    await queue.reaches(id, { state: "retry" })
    await eventually(() => expect(sent).toEqual([42]))
    await queue.stop()
    await queue.work(() => "refunded")
    await queue.runNow(id)
    await queue.reaches(id, { state: "completed", result: "refunded" })
  })
})

on(["pg-boss"], (engine) => {
  it("the example's job outlives five workers that die with it", async (test) => {
    const { boss, name, query } = await open(test, engine)
    const work = vi.spyOn(boss, "work").mockResolvedValueOnce("not yet")
    const sent: Array<number> = []
    await runExample("PgBoss", {
      retrying: onPgBoss,
      PgBoss: function () {
        return { start: () => boss }
      },
      send: async (order) => sent.push(order)
    })
    for (let crashes = 0; crashes < 5; crashes++) {
      await eventually(async () => expect(await boss.fetch("notify", { ignoreStartAfter: true })).toHaveLength(1))
      await query(`UPDATE ${name}.job SET heartbeat_on = now() - interval '1 hour'`)
      await query(`UPDATE ${name}.queue SET monitor_claim_on = NULL`)
      await boss.supervise("notify")
    }
    await boss.work(...work.mock.calls[0]!)
    await eventually(() => expect(sent).toEqual([42]))
  })
})
