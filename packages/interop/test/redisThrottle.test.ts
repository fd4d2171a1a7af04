import { callWithRetry, InvalidPolicyError } from "@retrykit/adapters"
import { RedisThrottle } from "@retrykit/adapters/redis"
import { Effect } from "effect"
import * as EffectRedis from "effect/persistence/Redis"
import { Redis } from "ioredis"
import { fork, spawn } from "node:child_process"
import { randomUUID } from "node:crypto"
import { on, once } from "node:events"
import { mkdtemp, rm, writeFile } from "node:fs/promises"
import { connect, createServer, type Socket } from "node:net"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { createClient, createSentinel } from "redis"
import { describe, expect, it, onTestFinished, vi } from "vitest"

const url = process.env.RETRYKIT_TEST_REDIS_URL

const single = { maxAttempts: 1 }
const quiet = () => ({ info: vi.fn(), warn: vi.fn() })
const startsOf = (throttle, count: number, options = {}) =>
  Promise.all(Array.from({ length: count }, () => callWithRetry(() => Date.now(), single, { throttle, ...options })))
const span = (times: Array<number>) => Math.max(...times) - Math.min(...times)

const ioredis = async (address = url!, options = {}) => {
  const client = new Redis(address, { lazyConnect: true, ...options }).on("error", () => {})
  onTestFinished(() => client.disconnect())
  await client.connect()
  return client
}

const nodeRedis = async () => {
  const client = await createClient({ url }).connect()
  onTestFinished(() => client.destroy())
  return client
}

const effectRedis = async () => {
  const client = await ioredis()
  const send = (command, ...args): any =>
    Effect.tryPromise({
      try: () => client.call(command, ...args),
      catch: (cause) => new EffectRedis.RedisError({ cause })
    })
  return Effect.runPromise(
    Effect.scoped(EffectRedis.make({ send, subscribe: () => Effect.never, connect: Effect.never }))
  )
}

/** A way to the server that the test can stall or cut. */
const relay = async () => {
  const [target, sockets] = [new URL(url!), new Set<Socket>()]
  const server = createServer((near) => {
    const far = connect(Number(target.port), target.hostname)
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}))
    near.on("data", (data) => far.write(data))
    far.on("data", (data) => near.write(data))
  })
  await once(server.listen(0, "127.0.0.1"), "listening")
  const { port } = server.address() as any
  const cut = () => (server.close(), sockets.forEach((socket) => socket.destroy()))
  onTestFinished(cut)
  return {
    url: Object.assign(new URL(url!), { port }).href,
    stall: () => sockets.forEach((socket) => socket.pause()),
    resume: () => sockets.forEach((socket) => socket.resume()),
    cut,
    reopen: () => server.listen(port, "127.0.0.1")
  }
}

/** Runs the server's own program again, as a Sentinel that calls it "m", and answers with its port. */
const sentinel = async () => {
  const { hostname, port, password } = new URL(url!)
  const program = /executable:(.*)/.exec(await (await ioredis()).info("server"))![1]
  const [dir, probe] = [await mkdtemp(join(tmpdir(), "sentinel-")), createServer().listen(0, "127.0.0.1")]
  await once(probe, "listening")
  const free = (probe.address() as any).port
  await once(probe.close(), "close")
  const lines = [
    "bind 127.0.0.1",
    `port ${free}`,
    `sentinel monitor m ${hostname} ${port} 1`,
    `sentinel auth-pass m ${password}`
  ]
  await writeFile(join(dir, "conf"), lines.join("\n"))
  const child = spawn(program, [join(dir, "conf"), "--sentinel"], { cwd: dir })
  onTestFinished(() => (child.kill(), rm(dir, { recursive: true, maxRetries: 5 })))
  for await (const [output] of on(child.stdout, "data")) if (`${output}`.includes("+monitor")) return free
}

describe.skipIf(!url)("on a real Redis", () => {
  it("three processes keep to one rate together", async () => {
    const key = randomUUID()
    const children = [0, 1, 2].map(() => fork(new URL("support/throttledProcess.js", import.meta.url), [key]))
    onTestFinished(() => children.forEach((child) => child.kill()))
    const next = () => Promise.all(children.map(async (child) => (await once(child, "message"))[0]))
    const exits = Promise.all(children.map((child) => once(child, "exit")))
    await next()
    for (const child of children) child.send("go")
    const starts = (await next()).flat()
    // 90 calls at 40 a second. With a rate each, they would take a third of that.
    expect(starts).toHaveLength(90)
    expect(span(starts)).toBeGreaterThan(1900)
    expect((await exits).map(([code]) => code)).toEqual([0, 0, 0])
  })

  it.each([
    ["ioredis", ioredis],
    ["node-redis", nodeRedis],
    ["Effect's Redis", effectRedis]
  ])("shares the rate, in units of cost, through %s", async (_, open) => {
    const options = { key: randomUUID(), rate: 1000, logger: quiet() }
    const throttles = [RedisThrottle.make(await open(), options), RedisThrottle.make(await open(), options)]
    const before = Date.now()
    const starts = await Promise.all(throttles.map((throttle) => startsOf(throttle, 3, { cost: 100 })))
    expect(Math.max(...starts.flat()) - before).toBeGreaterThan(450)
    expect(options.logger.warn).not.toHaveBeenCalled()
  })

  const sharing = async (options) => {
    const shared = { key: randomUUID(), ...options }
    return [RedisThrottle.make(await ioredis(), shared), RedisThrottle.make(await nodeRedis(), shared)]
  }
  /** A call of `throttle` that is given up unless it has started within a second. */
  const startsSoon = (throttle, cost) =>
    startsOf(throttle, 1, { cost, timeout: 1000 }).then(
      () => true,
      () => false
    )

  it("shares each of several limits, and a burst", async () => {
    const [here, there] = await sharing({
      limits: { requests: { rate: 1000 }, tokens: { rate: 100, per: "1h", burst: 60 } }
    })
    await startsOf(here, 1, { cost: { tokens: 30 } })
    await startsOf(there, 1, { cost: { tokens: 29 } })
    await startsOf(there, 5)
    expect(await startsSoon(here, { tokens: 30 })).toBe(false)
  })

  it("tells the other processes what an attempt really cost", async () => {
    const [here, there] = await sharing({ limits: { tokens: { rate: 100, per: "1h" } } })
    await startsOf(here.for("less"), 1, { cost: { tokens: 100 }, actualCost: () => ({ tokens: 0 }) })
    await startsOf(here.for("more"), 1, { actualCost: () => ({ tokens: 100 }) })
    // Its commands are answered in order, so the corrections have been made by the end of this call.
    await startsOf(here, 1)
    await startsOf(there.for("less"), 1, { cost: { tokens: 1 } })
    expect(await startsSoon(there.for("more"), { tokens: 1 })).toBe(false)
  })

  it("shares through node-redis's client for Sentinel", async () => {
    const sentinelRootNodes = [{ host: "127.0.0.1", port: await sentinel() }]
    const client = createSentinel({
      name: "m",
      sentinelRootNodes,
      nodeClientOptions: { password: new URL(url!).password }
    })
    onTestFinished(() => client.destroy())
    const [key, logger] = [randomUUID(), quiet()]
    await startsOf(RedisThrottle.make(await client.connect(), { key, rate: 1, per: "1h", logger }), 1)
    expect(logger.warn).not.toHaveBeenCalled()
    expect(await (await ioredis()).keys(`retrykit:rate:*${key}`)).toHaveLength(1)
  })

  it("names the cause when Redis refuses its commands", async () => {
    const [username, logger] = [randomUUID(), quiet()]
    await (await ioredis()).call("ACL", "SETUSER", username, "on", ">secret", "~other:*", "+@all")
    const client = await ioredis(Object.assign(new URL(url!), { username, password: "secret" }).href)
    await startsOf(RedisThrottle.make(client, { key: "k", rate: 100, logger }), 3)
    expect(logger.warn.mock.calls).toEqual([[expect.stringContaining("NOPERM")]])
  })

  it("books for many quick attempts at once", async () => {
    const client = await ioredis()
    const call = vi.spyOn(client, "call")
    await startsOf(RedisThrottle.make(client, { key: randomUUID(), rate: 2000 }), 500)
    expect(call.mock.calls.length).toBeLessThan(100)
  })

  it("pauses the other processes on a hint, for that key alone", async () => {
    const options = { key: randomUUID(), rate: 100 }
    const [here, there] = [RedisThrottle.make(await ioredis(), options), RedisThrottle.make(await nodeRedis(), options)]
    const refusal = { status: 429, headers: { "retry-after": "30" } }
    await callWithRetry(() => refusal, single, { throttle: here.for("a") })
    await startsOf(here.for("b"), 1)
    const [task, controller] = [vi.fn(), new AbortController()]
    const held = callWithRetry(task, single, { throttle: there.for("a"), signal: controller.signal })
    await vi.waitFor(() => expect(there.for("a").stats().pausedFor).toBeGreaterThan(20_000), 10_000)
    await startsOf(there.for("b"), 1)
    controller.abort("enough")
    await expect(held).rejects.toBe("enough")
    expect(task).not.toHaveBeenCalled()
  })

  it.each([
    ["stalls", "stall", "resume", "no answer in 1000 ms"],
    ["goes away", "cut", "reopen", "cannot use Redis"]
  ])("goes on at its own rate with one warning when Redis %s, and shares again later", async (_, harm, mend, why) => {
    const [path, direct, key, logger] = [await relay(), await ioredis(), randomUUID(), quiet()]
    const client = await ioredis(path.url, { enableOfflineQueue: false, retryStrategy: () => 50 })
    const throttle = RedisThrottle.make(client, { key, rate: 20, logger })
    path[harm]()
    expect(span(await startsOf(throttle, 10))).toBeGreaterThan(350)
    expect(logger.warn.mock.calls).toEqual([[expect.stringContaining(why)]])

    path[mend]()
    const isSharing = async () => {
      await startsOf(throttle.for("probe"), 1, { cost: 10 })
      expect(await direct.keys(`retrykit:rate:*${key}*probe`)).toHaveLength(1)
    }
    await vi.waitFor(isSharing, 15_000)
    expect(logger.info).toHaveBeenCalledWith(expect.stringContaining("can use Redis again"))
  })
})

it.each([
  [undefined, { key: "a", rate: 1 }, "client: expected a client of ioredis or node-redis"],
  ["redis://localhost", { key: "a", rate: 1 }, "client: expected a client of ioredis or node-redis"],
  [{ call() {} }, { rate: 1 }, "key: expected a non-empty string, got undefined"],
  [{ call() {} }, { key: "a" }, "rate: expected a finite number above 0, got undefined"],
  [{ call() {} }, { key: "a", rate: Infinity }, "rate: expected a finite number above 0, got Infinity"]
])("refuses the client %o with %o", (client: any, options: any, message) => {
  expect(() => RedisThrottle.make(client, options)).toThrow(InvalidPolicyError)
  expect(() => RedisThrottle.make(client, options)).toThrow(message)
})
