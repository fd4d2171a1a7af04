/** The settings for one HTTP request, which the retrying `fetch` and the Effect `HttpClient` both follow. Not public API. */
import * as Effect from "effect/Effect"
import { ResultRejectedError } from "../../Errors.js"
import { invoke } from "../input/userFunction.js"
import * as Input from "../input/readers.js"
import { neverConnected } from "../failures/networkErrors.js"
import { guardsFor } from "../hosts/guardOrder.js"
import type { Guard } from "../round/guard.js"
import { safeToRepeat } from "./safeToRepeat.js"
import { serverHint } from "./serverHint.js"
import type { Settings } from "../hosts/optionTable.js"
import { isWorthRetrying } from "../failures/transient.js"

export { isTransient, retryAfter } from "../failures/transient.js"

/** Which requests are retried. */
export interface HttpOptions {
  /** The statuses to retry. Default: 408, 429, 500, 502, 503 and 504. */
  readonly statuses?: ReadonlyArray<number> | undefined
  /** The methods that may be repeated with no `Idempotency-Key`. Default: GET, HEAD, OPTIONS, TRACE, PUT, DELETE. */
  readonly methods?: ReadonlyArray<string> | undefined
  /** Gives a POST, or another method that is not idempotent, one `Idempotency-Key` for all its attempts. */
  readonly idempotencyKey?: boolean | undefined
}

export interface HttpSettings extends Settings, HttpOptions {}

export const IDEMPOTENCY_KEY = "idempotency-key"

// RFC 9110 §9.2.2
const idempotentMethods = ["GET", "HEAD", "OPTIONS", "TRACE", "PUT", "DELETE"]

const listOrNone =
  <A>(item: Input.Reader<A>): Input.Reader<ReadonlyArray<A>> =>
  (value, path, issues) =>
    Array.isArray(value) && value.length === 0 ? [] : Input.list(item, 500)(value, path, issues)

export const httpFields: Input.Fields<HttpOptions & { validate: never }> = {
  statuses: listOrNone(Input.whole(100, 599)),
  methods: listOrNone(
    Input.reader("an HTTP method", (value) =>
      typeof value === "string" && /^[\w-]+$/.test(value) ? value.toUpperCase() : undefined
    )
  ),
  idempotencyKey: Input.flag,
  validate: Input.unsupported("does not apply to a response; decode its body inside callWithRetry or Retry.retry")
}

export interface RequestFacts {
  readonly method: string
  readonly url: string
  readonly key: string | null | undefined
  /** The body can be read only once. */
  readonly oneShot: boolean
}

/** Web streams, Node streams and async generators. Safari's streams have only `getReader`. */
export const isOneShot = (body: unknown): boolean =>
  Input.isObject(body) && (Symbol.asyncIterator in body || "getReader" in body || "pipe" in body)

/** The last response, if that is what a run gave up on: like `fetch`, we return it rather than fail. */
export const lastResponse = (error: unknown): unknown =>
  Input.inspect(error, () => (error instanceof ResultRejectedError ? error.result : undefined))

/** The key to add to one request, if any, and the settings and guards for its run. `release` frees a response's connection. */
export const prepare = (
  settings: HttpSettings,
  request: RequestFacts,
  release: (response: unknown) => unknown
): { readonly newKey: string | undefined; readonly settings: Settings; readonly guards: ReadonlyArray<Guard> } => {
  const { statuses, methods = idempotentMethods, idempotencyKey, retryOn, until, onDiscard } = settings
  const method = request.method.toUpperCase()
  const wantsKey = idempotencyKey && !request.key && !idempotentMethods.includes(method)
  const isSafe = wantsKey || !!request.key || methods.includes(method)
  const forRequest: Settings = {
    ...settings,
    retryOn: (error) => isWorthRetrying(error, statuses) && (retryOn ? retryOn(error) : true),
    until: (response) => !isWorthRetrying(response, statuses) && (until ? until(response) : true),
    onDiscard: (response) =>
      Effect.ensuring(
        invoke(() => onDiscard?.(response)),
        Effect.exit(invoke(() => release(response)))
      )
  }
  const mayRepeat = (failure: unknown) => !request.oneShot && (isSafe || neverConnected(failure, request.url))
  return {
    newKey: wantsKey ? crypto.randomUUID() : undefined,
    settings: forRequest,
    guards: guardsFor(forRequest, [serverHint, safeToRepeat(mayRepeat)])
  }
}
