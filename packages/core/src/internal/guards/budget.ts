/** The guards behind `Budget.make`: a sliding window, which follows the clock of the runs that use it. */
import * as Effect from "effect/Effect"
import { giveUp, giveUpOn } from "../round/answer.js"
import type { Guard, RunState } from "../round/guard.js"
import { monotonicMillis } from "../round/clock.js"

/** A shareable limit on retries, from `Budget.make`. */
export interface Budget {
  readonly "~retrykit/Budget": true
}

const SLICES = 20

/** A budget, as hosts see it. */
export interface BudgetSetting {
  /** Counts each call, at its first attempt. */
  readonly calls: Guard
  /** Pays for each retry, or vetoes it. */
  readonly retries: Guard
  /** Pays for an attempt that no failure has led to, or refuses it. */
  readonly hedges: Guard
}

export class SlidingBudget implements Budget, BudgetSetting {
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

  readonly calls: Guard = {
    around: (self, attempt) =>
      Effect.suspend(() => {
        if (attempt.begin() === 1) {
          this.#slide(attempt.run).calls++
          this.#calls++
        }
        return self
      })
  }

  readonly retries: Guard = {
    beforeRetry: ({ run, failure }) => (this.#spend(run) ? undefined : Effect.succeed(giveUpOn("budget", failure)))
  }

  readonly hedges: Guard = {
    admit: ({ run }) => (this.#spend(run) ? undefined : giveUp("budget", run.lastError()))
  }

  #spend(run: RunState): boolean {
    const slice = this.#slide(run)
    // The margin keeps 0.29 x 100, which is 28.999999999999996, from losing a retry.
    if (this.#retries + 1 > this.#ratio * this.#calls + this.#reserve + 1e-9) return false
    slice.retries++
    this.#retries++
    return true
  }

  #slide(run: RunState): { calls: number; retries: number } {
    const index = Math.floor(monotonicMillis(run.clock) / this.#sliceLength)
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
