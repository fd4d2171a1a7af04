/**
 * One learnt limit, and how it grows. It grows by a share of itself, so no scale is built in, and ever faster for as long
 * as nothing is refused. A cut slows it down again. It therefore rests near a limit that stays where it is, and soon
 * leaves one that has risen, or that was never there.
 */

/**
 * Growth is counted in steps of this long, in which its speed rises by a factor of e. It takes some successes too, or
 * a slow client would do nothing but probe.
 */
const STEP = { millis: 7000, fewest: 8 }
/** At the fastest, each success makes room for this many more attempts: TCP's slow start, at twice its speed. */
const SLOW_START = 2
/** A cut divides the speed by this, which takes nearly four steps to regain. */
const CAUTION = 40
/** But it leaves at least this, and at least `DOUBT` times the square of the error that the cut may have. */
const SLOWEST = 0.01
const DOUBT = 12
/** While a limit is not used, its speed rises by a factor of e in this long. */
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

  /** A cut may be far too deep if it was measured on few `successes`, or made for `noise`, so it is then undone sooner. */
  cut(to: number, noise: number, successes = Infinity): void {
    const doubt = Math.max(1 / successes, noise)
    this.speed = Math.max(SLOWEST, DOUBT * doubt ** 2, Math.min(1, this.speed / CAUTION))
    this.value = this.base = to
  }

  /** Nothing was asked of it for so long. What it has learnt grows stale, so it will be quicker to look further. */
  rest(millis: number): void {
    this.speed *= Math.exp(millis / STALE_MILLIS)
  }

  /** After one success, where the limit allows `flight` attempts in each `latency`. */
  grow(flight: number, latency: number): void {
    const step = Math.max(STEP.fewest, (flight / latency) * STEP.millis)
    this.speed *= 1 + 1 / step
    this.value *= 1 + Math.min(this.speed / step, SLOW_START / flight, 1)
  }
}
