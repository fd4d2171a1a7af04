/** How a quota comes back: steadily, as a bucket does, or else as a window; and how fast. Every answer bounds both. */
import type { Reading } from "./reading.js"

/** The pace of a window is slow by this share, since requests do not arrive as evenly as they leave. */
const MARGIN = 0.03
/** A bucket's answers may disagree on its rate by this factor. */
const TOLERANCE = 1.25
/** A refusal lowers the rate by this share, though not below the least that the resets allow. */
const CUT = 3 * MARGIN
/** Anthropic rounds tokens to the nearest thousand. */
const TOKEN_ROUNDING = 1000

type Bounds = readonly [least: number, most: number]

/** The unit in which a reset is stated: a millisecond or a second. */
const stepOf = ({ rounding }: Reading): number => Math.min(rounding, 1000)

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
    const { remaining, reset, isDate, startedAt, now } = reading
    const isRefusal = !reading.wasCharged && remaining <= price && !reading.isBlind
    this.#wasRefused ||= isRefusal
    if (isRefusal && reset <= 0) this.roundedOff = stepOf(reading)
    // A date counts from the answer, so it lacks the round trip if it was set on arrival.
    const span = reset + (isDate ? now - startedAt : this.roundedOff)
    this.#measureWindow(reading, span)
    this.#measureBucket(reading, span)

    const [least, most] = this.isBucket ? this.#bucketRates(reading) : this.#windowRates(reading)
    if (isRefusal) this.#gain *= 1 - CUT
    if (!this.#wasRefused) this.#gain *= this.#spare(reading, price)
    this.#gain = Math.max(1, Math.min(this.#gain, most / least))
    this.rate = least * this.#gain
  }

  #measureWindow(reading: Reading, span: number): void {
    const { reset, isDate } = reading
    const step = stepOf(reading)
    // A date that has passed was set on arrival.
    this.#countsOnArrival ||= reset < -step
    this.longest = Math.max(this.longest, step, this.#countsOnArrival || !isDate ? span - (span % step) : reset)
    this.#shortest = Math.min(this.#shortest, span)
  }

  /** A bucket's reset is in proportion to what is missing. That shows only in resets that differ. */
  #measureBucket(reading: Reading, span: number): void {
    const { remaining, reset, rounding } = reading
    const missing = this.limit - remaining
    if (missing > 0) {
      const error = reading.countsTokens && remaining % TOKEN_ROUNDING === 0 ? TOKEN_ROUNDING / 2 : 0
      const surelyMissing = Math.max(missing - 1 - error, missing / 4)
      this.#slowest = Math.max(this.#slowest, surelyMissing / Math.max(1, span + stepOf(reading)))
      this.#fastest = Math.min(this.#fastest, (missing + error) / Math.max(0, reset - rounding))
    }
    const hasVaried = this.longest - rounding > 2 * this.#shortest
    this.isBucket = (reading.isBucket || hasVaried) && this.#slowest > 0 && this.#slowest <= TOLERANCE * this.#fastest
  }

  #bucketRates({ period = Infinity }: Reading): Bounds {
    return [Math.max(this.#slowest, this.limit / period), this.#fastest]
  }

  #windowRates(reading: Reading): Bounds {
    const { period, rounding, isDate } = reading
    const step = stepOf(reading)
    // Two rounded dates make a window look a second longer, unless it ends on the second. Only a refusal tells.
    const length = Math.max(step, this.longest - (isDate && !this.#wasRefused ? step : 0))
    const pace = (millis: number) => ((1 - MARGIN) * this.limit) / Math.max(0, period ?? millis)
    return [pace(length), pace(this.longest - rounding)]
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
