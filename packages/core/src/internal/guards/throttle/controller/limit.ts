/**
 * One learnt limit, and how it grows. It grows by a share of itself, so no scale is built in, and ever faster for as long
 * as nothing is refused. A cut slows it down again. It therefore rests near a limit that stays where it is, and soon
 * leaves one that has risen, or that was never there.
 */

/** Growth is counted in steps. A step is this many successes, so that probing costs a fixed share of the calls. */
const STEP = 250
/** Or the longer of these, if that is sooner, so that a slow client is not slow for ever. */
const STEP_MILLIS = 8000
const STEP_ROUND_TRIPS = 25
/** But never less than this many round trips, since it takes one to hear of a mistake. */
const LEAST_ROUND_TRIPS = 2
/** At the fastest, each success makes room for this many more attempts: TCP's slow start, at twice its speed. */
const SLOW_START = 2
/** A cut divides the speed by this, which takes about two and a half steps to regain. */
const CAUTION = 12
const SLOWEST = 0.012
const FASTEST = 20
const STALE_MILLIS = 30_000

export class Limit {
  value: number
  /** What the latest cut left, or 0 if there has been none. */
  base = 0
  /** The share by which it would grow in one step. */
  speed = Infinity

  constructor(value: number) {
    this.value = value
  }

  copy(): Limit {
    return Object.assign(new Limit(0), this)
  }

  /** It has not strayed far from its latest cut. */
  get isCareful(): boolean {
    return this.speed < 0.5
  }

  /** A cut that is `doubtful` may have been made for noise, so it is to be undone sooner. */
  cut(to: number, doubtful: boolean, noise: number): void {
    // Cuts that noise brings about grow in number and in depth with it, and growth has to outrun them.
    const slowest = SLOWEST + CAUTION * noise ** 2
    this.speed = Math.min(FASTEST, doubtful ? this.speed * 2 : Math.max(slowest, this.speed / CAUTION))
    this.value = this.base = to
  }

  /** Nothing was asked of it for so long. What it has learnt grows stale, so it will be quicker to look further. */
  rest(millis: number): void {
    if (this.speed < FASTEST) this.speed = Math.min(FASTEST, this.speed * Math.exp(millis / STALE_MILLIS))
  }

  /** After one success, where the limit allows `flight` attempts in each `latency`. */
  grow(flight: number, latency: number): void {
    const byCount = Math.max(1 / STEP, latency / flight / Math.max(STEP_MILLIS, STEP_ROUND_TRIPS * latency))
    const steps = Math.min(byCount, 1 / (flight * LEAST_ROUND_TRIPS), 1)
    this.speed = Math.min(this.speed * (1 + steps), SLOW_START / Math.max(flight, SLOW_START) / steps)
    this.value *= 1 + this.speed * steps
  }
}
