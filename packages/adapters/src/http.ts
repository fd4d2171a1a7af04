/** Safe retries for `fetch`, and predicates for other HTTP clients. */
import { Input, isLimit, signature } from "@retrykit/core/internal/index"
import { bodyTimeout } from "@retrykit/core/internal/http/bodyErrors"
import * as Body from "@retrykit/core/internal/http/readBody"
import type { BodyOptions } from "@retrykit/core/internal/http/readBody"
import * as Rules from "@retrykit/core/internal/http/rules"
import type { HttpOptions } from "@retrykit/core/internal/http/rules"
import { releaseResponse } from "@retrykit/core/internal/parts"
import { Call } from "./internal/call.js"
import { type Fetch, replayable } from "./internal/replayable.js"
import { callFields } from "./internal/callOptions.js"
import { buffered, resumable } from "./internal/responseBody.js"
import { runtimeFor } from "./internal/runtime.js"
import { SignalLink } from "./internal/signalLink.js"
import type { AttemptContext, PolicyArgument, RetryOptions } from "./types.js"

export { BodyTooLargeError, DownloadError } from "@retrykit/core/internal/http/bodyErrors"
export { isFinal, isTransient, retryAfter } from "@retrykit/core/internal/http/rules"

/** The options of `callWithRetry`, and which requests are retried. `retryOn` and `until` add to the HTTP rules. */
export interface RetryingFetchOptions<F = typeof fetch, R = never>
  extends Omit<RetryOptions<Response, undefined, Response, R>, "validate">, HttpOptions, BodyOptions {
  /** The implementation to call. Default: the global `fetch`, as it is at each request. */
  readonly fetch?: F | undefined
}

const reads = signature({
  ...callFields,
  ...Rules.httpFields,
  ...Body.bodyFields,
  fetch: Input.callable as Input.Reader<Fetch>
})

/**
 * Makes a drop-in `fetch` that retries network failures and statuses such as 429 and 503. It waits for `Retry-After`,
 * and repeats a POST or PATCH only when that is safe. When attempts run out on a status, the last `Response` is
 * returned unread. With `readBody`, a body that stalls or is cut is retried too.
 *
 * @example
 * ```ts
 * import { createRetryingFetch } from "@retrykit/adapters/http"
 *
 * const fetch = createRetryingFetch({ maxAttempts: 4 }, { attemptTimeout: "5s", idempotencyKey: true })
 * export const pay = (body: string) => fetch("https://example.com/payments", { method: "POST", body })
 * ```
 */
export const createRetryingFetch = <
  F extends (input: never, init: never) => Promise<{ readonly status: number }> = typeof fetch,
  I = unknown,
  R = never
>(
  policy?: PolicyArgument<I, R>,
  options?: RetryingFetchOptions<F, R>
): ((...args: Parameters<NoInfer<F>>) => ReturnType<NoInfer<F>>) => {
  const schedule = reads.policy(policy)
  const given = reads.options(options)
  Body.checkBodyOptions(given)

  const retryingFetch: Fetch = async (input, init) => {
    const request = replayable(input, init)
    const { newKey, settings, guards, isRetried } = Rules.prepare(given, request, releaseResponse)
    if (newKey) request.headers.set(Rules.IDEMPOTENCY_KEY, newKey)
    if (Body.wantsIdentity(given, request.method) && !request.headers.has("accept-encoding")) {
      request.headers.set("accept-encoding", "identity")
    }
    // The call passes an abort of this on to each body that can still be read, so it lasts as long as they do.
    const link = new SignalLink([request.signal, given.signal].filter((signal) => !!signal))
    const send = ({ signal }: AttemptContext) => request.send(given.fetch ?? fetch, signal)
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
  return retryingFetch as never
}
