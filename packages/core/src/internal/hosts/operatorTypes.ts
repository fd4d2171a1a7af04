/** The types of the options of the Effect operators, and what each option adds to the channels of the result. */
import type * as Effect from "effect/Effect"
import type { AttemptTimeoutError, CircuitOpenError, ResultRejectedError, RetryTimeoutError } from "../../Errors.js"
import type { Policy } from "../../Policy.js"
import type { BreakerInput } from "../guards/breaker.js"
import type { Budget } from "../guards/budget.js"
import type { Cost } from "../guards/throttle/cost.js"
import type { Throttle } from "../guards/throttle/setting.js"
import type { DurationInput } from "../input/duration.js"
import type { FailureInfo, RetryEvent } from "../round/events.js"
import type { Decoded, Validator } from "../input/validators.js"

export type { BreakerInput }

/** The options that are plain values, and so are the same in every form of retry. */
export interface CommonOptions {
  /** Ends one attempt with `AttemptTimeoutError`, which is then judged like any other error. */
  readonly attemptTimeout?: DurationInput | undefined
  /** A hard limit on the whole run, ending it with `RetryTimeoutError`. A wait that would pass it never starts. */
  readonly timeout?: DurationInput | undefined
  /** A limit on retries that is shared with other calls, from `Budget.make`. */
  readonly budget?: Budget | undefined
  /** Guards each attempt. An open circuit ends the run with `CircuitOpenError`. */
  readonly breaker?: BreakerInput | undefined
  /** Holds each attempt until the service has room for it, from `Throttle.make`. */
  readonly throttle?: Throttle | undefined
  /** What each attempt takes from the throttle: a number from its `rate` (default 1), or amounts from its `limits`. */
  readonly cost?: Cost | undefined
  /** The throttle lets calls of a higher priority go first. Default: 0. */
  readonly priority?: number | undefined
  /** How many of the last failures `onFailure` gets as `errors`. Default: 0. */
  readonly keepErrors?: number | undefined
  /** Turns on logs, metrics and spans under this name. */
  readonly name?: string | undefined
}

/** What a predicate or a hook returns: `A` directly, by a promise or by an Effect. */
export type Reply<A, E = unknown, R = unknown> = A | PromiseLike<A> | Effect.Effect<A, E, R>

/** What a hook returns when its failure `E` and its services `R` are declared rather than inferred. */
export type HookReply<E, R> = void | PromiseLike<unknown> | Effect.Effect<unknown, E, R>

/** `Then` if an option of type `T` is or may be set. */
export type IfSet<T, Then> = [T] extends [undefined] ? never : Then

/** The errors with which retrykit itself can end a run. */
export type OwnError<A> = ResultRejectedError<A> | AttemptTimeoutError | RetryTimeoutError | CircuitOpenError

/**
 * What the operators take for an Effect that succeeds with `A` or fails with `E`. `V` and `T` are the types of `validate`
 * and `attemptTimeout`; `Answer` and `Told` are what predicates and hooks return.
 */
export interface Accepted<
  A,
  E,
  V = undefined,
  T = undefined,
  Answer = Reply<boolean>,
  Told = unknown
> extends CommonOptions {
  /** Whether to retry this error. Default: every typed failure. */
  readonly retryOn?: ((error: E | IfSet<T, AttemptTimeoutError>) => Answer) | undefined
  /** Whether to accept this result, after `validate`. A refused one is retried. A type guard narrows the result. */
  readonly until?: ((result: Decoded<V, A>) => Answer) | undefined
  /** Decodes each result. A mismatch is retried, and the last one is the `cause` of `ResultRejectedError`. */
  readonly validate?: Validator<A> | undefined
  /** What an attempt really took, in the shape of `cost`. The throttle refunds or charges the difference. */
  readonly actualCost?: ((result: A) => Cost | undefined | PromiseLike<Cost | undefined>) | undefined
  /** Called before each wait. */
  readonly onRetry?: ((event: RetryEvent<A, E | IfSet<T, AttemptTimeoutError>>) => Told) | undefined
  /** Called once, on giving up. */
  readonly onFailure?: ((error: E | OwnError<A>, info: FailureInfo<E | OwnError<A>>) => Told) | undefined
  /** Called for each result that the caller will never see, so that it can be released. */
  readonly onDiscard?: ((result: A) => Told) | undefined
}

/**
 * Options of `Retry.retry` that are kept in a variable, for an Effect that succeeds with `A` or fails with `E`. Hooks and
 * predicates may return a promise, or an Effect that fails with `HE` and needs `R`; a failure ends the run. Any option may
 * be set in such a value, so the result has all of their errors. `validate` is left out, as it decides the result's type.
 *
 * @example
 * ```ts
 * import { Retry } from "@retrykit/core"
 * import { Effect } from "effect"
 *
 * const options: Retry.Options<number, Error> = { timeout: "5s", onRetry: ({ attempt }) => Effect.log(attempt) }
 * export const retried = (load: Effect.Effect<number, Error>) => load.pipe(Retry.retry({ maxAttempts: 5 }, options))
 * ```
 */
export interface Options<A, E, HE = never, R = never> extends Omit<
  Accepted<A, E, undefined, DurationInput, Reply<boolean, HE, R>, HookReply<HE, R>>,
  "validate" | "throttle"
> {
  /** One with no `maxPending`, since that would add `QueueFullError` to the errors of every such value. */
  readonly throttle?: Throttle<never> | undefined
}

/**
 * Options `O` as a parameter, with no keys but the known ones and `More`. `validate` and `attemptTimeout` are inferred
 * on their own, because the types of the hooks follow them.
 */
export type Given<O, V, T, More = never> = O & { readonly validate?: V; readonly attemptTimeout?: T } & {
  readonly [K in Exclude<keyof O, keyof Accepted<never, never> | More>]: never
}

/** Any policy, and any options, that would be right for some Effect. */
export type AnyPolicy = Policy<never, unknown, unknown>
export type AnyOptions = Accepted<never, never, undefined, undefined>

/** No value is one of these, so a signature that asks for it only ever words an error. */
export interface Mismatch {
  readonly "a policy and known options that suit the Effect": never
}

/** The option `K` of `O`, or `undefined` if it has none. */
export type Get<O, K> = K extends keyof O ? O[K] : undefined

/** The Effects that the functions among `K` of `O` return. */
export type Programs<O, K> =
  Get<O, K> extends infer F
    ? F extends (...args: never) => infer P
      ? P extends Effect.Effect<unknown, unknown, unknown>
        ? Exclude<P, Error>
        : never
      : never
    : never

/** The options that are functions whose Effects are run. */
export type Hook = "retryOn" | "until" | "onRetry" | "onFailure" | "onDiscard"

/** The success of a run: decoded by `validate`, then narrowed by `until`. */
export type Success<A, O> =
  Get<O, "until"> extends ((result: never) => boolean) &
    ((result: Decoded<Get<O, "validate">, A>) => result is infer B extends Decoded<Get<O, "validate">, A>)
    ? B
    : Decoded<Get<O, "validate">, A>

type RefusalOf<T> = unknown extends T ? never : T extends Throttle<infer E> ? E | CircuitOpenError : never

// The conditions below always hold. They make each type resolve to a plain one, which an editor shows as such, and
// which a user's declarations can spell without naming this module.

/** The errors that the options `O` add to a run. */
export type AddedError<A, O> = [O] extends [unknown]
  ? | IfSet<Get<O, "until" | "validate">, ResultRejectedError<A>>
    | IfSet<Get<O, "attemptTimeout">, AttemptTimeoutError>
    | IfSet<Get<O, "timeout">, RetryTimeoutError>
    | IfSet<Get<O, "breaker">, CircuitOpenError>
    | RefusalOf<Get<O, "throttle">>
    | Effect.Error<Programs<O, Hook>>
  : never

/** The services that the options `O` need. */
export type AddedServices<O> = [O] extends [unknown] ? Effect.Services<Programs<O, Hook | "validate">> : never

/** An Effect retried under the options `O`. */
export type Retried<A, E, R, O> = [O] extends [unknown]
  ? Effect.Effect<Success<A, O>, E | AddedError<A, O>, R | AddedServices<O>>
  : never
