import {
  type AttemptTimeoutError,
  Backoff,
  type CircuitOpenError,
  type QueueFullError,
  type ResultRejectedError,
  Retry,
  type RetryTimeoutError,
  Throttle
} from "@retrykit/core"
import * as Http from "@retrykit/core/Http"
import type { PolicyConfig } from "@retrykit/core/PolicyConfig"
import { Effect, Schedule, Schema, type Stream } from "effect"
import type { HttpClient, HttpClientError } from "effect/http"
import type { CircuitBreaker } from "effect/persistence"
import { typeOf } from "./typeOf.js"

type Done = { state: "done"; url: string }
type Job = Done | { state: "running" }
type Busy = { _tag: "Busy"; status: number }
type Db = "Db"
declare const poll: Effect.Effect<Job, Busy, Db>
declare const isDone: (job: Job) => job is Done
declare const breaker: CircuitBreaker.CircuitBreaker
declare const audit: Effect.Effect<boolean, "AuditError", "Audit">
const policy = Backoff.fixed("1s")

// With no options, or with ones that cannot fail, nothing is added.
typeOf(poll.pipe(Retry.retry(policy))).is<Effect.Effect<Job, Busy, Db>>()
typeOf(poll.pipe(Retry.retry())).is<Effect.Effect<Job, Busy, Db>>()
typeOf(Retry.retry(poll, { maxAttempts: 3 })).is<Effect.Effect<Job, Busy, Db>>()
typeOf(poll.pipe(Retry.retry(policy, { retryOn: (error) => error.status > 499, name: "poll" }))).is<
  Effect.Effect<Job, Busy, Db>
>()
typeOf(Retry.retry(poll, policy, { onFailure: (error) => error, onDiscard: (job) => job.state })).is<
  Effect.Effect<Job, Busy, Db>
>()

// Each option adds its own error.
typeOf(poll.pipe(Retry.retry(policy, { timeout: "5s" }))).is<Effect.Effect<Job, Busy | RetryTimeoutError, Db>>()
typeOf(poll.pipe(Retry.retry(policy, { breaker }))).is<Effect.Effect<Job, Busy | CircuitOpenError, Db>>()
typeOf(poll.pipe(Retry.retry(policy, { throttle: Throttle.make(), cost: 2 }))).is<
  Effect.Effect<Job, Busy | CircuitOpenError, Db>
>()
typeOf(
  poll.pipe(
    Retry.retry(policy, {
      throttle: Throttle.make(),
      cost: { tokens: 9 },
      actualCost: (job) => ({ tokens: job.state.length })
    })
  )
).is<Effect.Effect<Job, Busy | CircuitOpenError, Db>>()
typeOf(poll.pipe(Retry.retry(policy, { throttle: Throttle.make({ maxPending: 9 }).for("a") }))).is<
  Effect.Effect<Job, Busy | CircuitOpenError | QueueFullError, Db>
>()
typeOf(
  poll.pipe(Retry.retry(policy, { attemptTimeout: "5s", retryOn: (error) => error._tag === "AttemptTimeoutError" }))
).is<Effect.Effect<Job, Busy | AttemptTimeoutError, Db>>()
typeOf(poll.pipe(Retry.retry(policy, { until: (job) => job.state.length > 4 }))).is<
  Effect.Effect<Job, Busy | ResultRejectedError<Job>, Db>
>()

// `until` narrows and `validate` decodes.
typeOf(poll.pipe(Retry.retry(policy, { until: isDone }))).is<Effect.Effect<Done, Busy | ResultRejectedError<Job>, Db>>()
typeOf(Retry.retry(poll, policy, { until: (job) => job.state === "done" })).is<
  Effect.Effect<Done, Busy | ResultRejectedError<Job>, Db>
>()
typeOf(
  poll.pipe(Retry.retry(policy, { validate: Schema.toStandardSchemaV1(Schema.FiniteFromString), until: (n) => n > 0 }))
).is<Effect.Effect<number, Busy | ResultRejectedError<Job>, Db>>()
typeOf(poll.pipe(Retry.retry(policy, { validate: (job) => job.state.length }))).is<
  Effect.Effect<number, Busy | ResultRejectedError<Job>, Db>
>()

// Hooks and schedules bring their errors and services.
typeOf(poll.pipe(Retry.retry(policy, { onRetry: () => audit }))).is<
  Effect.Effect<Job, Busy | "AuditError", Db | "Audit">
>()
typeOf(poll.pipe(Retry.retry(policy.pipe(Schedule.tap(() => audit))))).is<
  Effect.Effect<Job, Busy | "AuditError", Db | "Audit">
>()
typeOf(poll.pipe(Retry.retry(policy.pipe(Schedule.tap(() => audit)), { timeout: 5 }))).is<
  Effect.Effect<Job, Busy | "AuditError" | RetryTimeoutError, Db | "Audit">
>()

// A schedule's input is the error, and an operator can be kept for reuse.
typeOf(poll.pipe(Retry.retry(Backoff.custom((_, error) => error.status)))).is<Effect.Effect<Job, Busy, Db>>()
const withTimeout = Retry.retry(policy, { timeout: "5s" })
typeOf(withTimeout(poll)).is<Effect.Effect<Job, Busy | RetryTimeoutError, Db>>()
typeOf(Effect.retry(poll, policy.pipe(Backoff.cap("1s"), Backoff.maxAttempts(3)))).is<Effect.Effect<Job, Busy, Db>>()
// @ts-expect-error
poll.pipe(Retry.retry(Backoff.custom((_, error: string) => error.length)))
// @ts-expect-error
poll.pipe(Retry.retry(policy, { retryOn: (error: string) => error === "" }))
// @ts-expect-error
poll.pipe(Retry.retry(policy, { name: "poll", timeot: 5 }))

// A policy from configuration lacks a key of the options, and so is assignable to them without being a subtype.
declare const configured: PolicyConfig
typeOf(poll.pipe(Retry.retry(configured))).is<Effect.Effect<Job, Busy, Db>>()
typeOf(Retry.retry(poll, configured)).is<Effect.Effect<Job, Busy, Db>>()
typeOf(poll.pipe(Retry.retry(configured, { name: "poll" }))).is<Effect.Effect<Job, Busy, Db>>()

// Untyped options may need any service, but bring no error that a caller would have to handle.
declare const untyped: ReturnType<typeof JSON.parse>
export const stillBusy: Effect.Effect<unknown, Busy, unknown> = Retry.retry(poll, policy, untyped)

// The other operators.
typeOf(Retry.failover(["a"], () => poll)).is<Effect.Effect<Job, Busy, Db>>()
typeOf(Retry.failover(["a"], (_host) => poll, {}, { until: isDone, retryOn: (error) => error.status > 0 })).is<
  Effect.Effect<Done, Busy | ResultRejectedError<Job>, Db>
>()
typeOf(Retry.failover(Effect.fail("NoHosts" as const), () => poll)).is<Effect.Effect<Job, Busy | "NoHosts", Db>>()
typeOf(poll.pipe(Retry.hedge({ after: "50ms", retryOn: (error) => error.status > 0 }))).is<
  Effect.Effect<Job, Busy, Db>
>()
declare const feed: (last: number | undefined) => Stream.Stream<number, Busy, Db>
typeOf(Retry.resume(feed)).is<Stream.Stream<number, Busy, Db>>()
typeOf(Retry.resume(feed, policy, { attemptTimeout: "5s" })).is<Stream.Stream<number, Busy | AttemptTimeoutError, Db>>()
declare const client: HttpClient.HttpClient
export const retrying: HttpClient.HttpClient = client.pipe(
  Http.retry(policy, { until: ({ status }) => status !== 202 })
)
typeOf(Http.retry(client, policy, { timeout: "5s" })).is<
  HttpClient.HttpClient.With<HttpClientError.HttpClientError | RetryTimeoutError>
>()

// Options that are kept in a variable may set anything, and bring the channels that their type declares.
type Added = ResultRejectedError<Job> | AttemptTimeoutError | RetryTimeoutError | CircuitOpenError
const kept: Retry.Options<Job, Busy> = { timeout: "1s", onRetry: ({ attempt }) => Effect.log(attempt) }
const audited: Retry.Options<Job, Busy, "AuditError", "Audit"> = { retryOn: () => audit, onFailure: async () => 1 }
typeOf(poll.pipe(Retry.retry(policy, kept))).is<Effect.Effect<Job, Busy | Added, Db>>()
typeOf(Retry.retry(poll, policy, audited)).is<Effect.Effect<Job, Busy | Added | "AuditError", Db | "Audit">>()
typeOf(Retry.hedge(poll, { ...kept, after: "1s" })).is<Effect.Effect<Job, Busy | Added, Db>>()
typeOf(Retry.failover([1], () => poll, policy, kept)).is<Effect.Effect<Job, Busy | Added, Db>>()
// @ts-expect-error the type declares no service
export const undeclared: Retry.Options<Job, Busy> = { onRetry: () => audit }

declare const plainClient: HttpClient.HttpClient
const keptForHttp: Http.Options = { idempotencyKey: true, attemptTimeout: "1s" }
type HttpAdded = HttpClientError.HttpClientError | Exclude<Added, ResultRejectedError<Job>>
typeOf(plainClient.pipe(Http.retry(policy, keptForHttp))).is<HttpClient.HttpClient.With<HttpAdded>>()
typeOf(Http.retry(plainClient, policy, keptForHttp)).is<HttpClient.HttpClient.With<HttpAdded>>()

const exact = { attemptTimeout: "1s", retryOn: (error) => error._tag === "Busy" } satisfies Retry.Options<Job, Busy>
typeOf(poll.pipe(Retry.retry(policy, exact))).is<Effect.Effect<Job, Busy | AttemptTimeoutError, Db>>()
