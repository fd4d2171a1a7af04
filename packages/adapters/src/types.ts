/** The types that the Promise functions share. */
import type { Cost } from "@retrykit/core/Throttle"
import type {
  AttemptContext,
  CommonOptions,
  Decoded,
  FailureInfo,
  Logger,
  RetryEvent
} from "@retrykit/core/internal/index"
import type { Policy } from "@retrykit/core/Policy"
import type * as Context from "effect/Context"
import type { Executor } from "./executor.js"

export type { AttemptContext }

/** The work to retry. It may be synchronous. */
export type Task<T> = (context: AttemptContext) => T | PromiseLike<T>

/** A Schedule or policy options. A Schedule that needs the services `R` also needs the `context` option. */
export type PolicyArgument<I, R> = Policy<I, unknown, NoInfer<R>>

/** A promise whose run can be stopped. */
export interface CancellablePromise<T> extends Promise<T> {
  /** Ends the run as an abort with `reason` would. The rejection that follows need not be handled. */
  cancel(reason?: unknown): void
}

/**
 * Options for a task that returns `T`. The other parameters are inferred: `V` is the validator, `N` is what `until`
 * narrows to, `R` is the services in `context`, and `F` is what `fallback` gives. Hooks and predicates may be async, and are waited for. One that
 * throws ends the run with its error.
 */
export interface RetryOptions<
  T = unknown,
  V = undefined,
  N extends Decoded<V, T> = Decoded<V, T>,
  R = never,
  F = never
> extends CommonOptions {
  /** Whether to retry this error. Default: every error. */
  readonly retryOn?: ((error: unknown) => boolean | PromiseLike<boolean>) | undefined
  /** Whether to accept this result, after `validate`. A refused one is retried. A type guard narrows the result. */
  readonly until?:
    ((result: Decoded<V, T>) => result is N) | ((result: Decoded<V, T>) => boolean | PromiseLike<boolean>) | undefined
  /** Decodes each result. A mismatch is retried, and the last one is the `cause` of `ResultRejectedError`. */
  readonly validate?: V | undefined
  /** Called before each wait. */
  readonly onRetry?: ((event: RetryEvent<T>) => unknown) | undefined
  /** Called once, on giving up. */
  readonly onFailure?: ((error: unknown, info: FailureInfo) => unknown) | undefined
  /** Gives the result when the call gives up for want of the service: not after an abort or a final failure. */
  readonly fallback?: ((error: unknown, info: FailureInfo) => F | PromiseLike<F>) | undefined
  /** Called for each result that the caller will never see, so that it can be released. */
  readonly onDiscard?: ((result: T) => unknown) | undefined
  /** What an attempt really took, in the shape of `cost`. The throttle refunds or charges the difference. */
  readonly actualCost?: ((result: T) => Cost | undefined | PromiseLike<Cost | undefined>) | undefined
  /** Rejects the run at once with `signal.reason`, even if the task ignores it. Any number of calls may share one. */
  readonly signal?: AbortSignal | undefined
  /** Makes each attempt wait for a slot, from `createExecutor`. */
  readonly executor?: Executor | undefined
  /** Lets the process exit while this run is waiting. */
  readonly unref?: boolean | undefined
  /** Gets a line for each retry, for a success after retries, and on giving up. `console` and pino both fit. */
  readonly logger?: Logger | undefined
  /** Effect services for the run: a Clock, Random, Logger or Tracer, and whatever the schedule needs. */
  readonly context?: Context.Context<R> | undefined
}
