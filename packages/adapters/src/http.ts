/** Safe retries for `fetch`, and predicates for other HTTP clients. */
import * as Body from "@retrykit/core/internal/http/readBody"
import type { BodyOptions } from "@retrykit/core/internal/http/readBody"
import { httpFields, type HttpOptions } from "@retrykit/core/internal/http/rules"
import { Input, signature } from "@retrykit/core/internal/index"
import { callFields } from "./internal/callOptions.js"
import type { Fetch } from "./internal/replayable.js"
import { retriedFetch } from "./internal/retriedFetch.js"
import type { PolicyArgument, RetryOptions } from "./types.js"

export { BodyTooLargeError, DownloadError } from "@retrykit/core/internal/http/bodyErrors"
export { isFinal, isTransient, retryAfter } from "@retrykit/core/internal/http/rules"

/** The options of `callWithRetry`, and which requests are retried. `retryOn` and `until` add to the HTTP rules. */
export interface RetryingFetchOptions<F = typeof fetch, R = never>
  extends Omit<RetryOptions<Response, undefined, Response, R, Response>, "validate">, HttpOptions, BodyOptions {
  /** The implementation to call. Default: the global `fetch`, as it is at each request. */
  readonly fetch?: F | undefined
}

const reads = signature({
  ...callFields,
  ...httpFields,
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
  const signals = given.signal ? [given.signal] : []
  const retryingFetch: Fetch = (input, init) => retriedFetch(schedule, given, signals, input, init)
  return retryingFetch as never
}
