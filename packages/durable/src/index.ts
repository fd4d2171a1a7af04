export { AttemptTimeoutError, InvalidPolicyError, type PolicyIssue, ResultRejectedError } from "@retrykit/core/Errors"
export * as Backoff from "@retrykit/core/Backoff"
export * as Policy from "@retrykit/core/Policy"
export * as Throttle from "@retrykit/core/Throttle"
export type { DurationInput, FailureInfo, Logger, Reason, RetryEvent } from "@retrykit/core/internal/index"
export { InvalidTaskError, RetryQueueError, TaskCrashedError } from "./errors.js"
export { type InspectOptions, type Inspector, inspectRetryQueue, type SearchOptions } from "./inspectRetryQueue.js"
export {
  type DefineOptions,
  type Handler,
  type HandlerContext,
  type OpenOptions,
  openRetryQueue,
  type Queue,
  type Tasks
} from "./openRetryQueue.js"
export type {
  ListOptions,
  NameStats,
  PurgeFilter,
  QueueOptions,
  QueueStats,
  RedriveFilter,
  StopOptions,
  StoredError,
  Submitted,
  SubmitOptions,
  TaskRecord,
  TaskState
} from "./types.js"
