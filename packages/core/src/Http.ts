/** Safe retries for Effect's `HttpClient`, by the same rules as `createRetryingFetch`. */
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import { dual } from "effect/Function"
import * as HttpClient from "effect/http/HttpClient"
import * as HttpClientError from "effect/http/HttpClientError"
import * as HttpClientRequest from "effect/http/HttpClientRequest"
import type { HttpClientResponse } from "effect/http/HttpClientResponse"
import { type ResultRejectedError, RetryTimeoutError } from "./Errors.js"
import { isLimit } from "./internal/input/duration.js"
import { invoke } from "./internal/input/userFunction.js"
import * as Host from "./internal/hosts/fiber.js"
import { bodyTimeout, type BodyTooLargeError } from "./internal/http/bodyErrors.js"
import { bodyAccess, buffered, cutOff, release, resumable, withDeadline } from "./internal/http/effectBody.js"
import * as Body from "./internal/http/readBody.js"
import type { BodyOptions } from "./internal/http/readBody.js"
import * as Rules from "./internal/http/rules.js"
import type { HttpOptions } from "./internal/http/rules.js"
import type {
  Accepted,
  AddedError,
  AddedServices,
  AnyOptions,
  AnyPolicy,
  Mismatch,
  Get,
  Given,
  Options as RetryOptions
} from "./internal/hosts/operatorTypes.js"
import type { RetryEvent } from "./internal/round/events.js"
import { monotonicMillis } from "./internal/round/clock.js"
import { settingFields, signature, type UserSettings } from "./internal/hosts/optionTable.js"
import type { Policy } from "./Policy.js"

/**
 * `Retry.Options` for a response, and which requests are retried. `retryOn` and `until` add to the HTTP rules.
 * `readBody` is left out, as it decides the errors of the client.
 */
export interface Options<E = unknown, HE = never, R = never>
  extends RetryOptions<HttpClientResponse, E, HE, R>, HttpOptions {}

interface Taken<E, T>
  extends Omit<Accepted<HttpClientResponse, E, undefined, T>, "validate">, HttpOptions, BodyOptions {}

/** A client whose requests are retried under the options `O`. */
type Client<E, R, O> = HttpClient.HttpClient.With<
  | E
  | Exclude<AddedError<never, O>, ResultRejectedError<never>>
  | ("buffer" extends Get<O, "readBody"> ? BodyTooLargeError | HttpClientError.HttpClientError : never),
  R | AddedServices<O>
>

export { BodyTooLargeError, DownloadError } from "./internal/http/bodyErrors.js"
export { isFinal, isTransient, retryAfter } from "./internal/http/rules.js"

const reads = signature<UserSettings & HttpOptions & BodyOptions>({
  ...settingFields,
  ...Rules.httpFields,
  ...Body.bodyFields
})

// A promise that is reading the body cannot be interrupted, and has locked the stream. A second reader can join it.
const closingIfCut = (until: (response: unknown) => unknown) => (response: unknown) =>
  Effect.onInterrupt(
    invoke(() => until(response)),
    () => cutOff((response as HttpClientResponse).arrayBuffer)
  )

// Under `filterStatusOk`, the response that is dropped for a retry is inside an error.
const releaseFromError = (error: unknown): Effect.Effect<void> =>
  HttpClientError.isHttpClientError(error) && error.response ? release(error.response) : Effect.void

/** A request with a key sends the same bytes each time. */
const withFixedForm = (request: HttpClientRequest.HttpClientRequest) => {
  const { body, headers } = request
  const form = body._tag === "FormData" ? body.formData : body._tag === "Raw" && body.body
  if (!headers[Rules.IDEMPOTENCY_KEY] || !Rules.isForm(form)) return Effect.succeed(request)
  return Effect.tryPromise({
    try: async () => {
      const { bytes, contentType } = await Rules.encodeForm(form)
      return HttpClientRequest.bodyUint8Array(request, bytes, contentType)
    },
    catch: (cause) =>
      new HttpClientError.HttpClientError({ reason: new HttpClientError.EncodeError({ request, cause }) })
  })
}

/**
 * Retries a client's network failures, and statuses such as 429 and 503. It waits for `Retry-After`,
 * and repeats a POST or PATCH only when that is safe. When attempts run out on a status, that response is returned.
 * With `readBody`, a body that stalls or is cut is retried too.
 *
 * @example
 * ```ts
 * import * as Http from "@retrykit/core/Http"
 * import { Effect } from "effect"
 * import { HttpClient } from "effect/http"
 *
 * export const client = Effect.map(HttpClient.HttpClient, Http.retry({ maxAttempts: 4 }, { idempotencyKey: true }))
 * ```
 */
export const retry: {
  <O extends Taken<unknown, T> = Record<never, never>, T = undefined, I = unknown, SE = never, SR = never>(
    policy?: Policy<I, SE, SR>,
    options?: Given<O, undefined, T, keyof HttpOptions | keyof BodyOptions> & Taken<unknown, T>
  ): <E, R>(self: HttpClient.HttpClient.With<E, R>) => Client<E | SE, R | SR, O>
  <E, R, O extends Taken<E, T> = Record<never, never>, T = undefined, I = unknown, SE = never, SR = never>(
    self: HttpClient.HttpClient.With<E, R>,
    policy?: Policy<I, SE, SR>,
    options?: Given<O, undefined, T, keyof HttpOptions | keyof BodyOptions> & Taken<E, T>
  ): Client<E | SE, R | SR, O>
  /** No call fits this. TypeScript 7 words its error from the last signature that it tries, and this suits both forms. */
  <First extends { readonly execute: unknown } | AnyPolicy | undefined>(
    selfOrPolicy: First,
    policyOrOptions: (First extends { readonly execute: unknown }
      ? AnyPolicy
      : Omit<AnyOptions, "validate"> & HttpOptions) &
      Mismatch
  ): unknown
  // `Parameters` and `ReturnType` read the last signature, which has to be one that works.
  <E, R, O extends Taken<E, T> = Record<never, never>, T = undefined, I = unknown, SE = never, SR = never>(
    self: HttpClient.HttpClient.With<E, R>,
    policy: Policy<I, SE, SR> | undefined,
    options: (Given<O, undefined, T, keyof HttpOptions | keyof BodyOptions> & Taken<E, T>) | undefined
  ): Client<E | SE, R | SR, O>
} = dual(
  (args) => HttpClient.isHttpClient(args[0]),
  (self: HttpClient.HttpClient.With<unknown>, policy: unknown, options: unknown) => {
    const schedule = reads.policy(policy)
    const given = reads.options(options)
    Body.checkBodyOptions(given)
    const onRetry = (event: RetryEvent) =>
      Effect.ensuring(
        invoke(() => given.onRetry?.(event)),
        releaseFromError(event.error)
      )
    const hooks = { onRetry, ...(given.until && { until: closingIfCut(given.until) }) }

    const send = (request: HttpClientRequest.HttpClientRequest) => {
      const { method, url, headers, body } = request
      const oneShot = body._tag === "Stream" || (body._tag === "Raw" && Rules.isOneShot(body.body))
      const facts = { method, url, key: headers[Rules.IDEMPOTENCY_KEY], oneShot }
      const { newKey, settings, guards, isRetried } = Rules.prepare({ ...given, ...hooks, bodyAccess }, facts, release)
      const keyed = newKey ? HttpClientRequest.setHeader(request, Rules.IDEMPOTENCY_KEY, newKey) : request
      const wantsIdentity = Body.wantsIdentity(given, method) && !headers["accept-encoding"]
      const asked = wantsIdentity ? HttpClientRequest.setHeader(keyed, "accept-encoding", "identity") : keyed
      const once = (one: HttpClientRequest.HttpClientRequest) => self.postprocess(Effect.succeed(one))
      const attempt = (fixed: HttpClientRequest.HttpClientRequest) =>
        given.readBody === "buffer"
          ? Effect.flatMap(once(fixed), (response) =>
              isRetried(response) ? Effect.succeed(response) : buffered(response, given)
            )
          : once(fixed)
      return Effect.clockWith((clock) => {
        const start = monotonicMillis(clock)
        const spent = () => monotonicMillis(clock) - start
        const forBody = { ...settings, spent }
        let attempts = 0
        const run = Effect.flatMap(withFixedForm(asked), (fixed) => {
          const counted = Effect.suspend(() => {
            attempts++
            return attempt(fixed)
          })
          return Host.retry(Host.retriedWork(counted), schedule, settings, guards)
        })
        const answered = Effect.catch(run, (error) => {
          const response = Rules.lastResponse(error) as HttpClientResponse | undefined
          if (!response) {
            return Effect.andThen(
              releaseFromError(error instanceof RetryTimeoutError && error.cause),
              Effect.fail(error)
            )
          }
          if (given.readBody !== "buffer" || !isRetried(response)) return Effect.succeed(response)
          const last = Body.lastReading(settings)
          return Host.retry(Host.effectWork(buffered(response, given)), last.schedule, forBody, last.guards)
        }) as Effect.Effect<HttpClientResponse, unknown>

        const { readBody, timeout } = given
        if (readBody === "resume") {
          const sendRest = (more: Record<string, string>) => once(HttpClientRequest.setHeaders(asked, more))
          return Effect.flatMap(answered, (first) =>
            resumable(first, method, sendRest, (download) => Body.resuming(download, schedule, forBody))
          )
        }
        if (readBody || !isLimit(timeout)) return answered
        const expiry = Effect.suspend(() => clock.sleep(Duration.millis(timeout - spent())))
        return Effect.map(answered, (response) =>
          withDeadline(response, Effect.map(expiry, bodyTimeout(timeout, attempts)))
        )
      })
    }
    return HttpClient.makeWith(Effect.flatMap(send), self.preprocess)
  }
)
