/**
 * What lasts from one item of a resumed stream to the next. Fetching each item is a run of its own, so progress starts
 * the policy afresh unless a run is given the schedule's state of an earlier one.
 */
import * as Effect from "effect/Effect"
import { guardsFor, guardsWithoutRequest } from "../hosts/guardOrder.js"
import type { Settings } from "../hosts/optionTable.js"
import type { Attempt, Guard, Judging } from "../round/guard.js"
import { monotonicMillis } from "../round/clock.js"
import { type Play, round } from "../round/round.js"
import type { Run } from "../round/run.js"
import type { AnySchedule } from "../schedule/policyArgument.js"

export class Resumption<S extends Settings = Settings> {
  readonly schedule: AnySchedule
  readonly settings: S
  readonly guards: ReadonlyArray<Guard>
  /** Reading on from a connection that is open asks nothing of the service. */
  readonly #readingGuards: ReadonlyArray<Guard>
  readonly #position: (() => number) | undefined
  #isOpen: boolean
  #openedAt: number | undefined
  /** The latest run that was retried, and how far the stream had come by then. */
  #retried: { readonly run: Run; readonly position: number | undefined; readonly goesByTime: boolean } | undefined

  /** Without `position` every item is progress. With it, the first connection is open already. */
  constructor(schedule: AnySchedule, settings: S, outer?: ReadonlyArray<Guard>, position?: () => number) {
    this.schedule = schedule
    this.settings = settings
    this.guards = guardsFor(settings, outer)
    this.#readingGuards = guardsWithoutRequest(settings, outer)
    this.#position = position
    this.#isOpen = position !== undefined
  }

  /** The run whose count and backoff go on. A new position is progress, and so is an item, but not under `resetAfter`. */
  #unfinished(): Run | undefined {
    const retried = this.#retried
    const hasProgressed = this.#position ? this.#position() !== retried?.position : !retried?.goesByTime
    return hasProgressed ? undefined : retried?.run
  }

  readonly play: Play = (run, work) => {
    // Reading on from a connection belongs to the attempt that opened it.
    const wasOpen = this.#isOpen
    const earlier = wasOpen && run.attempts === 0 && this.#unfinished()
    if (earlier) {
      run.step = earlier.step
      run.startWall = earlier.startWall! + earlier.elapsed() - run.elapsed()
      run.attempts = earlier.attempts - 1
    }
    const timed = (attempt: Attempt): Judging => {
      const now = monotonicMillis(run.clock)
      if (!wasOpen) this.#openedAt = now
      attempt.lasted = now - (this.#openedAt ??= now)
      return work(attempt)
    }
    return Effect.map(round(run, timed, run.nextAttempt(wasOpen ? this.#readingGuards : this.guards)), (answer) => {
      if (answer._tag === "Wait") {
        this.#retried = { run, position: this.#position?.(), goesByTime: answer.decision.wasReset !== undefined }
      }
      if (answer._tag !== "Hold") this.#isOpen = answer._tag === "Done"
      // Or each item would be reported as a success after retries.
      if (earlier && answer._tag === "Done") run.attempts = 1
      return answer
    })
  }
}
