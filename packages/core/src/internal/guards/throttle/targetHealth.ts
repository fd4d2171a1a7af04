/**
 * Whether a limiter's queue has all but stopped, so that failover should take the calls in it elsewhere. A server at its
 * limit also refuses a few in a row and asks for short pauses, but its queue moves, and the next target may be worse.
 */

const REFUSALS = 4
const SPELL = 1000
const LONG_PAUSE = 5000

export class TargetHealth {
  /** The refusals since the last success, and the time of the first. */
  #refusals = 0
  #since = 0
  #toldAt = -Infinity

  isFailing(now: number, pausedUntil: number): boolean {
    return pausedUntil - now > LONG_PAUSE || (this.#refusals >= REFUSALS && now - this.#since >= SPELL)
  }

  accepted(): void {
    this.#refusals = 0
  }

  /** Answers whether to tell those who are held. That is ever rarer, as to wake them all each time would be quadratic. */
  refused(now: number, pausedUntil: number): boolean {
    if (this.#refusals++ === 0) this.#since = now
    if (!this.isFailing(now, pausedUntil) || now - this.#toldAt < Math.max(SPELL, (now - this.#since) / 4)) return false
    this.#toldAt = now
    return true
  }
}
