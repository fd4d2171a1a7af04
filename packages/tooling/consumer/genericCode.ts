/** An application's own helpers are generic, so the types must resolve before the result's type is known. */
import {
  callWithFailover,
  callWithHedging,
  callWithRetry,
  callWithRetryAsync,
  callWithRetrySync,
  type Outcome,
  type Policy,
  type RetryOptions,
  retryTask,
  withRetry
} from "@retrykit/adapters"
import { type AttemptTimeoutError, type ResultRejectedError, Retry, type RetryTimeoutError } from "@retrykit/core"
import type { Queue, Tasks } from "@retrykit/durable"
import type * as RetryQueue from "@retrykit/durable/RetryQueue"
import { Effect, type Stream } from "effect"
import type { StandardSchemaV1 } from "effect/StandardSchema"

declare const policy: Policy.Policy
const options = { timeout: "5s", name: "load" } as const

export const plain = <T>(fn: () => Promise<T>): Array<Promise<T>> => [
  callWithRetry(fn),
  callWithRetry(fn, policy, options),
  callWithRetry(fn, policy, { until: (result) => result !== null }),
  callWithRetryAsync(fn, policy, options),
  callWithFailover(["eu"], fn, policy, options),
  callWithHedging(fn, { after: "1s" }),
  withRetry(fn, policy, options)()
]
export const passedOn = <T>(fn: () => Promise<T>, given?: RetryOptions<T>): Promise<T> =>
  callWithRetry(fn, policy, { ...options, ...given })
export const blocking = <T>(fn: () => T): T => callWithRetrySync(fn, policy, options)
export const background = <T>(fn: () => Promise<T>): Promise<Outcome<T>> => retryTask(fn, policy, options)

export const limited = <A, E, R>(self: Effect.Effect<A, E, R>): Array<Effect.Effect<A, E | RetryTimeoutError, R>> => [
  Retry.retry(self, policy),
  Retry.retry(self, policy, options),
  self.pipe(Retry.retry(policy, options)),
  self.pipe(Retry.hedge({ after: "1s", ...options })),
  Retry.failover(["eu"], () => self, policy, options)
]
export const hooked = <A, E, R>(
  self: Effect.Effect<A, E, R>,
  isReady: (result: A) => boolean
): Effect.Effect<A, E | AttemptTimeoutError | ResultRejectedError<A>, R> =>
  Retry.retry(self, policy, { attemptTimeout: "1s", until: isReady, onRetry: ({ attempt }) => Effect.log(attempt) })
export const filtered = <A, E, R>(self: Effect.Effect<A, E, R>, retryOn: (error: E) => boolean): typeof self =>
  self.pipe(Retry.retry(policy, { retryOn }))
export const narrowed = <A, B extends A>(
  self: Effect.Effect<A>,
  until: (result: A) => result is B
): Effect.Effect<B, ResultRejectedError<A>> => Retry.retry(self, policy, { until })
export const decoded = <A, I>(
  self: Effect.Effect<I>,
  validate: StandardSchemaV1<I, A>
): Effect.Effect<A, ResultRejectedError<I>> => Retry.retry(self, policy, { validate })
export const checked = <T>(fn: () => Promise<unknown>, validate: StandardSchemaV1<unknown, T>): Promise<T> =>
  callWithRetry(fn, policy, { validate })
export const resumed = <A, E, R>(
  open: (last: A | undefined) => Stream.Stream<A, E, R>
): Stream.Stream<A, E | RetryTimeoutError, R> => Retry.resume(open, policy, options)

export const stored = <P, A>(queue: Queue, handler: (payload: P) => Promise<A>): Tasks<P> =>
  queue.define("a", handler, policy, { concurrency: 2 })
export const storedByService = <P, A, E, R>(
  queue: RetryQueue.Service,
  handler: (payload: P) => Effect.Effect<A, E, R>
): Effect.Effect<RetryQueue.Tasks<P>, unknown, R> => queue.define("a", handler, policy, { concurrency: 2 })
