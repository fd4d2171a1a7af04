export {
  AttemptTimeoutError,
  BatchIncompleteError,
  CircuitOpenError,
  InvalidPolicyError,
  type PolicyIssue,
  QueueFullError,
  ResultRejectedError,
  RetryTimeoutError
} from "@retrykit/core/Errors"
export * as Backoff from "@retrykit/core/Backoff"
export * as Budget from "@retrykit/core/Budget"
export * as Policy from "@retrykit/core/Policy"
export * as Preview from "@retrykit/core/Preview"
export * as Throttle from "@retrykit/core/Throttle"
export {
  type DurationInput,
  type FailureInfo,
  type Logger,
  type Reason,
  type RetryEvent,
  wasExhausted
} from "@retrykit/core/internal/index"
export { isFinal, isTransient, retryAfter } from "@retrykit/core/internal/http/rules"
export { type BatchOptions, callWithBatch } from "./callWithBatch.js"
export { callWithFailover } from "./callWithFailover.js"
export { callWithHedging, type HedgeOptions } from "./callWithHedging.js"
export { callWithRetry, withRetry } from "./callWithRetry.js"
export { callWithRetryAsync } from "./callWithRetryAsync.js"
export { callWithRetrySync, type SyncOptions } from "./callWithRetrySync.js"
export { ShutdownError } from "./errors.js"
export { createExecutor, type Executor, type ExecutorOptions, type ExecutorStats } from "./executor.js"
export type { AttemptContext, CancellablePromise, RetryOptions } from "./types.js"
export { type ResumeOptions, resumeWithRetry } from "./resumeWithRetry.js"
export { createRetrier } from "./retrier.js"
export type { MapOptions, Retrier, RetrierOptions } from "./retrierTypes.js"
export type { Promised, PromisedOverloads, Wrapped, WrappedMembers } from "./wrapTypes.js"
export type { ItemOutcome, Progress, Stats as RetrierStats } from "@retrykit/core/internal/retrier/index"
export { type Outcome, retryTask } from "./retryTask.js"
