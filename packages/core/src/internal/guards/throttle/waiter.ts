/** One attempt's dealings with a throttle: its place in the queue, and then its turn. */
import type * as Context from "effect/Context"
import type { GiveUp, Permit } from "../../round/answer.js"
import type { RunState } from "../../round/guard.js"
import type { Queue, Linked } from "../queue.js"
import type { Turn } from "./controller/controller.js"
import type { Spent } from "./givenRate.js"
import type { Terms } from "./setting.js"

export interface Issuer {
  renew(waiter: Waiter): GiveUp | undefined
  release(waiter: Waiter): void
  expectedWait(waiter: Waiter): number
  postpone(waiter: Waiter): number
}

export class Waiter<L extends Issuer = Issuer> implements Permit, Linked<Waiter> {
  readonly limiter: L
  readonly run: RunState
  readonly terms: Terms
  ready = false
  onReady: (() => void) | undefined
  previous: Waiter | undefined
  next: Waiter | undefined
  /** The queue that it is in. */
  queue: Queue<Waiter> | undefined
  /** When it joined the queue, while it is in it. */
  heldAt: number | undefined
  /** How long it was in the queue, until that has been reported. */
  heldFor: number | undefined
  turn: Turn | undefined
  spent: Spent | undefined
  /** The round has taken the turn. If it asks again, a later guard has held the attempt, and the turn is stale. */
  taken = false
  /** Where its metrics go, if it has a `name`. */
  services: Context.Context<never> | undefined

  constructor(limiter: L, run: RunState, terms: Terms) {
    this.limiter = limiter
    this.run = run
    this.terms = terms
  }

  get cost(): number {
    return this.terms.cost ?? 1
  }

  renew(): GiveUp | undefined {
    return this.limiter.renew(this)
  }

  release(): void {
    this.limiter.release(this)
  }

  /** For a host that can put work aside: about how many milliseconds a waiter that has just been held would wait. */
  expectedWait(): number {
    return this.limiter.expectedWait(this)
  }

  /** Leaves the queue, and says in how many milliseconds to ask again. Those who are sent away come back spread out. */
  postpone(): number {
    return this.limiter.postpone(this)
  }
}
