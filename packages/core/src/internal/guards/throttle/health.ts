/**
 * What the outcomes of attempts say about the service as a whole: whether it is down, and whether a hint is meant
 * for every caller. It is pure, and leaves the limits to the controller.
 */
import type { RunState } from "../../round/guard.js"
import type { Rules } from "./options.js"
import { LONGEST_GAP, Outage, STALE } from "./outage.js"
import type { Outcome } from "./outcome.js"
import { Streaks } from "./streaks.js"

/** A pause up to this long costs less than a second opinion on it. */
export const LONG_PAUSE = 5000
/** Until so many successes have followed an outage, it may be back, and calls that failed in it are witnesses again. */
const RECOVERED = 5
/** So many other calls must have been refused too, before a retry is kept back from being the next probe. */
const OTHERS_REFUSED = 3
/**
 * A limit lets retries through in the end. When so many first attempts have passed and no retry has, a call that is
 * told to wait again is refused for what it asks.
 */
const OTHERS_PASSED = 8

/** One attempt, as far as it bears on the health of the service. */
export interface Witness {
  /** From `begin`. */
  readonly number: number
  /** The outage that it was sent to probe. */
  readonly probes: Outage | undefined
  readonly run: Pick<RunState, "lastFailure">
  /** The attempts of its call that have failed before. */
  readonly failures: number
  /** The last of those only met a rate limit. */
  readonly wasLimited: boolean
  /** Its call has asked to fail in an outage. To hold it would keep from the breaker the failures that open it. */
  readonly hasBreaker: boolean
}

/** What the controller is to make of an outcome. */
export interface Finding {
  /** It says nothing about the limits. */
  readonly isIgnored?: boolean
  /** The pause for every caller. */
  readonly pause?: number
  /** The failures before it said nothing about the limits, so what they did is to be undone. */
  readonly undoes?: "cuts" | "pause"
}

const nothing: Finding = {}
const ignored: Finding = { isIgnored: true }

export class Health {
  outage: Outage | undefined
  /** The successes since the latest refusal, other than one with a hint that may be trusted. */
  successesInRow = Infinity
  /** Since the latest success, a retry has failed after another failure. */
  isFailingAgain = false
  readonly #rules: Rules
  readonly #streaks = new Streaks()
  /** The first failure since the latest success or hint. */
  #failingSince: number | undefined
  #failedRuns: WeakSet<object> | undefined
  #lastEnd = 0
  #lastAsked = 0
  #refusalsInRow = 0
  #lastOutageEnd = -Infinity
  #successesSinceOutage = Infinity
  #hasSucceededSincePause = false
  #passedSinceRetry = 0
  #doubtsShortHints = false
  /** The attempt whose hint, longer than `maxPause`, began the pause. */
  #doubtedPause = Infinity

  constructor(rules: Rules) {
    this.#rules = rules
  }

  begin(): number {
    return this.#streaks.begin()
  }

  /** While everything fails, a call waits the longer for its next probe the more it has failed, so that none is used up. */
  retryAt(failures: number): number {
    const { outage } = this
    if (failures === 0 || (!outage && this.#refusalsInRow < failures + OTHERS_REFUSED)) return -Infinity
    const wanted = this.#lastEnd + Math.min(1000 * 3 ** (failures - 1), LONGEST_GAP)
    return outage?.retryAt(wanted, failures) ?? wanted
  }

  /** A call has come, while so many are `held`. Time in which nobody asked is no part of an outage. */
  asked(now: number, held: number): void {
    const idle = now - Math.max(this.#lastEnd, this.#lastAsked)
    this.#lastAsked = now
    if (held > 0 || idle < STALE) return
    this.#lastEnd = now
    this.#failingSince = undefined
    this.outage?.resumed(now, idle)
  }

  succeeded({ number, failures, wasLimited }: Witness, now: number): Finding {
    this.#lastEnd = now
    this.#streaks.succeeded(number)
    if (this.outage && number < this.outage.firstAttempt) {
      this.outage.isConfirmed = false
      return nothing
    }
    const finding = this.#recover(now)
    this.#failingSince = undefined
    this.isFailingAgain = false
    this.#hasSucceededSincePause = true
    this.#successesSinceOutage++
    this.successesInRow++
    this.#refusalsInRow = 0
    this.#passedSinceRetry = failures > 0 ? 0 : this.#passedSinceRetry + 1
    if (wasLimited) this.#doubtsShortHints = false
    if (number < this.#doubtedPause) return finding
    // The server said that nothing would pass for ages, and a later request has.
    this.#doubtedPause = Infinity
    return { undoes: "pause" }
  }

  abandoned({ number, probes }: Pick<Witness, "number" | "probes">, now: number, made: boolean): void {
    if (number > 0) this.#streaks.abandoned(number)
    probes?.probeLost(now, made)
  }

  /** `others` are the attempts in flight and the calls held, besides this one. */
  failed(
    witness: Witness,
    outcome: Outcome,
    now: number,
    others: { readonly running: number; readonly held: number; readonly latency: number }
  ): Finding {
    const { kind, hint, value } = outcome
    this.#lastEnd = now
    // A call that fails again may be one that always does.
    const isNewCall =
      this.#isFirstFailure(witness) ||
      (kind !== "limited" && (witness.wasLimited || this.#successesSinceOutage < RECOVERED))
    const streak = this.#streaks.failed(witness.number, isNewCall)
    if (hint > 0) return this.#hinted(witness, hint, now, streak !== undefined, others)

    if (kind !== "failed") {
      this.successesInRow = 0
      this.#refusalsInRow++
    }
    this.isFailingAgain ||= witness.failures > 0 && this.#failingSince !== undefined
    const since = (this.#failingSince ??= now)
    // Silent refusals are how a window that is spent looks, until they have gone on for as long as an outage may.
    const showsOutage = kind !== "limited" || now - (this.outage?.since ?? since) >= this.#rules.maxOutage
    if (this.outage && witness.probes === this.outage) {
      if (!showsOutage) return this.#recover(now)
      this.outage.isConfirmed = true
      this.outage.seen(now, value, others.latency)
      return ignored
    }
    const isForBreaker = witness.hasBreaker && kind !== "limited"
    if (!this.outage && showsOutage && streak !== undefined && !isForBreaker) {
      this.outage = new Outage(streak, since, this.#rules.maxOutage)
      this.outage.seen(now, value, others.latency)
    }
    return kind === "failed" ? ignored : nothing
  }

  /** A run's earlier failures may have been at another target, or the cut of an open stream, which no throttle sees. */
  #isFirstFailure({ run, failures }: Witness): boolean {
    const isKnown = (this.#failedRuns ??= new WeakSet()).has(run)
    this.#failedRuns.add(run)
    return failures === 0 || (!!run.lastFailure && !isKnown)
  }

  /** A long hint may be about the one request, such as a prompt that no quota could hold. Then it pauses nobody else. */
  #hinted(
    { number, probes, failures }: Witness,
    hint: number,
    now: number,
    isStreak: boolean,
    { running, held }: Record<"running" | "held", number>
  ): Finding {
    // The last pause did not help, so this one may not either, and the call must not be every probe.
    if (failures > 0 && !this.#hasSucceededSincePause) this.successesInRow = 0
    if (failures > 0 && this.#passedSinceRetry >= OTHERS_PASSED && !isStreak && !this.outage) {
      this.#doubtsShortHints = true
      return ignored
    }
    const { maxPause } = this.#rules
    const isExcessive = hint > Math.max(maxPause, LONG_PAUSE)
    const isAmongSuccesses = running > 0 || (this.#hasSucceededSincePause && (held > 0 || isExcessive))
    // A wait that the server asked for is no outage.
    const finding = probes && probes === this.outage ? this.#recover(now) : nothing
    this.#failingSince = undefined
    if (isStreak) this.#doubtsShortHints = false
    if ((hint > LONG_PAUSE || this.#doubtsShortHints) && isAmongSuccesses && !isStreak) {
      return { ...finding, isIgnored: isExcessive }
    }
    this.#hasSucceededSincePause = false
    this.#doubtedPause = isExcessive ? number : Infinity
    return { ...finding, pause: Math.min(hint, maxPause) }
  }

  #recover(now: number): Finding {
    const { outage } = this
    if (!outage) return nothing
    // Brief outages in quick succession are the windows of a limit that answers 503, and are to be learnt from.
    const isWindow = now - this.#lastOutageEnd < LONGEST_GAP
    this.outage = undefined
    this.#lastOutageEnd = now
    this.#successesSinceOutage = 0
    return outage.isConfirmed && !isWindow ? { undoes: "cuts" } : nothing
  }
}
