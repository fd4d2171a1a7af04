/**
 * One outage, from the streak of failures that shows it until the service answers again. It says when the next probe may
 * go, and when calls should stop waiting. It is pure: it is told the time in milliseconds.
 *
 * A run of items that always get a 500 looks the same, and the good item that would tell them apart may be waiting for
 * a worker that one of them has. So an outage of 500s ends with a last look, in which only new calls are tried.
 */
import { statusOf } from "./outcome.js"

/** The gap before a probe is as long as the outage has lasted, within these bounds. */
const SHORTEST_GAP = 250
export const LONGEST_GAP = 10_000
/** After this long, a probe that is still out no longer keeps back the next, and the latest failure is old news. */
export const STALE = 60_000
/** The last look follows `maxOutage`, and lasts for this share of it. */
const LAST_LOOK = 0.05

export class Outage {
  /** The number of its first attempt. What was started before that says nothing about its end. */
  readonly firstAttempt: number
  /** The latest error or response that showed it. */
  cause: unknown
  /** When the next probe may go. */
  probeAt = 0
  /** When calls stop waiting. The probe at `maxOutage` has the last word, unless it is long in answering. */
  givesUpAt = 0
  /** Nobody has looked for a while, so the service may well be back. */
  isStale = false
  /** A probe has failed, and no older attempt has succeeded since. A server that is only full shows neither. */
  isConfirmed = false
  /** When the failures began, but for the time in which nobody looked. */
  since: number
  readonly #maxOutage: number
  /** When the last look ends, once it has begun. */
  #lastLookEndsAt = -Infinity
  #pausedUntil = -Infinity

  constructor(firstAttempt: number, since: number, maxOutage: number) {
    this.firstAttempt = firstAttempt
    this.since = since
    this.#maxOutage = maxOutage
  }

  /**
   * When a retry that is `wanted` then may go: in time for a probe at `maxOutage`, but not within the last look. After
   * that no queue ranks the calls, so each failure gives the others a second's start.
   */
  retryAt(wanted: number, failures: number): number {
    const deadline = this.since + this.#maxOutage
    const at =
      this.probeAt > deadline ? this.probeAt + Math.min(1000 * failures, LONGEST_GAP) : Math.min(wanted, deadline)
    return Math.max(at, this.#lastLookEndsAt)
  }

  /** Whether a call that has failed so often must give up, to make way for a new one. */
  turnsAway(failures: number, now: number): boolean {
    return failures > 0 && now < this.#lastLookEndsAt
  }

  /** The service has just been seen to be down. `latency` is how long a success takes. */
  seen(now: number, cause: unknown, latency: number): void {
    const deadline = this.since + this.#maxOutage
    const end = deadline + (statusOf(cause) === 500 ? LAST_LOOK * this.#maxOutage : 0)
    const isLastLook = now >= deadline && now < end
    const gap = isLastLook ? SHORTEST_GAP : Math.min(Math.max(now - this.since, SHORTEST_GAP), LONGEST_GAP)
    this.#lastLookEndsAt = isLastLook ? end : -Infinity
    this.cause = cause
    this.isStale = false
    this.probeAt = now < deadline ? Math.min(now + gap, deadline) : now + gap
    this.givesUpAt = now < end ? end + Math.max(LONGEST_GAP, 2 * latency) : now
  }

  probeStarted(now: number): void {
    this.probeAt = now + STALE
  }

  /** The probe was given up, if it was `made` at all. */
  probeLost(now: number, made: boolean): void {
    this.probeAt = made ? now + SHORTEST_GAP : now
  }

  /** No probe can go while the server has us wait, so that time does not count. */
  paused(now: number, until: number): void {
    const added = until - Math.max(now, this.#pausedUntil)
    if (added <= 0 || now >= this.givesUpAt) return
    this.#pausedUntil = until
    this.since += added
    this.givesUpAt += added
  }

  /** Calls have come after `idle` milliseconds with none. They wait for a probe, rather than fail for old news. */
  resumed(now: number, idle: number): void {
    this.since = Math.min(this.since + idle, Math.max(now, this.#pausedUntil))
    this.isStale = true
    this.givesUpAt = Math.max(this.since + this.#maxOutage, now) + STALE
  }
}
