/**
 * What a quota falls by for each unit that we spend: the tokens in a unit of cost, with what other clients take meanwhile.
 * Clients that each allow for the others in this way together keep inside the quota.
 */
import type { Reading } from "./reading.js"
import type { Refill } from "./refill.js"

/** It is a mean over about this many attempts. */
const MEMORY = 300
/** We allow for so many clients at most, or one that heeds no quota would starve us. */
const MOST_CLIENTS = 8

export class Price {
  value = 1
  #fallen = 0
  #spent = 0
  /** What of ours may be in `#fallen`, though it is not in `#spent`. */
  #doubt = 0

  /** Others may have spent most of what is missing, so the first guess is kept from holding many calls. */
  guess({ remaining, index, spent }: Reading, limit: number): void {
    this.value = spent > 0 ? Math.min(limit - remaining, (limit * index) / MOST_CLIENTS) / spent : 0
  }

  learn(reading: Reading, previous: Reading, { limit, rate, isBucket }: Refill): void {
    const { remaining, startedAt, now } = reading
    const unsure = reading.spentSince + reading.overtaken
    // Across a lull, the difference is mostly what others have spent, unless we were waiting for the quota.
    if (startedAt - previous.now > now - startedAt && remaining > limit / 4) return
    const mayBeReset = now - previous.startedAt >= previous.reset - previous.rounding
    if (!isBucket && mayBeReset && remaining > previous.remaining) return void (this.#doubt += unsure)
    const refilled = isBucket ? rate * (startedAt - previous.startedAt) : 0
    const kept = Math.exp((previous.index - reading.index) / MEMORY)
    const fallen = (this.#fallen = this.#fallen * kept + Math.min(limit, previous.remaining + refilled) - remaining)
    const spent = (this.#spent = this.#spent * kept + reading.spent - previous.spent)
    this.#doubt *= kept
    if (fallen <= 0 || spent <= 0) return
    if (reading.countsTokens) this.value = fallen / spent
    // A request takes exactly one, unless others are surely at work.
    else if (fallen < spent + unsure + this.#doubt + MOST_CLIENTS) this.value = 1
    else this.value = Math.max(1, Math.min(fallen / spent, MOST_CLIENTS, limit / MOST_CLIENTS))
  }
}
