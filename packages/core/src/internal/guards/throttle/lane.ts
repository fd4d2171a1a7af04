/** The queue of one throttle or key. It lets tickets go as the law and the quota allow, and tells the law how they fared. */
import * as Clock from "effect/Clock"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import { QueueFullError } from "../../../Errors.js"
import { type GiveUp, giveUp, grant } from "../../round/answer.js"
import type { Attempt } from "../../round/guard.js"
import { Line } from "../line.js"
import { timedOut } from "../timeout.js"
import { Ailment } from "./ailment.js"
import { Alarm } from "./alarm.js"
import { Law, SLACK } from "./law.js"
import { Quota } from "./quota.js"
import type { Terms } from "./setting.js"
import { Share, type Store } from "./share.js"
import { Stall } from "./stall.js"
import { type Issuer, Ticket } from "./ticket.js"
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
  /** The tickets in all of its lanes' lines. */
  held: number
  /** A ticket has been issued or has left the line, or its turn is over. */
  changed(lane: Lane, ticket: Ticket): void
}

export class Lane implements Issuer {
  readonly path: string
  readonly law: Law
  readonly #owner: Owner
  readonly #quota: Quota | undefined
  readonly #share: Share | undefined
  readonly #stall = new Stall()
  readonly #retries = new Line<Ticket>()
  readonly #firsts = new Line<Ticket>()
  readonly #alarm = new Alarm()
  /** When the last of those who were sent away is to come back. */
  #postponedUntil = -Infinity
  /** The held tickets that failover could take to another target. */
  #movable: Set<Ticket> | undefined
  readonly #ailment = new Ailment()

  constructor(owner: Owner, path: string) {
    const { rate, per, concurrency } = owner.limits
    this.#owner = owner
    this.path = path
    this.#quota = rate < Infinity ? new Quota(rate, per) : undefined
    this.#share = owner.store && new Share(owner.store, path)
    this.law = new Law(concurrency, rate < Infinity)
  }

  get held(): number {
    return this.#retries.size + this.#firsts.size
  }

  get isIdle(): boolean {
    return this.held + this.law.running === 0
  }

  get isAiling(): boolean {
    return this.#ailment.holds(this.#owner.time.now(), this.law.pausedUntil)
  }

  /** Until then, to forget this lane would be to break a limit. */
  get restedAt(): number {
    return Math.max(this.law.readyAt, this.#quota?.restedAt ?? -Infinity, this.#postponedUntil)
  }

  limitsNow(): Record<"rate" | "concurrency", number> {
    const { rate, per } = this.#owner.limits
    return { rate: Math.min(rate, this.law.rate.value * per), concurrency: Math.floor(this.law.window.value) }
  }

  admit({ run, intent }: Attempt, terms: Terms): Ticket<Lane> | GiveUp {
    const now = this.#owner.time.now()
    const ticket = new Ticket(this, run, terms)
    const isRetry = run.attempts > 0 && !intent.overlaps
    // A late timer must not let a newcomer overtake those who wait.
    if (this.held > 0) this.#pump(now)
    if (!this.#take(ticket, now, isRetry ? this.#retries.size : this.held, intent.overlaps)) {
      if (intent.overlaps) return ticket
      const { maxPending } = this.#owner.limits
      if (!isRetry && this.held >= maxPending) {
        return giveUp("queue-full", new QueueFullError({ maxPending, holder: "throttle" }))
      }
      if (intent.movable) (this.#movable ??= new Set()).add(ticket)
      this.#hold(ticket, now, isRetry)
    }
    this.#owner.changed(this, ticket)
    return this.#handOver(ticket) ?? ticket
  }

  /** Starts the ticket's turn at once, if it can. */
  #take(ticket: Ticket, now: number, ahead: number, cannotWait = false): boolean {
    if (ahead > 0 || !this.law.hasRoom || this.#readyAt(ticket) > now) return false
    if (!cannotWait && !this.#isBooked(ticket, now)) return false
    this.#start(ticket, now)
    return (ticket.ready = true)
  }

  #hold(ticket: Ticket, now: number, isRetry: boolean): void {
    ticket.ready = ticket.taken = false
    ticket.heldAt = now
    this.#owner.held++
    ;(ticket.line = isRetry ? this.#retries : this.#firsts).push(ticket)
    this.#pump(now, ticket)
  }

  renew(ticket: Ticket): GiveUp | undefined {
    const now = this.#owner.time.now()
    if (ticket.line) {
      ticket.ready = false
      this.#pump(now, ticket)
    } else if (ticket.taken && now > ticket.turn!.startedAt + SLACK) {
      this.#giveBack(ticket)
      // It was ahead of all who wait. Behind them, calls that are slow to wake would pass a slot round for ever.
      if (!this.#take(ticket, now, 0)) this.#hold(ticket, now, true)
    }
    return this.#handOver(ticket)
  }

  /** A ticket that has left the line with no turn was too late for its `timeout`. */
  #handOver(ticket: Ticket): GiveUp | undefined {
    if (ticket.line) return undefined
    ticket.taken = true
    return ticket.turn ? undefined : timedOut(ticket.run, ticket.terms.timeout!, ticket.terms.name)
  }

  release(ticket: Ticket): void {
    if (!ticket.line && !ticket.turn) return
    const now = this.#owner.time.now()
    if (ticket.line) this.#leaveLine(ticket, now)
    else this.#giveBack(ticket)
    this.#moveOn(ticket, now)
  }

  /** The ticket's attempt was made. */
  finish(ticket: Ticket, ending: Ending): void {
    const { turn, terms } = ticket
    if (!turn) return
    const now = this.#owner.time.now()
    ticket.turn = undefined
    if (this.#stall.finished(turn, now)) this.law.widen()
    if (ending === "abandoned") this.law.dropped(turn, true)
    else if (ending !== "accepted") this.law.refused(turn, now, ending.hint, ending.timedOut)
    else this.law.accepted(turn, now, Math.min(terms.attemptTimeout ?? Infinity, terms.timeout ?? Infinity))
    if (typeof ending === "object" && ending.hint > 0) this.#share?.pause(ending.hint)
    if (ending === "accepted") this.#ailment.accepted()
    else if (ending !== "abandoned" && this.#ailment.refused(now, this.law.pausedUntil)) this.#movable?.forEach(grant)
    this.#moveOn(ticket, now)
  }

  expectedWait(ticket: Ticket): number {
    const now = this.#owner.time.now()
    const ahead = (ticket.line === this.#retries ? this.#retries.size : this.held) - +this.law.hasRoom
    return ticket.line ? Math.max(0, this.#readyAt(ticket) - now) + ahead * this.#interval(ticket) : 0
  }

  postpone(ticket: Ticket): number {
    const now = this.#owner.time.now()
    const wait = Math.max(this.expectedWait(ticket), this.#postponedUntil + this.#interval(ticket) - now)
    this.#postponedUntil = now + wait
    this.release(ticket)
    return wait
  }

  /** The mean time between starts. */
  #interval({ cost }: Ticket): number {
    const { gap, latency, window } = this.law
    return Math.max(gap, latency / window.value, this.#quota?.interval(cost) ?? 0)
  }

  #readyAt({ cost }: Ticket): number {
    return Math.max(this.law.readyAt, this.#quota?.readyAt(cost) ?? -Infinity)
  }

  #start(ticket: Ticket, now: number): void {
    ticket.turn = this.law.start(now, ticket.cost)
    ticket.spent = this.#quota?.take(now, ticket.cost)
    this.#share?.spend(this.#quota!.interval(ticket.cost))
    this.#stall.started(now)
  }

  #giveBack(ticket: Ticket): void {
    this.law.dropped(ticket.turn!, false)
    this.#quota?.refund(ticket.spent!)
    ticket.turn = undefined
  }

  #leaveLine(ticket: Ticket, now: number): void {
    ticket.line!.remove(ticket)
    this.#movable?.delete(ticket)
    ticket.heldFor = now - ticket.heldAt!
    ticket.line = ticket.heldAt = undefined
    this.#owner.held--
  }

  #moveOn(ticket: Ticket, now: number): void {
    this.#pump(now)
    this.#owner.changed(this, ticket)
  }

  /** Lets go all that may go, and sees that someone will be woken for the next. `present` is the ticket that is asking. */
  #pump(now: number, present?: Ticket): void {
    for (let head; (head = this.#retries.first ?? this.#firsts.first);) {
      const { hasRoom, running, latency } = this.law
      if (running >= this.#owner.limits.concurrency) break
      const ticket = hasRoom ? head : (this.#firsts.last ?? this.#retries.last!)
      const at = Math.max(hasRoom ? now : this.#stall.endsAt(latency), this.#readyAt(ticket))
      if (at > now || !this.#isBooked(ticket, now)) {
        // A booking is under way from the moment that it is made, whatever the limits then do.
        const due = at > now ? at : -Infinity
        if (this.#alarm.isSet(head, at)) return
        if (head !== present) return (this.#alarm.clear(), grant(head))
        const wait = at > now ? this.#sleep(head, at, now) : this.#book(ticket)
        return this.#alarm.set(head, due, wait, () => this.#pump(this.#owner.time.now(), head.ready ? undefined : head))
      }
      this.#leaveLine(ticket, now)
      // Work that cannot finish in time would only take the place of work that can. The latency may be that of slower
      // calls than this one, so a call with half of its time left always starts.
      const { timeout = Infinity } = ticket.terms
      if (ticket.run.elapsed() + Math.min(latency, timeout / 2) < timeout) {
        this.#start(ticket, now)
        if (!hasRoom) this.#stall.overtook(ticket.turn!)
      }
      grant(ticket)
      this.#owner.changed(this, ticket)
    }
    this.#alarm.clear()
  }

  #sleep({ run }: Ticket, at: number, now: number): Effect.Effect<unknown> {
    return Effect.map(run.clock.sleep(Duration.millis(at - now)), () => this.#owner.time.reach(at))
  }

  #isBooked({ cost }: Ticket, now: number): boolean {
    return !this.#share || this.#share.covers(this.#quota!.interval(cost), now)
  }

  #book({ cost, run }: Ticket): Effect.Effect<unknown> {
    const now = (): number => this.#owner.time.now()
    const booking = this.#share!.book(this.#quota!.interval(cost), this.held, now)
    return Effect.map(
      Effect.provideService(booking, Clock.Clock, run.clock),
      (left) => left && this.law.pause(now(), left)
    )
  }
}
