/**
 * What the refusals mean. Servers refuse now and then whatever we do, and a client that backs off for each refusal ends
 * up crawling, as TCP does on a lossy link. So we measure that noise, and act only on a streak of refusals that it does not
 * explain. Attempts are compared in the order of their starts: refusals come back sooner than successes do.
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

/** The noise that we assume at first, and how many attempts that assumption is worth. */
const USUAL_NOISE = 0.015
const USUAL_WEIGHT = 100
const LEAST_NOISE = 0.005
const MOST_NOISE = 0.4
/** Below this, the server has not been seen to refuse without cause. */
const QUIET = 0.007
/** The counts are halved at this many attempts, or at four flights of them, so that old noise is forgotten. */
const MEMORY = 400
/** A streak where no limit was expected must be less likely to be noise, by e to this power. */
const SIGNIFICANCE = 2.5
/** A streak in which this share of the attempts is refused is never taken for noise. */
const DENSE = 0.4
/** So many refusals among twice as many attempts are a flood. */
const FLOOD = 4
/** How many of the latest refusals, and of the latest successes, are kept. */
const KEPT = 32

/** Minus the logarithm of Chernoff's bound on the chance of `seen` events, where `expected` are usual. */
const logLikelihoodRatio = (seen: number, expected: number): number =>
  seen > expected ? seen * Math.log(seen / expected) - seen + expected : 0

const keep = (samples: Array<Sample>, sample: Sample): void => {
  if (samples.push(sample) > KEPT) samples.shift()
}

export interface Streak {
  /** Just the one refusal, if noise explains it. */
  readonly refusals: ReadonlyArray<Sample>
  readonly dense: boolean
}

export class Evidence {
  /** There has been a flood of refusals, so some limit exists. Until then, every cut may have been made for noise. */
  hasMetLimit = false
  readonly #refusals: Array<Sample> = []
  readonly #successes: Array<Sample> = []
  /** The refusals that have been weighed since the latest cut. */
  #fresh: Array<Sample> = []
  /** Of the attempts that were not probing, and the refusals among them. */
  #attempts = USUAL_WEIGHT
  #strays = USUAL_NOISE * USUAL_WEIGHT

  /** The share of the attempts that is refused whatever we do. */
  get noise(): number {
    return Math.min(MOST_NOISE, this.#strays / this.#attempts)
  }

  get isQuiet(): boolean {
    return this.noise < QUIET
  }

  started({ probing, load }: Sample): void {
    if (probing || ++this.#attempts <= Math.max(MEMORY, 4 * load)) return
    this.#attempts /= 2
    this.#strays /= 2
  }

  succeeded(sample: Sample): void {
    keep(this.#successes, sample)
  }

  refused(sample: Sample): void {
    keep(this.#refusals, sample)
    this.hasMetLimit ||=
      this.#refusals.filter(({ index }) => Math.abs(index - sample.index) < 2 * FLOOD).length >= FLOOD
  }

  /** A limit has been cut, and another cut needs evidence of its own. */
  acted(): void {
    this.#fresh = []
  }

  /** The shortest streak around the latest refusal that noise does not explain. It `isLikely` near a known limit. */
  weigh(latest: Sample, isLikely: boolean): Streak {
    const distance = ({ index }: Sample): number => Math.abs(index - latest.index)
    keep(this.#fresh, latest)
    const nearest = [...this.#fresh].sort((a, b) => distance(a) - distance(b))
    if (!latest.probing) this.#strays++
    // A streak must not be its own excuse, so it is left out of the noise that it is compared with.
    let otherStrays = this.#strays
    for (const [others, refusal] of nearest.entries()) {
      if (!refusal.probing) otherStrays = Math.max(0, otherStrays - 1)
      const noise = Math.min(MOST_NOISE, Math.max(LEAST_NOISE, otherStrays / this.#attempts))
      // With more noise there are more streaks to be wrong about.
      const needed = (isLikely ? 0 : SIGNIFICANCE) + Math.log(noise / LEAST_NOISE)
      if (others < (isLikely ? 1 : 2) || logLikelihoodRatio(others, distance(refusal) * noise) <= needed) continue
      const dense = others >= DENSE * distance(refusal)
      if (dense) this.#strays = otherStrays
      return { refusals: nearest.slice(0, others + 1), dense }
    }
    return { refusals: [latest], dense: false }
  }

  /**
   * The most attempts that the server takes at a time, if that is what the streak has met: its refusals came at a load at
   * which next to nothing has succeeded. One refusal is too few to tell, so it is judged with the two before it.
   */
  slots({ refusals }: Streak): number | undefined {
    const loads = (refusals.length > 1 ? refusals : this.#refusals.slice(-3)).map((sample) => this.#load(sample))
    const load = refusals.length > 1 ? loads.sort((a, b) => a - b)[(loads.length - 1) >> 1]! : Math.min(...loads)
    const exceptions = this.#successes.filter((sample) => this.#load(sample) >= load).length
    return load > 1 && exceptions <= this.#successes.length / KEPT ? load - 1 : undefined
  }

  /** The load that the server saw, which leaves out the attempts that it was about to refuse. */
  #load({ index, startedAt, load }: Sample): number {
    return load - this.#refusals.filter((other) => other.index < index && other.endedAt > startedAt).length
  }
}
