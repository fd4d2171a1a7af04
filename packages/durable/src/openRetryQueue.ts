/** The Promise form: the same engine as the Effect service, on a connection of its own. */
import type { AttemptContext, Decoded, Logger, MaybeValidator, Validator } from "@retrykit/core/internal/index"
import type { Policy } from "@retrykit/core/Policy"
import type * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Scope from "effect/Scope"
import { SqlClient } from "effect/sql/SqlClient"
import { closed, openSession } from "./internal/session.js"
import { connect } from "./internal/sql/connect.js"
import { makeEngine } from "./internal/engine.js"
import { loggingTo, withFields } from "./internal/logger.js"
import { plainDefinition } from "./internal/run/plainHandler.js"
import { readOpenOptions, readStopOptions } from "./internal/arguments.js"
import type {
  Encoded,
  ListOptions,
  NameStats,
  PurgeFilter,
  QueueOptions,
  QueueStats,
  RedriveFilter,
  StopOptions,
  Submitted,
  SubmitOptions,
  TaskOptions,
  TaskRecord
} from "./types.js"

/** What a handler is told about the attempt that it is making. */
export interface HandlerContext extends AttemptContext {
  /** The task's id, the same for every attempt. Pass it on as the idempotency key. */
  readonly id: string
}

/** The work of one attempt. It runs at least once, and may be synchronous. */
export type Handler<Payload, A> = (payload: Payload, context: HandlerContext) => A | PromiseLike<A>

/** The options of {@link openRetryQueue}. */
export interface OpenOptions extends QueueOptions {
  /** `file:` and a path for SQLite, or a `postgres://` URL. Default: `"file:retries.db"`. */
  readonly url?: string | URL | undefined
  /** Is warned of dead tasks and of trouble with the database. Default: `console`. */
  readonly logger?: Logger | undefined
}

/**
 * The options of `define`, for a handler that returns `A`; `V` is the type of `validate`. Hooks and predicates may be
 * async, are waited for, and see the real error, not its stored form.
 */
export interface DefineOptions<A = unknown, V = undefined, Payload = unknown> extends TaskOptions<
  A,
  V,
  unknown,
  boolean | PromiseLike<boolean>,
  unknown,
  Payload
> {
  /** Where the spans and metrics of `name` go, such as `openTelemetry` from `@retrykit/adapters/opentelemetry`. */
  readonly context?: Context.Context<never> | undefined
}

/** The tasks of one name. */
export interface Tasks<Payload> {
  /** Stores a task, unless its id is known. Once this resolves, the task is not lost. */
  submit(payload: Payload, options?: SubmitOptions): Promise<Submitted>
  /** The task with this id, if it was submitted and its retention has not passed. */
  get(id: string): Promise<TaskRecord<Payload> | undefined>
  /** One page of tasks, in order of id. */
  list(options?: ListOptions): Promise<Array<TaskRecord<Payload>>>
  /** Cancels a pending or running task, and answers whether there was one. A running attempt's signal aborts. */
  cancel(id: string): Promise<boolean>
  /** Makes a task that is waiting due at once, and answers whether there was one. */
  runNow(id: string): Promise<boolean>
  /** Deletes the finished tasks that match, a batch at a time, and answers with their number. */
  purge(filter: PurgeFilter): Promise<number>
  /** Starts the tasks that match afresh, a batch at a time, and answers with their number. */
  redrive(filter: RedriveFilter): Promise<number>
  /** Starts a dead or cancelled task afresh, and answers whether there was one. */
  redrive(id: string): Promise<boolean>
}

/** An open queue. Disposing of it closes it. */
export interface Queue extends AsyncDisposable {
  /** Defines a kind of task whose payload `schema` checks at submit and decodes for each attempt. */
  define<S extends Validator<never>, A, V extends MaybeValidator<A> = MaybeValidator<A>, I = unknown>(
    name: string,
    handler: Handler<Decoded<S, unknown>, A>,
    policy: Policy<I, unknown> | undefined,
    options: DefineOptions<A, V, Decoded<S, unknown>> & { readonly schema: S }
  ): Tasks<Encoded<S>>
  /** Defines a kind of task. Throws `InvalidPolicyError` for a bad argument, or a name that is already defined. */
  define<Payload, A, V extends MaybeValidator<A> = MaybeValidator<A>, I = unknown>(
    name: string,
    handler: Handler<Payload, A>,
    policy?: Policy<I, unknown>,
    options?: DefineOptions<A, V, Payload>
  ): Tasks<Payload>
  /** Starts working on every name that is defined, now or later. A process that only submits never calls this. */
  start(): void
  /** Counts the tasks in each state. */
  stats(): Promise<QueueStats>
  /** Counts the tasks of each name in the database, defined here or not, and says how far behind its workers are. */
  statsByName(): Promise<Array<NameStats>>
  /**
   * Takes no more tasks, waits for running attempts until `timeout`, hands back the rest, and disconnects. A second call
   * can shorten the wait.
   */
  close(options?: StopOptions): Promise<void>
}

/**
 * Opens a queue of retries that outlive the process, and creates or migrates its tables.
 *
 * @example
 * ```ts
 * import { openRetryQueue } from "@retrykit/durable"
 *
 * declare function send(order: number, idempotencyKey: string, signal: AbortSignal): Promise<void>
 *
 * const queue = await openRetryQueue({ url: "file:retries.db" })
 * const notify = queue.define("notify", (order: number, { id, signal }) => send(order, id, signal), {
 *   intervals: ["15s", "1m", "10m", "6h"]
 * })
 * await notify.submit(42, { id: "order-42" })
 * queue.start()
 * ```
 */
export const openRetryQueue = async (options?: OpenOptions): Promise<Queue> => {
  const { url, logger, ...settings } = readOpenOptions(options)
  const context = loggingTo(logger)
  const open = Effect.provideServiceEffect(makeEngine(settings), SqlClient, connect(url))
  const { opened: engine, scope, run, disconnect } = await openSession(open, context)

  let closing: Promise<void> | undefined
  // Calls are still taken while attempts finish, because a handler may submit the next task.
  const close = async (stopOptions?: StopOptions): Promise<void> => {
    const stopped = Effect.runPromiseWith(context)(engine.stop(readStopOptions(stopOptions)))
    return (closing ??= stopped.then(disconnect))
  }

  const define = (name: unknown, handler: unknown, policy: unknown, rest: unknown): Tasks<unknown> => {
    if (closing) throw closed()
    const definition = plainDefinition(name, handler, policy, rest, context)
    const tasks = engine.define({ ...definition, settings: withFields(definition.settings, logger) })
    return {
      submit: (payload, submitOptions) => run(tasks.submit(payload, submitOptions)),
      get: (id) => run(tasks.get(id)),
      list: (listOptions) => run(tasks.list(listOptions)),
      cancel: (id) => run(tasks.cancel(id)),
      runNow: (id) => run(tasks.runNow(id)),
      purge: (filter) => run(tasks.purge(filter)),
      redrive: ((which: never) => run(tasks.redrive(which))) as Tasks<unknown>["redrive"]
    }
  }

  return {
    define: define as Queue["define"],
    start: () => {
      if (closing) throw closed()
      Effect.runSync(Scope.provide(engine.start, scope))
    },
    stats: () => run(engine.stats),
    statsByName: () => run(engine.statsByName),
    close,
    [Symbol.asyncDispose]: () => close()
  }
}
