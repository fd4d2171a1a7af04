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
import { isObject, type Reader, reader } from "../input/readers.js"
import { type Failure, type GiveUp, giveUp, type Judgement, type Target } from "../round/answer.js"
import type { Guard, RunState } from "../round/guard.js"

/** One circuit of an Effect `CircuitBreaker`, which keeps a circuit for each key. */
export interface BreakerTarget {
  readonly circuit: CircuitBreaker.CircuitBreaker
  readonly key: string
}

/** What the `breaker` option takes. A bare `CircuitBreaker` stands for its circuit `"default"`. */
export type BreakerInput = CircuitBreaker.CircuitBreaker | BreakerTarget

export const DEFAULT_CIRCUIT = "default"

const isCircuitBreaker = (value: unknown): value is CircuitBreaker.CircuitBreaker =>
  isObject(value) && ("~effect/persistence/CircuitBreaker" satisfies CircuitBreaker.TypeId) in value

export const breakerTarget: Reader<BreakerTarget> = reader(
  "a breaker from createBreaker, an Effect CircuitBreaker or { circuit, key }",
  (value) => {
    if (isCircuitBreaker(value)) return { circuit: value, key: DEFAULT_CIRCUIT }
    const isTarget = isObject(value) && isCircuitBreaker(value.circuit) && typeof value.key === "string"
    return isTarget ? (value as unknown as BreakerTarget) : undefined
  }
)

/** Under failover each target has a circuit of its own, so that a dead one does not shut out the others. */
export const circuitKey = (key: string, target: Target | undefined): string => (target ? `${key}/${target.key}` : key)

/**
 * An error that is not worth retrying, such as a 404, says nothing about the health of the service. Nor does an abort,
 * or a `timeout` that comes before the attempt has run for as long as it was held: that time was lost in our own line.
 */
const health = (
  run: RunState,
  fairFrom: number,
  exit: Exit.Exit<Judgement, unknown>
): CircuitBreaker.Outcome["_tag"] => {
  if (exit._tag === "Failure") {
    return (run.verdict as GiveUp | undefined)?.reason === "timeout" && run.measured() >= fairFrom
      ? "Failure"
      : "Ignored"
  }
  const judgement = exit.value
  if (judgement._tag === "Done" || (judgement as Failure).progress) return "Success"
  return judgement._tag === "GiveUp" || judgement.final ? "Ignored" : "Failure"
}

const open = (cause: unknown, retryAfter?: Duration.Duration): GiveUp =>
  giveUp("circuit-open", new CircuitOpenError({ retryAfter, cause }))

const refusal = (run: RunState, error: CircuitBreaker.CircuitBreakerError): GiveUp =>
  error.reason._tag === "CircuitBreakerStoreError"
    ? open(error)
    : open(run.lastError(), error.reason._tag === "CircuitOpen" ? error.reason.retryAfter : undefined)

export interface BreakerGuard extends Guard {
  blockedFor(target: Target | undefined): Effect.Effect<number>
}

export const breakerGuard = ({ circuit, key }: BreakerTarget): BreakerGuard => {
  // What to do about a store that fails is for the breaker to say, when the attempt is due.
  const byState = <A>(target: Target | undefined, f: (state?: CircuitBreaker.State) => A): Effect.Effect<A> =>
    Effect.matchCauseEffect(circuit.state(circuitKey(key, target)), {
      onSuccess: (state) => Effect.succeed(f(state)),
      onFailure: () => Effect.succeed(f())
    })
  return {
    remembers: 1,
    // Effect's breaker admits and records in one call, so this is no `admit`. It thereby claims no probe during a hold.
    around: (self, { run, intent, heldAt }) => {
      if (intent.local) return self
      const fairFrom = heldAt === undefined ? 0 : 2 * run.measured() - heldAt
      // The breaker would ignore every interruption, so it is shown the attempt's exit as a value.
      return Effect.uninterruptibleMask((restore) =>
        Effect.matchCauseEffect(
          circuit.execute(Effect.exit(restore(self)), {
            key: circuitKey(key, intent.target),
            classify: (exit) => ({ _tag: exit._tag === "Success" ? health(run, fairFrom, exit.value) : "Ignored" })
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
    },
    beforeRetry: ({ run, failure, offer }) =>
      byState(failure.nextTarget, (state) =>
        state?._tag === "Open" && Duration.toMillis(state.retryAfter) > offer.delay
          ? open(run.lastError(), state.retryAfter)
          : undefined
      ),
    // A probe may answer at any moment, so a circuit that waits for one is blocked for the shortest time.
    blockedFor: (target: Target | undefined) =>
      byState(target, (state) =>
        state?._tag === "Open" ? Duration.toMillis(state.retryAfter) : +(state?._tag === "HalfOpen" && state.probing)
      )
  }
}
