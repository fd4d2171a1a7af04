/** The sliding window behind `Budget.make`. Runs pass in the time, so a budget follows their clock. */

/** A shareable limit on retries, from `Budget.make`. */
export interface Budget {
  readonly "~retrykit/Budget": true
}

const SLICES = 20

export class SlidingBudget implements Budget {
  readonly "~retrykit/Budget" = true as const
  readonly #ratio: number
  readonly #reserve: number
  readonly #sliceLength: number
  /** Counts for each slice of the window, the current one first. */
  readonly #slices = [{ calls: 0, retries: 0 }]
  #current = 0
  #calls = 0
  #retries = 0

  constructor(ratio: number, reserve: number, window: number) {
    this.#ratio = ratio
    this.#reserve = reserve
    this.#sliceLength = window / SLICES
  }

  recordCall(now: number): void {
    this.#slide(now).calls++
    this.#calls++
  }

  tryRetry(now: number): boolean {
    const slice = this.#slide(now)
    // The margin keeps 0.29 x 100, which is 28.999999999999996, from losing a retry.
    if (this.#retries + 1 > this.#ratio * this.#calls + this.#reserve + 1e-9) return false
    slice.retries++
    this.#retries++
    return true
  }

  #slide(now: number): { calls: number; retries: number } {
    const index = Math.floor(now / this.#sliceLength)
    // A clock that has gone back, as when a test installs fake timers, passes no time.
    for (let passed = Math.min(index - this.#current, SLICES); passed > 0; passed--) {
      if (this.#slices.unshift({ calls: 0, retries: 0 }) > SLICES) {
        const expired = this.#slices.pop()!
        this.#calls -= expired.calls
        this.#retries -= expired.retries
      }
    }
    this.#current = index
    return this.#slices[0]!
  }
}
