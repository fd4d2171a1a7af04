/** What a task inherits from its caller: an AsyncLocalStorage store, and the async stack. */
import { callWithRetry, callWithRetryAsync, createExecutor, retryTask, Throttle, withRetry } from "@retrykit/adapters"
import { createBreaker } from "@retrykit/adapters/breaker"
import { Fiber } from "effect"
import { AsyncLocalStorage } from "node:async_hooks"
import { describe, expect, it } from "vitest"
import { ending, hang, sleep, throwing } from "./support/hosts.js"

describe("AsyncLocalStorage", () => {
  const storage = new AsyncLocalStorage<number>()

  it.each([{}, { attemptTimeout: "9s" }])(
    "shows each attempt and hook its own caller's store, with %o",
    async (more) => {
      const executor = createExecutor({ concurrency: 1 })
      const seen = await Promise.all(
        [1, 2, 3].map((id) =>
          storage.run(id, async () => {
            const stores = []
            const note = () => stores.push(storage.getStore())
            const task = async ({ attempt }) => (note(), await sleep(1), attempt === 1 ? throwing("x")() : attempt)
            const hooks = {
              retryOn: note,
              onRetry: note,
              onDiscard: note,
              onSuccess: note,
              until: (n) => note() && n === 3
            }
            await callWithRetryAsync(task, { delay: 1 }, { ...more, ...(hooks as any), executor })
            await callWithRetry(note, {}, { executor })
            return stores
          })
        )
      )
      expect(seen).toEqual([1, 2, 3].map((id) => Array(11).fill(id)))
    }
  )

  it("shows the logger its caller's store after another's abort of the first attempt", async () => {
    const controller = new AbortController()
    const stores = []
    const note = () => void stores.push(storage.getStore())
    const options = { signal: controller.signal, logger: { info: note, warn: note } }
    const call = storage.run(1, () => ending(callWithRetry(hang, {}, options)))
    await sleep(1)
    storage.run(2, () => controller.abort())
    await call
    expect(stores).toEqual([1])
  })

  it.each(["abort", "cancel", "shutdown"])("shows onFailure its caller's store after another's %s", async (how) => {
    const [controller, executor] = [new AbortController(), createExecutor({ concurrency: 1 })]
    let store
    const options = { signal: controller.signal, onFailure: () => (store = storage.getStore()) }
    const task = storage.run(1, () => retryTask(hang, {}, how === "shutdown" ? { ...options, executor } : options))
    await sleep(1)
    await storage.run(2, () =>
      how === "abort" ? controller.abort() : how === "cancel" ? task.cancel() : executor.shutdown({ timeout: 0 })
    )
    await task
    expect(store).toBe(1)
  })
})

describe("an error's async stack shows the awaiting caller", () => {
  const afterAwait = async () => {
    await sleep(1)
    throw new Error("boom")
  }
  const atOnce = () => {
    throw new Error("boom")
  }

  it.each([
    ["on the first attempt", () => callWithRetry(afterAwait, { retries: 0 })],
    ["on a later attempt", () => callWithRetry(afterAwait, { delay: 1 })],
    ["when thrown before any await", () => callWithRetry(atOnce, { delay: 1 })],
    [
      "under timeouts and until",
      () => callWithRetry(afterAwait, { delay: 0 }, { attemptTimeout: "9s", until: () => true })
    ],
    [
      "from a future",
      () => callWithRetryAsync(afterAwait, { delay: 1 }, { executor: createExecutor({ concurrency: 1 }) })
    ],
    [
      "when thrown at once inside guards",
      () => callWithRetry(atOnce, { delay: 1 }, { attemptTimeout: "9s", breaker: createBreaker() })
    ],
    ["for an attempt that timed out", () => callWithRetry(hang, { delay: 1 }, { attemptTimeout: 1 })],
    ["for a run that timed out", () => callWithRetry(hang, {}, { timeout: 1 })],
    ["from withRetry", () => withRetry(afterAwait, { delay: 1 })()]
  ])("%s", async (_, call) => {
    async function theCaller() {
      await call()
    }
    expect((await ending(theCaller())).error.stack).toContain("async theCaller")
  })
})

it("runs every attempt on a fiber, but for the first of a call with no options", async () => {
  const limit = Error.stackTraceLimit
  const onFiber = async (host, options?) => {
    const seen = []
    await ending(host(() => (seen.push(Fiber.getCurrent() !== undefined), throwing("x")()), { delay: 0 }, options))
    return seen
  }
  expect(await onFiber(callWithRetry)).toEqual([false, true, true])
  for (const options of [
    { retryOn: () => true },
    { signal: new AbortController().signal },
    { throttle: Throttle.make() }
  ]) {
    expect(await onFiber(callWithRetry, options)).toEqual([true, true, true])
  }
  expect(await onFiber(callWithRetryAsync)).toEqual([true, true, true])
  expect(Error.stackTraceLimit).toBe(limit)
})
