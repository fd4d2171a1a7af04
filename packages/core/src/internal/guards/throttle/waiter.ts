/** One attempt's dealings with a throttle: its place in the queue, and then its turn. */
import type * as Context from "effect/Context"
import type { GiveUp, Permit } from "../../round/answer.js"
import type { RunState } from "../../round/guard.js"
import type { Linked } from "../queue.js"
import type { Caller, Start } from "./admission.js"
import type { Cost } from "./cost.js"
import type { Payment } from "./givenLimits.js"
import type { Placed } from "./heap.js"
import type { Terms } from "./setting.js"

export interface Issuer {
  renew(waiter: Waiter): GiveUp | undefined
  release(waiter: Waiter): void
}

/** A place among the attempts in flight. It lasts while a call has it, or a body that was fetched in it still streams. */
export interface Slot {
  /** The attempt that took it, and may have lent it on, until it is released. */
  taker: Waiter | undefined
  streams: number
}

export class Waiter<L extends Issuer = Issuer> implements Permit, Linked<Waiter>, Placed, Caller {
  readonly limiter: L
  readonly run: RunState
  readonly terms: Terms
  /** The attempt that this one is made inside, or one further out once that has ended. */
  outer: Waiter | undefined
  /** An inner call that states none sends what the outer one has paid for. */
  readonly cost: Cost | undefined
  readonly failsFast: boolean
  readonly hasBreaker: boolean
  readonly patience: number
  readonly priority: number
  /** The attempts that its call, and the calls around that, have made before. */
  readonly failures: number
  ready = false
  onReady: (() => void) | undefined

  // In the queue
  /** When it joined the queue, while it is in it. */
  heldAt: number | undefined
  /** It is a retry or an inner call, or has had a turn that went stale. */
  hasBegun: boolean
  arrival = 0
  place = 0
  previous: Waiter | undefined
  next: Waiter | undefined
  /** Why it has left the queue with no turn. */
  refusal: (() => GiveUp) | undefined

  // In its turn
  start: Start | undefined
  slot: Slot | undefined
  /** What it paid, or the latest attempt inside it did. */
  payment: Payment | undefined
  /** The round has taken the turn. If it asks again, a later guard has held the attempt, and the turn is stale. */
  taken = false
  /** Its task is running, so calls may be made inside it. */
  isRunning = false
  /** An attempt has been made inside it. */
  hasInner = false
  /** Its slot, while a call inside it has that. */
  lent: Slot | undefined
  /** The held calls inside it. */
  heldInside: Set<Waiter> | undefined

  // For the metrics of a call with a `name`
  /** How long it was in the queue, until that has been reported. */
  heldFor: number | undefined
  services: Context.Context<never> | undefined

  constructor(limiter: L, run: RunState, terms: Terms, outer: Waiter | undefined) {
    this.limiter = limiter
    this.run = run
    this.terms = terms
    this.outer = outer
    // A task that keeps starting its successor must not keep all its forerunners in memory.
    while (outer?.outer && !outer.outer.isRunning) outer.outer = outer.outer.outer
    this.cost = terms.cost ?? outer?.cost
    this.failsFast = terms.failsFast ?? outer?.failsFast ?? false
    this.hasBreaker = !!terms.breaker || !!outer?.hasBreaker
    this.patience = Math.min(terms.attemptTimeout ?? Infinity, terms.timeout ?? Infinity, outer?.patience ?? Infinity)
    this.priority = terms.priority ?? outer?.priority ?? 0
    this.failures = run.attempts + (outer?.failures ?? 0)
    this.hasBegun = run.attempts > 0 || !!outer
  }

  get isHeld(): boolean {
    return this.heldAt !== undefined
  }

  get wasLimited(): boolean {
    return !!this.run.lastFailure?.rateLimited
  }

  /** What is left of its `timeout`. */
  get timeLeft(): number {
    const { timeout } = this.terms
    return timeout === undefined ? Infinity : timeout - this.run.elapsed()
  }

  renew(): GiveUp | undefined {
    return this.limiter.renew(this)
  }

  release(): void {
    this.limiter.release(this)
  }
}
