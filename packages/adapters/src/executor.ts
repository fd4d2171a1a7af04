import { type DurationInput, Input } from "@retrykit/core/internal/index"
import { Pool } from "./internal/pool.js"

/** The limits of an executor. */
export interface ExecutorOptions {
  /** How many attempts may run at once. */
  readonly concurrency: number
  /** How many calls may be unsettled before new ones are refused with `QueueFullError`. Default: no limit. */
  readonly maxPending?: number | undefined
}

/** An executor's unsettled calls. */
export interface ExecutorStats {
  /** In an attempt. */
  readonly running: number
  /** Ready for an attempt, and queued for a slot. */
  readonly queued: number
  /** Between attempts, holding no slot. */
  readonly waiting: number
}

/** Bounds running attempts, first come first served. Disposing of it is `shutdown()` with no timeout. */
export interface Executor extends AsyncDisposable {
  /** Counts the unsettled calls. */
  stats(): ExecutorStats
  /**
   * Refuses new calls, lets accepted ones finish until `timeout` (default: however long they take), then ends the rest
   * with `ShutdownError`. It resolves when all have settled.
   */
  shutdown(options?: { readonly timeout?: DurationInput | undefined }): Promise<void>
}

/**
 * Makes an executor, to pass as the `executor` option. A call that is waiting to retry holds no slot.
 *
 * @example
 * ```ts
 * import { createExecutor, retryTask } from "@retrykit/adapters"
 *
 * const executor = createExecutor({ concurrency: 1 })
 * for (const id of [1, 2, 3]) void retryTask(() => id, {}, { executor })
 * console.log(executor.stats()) // => { running: 1, queued: 2, waiting: 0 }
 * await executor.shutdown({ timeout: "5s" })
 * ```
 */
export const createExecutor = (options: ExecutorOptions): Executor => {
  const size = Input.count(1)
  const given = Input.read(Input.record({ concurrency: size, maxPending: size }), options, "options")
  return new Pool(Input.read(size, given.concurrency, "concurrency"), given.maxPending ?? Infinity)
}
