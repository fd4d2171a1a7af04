/** The limiters of a throttle and of its keys. Idle keys are forgotten as others are used, so that takes no timer. */
import { type Linked, Queue } from "../queue.js"
import { Limiter, type Owner } from "./limiter.js"
import { measure } from "./metrics.js"
import type { Rules } from "./options.js"
import type { Store } from "./share.js"
import type { Waiter } from "./waiter.js"
import { Time } from "./time.js"

/** An idle key is kept for this long, unless this many have been used since. */
const IDLE_MILLIS = 600_000
const IDLE_KEYS = 1000

export interface Entry<Handle> extends Linked<Entry<Handle>> {
  readonly limiter: Limiter
  /** What `for` has answered with. */
  handle?: Handle
  idleSince: number | undefined
}

export class Registry<Handle> implements Owner {
  readonly rules: Rules
  readonly time = new Time()
  readonly store: Store | undefined
  held = 0
  readonly #entries = new Map<string, Entry<Handle>>()
  readonly #idle = new Queue<Entry<Handle>>()

  constructor(rules: Rules, store?: Store) {
    this.store = store
    this.rules = rules
  }

  /** A path is made of keys. The first throttle's is empty, and is never forgotten. */
  entry(path: string): Entry<Handle> {
    let entry = this.#entries.get(path)
    if (!entry) {
      entry = { limiter: new Limiter(this, path), idleSince: undefined, previous: undefined, next: undefined }
      this.#entries.set(path, entry)
      if (path) this.#note(entry)
    }
    return entry
  }

  /** The limiter at `path` and those of its keys. */
  *under(path: string): Iterable<Limiter> {
    for (const [key, { limiter }] of this.#entries) if (key.startsWith(path)) yield limiter
  }

  changed(limiter: Limiter, waiter: Waiter | undefined): void {
    const entry = limiter.path ? this.#entries.get(limiter.path) : undefined
    if (entry) this.#note(entry)
    if (waiter?.terms.name !== undefined) measure(waiter, waiter.terms.name, limiter.limitsNow(), this.held)
  }

  #note(entry: Entry<Handle>): void {
    if (entry.idleSince !== undefined) this.#idle.remove(entry)
    entry.idleSince = undefined
    if (!entry.limiter.isIdle) return
    const now = this.time.now()
    this.#forget(now)
    entry.idleSince = now
    this.#idle.push(entry)
  }

  #forget(now: number): void {
    for (let oldest; (oldest = this.#idle.first);) {
      if (this.#idle.size < IDLE_KEYS && now <= oldest.idleSince! + IDLE_MILLIS) return
      this.#idle.remove(oldest)
      // A key that is paused, or has spent some of its rate, must be remembered. The next sweep looks at another.
      if (oldest.limiter.admission.restedAt > now) return this.#idle.push(oldest)
      this.#entries.delete(oldest.limiter.path)
    }
  }
}
