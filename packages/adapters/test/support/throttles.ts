/** What the tests of the throttle share. They run on virtual time. */
import { callWithRetry } from "@retrykit/adapters"
import { expect } from "vitest"
import { ending, finish, sleep, throwing } from "./hosts.js"

export const once = { maxAttempts: 1 }
export const soon = { maxAttempts: 5, delay: 10 }
export const now = () => performance.now()
export const range = (length: number) => Array.from({ length }, (_, index) => index)
export const refusal = (seconds?: number, status = 429) =>
  Object.assign(new Error("slow down"), { status, headers: seconds ? { "retry-after": `${seconds}` } : {} })
export const all = (promises: Array<Promise<unknown>>) => finish(Promise.all(promises))
/** A fiber yields after a hold, for which fake timers charge a millisecond. */
export const about = (millis: number) => expect.closeTo(millis, -1)
export const idle = { running: 0, held: 0 }

/** Has a server's hint pause `throttle`. */
export const pause = (throttle, seconds: number) =>
  ending(callWithRetry(throwing(refusal(seconds)), once, { throttle }))

/** A task that takes `millis`, and notes its starts and the most that ran at once. */
export const watched = (millis = 0) => {
  let running = 0
  const task = async () => {
    task.starts.push(now())
    task.peak = Math.max(task.peak, ++running)
    if (millis) await sleep(millis)
    running--
  }
  task.starts = [] as Array<number>
  task.peak = 0
  return task
}

export const mostWithin = (times: Array<number>, span: number) =>
  Math.max(...times.map((from) => times.filter((time) => time >= from && time < from + span).length))

/** Answers in `latency`, but fails in 20 ms with whatever `failure` gives at the time of the request. */
export const server = (failure: (at: number, item?: any) => unknown, latency = 300) => {
  const request = async (item?: unknown) => {
    const error = failure(now(), item)
    if (error) request.failedAt.push(now())
    await sleep(error ? 20 : latency)
    if (error) throw error
    return "ok"
  }
  request.failedAt = [] as Array<number>
  return request
}

export const during = (from: number, to: number, error: unknown) => (at: number) => at >= from && at < to && error

/** Makes `count` calls together, and answers with how each ended. */
export const batch = async (count: number, call: (item: number) => Promise<unknown>) => {
  const { value, at } = await all(range(count).map((item) => ending(call(item))))
  return { at, endings: value, errors: value.filter((each) => "error" in each).map(({ error }) => error) }
}
