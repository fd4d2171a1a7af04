import { guardsFor, Input, readOn, round, signature, withoutResults } from "@retrykit/core/internal/index"
import { Call } from "./internal/call.js"
import { callFields, readTask } from "./internal/callOptions.js"
import { unwatch, watch } from "./internal/signals.js"
import { Source } from "./internal/source.js"
import type { AttemptContext, PolicyArgument, RetryOptions } from "./types.js"

/** The options of `resumeWithRetry`. `attemptTimeout` and `timeout` limit the wait for one item. */
export type ResumeOptions<R = never> = Omit<
  RetryOptions<never, undefined, never, R>,
  "until" | "validate" | "onDiscard" | "executor"
>

/**
 * Iterates over a source, and after a failure reopens it from the last item delivered, which is `undefined` at first.
 * Each new item resets the policy. Leaving the loop closes the source and aborts the signal that it was opened with.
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
): AsyncGenerator<T, void, undefined> => {
  let last: T | undefined
  let source: Source<T> | undefined
  /** The call that is fetching an item, if one is. */
  let call: Call | undefined
  let hasLeft = false

  const nextItem = (context: AttemptContext): Promise<IteratorResult<T>> => {
    if (!source?.isOpen) source = new Source(context.attempt, (opening) => open(last, opening))
    return source.next(context)
  }

  async function* items(): AsyncGenerator<T, void, undefined> {
    readTask(open)
    const executor = Input.unsupported("does not apply to a stream of items")
    const reads = signature({ ...callFields, ...withoutResults(), executor })
    const schedule = reads.policy(policy)
    const settings = reads.options(options)
    const guards = guardsFor(settings)
    // Between items no call is there to notice an abort.
    const watcher = { aborted: (reason: unknown) => void source?.close(reason) }
    if (settings.signal) watch(settings.signal, watcher)
    try {
      // Fetching each item is a run of its own, which is why progress resets the policy.
      for (;;) {
        call = new Call(nextItem, schedule, settings, guards, source ? readOn : round)
        const item = await call.start<IteratorResult<T>>()
        call = undefined
        if (item.done || hasLeft) return
        yield (last = item.value)
      }
    } catch (error) {
      if (!hasLeft) throw error
    } finally {
      if (settings.signal) unwatch(settings.signal, watcher)
      await source?.close()
    }
  }

  // A generator answers `return` and `throw` only after its pending `next`, which in an outage may be never.
  const generator = items()
  const leaving =
    <A>(finish: (argument: A) => Promise<IteratorResult<T, void>>) =>
    (argument: A) => {
      hasLeft = call !== undefined
      call?.cancel()
      return finish(argument)
    }
  generator.return = leaving(generator.return.bind(generator))
  generator.throw = leaving(generator.throw.bind(generator))
  return generator
}
