/** Resuming an async iterable. Fetching each item is a call of its own. */
import type { Resumption } from "@retrykit/core/internal/parts"
import type { AttemptContext } from "../types.js"
import { Call } from "./call.js"
import type { CallSettings } from "./callOptions.js"
import { leavingAtOnce } from "./generators.js"
import { unwatch, watch } from "./signals.js"
import { Source } from "./source.js"

/** `prepare` is called when the first item is asked for. */
export const resumedItems = <T>(
  open: (last: T | undefined, context: AttemptContext) => AsyncIterable<T> | PromiseLike<AsyncIterable<T>>,
  prepare: () => Resumption<CallSettings>
): AsyncGenerator<T, void, undefined> => {
  let last: T | undefined
  let source: Source<T> | undefined
  /** The call for the latest item. */
  let call: Call | undefined
  let hasLeft = false

  const nextItem = (context: AttemptContext): Promise<IteratorResult<T>> => {
    if (!source?.isOpen) source = new Source(context.attempt, (opening) => open(last, opening))
    return source.next(context)
  }

  async function* items(): AsyncGenerator<T, void, undefined> {
    const { schedule, settings, guards, play } = prepare()
    // Between items no call is there to notice an abort.
    const watcher = { aborted: (reason: unknown) => void source?.close(reason) }
    if (settings.signal) watch(settings.signal, watcher)
    try {
      while (!hasLeft) {
        call = new Call(nextItem, schedule, settings, guards, play)
        const item = await call
          .start<IteratorResult<T>>()
          .catch((error) => (hasLeft ? undefined : Promise.reject(error)))
        if (!item || item.done || hasLeft) return
        yield (last = item.value)
      }
    } finally {
      if (settings.signal) unwatch(settings.signal, watcher)
      await source?.close()
    }
  }

  return leavingAtOnce(items(), () => {
    hasLeft = true
    call?.cancel()
  })
}
