/**
 * A call inside another on the same retrier, such as `call` around a client that has its `fetch`. The inner call retries
 * what it may, and the outer one what the inner one did not. They share one count, so their attempts do not multiply.
 */
import * as Effect from "effect/Effect"
import { giveUpOn, isFailure, type Judgement } from "../round/answer.js"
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
  /** When `attemptTimeout` ends it, on the scale of its run's `measured`. */
  readonly endsAt: number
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
const failed = new WeakMap<RunState, { readonly count: number; readonly keys: RequestKeys }>()

export const nestedCallsGuard = (
  owner: object,
  configuration: Configuration,
  outer: OuterAttempt | undefined
): Guard => ({
  around: (self, attempt) => {
    const { run } = attempt
    const { attemptTimeout = Infinity } = configuration.settings
    const own: OuterAttempt = {
      attempt,
      configuration,
      keys: new RequestKeys(outer?.keys, failed.get(run)?.keys),
      endsAt: run.measured() + attemptTimeout,
      failedBefore: failed.get(run)?.count ?? outer?.failedBefore ?? 0,
      failedInside: 0,
      ranOut: undefined,
      hasInner: false
    }
    enclose(attempt, owner, own)
    const judged = Effect.map(self, (judgement): Judgement => {
      if (!isFailure(judgement)) return judgement
      const count = Math.max(own.failedBefore + 1, own.failedInside)
      failed.set(run, { count, keys: own.keys })
      // A count that is the run's alone is for its schedule to judge, which may have started afresh.
      const isSpent = count > run.attempts && count >= configuration.maxAttempts
      return { ...judgement, final: judgement.final ?? own.ranOut ?? (isSpent ? "exhausted" : undefined) }
    })
    return Effect.onExitPrimitive(judged, (): undefined => {
      own.attempt = undefined
      own.keys.close()
    })
  },
  onEnd: (verdict, run): undefined => {
    if (!outer || verdict?._tag !== "GiveUp") return
    outer.failedInside = Math.max(outer.failedInside, failed.get(run)?.count ?? 0)
    if (hasRunOut(verdict.reason)) outer.ranOut = verdict.reason
  }
})

/** A wait that the outer attempt's timeout would cut short is left to the outer call, which then has the server's hint. */
export const longWaitGuard = (outer: OuterAttempt): Guard => ({
  beforeRetry: ({ failure, decision }) =>
    outer.attempt && outer.attempt.run.measured() + decision.delay >= outer.endsAt
      ? Effect.succeed(giveUpOn("not-retryable", failure))
      : undefined
})
