/**
 * A rate that the user has given. We do not know how the server counts it, so we keep to every reading: no span of `per`
 * holds more than `rate`, and within it the starts are evenly spaced, but for a `burst`.
 */
import type { RateRule } from "./options.js"

/** With no `burst`, starts may run ahead by the lesser of these, so that a late timer loses nothing. */
const SLACK_SHARE = 0.04
const SLACK_MILLIS = 40
/** Starts are remembered in at most this many slices of `per`, so that no rate is dearer to keep than another. */
const SLICES = 500

/** Starts that are close together, and count until the last of them is a `per` old. */
export interface Slice {
  readonly from: number
  until: number
  amount: number
}

export class GivenRate {
  readonly rule: RateRule
  /** Oldest first. */
  readonly #slices: Array<Slice> = []
  #total = 0
  /** When the next start is due, were they all evenly spaced. */
  #nextAt = -Infinity

  constructor(rule: RateRule) {
    this.rule = rule
  }

  /** From then on it is as good as new. */
  get restedAt(): number {
    return Math.max(this.#nextAt, this.#slices.at(-1)?.until ?? -Infinity)
  }

  /** The most that a span holds. */
  get #capacity(): number {
    return Math.max(this.rule.rate, this.rule.burst ?? 0)
  }

  /** The time that an amount takes. One that no span can hold takes as long as a full one. */
  interval(amount: number): number {
    return (Math.min(amount, this.#capacity) * this.rule.per) / this.rule.rate
  }

  /** An amount that no span can hold goes when the span is empty. */
  readyAt(amount: number): number {
    if (amount === 0) return -Infinity
    const { per, burst } = this.rule
    const ahead = burst ? this.interval(Math.max(0, burst - amount)) : Math.min(per * SLACK_SHARE, SLACK_MILLIS)
    // The margins are for fractions that add up to a whole.
    let at = this.#nextAt - ahead * (1 + 1e-9)
    let excess = this.#total + amount - this.#capacity * (1 + 1e-9)
    for (const slice of this.#slices) {
      if (excess <= 0) break
      if (slice.amount > 0) at = Math.max(at, slice.until)
      excess -= slice.amount
    }
    return at
  }

  take(now: number, amount: number): Slice {
    const { per } = this.rule
    while (this.#slices[0] && this.#slices[0].until <= now) this.#total -= this.#slices.shift()!.amount
    let slice = this.#slices.at(-1)
    if (!slice || now >= slice.from + per / SLICES) this.#slices.push((slice = { from: now, until: now, amount: 0 }))
    slice.until = now + per
    slice.amount += amount
    this.#total += amount
    this.#nextAt = Math.max(this.#nextAt, now) + this.interval(amount)
    return slice
  }

  /** A start that took `taken`, and is in `slice`, has used only `used`. */
  refund(now: number, slice: Slice, taken: number, used: number): void {
    if (slice.until <= now) return
    slice.amount -= taken - used
    this.#total -= taken - used
    this.#nextAt -= this.interval(taken) - this.interval(used)
  }
}
