/**
 * The one reading of a failure, which is an error or a response. It is final, transient or unknown. Each question
 * reaches only the tables that it needs, so that a bundler can drop the others.
 */
import { abortedBy } from "./aborts.js"
import { isFinalIn } from "./final.js"
import { waitIn } from "./hints.js"
import { neverArrived } from "./networkErrors.js"
import { type Parts, read } from "./parts.js"
import { isRefusal, shouldRetry, type TransientKind } from "./statuses.js"
import { kindOfRefusal, transientKindIn } from "./transient.js"

const kindOf = (parts: Parts): TransientKind | undefined => (isFinalIn(parts) ? undefined : transientKindIn(parts))

const hasHint = (parts: Parts): boolean => waitIn(parts, 0) !== undefined

const holds = (failure: unknown, test: (parts: Parts) => unknown): boolean => !!read(failure, test)

/** `isTransient`, where the user may have listed the statuses to retry. Only the caller's abort overrules the list. */
export const isWorthRetrying = (failure: unknown, statuses?: ReadonlyArray<number>): boolean =>
  holds(failure, (parts) => {
    if (statuses?.includes(parts.response?.status ?? 0)) return abortedBy(parts.chain) !== "caller"
    return !(statuses && isRefusal(parts.response)) && kindOf(parts)
  })

/** `isTransient` for a web `Response`, without the tables of errors. */
export const isTransientResponse = (response: unknown): boolean =>
  holds(response, (parts) => isRefusal(parts.response) && !isFinalIn(parts) && kindOfRefusal(parts.response))

/** Whether a failure means "slow down": a throttling status or code, a transient one with a hint, `attemptTimeout`. */
export const isOverload = (failure: unknown): boolean =>
  holds(failure, (parts) => {
    const kind = kindOf(parts)
    if (kind !== "transient") return kind
    return hasHint(parts) || parts.chain.some(({ name }) => name === "AttemptTimeoutError")
  })

/** Whether a limit refused the call, or the server named a wait. A bare 503 or a timeout may be an outage instead. */
export const isRateLimit = (failure: unknown): boolean =>
  holds(failure, (parts) => {
    const kind = kindOf(parts)
    return kind === "rate-limit" || (kind && hasHint(parts))
  })

/** Ours, Effect's, and what `AbortSignal.timeout` and HTTP clients throw. */
export const isTimeout = (failure: unknown): boolean =>
  holds(failure, ({ chain }) => chain.some(({ name }) => name === "AttemptTimeoutError" || name === "TimeoutError"))

/** Whether it is certain that the request to `url` was never processed, so that even a POST may be repeated. */
export const neverProcessed = (failure: unknown, url: string): boolean =>
  holds(failure, ({ chain }) => neverArrived(chain, url))

/** The milliseconds that the server asked for, which may be Infinity. `now` is the time on the wall clock. */
export const askedWait = (failure: unknown, now: number): number | undefined =>
  read(failure, (parts) => waitIn(parts, now))

/** Whether the status says that the server turned the request away: 429, 529, or a hint with 503 or GitHub's 403. */
export const wasTurnedAway = (failure: unknown): boolean =>
  holds(failure, (parts) => {
    const status = parts.response?.status
    return status === 429 || status === 529 || ((status === 503 || status === 403) && hasHint(parts))
  })

/** Whether a failure is a 409, which a server has not called final. It is the answer to a key that is still in use. */
export const isConflict = (failure: unknown): boolean =>
  holds(failure, ({ response }) => response?.status === 409 && shouldRetry(response) !== false)

/**
 * Whether a response or an error is known to be worth retrying: a network failure, a timeout, a status such as 429 or
 * 503, or what an SDK or a database driver calls transient. It goes by an error's shape, so it needs no client to be
 * installed. It never throws, and does not ask whether the request is safe to repeat.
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
 * Whether it is known that no retry can mend a response or an error: a 4xx that is not transient, a spent quota, a bad
 * certificate, an abort, a programming error. A failure that is not recognised is neither final nor transient. It takes
 * what `isTransient` takes, and never throws.
 *
 * @example
 * ```ts
 * import { isFinal } from "@retrykit/adapters"
 *
 * console.log([new Response(null, { status: 401 }), new Error("odd")].map(isFinal)) // => [ true, false ]
 * ```
 */
export const isFinal = (errorOrResponse: unknown): boolean => holds(errorOrResponse, isFinalIn)

/**
 * The milliseconds that the server asked us to wait, or `undefined`: from `Retry-After`, its millisecond forms, the
 * reset of a rate limit that is spent, gRPC's pushback or Google's `RetryInfo`. It takes what `isTransient` takes,
 * never throws, and fits the `retryAfter` option of a policy.
 *
 * @example
 * ```ts
 * import { retryAfter } from "@retrykit/adapters"
 *
 * console.log(retryAfter(new Response(null, { status: 429, headers: { "Retry-After": "1.5" } }))) // => 1500
 * ```
 */
export const retryAfter = (errorOrResponse: unknown): number | undefined => askedWait(errorOrResponse, Date.now())
