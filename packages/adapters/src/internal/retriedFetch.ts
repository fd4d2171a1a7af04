/** One request of a retrying `fetch`, from its arguments to the `Response` that the caller gets. */
import { bodyTimeout } from "@retrykit/core/internal/http/bodyErrors"
import * as Body from "@retrykit/core/internal/http/readBody"
import * as Rules from "@retrykit/core/internal/http/rules"
import { type AnySchedule, isLimit } from "@retrykit/core/internal/index"
import { releaseResponse } from "@retrykit/core/internal/parts"
import type { AttemptContext } from "../types.js"
import { Call } from "./call.js"
import type { CallSettings } from "./callOptions.js"
import { type Fetch, replayable } from "./replayable.js"
import { buffered, resumable, withRefusalBody } from "./responseBody.js"
import { runtimeFor } from "./runtime.js"
import { SignalLink } from "./signalLink.js"

export type FetchSettings = CallSettings & Rules.HttpSettings & Body.BodyOptions & { readonly fetch?: Fetch }

/** `signals` end it as the request's own does. */
export const retriedFetch = async (
  schedule: AnySchedule,
  given: FetchSettings,
  signals: ReadonlyArray<AbortSignal>,
  ...[input, init]: Parameters<Fetch>
): Promise<Response> => {
  const request = replayable(input, init)
  const { newKey, recallKey, settings, guards, isRetried } = Rules.prepare(given, request, releaseResponse)
  if (newKey) request.headers.set(Rules.IDEMPOTENCY_KEY, newKey)
  if (Body.wantsIdentity(given, request.method) && !request.headers.has("accept-encoding")) {
    request.headers.set("accept-encoding", "identity")
  }
  // The call passes an abort of this on to each body that can still be read, so it lasts as long as they do.
  const link = new SignalLink(request.signal ? [request.signal, ...signals] : signals)
  let recalled: Promise<string> | undefined
  const send = async ({ signal }: AttemptContext) => {
    if (recallKey) request.headers.set(Rules.IDEMPOTENCY_KEY, await (recalled ??= recallKey()))
    const sent = request.send(given.fetch ?? fetch, signal)
    return given.retrierGuards ? sent.then(withRefusalBody) : sent
  }
  const sendAndRead = async (context: AttemptContext): Promise<Response> => {
    const response = await send(context)
    return isRetried(response) ? response : buffered(response, given, context)
  }
  const forCall = { ...settings, signal: link.signal }
  const call = new Call(given.readBody === "buffer" ? sendAndRead : send, schedule, forCall, guards)
  const forBody = { ...forCall, spent: () => call.elapsed() }
  const lastResponse = (error: unknown): Response | Promise<Response> => {
    const response = Rules.lastResponse(error) as Response | undefined
    if (!response) throw error
    if (given.readBody !== "buffer" || !isRetried(response)) return response
    const last = Body.lastReading(settings)
    return new Call((context) => buffered(response, given, context), last.schedule, forBody, last.guards).start()
  }
  try {
    const first = await call.start<Response>().catch(lastResponse)
    const response = given.readBody === "resume" ? resumable(first, request, send, schedule, forBody) : first
    const { readBody, timeout } = given
    if (!readBody && isLimit(timeout)) {
      // Like the timer of `AbortSignal.timeout`, this one keeps no process alive.
      link.abortAfter(runtimeFor({ ...given, unref: true }), call.timeLeft(), bodyTimeout(timeout, call.attempts))
    }
    link.endWith(response.body)
    return response
  } catch (error) {
    // A hook that is still reading a body, or a clone of it, keeps a release from closing the connection.
    link.aborted(error)
    link.end()
    throw error
  }
}
