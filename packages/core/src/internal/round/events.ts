/** What the hooks are told. Times are in milliseconds, and `elapsed` counts from the start of the run. */

/** Why a run gave up. */
export type Reason =
  "exhausted" | "not-retryable" | "budget" | "circuit-open" | "timeout" | "aborted" | "queue-full" | "shutdown"

/** Whether a run gave up for lack of attempts, time or budget, or for an open circuit. */
export const hasRunOut = (reason: Reason): boolean =>
  ["exhausted", "budget", "timeout", "circuit-open"].includes(reason)

/** The argument of `onRetry`. It has the `error` of the attempt that failed, or the `result` that was refused. */
export type RetryEvent<A = unknown, E = unknown> = {
  /** The attempt that has just failed, from 1. */
  readonly attempt: number
  /** The wait that is about to start, in milliseconds. */
  readonly delay: number
  /** Milliseconds since the run started. */
  readonly elapsed: number
} & ({ readonly error: E; readonly result?: undefined } | { readonly result: A; readonly error?: undefined })

/** The second argument of `onFailure`. */
export interface FailureInfo<E = unknown> {
  readonly reason: Reason
  /** The number of calls that were made. */
  readonly attempts: number
  /** Milliseconds since the run started. */
  readonly elapsed: number
  /** The last `keepErrors` failures, oldest first. A refused result is there as a `ResultRejectedError`. */
  readonly errors: ReadonlyArray<E>
}
