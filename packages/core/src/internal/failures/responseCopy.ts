/** A response that stands for another, with a different body. */
import { markExhausted, wasExhausted } from "./exhausted.js"

/** `copy` is exhausted if `original` was. */
export const inPlaceOf = <A>(original: unknown, copy: A): A => {
  if (wasExhausted(original)) markExhausted(copy)
  return copy
}

type Original = Pick<Response, "status" | "url" | "headers"> & Partial<Response>

/** The constructor takes no `url`, `redirected` or `type`, and refuses some status lines that servers send. */
const standingFor = (original: Original, copy: Response): Response => {
  const members: Record<string, unknown> = { clone: () => standingFor(original, clone()) }
  const clone = copy.clone.bind(copy)
  for (const key of ["status", "statusText", "ok", "headers", "url", "redirected", "type"] as const) {
    members[key] = original[key] ?? copy[key]
  }
  for (const [key, value] of Object.entries(members)) Object.defineProperty(copy, key, { value, configurable: true })
  return copy
}

/** `original` with another body. */
export const withBody = (original: Original, body: BodyInit, Class: typeof Response = Response): Response => {
  const { status, headers } = original
  return inPlaceOf(original, standingFor(original, new Class(body, { status: status < 600 ? status : 500, headers })))
}

/** A body as `fetch` makes one, which a BYOB reader can read too. Nothing is read ahead. `read` ends it with `undefined`. */
export const byteStream = (
  read: () => Promise<Uint8Array | undefined>,
  cancel: (reason: unknown) => Promise<void>
): ReadableStream<Uint8Array> => {
  const source: UnderlyingSource<Uint8Array> = {
    async pull(controller) {
      let bytes = await read()
      while (bytes?.length === 0) bytes = await read()
      // A byte stream takes over the whole buffer, which other chunks may share.
      if (bytes) return controller.enqueue(new Uint8Array(bytes))
      controller.close()
      // A BYOB reader that is waiting learns of the end only from this.
      if ("byobRequest" in controller) controller.byobRequest?.respond(0)
    },
    cancel
  }
  // Older Safaris have no byte streams.
  if ("ReadableByteStreamController" in globalThis) source.type = "bytes"
  return new ReadableStream(source, { highWaterMark: 0 })
}
