/** One attempt's dealings with a throttle: its place in the line, and then its turn. */
import type * as Context from "effect/Context"
import type { GiveUp, Permit } from "../../round/answer.js"
import type { RunState } from "../../round/guard.js"
import type { Line, Linked } from "../line.js"
import type { Turn } from "./law.js"
import type { Spent } from "./quota.js"
import type { Terms } from "./setting.js"

export interface Issuer {
  renew(ticket: Ticket): GiveUp | undefined
  release(ticket: Ticket): void
  expectedWait(ticket: Ticket): number
  postpone(ticket: Ticket): number
}

export class Ticket<L extends Issuer = Issuer> implements Permit, Linked<Ticket> {
  readonly lane: L
  readonly run: RunState
  readonly terms: Terms
  ready = false
  onReady: (() => void) | undefined
  previous: Ticket | undefined
  next: Ticket | undefined
  /** The line that it is in. */
  line: Line<Ticket> | undefined
  /** When it joined the line, while it is in it. */
  heldAt: number | undefined
  /** How long it was in the line, until that has been reported. */
  heldFor: number | undefined
  turn: Turn | undefined
  spent: Spent | undefined
  /** The round has taken the turn. If it asks again, a later guard has held the attempt, and the turn is stale. */
  taken = false
  /** Where its metrics go, if it has a `name`. */
  services: Context.Context<never> | undefined

  constructor(lane: L, run: RunState, terms: Terms) {
    this.lane = lane
    this.run = run
    this.terms = terms
  }

  get cost(): number {
    return this.terms.cost ?? 1
  }

  renew(): GiveUp | undefined {
    return this.lane.renew(this)
  }

  release(): void {
    this.lane.release(this)
  }

  /** For a host that can put work aside: about how many milliseconds a ticket that has just been held would wait. */
  expectedWait(): number {
    return this.lane.expectedWait(this)
  }

  /** Leaves the line, and says in how many milliseconds to ask again. Those who are sent away come back spread out. */
  postpone(): number {
    return this.lane.postpone(this)
  }
}
