/** The types that the Promise form and the Effect service share. */
import type {
  BreakerInput,
  Decoded,
  DurationInput,
  FailureInfo,
  Reason,
  RetryEvent
} from "@retrykit/core/internal/index"
import type { Cost, Throttle } from "@retrykit/core/Throttle"
import type { StandardSchemaV1 } from "effect/StandardSchema"

/** Where a task is in its life. A task that waits for a retry is `"pending"`. The last three are finished. */
export type TaskState = "pending" | "running" | "succeeded" | "dead" | "cancelled"

/** What is kept of one failure: these properties, and the error's own strings, numbers and booleans. */
export interface StoredError {
  /** The attempt that failed, from 1. */
  readonly attempt: number
  readonly failedAt: Date
  readonly name: string
  readonly message: string
  readonly _tag?: string
  readonly code?: string | number
  readonly status?: string | number
  /** The wait that the failure asked for. An Effect `Duration` is here as milliseconds. */
  readonly retryAfter?: unknown
  /** The result that `until` or `validate` refused, or what was thrown if that was not an object. */
  readonly value?: unknown
  readonly [property: string]: unknown
}

/** A task as the database has it. */
export interface TaskRecord<Payload = unknown> {
  readonly name: string
  readonly id: string
  readonly state: TaskState
  /** Why a dead task died, as `onFailure` was told. It is missing if that happened under stored format 1. */
  readonly reason?: Reason | undefined
  /** The attempts that have started. One that is made again after a crash or a shutdown counts once. */
  readonly attempts: number
  /** When it was submitted, by the database's clock. A redrive does not change it. */
  readonly createdAt: Date
  /** When attempt 1 started, if it has. Earlier releases stored this only once an attempt had failed. */
  readonly startedAt: Date | undefined
  /** When it succeeded, died or was cancelled. */
  readonly finishedAt: Date | undefined
  /** The earliest time of a pending task's next attempt, by the database's clock. */
  readonly nextAttemptAt: Date | undefined
  /** The last 20 failures, oldest first, after up to 20 from before a redrive. A dead task's last one killed it. */
  readonly errors: ReadonlyArray<StoredError>
  /** As it was submitted, before any schema decoded it. */
  readonly payload: Payload
  /** A succeeded task's result after a trip through JSON, or `undefined` if it has no JSON form within 1 MiB. */
  readonly result: unknown
}

/** The answer to `submit`. `created` is false if the id was known, in which case nothing changed. */
export interface Submitted {
  readonly id: string
  readonly created: boolean
}

/** The options of `submit`. */
export interface SubmitOptions {
  /** Any text of up to 1 MiB, unique among the tasks of one name. Default: a random UUID. */
  readonly id?: string | undefined
  /** The wait before the first attempt. Default: none. */
  readonly delay?: DurationInput | undefined
}

/** The tasks that `purge` deletes. */
export interface PurgeFilter extends Pick<ListOptions, "reason" | "olderThan" | "newerThan"> {
  readonly state: "succeeded" | "dead" | "cancelled"
  /** The most tasks to act on. Default: all that match. */
  readonly limit?: number | undefined
}

/** The tasks that `redrive` starts afresh. */
export interface RedriveFilter extends PurgeFilter {
  readonly state: "dead" | "cancelled"
}

/** The options of `list`. */
export interface ListOptions {
  /** Default: every state. */
  readonly state?: TaskState | undefined
  /** Only tasks that died for this reason. */
  readonly reason?: Reason | undefined
  /** Only tasks that finished at least this long ago, or were submitted then if `state` is an unfinished one. */
  readonly olderThan?: DurationInput | undefined
  /** The same, for less than this long ago. */
  readonly newerThan?: DurationInput | undefined
  /** From 1 to 1,000. Default: 100. */
  readonly limit?: number | undefined
  /** The id of the last task of the page before. */
  readonly after?: string | undefined
}

/** How many tasks, of every name, are in each state. */
export type QueueStats = Readonly<Record<TaskState, number>>

/** How many tasks of one name are in each state. */
export interface NameStats extends QueueStats {
  readonly name: string
  /** For how many milliseconds the oldest due task has waited to start, or `undefined` if none is due. */
  readonly oldestDueAge: number | undefined
}

/** The options of a queue. */
export interface QueueOptions {
  /** The time within which a dead worker's tasks start again. A live worker renews it. From 1 s; default 30 s. */
  readonly lease?: DurationInput | undefined
  /** How often an idle worker looks for due tasks, and a busy one for cancellations. Default: 1 s. */
  readonly pollInterval?: DurationInput | undefined
  /** How long a finished task, and so its id, is remembered. May be `Infinity`. Default: 7 days. */
  readonly retention?: DurationInput | undefined
}

/** The options for ending a worker. */
export interface StopOptions {
  /** How long running attempts may go on before they are aborted and handed back. Default: 10 s. */
  readonly timeout?: DurationInput | undefined
}

/** What a hook is told beyond what every retry tells it. */
export interface WhichTask {
  /** The task's id, for `get` and `redrive`. */
  readonly id: string
}

/** The options of one kind of task, in either form. `Answer` and `Told` are what predicates and hooks return. */
export interface TaskOptions<A, V, E, Answer, Told = unknown, Payload = unknown> {
  /** The most attempts of this name that one worker runs at once, from 1 to 1,000. Default: 10. */
  readonly concurrency?: number | undefined
  /**
   * Who a task is for, such as a customer or a host. No key takes more than half of the slots that the others leave, and
   * each has a circuit and a throttle of its own.
   */
  readonly key?: ((payload: Payload) => string) | undefined
  /** Holds each attempt until the service has room for it, from `Throttle.make`. A held task spends no attempt. */
  readonly throttle?: Throttle | undefined
  /** What each attempt takes from the throttle's `rate` (default 1), or by name from its `limits`. */
  readonly cost?: Cost | undefined
  /** What an attempt really took, in the shape of `cost`. The throttle refunds or charges the difference. */
  readonly actualCost?: ((result: A) => Cost | undefined | PromiseLike<Cost | undefined>) | undefined
  /** Among the tasks and calls that the throttle holds, a higher one goes first. Default: 0. */
  readonly priority?: number | undefined
  /** While the circuit is open, tasks wait and spend no attempt. */
  readonly breaker?: BreakerInput | undefined
  /** Whether to retry this error. Default: every error. */
  readonly retryOn?: ((error: E) => Answer) | undefined
  /** Whether to accept this result, after `validate`. A refused one is retried. */
  readonly until?: ((result: Decoded<V, A>) => Answer) | undefined
  /** Decodes each result, and the decoded value is what is stored. A mismatch is retried. */
  readonly validate?: V | undefined
  /** Ends one attempt with `AttemptTimeoutError`, which is then judged like any other error. */
  readonly attemptTimeout?: DurationInput | undefined
  /** Called before each wait is stored. If it throws, the task goes dead with that error. */
  readonly onRetry?: ((event: RetryEvent<A, E> & WhichTask) => Told) | undefined
  /** Called at least once for a dead task; after a crash, with the stored error. Without it a warning is logged. */
  readonly onFailure?: ((error: unknown, info: FailureInfo & WhichTask) => Told) | undefined
  /** Turns on logs, metrics and spans under this name. */
  readonly name?: string | undefined
}

/** What `submit` takes when the schema `S` decodes the payload. */
export type Encoded<S> = S extends StandardSchemaV1
  ? StandardSchemaV1.InferInput<S>
  : S extends (payload: infer P) => unknown
    ? P
    : never
