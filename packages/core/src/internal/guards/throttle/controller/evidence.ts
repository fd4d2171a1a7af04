/**
 * What the refusals mean. Servers refuse now and then whatever we do, and a client that backs off for each refusal ends
 * up crawling, as TCP does on a lossy link. So we measure that noise, and act only on a streak of refusals that it does
 * not explain. Attempts are compared in the order of their starts: refusals come back sooner than successes do.
 */

export interface Sample {
  /** Its place in the order of starts, from 1. */
  readonly index: number
  readonly startedAt: number
  /** The attempts in flight when it started, itself included. */
  readonly load: number
  /** It was sent above the level of the latest cut. Only the other attempts measure the noise. */
  readonly probing: boolean
  endedAt: number
}

/** The share of refusals that noise is always allowed, and the most that it can explain. */
const NOISE = { least: 0.01, most: 0.3 }
/** The noise is measured over this many attempts. At first we assume the least, as if we had seen the fewest. */
const MEMORY = { fewest: 64, most: 500 }
/** The log-likelihood ratio that a streak needs where no refusal was expected. At the start, these are 7, 4 and 2 in a row. */
const SIGNIFICANCE = { first: 12, noSuccess: 7.5, later: 2.5 }
/** A streak is a flood if this share of it is refused, beyond twice the noise. */
const FLOOD = 0.4
/** How many of the latest refusals, and of the latest successes, are kept. */
const KEPT = 32

interface Count {
  readonly refusals: number
  readonly attempts: number
}

/** How much better two shares of refusals explain the counts than one does, if the streak's is the higher. */
const logLikelihoodRatio = (streak: Count, rest: Count): number => {
  const pooled = (streak.refusals + rest.refusals) / (streak.attempts + rest.attempts)
  const term = ({ refusals, attempts }: Count) => refusals * Math.log(refusals / attempts / pooled)
  return term(streak) > 0 ? term(streak) + term(rest) : 0
}

const keep = (samples: Array<Sample>, sample: Sample): void => {
  if (samples.push(sample) > KEPT) samples.shift()
}

export class Evidence {
  /** There has been a flood, so some limit exists. */
  hasMetLimit = false
  readonly #refusals: Array<Sample> = []
  readonly #successes: Array<Sample> = []
  /** Of the attempts that were not probing, and the refusals among them. */
  #attempts = MEMORY.fewest
  #strays = NOISE.least * MEMORY.fewest

  /** The share of the attempts that is refused whatever we do. */
  get noise(): number {
    return Math.min(NOISE.most, this.#strays / this.#attempts)
  }

  /** Until a limit has been met, refusals among successes are most likely noise that we have yet to measure. */
  get #significance(): number {
    if (this.hasMetLimit) return SIGNIFICANCE.later
    return this.#successes.length > 0 ? SIGNIFICANCE.first : SIGNIFICANCE.noSuccess
  }

  started({ probing }: Sample): void {
    if (probing || ++this.#attempts <= MEMORY.most) return
    this.#attempts /= 2
    this.#strays /= 2
  }

  succeeded(sample: Sample): void {
    keep(this.#successes, sample)
  }

  refused(sample: Sample): void {
    keep(this.#refusals, sample)
  }

  /** Whether the latest refusal shows a limit. Those of attempts up to the index `since` have been acted on. */
  showsLimit(latest: Sample, since: number, isHinted: boolean): boolean {
    if (!latest.probing) this.#strays++
    const isExpected = latest.probing && this.hasMetLimit
    const distance = ({ index }: Sample): number => Math.abs(index - latest.index)
    const nearest = this.#refusals.filter(({ index }) => index > since).sort((a, b) => distance(a) - distance(b))
    // A streak must not be its own excuse, so it is left out of the noise that it is compared with.
    let strays = this.#strays
    for (const [others, refusal] of nearest.entries()) {
      if (!refusal.probing) strays = Math.max(0, strays - 1)
      if (others === 0) continue
      const streak = { refusals: others, attempts: distance(refusal) }
      const attempts = Math.max(
        MEMORY.fewest,
        this.#attempts - (refusal.probing || latest.probing ? 0 : streak.attempts)
      )
      const noise = Math.min(NOISE.most, Math.max(NOISE.least, strays / attempts))
      const isFlood = others >= (FLOOD + 2 * noise) * streak.attempts
      // A hint pauses everyone, which cuts a flood short.
      const needed = isExpected || (isFlood && isHinted) ? 0 : this.#significance
      // With more noise there are more streaks to be wrong about.
      const ratio = logLikelihoodRatio(streak, { refusals: noise * attempts, attempts }) - Math.log(noise / NOISE.least)
      if (ratio <= needed) continue
      if (isFlood) [this.hasMetLimit, this.#strays] = [true, strays]
      return true
    }
    // One refusal is enough where it was expected, if the server has no noise or a second would cost another pause.
    return isExpected && (isHinted || this.noise < NOISE.least / 2)
  }

  /**
   * With one caller more than the server has room for, its refusals come singly among the others' successes, as noise
   * does. But noise does not pick the same call three times, and only at a load that nothing else has or has had.
   */
  showsFull(failures: number, running: number): boolean {
    const isFull = failures >= 2 && running === this.slots()
    this.hasMetLimit ||= isFull
    return isFull
  }

  /** The most attempts that the server takes at a time, if the latest refusals came at a load at which none succeeds. */
  slots(): number | undefined {
    const load = Math.min(...this.#refusals.slice(-3).map((sample) => this.#load(sample)))
    const exceptions = this.#successes.filter((sample) => this.#load(sample) >= load).length
    return load > 1 && exceptions <= this.#successes.length / KEPT ? load - 1 : undefined
  }

  /** The load that the server saw, which leaves out the attempts that it was about to refuse. */
  #load({ index, startedAt, load }: Sample): number {
    return load - this.#refusals.filter((other) => other.index < index && other.endedAt > startedAt).length
  }
}
