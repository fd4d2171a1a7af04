/** What plain code carries in `AsyncLocalStorage`. A runtime without `node:async_hooks` carries nothing. */
import type { Enclosure } from "../round/guard.js"

export interface AsyncScope {
  runInAsyncScope(f: () => void): void
}

interface Storage {
  getStore(): Enclosure | undefined
  run<A>(enclosure: Enclosure, f: () => A): A
}

interface Host {
  readonly process?: {
    getBuiltinModule?(
      id: "node:async_hooks"
    ): { AsyncResource: new (type: string) => AsyncScope; AsyncLocalStorage: new () => Storage } | undefined
  }
}

const hooks = (globalThis as Host).process?.getBuiltinModule?.("node:async_hooks")

/**
 * A call is sometimes moved on by other code: an executor's slot comes free, or a signal aborts. Its attempts and hooks
 * must still see their own caller's stores.
 */
export const captureScope = (): AsyncScope | undefined => hooks && new hooks.AsyncResource("retrykit")

export const runInScope = (scope: AsyncScope | undefined, f: () => void): void =>
  scope ? scope.runInAsyncScope(f) : f()

const enclosures = hooks && new hooks.AsyncLocalStorage()

export const currentEnclosure = (): Enclosure | undefined => enclosures?.getStore()

/** On Node 20 the first `run` slows every promise in the process, so it waits until a guard has left something. */
export const runEnclosed = <A>(enclosure: Enclosure | undefined, f: () => A): A =>
  enclosure && enclosures ? enclosures.run(enclosure, f) : f()
