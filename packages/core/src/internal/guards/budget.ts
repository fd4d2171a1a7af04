/** The guard behind `Budget.make`: a sliding window, which follows the clock of the runs that use it. */
import * as Effect from "effect/Effect"
import { errorOf, type GiveUp, giveUp } from "../round/answer.js"
import type { Attempt, Guard, Judging, Retry, RunState } from "../round/guard.js"
import { monotonicMillis } from "../round/clock.js"

/** A shareable limit on retries, from `Budget.make`. */
export interface Budget {
  readonly "~retrykit/Budget": true
}

const SLICES = 20

export class SlidingBudget implements Budget, Guard {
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

  admit({ run, intent }: Attempt): GiveUp | undefined {
    return intent.hedge && !this.#spend(run) ? giveUp("budget", run.lastError()) : undefined
  }

  around(self: Judging, attempt: Attempt): Judging {
    if (attempt.intent.local) return self
    return Effect.suspend(() => {
      if (attempt.begin() === 1) {
        this.#slide(attempt.run).calls++
        this.#calls++
      }
      return self
    })
  }

  beforeRetry({ run, failure }: Retry): Effect.Effect<GiveUp> | undefined {
    return this.#spend(run) ? undefined : Effect.succeed(giveUp("budget", errorOf(failure)))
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
