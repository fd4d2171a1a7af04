/**
 * A call inside another on the same retrier, such as `call` around a client that has its `fetch`. The inner call retries
 * what it may, and the outer one what the inner one did not. They share one count, so their attempts do not multiply.
 */
import * as Effect from "effect/Effect"
import { askedWait } from "../failures/reading.js"
import { hasServed } from "../guards/breaker.js"
import { type Failure, isFailure, type Judgement } from "../round/answer.js"
import { hasRunOut, type Reason } from "../round/events.js"
import type { Attempt, Enclosure, Guard, RunState } from "../round/guard.js"
import { enclose, enclosing } from "../round/nesting.js"
import type { Configuration } from "./configuration.js"
import { RequestKeys } from "./requestKeys.js"

/** What an attempt leaves for the calls inside it, and what they tell it. */
export interface OuterAttempt {
  /** While it runs. A socket may keep this record for much longer. */
  attempt: Attempt | undefined
  readonly configuration: Configuration
  readonly keys: RequestKeys
  hasSucceeded: boolean
  /** Until when a server has asked a call inside it to wait, on the scale of its run's `measured`. */
  askedUntil: number
  /** The attempts that had failed before it began. */
  readonly failedBefore: number
  /** The same, by the time that a call inside it gave up. */
  failedInside: number
  /** Why a call inside it ran out, if one did. */
  ranOut: Reason | undefined
  /** A call inside it has made an attempt, which stands for this one. */
  hasInner: boolean
}

/** The attempt of `owner`'s that a new call is made in. Work that it has left running is inside nothing. */
export const outerAttempt = (enclosure: Enclosure | undefined, owner: object): OuterAttempt | undefined => {
  const outer = enclosing({ enclosure }, owner) as OuterAttempt | undefined
  return outer?.attempt && outer
}

/** For each run that has had a failed attempt. `count` includes those of the calls around it and inside it. */
const failed = new WeakMap<RunState, { readonly count: number; readonly keys: RequestKeys | undefined }>()

/** What follows a poll or a long connection is new work, and a server must not answer it as a repeat. */
const isToBeRepeated = (failure: Failure, attempt: Attempt, { settings }: Configuration): boolean =>
  !(failure._tag === "Refused" && (settings.until ?? settings.validate)) && !hasServed(attempt, failure)

/** An attempt's failure, with what the calls inside it have used up and have been told. */
const withInnerCalls = (failure: Failure, own: OuterAttempt, run: RunState, count: number): Failure => {
  // A count that is the run's alone is for its schedule to judge, which may have started afresh.
  const isSpent = count > run.attempts && count >= own.configuration.maxAttempts
  const final = failure.final ?? own.ranOut ?? (isSpent ? "exhausted" : undefined)
  // If `attemptTimeout` has cut an inner call's wait short, the rest of it is still due.
  const asked = failure.input === run.timerError ? own.askedUntil - run.measured() : 0
  return { ...failure, final, ...(asked > 0 && { pacing: { asked } }) }
}

export const nestedCallsGuard = (
  owner: object,
  configuration: Configuration,
  outer: OuterAttempt | undefined
): Guard => ({
  around: (self, attempt) => {
    const { run } = attempt
    const before = failed.get(run)
    const own: OuterAttempt = {
      attempt,
      configuration,
      keys: new RequestKeys(outer?.keys, before?.keys),
      hasSucceeded: false,
      askedUntil: 0,
      failedBefore: before?.count ?? outer?.failedBefore ?? 0,
      failedInside: 0,
      ranOut: undefined,
      hasInner: false
    }
    enclose(attempt, owner, own)
    const judged = Effect.map(self, (judgement): Judgement => {
      own.hasSucceeded = judgement._tag === "Done"
      if (!isFailure(judgement)) return judgement
      // A call that has outlived a success, as a task's successor does, has the count to itself.
      const count = Math.max(outer?.hasSucceeded ? run.attempts : own.failedBefore + 1, own.failedInside)
      failed.set(run, { count, keys: isToBeRepeated(judgement, attempt, configuration) ? own.keys : undefined })
      return withInnerCalls(judgement, own, run, count)
    })
    return Effect.onExitPrimitive(judged, (): undefined => {
      own.attempt = undefined
      own.keys.close()
    })
  },
  beforeRetry: ({ run, failure }): undefined => {
    if (!outer?.attempt) return
    const asked = askedWait(failure.input, run.clock.currentTimeMillisUnsafe()) ?? 0
    outer.askedUntil = Math.max(outer.askedUntil, outer.attempt.run.measured() + asked)
  },
  onEnd: (verdict, run): undefined => {
    if (!outer || verdict?._tag !== "GiveUp") return
    outer.failedInside = Math.max(outer.failedInside, failed.get(run)?.count ?? 0)
    if (hasRunOut(verdict.reason)) outer.ranOut = verdict.reason
  }
})
