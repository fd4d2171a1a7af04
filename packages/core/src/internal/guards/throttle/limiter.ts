/** The queue of one throttle or key. It lets waiters go as the limits allow, and tells the controller how they fared. */
import * as Clock from "effect/Clock"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import { QueueFullError } from "../../../Errors.js"
import { type GiveUp, giveUp, grant } from "../../round/answer.js"
import type { Attempt } from "../../round/guard.js"
import { Queue } from "../queue.js"
import { TargetHealth } from "./targetHealth.js"
import { Timer } from "./timer.js"
import { CongestionController, SLACK } from "./controller/controller.js"
import { GivenRate } from "./givenRate.js"
import type { Terms } from "./setting.js"
import { Share, type Store } from "./share.js"
import { Stall } from "./stall.js"
import { type Issuer, Waiter } from "./waiter.js"
import type { Time } from "./time.js"

export interface Limits {
  readonly rate: number
  readonly per: number
  readonly concurrency: number
  readonly maxPending: number
}

/** How an attempt went: the server dealt with it, it was given up, or the server is overloaded. */
export type Ending = "accepted" | "abandoned" | { readonly hint: number; readonly timedOut: boolean }

export interface Owner {
  readonly limits: Limits
  readonly time: Time
  /** Where the rate is shared with other processes. */
  readonly store: Store | undefined
  /** The waiters in all of its limiters' queues. */
  held: number
  /** A waiter has been issued or has left the queue, or its turn is over. */
  changed(limiter: Limiter, waiter: Waiter): void
}

export class Limiter implements Issuer {
  readonly path: string
  readonly controller: CongestionController
  readonly #owner: Owner
  readonly #givenRate: GivenRate | undefined
  readonly #share: Share | undefined
  readonly #stall = new Stall()
  readonly #retries = new Queue<Waiter>()
  readonly #firstAttempts = new Queue<Waiter>()
  readonly #timer = new Timer()
  /** When the last of those who were sent away is to come back. */
  #postponedUntil = -Infinity
  /** The held waiters that failover could take to another target. */
  #movable: Set<Waiter> | undefined
  readonly #health = new TargetHealth()

  constructor(owner: Owner, path: string) {
    const { rate, per, concurrency } = owner.limits
    this.#owner = owner
    this.path = path
    this.#givenRate = rate < Infinity ? new GivenRate(rate, per) : undefined
    this.#share = owner.store && new Share(owner.store, path)
    this.controller = new CongestionController(concurrency, rate < Infinity)
  }

  get held(): number {
    return this.#retries.size + this.#firstAttempts.size
  }

  get isIdle(): boolean {
    return this.held + this.controller.running === 0
  }

  get isFailing(): boolean {
    return this.#health.isFailing(this.#owner.time.now(), this.controller.pausedUntil)
  }

  /** Until then, to forget this limiter would be to break a limit. */
  get restedAt(): number {
    return Math.max(this.controller.readyAt, this.#givenRate?.restedAt ?? -Infinity, this.#postponedUntil)
  }

  limitsNow(): Record<"rate" | "concurrency", number> {
    const { rate, per } = this.#owner.limits
    return {
      rate: Math.min(rate, this.controller.rate.value * per),
      concurrency: Math.floor(this.controller.window.value)
    }
  }

  admit({ run, canWait }: Attempt, terms: Terms): Waiter<Limiter> | GiveUp {
    const now = this.#owner.time.now()
    const waiter = new Waiter(this, run, terms)
    const isRetry = run.attempts > 0 && canWait
    // A late timer must not let a newcomer overtake those who wait.
    if (this.held > 0) this.#dispatch(now)
    if (!this.#take(waiter, now, isRetry ? this.#retries.size : this.held, !canWait)) {
      if (!canWait) return waiter
      const { maxPending } = this.#owner.limits
      if (!isRetry && this.held >= maxPending) {
        return giveUp("queue-full", new QueueFullError({ maxPending, holder: "throttle" }))
      }
      this.#hold(waiter, now, isRetry)
    }
    this.#owner.changed(this, waiter)
    return this.#handOver(waiter) ?? waiter
  }

  /** Starts the waiter's turn at once, if it can. */
  #take(waiter: Waiter, now: number, ahead: number, cannotWait = false): boolean {
    if (ahead > 0 || !this.controller.hasRoom || this.#readyAt(waiter) > now) return false
    if (!cannotWait && !this.#isBooked(waiter, now)) return false
    this.#start(waiter, now)
    return (waiter.ready = true)
  }

  #hold(waiter: Waiter, now: number, isRetry: boolean): void {
    waiter.ready = waiter.taken = false
    waiter.heldAt = now
    this.#owner.held++
    ;(waiter.queue = isRetry ? this.#retries : this.#firstAttempts).push(waiter)
    this.#dispatch(now, waiter)
  }

  wakeIfFailing(waiter: Waiter): void {
    if (waiter.queue) this.#movable = (this.#movable ?? new Set()).add(waiter)
  }

  renew(waiter: Waiter): GiveUp | undefined {
    const now = this.#owner.time.now()
    if (waiter.queue) {
      waiter.ready = false
      this.#dispatch(now, waiter)
    } else if (waiter.taken && now > waiter.turn!.startedAt + SLACK) {
      this.#giveBack(waiter)
      // It was ahead of all who wait. Behind them, calls that are slow to wake would pass a slot round for ever.
      if (!this.#take(waiter, now, 0)) this.#hold(waiter, now, true)
    }
    return this.#handOver(waiter)
  }

  /** A waiter that has left the queue with no turn was too late for its `timeout`. */
  #handOver(waiter: Waiter): GiveUp | undefined {
    if (waiter.queue) return undefined
    waiter.taken = true
    return waiter.turn ? undefined : waiter.run.timedOut()
  }

  release(waiter: Waiter): void {
    if (!waiter.queue && !waiter.turn) return
    const now = this.#owner.time.now()
    if (waiter.queue) this.#dequeue(waiter, now)
    else this.#giveBack(waiter)
    this.#moveOn(waiter, now)
  }

  /** The waiter's attempt was made. */
  finish(waiter: Waiter, ending: Ending): void {
    const { turn, terms } = waiter
    if (!turn) return
    const now = this.#owner.time.now()
    waiter.turn = undefined
    if (this.#stall.finished(turn, now)) this.controller.widen()
    if (ending === "abandoned") this.controller.dropped(turn, true)
    else if (ending !== "accepted") this.controller.refused(turn, now, ending.hint, ending.timedOut)
    else this.controller.accepted(turn, now, Math.min(terms.attemptTimeout ?? Infinity, terms.timeout ?? Infinity))
    if (typeof ending === "object" && ending.hint > 0) this.#share?.pause(ending.hint)
    if (ending === "accepted") this.#health.accepted()
    else if (ending !== "abandoned" && this.#health.refused(now, this.controller.pausedUntil))
      this.#movable?.forEach(grant)
    this.#moveOn(waiter, now)
  }

  expectedWait(waiter: Waiter): number {
    const now = this.#owner.time.now()
    const ahead = (waiter.queue === this.#retries ? this.#retries.size : this.held) - +this.controller.hasRoom
    return waiter.queue ? Math.max(0, this.#readyAt(waiter) - now) + ahead * this.#interval(waiter) : 0
  }

  postpone(waiter: Waiter): number {
    const now = this.#owner.time.now()
    const wait = Math.max(this.expectedWait(waiter), this.#postponedUntil + this.#interval(waiter) - now)
    this.#postponedUntil = now + wait
    this.release(waiter)
    return wait
  }

  /** The mean time between starts. */
  #interval({ cost }: Waiter): number {
    const { gap, latency, window } = this.controller
    return Math.max(gap, latency / window.value, this.#givenRate?.interval(cost) ?? 0)
  }

  #readyAt({ cost }: Waiter): number {
    return Math.max(this.controller.readyAt, this.#givenRate?.readyAt(cost) ?? -Infinity)
  }

  #start(waiter: Waiter, now: number): void {
    waiter.turn = this.controller.start(now, waiter.cost)
    waiter.spent = this.#givenRate?.take(now, waiter.cost)
    this.#share?.spend(this.#givenRate!.interval(waiter.cost))
    this.#stall.started(now)
  }

  #giveBack(waiter: Waiter): void {
    this.controller.dropped(waiter.turn!, false)
    this.#givenRate?.refund(waiter.spent!)
    waiter.turn = undefined
  }

  #dequeue(waiter: Waiter, now: number): void {
    waiter.queue!.remove(waiter)
    this.#movable?.delete(waiter)
    waiter.heldFor = now - waiter.heldAt!
    waiter.queue = waiter.heldAt = undefined
    this.#owner.held--
  }

  #moveOn(waiter: Waiter, now: number): void {
    this.#dispatch(now)
    this.#owner.changed(this, waiter)
  }

  /** Lets go all that may go, and sees that someone will be woken for the next. `present` is the waiter that is asking. */
  #dispatch(now: number, present?: Waiter): void {
    for (let head; (head = this.#retries.first ?? this.#firstAttempts.first);) {
      const { hasRoom, running, latency } = this.controller
      if (running >= this.#owner.limits.concurrency) break
      const waiter = hasRoom ? head : (this.#firstAttempts.last ?? this.#retries.last!)
      const at = Math.max(hasRoom ? now : this.#stall.endsAt(latency), this.#readyAt(waiter))
      if (at > now || !this.#isBooked(waiter, now)) {
        // A booking is under way from the moment that it is made, whatever the limits then do.
        const due = at > now ? at : -Infinity
        if (this.#timer.isSet(head, at)) return
        if (head !== present) return (this.#timer.clear(), grant(head))
        const wait = at > now ? this.#sleep(head, at, now) : this.#book(waiter)
        return this.#timer.set(head, due, wait, () =>
          this.#dispatch(this.#owner.time.now(), head.ready ? undefined : head)
        )
      }
      this.#dequeue(waiter, now)
      // Work that cannot finish in time would only take the place of work that can. The latency may be that of slower
      // calls than this one, so a call with half of its time left always starts.
      const { timeout = Infinity } = waiter.terms
      if (waiter.run.elapsed() + Math.min(latency, timeout / 2) < timeout) {
        this.#start(waiter, now)
        if (!hasRoom) this.#stall.overtook(waiter.turn!)
      }
      grant(waiter)
      this.#owner.changed(this, waiter)
    }
    this.#timer.clear()
  }

  #sleep({ run }: Waiter, at: number, now: number): Effect.Effect<unknown> {
    return Effect.map(run.clock.sleep(Duration.millis(at - now)), () => this.#owner.time.reach(at))
  }

  #isBooked({ cost }: Waiter, now: number): boolean {
    return !this.#share || this.#share.covers(this.#givenRate!.interval(cost), now)
  }

  #book({ cost, run }: Waiter): Effect.Effect<unknown> {
    const now = (): number => this.#owner.time.now()
    const booking = this.#share!.book(this.#givenRate!.interval(cost), this.held, now)
    return Effect.map(
      Effect.provideService(booking, Clock.Clock, run.clock),
      (left) => left && this.controller.pause(now(), left)
    )
  }
}
