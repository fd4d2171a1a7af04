/** How an attempt is judged, and what a round can answer. */
import * as Cause from "effect/Cause"
import { ResultRejectedError } from "../../Errors.js"
import type { RetryDecision } from "../schedule/decision.js"
import type { Pacing } from "../schedule/stepContext.js"
import type { Reason } from "./events.js"

export interface Done {
  readonly _tag: "Done"
  /** What the caller gets: `result`, after `validate`. */
  readonly value: unknown
  readonly result: unknown
}

export interface GiveUp {
  readonly _tag: "GiveUp"
  readonly reason: Reason
  readonly error: unknown
  /** The failure that `error` stands for, if the run ends with its last one. */
  readonly failure?: Failure
}

export interface Wait {
  readonly _tag: "Wait"
  readonly delay: number
  readonly decision: RetryDecision
}

/** "Not yet". The host plays the round again once `permit` is ready. */
export interface Hold {
  readonly _tag: "Hold"
  readonly permit: Permit
}

/** A guard's leave for one attempt, or while it is not `ready`, a place in the queue for that. */
export interface Permit {
  ready: boolean
  /** Set by the host that waits for it, and called by `grant`. */
  onReady?: (() => void) | undefined
  /** The round is asking again, after a hold. A permit that goes stale may stop being `ready`, or refuse. */
  renew?(): GiveUp | undefined
  /** Returns the permit, or leaves the queue. It may be called more than once. */
  release(): void
}

/** An attempt that threw, or whose result was refused. */
export interface Failure {
  readonly _tag: "Threw" | "Refused"
  readonly attempt: number
  /** The error or the result, which is the schedule's input. */
  readonly input: unknown
  /** Why no attempt may follow, if the schedule is not to be asked. */
  readonly final?: Reason | undefined
  /** It got part of the work done, so the schedule starts afresh. */
  readonly progress?: boolean
  /** A throttle has taken it for a rate limit's refusal, which says nothing about the health of the service. */
  readonly rateLimited?: boolean
  readonly pacing?: Pacing | undefined
  /** What `input` is, if it is something that a schedule written for the task's errors does not expect. */
  readonly unexpected?: string
  /** What the task went on to return after a `bail`. */
  readonly leftover?: Done
  /** For a refused result: why, and how many attempts had been made by then. */
  readonly refusal?: { readonly attempts: number; readonly cause: unknown }
  rejection?: ResultRejectedError
}

/** How an attempt went. It is `GiveUp` if a guard refused to make it. */
export type Judgement = Done | Failure | GiveUp

/** How a run ends. */
export type Verdict = Done | GiveUp

export type Answer = Verdict | Wait | Hold

export const done = (result: unknown): Done => ({ _tag: "Done", value: result, result })

export const threw = (attempt: number, input: unknown, final?: Reason): Failure => ({
  _tag: "Threw",
  attempt,
  input,
  final
})

/** A refused result becomes an error only on demand: polling would otherwise pay for a stack trace each time. */
export const errorOf = (failure: Failure): unknown =>
  failure._tag === "Threw"
    ? failure.input
    : (failure.rejection ??= new ResultRejectedError({ result: failure.input, ...failure.refusal! }))

export const giveUp = (reason: Reason, error: unknown): GiveUp => ({ _tag: "GiveUp", reason, error })

export const giveUpOn = (reason: Reason, failure: Failure): GiveUp => ({ ...giveUp(reason, errorOf(failure)), failure })

/** For a host with one channel for errors, a round that failed is a verdict like the others. */
export const fault = (cause: Cause.Cause<unknown>): GiveUp => giveUp("not-retryable", Cause.squash(cause))

export const isFailure = (judgement: Answer | Failure): judgement is Failure =>
  judgement._tag === "Threw" || judgement._tag === "Refused"

/** For a guard: the turn of a held attempt has come. Hosts never run it before this returns. */
export const grant = (permit: Permit): void => {
  const { onReady } = permit
  permit.ready = true
  permit.onReady = undefined
  onReady?.()
}

/** For a host: calls `f` once the hold is over, which it may be already. */
export const whenReady = (permit: Permit, f: () => void): void => {
  if (permit.ready) f()
  else permit.onReady = f
}
