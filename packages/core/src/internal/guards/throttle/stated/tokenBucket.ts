/** Our copy of a server's token bucket. Each start takes from it, and each answer corrects it as far as it proves. */
import { type Reading, span, surelyLeft } from "./reading.js"

/**
 * Whole seconds say little of a bucket that fills quickly. Its rate is raised by this share for each bucketful that finds
 * it full where we thought it low, and lowered by it when it is found empty.
 */
const PROBE = 0.1

export class TokenBucket {
  #capacity = 0
  /** For each millisecond. */
  #rate = 0
  #level = Infinity
  #at = 0

  /** When it holds `amount`. */
  readyAt(amount: number): number {
    const missing = Math.min(amount, this.#capacity) - this.#level
    return missing > 0 && this.#rate > 0 ? this.#at + missing / this.#rate : -Infinity
  }

  /** It fills at least this fast, until a reading shows otherwise. */
  assume(rate: number): void {
    this.#rate = Math.max(this.#rate, rate)
  }

  /** A negative amount is a refund. */
  take(amount: number, now: number): void {
    this.#refill(now)
    this.#level -= amount
  }

  correct(reading: Reading): void {
    const { limit, period, remaining, reset, rounding, startedAt, now, cost } = reading
    const missing = limit - remaining
    this.#capacity = limit
    this.#refill(now)
    if (missing <= Math.max(cost, limit / 4) && this.#level < limit / 2) this.#rate *= 1 + (PROBE * cost) / limit
    else if (remaining === 0) this.#rate *= 1 - PROBE
    // Both numbers are rounded, so they only bound the rate.
    const slowest = Math.max(period ? limit / period : 0, (missing - 0.5) / span(reading))
    const fastest = missing / Math.max(0, reset - rounding) || Infinity
    this.#rate = Math.max(slowest, Math.min(this.#rate, fastest))
    // A server refuses what its bucket lacks, so it is never in debt, however much we guess to have spent since.
    const most = Math.max(0, remaining + this.#rate * (now - startedAt) - reading.spentSince)
    this.#level = Math.max(surelyLeft(reading), Math.min(this.#level, most))
  }

  #refill(now: number): void {
    this.#level = Math.min(this.#capacity, this.#level + this.#rate * (now - this.#at))
    this.#at = now
  }
}
