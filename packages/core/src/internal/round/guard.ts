/** What a guard is, and what it may see of a run. A guard serves many runs at once, so it keeps no state of one. */
import type * as Clock from "effect/Clock"
import type * as Context from "effect/Context"
import type * as Effect from "effect/Effect"
import type { Offer } from "../schedule/pacing.js"
import type { Done, Failure, GiveUp, Judgement, Permit, Target, Verdict } from "./answer.js"

export interface Guard {
  /** It does nothing until an attempt has failed, so a first attempt that succeeds need not pass through it. */
  readonly passive?: boolean
  /** How many of the latest failures it needs to find in `run.failures`. */
  readonly remembers?: number
  /** The `elapsed` at which it ends the run, which a wait that could be shorter must stay clear of. */
  readonly deadline?: number
  /**
   * Lets the attempt go, refuses it, or holds it with a permit that is not ready. It is asked again after another
   * guard's hold, unless it has given a permit. The round releases permits, whatever becomes of the attempt.
   */
  admit?(attempt: Attempt): Permit | GiveUp | undefined
  /** Wraps the attempt, and sees or changes how the guards inside it have judged. `permit` is its own, from `admit`. */
  around?(self: Judging, attempt: Attempt, permit: Permit | undefined): Judging
  /** Its `around` changes nothing, so a first attempt that simply succeeds need only be told to `onSuccess`. */
  readonly onlyWatches?: boolean
  onSuccess?(done: Done, attempt: Attempt, permit: Permit | undefined): void
  /** Hears of the retry that the schedule offers, and vetoes it by answering with a verdict. */
  beforeRetry?(retry: Retry): Effect.Effect<GiveUp | void, unknown> | undefined
  /**
   * Sees the verdict, of which an Effect that dies or is interrupted has none. It adds to `telling`, the work of the
   * guards before it. Should that work fail, its error replaces the verdict.
   */
  onEnd?(run: RunState, verdict: Verdict | undefined, telling: Telling): Telling
  /** The caller has its answer, and nothing more is to run. Only the Promise host tells this. */
  onSettled?(run: RunState): void
  /** The milliseconds for which it would not let an attempt at `target` through, so that failover can pass it over. */
  blockedFor?(target: Target): Effect.Effect<number>
  /** Whether `target` is turning everything away, so that an attempt held for it would do better at another. */
  isAiling?(target: Target): boolean
}

/** It fails only if the run must end at once: the task had a defect, or a hook failed. */
export type Judging = Effect.Effect<Judgement, unknown>

/** Hooks and log lines that are still to run. Most runs have none, and build no Effect for them. */
export type Telling = Effect.Effect<unknown, unknown> | undefined

export interface RunState {
  readonly clock: Clock.Clock
  /** The run's services, if its host may admit an attempt outside a fiber that has them. */
  readonly services?: Context.Context<never>
  /** The attempts that have begun. */
  readonly attempts: number
  /** The latest failures, oldest first. */
  readonly failures: ReadonlyArray<Failure> | undefined
  /** Set once the run has ended, which is before whatever is under way gets interrupted. */
  readonly verdict: Verdict | undefined
  /** The latest error that a guard made from a timer, and whose stack therefore shows no caller. */
  raised: Error | undefined
  /** Milliseconds since the start, by the monotonic clock. */
  measured(): number
  /** The same, with a finished wait counted in full, though a timer was early or only timers are faked. */
  elapsed(): number
  lastError(): unknown
}

/** What an attempt is for. The default is a request that may wait for its turn. */
export interface Intent {
  readonly target?: Target
  /** Another target could take it, so a guard that holds it wakes it if this one is ailing. */
  readonly movable?: boolean
  /** It asks nothing new of the service, as when it reads on from an open connection. */
  readonly local?: boolean
  /** It runs beside another attempt, so it is dropped rather than held. */
  readonly overlaps?: boolean
  /** No failure has led to it, and no `beforeRetry` has allowed it. */
  readonly hedge?: boolean
  /** The milliseconds that have gone into it already. */
  readonly spent?: number
}

export interface Attempt {
  readonly run: RunState
  readonly intent: Intent
  /** The milliseconds for which its work has run. It stays 0 until the schedule has a count that could start afresh. */
  lasted: number
  /** When it was first held, if it was, on the scale of `measured`. */
  readonly heldAt: number | undefined
  /** Counts the attempt, once, and gives its number. A guard calls it only when no other can still refuse. */
  begin(): number
  /** Set by work that can be told why it is no longer wanted. It answers with its failure, if it has one already. */
  abandon: ((reason: unknown) => Failure | undefined) | undefined
}

export interface Retry {
  readonly run: RunState
  readonly failure: Failure
  readonly offer: Offer
}
