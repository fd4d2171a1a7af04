/** What an attempt's error or result says about the service. */
import { causeChain } from "../../failures/causes.js"
import { askedWait, isOverload, isRateLimit, isTimeout, isTransient } from "../../failures/reading.js"
import { responseOf } from "../../failures/response.js"
import { inspect, isObject } from "../../input/readers.js"
import type { Done, Failure } from "../../round/answer.js"
import { type Statement, statementsIn, untilNextPlace } from "./stated/statement.js"

export interface Outcome {
  /**
   * - `accepted`: the service dealt with it, if only with a 404.
   * - `limited`: the service is there, and says "slow down", with a 429 or a hint.
   * - `unavailable`: a 503 or a timeout, which may be overload or an outage.
   * - `failed`: any other transient failure, such as a 502 or a reset, which says nothing about a limit.
   * - `abandoned`: it was given up before any answer.
   */
  readonly kind: "accepted" | "limited" | "unavailable" | "failed" | "abandoned"
  /** The wait that the server asked for, or 0. */
  readonly hint: number
  readonly timedOut: boolean
  /** The error or the result. */
  readonly value: unknown
  /** What its headers state of the server's quotas. */
  readonly statements: ReadonlyArray<Statement>
}

const plain = (kind: Outcome["kind"], value?: unknown, statements: Outcome["statements"] = []): Outcome => ({
  kind,
  hint: 0,
  timedOut: false,
  value,
  statements
})

export const abandoned: Outcome = plain("abandoned")

export const valueOf = (judgement: Done | Failure): unknown =>
  judgement._tag === "Done" ? judgement.result : judgement.input

export const statusOf = (value: unknown): number =>
  (isObject(value) && inspect(value, () => responseOf(causeChain(value))?.status)) || 0

/** `overloaded` is the answer of the user's `isOverload`, if there is one. `wallNow` is for hints that are dates. */
export const outcomeOf = (judgement: Done | Failure, wallNow: () => number, overloaded?: boolean): Outcome => {
  const value = valueOf(judgement)
  const status = statusOf(value)
  const statements = status > 0 ? statementsIn(value, wallNow()) : []
  // A result is a failure only by its status.
  const isFailure = judgement._tag === "Threw" || status >= 400
  const timedOut = isFailure && isTimeout(value)
  const isKnownOverload = isFailure && (timedOut || isOverload(value))
  if (overloaded ?? isKnownOverload) {
    // What only the user's own reading calls overload is a rate limit too.
    const isLimit = isRateLimit(value) || !isKnownOverload
    const hint = untilNextPlace(askedWait(value, wallNow()) ?? 0, statements)
    return { kind: isLimit ? "limited" : "unavailable", hint, timedOut, value, statements }
  }
  const hasServed = judgement._tag !== "Done" && judgement.progress
  const hasFailed = isFailure && !hasServed && status !== 429 && isTransient(value)
  return plain(hasFailed ? "failed" : "accepted", value, statements)
}
