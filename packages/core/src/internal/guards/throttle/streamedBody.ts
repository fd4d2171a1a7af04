/** A response's body that is still arriving when its attempt ends, and that the server therefore still counts. */
import { byteStream, withBody } from "../../failures/responseCopy.js"
import { inspect } from "../../input/readers.js"
import { isWorker } from "../workerPermit.js"
import type { BodyAccess } from "./setting.js"

/**
 * So many bytes are read ahead of the caller. A body that the server has finished with then frees its slot unread, or a
 * program that gathers its responses before it reads any would wait for ever.
 */
const READ_AHEAD = 1 << 20
/** A chunk counts as at least this many, since it is an object too. */
const LEAST_CHUNK = 1024

export const webBody: BodyAccess<Response> = {
  length: (response) =>
    Object.prototype.toString.call(response) === "[object Response]" &&
    response.body instanceof ReadableStream &&
    !response.body.locked &&
    !response.bodyUsed
      ? Number(response.headers.get("content-length") ?? Infinity)
      : 0,
  through: (response, f) => withBody(response, f(response.body!), response.constructor as typeof Response)
}

const weightOf = (chunk: Uint8Array): number => Math.max(chunk?.length ?? 0, LEAST_CHUNK)

/** Reads a body ahead. It refers to nothing that the caller has, so that what the caller drops can be collected. */
class Source {
  readonly #reader: ReadableStreamDefaultReader<Uint8Array>
  /** The reads that the caller has not had. A failure waits behind the chunks that came before it. */
  readonly #reads: Array<Promise<ReadableStreamReadResult<Uint8Array>>> = []
  #buffered = 0
  #isReading = false
  #onEnd: (() => void) | undefined

  constructor(body: ReadableStream<Uint8Array>, onEnd: () => void) {
    this.#reader = body.getReader()
    this.#onEnd = onEnd
    void this.#readAhead()
  }

  async #readAhead(): Promise<void> {
    if (this.#isReading) return
    this.#isReading = true
    while (this.#buffered < READ_AHEAD) {
      const read = this.#reader.read()
      this.#reads.push(read)
      const { done, value } = await read.catch(() => ({ done: true, value: undefined }) as const)
      if (done) return this.end()
      this.#buffered += weightOf(value)
    }
    this.#isReading = false
  }

  async read(): Promise<Uint8Array | undefined> {
    const ahead = this.#reads.shift()
    const { done, value } = await (ahead ?? this.#reader.read())
    if (done) return undefined
    if (ahead) this.#buffered -= weightOf(value)
    void this.#readAhead()
    return value
  }

  cancel(reason?: unknown): Promise<void> {
    this.end()
    return this.#reader.cancel(reason)
  }

  end(): void {
    const onEnd = this.#onEnd
    this.#onEnd = undefined
    onEnd?.()
  }
}

const cancel = (source: Source): void => void source.cancel().catch(() => {})

let collected: FinalizationRegistry<Source> | undefined

/**
 * If `result` has a body that may still be arriving, this calls `begin`, and answers with a copy. What `begin` gave is
 * called once, when the body has all arrived, fails, is cancelled or is collected.
 */
export const watched = (result: unknown, begin: () => () => void, access: BodyAccess<never> = webBody): unknown => {
  // One of a stated, small length has as good as arrived. A Worker drops a request's streams without a word.
  if (isWorker || !inspect(result as never, (response) => access.length(response) > READ_AHEAD)) return result
  return access.through(result as never, (original) => {
    const source = new Source(original, begin())
    const body = byteStream(source.read.bind(source), source.cancel.bind(source))
    collected ??= new FinalizationRegistry(cancel)
    collected.register(body, source)
    return body
  })
}
