/**
 * The `breaker` option. Effect's `CircuitBreaker` is unstable and loads Schema, so this file uses only its types: the
 * instance comes from the user.
 */
import * as Cause from "effect/Cause"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import type * as Exit from "effect/Exit"
import type * as CircuitBreaker from "effect/persistence/CircuitBreaker"
import { CircuitOpenError } from "../../Errors.js"
import { isFinal, isTimeout } from "../failures/reading.js"
import { isObject, type Reader, reader } from "../input/readers.js"
import { type Failure, type GiveUp, giveUp, isFailure, type Judgement } from "../round/answer.js"
import type { Attempt, Guard, RunState } from "../round/guard.js"
import { lastedFor, resetAfterOf } from "../schedule/resetting.js"

/** One circuit of an Effect `CircuitBreaker`, which keeps a circuit for each key. */
export interface BreakerTarget {
  readonly circuit: CircuitBreaker.CircuitBreaker
  readonly key: string
}

/** What the `breaker` option takes. A bare `CircuitBreaker` has a circuit that no other breaker shares. */
export type BreakerInput = CircuitBreaker.CircuitBreaker | BreakerTarget

const ownCircuits = new WeakMap<CircuitBreaker.CircuitBreaker, BreakerTarget>()

/** Breakers may share a store, with those of other processes too, so the key is one that no other can have. */
const ownCircuit = (circuit: CircuitBreaker.CircuitBreaker): BreakerTarget => {
  if (!ownCircuits.has(circuit)) {
    ownCircuits.set(circuit, { circuit, key: `retrykit-${crypto.getRandomValues(new Uint32Array(2)).join("-")}` })
  }
  return ownCircuits.get(circuit)!
}

const isCircuitBreaker = (value: unknown): value is CircuitBreaker.CircuitBreaker =>
  isObject(value) && ("~effect/persistence/CircuitBreaker" satisfies CircuitBreaker.TypeId) in value

export const breakerTarget: Reader<BreakerTarget> = reader(
  "a breaker from createBreaker, an Effect CircuitBreaker or { circuit, key }",
  (value) => {
    if (isCircuitBreaker(value)) return ownCircuit(value)
    const isTarget = isObject(value) && isCircuitBreaker(value.circuit) && typeof value.key === "string"
    return isTarget ? (value as unknown as BreakerTarget) : undefined
  }
)

/** Under failover each target has a circuit of its own, so that a dead one does not shut out the others. */
export const circuitKey = (key: string, target: string): string => `${key}/${target}`

/** It got part of its work done, or was a connection that lasted for `resetAfter`. One that only hung was not. */
export const hasServed = ({ run, lasted }: Attempt, { progress, input }: Failure): boolean =>
  progress || (lastedFor(resetAfterOf(run.schedule), lasted) && !isTimeout(input))

/**
 * An error that is not worth retrying, such as a 404, says nothing about the health of the service: `retryOn` says which
 * those are, or else `isFinal`. Nor does a refusal that a throttle deals with, an abort, or a `timeout` that comes before
 * the attempt has run for as long as it was held: that time was lost in our own queue.
 */
const health = (
  attempt: Attempt,
  fairFrom: number,
  hasRetryOn: boolean,
  exit: Exit.Exit<Judgement, unknown>
): CircuitBreaker.Outcome["_tag"] => {
  const { run } = attempt
  if (exit._tag === "Failure") {
    return (run.verdict as GiveUp | undefined)?.reason === "timeout" && run.measured() >= fairFrom
      ? "Failure"
      : "Ignored"
  }
  const judgement = exit.value
  if (judgement._tag === "Done" || (isFailure(judgement) && hasServed(attempt, judgement))) return "Success"
  if (judgement._tag === "GiveUp" || judgement.final || judgement.rateLimited) return "Ignored"
  return !hasRetryOn && judgement._tag === "Threw" && isFinal(judgement.input) ? "Ignored" : "Failure"
}

const open = (cause: unknown, retryAfter?: Duration.Duration): GiveUp =>
  giveUp("circuit-open", new CircuitOpenError({ retryAfter, cause }))

const refusal = (run: RunState, error: CircuitBreaker.CircuitBreakerError): GiveUp =>
  error.reason._tag === "CircuitBreakerStoreError"
    ? open(error)
    : open(run.lastError(), error.reason._tag === "CircuitOpen" ? error.reason.retryAfter : undefined)

/** Effect's breaker admits and records in one call, so this is no `admit`. It thereby claims no probe during a hold. */
export const breakerGuard = ({ circuit, key }: BreakerTarget, hasRetryOn = false): Guard => ({
  around: (self, attempt) => {
    const { run, heldAt } = attempt
    const fairFrom = heldAt === undefined ? 0 : 2 * run.measured() - heldAt
    // The breaker would ignore every interruption, so it is shown the attempt's exit as a value.
    return Effect.uninterruptibleMask((restore) =>
      Effect.matchCauseEffect(
        circuit.execute(Effect.exit(restore(self)), {
          key,
          classify: (exit) => ({
            _tag: exit._tag === "Success" ? health(attempt, fairFrom, hasRetryOn, exit.value) : "Ignored"
          })
        }),
        {
          onSuccess: (exit) => exit,
          onFailure: (cause) => {
            const failed = cause.reasons.find(Cause.isFailReason)
            return failed ? Effect.succeed(refusal(run, failed.error)) : Effect.failCause(cause)
          }
        }
      )
    )
  }
})

/** What to do about a store that fails is for the breaker to say, when the attempt is due. */
const stateOf = ({ circuit, key }: BreakerTarget): Effect.Effect<CircuitBreaker.State | undefined> =>
  Effect.catchCause(circuit.state(key), () => Effect.undefined)

/** Gives up at once if the circuit would still be open after the wait. */
export const openCircuitGuard = (breaker: BreakerTarget): Guard => ({
  beforeRetry: ({ run, decision }) =>
    Effect.map(stateOf(breaker), (state) =>
      state?._tag === "Open" && Duration.toMillis(state.retryAfter) > decision.delay
        ? open(run.lastError(), state.retryAfter)
        : undefined
    )
})

/** The milliseconds for which the circuit would refuse an attempt. A probe that is under way may answer at any moment. */
export const openFor = (breaker: BreakerTarget): Effect.Effect<number> =>
  Effect.map(stateOf(breaker), (state) => {
    if (state?._tag === "Open") return Duration.toMillis(state.retryAfter)
    return state?._tag === "HalfOpen" && state.probing ? 1 : 0
  })
