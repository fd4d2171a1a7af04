/** The quotas that a server states in its headers, and when they allow the next attempt. It is told the time, in ms. */
import { QuotaTracker } from "./quotaTracker.js"
import type { Usage } from "./reading.js"
import type { Statement } from "./statement.js"

/** A server could name a new quota in every answer. */
const MOST_QUOTAS = 16

/** The totals at the start of an attempt. */
export interface Claim {
  readonly index: number
  readonly startedAt: number
  readonly cost: number
  /** Up to and with this attempt. */
  readonly spent: number
  readonly inFlight: number
  readonly costInFlight: number
}

export class StatedQuota {
  readonly #maxPause: number
  readonly #trackers = new Map<string, QuotaTracker>()
  #started = 0
  #spent = 0
  #refunded = 0
  #inFlight = 0
  #costInFlight = 0
  #lastStart = -Infinity

  constructor(maxPause: number) {
    this.#maxPause = maxPause
  }

  /** `cost` is the caller's guess at the tokens, in any unit. No quota holds everything for longer than a hint could. */
  readyAt(cost: number): number {
    let at = -Infinity
    for (const tracker of this.#trackers.values()) at = Math.max(at, tracker.readyAt(cost, this.#inFlight))
    return Math.min(at, this.#lastStart + this.#maxPause)
  }

  start(cost: number, now: number): Claim {
    const claim = {
      index: ++this.#started,
      startedAt: (this.#lastStart = now),
      cost,
      spent: (this.#spent += cost),
      inFlight: this.#inFlight++,
      costInFlight: this.#costInFlight
    }
    this.#costInFlight += cost
    for (const tracker of this.#trackers.values()) tracker.take(cost, now)
    return claim
  }

  /** The attempt has ended. It `wasCharged` unless it was refused or never made. */
  finish(claim: Claim, wasCharged: boolean, statements: ReadonlyArray<Statement>, now: number): void {
    this.#inFlight--
    this.#costInFlight -= claim.cost
    if (!wasCharged) this.#refunded += claim.cost
    for (const [name, tracker] of this.#trackers) {
      if (!wasCharged) tracker.refund(claim.cost, now)
      else if (!statements.some((statement) => statement.name === name)) tracker.missed(claim.cost)
      if (tracker.isStale) this.#trackers.delete(name)
    }
    for (const statement of statements) {
      // A quota that accepts a request and has never been seen above zero may be a constant.
      if (wasCharged && statement.remaining === 0 && !this.#trackers.has(statement.name)) continue
      this.#trackerOf(statement)?.read(statement, this.#usage(claim, statement), this.#inFlight, now)
    }
  }

  /** A limit of another size is another quota, as after a change of plan. */
  #trackerOf(statement: Statement): QuotaTracker | undefined {
    const known = this.#trackers.get(statement.name)
    if (known ? known.statedLimit === statement.limit : this.#trackers.size >= MOST_QUOTAS) return known
    const tracker = new QuotaTracker(statement)
    this.#trackers.set(statement.name, tracker)
    return tracker
  }

  #usage({ index, startedAt, cost, spent, inFlight, costInFlight }: Claim, { countsTokens }: Statement): Usage {
    return {
      index,
      startedAt,
      cost: countsTokens ? cost : 1,
      spent: spent - this.#refunded,
      spentSince: countsTokens ? this.#spent - spent : this.#started - index,
      overtaken: countsTokens ? costInFlight : inFlight
    }
  }
}
