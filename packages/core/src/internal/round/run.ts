/** The record of one retried call, which is all that a host holds between rounds, and the record of one attempt. */
import type * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import { RetryTimeoutError } from "../../Errors.js"
import { ask, type Deciding } from "../schedule/decision.js"
import type { AnySchedule } from "../schedule/policyArgument.js"
import type { Step } from "../schedule/step.js"
import type { Pacing } from "../schedule/stepContext.js"
import { errorOf, type Failure, type GiveUp, giveUp, type Permit, type Verdict } from "./answer.js"
import { after, monotonicNanos } from "./clock.js"
import type { Attempt, Enclosure, Guard, RunSettings, RunState } from "./guard.js"

export class Run<Settings extends RunSettings = RunSettings> implements RunState {
  readonly schedule: AnySchedule
  readonly settings: Settings
  readonly guards: ReadonlyArray<Guard>
  readonly clock: Clock.Clock
  enclosure: Enclosure | undefined
  attempts = 0
  lastFailure: Failure | undefined
  failures: Array<Failure> | undefined
  verdict: Verdict | undefined
  timerError: Error | undefined
  /** The attempt that has not started, because it is held or was admitted early. */
  upcoming: AttemptRecord | undefined
  /** When the latest wait ends, on the scale of `elapsed`. */
  due = 0
  /** The schedule's state, made at the first failure and dropped on progress. */
  step: Step | undefined
  /** The schedule's `now` when `elapsed` is 0. */
  startWall: number | undefined
  #start: number

  constructor(schedule: AnySchedule, settings: Settings, guards: ReadonlyArray<Guard>, clock: Clock.Clock) {
    this.schedule = schedule
    this.settings = settings
    this.guards = guards
    this.clock = clock
    this.#start = monotonicNanos(clock)
  }

  measured(): number {
    return (monotonicNanos(this.clock) - this.#start) / 1e6
  }

  elapsed(): number {
    return Math.max(this.measured(), this.due)
  }

  timeLeft(): number {
    const { timeout = Infinity, spent } = this.settings
    return Math.max(0, timeout - Math.max(this.elapsed(), spent?.() ?? 0))
  }

  after(millis: number, f: () => void): () => void {
    return after(this.clock, millis, f)
  }

  /** Counts a wait that was not taken as time that has passed. */
  skip(millis: number): void {
    this.#start -= millis * 1e6
  }

  /** The upcoming attempt, or else a new one. */
  nextAttempt(guards?: ReadonlyArray<Guard>): AttemptRecord {
    const attempt = this.upcoming ?? new AttemptRecord(this)
    if (guards) attempt.guards = guards
    return attempt
  }

  /** Gives back what the upcoming attempt was admitted with, or its place in a queue. */
  withdraw(): void {
    this.upcoming?.release()
    this.upcoming = undefined
  }

  remember(failure: Failure): void {
    this.lastFailure = failure
    const { keepErrors } = this.settings
    if (keepErrors && (this.failures ??= []).push(failure) > keepErrors) this.failures.shift()
  }

  lastError(): unknown {
    return this.lastFailure && errorOf(this.lastFailure)
  }

  timedOut(): GiveUp {
    const { timeout = Infinity, name } = this.settings
    this.timerError = new RetryTimeoutError({ timeout, attempts: this.attempts, cause: this.lastError(), call: name })
    return giveUp("timeout", this.timerError)
  }

  /** The schedule's `now` is wall time at the first failure, which `Schedule.cron` needs, and monotonic after it. */
  askSchedule({ input, progress }: Failure, pacing: Pacing, elapsed: number): Deciding {
    const now = (this.startWall ??= this.clock.currentTimeMillisUnsafe() - Math.floor(elapsed)) + elapsed
    const askWith = (step: Step): Deciding => ask((this.step = step), now, input, pacing, this.timeLeft())
    return this.step && !progress ? askWith(this.step) : Effect.flatMap(Schedule.toStep(this.schedule), askWith)
  }
}

/** An attempt, from before it is admitted until it has been judged. */
export class AttemptRecord implements Attempt {
  readonly run: Run
  guards: ReadonlyArray<Guard>
  permits: Map<Guard, Permit> | undefined
  canWait = true
  /** Its host has acted on its admission, so the guards are not to be asked again. */
  isConfirmed = false
  heldAt: number | undefined
  lasted = 0
  /** When its work ended, on the scale of `measured`. */
  endedAt: number | undefined
  enclosure: Enclosure | undefined
  abandon: ((reason: unknown) => Failure | undefined) | undefined
  #number = 0

  constructor(run: Run) {
    this.run = run
    this.guards = run.guards
  }

  begin(): number {
    return (this.#number ||= ++this.run.attempts)
  }

  release(): void {
    const { permits } = this
    this.permits = undefined
    if (permits) releaseAll(permits)
  }
}

/** In the reverse of the order in which they were taken. */
export const releaseAll = (permits: Map<Guard, Permit>): void => {
  for (const permit of [...permits.values()].reverse()) permit.release()
}
