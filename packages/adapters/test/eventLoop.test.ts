/** What only shows with real timers. */
import { callWithRetry, callWithRetryAsync, createExecutor } from "@retrykit/adapters"
import { Context } from "effect"
import { stat } from "node:fs/promises"
import { describe, expect, it, vi } from "vitest"
import { asyncHosts, ending, hang, throwing } from "./support/hosts.js"

describe("unref", () => {
  it.each([
    [undefined, true, undefined],
    [undefined, true, Context.empty()],
    [true, false, undefined],
    [true, false, Context.empty()]
  ])("as %s leaves the timers' references %s (%#)", async (unref, expected, context) => {
    const timers = vi.spyOn(globalThis, "setTimeout")
    await ending(
      callWithRetry(throwing("x"), { intervals: [0, 1] }, { unref, context, attemptTimeout: 500, timeout: 9000 })
    )
    expect(new Set(timers.mock.results.map(({ value }) => value.hasRef()))).toEqual(new Set([expected]))
    expect(timers.mock.calls.some(([, millis]) => millis === 0)).toBe(!expected)
  })

  it("does not reach the timer of a shutdown, which has to keep the process until it ends", async () => {
    const executor = createExecutor({ concurrency: 1 })
    const call = ending(callWithRetryAsync(hang, {}, { executor, unref: true }))
    const timers = vi.spyOn(globalThis, "setTimeout")
    const closed = executor.shutdown({ timeout: 1 })
    expect(timers.mock.results.map(({ value }) => value.hasRef())).toEqual([true])
    await Promise.all([closed, call])
  })
})

it.each(asyncHosts)("a zero delay in %s starves neither timers nor I/O", async (_, host) => {
  let pending = 2
  setTimeout(() => pending--, 5)
  void stat(".").then(() => pending--)
  expect(await host(() => pending === 0 || throwing("x")(), { retries: 2_000_000, delay: 0 })).toBe(true)
})

it("runs under stand-ins for the timers that pass no arguments on", async () => {
  const real = setTimeout
  vi.spyOn(globalThis, "setTimeout").mockImplementation(((f) => real(f, 0)) as any)
  vi.spyOn(globalThis, "setImmediate").mockImplementation(((f) => real(f, 0)) as any)
  const task = ({ attempt }) => (attempt === 1 ? hang() : attempt < 5 ? throwing("x")() : attempt)
  expect(await callWithRetry(task, { intervals: ["1h", 0, "40d", 1] }, { attemptTimeout: "1m" })).toBe(5)
})
