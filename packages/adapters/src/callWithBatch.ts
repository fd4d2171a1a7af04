import type { BatchIncompleteError } from "@retrykit/core/Errors"
import { callable, type FailureInfo, read, signature, withoutResults } from "@retrykit/core/internal/index"
import { Batch, batchItems } from "@retrykit/core/internal/parts"
import { Call } from "./internal/call.js"
import { callFields } from "./internal/callOptions.js"
import type { AttemptContext, PolicyArgument, RetryOptions } from "./types.js"

const reads = signature({ ...callFields, ...withoutResults("a batch") })

/** The options of `callWithBatch`. When an attempt leaves items, they are the `result` that `onRetry` is told of. */
export interface BatchOptions<Item = unknown, R = never> extends Omit<
  RetryOptions<Array<Item>, undefined, Array<Item>, R>,
  "until" | "validate" | "onDiscard" | "actualCost" | "fallback" | "onFailure"
> {
  /** Called once, on giving up, with the error that the call rejects with. */
  readonly onFailure?: ((error: BatchIncompleteError<Item>, info: FailureInfo) => unknown) | undefined
}

/**
 * Sends `items`, and then only those that `send` returns as failed, until it returns none. A shorter list starts the
 * policy afresh, and a throw retries all that remained. Every way of giving up, an abort or a timeout too, rejects with
 * a `BatchIncompleteError`, which has what is `remaining`.
 *
 * @example
 * ```ts
 * import { callWithBatch } from "@retrykit/adapters"
 *
 * const sent: Array<string> = []
 * const takeTwo = (letters: Array<string>) => (sent.push(letters.join("")), letters.slice(2))
 * await callWithBatch(["a", "b", "c", "d", "e"], takeTwo, { delay: "10ms" })
 * console.log(sent) // => [ 'abcde', 'cde', 'e' ]
 * ```
 */
export const callWithBatch = async <Item, I = unknown, R = never>(
  items: ReadonlyArray<Item>,
  send: (
    remaining: Array<Item>,
    context: AttemptContext
  ) => ReadonlyArray<NoInfer<Item>> | PromiseLike<ReadonlyArray<NoInfer<Item>>>,
  policy?: PolicyArgument<I, R>,
  options?: BatchOptions<NoInfer<Item>, R>
): Promise<void> => {
  read(batchItems, items, "items")
  read(callable, send, "send")
  const schedule = reads.policy(policy)
  const settings = reads.options(options)
  if (items.length === 0) return
  const mode = new Batch(items, settings)
  const attempt = async (context: AttemptContext) => {
    const [remaining, report] = mode.turn()
    return report(remaining.length > 0 ? await send(remaining as Array<Item>, context) : [])
  }
  try {
    await new Call(attempt, schedule, settings, mode.guards, mode.play).start()
  } catch (cause) {
    throw mode.errorFor(cause)
  }
}
