/**
 * A quota that comes back at its reset. What the answers show to be left may go at once. Beyond that, attempts go at an
 * even pace, once the time for all that was spent has passed. That pace is safe whether the window is fixed or slides,
 * and needs no answer, so it also serves where the window is shorter than a round trip.
 */
import { type Reading, span, surelyLeft } from "./reading.js"

/** The pace is slow by this share, since requests do not arrive as evenly as they leave. */
const MARGIN = 0.03

export class TimeWindow {
  #left = 0
  /** The length of the window: as stated, or else the longest reset yet. */
  period = 0
  /** The time for each unit, at the even pace. */
  #interval = 0
  #nextAt = -Infinity

  readyAt(amount: number): number {
    return this.#left >= amount ? -Infinity : this.#nextAt
  }

  /** A negative amount is a refund. */
  take(amount: number, now: number): void {
    this.#left -= amount
    // A late timer loses nothing, as long as the margin covers it.
    const late = Math.min(this.#interval, (this.period * MARGIN) / 2)
    this.#nextAt = Math.max(this.#nextAt, now - late) + this.#interval * amount
  }

  /** An answer that `isLatest` is to a later attempt than any before it. `reserve` is to be left unspent. */
  correct(reading: Reading, isLatest: boolean, reserve: number): void {
    const { limit, remaining, reset, rounding, resetFrom, startedAt, now, spentSince } = reading
    if (isLatest) this.#left = Math.min(this.#left, remaining)
    this.#left = Math.max(this.#left, surelyLeft(reading))

    // A date has lost the round trip. Windows last whole seconds.
    const period = reading.period ?? Math.max(this.period, reset, Math.floor(span(reading) / 1000) * 1000)
    const interval = ((1 + MARGIN) * period) / limit
    if (period > this.period) this.#nextAt = Math.max(this.#nextAt, startedAt + (spentSince + 1) * interval)
    this.period = period
    this.#interval = interval
    if (!isLatest) return

    // The pace must neither use up what remains before the reset, nor still be waiting after it.
    const unspent = (remaining - spentSince) * interval
    const earliest = resetFrom + reset - rounding - Math.max(0, unspent - reserve * interval)
    const latest = now + reset + Math.max(0, -unspent)
    this.#nextAt = Math.min(latest, Math.max(earliest, this.#nextAt))
  }
}
