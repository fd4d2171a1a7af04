/** The types of `createRetrier`. */
import type { Decoded, MaybeValidator } from "@retrykit/core/internal/index"
import type { BodyOptions } from "@retrykit/core/internal/http/readBody"
import type { HttpOptions } from "@retrykit/core/internal/http/rules"
import type {
  DependencyOptions,
  ItemOutcome,
  MapOptions as Mapping,
  Stats
} from "@retrykit/core/internal/retrier/index"
import type { StandardSchemaV1 } from "effect/StandardSchema"
import type { AttemptContext, RetryOptions, Task } from "./types.js"
import type { CheckedNames, Promised, Wrapped } from "./wrapTypes.js"

/**
 * The options of `callWithRetry` for a task that returns `T`, with its policy, and those of `createRetryingFetch`, which only
 * `fetch` reads. By default all but final failures are retried, and an attempt may take 10 minutes.
 */
export interface RetrierOptions<
  T = unknown,
  V = undefined,
  N extends Decoded<V, T> = Decoded<V, T>,
  R = never,
  F = never
>
  extends
    Omit<RetryOptions<T, V, N, R, F>, "throttle">,
    DependencyOptions<never, unknown, NoInfer<R>>,
    HttpOptions,
    BodyOptions {
  /** The implementation that the retrier's `fetch` calls. Default: the global one. */
  readonly fetch?: ((input: never, init: never) => Promise<{ readonly status: number }>) | undefined
}

/** The options of `map`, for `Item`s whose task returns `T`. */
export interface MapOptions<
  Item = unknown,
  T = unknown,
  V = undefined,
  N extends Decoded<V, T> = Decoded<V, T>,
  R = never,
  F = never
>
  extends Omit<RetrierOptions<T, V, N, R, F>, "cost" | "priority">, Mapping<Item> {}

export type Items<Item> = Iterable<Item> | AsyncIterable<Item>

/** The result of the overrides' `fallback` if they have one, and else that of the retrier's. */
export type Either<Own, Inherited> = [Own] extends [never] ? Inherited : Own

/** For options that serve many calls. Their functions are given whatever a call returns, so they name that type themselves. */
export type SharedOptions<T, R, F> = RetrierOptions<T, ((result: T) => unknown) | StandardSchemaV1 | undefined, T, R, F>

/** All calls to one dependency. `F` is what its `fallback` gives. Its members need no `this`. */
export interface Retrier<F = never> {
  /** Calls `task` until it succeeds. `overrides` hold for this call, and a `signal` among them adds to the retrier's. */
  readonly call: <
    T,
    V extends MaybeValidator<T> = MaybeValidator<T>,
    N extends Decoded<V, T> = Decoded<V, T>,
    R = never,
    G = never
  >(
    task: Task<T>,
    overrides?: RetrierOptions<T, V, N, R, G>
  ) => Promise<NoInfer<N | Either<G, F>>>
  /** Another retrier, which shares this one's throttle and figures. */
  readonly with: <T = unknown, R = never, G = never>(overrides: SharedOptions<T, R, G>) => Retrier<Either<G, F>>
  /** The same, with a throttle of its own for this key: a tenant or a model. */
  readonly for: (key: string | number) => Retrier<F>
  readonly wrap: {
    /** `fn`, retried, with the caller's arguments and `this`. */
    <Fn extends (...args: never) => unknown, R = never, G = never>(
      fn: Fn,
      overrides?: Omit<RetrierOptions<Awaited<ReturnType<Fn>>, undefined, Awaited<ReturnType<Fn>>, R, G>, "methods">
    ): Promised<Fn, Either<G, F>>
    /** A view of `client` in which the named methods, and no others, are retried. Each name may be given overrides. */
    <
      Client extends object,
      const Methods extends
        ReadonlyArray<string> | Record<string, RetrierOptions<never, undefined, never, never, unknown>>
    >(
      client: Client,
      options: {
        readonly methods: Methods extends CheckedNames<Client, Methods> ? Methods : CheckedNames<Client, Methods>
      }
    ): Wrapped<Client, Methods extends ReadonlyArray<string> ? Methods[number] : keyof Methods, F, Methods>
  }
  /**
   * A drop-in `fetch`, for an SDK too. Unlike that of `createRetryingFetch`, it also repeats a POST that was refused with
   * 429 or 529, or with 503 or 403 and a hint.
   */
  readonly fetch: typeof fetch
  /**
   * Calls `fn` for each item, as fast as the service allows, and yields each outcome. One item's failure does not end the
   * rest. It reads ahead only as far as the throttle has room, and leaving the loop aborts what runs. When an outage passes
   * `maxOutage`, it yields the outcomes of what it has read, and throws `CircuitOpenError`.
   */
  readonly map: <
    Item,
    T,
    V extends MaybeValidator<T> = MaybeValidator<T>,
    N extends Decoded<V, T> = Decoded<V, T>,
    R = never,
    G = never
  >(
    items: Items<Item>,
    fn: (item: Item, context: AttemptContext) => T | PromiseLike<T>,
    options?: MapOptions<Item, T, V, N, R, G>
  ) => AsyncGenerator<ItemOutcome<Item, NoInfer<N | Either<G, F>>>, void, undefined>
  readonly stats: () => Stats
}
