/** How a quota comes back: steadily, as a bucket does, or else as a window; and how fast. Every answer bounds both. */
import type { Reading } from "./reading.js"

/** The pace of a window is slow by this share, since requests do not arrive as evenly as they leave. */
const MARGIN = 0.03
/** A bucket's answers may disagree on its rate by this factor. */
const TOLERANCE = 1.25

export class Refill {
  /** For each millisecond. */
  rate = 0
  isBucket = false
  /** To be added to every reset, once a refusal has shown that they are rounded down. */
  roundedOff = 0
  /** The longest reset yet, which is about the length of a window. */
  longest = 0
  readonly limit: number
  /** The bounds on its rate, if it is a bucket. */
  #slowest = 0
  #fastest = Infinity
  #shortest = Infinity
  #countsOnArrival = false
  #wasRefused = false
  /** How far the rate is above the least that the resets allow. */
  #gain = 1
  #trial: { readonly from: number; spent?: number; lowest: number } | undefined

  constructor(limit: number) {
    this.limit = limit
  }

  read(reading: Reading, price: number): void {
    const { limit } = this
    const { remaining, reset, rounding, period, isDate, startedAt, now } = reading
    const step = Math.min(rounding, 1000)
    const isRefusal = !reading.wasCharged && remaining <= price && !reading.isBlind
    this.#wasRefused ||= isRefusal
    if (isRefusal && reset <= 0) this.roundedOff = step
    // A date counts from the answer, so it lacks the round trip if it was set on arrival. One that has passed was.
    const span = reset + (isDate ? now - startedAt : this.roundedOff)
    this.#countsOnArrival ||= reset < -step
    this.longest = Math.max(this.longest, step, this.#countsOnArrival || !isDate ? span - (span % step) : reset)
    this.#shortest = Math.min(this.#shortest, span)

    // A bucket's reset is in proportion to what is missing. That shows only in resets that differ.
    const missing = limit - remaining
    if (missing > 0) {
      // Anthropic rounds tokens to the nearest thousand.
      const error = reading.countsTokens && remaining % 1000 === 0 ? 500 : 0
      this.#slowest = Math.max(this.#slowest, Math.max(missing - 1 - error, missing / 4) / Math.max(1, span + step))
      this.#fastest = Math.min(this.#fastest, (missing + error) / Math.max(0, reset - rounding))
    }
    const hasVaried = this.longest - rounding > 2 * this.#shortest
    this.isBucket = (reading.isBucket || hasVaried) && this.#slowest > 0 && this.#slowest <= TOLERANCE * this.#fastest

    // Two rounded dates make a window look a second longer, unless it ends on the second. Only a refusal tells.
    const length = Math.max(step, this.longest - (isDate && !this.#wasRefused ? step : 0))
    const pace = (millis: number) => ((1 - MARGIN) * limit) / Math.max(0, period ?? millis)
    const least = this.isBucket ? Math.max(this.#slowest, limit / (period ?? Infinity)) : pace(length)
    const most = this.isBucket ? this.#fastest : pace(this.longest - rounding)
    if (isRefusal) this.#gain *= 1 - 3 * MARGIN
    if (!this.#wasRefused) this.#gain *= this.#spare(reading, price)
    this.#gain = Math.max(1, Math.min(this.#gain, most / least))
    this.rate = least * this.#gain
  }

  /** Rounded resets only bound the rate. Until a refusal, it rises the more, the more it leaves unused for a whole window. */
  #spare({ remaining, startedAt, now, spent }: Reading, price: number): number {
    const trial = (this.#trial ??= { from: now, lowest: Infinity })
    trial.lowest = Math.min(trial.lowest, remaining)
    if (startedAt >= trial.from) trial.spent ??= spent
    if (startedAt < trial.from + this.longest) return 1
    this.#trial = undefined
    const used = Math.min(1, ((spent - trial.spent!) * price) / (startedAt - trial.from) / this.rate)
    return Math.max(1, used * (1 + (trial.lowest / this.limit) ** 2 - MARGIN))
  }
}
