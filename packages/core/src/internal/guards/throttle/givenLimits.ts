/** All of the rates that the user has given, which an attempt pays together. With a store, other processes share them. */
import type * as Effect from "effect/Effect"
import { amountOf, type Cost, statedAmount } from "./cost.js"
import { GivenRate, type Slice } from "./givenRate.js"
import type { RateRule } from "./options.js"
import type { Share } from "./share.js"

/** What one attempt has paid, for each rate in turn. */
export type Payment = Array<{ amount: number; readonly slice: Slice }>

export class GivenLimits {
  readonly #rates: ReadonlyArray<GivenRate>
  readonly #share: Share | undefined

  constructor(rules: ReadonlyArray<RateRule>, share: Share | undefined) {
    this.#rates = rules.map((rule) => new GivenRate(rule))
    this.#share = share
  }

  get restedAt(): number {
    return Math.max(...this.#rates.map((rate) => rate.restedAt))
  }

  readyAt(cost: Cost | undefined): number {
    let at = -Infinity
    for (const rate of this.#rates) at = Math.max(at, rate.readyAt(amountOf(cost, rate.rule.name)))
    return at
  }

  /** Whether the other processes have left this one the time for `cost`. */
  isBooked(cost: Cost | undefined, now: number): boolean {
    return this.#share?.covers(this.#intervals(cost), now) ?? true
  }

  /** For the first of `held` attempts. It answers with what is left of a pause that another process has begun. */
  book(cost: Cost | undefined, held: number, now: () => number): Effect.Effect<number> {
    return this.#share!.book(this.#intervals(cost), held, now)
  }

  pay(cost: Cost | undefined, now: number): Payment {
    this.#share?.spend(this.#intervals(cost))
    return this.#rates.map((rate) => {
      const amount = amountOf(cost, rate.rule.name)
      return { amount, slice: rate.take(now, amount) }
    })
  }

  /** The attempt was never made. */
  refund(payment: Payment, now: number): void {
    this.#correct(payment, now, () => 0)
  }

  /** The attempt really took `actual`. What that does not name stays as it was paid. */
  settle(payment: Payment, actual: Cost, now: number): void {
    this.#correct(payment, now, (name) => statedAmount(actual, name))
  }

  #correct(payment: Payment, now: number, usedOf: (name: string | undefined) => number | undefined): void {
    for (const [index, rate] of this.#rates.entries()) {
      const paid = payment[index]!
      const used = usedOf(rate.rule.name) ?? paid.amount
      if (used > paid.amount) rate.take(now, used - paid.amount)
      else rate.refund(now, paid.slice, paid.amount, used)
      this.#share?.correct(index, rate.interval(used) - rate.interval(paid.amount))
      paid.amount = used
    }
  }

  #intervals(cost: Cost | undefined): Array<number> {
    return this.#rates.map((rate) => rate.interval(amountOf(cost, rate.rule.name)))
  }
}
