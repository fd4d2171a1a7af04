/**
 * A call inside another on the same retrier, such as `call` around a client that has its `fetch`. The inner call retries
 * what it may, and the outer one what the inner one did not. They share one count, so their attempts do not multiply.
 */
import * as Effect from "effect/Effect"
import type { ThrottleSetting } from "../guards/throttle/setting.js"
import { isFailure, type Judgement } from "../round/answer.js"
import { hasRunOut, type Reason } from "../round/events.js"
import type { Enclosure, Guard, RunState } from "../round/guard.js"
import { enclose, enclosing } from "../round/nesting.js"

/** What an attempt leaves for the calls inside it, and what they tell it. */
export interface OuterAttempt {
  isRunning: boolean
  readonly throttle: ThrottleSetting | undefined
  /** The attempts that had failed before it began. */
  readonly failedBefore: number
  /** The same, by the time that a call inside it gave up. */
  failedInside: number
  /** Why a call inside it ran out, if one did. */
  ranOut: Reason | undefined
  /** A call inside it has made an attempt, which stands for this one. */
  hasInner: boolean
  /** Aborted if it is abandoned. It is made for the first inner call that asks. */
  controller?: AbortController
}

/** The attempt of `owner`'s that a new call is made in. Work that it has left running is inside nothing. */
export const outerAttempt = (enclosure: Enclosure | undefined, owner: object): OuterAttempt | undefined => {
  const outer = enclosing({ enclosure }, owner) as OuterAttempt | undefined
  return outer?.isRunning ? outer : undefined
}

/** The failed attempts of each run that has had one, with those of the calls around it and inside it. */
const failed = new WeakMap<RunState, number>()

export const nestedCallsGuard = (
  owner: object,
  maxAttempts: number,
  throttle: ThrottleSetting | undefined,
  outer: OuterAttempt | undefined
): Guard => ({
  around: (self, attempt) => {
    const { run } = attempt
    const failedBefore = failed.get(run) ?? outer?.failedBefore ?? 0
    const own: OuterAttempt = {
      isRunning: true,
      throttle,
      failedBefore,
      failedInside: 0,
      ranOut: undefined,
      hasInner: false
    }
    enclose(attempt, owner, own)
    const judged = Effect.map(self, (judgement): Judgement => {
      if (!isFailure(judgement)) return judgement
      const count = Math.max((failed.get(run) ?? failedBefore) + 1, own.failedInside)
      failed.set(run, count)
      // A count that is the run's alone is for its schedule to judge, which may have started afresh.
      const isSpent = count > run.attempts && count >= maxAttempts
      return { ...judgement, final: judgement.final ?? own.ranOut ?? (isSpent ? "exhausted" : undefined) }
    })
    return Effect.onExitPrimitive(judged, (exit): undefined => {
      own.isRunning = false
      const timedOut = exit._tag === "Success" && isFailure(exit.value) && exit.value.input === run.timerError
      if (timedOut || exit._tag === "Failure") own.controller?.abort()
    })
  },
  onEnd: (verdict, run): undefined => {
    if (!outer || verdict?._tag !== "GiveUp") return
    outer.failedInside = Math.max(outer.failedInside, failed.get(run) ?? 0)
    if (hasRunOut(verdict.reason)) outer.ranOut = verdict.reason
  }
})
