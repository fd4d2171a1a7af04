/** What becomes of a task that was given no policy. */
import { expect, it } from "vitest"
import { onEachDatabase, raise, reaches } from "./support/databases.js"

onEachDatabase((create) => {
  it("it outlasts an outage of an hour, and then ends", async (test) => {
    const queue = await (await create(test)).open()
    let waited = 0
    const job = queue.define("job", () => raise(new Error("down")), undefined, {
      onRetry: ({ delay }) => (waited += delay),
      onFailure: () => {}
    })
    const { id } = await job.submit(null)
    queue.start()
    const hurry = setInterval(() => void job.runNow(id).catch(() => {}), 25)
    const task = await reaches(job, id, { state: "dead" }).finally(() => clearInterval(hurry))
    expect(task.attempts).toBe(25)
    expect(waited / 60_000).toBeGreaterThanOrEqual(78)
  })

  it("it waits as long as a 429 asks", async (test) => {
    const queue = await (await create(test)).open()
    const refusal = Object.assign(new Error("429"), { status: 429, headers: new Headers({ "retry-after": "60" }) })
    const job = queue.define("job", () => raise(refusal))
    const { id } = await job.submit(null)
    queue.start()
    const { nextAttemptAt, createdAt } = await reaches(job, id, { state: "pending", errors: [{ status: 429 }] })
    expect(+nextAttemptAt! - +createdAt).toBeGreaterThanOrEqual(60_000)
  })
})
