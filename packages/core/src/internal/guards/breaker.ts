/**
 * The `breaker` option. Effect's `CircuitBreaker` is unstable and loads Schema, so this file uses only its types: the
 * instance comes from the user.
 */
import type * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import type * as CircuitBreaker from "effect/persistence/CircuitBreaker"
import { isObject, type Reader, reader } from "../input/readers.js"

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

/** Runs `self` if the circuit admits it, and otherwise answers with `onOpen`. */
export const guard = <A, B>(
  { circuit, key }: BreakerTarget,
  self: Effect.Effect<A, unknown>,
  classify: (value: A) => CircuitBreaker.Outcome["_tag"],
  onOpen: (retryAfter: Duration.Duration | undefined) => B
): Effect.Effect<A | B, unknown> =>
  Effect.matchCauseEffect(
    circuit.execute(self, {
      key,
      classify: (exit) => ({ _tag: exit._tag === "Success" ? classify(exit.value) : "Ignored" })
    }),
    {
      onSuccess: Effect.succeed,
      onFailure: (cause) => {
        const [first] = cause.reasons
        const error = first?._tag === "Fail" ? (first.error as Partial<CircuitBreaker.CircuitBreakerError>) : undefined
        const reason = error?._tag === "CircuitBreakerError" ? error.reason : undefined
        if (reason?._tag === "CircuitOpen") return Effect.succeed(onOpen(reason.retryAfter))
        return reason?._tag === "CircuitHalfOpen" ? Effect.succeed(onOpen(undefined)) : Effect.failCause(cause)
      }
    }
  )
