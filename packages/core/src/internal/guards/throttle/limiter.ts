/** Holds the calls of one throttle or key, and lets each go when `Admission` allows. */
import * as Clock from "effect/Clock"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import { type GiveUp, grant } from "../../round/answer.js"
import { Admission } from "./admission.js"
import { SLACK } from "./controller/controller.js"
import type { Cost } from "./cost.js"
import { LONG_PAUSE } from "./health.js"
import { leaveToOuter, takeOuterStart } from "./innerCalls.js"
import type { Rules } from "./options.js"
import type { Outcome } from "./outcome.js"
import { overflowOf, type Refusal, refusalOf, timedOut } from "./refusals.js"
import type { State } from "./setting.js"
import type { Store } from "./share.js"
import { loanBeginsAt, Slots } from "./slots.js"
import { TargetHealth } from "./targetHealth.js"
import type { Time } from "./time.js"
import { Timer } from "./timer.js"
import type { Issuer, Waiter } from "./waiter.js"
import { WaitQueue } from "./waitQueue.js"

export interface Owner {
  readonly rules: Rules
  readonly time: Time
  /** Where the rates are shared with other processes. */
  readonly store: Store | undefined
  /** The waiters in all of its limiters' queues. */
  held: number
  /** A waiter has been issued or has left the queue, or its turn or a stream is over. */
  changed(limiter: Limiter, waiter: Waiter | undefined): void
}

export class Limiter implements Issuer {
  readonly path: string
  readonly admission: Admission
  readonly #owner: Owner
  readonly #queue = new WaitQueue()
  readonly #slots: Slots
  readonly #timer = new Timer()
  readonly #targetHealth = new TargetHealth()
  /** The held waiters that would not sit out an outage or a long pause. */
  #impatient: Set<Waiter> | undefined

  constructor(owner: Owner, path: string) {
    this.#owner = owner
    this.path = path
    this.admission = new Admission(owner.rules, owner.store, path)
    this.#slots = new Slots(owner.rules.concurrency, this.#queue)
  }

  // What it reports

  get held(): number {
    return this.#queue.size
  }

  get running(): number {
    return this.#slots.taken
  }

  get isIdle(): boolean {
    return this.held + this.running === 0
  }

  get pausedFor(): number {
    return Math.max(0, this.admission.controller.pausedUntil - this.#owner.time.now())
  }

  get isFailing(): boolean {
    const { health, controller } = this.admission
    return !!health.outage || this.#targetHealth.isFailing(this.#owner.time.now(), controller)
  }

  get hasGivenUp(): boolean {
    return this.#owner.time.now() >= (this.admission.health.outage?.givesUpAt ?? Infinity)
  }

  /** Calls that are held only while the first window opens have met no limit. */
  get state(): State {
    const { admission } = this
    if (admission.health.outage) return "down"
    if (this.pausedFor > 0 || admission.health.successesInRow === 0) return "limited"
    if (this.held === 0) return "up"
    const next = this.#next()
    return !next || admission.hasBeenRefused || admission.readyAt(next) > this.#owner.time.now() ? "limited" : "up"
  }

  limitsNow(): Record<"rate" | "concurrency", number> {
    const { rate, per } = this.#owner.rules
    const { controller } = this.admission
    return { rate: Math.min(rate, controller.rate.value * per), concurrency: Math.floor(controller.window.value) }
  }

  // Before an attempt

  admit(waiter: Waiter, canWait: boolean): GiveUp | undefined {
    const now = this.#owner.time.now()
    this.admission.health.asked(now, this.held)
    // A late timer must not let a newcomer overtake those who wait.
    if (this.held > 0) this.#dispatch(now)
    this.#slots.borrow(waiter)
    if (!takeOuterStart(waiter, this.admission, now) && (this.held > 0 || !this.#startAtOnce(waiter, now, canWait))) {
      if (!canWait) return undefined
      const refusal =
        refusalOf(waiter, this.admission, now) ?? overflowOf(waiter, this.held, this.#owner.rules.maxPending)
      if (refusal) return (this.release(waiter), refusal())
      this.#hold(waiter, now)
    }
    this.#owner.changed(this, waiter)
    return this.#handOver(waiter)
  }

  /** One that cannot wait cannot wait for a booking either. */
  #startAtOnce(waiter: Waiter, now: number, canWait = true): boolean {
    if (!(waiter.slot || this.#slots.isOneFree) || this.#readyAt(waiter) > now) return false
    if (canWait && !this.admission.isBooked(waiter.cost, now)) return false
    this.#start(waiter, now)
    return (waiter.ready = true)
  }

  #hold(waiter: Waiter, now: number): void {
    waiter.ready = waiter.taken = false
    waiter.heldAt = now
    this.#owner.held++
    this.#queue.push(waiter)
    if (waiter.outer) (waiter.outer.heldInside ??= new Set()).add(waiter)
    if (waiter.failsFast || waiter.terms.timeout !== undefined) (this.#impatient ??= new Set()).add(waiter)
    this.#dispatch(now, waiter)
  }

  wakeIfFailing(waiter: Waiter): void {
    if (waiter.limiter === this && waiter.isHeld) this.#targetHealth.watch(waiter)
  }

  renew(waiter: Waiter): GiveUp | undefined {
    const now = this.#owner.time.now()
    if (waiter.isHeld) {
      waiter.ready = false
      this.#dispatch(now, waiter)
    } else if (waiter.taken && waiter.start && now > waiter.start.turn.startedAt + SLACK) {
      this.#giveBack(waiter, now)
      // It was ahead of all who wait. Behind them, calls that are slow to wake would pass a slot round for ever.
      waiter.hasBegun = true
      this.#slots.borrow(waiter)
      if (!this.#startAtOnce(waiter, now)) this.#hold(waiter, now)
    }
    return this.#handOver(waiter)
  }

  #handOver(waiter: Waiter): GiveUp | undefined {
    waiter.taken = !waiter.isHeld
    return waiter.refusal?.()
  }

  // The attempt, and after it

  begin(waiter: Waiter): void {
    waiter.isRunning = true
    if (waiter.start) waiter.start.number ||= this.admission.health.begin()
  }

  /** The attempt was made. If others were made inside it, theirs are the outcomes that count. */
  finish(waiter: Waiter, outcome: Outcome): void {
    const { start } = waiter
    waiter.isRunning = false
    waiter.start = undefined
    if (!start || (outcome.kind === "abandoned" && leaveToOuter(waiter, start))) return
    const now = this.#owner.time.now()
    const { health, controller } = this.admission
    const [outage, pausedUntil] = [health.outage, Math.max(now, controller.pausedUntil)]
    const wasStale = outage?.isStale
    this.admission.finish(start, outcome, waiter, this.held, now)
    health.outage?.paused(now, controller.pausedUntil)

    const hasGoneDown = !outage && !!health.outage
    this.#targetHealth.note(outcome, now, controller, hasGoneDown)
    const isStillDown = wasStale && !outage.isStale
    if (hasGoneDown || isStillDown || controller.pausedUntil - pausedUntil > LONG_PAUSE) {
      for (const held of this.#impatient ?? []) {
        if (!this.#targetHealth.watches(held)) this.#turnAway(held, refusalOf(held, this.admission, now))
      }
    }
  }

  settle({ payment }: Waiter, actual: Cost): void {
    if (payment) this.admission.settle(payment, actual, this.#owner.time.now())
  }

  /** The attempt's body is still arriving, and stays in flight until the answer is called. That keeps no run alive. */
  stream({ slot }: Waiter): () => void {
    const { controller } = this.admission
    if (!slot) return () => {}
    if (slot.streams++ === 0) controller.running++
    return () => {
      this.#slots.streamEnded(slot)
      if (slot.streams === 0) controller.running--
      this.#moveOn(undefined, this.#owner.time.now())
    }
  }

  release(waiter: Waiter): void {
    if (!waiter.isHeld && !waiter.start && !waiter.slot && !waiter.hasInner) return
    const now = this.#owner.time.now()
    if (waiter.isHeld) this.#dequeue(waiter, now)
    this.#giveBack(waiter, now)
    this.#slots.disown(waiter)
    this.#moveOn(waiter, now)
  }

  // The queue

  #readyAt(waiter: Waiter): number {
    // A body that streams in its own slot may be one that the call reads only after this attempt.
    const roomAt = waiter.slot?.streams ? -Infinity : this.admission.roomAt(waiter)
    return Math.max(this.admission.readyAt(waiter), roomAt, loanBeginsAt(waiter))
  }

  #next(): Waiter | undefined {
    const { outage, successesInRow, isFailingAgain } = this.admission.health
    if (!outage) return this.#queue.next(successesInRow, this.#slots.isOneFree, isFailingAgain)
    // A new call could not probe, if the calls around the inner ones have all of an executor's slots.
    const inner = this.#queue.next(0, false)
    return inner?.outer?.terms.executor?.isFull ? inner : this.#queue.next(0, this.#slots.isOneFree)
  }

  #start(waiter: Waiter, now: number): void {
    this.#slots.take(waiter)
    waiter.start = this.admission.start(waiter.cost, now, waiter.terms.executor?.queued ?? 0)
    waiter.payment = waiter.start.payment
    if (waiter.outer) waiter.outer.payment = waiter.payment
  }

  #giveBack(waiter: Waiter, now: number): void {
    if (waiter.start) this.admission.giveBack(waiter.start, now)
    waiter.start = undefined
    waiter.isRunning = false
    this.#slots.release(waiter)
  }

  #dequeue(waiter: Waiter, now: number): void {
    this.#queue.remove(waiter)
    this.#targetHealth.unwatch(waiter)
    this.#impatient?.delete(waiter)
    waiter.outer?.heldInside?.delete(waiter)
    waiter.heldFor = now - waiter.heldAt!
    waiter.heldAt = undefined
    this.#owner.held--
  }

  #turnAway(waiter: Waiter, refusal: Refusal | undefined): void {
    if (!refusal) return
    this.#dequeue(waiter, this.#owner.time.now())
    waiter.refusal = refusal
    grant(waiter)
    this.#owner.changed(this, waiter)
  }

  #moveOn(waiter: Waiter | undefined, now: number): void {
    this.#dispatch(now)
    this.#owner.changed(this, waiter)
  }

  /** Lets go all that may go, and sees that someone will be woken for the next. `present` is the waiter that is asking. */
  #dispatch(now: number, present?: Waiter): void {
    const { outage } = this.admission.health
    const givesUpAt = outage?.givesUpAt ?? Infinity
    for (let timekeeper; (timekeeper = this.#queue.timekeeper);) {
      const next = this.#next()
      const at = next ? this.#readyAt(next) : Infinity
      if (next && at <= now && this.admission.isBooked(next.cost, now)) this.#letGo(next, now)
      else if (now >= givesUpAt) this.#turnAway(timekeeper, refusalOf(timekeeper, this.admission, now))
      else if (next && outage?.turnsAway(next.failures, now)) this.#turnAway(next, refusalOf(next, this.admission, now))
      else return this.#wakeAt(Math.min(at, givesUpAt), now, timekeeper, present)
    }
    this.#timer.clear()
  }

  #letGo(waiter: Waiter, now: number): void {
    // Work that cannot finish in time would only take the place of work that can. The latency may be that of slower
    // calls than this one, so a call with half of its time left always starts.
    const { timeout = Infinity } = waiter.terms
    if (waiter.timeLeft <= Math.min(this.admission.controller.latency, timeout / 2)) {
      return this.#turnAway(waiter, timedOut(waiter))
    }
    this.#dequeue(waiter, now)
    this.#start(waiter, now)
    grant(waiter)
    this.#owner.changed(this, waiter)
  }

  /** If `at` has come, only a booking is wanting. That is under way from when it is made, whatever the limits then do. */
  #wakeAt(at: number, now: number, timekeeper: Waiter, present: Waiter | undefined): void {
    if (this.#timer.isSet(timekeeper, at) && at < Infinity) return
    this.#timer.clear()
    if (at === Infinity) return
    if (timekeeper !== present) return grant(timekeeper)
    const { time } = this.#owner
    const { clock } = timekeeper.run
    const wait = at > now ? Effect.map(clock.sleep(Duration.millis(at - now)), () => time.reach(at)) : this.#book(clock)
    this.#timer.set(timekeeper, at > now ? at : -Infinity, wait, () =>
      this.#dispatch(time.now(), timekeeper.ready ? undefined : timekeeper)
    )
  }

  #book(clock: Clock.Clock): Effect.Effect<unknown> {
    const now = (): number => this.#owner.time.now()
    const booking = this.admission.book(this.#next()!.cost, this.held, now)
    return Effect.map(
      Effect.provideService(booking, Clock.Clock, clock),
      (left) => left && this.admission.controller.pause(now(), left)
    )
  }
}
