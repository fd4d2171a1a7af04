/** The tokens that an attempt takes for each unit of its cost: what went between two answers, over the cost between. */
import { type Reading, span, type Usage } from "./reading.js"

/** It is a mean over about this many attempts. */
const MEMORY = 100

type Level = Pick<Reading, "limit" | "remaining">

export class TokenPrice {
  value = 0
  #tokens = 0
  #cost = 0

  /** Others may have spent most of what is missing, so the first guess is kept from holding many calls. */
  guess({ limit, remaining }: Level, { index, spent }: Usage): void {
    if (spent > 0) this.value = Math.min(limit - remaining, (limit * index) / 8) / spent
  }

  learn({ limit, remaining }: Level, usage: Usage, previous: readonly [Reading, Usage], isBucket: boolean): void {
    const [reading, { index, spent }] = previous
    const refilled = (usage.startedAt - reading.startedAt) / span(reading)
    // Across a lull, the difference is mostly what others have spent, unless we were waiting for the quota.
    if (usage.startedAt > reading.now && (remaining > limit / 4 || refilled >= 1)) return
    if (!isBucket && (remaining > reading.remaining || refilled >= 1)) return
    const stillMissing = (reading.limit - reading.remaining) * (isBucket ? Math.max(0, 1 - refilled) : 1)
    const kept = Math.exp((index - usage.index) / MEMORY)
    this.#tokens = this.#tokens * kept + limit - remaining - stillMissing
    this.#cost = this.#cost * kept + usage.spent - spent
    if (this.#tokens > 0 && this.#cost > 0) this.value = this.#tokens / this.#cost
  }
}
