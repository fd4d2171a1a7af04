/** One listener for each signal, however many calls share it: a listener each would be quadratic, and would warn. */

export interface Watcher {
  aborted(reason: unknown): void
}

/** The listener is a closure because `this` is not the signal in a Worker with an older compatibility date. */
const listening = new WeakMap<AbortSignal, readonly [all: Set<Watcher>, listener: () => void]>()

const stopListening = (signal: AbortSignal, listener: () => void): void => {
  listening.delete(signal)
  signal.removeEventListener("abort", listener)
}

export const watch = (signal: AbortSignal, watcher: Watcher): void => {
  if (signal.aborted) return watcher.aborted(signal.reason)
  if (listening.get(signal)?.[0].add(watcher)) return
  const all = new Set<Watcher>().add(watcher)
  const listener = (): void => {
    stopListening(signal, listener)
    for (const each of all) each.aborted(signal.reason)
  }
  listening.set(signal, [all, listener])
  signal.addEventListener("abort", listener)
}

export const unwatch = (signal: AbortSignal, watcher: Watcher): void => {
  const entry = listening.get(signal)
  if (entry?.[0].delete(watcher) && entry[0].size === 0) stopListening(signal, entry[1])
}

/**
 * Tells the watchers now, if the signal has aborted. A browser runs microtasks between listeners, so a failure that an
 * earlier listener caused can arrive before ours has run, and must not be taken for the service's.
 */
export const catchUp = (signal: AbortSignal | undefined): void => {
  if (signal?.aborted) listening.get(signal)?.[1]()
}
