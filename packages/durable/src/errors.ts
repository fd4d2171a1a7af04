import { type Tagged, tagged } from "@retrykit/core/internal/index"

// Annotated, or the declarations would name a module that core does not export.
const RetryQueueBase: Tagged<"RetryQueueError"> = tagged("RetryQueueError")
const InvalidTaskBase: Tagged<"InvalidTaskError"> = tagged("InvalidTaskError")
const TaskCrashedBase: Tagged<"TaskCrashedError"> = tagged("TaskCrashedError")

/**
 * The queue could not do what was asked. `reason` is `"database"` if the database is unreachable or refused a
 * statement, `"driver"` if its driver cannot be loaded, `"format"` if a newer release wrote it, `"not-found"` if
 * there is no queue to inspect, and `"closed"` after `close`. No password appears in it.
 */
export class RetryQueueError extends RetryQueueBase<{
  readonly reason: "database" | "driver" | "format" | "not-found" | "closed"
  readonly message: string
  readonly cause?: unknown
}> {}

/**
 * An id or a payload is not acceptable. `submit` fails with this and stores nothing; a stored task whose payload no
 * longer decodes goes dead with it. After a schema's refusal, `cause` is the mismatch.
 */
export class InvalidTaskError extends InvalidTaskBase<{
  readonly message: string
  readonly cause?: unknown
}> {}

/** The last error of a task whose worker died, or lost its lease, in each of `crashes` tries at one attempt. */
export class TaskCrashedError extends TaskCrashedBase<{
  readonly message: string
  readonly crashes: number
}> {
  constructor(fields: { readonly crashes: number }) {
    super({ ...fields, message: `The worker running this task was lost ${fields.crashes} times in a row` })
  }
}
