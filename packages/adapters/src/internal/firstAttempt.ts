/**
 * The one fast path. Most calls succeed at once, and should pay for neither a `Call` nor a fiber. So if no guard acts
 * before a failure, the first attempt is made bare, and handed to a `Call` the moment that it is anything but a plain
 * success. No rule of retrying is here.
 */
import {
  arePassive,
  type CheckedPolicy,
  type Guard,
  leastGuards,
  PlainContext,
  scheduleOf
} from "@retrykit/core/internal/index"
import type { Task } from "../types.js"
import { follow } from "./asyncStack.js"
import { Call } from "./call.js"
import type { CallSettings } from "./callOptions.js"
import { unwatch, watch } from "./signals.js"

type Settle = (value: unknown) => void

const resolved = Promise.resolve()

export const callNow = <T = never>(
  fn: Task<unknown>,
  policy: CheckedPolicy,
  settings: CallSettings,
  guards: ReadonlyArray<Guard>
): Promise<T> => {
  const { signal } = settings
  if (signal?.aborted || !arePassive(guards)) {
    return new Call(fn, scheduleOf(policy), settings, guards).start()
  }

  const context = new PlainContext(1)
  let pending: Promise<unknown>
  try {
    pending = Promise.resolve(fn(context))
  } catch (error) {
    pending = Promise.reject(error)
  }
  const adopt = (resolve: Settle, reject: Settle): void =>
    new Call(fn, scheduleOf(policy), settings, guards).adopt(context, () => pending, resolve, reject)
  // A thenable settles the promise that the caller already has, so a waiting call holds no second one.
  // oxlint-disable-next-line unicorn/no-thenable
  const handOver = (then = adopt) => ({ then })

  if (!signal) {
    return pending.then(
      (value) => (PlainContext.bailed(context) ? handOver() : value),
      () => handOver()
    ) as Promise<T>
  }

  // An abort is told to the guards in the caller's async context, which only a `Call` keeps.
  const listen =
    guards !== leastGuards
      ? adopt
      : (resolve: Settle, reject: Settle): void => {
          let isBare = true
          const leave = (next = adopt): void => {
            if (isBare) next(resolve, reject)
            isBare = false
            unwatch(signal, watcher)
          }
          const watcher = { aborted: () => leave() }
          follow(
            pending,
            resolve,
            (value) => leave(PlainContext.bailed(context) ? adopt : () => resolve(value)),
            watcher.aborted
          )
          watch(signal, watcher)
        }
  if (PlainContext.usesSignal(context)) return new Promise(listen) as Promise<T>

  // Listening to the signal costs more than the whole call. So give the task one microtask to finish without it.
  let result: { readonly value: unknown } | undefined
  pending = pending.then((value) => (result = { value }).value)
  return resolved.then(() =>
    result && !signal.aborted && !PlainContext.bailed(context) ? result.value : handOver(listen)
  ) as Promise<T>
}
