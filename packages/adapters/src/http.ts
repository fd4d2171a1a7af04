/** Safe retries for `fetch`, and predicates for other HTTP clients. */
import { Input, signature } from "@retrykit/core/internal/index"
import * as Body from "@retrykit/core/internal/http/readBody"
import type { BodyOptions } from "@retrykit/core/internal/http/readBody"
import * as Rules from "@retrykit/core/internal/http/rules"
import type { HttpOptions } from "@retrykit/core/internal/http/rules"
import { Call } from "./internal/call.js"
import { type Fetch, replayable } from "./internal/replayable.js"
import { callFields } from "./internal/callOptions.js"
import { buffered, release, resumable } from "./internal/responseBody.js"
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
    const { newKey, settings, guards, isRetried } = Rules.prepare(given, request, release)
    if (newKey) request.headers.set(Rules.IDEMPOTENCY_KEY, newKey)
    if (Body.wantsIdentity(given, request.method) && !request.headers.has("accept-encoding")) {
      request.headers.set("accept-encoding", "identity")
    }
    const signals = [request.signal, given.signal].filter((signal) => !!signal)
    let latestBody: SignalLink | undefined
    const send = async ({ signal }: AttemptContext): Promise<Response> => {
      // The attempt's signal never aborts after a success, so only the caller's can end the reading of the body.
      const link = new SignalLink(signals)
      link.alsoFollow(signal)
      let response: Response | undefined
      try {
        return (response = await request.send(given.fetch ?? fetch, link.signal))
      } finally {
        link.endWith(response?.body)
        if (response?.body) latestBody = link
      }
    }
    const sendAndRead = async (context: AttemptContext): Promise<Response> => {
      const response = await send(context)
      return isRetried(response) ? response : buffered(response, given, context)
    }
    const caller = new SignalLink(signals)
    const forCall = { ...settings, signal: caller.signal }
    const call = new Call(given.readBody === "buffer" ? sendAndRead : send, schedule, forCall, guards)
    const spent = () => call.elapsed()
    const lastResponse = (error: unknown): Response | Promise<Response> => {
      const response = Rules.lastResponse(error) as Response | undefined
      if (!response) throw error
      if (given.readBody !== "buffer" || !isRetried(response)) return response
      const last = Body.lastReading(settings, spent)
      return new Call((context) => buffered(response, given, context), last.schedule, forCall, last.guards).start()
    }
    try {
      const response = await call.start<Response>().catch(lastResponse)
      if (given.readBody !== "resume") return response
      return resumable(response, { request, send, schedule, settings, signals, spent })
    } catch (error) {
      // A hook that is still reading the body, or a clone of it, keeps `release` from closing the connection.
      latestBody?.aborted(error)
      throw error
    } finally {
      caller.end()
    }
  }
  return retryingFetch as never
}
