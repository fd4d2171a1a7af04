/** What a response or an HTTP client's error says: whether to retry, and how soon. */
import { causeChain } from "./causes.js"
import { isObject } from "../input/readers.js"
import { isNetworkError } from "./networkErrors.js"
import { parseRetryAfter } from "./retryAfterHeader.js"

const transientStatuses = [408, 429, 500, 502, 503, 504]

/** Finds the response in itself, or in an error of axios, got, ky, undici or Effect. */
const responseOf = (value: unknown): { status: number; headers: unknown } | undefined => {
  for (const link of causeChain(value)) {
    for (const candidate of [link.response, link]) {
      const status = isObject(candidate) && (candidate.statusCode ?? candidate.status)
      if (typeof status === "number" && status > 0) return { status, headers: (candidate as typeof link).headers }
    }
  }
  return undefined
}

/** A connection can break after a good status has arrived, so a response counts only if its status is the failure. */
export const isWorthRetrying = (value: unknown, statuses: ReadonlyArray<number> = transientStatuses): boolean => {
  const status = responseOf(value)?.status ?? 0
  return statuses.includes(status) || (status < 300 && isNetworkError(value))
}

export const askedWait = (value: unknown, now: number): number | undefined => {
  const headers = responseOf(value)?.headers
  if (!isObject(headers)) return undefined
  const header: unknown =
    typeof headers.get === "function"
      ? headers.get("retry-after")
      : Object.entries(headers).find(([name]) => name.toLowerCase() === "retry-after")?.[1]
  return typeof header === "string" ? parseRetryAfter(header, now) : undefined
}

/**
 * Whether a response, or an error of `fetch`, axios, got, ky, undici or Effect's `HttpClient`, is worth retrying: a
 * status of 408, 429, 500, 502, 503 or 504, a network failure or a timeout. It does not ask whether the request is safe
 * to repeat.
 *
 * @example
 * ```ts
 * import { isTransient } from "@retrykit/adapters/http"
 *
 * console.log([503, 404].map((status) => isTransient(new Response(null, { status })))) // => [ true, false ]
 * ```
 */
export const isTransient = (errorOrResponse: unknown): boolean => isWorthRetrying(errorOrResponse)

/**
 * The milliseconds that a response's `Retry-After` header asks for, or `undefined` if it is missing or malformed. It
 * takes what `isTransient` takes, and fits the `retryAfter` option of a policy.
 */
export const retryAfter = (errorOrResponse: unknown): number | undefined => askedWait(errorOrResponse, Date.now())
