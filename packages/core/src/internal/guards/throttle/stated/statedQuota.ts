/** The quotas that a server states in its headers, and when they allow the next attempt. It is told the time, in ms. */
import type { Rules } from "../options.js"
import { QuotaTracker } from "./quotaTracker.js"
import type { Reading } from "./reading.js"
import type { Statement } from "./statement.js"

/** A server could name a new quota in every answer. */
const MOST_QUOTAS = 16
/** Up to this share of refusals, it is enough to follow the quota. */
const RARE = 0.02

/** The totals at the start of an attempt. `spent` is up to and with it. */
export interface Claim extends Pick<Reading, "index" | "startedAt" | "isBlind" | "spent" | "inFlight"> {
  readonly cost: number
  readonly costInFlight: number
}

export class StatedQuota {
  readonly #rules: Rules
  readonly #trackers = new Map<string, QuotaTracker>()
  #started = 0
  #spent = 0
  #refused = 0
  #refunded = 0
  #inFlight = 0
  #costInFlight = 0
  #lastStart = -Infinity

  constructor(rules: Rules) {
    this.#rules = rules
  }

  get #meanCost(): number {
    return this.#spent / this.#started
  }

  /** `cost` is the caller's guess at the tokens, in any unit. A quota too far off to wait for counts as a hint. */
  readyAt(cost: number): number {
    let at = -Infinity
    for (const tracker of this.#trackers.values()) {
      at = Math.max(at, tracker.readyAt(cost, this.#meanCost, this.#inFlight))
    }
    return at > this.#lastStart + this.#rules.maxQuotaPause ? this.#lastStart + this.#rules.maxPause : at
  }

  /** How long no call at all can go. Until every answer is in, one may yet show that more is left. */
  spentFor(now: number): number {
    return this.#inFlight > 0 ? 0 : this.readyAt(0) - now
  }

  /** Whether a refusal is the quota's own, and so tells of no other limit. */
  explains(statements: ReadonlyArray<Statement>): boolean {
    return (
      this.#refused <= RARE * this.#started && statements.some(({ remaining, limit = 0 }) => remaining <= limit / 4)
    )
  }

  /** How many attempts every quota has room for in `millis`. */
  attemptsIn(millis: number): number {
    return Math.min(...[...this.#trackers.values()].map((each) => each.attemptsIn(millis, this.#meanCost)))
  }

  start(cost: number, now: number): Claim {
    const inFlight = this.#inFlight++
    const costInFlight = this.#costInFlight
    const isBlind = this.#trackers.size === 0
    this.#spent += cost
    this.#costInFlight += cost
    this.#lastStart = now
    for (const tracker of this.#trackers.values()) tracker.take(cost, now, inFlight === 0)
    return { index: ++this.#started, startedAt: now, isBlind, cost, spent: this.#spent, inFlight, costInFlight }
  }

  /** The attempt has ended. It `wasCharged` unless it was refused or never made. */
  finish(claim: Claim, wasCharged: boolean, statements: ReadonlyArray<Statement>, now: number): void {
    this.#inFlight--
    this.#costInFlight -= claim.cost
    if (!wasCharged) {
      this.#refused++
      this.#refunded += claim.cost
    }
    for (const [name, tracker] of this.#trackers) {
      if (!wasCharged) tracker.spend(claim.cost, -1, now)
      else if (!statements.some((statement) => statement.name === name)) tracker.missed(claim.cost)
      if (tracker.isStale) this.#trackers.delete(name)
    }
    for (const statement of statements) {
      // A quota that accepts a request and has never been seen above zero may be a constant.
      if (wasCharged && statement.remaining === 0 && !this.#trackers.has(statement.name)) continue
      // A reset from before the request is on another clock.
      if (now + statement.reset + statement.rounding < claim.startedAt) continue
      const reading = this.#reading(statement, claim, wasCharged, now)
      this.#trackerOf(reading)?.read(reading)
    }
  }

  /** A limit of another size is another quota, as after a change of plan. */
  #trackerOf(reading: Reading): QuotaTracker | undefined {
    const known = this.#trackers.get(reading.name)
    if (known ? known.latest.limit === reading.limit : this.#trackers.size >= MOST_QUOTAS) return known
    return this.#trackers.set(reading.name, new QuotaTracker(reading)).get(reading.name)
  }

  #reading(statement: Statement, claim: Claim, wasCharged: boolean, now: number): Reading {
    const { index, startedAt, isBlind } = claim
    const [spent, spentSince, overtaken, inFlight] = statement.countsTokens
      ? [claim.spent - this.#refunded, this.#spent - claim.spent, claim.costInFlight, this.#costInFlight]
      : [index - this.#refused, this.#started - index, claim.inFlight, this.#inFlight]
    return { index, startedAt, isBlind, now, wasCharged, spent, spentSince, overtaken, inFlight, ...statement }
  }
}
