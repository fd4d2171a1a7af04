/**
 * A call may be made inside another on the same throttle. If outer calls fill the window, they all wait for inner ones
 * that it holds. Plain code does not tell us which is which, so when nothing has moved for a while, the newest held call
 * overtakes the rest. If that one finishes first, the window was waiting for it, and is widened.
 */
import type { Turn } from "./controller/controller.js"

const SHORTEST = 1000
const ROUND_TRIPS = 4
/** Attempts may never end, as connections do not, and the queue must still move. */
const MOST_PATIENCE = 16

export class Stall {
  #movedAt = -Infinity
  /** Doubles with each overtaking, since the server may only be slow. It is 0 after one that has helped. */
  #patience = 1
  #overtaker: Turn | undefined
  #finishedMeanwhile = 0

  endsAt(latency: number): number {
    return this.#movedAt + this.#patience * Math.max(SHORTEST, ROUND_TRIPS * latency)
  }

  started(now: number): void {
    this.#movedAt = now
  }

  overtook(turn: Turn): void {
    this.#overtaker = turn
    this.#finishedMeanwhile = 0
    this.#patience = Math.min(Math.max(1, this.#patience * 2), MOST_PATIENCE)
  }

  /** Answers whether the window is to be widened. */
  finished(turn: Turn, now: number): boolean {
    const hasHelped = turn === this.#overtaker && this.#finishedMeanwhile < turn.load / 4
    this.#finishedMeanwhile++
    this.#movedAt = now
    this.#patience = hasHelped ? 0 : this.#patience && 1
    return hasHelped
  }
}
