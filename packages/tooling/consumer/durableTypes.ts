import {
  type AttemptTimeoutError,
  type DefineOptions,
  type FailureInfo,
  type InvalidPolicyError,
  openRetryQueue,
  type Tasks
} from "@retrykit/durable"
import * as Bullmq from "@retrykit/durable/bullmq"
import * as PgBoss from "@retrykit/durable/pg-boss"
import type * as RetryQueue from "@retrykit/durable/RetryQueue"
import { type Effect, type Schedule, Schema, type Scope } from "effect"
import { typeOf } from "./typeOf.js"

type Order = { order: number }
declare const send: (order: Order) => Promise<string>
const Payload = Schema.toStandardSchemaV1(Schema.Struct({ order: Schema.FiniteFromString }))

const queue = await openRetryQueue()

// The payload's type comes from the handler, or from what the schema takes.
typeOf(queue.define("a", send)).is<Tasks<Order>>()
typeOf(queue.define("a", send, { delay: "1m" }, { until: (text) => text.length > 0 })).is<Tasks<Order>>()
typeOf(queue.define("a", ({ order }) => order.toFixed(), {}, { schema: Payload })).is<
  Tasks<{ readonly order: string }>
>()

// `until` sees what `validate` decodes, and the hooks know the task.
queue.define("a", send, {}, { validate: (text) => text.length, until: (n) => (typeOf(n).is<number>(), true) })
queue.define(
  "a",
  () => "1",
  {},
  {
    schema: Payload,
    validate: Schema.toStandardSchemaV1(Schema.FiniteFromString),
    until: (n) => (typeOf(n).is<number>(), true)
  }
)
queue.define("a", send, {}, { onRetry: ({ id }) => typeOf(id).is<string>(), onFailure: (_, { id }) => id.length })
queue.define("a", send, {}, { onFailure: (_: unknown, info: FailureInfo) => info.reason })

// @ts-expect-error `timeout` does not apply to durable tasks
queue.define("a", send, {}, { timeout: "1s" })

type Busy = { _tag: "Busy" }
type Defined<P, R> = Effect.Effect<RetryQueue.Tasks<P>, InvalidPolicyError, R>
declare const service: RetryQueue.Service
declare const work: (order: Order) => Effect.Effect<string, Busy, "Db">
declare const paced: Schedule.Schedule<number, unknown, never, "Pace">
declare const audit: Effect.Effect<void, "AuditError", "Audit">
declare const ask: Effect.Effect<boolean, never, "Ask">
declare const Looked: Schema.Codec<Order, string, "Lookup">
const lookUp = Schema.decodeEffect(Looked)

// Defining needs the services of the handler, the schedule, the hooks and the schemas.
typeOf(service.define("a", work)).is<Defined<Order, "Db">>()
typeOf(service.define("a", work, paced, { concurrency: 2 })).is<Defined<Order, "Db" | "Pace">>()
typeOf(service.define("a", work, {}, { retryOn: () => ask, onFailure: () => audit })).is<
  Defined<Order, "Db" | "Ask" | "Audit">
>()
typeOf(service.define("a", work, {}, { schema: lookUp, onRetry: () => audit })).is<
  Defined<string, "Db" | "Lookup" | "Audit">
>()
typeOf(
  service.define(
    "a",
    work,
    {},
    {
      validate: Schema.toStandardSchemaV1(Schema.FiniteFromString),
      until: (n) => (typeOf(n).is<number>(), ask),
      retryOn: (error) => (typeOf(error).is<Busy | AttemptTimeoutError>(), true)
    }
  )
).is<Defined<Order, "Db" | "Ask">>()

// @ts-expect-error a misspelt option
void service.define("a", work, {}, { concurrency: 2, onRetri: () => {} })

// Options that are kept in a variable need what their type declares, and an attempt brings its own Scope.
const kept: RetryQueue.DefineOptions<string, Busy, "Audit"> = { concurrency: 2, onFailure: () => audit }
typeOf(service.define("a", work, {}, kept)).is<Defined<Order, "Db" | "Audit">>()
declare const borrow: (order: Order) => Effect.Effect<string, Busy, "Db" | Scope.Scope>
typeOf(service.define("a", borrow)).is<Defined<Order, "Db">>()
const keptPlain: DefineOptions<string> = { concurrency: 2, until: (text) => text !== "" }
typeOf(queue.define("a", send, {}, keptPlain)).is<Tasks<Order>>()

// On a job queue, the data's type comes from the handler, unless a schema decodes it.
declare const boss: PgBoss.RetryingOptions["boss"]
typeOf(Bullmq.retrying(send, {}, { key: ({ order }) => order.toFixed() })).is<Bullmq.Processor<Order, string>>()
typeOf(Bullmq.retrying(({ order }) => order, {}, { schema: Payload })).is<Bullmq.Processor<unknown, number>>()
typeOf(PgBoss.retrying(send, { delay: "1m" }, { boss })).is<PgBoss.WorkHandler<Order>>()
// @ts-expect-error It needs the instance.
PgBoss.retrying(send, {}, {})
// @ts-expect-error That is the worker's to set.
Bullmq.retrying(send, {}, { concurrency: 2 })
