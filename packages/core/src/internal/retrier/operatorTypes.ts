/** The types of a retrier's options in an Effect program, and what they add to the channels of a result. */
import type * as Effect from "effect/Effect"
import type * as Schedule from "effect/Schedule"
import type { AttemptTimeoutError, CircuitOpenError, QueueFullError, RetryTimeoutError } from "../../Errors.js"
import type { Policy } from "../../Policy.js"
import type { Options as ThrottleOptions } from "../guards/throttle/options.js"
import type { Throttle } from "../guards/throttle/setting.js"
import type { Accepted, AddedError, AddedServices, Get, IfSet, Programs } from "../hosts/operatorTypes.js"
import type { BodyOptions } from "../http/readBody.js"
import type { HttpOptions } from "../http/rules.js"
import type { DurationInput } from "../input/duration.js"
import type { FailureInfo } from "../round/events.js"

/** What a retrier takes in place of a call's `policy` argument and its `throttle` option. */
export interface DependencyOptions<Input = unknown, E = never, R = never> {
  /**
   * A schedule, or data that changes only the fields which it names. Default: 5 attempts, exponential from 200 ms to 30 s,
   * with full jitter, and never sooner than the server asks.
   */
  readonly policy?: Policy<Input, E, R> | undefined
  /** A throttle, the options for one, or `false` for none. Default: `Throttle.make()`. */
  readonly throttle?: Throttle | ThrottleOptions | false | undefined
}

/** The options of `Retry.retry`, with the policy, a `fallback`, and the options of `Http.retry`. */
export interface Options<A = unknown, E = unknown>
  extends
    Omit<Accepted<A, E, undefined, DurationInput>, "throttle" | "validate">,
    DependencyOptions<never, unknown, unknown>,
    HttpOptions,
    BodyOptions {
  /** Gives the result when a call gives up for want of the service. With it, no call waits out an outage. */
  readonly fallback?: ((error: unknown, info: FailureInfo) => unknown) | undefined
}

/** `O`, with no keys but those of `Known`. */
export type Exactly<O, Known> = O & { readonly [K in Exclude<keyof O, keyof Known>]: never }

type ThrottleError<T> = T extends false | undefined
  ? never
  : T extends Throttle<infer E>
    ? E | CircuitOpenError
    : IfSet<Get<T, "maxPending">, QueueFullError> | CircuitOpenError

/** A policy that was loaded may bring timeouts and limits. */
type PolicyError<P> =
  P extends Schedule.Schedule<unknown, never, infer E, unknown>
    ? E
    : IfSet<Get<P, "timeout">, RetryTimeoutError> | ThrottleError<Get<P, "throttle">>

/** The errors that the overrides `O` add to a retrier's. */
export type ErrorOf<O, A = unknown> = [O] extends [unknown]
  ? | AddedError<A, Omit<O, "throttle">>
    | ThrottleError<Get<O, "throttle">>
    | PolicyError<Get<O, "policy">>
    | Effect.Error<Programs<O, "fallback">>
  : never

/** The errors of the default `attemptTimeout` and throttle. */
export type DefaultError<O> = AttemptTimeoutError | ([Get<O, "throttle">] extends [false] ? never : CircuitOpenError)

/** `E` without the errors that a `fallback` among `O` always answers for. */
export type Unanswered<E, O> = O extends { readonly fallback: object }
  ? Exclude<E, CircuitOpenError | QueueFullError | RetryTimeoutError>
  : E

export type ServicesOf<O> = [O] extends [unknown]
  ? | AddedServices<O>
    | Effect.Services<Programs<O, "fallback">>
    | (Get<O, "policy"> extends infer P
        ? P extends Schedule.Schedule<unknown, never, unknown, infer R>
          ? R
          : never
        : never)
  : never

/** What the `fallback` among `O` gives, or else `Otherwise`. */
export type FallbackOf<O, Otherwise = never> =
  Get<O, "fallback"> extends infer F
    ? F extends (...args: never) => infer P
      ? P extends Effect.Effect<infer A, unknown, unknown>
        ? A
        : Awaited<P>
      : Otherwise
    : never
