/**
 * The errors that retrykit itself raises. Each is an `Error` with a `_tag`, so `instanceof` and `Effect.catchTag` both
 * work. What a task throws is never wrapped in one of these.
 */
import type * as Duration from "effect/Duration"
import { tagged } from "./internal/input/tagged.js"

export { BatchIncompleteError } from "./internal/modes/batchError.js"

/** One thing that is wrong with a policy or its options. */
export interface PolicyIssue {
  /** Where the problem is, such as `delay` or `payments.intervals[2]`. */
  readonly path: string
  /** What was found there, and what is allowed. */
  readonly message: string
}

/** A policy, an option or an argument is not valid. `issues` lists every problem that was found. */
export class InvalidPolicyError extends tagged("InvalidPolicyError")<{
  readonly message: string
  readonly issues: ReadonlyArray<PolicyIssue>
}> {
  constructor(fields: { readonly issues: ReadonlyArray<PolicyIssue> }) {
    super({ ...fields, message: fields.issues.map((issue) => `${issue.path}: ${issue.message}`).join("\n") })
  }
}

/** The run gave up on a `result` that `until` or `validate` refused. After `validate`, `cause` is the mismatch. */
export class ResultRejectedError<A = unknown> extends tagged("ResultRejectedError")<{
  readonly message: string
  readonly result: A
  readonly attempts: number
  readonly cause?: unknown
}> {
  constructor(fields: { readonly result: A; readonly attempts: number; readonly cause?: unknown }) {
    super({ ...fields, message: `The result was refused (attempts: ${fields.attempts})` })
  }
}

const inCall = (call: string | undefined): string => (call === undefined ? "" : ` (call ${JSON.stringify(call)})`)

/** One attempt ran for longer than `attemptTimeout`, which `timeout` gives in milliseconds. The message names `call`. */
export class AttemptTimeoutError extends tagged("AttemptTimeoutError")<{
  readonly message: string
  readonly attempt: number
  readonly timeout: number
}> {
  constructor(fields: { readonly attempt: number; readonly timeout: number; readonly call?: string | undefined }) {
    const { call, ...own } = fields
    super({ ...own, message: `Attempt ${fields.attempt} timed out after ${fields.timeout} ms${inCall(call)}` })
  }
}

/** The run reached `timeout` (in milliseconds), or its next wait would have. `cause` is the last failure, if any. */
export class RetryTimeoutError extends tagged("RetryTimeoutError")<{
  readonly message: string
  readonly timeout: number
  readonly attempts: number
  readonly cause?: unknown
}> {
  constructor(fields: {
    readonly timeout: number
    readonly attempts: number
    readonly cause?: unknown
    readonly call?: string | undefined
    readonly message?: string
  }) {
    const { call, ...own } = fields
    super({ message: `No attempt succeeded within ${fields.timeout} ms${inCall(call)}`, ...own })
  }
}

/**
 * The circuit breaker refused an attempt. `cause` is the run's last failure, if any. `retryAfter` is the time until
 * the next probe, when that is known: an enclosing `Policy.make` waits at least so long.
 */
export class CircuitOpenError extends tagged("CircuitOpenError")<{
  readonly message: string
  readonly retryAfter?: Duration.Duration | undefined
  readonly cause?: unknown
}> {
  constructor(fields: { readonly retryAfter?: Duration.Duration | undefined; readonly cause?: unknown } = {}) {
    super({ ...fields, message: "The circuit is open" })
  }
}

/** An executor or a throttle already had `maxPending` calls, so it refused this one before any attempt. */
export class QueueFullError
  extends /* @__PURE__ */ tagged("QueueFullError")<{
    readonly message: string
    readonly maxPending: number
  }>
{
  constructor(fields: { readonly maxPending: number; readonly holder?: "executor" | "throttle" | undefined }) {
    const { holder = "executor", ...own } = fields
    super({ ...own, message: `The ${holder} already has ${fields.maxPending} pending calls` })
  }
}
