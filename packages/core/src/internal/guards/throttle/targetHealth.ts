/**
 * Whether a limiter's queue has all but stopped, so that failover should take the calls in it elsewhere. A server at its
 * limit also refuses a few in a row and asks for short pauses, but its queue moves, and the next target may be worse.
 */
import { grant, type Permit } from "../../round/answer.js"
import type { CongestionController } from "./controller/controller.js"
import { LONG_PAUSE } from "./health.js"
import type { Outcome } from "./outcome.js"

const REFUSALS = 4
const SPELL = 1000

type Waits = Pick<CongestionController, "pausedUntil" | "readyAt">

export class TargetHealth {
  /** The refusals since the last success, and the time of the first. */
  #refusals = 0
  #since = 0
  #toldAt = -Infinity
  /** The held calls that failover could take to another target. */
  #movable: Set<Permit> | undefined

  /** The gap that follows refusals holds calls as a pause does. */
  isFailing(now: number, { pausedUntil, readyAt }: Waits): boolean {
    const until = this.#refusals > 0 ? readyAt : pausedUntil
    return until - now > LONG_PAUSE || (this.#refusals >= REFUSALS && now - this.#since >= SPELL)
  }

  watch(permit: Permit): void {
    ;(this.#movable ??= new Set()).add(permit)
  }

  watches(permit: Permit): boolean {
    return !!this.#movable?.has(permit)
  }

  unwatch(permit: Permit): void {
    this.#movable?.delete(permit)
  }

  /** Wakes the watched calls if this outcome shows that they should move. */
  note({ kind }: Outcome, now: number, waits: Waits, hasGoneDown: boolean): void {
    if (kind === "accepted") this.#refusals = 0
    const isRefusal = kind === "limited" || kind === "unavailable"
    if ((isRefusal && this.#refused(now, waits)) || hasGoneDown) this.#movable?.forEach(grant)
  }

  /** Answers whether to tell those who are held. That is ever rarer, as to wake them all each time would be quadratic. */
  #refused(now: number, waits: Waits): boolean {
    if (this.#refusals++ === 0) this.#since = now
    if (!this.isFailing(now, waits) || now - this.#toldAt < Math.max(SPELL, (now - this.#since) / 4)) return false
    this.#toldAt = now
    return true
  }
}
