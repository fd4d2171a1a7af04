/**
 * The one fast path. Most calls succeed at once, and should not pay for a fiber. So if no guard has to wrap it, the first
 * attempt is made bare, and handed to a `Call` the moment that it is anything but a plain success. No rule of retrying
 * is here.
 */
import {
  arePassive,
  type CheckedPolicy,
  failed,
  type Guard,
  leastGuards,
  PlainContext,
  plainWork,
  reserve,
  scheduleOf,
  type Work
} from "@retrykit/core/internal/index"
import type { Task } from "../types.js"
import { follow, resolved } from "./asyncStack.js"
import { Call } from "./call.js"
import type { CallSettings } from "./callOptions.js"
import { catchUp, unwatch, watch } from "./signals.js"

type Settle = (value: unknown) => void

/** Settles a promise, now or later. */
type Settler = (resolve: Settle, reject: Settle) => void

/**
 * Hands the attempt to a `Call`, whose round waits for it unless `work` has the outcome already. A round that need not wait
 * ends at once, so a burst of failures does not keep a fiber for each alive together.
 */
type Adopt = (work?: Work) => Settler

/** A thenable settles the promise that the caller already has, so a waiting call holds no second one. */
// oxlint-disable-next-line unicorn/no-thenable
const handOver = (then: Settler) => ({ then })

/** Waits for the bare attempt or an abort, whichever comes first. */
const listening =
  (pending: Promise<unknown>, context: PlainContext, signal: AbortSignal, adopt: Adopt): Settler =>
  (resolve, reject) => {
    let isBare = true
    const leave = (next: Settler): void => {
      if (!isBare) return
      isBare = false
      next(resolve, reject)
      unwatch(signal, watcher)
    }
    const watcher = { aborted: () => leave(adopt()) }
    follow(
      pending,
      resolve,
      (value) => leave(PlainContext.bailed(context) ? adopt() : () => resolve(value)),
      (error) => (catchUp(signal), leave(adopt(() => failed(context, error))))
    )
    watch(signal, watcher)
  }

export const callNow = <T = never>(
  fn: Task<unknown>,
  policy: CheckedPolicy,
  settings: CallSettings,
  guards: ReadonlyArray<Guard>
): Promise<T> => {
  const { signal } = settings
  // Passive guards need no record until there is a failure. Those that admit the attempt need one now.
  let call: Call | undefined
  if (signal?.aborted || !arePassive(guards)) {
    call = new Call(fn, scheduleOf(policy), settings, guards)
    // An abort must give a permit back at once, and only a started call hears of it that soon.
    if (signal || !guards.every((guard) => guard.passive || guard.onlyWatches)) return call.start()
    const refusal = reserve(call)
    if (refusal) return call.start(true, refusal)
    call.upcoming!.isFirm = true
  }

  const context = new PlainContext(1)
  let pending: Promise<unknown>
  try {
    pending = Promise.resolve(fn(context))
  } catch (error) {
    pending = Promise.reject(error)
  }
  const adopt: Adopt = (work) => (resolve, reject) => {
    call ??= new Call(fn, scheduleOf(policy), settings, guards)
    call.adopt(work ?? plainWork(() => pending, call, context), resolve, reject)
  }
  const finish = (value: unknown): unknown =>
    PlainContext.bailed(context) ? handOver(adopt()) : (call?.upcoming!.succeeded(value), value)
  if (!signal) return pending.then(finish, (error) => handOver(adopt(() => failed(context, error)))) as Promise<T>

  // An abort is told to the guards in the caller's async context, which only a `Call` keeps.
  const listen = (): Settler => (guards === leastGuards ? listening(pending, context, signal, adopt) : adopt())
  if (PlainContext.usesSignal(context)) return new Promise(listen()) as Promise<T>

  // Listening to the signal costs more than the whole call. So give the task one microtask to finish without it.
  let result: { readonly value: unknown } | undefined
  pending = pending.then((value) => (result = { value }).value)
  return resolved.then(() => (result && !signal.aborted ? finish(result.value) : handOver(listen()))) as Promise<T>
}
