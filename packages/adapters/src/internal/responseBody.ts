/** Bodies under `fetch`: reading a `Response`, and making the one that the caller gets. */
import * as Body from "@retrykit/core/internal/http/readBody"
import { type AnySchedule, Input } from "@retrykit/core/internal/index"
import { releaseResponse } from "@retrykit/core/internal/parts"
import type { AttemptContext } from "../types.js"
import type { CallSettings } from "./callOptions.js"
import type { Replayable } from "./replayable.js"
import { resumedItems } from "./resumedItems.js"

/** Calls `f`, and releases the response if that throws. */
const orRelease = <A>(response: Response, f: () => A): A => {
  try {
    return f()
  } catch (error) {
    releaseResponse(response)
    throw error
  }
}

const mustBeWebStream = (response: Response): void =>
  orRelease(response, () => {
    if (typeof response.body?.getReader === "function") return
    throw Input.invalid("readBody", "needs a fetch whose bodies are web streams, which those of node-fetch are not")
  })

/** The reader is cancelled when `signal` aborts, since an implementation of `fetch` may not do that. */
const readerOf = (response: Response, signal: AbortSignal): (() => Promise<Uint8Array | undefined>) => {
  const reader = (response.body ?? new Blob().stream()).getReader()
  const cancel = () => void reader.cancel().catch(() => {})
  if (signal.aborted) cancel()
  else signal.addEventListener("abort", cancel)
  return async () => (await reader.read()).value
}

const withBody = (response: Response, body: BodyInit): Response =>
  Body.withBody(response, body, response.constructor as typeof Response)

export const withRefusalBody = (response: Response): Response | Promise<Response> =>
  Body.hasRefusalBody(response) && response.body instanceof ReadableStream
    ? Body.withRefusalBody(response.body, (body) => withBody(response, body))
    : response

export const buffered = async (
  response: Response,
  options: Body.BodyOptions,
  { signal }: AttemptContext
): Promise<Response> => {
  if (!response.body || response.bodyUsed) return response
  mustBeWebStream(response)
  const buffer = orRelease(response, () => new Body.BodyBuffer(response, options))
  await response.body.pipeTo(new WritableStream({ write: (chunk) => buffer.add(chunk) }), { signal })
  return withBody(response, buffer.whole)
}

/** `send` and `settings` are those of the request's own run. */
export const resumable = (
  first: Response,
  request: Replayable,
  send: (context: AttemptContext) => Promise<Response>,
  schedule: AnySchedule,
  settings: CallSettings
): Response => {
  if (!first.body || first.bodyUsed) return first
  mustBeWebStream(first)
  const download = new Body.Download(request.method, Body.headOf(first))
  let isFirst = true

  const connect = async (context: AttemptContext): Promise<[Response, Body.Part | undefined]> => {
    if (isFirst) {
      isFirst = false
      return [first, download.firstPart]
    }
    for (const [name, value] of Object.entries(download.headers)) request.headers.set(name, value)
    const response = await send(context)
    context.signal.throwIfAborted()
    return [response, orRelease(response, () => download.accept(Body.headOf(response), response))]
  }
  const open = async (_: unknown, context: AttemptContext): Promise<AsyncIterable<Body.Piece>> => {
    const [response, part] = await connect(context)
    const read = readerOf(response, context.signal)
    return (async function* () {
      if (!part) return
      for (let bytes = await read(); bytes; bytes = await read()) yield part.place(bytes)
      if (!context.signal.aborted) part.finish()
    })()
  }

  const pieces = resumedItems(open, () => Body.resuming(download, schedule, settings))
  const body = Body.resumedBody(download, pieces, () => releaseResponse(first))
  return withBody(first, body)
}
