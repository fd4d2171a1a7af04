/**
 * One value for each dependency, right with nothing set. It retries what is not known to be final, learns the service's
 * limit, and holds calls through an outage. For an `HttpClient`, see `Http.retryWith`.
 */
import type * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import { dual } from "effect/Function"
import * as Layer from "effect/Layer"
import * as Stream from "effect/Stream"
import type { CircuitOpenError, InvalidPolicyError, QueueFullError } from "./Errors.js"
import type * as Host from "./internal/hosts/fiber.js"
import type { OwnError, Programs } from "./internal/hosts/operatorTypes.js"
import { settingFields } from "./internal/hosts/optionTable.js"
import { bodyFields } from "./internal/http/readBody.js"
import { httpFields } from "./internal/http/rules.js"
import { callable, read, unsupported } from "./internal/input/readers.js"
import type { RetrierSettings } from "./internal/retrier/configuration.js"
import { Dependency, DependencyId } from "./internal/retrier/dependency.js"
import { effectCall } from "./internal/retrier/effectCall.js"
import type { Stats } from "./internal/retrier/figures.js"
import { type ItemOutcome, mapFields, type MapOptions as Mapping } from "./internal/retrier/mapping.js"
import { mapStream } from "./internal/retrier/mapStream.js"
import type {
  DefaultError,
  ErrorOf,
  Exactly,
  FallbackOf,
  Options,
  ServicesOf,
  Unanswered
} from "./internal/retrier/operatorTypes.js"
import { optionsReader } from "./internal/retrier/options.js"
import { CurrentEnclosure } from "./internal/round/nesting.js"

export type { Stats } from "./internal/retrier/figures.js"
export type { ItemOutcome } from "./internal/retrier/mapping.js"
export type { Options } from "./internal/retrier/operatorTypes.js"
export type { Progress } from "./internal/retrier/progress.js"

/** The options of `map`, for `Item`s whose Effect succeeds with `A` or fails with `E`. */
export interface MapOptions<Item = unknown, A = unknown, E = unknown>
  extends Omit<Options<A, E>, "cost" | "priority">, Mapping<Item> {}

/** Every error that a retrier's own options can cause. */
export type RetrierError = OwnError<unknown> | QueueFullError

type None = Record<never, never>

/** A retrier whose options can cause the errors `X`, need the services `S`, and fall back to an `F`. */
export interface Retrier<out X = RetrierError, out S = never, out F = never> {
  /**
   * Retries an Effect: `self.pipe(retrier.retry)`. Overrides for one call follow the Effect, or in a pipe stand in its place.
   * It has a single signature, since `pipe` could infer nothing from several.
   */
  readonly retry: <
    const First extends Effect.Effect<unknown, unknown, unknown> | Options | undefined = undefined,
    const O extends OptionsFor<First> = None
  >(
    selfOrOverrides?: First,
    overrides?: Exactly<O, Options> & OptionsFor<First>
  ) => [First] extends [Effect.Effect<infer A, infer E, infer R>]
    ? Retried<A, E, R, O, X, S, F>
    : <A, E, R>(self: Effect.Effect<A, E, R>) => Retried<A, E, R, First, X, S, F>
  /**
   * Calls `f` for each item of a Stream, as fast as the service allows, and emits each outcome. One item's failure does not
   * end the rest. It reads ahead only as far as the throttle has room. When an outage passes `maxOutage`, it emits the
   * outcomes of what it has read, and fails with `CircuitOpenError`.
   */
  readonly map: {
    <Item, A, E, R, const O extends MapOptions<Item, A, E> = None>(
      f: (item: Item) => Effect.Effect<A, E, R>,
      options?: Exactly<O, MapOptions> & MapOptions<Item, A, E>
    ): <E2, R2>(self: Stream.Stream<Item, E2, R2>) => Mapped<Item, A | FallbackOf<O, F>, E, X, O, E2, R | R2 | S>
    <Item, E2, R2, A, E, R, const O extends MapOptions<Item, A, E> = None>(
      self: Stream.Stream<Item, E2, R2>,
      f: (item: Item) => Effect.Effect<A, E, R>,
      options?: Exactly<O, MapOptions> & MapOptions<Item, A, E>
    ): Mapped<Item, A | FallbackOf<O, F>, E, X, O, E2, R | R2 | S>
  }
  /** Another retrier, which shares this one's throttle and figures. */
  readonly with: <const O extends Options>(
    overrides: Exactly<O, Options>
  ) => Retrier<Unanswered<X | ErrorOf<O>, O>, S | ServicesOf<O>, FallbackOf<O, F>>
  /** The same, with a throttle of its own for this key: a tenant or a model. */
  readonly for: (key: string | number) => Retrier<X, S, F>
  readonly stats: () => Stats
}

/** The overrides that suit the Effect `Self`. */
export type OptionsFor<Self> = Options<Effect.Success<Self>, Effect.Error<Self>>

/** An Effect under a `Retrier<X, S, F>` and the overrides `O`. */
export type Retried<A, E, R, O, X, S, F> = [O] extends [unknown]
  ? Effect.Effect<A | FallbackOf<O, F>, E | Unanswered<X | ErrorOf<O, A>, O>, R | S | ServicesOf<O>>
  : never

/** The outcomes of `map`. The stream itself fails only as its source does, for an outage, or as `onProgress` does. */
export type Mapped<Item, A, E, X, O, SourceError, R> = Stream.Stream<
  ItemOutcome<Item, A, E | Unanswered<X | ErrorOf<O>, O>>,
  SourceError | CircuitOpenError | Effect.Error<Programs<O, "onProgress">>,
  R | ServicesOf<O> | Effect.Services<Programs<O, "onProgress">>
>

/** What the options `O` make. */
export type Made<O> = Retrier<Unanswered<DefaultError<O> | ErrorOf<O>, O>, ServicesOf<O>, FallbackOf<O>>

const validate = unsupported("decides the type of one result; decode inside the Effect, or use Retry.retry")
const fields = { ...httpFields, ...bodyFields, ...settingFields, validate, fallback: callable }
const readOptions = optionsReader<RetrierSettings>(fields)
const readMapOptions = optionsReader<RetrierSettings>({ ...fields, ...mapFields })

const operator = (dependency: Dependency<RetrierSettings>) => (self: Host.AnyEffect) =>
  Effect.withFiber((fiber) => effectCall(self, dependency.startCall(fiber.getRef(CurrentEnclosure))))

const retrierOf = (dependency: Dependency<RetrierSettings>): Retrier<never> => {
  const overridden = (overrides: unknown) =>
    overrides === undefined ? dependency : dependency.with(readOptions(overrides))
  const retry = (first: unknown, second: unknown) =>
    Effect.isEffect(first) ? operator(overridden(second))(first as Host.AnyEffect) : operator(overridden(first))
  const map = dual(
    (args) => Stream.isStream(args[0]),
    (self: Stream.Stream<unknown, unknown>, f: unknown, options: unknown) =>
      mapStream(self, read(callable, f, "f"), dependency, readMapOptions(options))
  )
  return {
    [DependencyId]: dependency,
    retry,
    map,
    with: (overrides: unknown) => retrierOf(overridden(overrides)),
    for: (key: unknown) => retrierOf(dependency.for(key)),
    stats: () => dependency.stats()
  } as never
}

/**
 * Makes the retrier of one dependency. Keep it, and share it: it holds what is learnt about the service. Bad options throw
 * `InvalidPolicyError`.
 *
 * @example
 * ```ts
 * import { Retrier } from "@retrykit/core"
 * import { Effect, Stream } from "effect"
 *
 * const search = Retrier.make()
 * const lookUp = (word: string) => Effect.succeed(word.length)
 * console.log(await Effect.runPromise(lookUp("one").pipe(search.retry))) // => 3
 *
 * const outcomes = Stream.make("two", "three").pipe(search.map(lookUp), Stream.runCollect)
 * console.log((await Effect.runPromise(outcomes)).map(({ status }) => status)) // => [ 'fulfilled', 'fulfilled' ]
 * ```
 */
export const make = <const O extends Options = None>(options?: Exactly<O, Options>): Made<O> =>
  retrierOf(Dependency.make(readOptions(options))) as never

/**
 * Provides a retrier as a service. `options` may be a `Config`, or any other Effect. Each build of the layer has a throttle
 * and figures of its own, and needs no store.
 *
 * @example
 * ```ts
 * import { Retrier } from "@retrykit/core"
 * import * as PolicyConfig from "@retrykit/core/PolicyConfig"
 * import { Config, Context } from "effect"
 *
 * export class Search extends Context.Service<Search, Retrier.Retrier>()("Search") {}
 *
 * const options = Config.map(PolicyConfig.config("SEARCH_RETRY"), (policy) => ({ name: "search", policy }))
 * export const SearchLive = Retrier.layer(Search, options)
 * ```
 */
export const layer: {
  <Id, Service, const O extends Options, E, R>(
    key: Context.Key<Id, Service> & Fitting<O, Service>,
    options: Effect.Effect<O, E, R>
  ): Layer.Layer<Id, E | InvalidPolicyError, R>
  <Id, Service, const O extends Options = None>(
    key: Context.Key<Id, Service> & Fitting<O, Service>,
    options?: Exactly<O, Options>
  ): Layer.Layer<Id, InvalidPolicyError>
} = (key: Context.Key<unknown, unknown>, options: unknown) => {
  const given = Effect.isEffect(options) ? options : Effect.succeed(options)
  const made = Effect.flatMap(given, (read) =>
    Effect.try({ try: () => make(read as Options), catch: (error) => error })
  )
  return Layer.effect(key, made) as never
}

/** The service's type must allow for all that the options can cause. */
export type Fitting<O, Service> = [Made<O>] extends [Service]
  ? unknown
  : { readonly "must be a service of the type": Made<O> }
