import { type AttemptContext, PlainContext } from "@retrykit/core/internal/index"

export interface Cursor<T> {
  next(): Promise<IteratorResult<T>>
  close(): unknown
}

/** An iterator's `return` waits behind a pending `next`, so a stalled stream has to be closed by its own means. */
export const cursorOver = <T>(items: AsyncIterable<T> & { destroy?(): unknown }): Cursor<T> => {
  if (items instanceof ReadableStream) {
    const reader = items.getReader()
    return { next: () => reader.read() as Promise<IteratorResult<T>>, close: () => reader.cancel() }
  }
  const iterator = items[Symbol.asyncIterator]()
  const close = (): unknown => {
    items.destroy?.()
    return iterator.return?.()
  }
  return { next: () => iterator.next(), close }
}

/** One connection to an async iterable. It outlives the attempt that opened it, so it has a context of its own. */
export class Source<T> {
  readonly #context: PlainContext
  readonly #cursor: Promise<Cursor<T>>
  isOpen = true

  constructor(attempt: number, open: (context: AttemptContext) => AsyncIterable<T> | PromiseLike<AsyncIterable<T>>) {
    const context = (this.#context = new PlainContext(attempt))
    this.#cursor = (async () => cursorOver(await open(context)))()
  }

  /** Reads one item for the attempt `reader`. A failure, or the abandonment of that attempt, closes the source. */
  async next(reader: AttemptContext): Promise<IteratorResult<T>> {
    // A stalled generator may never finish closing, so nobody waits for this.
    reader.signal.addEventListener("abort", () => void this.close(reader.signal.reason))
    try {
      const cursor = await this.#cursor
      reader.signal.throwIfAborted()
      return await cursor.next()
    } catch (error) {
      await this.close(error)
      throw error
    } finally {
      const bailed = PlainContext.bailed(this.#context)
      if (bailed) reader.bail(bailed.error)
    }
  }

  async close(reason?: unknown): Promise<void> {
    if (!this.isOpen) return
    this.isOpen = false
    const closed = this.#cursor.then((cursor) => cursor.close())
    PlainContext.abort(this.#context, reason)
    // An error from closing would hide the one that caused it, or be only the echo of the abort above.
    await closed.catch(() => {})
  }
}
