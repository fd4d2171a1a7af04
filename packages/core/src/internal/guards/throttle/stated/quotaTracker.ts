/** One quota that a server states. It is followed both as a bucket and as a window, as the answers may show late which it is. */
import type { Reading, Usage } from "./reading.js"
import type { Statement } from "./statement.js"
import { TimeWindow } from "./timeWindow.js"
import { TokenBucket } from "./tokenBucket.js"
import { TokenPrice } from "./tokenPrice.js"

/** It is forgotten when it has been spent this many times over with no word of it. */
const STALE = 4

export class QuotaTracker {
  readonly statedLimit: number | undefined
  readonly #bucket = new TokenBucket()
  readonly #window = new TimeWindow()
  /** Only a quota of tokens has one. */
  readonly #price: TokenPrice | undefined
  #isBucket: boolean
  #limit = 0
  #spentUnstated = 0
  /** Of the latest attempt that has been answered. */
  #latest: readonly [Reading, Usage] | undefined
  /** A reading whose reset has not come yet. */
  #earlier: Reading | undefined
  /** The starts of the latest attempts that found the quota whole. */
  #foundWhole: Array<number> = []

  constructor({ countsTokens, isBucket, limit }: Statement) {
    this.statedLimit = limit
    this.#price = countsTokens ? new TokenPrice() : undefined
    this.#isBucket = isBucket
  }

  /** A client that shows only its errors' headers would otherwise keep to an old quota for ever. */
  get isStale(): boolean {
    return this.#spentUnstated > STALE * this.#limit
  }

  readyAt(cost: number, inFlight: number): number {
    const amount = this.#amount(cost)
    const needed = amount + this.#reserve(amount, inFlight)
    return (this.#isBucket ? this.#bucket : this.#window).readyAt(needed)
  }

  take(cost: number, now: number): void {
    for (const model of [this.#bucket, this.#window]) model.take(this.#amount(cost), now)
  }

  refund(cost: number, now: number): void {
    for (const model of [this.#bucket, this.#window]) model.take(-this.#amount(cost), now)
  }

  /** An attempt has been answered without a word of this quota. */
  missed(cost: number): void {
    this.#spentUnstated += this.#amount(cost)
  }

  read(statement: Statement, usage: Usage, inFlight: number, now: number): void {
    const { period, remaining, reset, isDate } = statement
    const limit = (this.#limit = statement.limit ?? Math.max(this.#limit, remaining + 1))
    const isLatest = usage.index > (this.#latest?.[1].index ?? 0)
    this.#spentUnstated = 0
    if (!this.#latest) this.#price?.guess({ limit, remaining }, usage)
    else if (isLatest) this.#price?.learn({ limit, remaining }, usage, this.#latest, this.#isBucket)
    const price = this.#price?.value ?? 1
    const reading: Reading = {
      limit,
      period,
      remaining,
      reset,
      // A date is rounded, and so is the `Date` that it is measured from.
      rounding: reset % 1000 === 0 ? (isDate ? 2000 : 1000) : 0,
      resetFrom: isDate ? now : usage.startedAt,
      startedAt: usage.startedAt,
      now,
      cost: usage.cost * price,
      spentSince: usage.spentSince * price,
      overtaken: usage.overtaken * price
    }
    this.#learnKind(reading)
    if (reset > 0) this.#window.correct(reading, isLatest, this.#reserve(reading.cost, inFlight))
    if (!this.#isBucket) this.#checkWindow(reading)
    if (!isLatest) return
    this.#bucket.correct(reading)
    this.#latest = [reading, usage]
  }

  #amount(cost: number): number {
    return this.#price ? cost * this.#price.value : 1
  }

  /** For tokens that are only a guess, and requests that arrive unevenly. Both errors grow with the root of their number. */
  #reserve(amount: number, inFlight: number): number {
    const error = this.#price ? 2 : this.#isBucket ? 0.5 : 0
    return Math.min(this.#limit / 2, error * amount * Math.sqrt(inFlight + 1))
  }

  /** As the quota is used up, a bucket's reset moves away, and a window's comes nearer. */
  #learnKind(reading: Reading): void {
    const earlier = this.#earlier
    const { remaining, reset, rounding, startedAt, now } = reading
    if (!earlier || startedAt >= earlier.startedAt + earlier.reset - earlier.rounding) this.#earlier = reading
    else if (remaining >= earlier.remaining) return
    else if (reset > earlier.reset + rounding + (earlier.resetFrom - earlier.startedAt)) this.#isBucket = true
    else if (reset < earlier.reset - rounding - (now - startedAt)) this.#isBucket = false
  }

  /** A window cannot be whole three times within its length. A bucket that fills within a second shows no other sign. */
  #checkWindow({ limit, remaining, startedAt }: Reading): void {
    if (remaining < limit - 1 || this.statedLimit === undefined) return
    const { period } = this.#window
    const starts = (this.#foundWhole = [...this.#foundWhole.slice(-2), startedAt])
    if (starts.length < 3 || Math.max(...starts) - Math.min(...starts) >= period) return
    this.#isBucket = true
    this.#bucket.assume(limit / period)
  }
}
