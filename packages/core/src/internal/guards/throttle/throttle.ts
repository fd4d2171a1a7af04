/** The value that `Throttle.make` returns, and its keys. */
import { checked, read, type Reader } from "../../input/readers.js"
import type { Permit } from "../../round/answer.js"
import type { Guard } from "../../round/guard.js"
import { unwrapped } from "../workerPermit.js"
import { ThrottleGuard } from "./guard.js"
import type { Limiter } from "./limiter.js"
import type { Registry } from "./registry.js"
import type { State, Stats, Terms, Throttle, ThrottleSetting } from "./setting.js"
import { Waiter } from "./waiter.js"

export const throttleKey: Reader<string | number> = checked(
  "a string or a finite number",
  (value) => typeof value === "string" || Number.isFinite(value)
)

/** The length keeps `for("a").for("b")` apart from any one key. */
const within = (path: string, key: string): string => `${path}${key.length}:${key}`

/** It finds its limiter at each use, so a key that was forgotten while someone kept its throttle never has two. */
export class Throttler implements Throttle<never>, ThrottleSetting {
  readonly "~retrykit/Throttle" = {}
  readonly #registry: Registry<Throttler>
  readonly #path: string

  constructor(registry: Registry<Throttler>, path: string) {
    this.#registry = registry
    this.#path = path
  }

  get #limiter(): Limiter {
    return this.#registry.entry(this.#path).limiter
  }

  for(key: string | number): Throttler {
    const path = within(this.#path, String(read(throttleKey, key, "key")))
    return (this.#registry.entry(path).handle ??= new Throttler(this.#registry, path))
  }

  isWithin(other: ThrottleSetting): boolean {
    return #registry in other && other.#registry === this.#registry && this.#path.startsWith(other.#path)
  }

  stats(): Stats {
    const limiter = this.#limiter
    const stats = { state: limiter.state, ...limiter.limitsNow(), running: 0, held: 0, pausedFor: limiter.pausedFor }
    for (const { running, held } of this.#registry.under(this.#path)) {
      stats.running += running
      stats.held += held
    }
    return stats
  }

  guard(terms: Terms): Guard {
    return new ThrottleGuard(this.#registry, this.#path, terms)
  }

  state(): State {
    return this.#limiter.state
  }

  hasGivenUp(): boolean {
    return this.#limiter.hasGivenUp
  }

  pausedFor(): number {
    return this.#limiter.pausedFor
  }

  isFailing(): boolean {
    return this.#limiter.isFailing
  }

  wakeIfFailing(permit: Permit): void {
    const waiter = unwrapped(permit)
    if (waiter instanceof Waiter) this.#limiter.wakeIfFailing(waiter)
  }
}
