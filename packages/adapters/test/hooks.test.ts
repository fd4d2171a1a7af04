import { Backoff } from "@retrykit/adapters"
import { describe, expect, it, vi } from "vitest"
import { allHosts, asyncHosts, observe, promiseHosts, sleep, throwing, useVirtualTime } from "./support/hosts.js"

useVirtualTime()

const policy = { maxAttempts: 3, delay: 100 }
const number = ({ attempt }) => attempt
const failNumbered = ({ attempt }) => throwing(`e${attempt}`)()
const firstArguments = (mock) => mock.mock.calls.map(([first]) => first)

describe.each(allHosts)("%s", (_, host) => {
  it("calls onRetry only when a retry really follows", async () => {
    const onRetry = vi.fn()
    const task = ({ attempt }) => (vi.advanceTimersByTime(5), attempt === 2 ? "early" : failNumbered({ attempt }))
    await observe(host, task, policy, { onRetry, until: () => false })
    expect(firstArguments(onRetry)).toStrictEqual([
      { attempt: 1, delay: 100, elapsed: 5, error: "e1" },
      { attempt: 2, delay: 100, elapsed: 110, result: "early" }
    ])
  })

  it.each([{}, { maxElapsed: 10_000 }])("loses no attempt to an onRetry that takes time, within %o", async (limit) => {
    const task = vi.fn(failNumbered)
    await observe(host, task, { ...policy, ...limit }, { onRetry: () => void vi.advanceTimersByTime(50) })
    expect(task).toHaveBeenCalledTimes(3)
  })

  it("calls onFailure once on giving up, keeping no errors by default", async () => {
    const onFailure = vi.fn()
    await observe(host, (context) => (vi.advanceTimersByTime(5), failNumbered(context)), policy, {
      onFailure,
      timeout: "1m"
    })
    expect(onFailure.mock.calls).toEqual([["e3", { reason: "exhausted", attempts: 3, elapsed: 215, errors: [] }]])
  })

  it("does not call onFailure after a success", async () => {
    const onFailure = vi.fn()
    await observe(host, number, policy, { onFailure, until: (n) => n === 2 })
    expect(onFailure).not.toHaveBeenCalled()
  })

  it("says not-retryable when retryOn refuses", async () => {
    const onFailure = vi.fn()
    await observe(host, (context) => (vi.advanceTimersByTime(5), failNumbered(context)), policy, {
      onFailure,
      retryOn: () => false
    })
    expect(onFailure.mock.calls).toEqual([["e1", { reason: "not-retryable", attempts: 1, elapsed: 5, errors: [] }]])
  })

  it("keeps the last keepErrors failures, a refused result among them", async () => {
    const onFailure = vi.fn()
    const task = ({ attempt }) => (attempt < 3 ? failNumbered({ attempt }) : "early")
    const { error } = await observe(host, task, policy, { onFailure, keepErrors: 2, until: () => false })
    const { errors } = onFailure.mock.calls[0][1]
    expect(errors).toEqual(["e2", error])
    expect(errors[1]).toBe(error)
  })

  it.each([
    ["retryOn", failNumbered, {}, 1],
    ["until", number, {}, 1],
    ["onRetry", failNumbered, {}, 1],
    ["onDiscard", number, { until: () => false }, 1],
    ["onFailure", failNumbered, {}, 3]
  ])("ends with the error that %s throws, and does not repeat the call", async (hook, task, options, calls) => {
    const run = await observe(host, task, policy, { ...options, [hook]: throwing("from the hook") })
    expect(run.error).toBe("from the hook")
    expect(run.calls).toHaveLength(calls)
  })

  it("ignores what a hook returns, even a tagged error", async () => {
    const seen = []
    const { error } = await observe(host, number, policy, { until: () => false })
    const run = await observe(host, throwing(error), policy, { onRetry: (event) => (seen[0] = event.error) })
    expect(run.calls).toHaveLength(3)
  })

  it("discards each refused result after onRetry has seen it, but not the accepted one", async () => {
    const log = []
    const options = {
      until: (n) => n === 3,
      onRetry: ({ result }) => log.push(`retry ${result}`),
      onDiscard: (result) => log.push(`discard ${result} at ${performance.now()}`)
    }
    await observe(host, number, policy, options)
    expect(log).toEqual(["retry 1", "discard 1 at 0", "retry 2", "discard 2 at 100"])
  })

  it.each([
    ["not the one in ResultRejectedError", { until: () => false }, [1, 2]],
    ["that one too if onFailure throws", { until: () => false, onFailure: throwing("x") }, [1, 2, 3]],
    ["one that until threw on", { until: throwing("x") }, [1]],
    ["one whose onRetry threw", { until: () => false, onRetry: throwing("x") }, [1]],
    ["the last one before a timeout", { until: () => false, timeout: 150 }, [1, 2]],
    ["as they were before validate", { validate: (n) => n * 10, until: (n) => n === 20 }, [1]],
    ["none after a plain success", {}, []]
  ])("discards what the caller will never see: %s", async (_, options, discarded) => {
    const onDiscard = vi.fn()
    await observe(host, number, policy, { ...options, onDiscard })
    expect(firstArguments(onDiscard)).toEqual(discarded)
  })

  it("does not discard errors", async () => {
    const onDiscard = vi.fn()
    await observe(host, failNumbered, policy, { onDiscard })
    expect(onDiscard).not.toHaveBeenCalled()
  })

  it("keeps its error when a last onDiscard throws", async () => {
    const run = await observe(host, number, policy, { until: throwing("first"), onDiscard: throwing("second") })
    expect(run.error).toBe("first")
  })
})

describe.each(asyncHosts)("%s", (_, host) => {
  it("waits for async hooks", async () => {
    const run = await observe(host, failNumbered, policy, { onRetry: () => sleep(7), onFailure: () => sleep(3) })
    expect(run).toMatchObject({ waits: [107, 107], at: 217, error: "e3" })
  })

  it.each(["onRetry", "onFailure"])("ends with the rejection of an async %s", async (hook) => {
    const run = await observe(host, failNumbered, policy, { [hook]: () => Promise.reject("from the hook") })
    expect(run.error).toBe("from the hook")
  })
})

it.each(promiseHosts)("%s tells onFailure when another hook ends the run", async (_, host) => {
  const onFailure = vi.fn()
  await observe(host, failNumbered, policy, { onRetry: throwing("bug"), onFailure })
  expect(onFailure.mock.calls).toEqual([["bug", { reason: "not-retryable", attempts: 1, elapsed: 0, errors: [] }]])
})

describe.each(asyncHosts)("%s counts the time that judging takes against the policy's limit", (_, host) => {
  const slowly =
    (answer: boolean, millis = 600) =>
    () =>
      sleep(millis).then(() => answer)

  it.each([
    ["retryOn, under maxElapsed", throwing("x"), { delay: 50, maxElapsed: 200 }, { retryOn: slowly(true) }],
    ["until, under Backoff.within", () => "x", Backoff.fixed(50).pipe(Backoff.within(200)), { until: slowly(false) }]
  ])("%s", async (_, task, policy, options) => {
    expect((await observe(host, task, policy, options)).calls).toEqual([0])
  })

  it("but not the time of the attempt that failed first", async () => {
    const task = ({ attempt }) => sleep(attempt === 1 ? 600 : 0).then(throwing("x"))
    const { calls } = await observe(
      host,
      task,
      { delay: 50, maxElapsed: 200, retries: 9 },
      { retryOn: slowly(true, 100) }
    )
    expect(calls).toEqual([0, 750])
  })
})
