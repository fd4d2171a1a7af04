/** The types of a retrier, in Promise code and in Effect. */
import {
  Backoff,
  callWithRetry,
  createRetrier,
  type ItemOutcome,
  type Retrier as PlainRetrier
} from "@retrykit/adapters"
import { policyFromEnv } from "@retrykit/adapters/config"
import {
  type AttemptTimeoutError,
  type CircuitOpenError,
  type InvalidPolicyError,
  type QueueFullError,
  type ResultRejectedError,
  Retrier,
  type RetryTimeoutError
} from "@retrykit/core"
import * as Http from "@retrykit/core/Http"
import * as PolicyConfig from "@retrykit/core/PolicyConfig"
import { Config, Context, Effect, type Layer, type Stream } from "effect"
import type { HttpClient, HttpClientError } from "effect/http"
import { typeOf } from "./typeOf.js"

declare const load: () => Promise<number>

export const plain = createRetrier({ name: "a", policy: policyFromEnv("A"), throttle: { rate: 5 } })
typeOf(plain).is<PlainRetrier>()
typeOf(plain.call(load, { policy: Backoff.fixed(1), until: (n) => n > 0 })).is<Promise<number>>()
typeOf(plain.call(load, { validate: (n) => `${n}` })).is<Promise<string>>()
createRetrier({
  actualCost: (reply: { tokens: number }) => reply.tokens,
  policy: { retryAfter: (error: Error) => error.name.length }
})
// @ts-expect-error it belongs inside `policy`
createRetrier({ maxAttempts: 3 })

// A fallback widens the result, and the nearest one counts.
typeOf(callWithRetry(load, {}, { fallback: async () => null })).is<Promise<number | null>>()
export const cached = plain.with({ fallback: () => null })
typeOf(cached.for("tenant").call(load)).is<Promise<number | null>>()
typeOf(cached.call(load, { fallback: () => [1] })).is<Promise<number | Array<number>>>()

typeOf(plain.map(["a"], async (text) => text.length, { cost: (text) => ({ tokens: text.length }), ordered: true })).is<
  AsyncGenerator<ItemOutcome<string, number>, void, undefined>
>()

declare class Pager extends Promise<Array<string>> {
  withResponse(): Promise<Response>
}
declare class Client {
  protected key: string
  readonly chat: { create(body: { stream: true }): Promise<ReadableStream>; create(body: object): Pager; size: number }
  get<T>(path: string): Promise<T>
  count(): number
}
declare const client: Client

typeOf(plain.wrap((n: number) => `${n}`)(1)).is<Promise<string>>()
typeOf(plain.wrap(client, { methods: ["get"] })).is<Client>()
export const wrapped = plain.wrap(client, { methods: ["chat.create", "count", "get"] })
typeOf(wrapped.chat.create({ stream: true })).is<Promise<ReadableStream>>()
typeOf(wrapped.chat.create({})).is<Promise<Array<string>>>()
typeOf(wrapped.count()).is<Promise<number>>()
typeOf(wrapped.get<1>("/")).is<Promise<1>>()
typeOf(plain.wrap(client, { methods: { count: { fallback: () => null }, get: {} } }).count()).is<
  Promise<number | null>
>()
// @ts-expect-error a misspelt method
plain.wrap(client, { methods: ["chat.creat"] })
// @ts-expect-error no method
plain.wrap(client, { methods: ["chat.size"] })
// @ts-expect-error a misspelt method
plain.wrap(client, { methods: { cont: {} } })

type Busy = { _tag: "Busy" }
type Usual = AttemptTimeoutError | CircuitOpenError
declare const work: Effect.Effect<number, Busy, "Db">
declare const audit: Effect.Effect<void, "AuditError", "Audit">
declare const words: Stream.Stream<string, "ReadError">
declare const http: HttpClient.HttpClient

// The error channel holds only what the options can cause.
export const retrier = Retrier.make({ name: "a" })
typeOf(work.pipe(retrier.retry)).is<Effect.Effect<number, Busy | Usual, "Db">>()
typeOf(Retrier.make({ throttle: false }).retry(work)).is<Effect.Effect<number, Busy | AttemptTimeoutError, "Db">>()
typeOf(Retrier.make({ throttle: { maxPending: 5 }, timeout: "1s" }).retry(work)).is<
  Effect.Effect<number, Busy | Usual | QueueFullError | RetryTimeoutError, "Db">
>()
typeOf(retrier.retry(work, { until: (n) => n > 0, onRetry: () => audit })).is<
  Effect.Effect<number, Busy | Usual | ResultRejectedError<number> | "AuditError", "Db" | "Audit">
>()
typeOf(retrier.with({ fallback: () => Effect.succeed(null) }).retry(work)).is<
  Effect.Effect<number | null, Busy | AttemptTimeoutError, "Db">
>()
typeOf(work.pipe(retrier.retry({ timeout: "1s" }))).is<Effect.Effect<number, Busy | Usual | RetryTimeoutError, "Db">>()
// @ts-expect-error a misspelt option
Retrier.make({ name: "a", timeot: 1 })

typeOf(words.pipe(retrier.map((word) => Effect.as(work, word.length), { cost: (word) => word.length }))).is<
  Stream.Stream<Retrier.ItemOutcome<string, number, Busy | Usual>, "ReadError" | CircuitOpenError, "Db">
>()
typeOf(Http.retryWith(http, retrier)).is<HttpClient.HttpClient.With<HttpClientError.HttpClientError | Usual>>()

export class Search extends Context.Service<Search, Retrier.Retrier>()("Search") {}
const options = Config.map(PolicyConfig.config("SEARCH"), (policy) => ({ name: "search", policy }))
typeOf(Retrier.layer(Search, options)).is<Layer.Layer<Search, Config.ConfigError | InvalidPolicyError>>()

export class Narrow extends Context.Service<Narrow, Retrier.Retrier<Usual>>()("Narrow") {}
export const narrow = Retrier.layer(Narrow, { name: "a" })
// @ts-expect-error the service's type does not allow for a timeout
Retrier.layer(Narrow, { timeout: "1s" })
