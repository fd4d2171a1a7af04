/**
 * Most calls succeed at once, and should not pay for a `Call`. This makes the first attempt bare, and hands it to a
 * `Call` the moment that it is anything but a plain success. No rule of retrying is here.
 */
import { type CheckedPolicy, scheduleOf, startsAtFailure, TaskContext } from "@retrykit/core/internal/index"
import type { Task } from "../types.js"
import { Call } from "./call.js"
import type { CallSettings } from "./callOptions.js"

type Settle = (value: unknown) => void

const resolved = Promise.resolve()

export const callNow = <T = never>(fn: Task<unknown>, policy: CheckedPolicy, settings: CallSettings): Promise<T> => {
  const { signal, executor } = settings
  if (executor || signal?.aborted || !startsAtFailure(settings))
    return new Call(fn, scheduleOf(policy), settings).start(true)

  const attempt = new TaskContext(1)
  let pending: Promise<unknown>
  try {
    pending = Promise.resolve(fn(attempt))
  } catch (error) {
    pending = Promise.reject(error)
  }
  // As a thenable, this settles the promise that the caller already has, so a waiting call holds no second one.
  const handOver = () => ({
    // oxlint-disable-next-line unicorn/no-thenable
    then: (resolve: Settle, reject: Settle) =>
      new Call(fn, scheduleOf(policy), settings).adopt(attempt, pending, resolve, reject)
  })

  if (!signal)
    return pending.then((value) => (TaskContext.bailed(attempt) ? handOver() : value), handOver) as Promise<T>
  if (TaskContext.usesSignal(attempt)) return new Promise<unknown>(handOver().then) as Promise<T>

  // Listening to the signal costs more than the whole call. So give the task one microtask to finish without it.
  let result: { readonly value: unknown } | undefined
  pending = pending.then((value) => (result = { value }).value)
  return resolved.then(() =>
    result && !signal.aborted && !TaskContext.bailed(attempt) ? result.value : handOver()
  ) as Promise<T>
}
