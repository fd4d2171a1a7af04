import {
  Backoff,
  callWithRetry,
  callWithRetryAsync,
  callWithRetrySync,
  createExecutor,
  retryTask
} from "@retrykit/adapters"
import { getEventListeners } from "node:events"
import { describe, expect, it, vi } from "vitest"
import {
  asyncHosts,
  ending,
  finish,
  hang,
  observe,
  promiseHosts,
  sleep,
  throwing,
  useVirtualTime
} from "./support/hosts.js"

useVirtualTime()

const policy = { maxAttempts: 3, delay: 100 }

const abortAt = (millis: number) => {
  const controller = new AbortController()
  setTimeout(() => controller.abort("stop"), millis)
  return controller.signal
}

describe.each(asyncHosts)("%s", (_, host) => {
  it.each([100, "40d"])("rejects at once with the reason on an abort during a wait of %s", async (delay) => {
    const signal = abortAt(30)
    expect(await observe(host, throwing("x"), { delay }, { signal })).toMatchObject({
      error: "stop",
      at: 30,
      calls: [0]
    })
    expect(performance.now()).toBe(30)
    expect(getEventListeners(signal, "abort")).toEqual([])
  })

  it.each([
    ["returns at once", () => "value"],
    ["takes time", () => sleep(10).then(() => "value")],
    ["uses the signal", ({ signal }) => sleep(10).then(() => signal.aborted || "value")]
  ])("gives the value of a task that %s, and leaves no listener, if no abort comes", async (_, task) => {
    const { signal } = new AbortController()
    for (const more of [{}, { retryOn: () => true }]) {
      expect((await observe(host, task, policy, { signal, ...more })).value).toBe("value")
      expect(getEventListeners(signal, "abort")).toEqual([])
    }
  })

  it("rejects at once though the task ignores the signal", async () => {
    expect(await observe(host, hang, policy, { signal: abortAt(30) })).toMatchObject({ error: "stop", at: 30 })
  })

  it("discards a result that until was still judging", async () => {
    const onDiscard = vi.fn()
    await observe(host, () => "held", policy, { signal: abortAt(30), until: hang, onDiscard })
    expect(onDiscard.mock.calls).toEqual([["held"]])
  })
})

describe.each(promiseHosts)("%s", (_, host) => {
  it("makes no attempt if the signal is aborted already", async () => {
    const onFailure = vi.fn()
    const run = await observe(host, () => "ok", policy, { signal: AbortSignal.abort("stop"), onFailure, keepErrors: 1 })
    expect(run).toMatchObject({ error: "stop", calls: [] })
    expect(onFailure.mock.calls).toEqual([["stop", { reason: "aborted", attempts: 0, elapsed: 0, errors: [] }]])
  })

  it("takes no place in an executor and sets no timer if the signal is aborted already", async () => {
    const executor = createExecutor({ concurrency: 1, maxPending: 1 })
    await ending(host(hang, policy, { signal: AbortSignal.abort("stop"), executor, timeout: 50 }))
    expect(vi.getTimerCount()).toBe(0)
    expect(await host(() => "ok", policy, { executor })).toBe("ok")
  })

  it.each([{}, { attemptTimeout: "1s" }])(
    "aborts the running attempt and discards its result, with %o",
    async (more) => {
      const onDiscard = vi.fn()
      let context
      await observe(host, (given) => ((context = given), sleep(50).then(() => "late")), policy, {
        ...more,
        signal: abortAt(30),
        onDiscard
      })
      expect(context.signal.reason).toBe("stop")
      expect(onDiscard.mock.calls).toEqual([["late"]])
    }
  )

  it("does not abort the signal of an attempt that has ended", async () => {
    let signal
    await observe(host, (context) => ((signal = context.signal), throwing("x")()), policy, { signal: abortAt(30) })
    expect(signal.aborted).toBe(false)
  })

  it("tells onFailure the time of the abort, and does not wait for it", async () => {
    const onFailure = vi.fn(() => sleep(500).then(throwing("too late")))
    expect(await observe(host, throwing("x"), policy, { signal: abortAt(30), onFailure })).toMatchObject({
      error: "stop",
      at: 30
    })
    expect(onFailure.mock.calls).toMatchObject([["stop", { reason: "aborted", elapsed: 30, attempts: 1 }]])
  })

  it("stops waiting for an onFailure that hangs when the signal aborts", async () => {
    const run = await observe(host, throwing("x"), { retries: 0 }, { signal: abortAt(30), onFailure: hang })
    expect(run).toMatchObject({ error: "x", at: 30 })
  })

  it.each(["task", "retryOn", "onRetry"])("can be aborted from inside its own %s", async (where) => {
    const controller = new AbortController()
    const log = []
    const step = (name) => () => (log.push(name), name === where && controller.abort("stop"), true)
    const options = {
      signal: controller.signal,
      retryOn: step("retryOn"),
      onRetry: step("onRetry"),
      onFailure: step("onFailure")
    }
    expect((await observe(host, () => (step("task")(), throwing("x")()), policy, options)).error).toBe("stop")
    expect(log.slice(-2)).toEqual([where, "onFailure"])
  })

  it("obeys a signal from another realm or a polyfill", async () => {
    const signal = Object.assign(new EventTarget(), { aborted: false, reason: undefined })
    setTimeout(() => Object.assign(signal, { aborted: true, reason: "stop" }).dispatchEvent(new Event("abort")), 30)
    expect(await finish(host(hang, policy, { signal }))).toEqual({ error: "stop", at: 30 })
  })

  it("cancels a zero-delay wait", async () => {
    const controller = new AbortController()
    const onRetry = () => queueMicrotask(() => controller.abort("stop"))
    const ended = await ending(host(throwing("x"), { delay: 0 }, { signal: controller.signal, onRetry }))
    expect(ended.error).toBe("stop")
  })

  it("lets any number of calls share a signal through one listener", async () => {
    const controller = new AbortController()
    const { signal } = controller
    const quick = Array.from({ length: 50 }, () => host(() => sleep(5), policy, { signal }))
    const slow = Array.from({ length: 5000 }, () => ending(host(throwing("x"), policy, { signal })))
    await vi.advanceTimersByTimeAsync(10)
    await Promise.all(quick)
    expect(getEventListeners(signal, "abort")).toHaveLength(1)
    controller.abort("stop")
    expect(new Set((await Promise.all(slow)).map(({ error }) => error))).toEqual(new Set(["stop"]))
    expect(getEventListeners(signal, "abort")).toEqual([])
  })

  it("leaves no listener after a success, and listens again for the next call", async () => {
    const signal = abortAt(50)
    await host(() => "ok", policy, { signal })
    const first = host(() => sleep(5), policy, { signal })
    await vi.advanceTimersByTimeAsync(5)
    await first
    expect(getEventListeners(signal, "abort")).toEqual([])
    expect((await finish(host(hang, policy, { signal }))).error).toBe("stop")
  })

  it.each([{}, { attemptTimeout: 50 }])(
    "ends with the error given to bail, even if it is caught, with %o",
    async (more) => {
      const [retryOn, onDiscard, onFailure] = [vi.fn(), vi.fn(), vi.fn()]
      const task = async ({ bail }) => {
        expect(() => bail("final")).toThrow("final")
        expect(() => bail("second")).toThrow("second")
        return "carried on"
      }
      expect(await observe(host, task, policy, { ...more, retryOn, onDiscard, onFailure })).toMatchObject({
        error: "final",
        calls: [0]
      })
      expect(retryOn).not.toHaveBeenCalled()
      expect(onDiscard.mock.calls).toEqual([["carried on"]])
      expect(onFailure.mock.calls[0][1].reason).toBe("not-retryable")
    }
  )

  it("keeps a bail though the attempt then times out", async () => {
    const task = ({ bail }) => (async () => bail("final"))().finally(() => sleep(60))
    expect(await observe(host, task, policy, { attemptTimeout: 20 })).toMatchObject({
      error: "final",
      calls: [0],
      at: 20
    })
  })

  it("handles the rejection of a hook that has aborted its own run", async () => {
    const controller = new AbortController()
    const onRetry = async () => (controller.abort("stop"), throwing("unhandled")())
    expect((await observe(host, throwing("x"), policy, { signal: controller.signal, onRetry })).error).toBe("stop")
  })

  it("does not end an enclosing run on bail", async () => {
    const onDiscard = vi.fn()
    const inner = vi.fn(({ bail }) => bail("final"))
    expect((await observe(host, () => host(inner, policy, { onDiscard }), policy)).error).toBe("final")
    expect(inner).toHaveBeenCalledTimes(3)
    expect(onDiscard).not.toHaveBeenCalled()
  })
})

it("an abort straight after the call wins over a task that has returned, and reaches its signal at once", async () => {
  const controller = new AbortController()
  let signal
  const quiet = callWithRetry(async () => "ok", policy, { signal: controller.signal })
  const listening = callWithRetry((context) => ((signal = context.signal), hang()), policy, {
    signal: controller.signal
  })
  const ignoring = callWithRetry(hang, policy, { signal: controller.signal })
  controller.abort("stop")
  expect(signal.reason).toBe("stop")
  expect(await Promise.all([quiet, listening, ignoring].map(ending))).toMatchObject([
    { error: "stop" },
    { error: "stop" },
    { error: "stop" }
  ])
})

it("callWithRetrySync makes no attempt after an abort, and honours bail", () => {
  const controller = new AbortController()
  const task = vi.fn(() => (controller.abort("stop"), throwing("x")()))
  const onFailure = vi.fn()
  expect(() => callWithRetrySync(task, policy, { signal: controller.signal, onFailure })).toThrow("stop")
  expect(task).toHaveBeenCalledOnce()
  expect(onFailure.mock.calls[0][1].reason).toBe("aborted")
  expect(() => callWithRetrySync(({ attempt, bail }) => bail(`attempt ${attempt}`), policy)).toThrow("attempt 1")
})

describe("cancel", () => {
  it("before the first attempt prevents it", async () => {
    const task = vi.fn()
    const future = callWithRetryAsync(task)
    future.cancel()
    expect((await finish(future)).error).toMatchObject({ name: "AbortError", message: "The call was cancelled" })
    expect(task).not.toHaveBeenCalled()
  })

  it("in mid-wait settles at once and leaves no retry, and no unhandled rejection", async () => {
    const task = vi.fn(throwing("x"))
    const future = callWithRetryAsync(task, policy)
    await vi.advanceTimersByTimeAsync(50)
    future.cancel("enough")
    expect(vi.getTimerCount()).toBe(0)
    await vi.advanceTimersByTimeAsync(1000)
    await expect(future).rejects.toBe("enough")
    expect(task).toHaveBeenCalledOnce()
  })

  it("after the end does nothing", async () => {
    const onSuccess = vi.fn(() => "once")
    const future = callWithRetryAsync(() => 1, policy, { onSuccess })
    await future
    future.cancel()
    expect(await future).toBe("once")
    expect(onSuccess).toHaveBeenCalledOnce()
  })

  it("is an outcome for retryTask, with no warning", async () => {
    const warn = vi.spyOn(console, "warn")
    const task = retryTask(hang)
    await vi.advanceTimersByTimeAsync(1)
    task.cancel(null)
    expect(await task).toEqual({ ok: false, error: null, reason: "aborted", attempts: 1 })
    expect(warn).not.toHaveBeenCalled()
  })

  it("is there even when the policy was refused", async () => {
    const future = callWithRetryAsync(hang, { maxAttempts: 0 })
    future.cancel()
    await expect(future).rejects.toMatchObject({ _tag: "InvalidPolicyError" })
  })
})

describe.each(promiseHosts)("%s", (_, host) => {
  it.each([100, undefined])("can be aborted from inside its policy, which then answers %s", async (delay) => {
    const [controller, signals] = [new AbortController(), []]
    const delayFor = vi.fn(() => (controller.abort("stop"), delay))
    const task = ({ signal }) => (signals.push(signal), sleep(10).then(throwing("x")))
    const run = await observe(host, task, Backoff.custom(delayFor), { signal: controller.signal })
    expect(run).toMatchObject({ error: "stop", at: 10, calls: [0] })
    expect(delayFor).toHaveBeenCalledOnce()
    expect(signals[0].aborted).toBe(false)
    expect(getEventListeners(controller.signal, "abort")).toEqual([])
  })
})

// A browser runs microtasks between a signal's listeners. Node does not, so here the first listener holds back the others.
describe.each(promiseHosts)("%s, when an earlier listener makes the task fail", (_, host) => {
  describe.each([
    [1, 10],
    [2, 110]
  ])("in attempt %i", (last, at) => {
    it.each([
      ["no other option", () => ({})],
      ["a hook", (told) => ({ onFailure: (_, { reason }) => void told.push(reason) })]
    ])("rejects with the abort's reason, with %s", async (_, options) => {
      const [signal, signals, told] = [abortAt(at), [], []]
      let close
      signal.addEventListener("abort", (event) => (event.stopImmediatePropagation(), close("socket closed")))
      const task = (context) => {
        if (context.attempt < last) throw "x"
        signals.push(context.signal)
        return new Promise((_, reject) => (close = reject))
      }
      const given = { signal, ...options(told) }
      expect(await observe(host, task, { maxAttempts: last, delay: 100 }, given)).toMatchObject({ error: "stop", at })
      expect(signals.map(({ reason }) => reason)).toEqual(["stop"])
      expect(told).toEqual(given.onFailure ? ["aborted"] : [])
      expect(getEventListeners(signal, "abort")).toHaveLength(1)
    })
  })
})
