/** Safe retries for Effect's `HttpClient`, by the same rules as `createRetryingFetch`. */
import * as Effect from "effect/Effect"
import { dual } from "effect/Function"
import * as HttpClient from "effect/http/HttpClient"
import type * as HttpClientError from "effect/http/HttpClientError"
import type { HttpClientRequest } from "effect/http/HttpClientRequest"
import type { HttpClientResponse } from "effect/http/HttpClientResponse"
import type { ResultRejectedError } from "./Errors.js"
import type {
  Accepted,
  AddedError,
  AddedServices,
  AnyOptions,
  AnyPolicy,
  Get,
  Given,
  Mismatch,
  Options as RetryOptions
} from "./internal/hosts/operatorTypes.js"
import { settingFields, signature, type UserSettings } from "./internal/hosts/optionTable.js"
import type { BodyTooLargeError } from "./internal/http/bodyErrors.js"
import { bodyAccess } from "./internal/http/effectBody.js"
import { retriedRequest } from "./internal/http/effectRequest.js"
import * as Body from "./internal/http/readBody.js"
import type { BodyOptions } from "./internal/http/readBody.js"
import * as Rules from "./internal/http/rules.js"
import type { HttpOptions } from "./internal/http/rules.js"
import { dependencyOf } from "./internal/retrier/dependency.js"
import { CurrentEnclosure } from "./internal/round/nesting.js"
import type { Policy } from "./Policy.js"
import type { Retrier } from "./Retrier.js"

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
    const send = (request: HttpClientRequest) => retriedRequest(self, schedule, given, request)
    return HttpClient.makeWith(Effect.flatMap(send), self.preprocess)
  }
)

/**
 * `retry` with a retrier's settings, throttle and figures. It also repeats a POST that was refused with 429 or 529, or with
 * 503 or 403 and a hint.
 *
 * @example
 * ```ts
 * import { Retrier } from "@retrykit/core"
 * import * as Http from "@retrykit/core/Http"
 * import { Effect } from "effect"
 * import { HttpClient } from "effect/http"
 *
 * export const client = Effect.map(HttpClient.HttpClient, Http.retryWith(Retrier.make({ name: "github" })))
 * ```
 */
export const retryWith: {
  <X, S>(
    retrier: Retrier<X, S, unknown>
  ): <E, R>(
    self: HttpClient.HttpClient.With<E, R>
  ) => HttpClient.HttpClient.With<E | Exclude<X, ResultRejectedError>, R | S>
  <E, R, X, S>(
    self: HttpClient.HttpClient.With<E, R>,
    retrier: Retrier<X, S, unknown>
  ): HttpClient.HttpClient.With<E | Exclude<X, ResultRejectedError>, R | S>
} = dual(2, (self: HttpClient.HttpClient.With<unknown>, retrier: unknown) => {
  const dependency = dependencyOf(retrier)
  const send = (request: HttpClientRequest) =>
    Effect.withFiber((fiber) => {
      const { schedule, settings } = dependency.startRequest(fiber.getRef(CurrentEnclosure), bodyAccess)
      return retriedRequest(self, schedule, settings, request)
    })
  return HttpClient.makeWith(Effect.flatMap(send), self.preprocess)
})
