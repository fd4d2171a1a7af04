/** The settings for one HTTP request, which the retrying `fetch` and the Effect `HttpClient` both follow. Not public API. */
import * as Effect from "effect/Effect"
import { ResultRejectedError } from "../../Errors.js"
import { invoke } from "../input/userFunction.js"
import * as Input from "../input/readers.js"
import { markExhausted, wasExhausted } from "../failures/exhausted.js"
import { isConflict, isWorthRetrying, neverProcessed, wasTurnedAway } from "../failures/reading.js"
import { isStream } from "../failures/streams.js"
import { guardsFor } from "../hosts/guardOrder.js"
import type { Guard } from "../round/guard.js"
import { fingerprint, newKey } from "./idempotency.js"
import { isFirstHop, watchRedirects } from "./redirects.js"
import { safeToRepeat } from "./safeToRepeat.js"
import { serverHint } from "./serverHint.js"
import type { Settings } from "../hosts/optionTable.js"

export { isFinal, isTransient, retryAfter } from "../failures/reading.js"
export { encodeForm, IDEMPOTENCY_KEY, isForm } from "./idempotency.js"

/** Which requests are retried. */
export interface HttpOptions {
  /** The statuses to retry, and no others. Default: what `isTransient` says. */
  readonly statuses?: ReadonlyArray<number> | undefined
  /** The methods that may be repeated with no `Idempotency-Key`. Default: GET, HEAD, OPTIONS, TRACE, QUERY, PUT, DELETE. */
  readonly methods?: ReadonlyArray<string> | undefined
  /** Gives a POST, or another method that is not idempotent, one `Idempotency-Key` for all its attempts. */
  readonly idempotencyKey?: boolean | undefined
}

export interface HttpSettings extends Settings, HttpOptions {
  /** Set by a retrier, which stands for one service: it has one throttle for every origin, and takes a refusal at its word. */
  readonly retrierGuards?: ReadonlyArray<Guard>
  /** Set for a request inside a retried call, whose earlier attempts may have made it too. */
  readonly repeats?: { readonly keys: { keyFor(content: string): string }; readonly isRepeat: boolean }
}

// RFC 9110 §9.2.2, and RFC 10008 for QUERY.
const idempotentMethods = ["GET", "HEAD", "OPTIONS", "TRACE", "QUERY", "PUT", "DELETE"]

export const httpFields: Input.Fields<HttpOptions & { validate: never }> = {
  statuses: Input.listOrNone(Input.whole(100, 599), 500),
  methods: Input.listOrNone(
    Input.reader("an HTTP method", (value) =>
      typeof value === "string" && /^[\w-]+$/.test(value) ? value.toUpperCase() : undefined
    ),
    500
  ),
  idempotencyKey: Input.flag,
  validate: Input.unsupported("does not apply to a response; decode its body inside callWithRetry or Retry.retry")
}

export interface RequestFacts {
  readonly method: string
  readonly url: string
  /** If the client keeps that apart from `url`. */
  readonly query?: unknown
  readonly headers: Iterable<readonly [string, string]>
  readonly key: string | null | undefined
  /** No key would reach the server. */
  readonly dropsKey?: boolean
  /** The client is known not to follow a redirect. */
  readonly stopsAtRedirect?: boolean
  /** The body can be read only once. */
  readonly oneShot: boolean
  /** Gives the body in a form that can be read again. */
  readonly body: () => unknown
}

/** The older kind of Node stream, as `form-data` makes, has only `pipe`. */
export const isOneShot = (body: unknown): boolean => (Input.isObject(body) && "pipe" in body) || isStream(body)

/** The last response, if that is what a run gave up on: like `fetch`, we return it rather than fail. */
export const lastResponse = (error: unknown): unknown => {
  const response = Input.inspect(error, () => (error instanceof ResultRejectedError ? error.result : undefined))
  if (wasExhausted(error)) markExhausted(response)
  return response
}

/** Relative URLs all go to one place. */
const originOf = (url: string): string => (URL.canParse(url) ? new URL(url).origin : "")

/**
 * For a request inside a retried call: the key that it had in an earlier attempt of that call, or else a new one. A page
 * that is served over plain http has no digests.
 */
const keyRecaller = ({ repeats }: HttpSettings, { method, url, query, headers, oneShot, body }: RequestFacts) => {
  if (!repeats || oneShot || !crypto.subtle) return undefined
  const head = [method, url, query, [...headers]]
  return async () => repeats.keys.keyFor(await fingerprint(head, await body()))
}

/** The key to add to one request, if any, and the settings and guards for its run. `release` frees a response's connection. */
export const prepare = (
  settings: HttpSettings,
  request: RequestFacts,
  release: (response: unknown) => unknown
): {
  readonly newKey: string | undefined
  /** Gives the key that is to replace `newKey`. */
  readonly recallKey: (() => Promise<string>) | undefined
  readonly settings: Settings
  readonly guards: ReadonlyArray<Guard>
  readonly isRetried: (outcome: unknown) => boolean
} => {
  const {
    statuses,
    methods = idempotentMethods,
    idempotencyKey,
    retryOn,
    until,
    onDiscard,
    throttle,
    retrierGuards
  } = settings
  const method = request.method.toUpperCase()
  const wantsKey = idempotencyKey && !request.key && !idempotentMethods.includes(method)
  const hasKey = (wantsKey || !!request.key) && !request.dropsKey
  const isSafe = hasKey || methods.includes(method)
  // Once an attempt may have reached the server, a 409 can mean that it is still running there.
  let keyMayBeInUse = hasKey && !!settings.repeats?.isRepeat
  const isRetried = (outcome: unknown) =>
    isWorthRetrying(outcome, statuses) || (keyMayBeInUse && !statuses && isConflict(outcome))
  const beforeSending = () => {
    const mayBeRedirected = request.stopsAtRedirect || (isSafe && !hasKey) ? undefined : watchRedirects(method)
    return (failure: unknown) => {
      // After a redirect the failure is that of a later request, and says nothing of this one.
      const isUnprocessed =
        (isFirstHop(failure) || !mayBeRedirected?.()) &&
        (neverProcessed(failure, request.url) || (!!retrierGuards && wasTurnedAway(failure)))
      keyMayBeInUse ||= hasKey && !isUnprocessed
      return !request.oneShot && (isSafe || isUnprocessed)
    }
  }
  const forRequest: Settings = {
    ...settings,
    ...(throttle && !retrierGuards && { throttle: throttle.for(originOf(request.url)) }),
    retryOn: (error) => isRetried(error) && (retryOn ? retryOn(error) : true),
    until: (response) => !isRetried(response) && (until ? until(response) : true),
    onDiscard: (response) =>
      Effect.ensuring(
        invoke(() => onDiscard?.(response)),
        Effect.exit(invoke(() => release(response)))
      )
  }
  return {
    newKey: wantsKey ? newKey() : undefined,
    recallKey: wantsKey ? keyRecaller(settings, request) : undefined,
    settings: forRequest,
    isRetried,
    guards: guardsFor(forRequest, [...(retrierGuards ?? []), serverHint, safeToRepeat(beforeSending)])
  }
}
