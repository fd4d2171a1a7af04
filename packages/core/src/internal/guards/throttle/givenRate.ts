/**
 * A rate that the user has given. We do not know how the server counts it, so we keep to every reading: no span of `per`
 * holds more than `rate`, and within it the starts are evenly spaced.
 */

/** Starts may run ahead of the even spacing by this share of `per`, so that a late timer loses nothing. */
const SLACK = 0.04

export interface Spent {
  readonly until: number
  readonly cost: number
}

export class GivenRate {
  readonly #rate: number
  readonly #per: number
  /** The starts of the last `per`, from `#first` on. */
  #starts: Array<Spent> = []
  #first = 0
  #total = 0
  #nextAt = -Infinity

  constructor(rate: number, per: number) {
    this.#rate = rate
    this.#per = per
  }

  /** From then on it is as good as new. */
  get restedAt(): number {
    return Math.max(this.#nextAt, this.#starts.at(-1)?.until ?? -Infinity)
  }

  /** The share of the time that a cost takes. One above the whole rate takes one `per`. */
  interval(cost: number): number {
    return (Math.min(cost, this.#rate) * this.#per) / this.#rate
  }

  /** A cost above the whole rate goes when the span is empty. */
  readyAt(cost: number): number {
    if (cost === 0) return -Infinity
    let at = this.#nextAt - this.#per * SLACK
    // The margin is for fractions that add up to the rate.
    let excess = this.#total + cost - this.#rate * (1 + 1e-9)
    for (let index = this.#first; excess > 0 && index < this.#starts.length; index++) {
      const start = this.#starts[index]!
      excess -= start.cost
      at = Math.max(at, start.until)
    }
    return at
  }

  take(now: number, cost: number): Spent {
    for (let start; (start = this.#starts[this.#first]) && start.until <= now; this.#first++) this.#total -= start.cost
    if (this.#first * 2 > this.#starts.length) [this.#starts, this.#first] = [this.#starts.slice(this.#first), 0]
    const spent = { until: now + this.#per, cost }
    this.#starts.push(spent)
    this.#total += cost
    this.#nextAt = Math.max(this.#nextAt, now) + this.interval(cost)
    return spent
  }

  /** Takes back the latest start, if `spent` is that one. */
  refund(spent: Spent): void {
    if (this.#starts.at(-1) !== spent) return
    this.#starts.pop()
    this.#total -= spent.cost
    this.#nextAt -= this.interval(spent.cost)
  }
}
