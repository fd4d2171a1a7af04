/** What a guard is, and what it may see of a run. A guard serves many runs at once, so it keeps no state of one. */
import type * as Clock from "effect/Clock"
import type * as Context from "effect/Context"
import type * as Effect from "effect/Effect"
import type { RetryDecision } from "../schedule/decision.js"
import type { AnySchedule } from "../schedule/policyArgument.js"
import type { Failure, GiveUp, Judgement, Permit, Verdict } from "./answer.js"

export interface Guard {
  /**
   * Lets the attempt go, refuses it, or holds it with a permit that is not ready. It is asked again after another
   * guard's hold, unless it has given a permit. The round releases permits, whatever becomes of the attempt.
   */
  admit?(attempt: Attempt): Permit | GiveUp | undefined
  /** Wraps the attempt, and sees or changes how the guards inside it have judged. `permit` is its own, from `admit`. */
  around?(self: Judging, attempt: Attempt, permit: Permit | undefined): Judging
  /** Hears of the retry that the schedule has decided on, and vetoes it by answering with a verdict. */
  beforeRetry?(retry: Retry): Effect.Effect<GiveUp | void, unknown> | undefined
  /**
   * Sees the verdict, and changes it by answering with another. There is none if an Effect has died or was interrupted,
   * or if the hook of an earlier guard has failed.
   */
  onEnd?(verdict: Verdict | undefined, run: RunState): Effect.Effect<Verdict | void, unknown> | undefined
}

/** It fails only if the run must end at once: the task had a defect, or a hook failed. */
export type Judging = Effect.Effect<Judgement, unknown>

/** The options that belong to the run as a whole. */
export interface RunSettings {
  readonly name?: string
  readonly timeout?: number
  readonly keepErrors?: number
  /** For a run that carries on from another: the milliseconds since that began, from when `timeout` counts. */
  readonly spent?: () => number
}

/** What the attempts around a call have left for it, by the guard's owner. See `nesting.ts`. */
export type Enclosure = ReadonlyArray<{ readonly owner: object; readonly value: unknown }>

export interface RunState {
  readonly schedule: AnySchedule
  readonly settings: RunSettings
  readonly clock: Clock.Clock
  /** The run's services, if its host may admit an attempt outside a fiber that has them. */
  readonly services?: Context.Context<never>
  readonly enclosure: Enclosure | undefined
  /** The attempts that have begun. */
  readonly attempts: number
  readonly lastFailure: Failure | undefined
  /** The last `keepErrors` failures, oldest first. */
  readonly failures: ReadonlyArray<Failure> | undefined
  /** Set once the run has ended, which is before whatever is under way gets interrupted. */
  readonly verdict: Verdict | undefined
  /** The latest error that was made from a timer, and whose stack therefore shows no caller. */
  timerError: Error | undefined
  /** Milliseconds since the start, by the monotonic clock. */
  measured(): number
  /** The same, with a finished wait counted in full, though a timer was early or only timers are faked. */
  elapsed(): number
  /** The milliseconds until `timeout`, which may be Infinity. */
  timeLeft(): number
  /** A timer on the run's clock. What it returns cancels it. */
  after(millis: number, f: () => void): () => void
  /** In an Effect program, its own logging. */
  log?(level: "Info" | "Warn", text: string): Effect.Effect<void>
  lastError(): unknown
  /** The verdict of a run that has reached its `timeout`, or is bound to. */
  timedOut(): GiveUp
}

export interface Attempt {
  readonly run: RunState
  /** It is false if the run would rather do without this attempt than have it held. */
  readonly canWait: boolean
  /** When it was first held, if it was, on the scale of `measured`. */
  readonly heldAt: number | undefined
  /** The guards that it passes through, and that its retry is put to. They are the run's, unless a mode chooses others. */
  guards: ReadonlyArray<Guard>
  /** The milliseconds for which its work has run so far. */
  lasted: number
  /** For the calls that are made inside it. */
  enclosure: Enclosure | undefined
  /** Set by a plain task's work. Its signal aborts when the result is no longer wanted. */
  context?: { readonly signal: AbortSignal }
  /** Set by work that can be told why it is no longer wanted. It answers with its failure, if it has one already. */
  abandon: ((reason: unknown) => Failure | undefined) | undefined
  /** Counts the attempt, once, and gives its number. A guard calls it only when no other can still refuse. */
  begin(): number
}

export interface Retry {
  readonly run: RunState
  readonly failure: Failure
  readonly decision: RetryDecision
}
