/**
 * One quota that a server states. What the answers prove to be left may go at once, and the rest as fast as it comes back.
 * For a window that is an even pace, from when the time for all that was spent has passed. This is safe whether the window
 * is fixed or slides, and needs no answer, so it also serves where the window is shorter than a round trip.
 */
import { SLACK } from "../controller/controller.js"
import { Price } from "./price.js"
import type { Reading } from "./reading.js"
import { Refill } from "./refill.js"

/** It is forgotten when it has been spent this many times over with no word of it. */
const STALE = 4
/** How far one attempt may be off, in mean attempts: by its price, or in a bucket by the time of its arrival. */
const PRICE_ERROR = 2
const ARRIVAL_ERROR = 0.5

export class QuotaTracker {
  /** Of the latest attempt that has been answered. */
  latest: Reading
  readonly #price = new Price()
  #refill: Refill
  /** What is surely left, and what is if the server has counted the attempts in their order. */
  #left = 0
  #likelyLeft = 0
  /** The least that was stated since nothing was in flight. */
  #lowest = Infinity
  /** What a bucket held at `#at`, and what a window's pace had still to make up for. */
  #level = Infinity
  #debt: number
  #at: number
  /** The earliest that a spent window may be reset, and when to ask whether it has been. */
  #resetFrom = 0
  #askAt = Infinity
  /** Kept in a bucket, for a prompt as large as those that it has refused. */
  #floor = 0
  #spentUnstated = 0

  constructor(first: Reading) {
    const { limit } = (this.#refill = new Refill(first.limit ?? first.remaining + 1))
    if (first.countsTokens) this.#price.guess(first, limit)
    this.latest = first
    this.#debt = limit - first.remaining + first.spentSince * this.#price.value
    this.#at = first.startedAt
  }

  /** A client that shows only its errors' headers would otherwise keep to an old quota for ever. */
  get isStale(): boolean {
    return this.#spentUnstated > STALE * this.#refill.limit
  }

  /** How many attempts it has room for in `millis`. A rate that is only inferred counts for one quota at most. */
  attemptsIn(millis: number, cost: number): number {
    const { rate, limit } = this.#refill
    return Math.min(rate * millis, this.latest.period ? Infinity : limit) / this.#amount(cost)
  }

  readyAt(cost: number, meanCost: number, inFlight: number): number {
    const { limit, rate, isBucket } = this.#refill
    const needed = Math.min(limit, this.#amount(cost) + Math.min(limit / 2, this.#reserve(meanCost, inFlight)))
    if (this.#left >= needed) return -Infinity
    if (isBucket) return this.#at + (needed - this.#level) / rate
    const paced = Math.max(this.#at + this.#debt / rate, this.#likelyLeft < needed ? this.#resetFrom : -Infinity)
    return Math.min(paced, this.#askAt)
  }

  /** A price is only a mean, and requests arrive unevenly. Both errors grow with the root of the number in flight. */
  #reserve(meanCost: number, inFlight: number): number {
    const { isBucket } = this.#refill
    const isPriceGuessed = this.latest.countsTokens || this.#price.value > 1
    const error = isPriceGuessed ? PRICE_ERROR : isBucket ? ARRIVAL_ERROR : 0
    return error * this.#amount(meanCost) * Math.sqrt(inFlight + 2) + (isBucket ? this.#floor : 0)
  }

  take(cost: number, now: number, isAlone: boolean): void {
    this.spend(cost, 1, now)
    this.#askAt = Infinity
    if (isAlone) this.#lowest = Infinity
  }

  /** A `sign` of -1 is a refund. */
  spend(cost: number, sign: 1 | -1, now: number): void {
    const amount = sign * this.#amount(cost)
    this.#pass(now)
    this.#left -= amount
    this.#likelyLeft -= amount
    this.#level -= amount
    this.#debt = Math.min(this.#refill.limit, this.#debt + amount)
  }

  /** An attempt has been answered without a word of this quota. */
  missed(cost: number): void {
    this.#spentUnstated += this.#amount(cost)
    this.#lowest = -Infinity
  }

  read(reading: Reading): void {
    const { remaining, now, spentSince, wasCharged } = reading
    if (reading.limit === undefined && remaining >= this.#refill.limit) this.#refill = new Refill(remaining + 1)
    this.#refill.read(reading, this.#price.value)
    this.#pass(now)
    if (reading.index > this.latest.index) this.#price.learn(reading, this.latest, this.#refill)
    if (!wasCharged && remaining < this.#refill.limit / 2) this.#floor = Math.max(this.#floor, 2 * remaining)
    this.#spentUnstated = 0
    const likely = remaining - spentSince * this.#price.value
    if (reading.index >= this.latest.index) this.#follow(reading, likely)
    this.#raise(reading, likely)
  }

  /** Only the latest attempt's answer can show that less is left than we thought, and when the window ends. */
  #follow(reading: Reading, likely: number): void {
    const { reset, rounding, startedAt, now, spentSince, wasCharged } = reading
    const { rate, longest, roundedOff } = this.#refill
    this.latest = reading
    this.#likelyLeft = likely
    this.#left = Math.min(this.#left, likely)
    // A server refuses what its bucket lacks, so it is never in debt, however much we guess to have spent since.
    this.#level = Math.min(this.#level, Math.max(0, likely + rate * (now - startedAt)))
    // A reset that is a whole window away may move with every request. The debt covers it, if we spend alone.
    const isCovered = wasCharged && this.#price.value === 1 && reset >= longest - rounding / 2
    this.#resetFrom = isCovered ? -Infinity : (reading.isDate ? now : startedAt) + reset - rounding
    if (spentSince === 0) this.#askAt = now + reset + roundedOff
  }

  /** Any answer can show that more is left, once all that it may not have counted is taken off. */
  #raise({ remaining, overtaken, inFlight }: Reading, likely: number): void {
    const price = this.#price.value
    this.#lowest = Math.min(this.#lowest, remaining)
    this.#left = Math.max(this.#left, likely - overtaken * price, this.#lowest - inFlight * price)
    this.#level = Math.max(this.#level, this.#left)
  }

  #amount(cost: number): number {
    return (this.latest.countsTokens ? cost : 1) * this.#price.value
  }

  #pass(now: number): void {
    const { limit, rate } = this.#refill
    this.#level = Math.min(limit, this.#level + rate * (now - this.#at))
    this.#debt = Math.max(-rate * SLACK, this.#debt - rate * (now - this.#at))
    this.#at = now
  }
}
