/** It has a file of its own, so that a bundle with no batches does not hold it. */
import { tagged } from "../input/tagged.js"
import type { Reason } from "../round/events.js"

/**
 * A batch was given up. `remaining` has the items that are not known to have succeeded. `cause` is what another call
 * would have failed with: the last error, the abort's reason, a `RetryTimeoutError`, or a `ResultRejectedError` if the
 * last attempt returned items.
 */
export class BatchIncompleteError<Item = unknown, Cause = unknown> extends tagged("BatchIncompleteError")<{
  readonly message: string
  readonly remaining: Array<Item>
  readonly total: number
  readonly reason: Reason
  readonly cause: Cause
}> {
  constructor(fields: {
    readonly remaining: Array<Item>
    readonly total: number
    readonly reason: Reason
    readonly cause: Cause
    readonly detail?: string | undefined
  }) {
    const { detail, ...own } = fields
    super({
      ...own,
      message: `${own.remaining.length} of ${own.total} items remain (${own.reason})${detail ? `: ${detail}` : ""}`
    })
  }
}
