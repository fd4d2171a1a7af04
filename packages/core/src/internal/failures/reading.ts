/**
 * The one reading of a failure, which is an error or a response. It answers four questions: is it transient, is it
 * overload, is it certain that the request was never processed, and how long did the server ask us to wait.
 */
import { inspect } from "../input/readers.js"
import { causeChain } from "./causes.js"
import { kindByClient, waitByClient } from "./clients.js"
import { isAbort, isNetworkError, neverArrived } from "./networkErrors.js"
import { type Answer, headerReader, type Link, responseOf } from "./response.js"
import { isLiftedByWaiting, type Kind, kindOfStatus } from "./statuses.js"
import { waitInHeaders } from "./waitHeaders.js"

/** Anything can be thrown, and its getters can throw in turn. What cannot be read has no answer. */
const read = <A>(failure: unknown, question: (chain: ReadonlyArray<Link>) => A): A | undefined =>
  inspect(causeChain(failure), question)

const waitIn = (chain: ReadonlyArray<Link>, now: number): number | undefined => {
  const response = responseOf(chain)
  return (response && waitInHeaders(headerReader(response.headers), response.status, now)) ?? waitByClient(chain, now)
}

/** OpenAI, Anthropic and Stripe say outright whether a failed request should be sent again. */
const kindByServer = ({ status, headers }: Answer): Kind | undefined => {
  if (status < 400) return undefined
  const header = headerReader(headers)
  const advice = header("x-should-retry") || header("stripe-should-retry")
  if (/^false\b/i.test(advice)) return "final"
  return /^true\b/i.test(advice) ? (kindOfStatus(status) ?? "transient") : undefined
}

/** Who decides, in order: the caller's abort, the user's list, the server, the client, the status, the network. */
const kindOf = (chain: ReadonlyArray<Link>, statuses?: ReadonlyArray<number>): Kind => {
  // ioredis has an `AbortError` of its own, for a connection that broke.
  if (chain.some(isAbort)) return kindByClient(chain) ?? "final"
  const response = responseOf(chain)
  const status = response?.status ?? 0
  // A connection can break after a good status has arrived, so a response counts only if its status is the failure.
  const isRefusal = status >= 300
  if (statuses?.includes(status)) return "transient"
  if (statuses && isRefusal) return "final"
  const told = (response && kindByServer(response)) ?? kindByClient(chain)
  if (told) return told
  if (!isRefusal) return isNetworkError(chain) ? "transient" : "final"
  return kindOfStatus(status) ?? (isLiftedByWaiting(status) && waitIn(chain, 0) !== undefined ? "overload" : "final")
}

/** `isTransient`, where the user may have listed the statuses to retry. */
export const isWorthRetrying = (failure: unknown, statuses?: ReadonlyArray<number>): boolean =>
  read(failure, (chain) => kindOf(chain, statuses) !== "final") ?? false

/** Whether a failure means "slow down": a throttling status or code, a transient one with a hint, `attemptTimeout`. */
export const isOverload = (failure: unknown): boolean =>
  read(failure, (chain) => {
    const kind = kindOf(chain)
    if (kind !== "transient") return kind === "overload"
    return chain.some(({ name }) => name === "AttemptTimeoutError") || waitIn(chain, 0) !== undefined
  }) ?? false

/** Whether a failure is a rate limit's refusal: overload that is no 5xx or timeout, or that comes with a hint. */
export const isRateLimit = (failure: unknown): boolean =>
  read(failure, (chain) => {
    const kind = kindOf(chain)
    const isServerError = (responseOf(chain)?.status ?? 0) >= 500
    return (kind === "overload" && !isServerError) || (kind !== "final" && waitIn(chain, 0) !== undefined)
  }) ?? false

/** Whether it is certain that the request to `url` was never processed, so that even a POST may be repeated. */
export const neverProcessed = (failure: unknown, url: string): boolean =>
  read(failure, (chain) => neverArrived(chain, url)) ?? false

/** The milliseconds that the server asked for, which may be Infinity. `now` is the time on the wall clock. */
export const askedWait = (failure: unknown, now: number): number | undefined =>
  read(failure, (chain) => waitIn(chain, now))

/** Whether a failure is a 409, which a server has not called final. It is the answer to a key that is still in use. */
export const isConflict = (failure: unknown): boolean =>
  read(failure, (chain) => {
    const response = responseOf(chain)
    return response?.status === 409 && kindByServer(response) !== "final"
  }) ?? false

/**
 * Whether a response or an error is worth retrying: a network failure, a timeout, a status such as 429 or 503, or what
 * an SDK or a database driver calls transient. It knows `fetch`, axios, got, ky, undici, the SDKs of OpenAI, Anthropic,
 * Stripe, GitHub and AWS, gRPC, pg, ioredis and Effect's own errors. It never throws, and does not ask whether the
 * request is safe to repeat.
 *
 * @example
 * ```ts
 * import { isTransient } from "@retrykit/adapters"
 *
 * console.log([503, 404].map((status) => isTransient(new Response(null, { status })))) // => [ true, false ]
 * ```
 */
export const isTransient = (errorOrResponse: unknown): boolean => isWorthRetrying(errorOrResponse)

/**
 * The milliseconds that the server asked us to wait, or `undefined`: from `Retry-After`, its millisecond forms, the
 * reset of a rate limit that is spent, or gRPC's pushback. It takes what `isTransient` takes, never throws, and fits the
 * `retryAfter` option of a policy.
 *
 * @example
 * ```ts
 * import { retryAfter } from "@retrykit/adapters"
 *
 * console.log(retryAfter(new Response(null, { status: 429, headers: { "Retry-After": "1.5" } }))) // => 1500
 * ```
 */
export const retryAfter = (errorOrResponse: unknown): number | undefined => askedWait(errorOrResponse, Date.now())
