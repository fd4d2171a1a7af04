/**
 * Durable retries as an Effect service, on your own `SqlClient` (PostgreSQL or SQLite). A `submit` inside
 * `sql.withTransaction` commits or rolls back with the rest of that transaction.
 */
import type { AttemptTimeoutError, InvalidPolicyError } from "@retrykit/core/Errors"
import {
  type AddedServices,
  type Decoded,
  effectWork,
  type HookReply,
  type MaybeValidator,
  type Reply,
  type Validator
} from "@retrykit/core/internal/index"
import type { Policy } from "@retrykit/core/Policy"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type * as Scope from "effect/Scope"
import type { SqlClient } from "effect/sql/SqlClient"
import type { RetryQueueError } from "./errors.js"
import { makeEngine } from "./internal/engine.js"
import { reading, readQueueOptions } from "./internal/arguments.js"
import { readTask, readTaskName, taskFields } from "./internal/run/taskOptions.js"
import type { Tasks } from "./internal/tasks.js"
import type { Encoded, NameStats, QueueOptions, QueueStats, StopOptions, TaskOptions } from "./types.js"

/**
 * The work of one attempt, which has a `Scope` of its own. A typed failure is retried; a defect makes the task dead.
 * `id` is the idempotency key.
 */
export type Handler<Payload, A, E, R> = (
  payload: Payload,
  context: { readonly id: string; readonly attempt: number }
) => Effect.Effect<A, E, R>

/**
 * Options of `define` that are kept in a variable, for a handler that succeeds with `A` or fails with `E`. Hooks and
 * predicates may return a promise, or an Effect that needs `R`. They see the real error, not its stored form.
 */
export interface DefineOptions<A, E, R = never, Payload = unknown> extends Omit<
  TaskOptions<A, undefined, E | AttemptTimeoutError, Reply<boolean, unknown, R>, HookReply<unknown, R>, Payload>,
  "validate"
> {}

type Accepted<A, E, V, P> = TaskOptions<A, V, E | AttemptTimeoutError, Reply<boolean>, unknown, P>

/** Options `O` as a parameter, with no unknown keys. `O` keeps the services that its hooks need. */
type Given<O, A, E, V, P, More = never> = O &
  Accepted<A, E, V, P> & { readonly [K in Exclude<keyof O, keyof Accepted<A, E, V, P> | More>]: never }

export type { Tasks }

/** What the {@link RetryQueue} service offers. */
export interface Service {
  /** Defines a kind of task whose payload `schema` checks at submit and decodes for each attempt. */
  define<
    S extends Validator<never>,
    A,
    E,
    R = never,
    O extends Accepted<A, E, V, Decoded<S, unknown>> = Record<never, never>,
    V extends MaybeValidator<A> = MaybeValidator<A>,
    I = unknown,
    SR = never
  >(
    name: string,
    handler: Handler<Decoded<S, unknown>, A, E, R>,
    policy: Policy<I, unknown, SR> | undefined,
    options: Given<O, A, E, V, Decoded<S, unknown>, "schema"> & { readonly schema: S }
  ): Effect.Effect<
    Tasks<Encoded<S>>,
    InvalidPolicyError,
    Exclude<R, Scope.Scope> | SR | AddedServices<O> | AddedServices<{ validate: S }>
  >
  /** Defines a kind of task. Its handler, policy, schemas and hooks run with the services that are present here. */
  define<
    Payload,
    A,
    E,
    R = never,
    O extends Accepted<A, E, V, Payload> = Record<never, never>,
    V extends MaybeValidator<A> = MaybeValidator<A>,
    I = unknown,
    SR = never
  >(
    name: string,
    handler: Handler<Payload, A, E, R>,
    policy?: Policy<I, unknown, SR>,
    options?: Given<O, A, E, V, Payload>
  ): Effect.Effect<Tasks<Payload>, InvalidPolicyError, Exclude<R, Scope.Scope> | SR | AddedServices<O>>
  /**
   * Works in the background on every name that is defined, now or later, until the scope closes. Start it where the
   * handlers' services are provided, and it stops before they do.
   */
  readonly start: Effect.Effect<void, never, Scope.Scope>
  /** Takes no more tasks, and waits for running attempts. Closing the scope of `start` does this with no wait. */
  stop(options?: StopOptions): Effect.Effect<void>
  /** Counts the tasks in each state. */
  readonly stats: Effect.Effect<QueueStats, RetryQueueError>
  /** Counts the tasks of each name in the database, defined here or not, and says how far behind its workers are. */
  readonly statsByName: Effect.Effect<Array<NameStats>, RetryQueueError>
}

/** The service key of the queue. */
export class RetryQueue extends Context.Service<RetryQueue, Service>()("retrykit/RetryQueue") {}

/** Creates or migrates the queue's tables, and makes a queue that lives as long as the scope. */
export const make = (
  options?: QueueOptions
): Effect.Effect<Service, InvalidPolicyError | RetryQueueError, SqlClient | Scope.Scope> =>
  Effect.gen(function* () {
    const engine = yield* makeEngine(yield* reading(() => readQueueOptions(options)))
    const define = (name: string, handler: Handler<unknown, unknown, unknown, never>, policy: unknown, rest: unknown) =>
      Effect.flatMap(Effect.context(), (context) =>
        reading(() =>
          engine.define({
            name: readTaskName(name),
            ...readTask(taskFields, handler, policy, rest),
            context,
            perform: (payload, id) => (attempt) =>
              effectWork(Effect.scoped(Effect.suspend(() => handler(payload, { id, attempt: attempt.begin() }))))(
                attempt
              )
          })
        )
      )
    return { ...engine, define: define as Service["define"] }
  })

/**
 * The {@link RetryQueue} service on the `SqlClient` that you provide.
 *
 * @example
 * ```ts
 * import * as RetryQueue from "@retrykit/durable/RetryQueue"
 * import * as Effect from "effect/Effect"
 * import { SqlClient } from "effect/sql/SqlClient"
 *
 * export const pay = Effect.gen(function* () {
 *   const sql = yield* SqlClient
 *   const queue = yield* RetryQueue.RetryQueue
 *   const notify = yield* queue.define("notify", (order: number) => Effect.log(`paid ${order}`), { delay: "1m" })
 *   yield* sql.withTransaction(Effect.andThen(sql`UPDATE orders SET paid = TRUE WHERE id = 42`, notify.submit(42)))
 * }).pipe(Effect.provide(RetryQueue.layer()))
 * ```
 */
export const layer = (
  options?: QueueOptions
): Layer.Layer<RetryQueue, InvalidPolicyError | RetryQueueError, SqlClient> => Layer.effect(RetryQueue, make(options))
