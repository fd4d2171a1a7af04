/** A library that is built with `declaration` can export what our functions return, without annotating it. */
import { Budget, callWithRetryAsync, createExecutor, Preview, retryTask, withRetry } from "@retrykit/adapters"
import { createBreaker } from "@retrykit/adapters/breaker"
import { parsePolicies, parsePolicy } from "@retrykit/adapters/config"
import { createRetryingFetch } from "@retrykit/adapters/http"
import { Backoff, Policy, Retry } from "@retrykit/core"
import * as Http from "@retrykit/core/Http"
import * as PolicyConfig from "@retrykit/core/PolicyConfig"
import { openRetryQueue } from "@retrykit/durable"
import * as RetryQueue from "@retrykit/durable/RetryQueue"
import { Effect, Schema, Stream } from "effect"
import { HttpClient } from "effect/http"

export const schedules = [Backoff.fixed(1).pipe(Backoff.cap(1)), Policy.make()] as const
export const guards = { budget: Budget.make(), breaker: createBreaker(), executor: createExecutor({ concurrency: 1 }) }
export const bounds = Preview.bounds()
export const wrapped = withRetry(async (n: number) => n, {}, { validate: String })
export const futures = [callWithRetryAsync(() => 1), retryTask(() => 1)] as const
export const retryingFetch = createRetryingFetch()
export const configured = [parsePolicy({}), parsePolicies({}), PolicyConfig.config("RETRY")] as const
export const Settings = Schema.Struct({ retry: PolicyConfig.schema })

export const retried = Effect.succeed(1).pipe(Retry.retry({}, { until: (n) => n > 0, timeout: "1s" }))
export const audited = (audit: Effect.Effect<void, never, "Audit">, schema: Schema.Codec<1, 1, "Lookup">) =>
  Retry.retry(Effect.succeed(1), {}, { validate: Schema.decodeUnknownEffect(schema), onRetry: () => audit })
export const resumed = Retry.resume(() => Stream.make(1), {}, { timeout: "1s", attemptTimeout: "1s" })
export const operator = Retry.retry({ maxAttempts: 3 })
export const operatorWithOptions = Retry.retry({ maxAttempts: 3 }, { timeout: "1s" })
export const hedging = Retry.hedge({ after: "1s" })
export const generic = <A, E, R>(self: Effect.Effect<A, E, R>) => Retry.retry(self, {}, { attemptTimeout: "1s" })
export const polling = <A, E, R>(self: Effect.Effect<A, E, R>, until: (result: A) => boolean) =>
  self.pipe(Retry.retry({}, { until, onRetry: () => Effect.void }))
export const decoding = <A, I>(self: Effect.Effect<I>, schema: Schema.Codec<A, I>) =>
  Retry.retry(self, {}, { validate: Schema.toStandardSchemaV1(schema) })
export const genericCall = <T>(fn: () => Promise<T>, until: (result: T) => boolean) => retryTask(fn, {}, { until })
export const client = Effect.map(HttpClient.HttpClient, Http.retry({}, { timeout: "1s" }))
export const httpOperator = Http.retry({}, { timeout: "1s" })

export const queue = await openRetryQueue()
export const tasks = queue.define(
  "a",
  (n: number) => n,
  {},
  { schema: Schema.toStandardSchemaV1(Schema.FiniteFromString) }
)
export const record = await tasks.get("1")
export const layer = RetryQueue.layer()
export const submitted = Effect.gen(function* () {
  const service = yield* RetryQueue.RetryQueue
  return yield* (yield* service.define("a", (n: number) => Effect.succeed(n))).submit(1)
})
