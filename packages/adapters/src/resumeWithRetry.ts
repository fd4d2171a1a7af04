import { Input, signature, withoutResults } from "@retrykit/core/internal/index"
import { Resumption } from "@retrykit/core/internal/parts"
import { callFields, readTask } from "./internal/callOptions.js"
import { resumedItems } from "./internal/resumedItems.js"
import type { AttemptContext, PolicyArgument, RetryOptions } from "./types.js"

/** The options of `resumeWithRetry`. `attemptTimeout` and `timeout` limit the wait for one item. */
export type ResumeOptions<R = never> = Omit<
  RetryOptions<never, undefined, never, R>,
  "until" | "validate" | "onDiscard" | "actualCost" | "fallback" | "executor"
>

/**
 * Iterates over a source, and after a failure reopens it from the last item delivered, which is `undefined` at first.
 * Each new item resets the policy, unless that has `resetAfter`. Leaving the loop closes the source and aborts the signal
 * that it was opened with.
 *
 * @example
 * ```ts
 * import { resumeWithRetry } from "@retrykit/adapters"
 *
 * async function* oneThenFail(last: number | undefined) {
 *   yield (last ?? 0) + 1
 *   throw new Error("reset")
 * }
 * const seen = []
 * for await (const item of resumeWithRetry(oneThenFail, { delay: 0 })) if (seen.push(item) === 4) break
 * console.log(seen) // => [ 1, 2, 3, 4 ]
 * ```
 */
export const resumeWithRetry = <T, I = unknown, R = never>(
  open: (last: T | undefined, context: AttemptContext) => AsyncIterable<T> | PromiseLike<AsyncIterable<T>>,
  policy?: PolicyArgument<I, R>,
  options?: ResumeOptions<R>
): AsyncGenerator<T, void, undefined> =>
  resumedItems(open, () => {
    readTask(open)
    const executor = Input.unsupported("does not apply to a stream of items")
    const reads = signature({ ...callFields, ...withoutResults(), executor })
    return new Resumption(reads.policy(policy), reads.options(options))
  })
