/** The record of one retried call, and what a round can answer. It is all that a host holds between rounds. */
import * as Cause from "effect/Cause"
import type * as Clock from "effect/Clock"
import type * as Duration from "effect/Duration"
import type * as Effect from "effect/Effect"
import { ResultRejectedError, RetryTimeoutError } from "../../Errors.js"
import type { Reason } from "./events.js"
import type { AnySchedule } from "../schedule/policyArgument.js"
import type { Settings } from "../hosts/optionTable.js"

export interface Done {
  readonly _tag: "Done"
  /** What the caller gets: `result`, after `validate`. */
  readonly value: unknown
  readonly result: unknown
}

export interface Wait {
  readonly _tag: "Wait"
  readonly delay: number
  /** What the schedule was given and what it answered, for `Schedule.CurrentMetadata`. */
  readonly now: number
  readonly input: unknown
  readonly step: readonly [output: unknown, duration: Duration.Duration]
}

export interface GiveUp {
  readonly _tag: "GiveUp"
  readonly reason: Reason
  readonly error: unknown
}

export type Verdict = Done | GiveUp

export type Answer = Verdict | Wait

/** An attempt that threw, or whose result was refused. */
export interface Failure {
  readonly _tag: "Threw" | "Refused"
  readonly attempt: number
  /** The error or the result, which is the schedule's input. */
  readonly input: unknown
  readonly retryable: boolean
  /** For a refused result: why, and how many attempts had been made by then. */
  readonly refusal?: { readonly attempts: number; readonly cause: unknown }
  rejection?: ResultRejectedError
}

export const giveUp = (reason: Reason, error: unknown): GiveUp => ({ _tag: "GiveUp", reason, error })

/** For a host with one channel for errors, a round that failed is a verdict like the others. */
export const fault = (cause: Cause.Cause<unknown>): GiveUp => giveUp("not-retryable", Cause.squash(cause))

/** A refused result becomes an error only on demand: polling would otherwise pay for a stack trace each time. */
export const errorOf = (failure: Failure): unknown =>
  failure._tag === "Threw"
    ? failure.input
    : (failure.rejection ??= new ResultRejectedError({ result: failure.input, ...failure.refusal! }))

type Step = (now: number, input: unknown) => Effect.Effect<[unknown, Duration.Duration], unknown>

export const monotonicMillis = (clock: Clock.Clock): number => Number(clock.monotonicTimeNanosUnsafe()) / 1e6

/** Only these options count from the start of the run. Without them, the clock is first read at a failure. */
export const isTimed = (settings: Settings): boolean =>
  (settings.timeout ?? settings.onRetry ?? settings.onFailure) !== undefined

export class Run {
  readonly schedule: AnySchedule
  readonly settings: Settings
  readonly clock: Clock.Clock
  attempts = 0
  /** The schedule's state, made at the first failure. */
  step: Step | undefined
  /** Set by a host when the task itself says that its error is final. */
  bailed = false
  /** The most recent failures, kept only when an option needs them. */
  failures: Array<Failure> | undefined
  /** Results that neither the caller nor `onDiscard` has been given yet. */
  unseen: Array<unknown> | undefined
  /** When the latest wait ends, on the scale of `elapsed`. */
  due = 0
  #startNanos: number | undefined
  #startWall: number | undefined

  constructor(schedule: AnySchedule, settings: Settings, clock: Clock.Clock) {
    this.schedule = schedule
    this.settings = settings
    this.clock = clock
    if (isTimed(settings)) this.measured()
  }

  /** Monotonic milliseconds, so that a jump of the wall clock changes no limit. */
  measured(): number {
    const nanos = Number(this.clock.monotonicTimeNanosUnsafe())
    return (nanos - (this.#startNanos ??= nanos)) / 1e6
  }

  /** The time after an attempt. A finished wait counts in full, though a timer was early or only timers are faked. */
  elapsed(): number {
    return Math.max(this.measured(), this.due)
  }

  /** The `now` for a schedule: wall time at the first failure, which `Schedule.cron` needs, and monotonic after it. */
  scheduleTime(elapsed: number): number {
    return (this.#startWall ??= this.clock.currentTimeMillisUnsafe() - Math.floor(elapsed)) + elapsed
  }

  remember(failure: Failure): void {
    const { keepErrors, timeout, breaker } = this.settings
    const room = keepErrors || (timeout || breaker ? 1 : 0)
    if (room > 0 && (this.failures ??= []).push(failure) > room) this.failures.shift()
  }

  lastError(): unknown {
    const last = this.failures?.at(-1)
    return last && errorOf(last)
  }

  timedOut(): GiveUp {
    const { attempts, settings } = this
    return giveUp("timeout", new RetryTimeoutError({ timeout: settings.timeout!, attempts, cause: this.lastError() }))
  }
}
