/** The `readBody` option for `fetch`: reading a `Response`, and making the one that the caller gets. */
import * as Body from "@retrykit/core/internal/http/readBody"
import { type AnySchedule, Input } from "@retrykit/core/internal/index"
import type { AttemptContext } from "../types.js"
import type { CallSettings } from "./callOptions.js"
import type { Replayable } from "./replayable.js"
import { resumedItems } from "./resumedItems.js"
import { SignalLink } from "./signalLink.js"

export const release = (response: unknown): void => {
  const body: unknown = (response as Response).body
  // Not awaited: if a hook has cloned the response, cancelling waits for the clone too.
  if (body instanceof ReadableStream) body.cancel().catch(() => {})
  else (body as { destroy?(): void } | null)?.destroy?.()
}

/** Calls `f`, and releases the response if that throws. */
const orRelease = <A>(response: Response, f: () => A): A => {
  try {
    return f()
  } catch (error) {
    release(response)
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

/** What the rest of a body is fetched with: the request, and how its own run went about it. */
export interface Origin {
  readonly request: Replayable
  readonly send: (context: AttemptContext) => Promise<Response>
  readonly schedule: AnySchedule
  readonly settings: CallSettings
  readonly signals: ReadonlyArray<AbortSignal>
  readonly spent: () => number
}

export const resumable = (first: Response, { request, send, schedule, settings, signals, spent }: Origin): Response => {
  if (!first.body || first.bodyUsed) return first
  mustBeWebStream(first)
  const download = new Body.Download(request.method, Body.headOf(first))
  let isFirst = true

  const connect = async (context: AttemptContext): Promise<[Response, Body.Part | undefined]> => {
    if (isFirst) return ((isFirst = false), [first, download.firstPart])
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

  const link = new SignalLink(signals)
  const pieces = resumedItems(open, () =>
    Body.resuming(download, schedule, { ...settings, signal: link.signal }, spent)
  )
  const body = Body.resumedBody(download, pieces, () => (link.end(), release(first)))
  link.endWith(body)
  return withBody(first, body)
}
