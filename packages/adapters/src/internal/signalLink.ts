/**
 * A signal that follows the caller's for as long as a response's body can be read, which is past the end of the run.
 * `AbortSignal.any` for each request will not do: it lets an `AbortSignal.timeout` be collected before it fires, and
 * on Node 20 a long-lived signal remembers every signal that was made from it.
 */
import type { Runtime } from "./runtime.js"
import { unwatch, watch, type Watcher } from "./signals.js"
import { stopTimer, type Timer } from "./timer.js"

/** One stand-in for each of the callers' signals, so that no listener of ours stays on theirs. */
const relays = new WeakMap<AbortSignal, AbortSignal>()

const relayOf = (signal: AbortSignal): AbortSignal =>
  signal instanceof AbortSignal
    ? (relays.get(signal) ?? relays.set(signal, AbortSignal.any([signal])).get(signal)!)
    : signal

// workerd has none before the compatibility date 2025-05-05. A link then goes with its signals, when their request ends.
const collected =
  typeof FinalizationRegistry === "undefined" ? undefined : new FinalizationRegistry<() => void>((end) => end())

/** What each stream keeps alive. */
const kept = new WeakMap<object, Array<Watcher>>()

const weakly = (watcher: WeakRef<Watcher>): Watcher => ({ aborted: (reason) => watcher.deref()?.aborted(reason) })

const unwatching = (signal: AbortSignal, watcher: Watcher) => () => unwatch(relayOf(signal), watcher)

/**
 * Tells `watcher` if `signal` aborts before `stream` is garbage: nothing says when it has been read. Only the stream holds
 * the watcher, which may well hold the stream.
 */
export const watchWhileAlive = (signal: AbortSignal, stream: object, watcher: Watcher): void => {
  kept.set(stream, [...(kept.get(stream) ?? []), watcher])
  const standIn = collected ? weakly(new WeakRef(watcher)) : watcher
  watch(relayOf(signal), standIn)
  collected?.register(stream, unwatching(signal, standIn))
}

export class SignalLink implements Watcher {
  readonly #controller = new AbortController()
  readonly #sources: ReadonlyArray<AbortSignal>
  readonly signal: AbortSignal = this.#controller.signal
  #timer: Timer | undefined

  constructor(sources: ReadonlyArray<AbortSignal>) {
    this.#sources = sources
    for (const source of sources) watch(relayOf(source), this)
  }

  aborted(reason: unknown): void {
    this.#controller.abort(reason)
  }

  /** `reason` must not hold the body, or that lives until the timer fires. */
  abortAfter(runtime: Runtime, millis: number, reason: () => unknown): void {
    this.#timer = runtime.after(millis, () => this.aborted(reason()))
  }

  end(): void {
    stopTimer(this.#timer)
    for (const source of this.#sources) unwatch(relayOf(source), this)
  }

  /** Nothing tells when a body has been read, so the link lasts until the body is garbage. */
  endWith(body: object | null | undefined): void {
    if (body) collected?.register(body, this.end.bind(this))
    else this.end()
  }
}
