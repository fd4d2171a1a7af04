import { once } from "node:events"
import { type AddressInfo, connect, createServer, type Socket } from "node:net"
import { setTimeout as sleep } from "node:timers/promises"
import { describe, expect, it, type TestContext } from "vitest"
import { eventually, gate, postgres, postgresUrl, reaches } from "./support/databases.js"

/** A database behind a relay that can be cut and mended. */
const behindRelay = async (test: TestContext) => {
  const database = await postgres(test)
  const target = new URL(database.url)
  const sockets: Array<Socket> = []
  let refusing = false
  const relay = createServer((client) => {
    if (refusing) return void client.destroy()
    const server = connect(Number(target.port || 5432), target.hostname)
    for (const socket of [client, server]) sockets.push(socket.on("error", () => {}))
    client.pipe(server).pipe(client)
  }).listen(0, "127.0.0.1")
  await once(relay, "listening")
  const cut = () => {
    refusing = true
    for (const socket of sockets) socket.destroy()
  }
  const silence = () => sockets.forEach((socket) => socket.unpipe().pause())
  test.onTestFinished(() => (cut(), void relay.close()))
  const url = Object.assign(new URL(target), { host: `127.0.0.1:${(relay.address() as AddressInfo).port}` })
  return { database, url, queue: await database.open({ url }), cut, silence, mend: () => (refusing = false) }
}

describe("while PostgreSQL is unreachable", { concurrent: true, skip: !postgresUrl }, () => {
  it("a submit fails, and a worker warns and keeps an outcome until it can be stored", async (test) => {
    const { database, queue, cut, mend } = await behindRelay(test)
    const finish = gate()
    let calls = 0
    const job = queue.define("job", () => (calls++, finish.opened))
    await job.submit(null, { id: "a" })
    queue.start()
    await eventually(() => expect(calls).toBe(1))
    cut()
    finish.open()
    await expect(job.submit(null)).rejects.toMatchObject({
      reason: "database",
      message: expect.stringMatching(/^Could not store the task: \w/)
    })
    await eventually(() => expect(database.warnings[0]).toContain("the worker will keep trying"))
    mend()
    await reaches(job, "a", { state: "succeeded" })
    expect(calls).toBe(1)
  })

  it("over connections that went silent, calls and close end, and cancellations resume", async (test) => {
    const [worker, closing] = [await behindRelay(test), await behindRelay(test)]
    let signal: AbortSignal | undefined
    const job = worker.queue.define("job", (_, context) => new Promise(() => (signal = context.signal)))
    const other = closing.queue.define("job", () => {})
    await Promise.all(Array.from({ length: 10 }, () => job.submit(null, { id: "a" })))
    worker.queue.start()
    await eventually(() => expect(signal).toBeDefined())
    // A connection that has been idle for long is closed, and a new one would not be silent.
    await closing.queue.stats()
    for (const relay of [worker, closing]) relay.silence()
    const submitting = expect(other.submit(null)).rejects.toThrow("The database did not answer in 15 s")
    await (await worker.database.open()).define("job", () => {}).cancel("a")
    await Promise.all([submitting, closing.queue.close()])
    await eventually(() => expect(signal?.aborted).toBe(true))
    expect(await job.get("a")).toMatchObject({ state: "cancelled" })
  })

  it("tasks that finish during an outage longer than the lease do not run again", async (test) => {
    const { database, url, cut, mend } = await behindRelay(test)
    const queue = await database.open({ url, lease: "2s" })
    const finish = gate()
    let calls = 0
    const job = queue.define("job", () => (calls++, finish.opened))
    for (let n = 0; n < 5; n++) await job.submit(n)
    queue.start()
    await eventually(() => expect(calls).toBe(5))
    cut()
    await sleep(250)
    finish.open()
    await sleep(2250)
    mend()
    await eventually(async () => expect(await queue.stats()).toMatchObject({ succeeded: 5 }))
    expect(calls).toBe(5)
  })

  it("close still ends, and leaves the task to its lease", async (test) => {
    const { database, queue, cut } = await behindRelay(test)
    let calls = 0
    await queue.define("job", () => new Promise(() => calls++)).submit(null, { id: "a" })
    queue.start()
    await eventually(() => expect(calls).toBe(1))
    cut()
    await queue.close({ timeout: 0 })
    expect(await (await database.open()).stats()).toMatchObject({ running: 1 })
  })
})

describe("while PostgreSQL is slow", { concurrent: true, skip: !postgresUrl }, () => {
  it("a burst of submits may outlast the time limit of a statement", async (test) => {
    const database = await postgres(test)
    const queue = await database.open()
    await database.query(
      "CREATE FUNCTION slowly() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(0.2); RETURN NEW; END'"
    )
    await database.query("CREATE TRIGGER slow BEFORE INSERT ON retrykit_tasks FOR EACH ROW EXECUTE FUNCTION slowly()")
    const job = queue.define("job", () => {})
    await Promise.all(Array.from({ length: 850 }, () => job.submit(null)))
    expect(await queue.stats()).toMatchObject({ pending: 850 })
  })
})
