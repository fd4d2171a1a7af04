/** The queue of one throttle or key. It lets tickets go as the law and the quota allow, and tells the law how they fared. */
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import type * as Fiber from "effect/Fiber"
import { QueueFullError } from "../../../Errors.js"
import { type GiveUp, giveUp, grant } from "../../round/answer.js"
import type { Attempt } from "../../round/guard.js"
import { isWorker } from "../lease.js"
import { Line } from "../line.js"
import { timedOut } from "../timeout.js"
import { Law, SLACK } from "./law.js"
import { Quota } from "./quota.js"
import type { Terms } from "./setting.js"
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
  readonly #stall = new Stall()
  readonly #retries = new Line<Ticket>()
  readonly #firsts = new Line<Ticket>()
  /**
   * The one timer. It belongs to the ticket at the head, which is woken to set it: so it runs on that call's clock, with
   * its `unref`, and on an edge runtime inside a request that is still alive.
   */
  #alarm: { readonly ticket: Ticket; at: number; fiber?: Fiber.Fiber<void> } | undefined
  /** When the last of those who were sent away is to come back. */
  #postponedUntil = -Infinity

  constructor(owner: Owner, path: string) {
    const { rate, per, concurrency } = owner.limits
    this.#owner = owner
    this.path = path
    this.#quota = rate < Infinity ? new Quota(rate, per) : undefined
    this.law = new Law(concurrency, rate < Infinity)
  }

  get held(): number {
    return this.#retries.size + this.#firsts.size
  }

  get isIdle(): boolean {
    return this.held + this.law.running === 0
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
    if (!this.#take(ticket, now, isRetry ? this.#retries.size : this.held)) {
      if (intent.overlaps) return ticket
      const { maxPending } = this.#owner.limits
      if (!isRetry && this.held >= maxPending) {
        return giveUp("queue-full", new QueueFullError({ maxPending, holder: "throttle" }))
      }
      this.#hold(ticket, now, isRetry)
    }
    this.#owner.changed(this, ticket)
    return this.#handOver(ticket) ?? ticket
  }

  /** Starts the ticket's turn at once, if it can. */
  #take(ticket: Ticket, now: number, ahead: number): boolean {
    if (ahead > 0 || !this.law.hasRoom || this.#readyAt(ticket) > now) return false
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
    this.#stall.started(now)
  }

  #giveBack(ticket: Ticket): void {
    this.law.dropped(ticket.turn!, false)
    this.#quota?.refund(ticket.spent!)
    ticket.turn = undefined
  }

  #leaveLine(ticket: Ticket, now: number): void {
    ticket.line!.remove(ticket)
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
    let head: Ticket | undefined
    let at = Infinity
    while ((head = this.#retries.first ?? this.#firsts.first)) {
      const { hasRoom, running, latency } = this.law
      const ticket = hasRoom ? head : (this.#firsts.last ?? this.#retries.last!)
      const roomAt = hasRoom ? now : running < this.#owner.limits.concurrency ? this.#stall.endsAt(latency) : Infinity
      at = Math.max(roomAt, this.#readyAt(ticket))
      if (at > now) break
      this.#leaveLine(ticket, now)
      // Work that cannot finish in time would only take the place of work that can.
      if (ticket.run.elapsed() + latency < (ticket.terms.timeout ?? Infinity)) {
        this.#start(ticket, now)
        if (!hasRoom) this.#stall.overtook(ticket.turn!)
      }
      grant(ticket)
      this.#owner.changed(this, ticket)
    }
    this.#setAlarm(at < Infinity ? head : undefined, at, now, present)
  }

  #setAlarm(head: Ticket | undefined, at: number, now: number, present: Ticket | undefined): void {
    const old = this.#alarm
    // An alarm that rings early only sets another, and one that is a millisecond late is caught up with.
    if (old && old.ticket === head && old.at < at + 1) return
    this.#alarm = undefined
    // A Worker numbers timers within each request, so from another one this would clear the wrong timer.
    if (!isWorker) old?.fiber?.interruptUnsafe()
    if (!head) return
    if (head !== present) return grant(head)
    const alarm = (this.#alarm = {
      ticket: head,
      at,
      fiber: Effect.runFork(head.run.clock.sleep(Duration.millis(at - now)))
    })
    alarm.fiber.addObserver(() => {
      if (this.#alarm !== alarm) return
      this.#alarm = undefined
      this.#owner.time.reach(at)
      this.#pump(this.#owner.time.now(), head.ready ? undefined : head)
    })
  }
}
