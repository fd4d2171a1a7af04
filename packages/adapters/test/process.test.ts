/** What only shows in a process of its own. */
import { describe, expect, it } from "vitest"
import { runScript } from "./support/child.js"
import { endless, serve } from "./support/server.js"

const prelude = `
  import * as Kit from "@retrykit/adapters"
  const fail = () => { throw new Error("down") }
`

describe("the process", () => {
  it("exits after an abort in mid-wait, having printed nothing of ours", async () => {
    const output = await runScript(`${prelude}
      const controller = new AbortController()
      const options = { signal: controller.signal, timeout: "2h", attemptTimeout: "1h" }
      const listening = ({ signal }) => (signal.addEventListener("abort", () => {}), new Promise(() => {}))
      const calls = Array.from({ length: 100 }, (_, i) => Kit.callWithRetry(i % 2 ? fail : listening, { delay: "1h" }, options))
      Kit.callWithRetryAsync(fail, { delay: "30d" }).cancel()
      setTimeout(() => controller.abort("stop"), 20)
      console.log([...new Set(await Promise.all(calls.map((call) => call.catch(String))))].join())`)
    expect(output).toEqual({ stdout: "stop\n", stderr: "" })
  })

  it("stays alive for a wait, unless it has unref", async () => {
    const { stdout } = await runScript(`${prelude}
      Kit.retryTask(fail, { delay: "30d" }, { unref: true, timeout: "90d" })
      Kit.retryTask(() => new Promise(() => {}), {}, { unref: true, attemptTimeout: "1h" })
      Kit.callWithRetry(({ attempt }) => attempt < 3 ? fail() : attempt, { delay: 30 }).then(console.log)`)
    expect(stdout).toBe("3\n")
  })

  it("stays alive for a call that a throttle holds behind one with unref", async () => {
    const { stdout } = await runScript(`${prelude}
      const throttle = Kit.Throttle.make({ rate: 10 })
      for (const _ of [1, 2]) Kit.retryTask(() => {}, {}, { throttle, unref: true })
      Kit.callWithRetry(() => "made", {}, { throttle }).then(console.log)`)
    expect(stdout).toBe("made\n")
  })

  it("lets a timeout signal end a body after a collection, and keeps nothing for a long-lived signal", async () => {
    const { url } = await serve(endless(200), 200)
    const { stdout } = await runScript(`
      import { createRetryingFetch } from "@retrykit/adapters/http"
      import { getEventListeners } from "node:events"
      import { setTimeout } from "node:timers/promises"
      const collecting = setInterval(gc, 20)
      const read = async () => (await createRetryingFetch()("${url}", { signal: AbortSignal.timeout(1500) })).text()
      console.log(await read().catch((error) => error.name))

      const { signal } = new AbortController()
      const sent = []
      const spy = (url, init) => (sent.push(new WeakRef(init.signal)), fetch(url, init))
      for (let i = 0; i < 20; i++) await (await createRetryingFetch({}, { signal, fetch: spy })("${url}")).text()
      console.log(getEventListeners(signal, "abort").length)
      while (sent.filter((ref) => ref.deref()).length > 2) await setTimeout(50)
      clearInterval(collecting)`)
    expect(stdout).toMatch(/^(TimeoutError|AbortError)\n0\n$/)
  })

  it("does not grow with the number of attempts", async () => {
    const { stdout } = await runScript(`${prelude}
      import { Retry } from "@retrykit/core"
      import * as Effect from "effect/Effect"
      const alive = async (run) => {
        const failures = []
        let count
        await run(() => {
          if (failures.length === 2000) return gc(), (count = failures.filter((ref) => ref.deref()).length)
          const error = {}
          failures.push(new WeakRef(error))
          throw error
        }, { retries: Infinity, delay: 0 }, { keepErrors: 2, timeout: "1h", onFailure() {} })
        return count
      }
      const viaEffect = (fn, ...rest) => Effect.runPromise(Retry.retry(Effect.try({ try: fn, catch: (e) => e }), ...rest))
      console.log(JSON.stringify([await alive(Kit.callWithRetry), await alive(viaEffect)]))`)
    // A leak would keep all 2,000. A new WeakRef holds its target for a turn, so the latest few are always there.
    for (const alive of JSON.parse(stdout)) expect(alive).toBeLessThan(50)
  })
})

describe("an abort that waits for a returned stream", () => {
  it("keeps no stream alive, and survives a collection while one is in use", async () => {
    const { stdout } = await runScript(`
      import { callWithRetry } from "@retrykit/adapters"
      import { setTimeout } from "node:timers/promises"
      const controller = new AbortController()
      const open = () => callWithRetry(({ signal }) => {
        const stream = new ReadableStream()
        signal.addEventListener("abort", () => console.log("aborted", stream.locked))
        return stream
      }, {}, { signal: controller.signal })
      const [dropped, kept] = [await open().then((stream) => new WeakRef(stream)), (await open()).getReader()]
      // Given any argument, even undefined, gc collects only the young objects.
      for (let i = 0; i < 3 || (i < 250 && dropped.deref()); i++) await setTimeout(20).then(() => gc())
      controller.abort()
      console.log(dropped.deref(), typeof kept)`)
    expect(stdout).toBe("aborted true\nundefined object\n")
  })
})
