/**
 * The Effect operators. Typed failures are retried; defects and interruption are not. Giving up fails with the last
 * error itself. A bad policy or option throws `InvalidPolicyError` where the operator is applied.
 */
import * as Effect from "effect/Effect"
import { dual } from "effect/Function"
import type * as Stream from "effect/Stream"
import { invoke } from "./internal/input/userFunction.js"
import type { DurationInput } from "./internal/input/duration.js"
import type { BatchIncompleteError, InvalidPolicyError, ResultRejectedError } from "./Errors.js"
import { Batch, batchItems } from "./internal/modes/batch.js"
import { Resumption } from "./internal/modes/resumption.js"
import type { FailureInfo } from "./internal/round/events.js"
import { Failover, targetSource } from "./internal/modes/failover.js"
import * as Host from "./internal/hosts/fiber.js"
import { Hedge, readHedgeOptions } from "./internal/modes/hedge.js"
import { callable, read } from "./internal/input/readers.js"
import type {
  Accepted,
  AddedError,
  AddedServices,
  AnyOptions,
  AnyPolicy,
  Given,
  Mismatch,
  Retried
} from "./internal/hosts/operatorTypes.js"
import { resume as resumeStream } from "./internal/modes/resume.js"
import { guardsFor } from "./internal/hosts/guardOrder.js"
import { settingFields, signature, withoutResults } from "./internal/hosts/optionTable.js"
import type { MaybeValidator } from "./internal/input/validators.js"
import type { Policy } from "./Policy.js"

export { wasExhausted } from "./internal/failures/exhausted.js"
export type { Options } from "./internal/hosts/operatorTypes.js"

/**
 * A policy for refused results. Until the options `O` are known it is `never`, so an inline `Policy.make` or
 * `Backoff.byTag` infers the errors as its input, and not their intersection with the results.
 */
type ForResults<O, A, SE, SR> = O extends unknown ? Policy<NoInfer<A>, SE, SR> : Policy<NoInfer<A>, SE, SR>

const reads = signature(settingFields)

const operator = (policy: unknown, options: unknown): ((self: Host.AnyEffect) => Host.AnyEffect) => {
  const schedule = reads.policy(policy)
  const settings = reads.options(options)
  const guards = guardsFor(settings)
  return (self) => Host.retry(Host.retriedWork(self), schedule, settings, guards)
}

/**
 * Retries an Effect under a policy. `Schedule.CurrentMetadata` works inside it as it does inside `Effect.retry`.
 *
 * @example
 * ```ts
 * import { Retry } from "@retrykit/core"
 * import { Effect } from "effect"
 *
 * let progress = 0
 * const poll = Effect.sync(() => (progress += 50))
 * const finished = poll.pipe(Retry.retry({ delay: 10 }, { until: (percent) => percent === 100 }))
 * console.log(await Effect.runPromise(finished)) // => 100
 * ```
 */
export const retry: {
  <E, SE = never, SR = never>(
    policy?: Policy<E, SE, SR>
  ): <A, R, E2 extends E = E>(
    self: Effect.Effect<A, E, R> & Effect.Effect<A, E2, R>
  ) => Effect.Effect<A, E2 | SE, R | SR>
  <
    A,
    E,
    O extends Accepted<A, E, V, T>,
    V extends MaybeValidator<A> = MaybeValidator<A>,
    T = undefined,
    SE = never,
    SR = never
  >(
    policy: Policy<NoInfer<E>, SE, SR> | ForResults<O, A, SE, SR> | undefined,
    options: Given<O, V, T>
  ): <R, A2 extends A = A, E2 extends E = E>(
    self: Effect.Effect<A, E, R> & Effect.Effect<A2, E2, R>
  ) => Retried<A2, E2 | SE, R | SR, O>
  <A, E, R, SE = never, SR = never>(
    self: Effect.Effect<A, E, R>,
    policy?: Policy<NoInfer<E>, SE, SR>
  ): Effect.Effect<A, E | SE, R | SR>
  /** No call fits this. TypeScript 7 words its error from the last signature that it tries, and this suits both forms. */
  <First extends Effect.Effect<unknown, unknown, unknown> | AnyPolicy | undefined>(
    selfOrPolicy: First,
    policyOrOptions: (First extends Effect.Effect<unknown, infer E, unknown>
      ? Policy<E, unknown, unknown>
      : AnyOptions) &
      Mismatch
  ): unknown
  <
    A,
    E,
    R,
    O extends Accepted<A, E, V, T>,
    V extends MaybeValidator<A> = MaybeValidator<A>,
    T = undefined,
    SE = never,
    SR = never
  >(
    self: Effect.Effect<A, E, R>,
    policy: Policy<NoInfer<E>, SE, SR> | ForResults<O, A, SE, SR> | undefined,
    options: Given<O, V, T>
  ): Retried<A, E | SE, R | SR, O>
} = ((first: unknown, second: unknown, third: unknown): unknown => {
  // Not `dual`, which would leave a bad policy unnoticed until the operator meets an Effect.
  return Effect.isEffect(first) ? operator(second, third)(first as Host.AnyEffect) : operator(first, second)
}) as never

/**
 * Gives each attempt the next target, and waits only once every target has been tried. The policy's count covers all
 * attempts; options that give no count let each target be tried once. A function or an Effect as `targets` is asked
 * again before each attempt.
 *
 * @example
 * ```ts
 * import { Retry } from "@retrykit/core"
 * import { Effect } from "effect"
 *
 * const ping = (host: string) => (host === "eu" ? Effect.fail("down") : Effect.succeed(`${host} answered`))
 * console.log(await Effect.runPromise(Retry.failover(["eu", "us"], ping))) // => us answered
 * ```
 */
export const failover = <
  Target,
  A,
  E,
  R,
  O extends Accepted<A, E | TE, V, T> = Record<never, never>,
  V extends MaybeValidator<A> = MaybeValidator<A>,
  T = undefined,
  TE = never,
  TR = never,
  SE = never,
  SR = never
>(
  targets:
    | ReadonlyArray<Target>
    | Effect.Effect<ReadonlyArray<Target>, TE, TR>
    | (() => ReadonlyArray<Target> | Effect.Effect<ReadonlyArray<Target>, TE, TR>),
  task: (target: Target) => Effect.Effect<A, E, R>,
  policy?: Policy<NoInfer<E | TE>, SE, SR> | ForResults<O, A, SE, SR>,
  options?: Given<O, V, T> & Accepted<A, E | TE, V, T>
): Retried<A, E | TE | SE, R | TR | SR, O> => {
  if (!Effect.isEffect(targets)) read(targetSource, targets, "targets")
  read(callable, task, "task")
  const checkedPolicy = reads.checkPolicy(policy)
  const settings = reads.options(options)
  const source = Array.isArray(targets)
    ? targets
    : Host.retriedWork(invoke(() => (Effect.isEffect(targets) ? targets : (targets as () => unknown)())))
  return Effect.suspend(() => {
    const mode = new Failover(source, checkedPolicy, settings)
    const work = Host.retriedWork(Effect.suspend(() => task(mode.target as Target) as Host.AnyEffect))
    return Host.retry(work, mode.schedule, settings, mode.guards, mode.play)
  }) as never
}

/** When hedged attempts start. */
export interface HedgeOptions {
  /** How long an attempt may run before another starts beside it. With 0, all of them start at once. */
  readonly after: DurationInput
  /** The number of attempts, the first included, up to 100. Default: 2. */
  readonly maxAttempts?: number | undefined
}

/**
 * Starts another attempt when one is slow, or at once when one fails. The first success wins and the others are
 * interrupted. Each extra attempt draws on the `budget`. Hedge only what is safe to run twice.
 *
 * @example
 * ```ts
 * import { Retry } from "@retrykit/core"
 * import { Effect } from "effect"
 *
 * let calls = 0
 * const lookup = Effect.suspend(() => (++calls === 1 ? Effect.never : Effect.succeed("from the hedge")))
 * console.log(await Effect.runPromise(lookup.pipe(Retry.hedge({ after: "20ms" })))) // => from the hedge
 * ```
 */
export const hedge: {
  <A, E, O extends Accepted<A, E, V, T> & HedgeOptions, V extends MaybeValidator<A> = MaybeValidator<A>, T = undefined>(
    options: Given<O, V, T, keyof HedgeOptions>
  ): <R, A2 extends A = A, E2 extends E = E>(
    self: Effect.Effect<A, E, R> & Effect.Effect<A2, E2, R>
  ) => Retried<A2, E2, R, O>
  <
    A,
    E,
    R,
    O extends Accepted<A, E, V, T> & HedgeOptions,
    V extends MaybeValidator<A> = MaybeValidator<A>,
    T = undefined
  >(
    self: Effect.Effect<A, E, R>,
    options: Given<O, V, T, keyof HedgeOptions>
  ): Retried<A, E, R, O>
} = dual(2, (self: Host.AnyEffect, options: unknown) => {
  const settings = readHedgeOptions(settingFields, options)
  const guards = guardsFor(settings)
  return Effect.suspend(() => {
    const mode = new Hedge(settings)
    return Host.retry(Host.effectWork(self), mode.schedule, settings, guards, mode.play)
  })
})

/**
 * Reopens a failed Stream from the last item that it delivered, which is `undefined` at first. Each new item resets
 * the policy, unless that has `resetAfter`. `attemptTimeout` and `timeout` limit the wait for one item, not the life of
 * the stream.
 *
 * @example
 * ```ts
 * import { Retry } from "@retrykit/core"
 * import { Effect, Stream } from "effect"
 *
 * const oneThenFail = (last: number | undefined) => Stream.concat(Stream.make((last ?? 0) + 1), Stream.fail("reset"))
 * const items = Retry.resume(oneThenFail, { delay: 0 }).pipe(Stream.take(4), Stream.runCollect)
 * console.log(await Effect.runPromise(items)) // => [ 1, 2, 3, 4 ]
 * ```
 */
export const resume = <
  A,
  E,
  R,
  O extends Omit<Accepted<never, E, undefined, T>, "until" | "validate" | "onDiscard" | "actualCost"> = Record<
    never,
    never
  >,
  T = undefined,
  SE = never,
  SR = never
>(
  open: (last: A | undefined) => Stream.Stream<A, E, R>,
  policy?: Policy<NoInfer<E>, SE, SR>,
  options?: Given<O, undefined, T> &
    Omit<Accepted<never, E, undefined, T>, "until" | "validate" | "onDiscard" | "actualCost">
): Stream.Stream<A, E | SE | AddedError<never, O>, R | SR | AddedServices<O>> => {
  read(callable, open, "open")
  const schedule = reads.policy(policy)
  const settings = signature({ ...settingFields, ...withoutResults() }).options(options)
  return resumeStream(open as never, () => new Resumption(schedule, settings)) as never
}

/** What a batch of `Item`s takes. Its own errors are `E`. */
type ForBatch<Item, E, T> = Omit<
  Accepted<Array<Item>, E, undefined, T>,
  "until" | "validate" | "onDiscard" | "actualCost" | "onFailure"
> & {
  readonly onFailure?: ((error: BatchIncompleteError<Item>, info: FailureInfo) => unknown) | undefined
}

/**
 * Sends `items`, and then only those that `send` succeeds with, which are the ones that failed, until there are none. A
 * shorter list starts the policy afresh, and a failure retries all that remained. Every way of giving up fails with a
 * `BatchIncompleteError`, which has what is `remaining`. An interruption or a defect tells that to `onFailure`.
 *
 * @example
 * ```ts
 * import { Retry } from "@retrykit/core"
 * import { Effect } from "effect"
 *
 * const takeEven = (numbers: Array<number>) => Effect.succeed(numbers.filter((n) => n % 2 === 1))
 * const error = await Effect.runPromise(Effect.flip(Retry.batch([1, 2, 3, 4], takeEven, { delay: 10 })))
 * console.log(error.remaining) // => [ 1, 3 ]
 * ```
 */
export const batch = <
  Item,
  E,
  R,
  O extends ForBatch<Item, E, T> = Record<never, never>,
  T = undefined,
  SE = never,
  SR = never
>(
  items: ReadonlyArray<Item>,
  send: (remaining: Array<Item>) => Effect.Effect<ReadonlyArray<NoInfer<Item>>, E, R>,
  policy?: Policy<NoInfer<E | Array<Item>>, SE, SR>,
  options?: Given<O, undefined, T> & ForBatch<NoInfer<Item>, E, T>
): Effect.Effect<
  void,
  BatchIncompleteError<Item, E | SE | ResultRejectedError<Array<Item>> | InvalidPolicyError | AddedError<never, O>>,
  R | SR | AddedServices<O>
> => {
  read(batchItems, items, "items")
  read(callable, send, "send")
  const schedule = reads.policy(policy)
  const settings = signature({ ...settingFields, ...withoutResults("a batch") }).options(options)
  return Effect.suspend(() => {
    if (items.length === 0) return Effect.void
    const mode = new Batch(items, settings)
    const attempt = Effect.suspend(() => {
      const [remaining, report] = mode.turn()
      return Effect.map(send(remaining as Array<Item>) as Host.AnyEffect, report)
    })
    const run = Host.retry(Host.retriedWork(attempt), schedule, settings, mode.guards, mode.play)
    return Effect.mapError(run, (cause) => mode.errorFor(cause))
  }) as never
}
