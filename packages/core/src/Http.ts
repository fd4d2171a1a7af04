/** Safe retries for Effect's `HttpClient`, by the same rules as `createRetryingFetch`. */
import * as Effect from "effect/Effect"
import { dual } from "effect/Function"
import * as HttpClient from "effect/http/HttpClient"
import * as HttpClientError from "effect/http/HttpClientError"
import * as HttpClientRequest from "effect/http/HttpClientRequest"
import type { HttpClientResponse } from "effect/http/HttpClientResponse"
import * as Stream from "effect/Stream"
import { type ResultRejectedError, RetryTimeoutError } from "./Errors.js"
import { invoke } from "./internal/input/userFunction.js"
import * as Host from "./internal/hosts/fiber.js"
import * as Rules from "./internal/http/rules.js"
import type { HttpOptions } from "./internal/http/rules.js"
import type {
  Accepted,
  AddedError,
  AddedServices,
  Given,
  Options as RetryOptions
} from "./internal/hosts/operatorTypes.js"
import type { RetryEvent } from "./internal/round/events.js"
import { settingFields, signature, type UserSettings } from "./internal/hosts/optionTable.js"
import type { Policy } from "./Policy.js"

/** `Retry.Options` for a response, and which requests are retried. `retryOn` and `until` add to the HTTP rules. */
export interface Options<E = unknown, HE = never, R = never>
  extends RetryOptions<HttpClientResponse, E, HE, R>, HttpOptions {}

interface Taken<E, T> extends Omit<Accepted<HttpClientResponse, E, undefined, T>, "validate">, HttpOptions {}

/** A client whose requests are retried under the options `O`. */
type Client<E, R, O> = HttpClient.HttpClient.With<
  E | Exclude<AddedError<never, O>, ResultRejectedError<never>>,
  R | AddedServices<O>
>

export { isTransient, retryAfter } from "./internal/http/rules.js"

const reads = signature<UserSettings & HttpOptions>({
  ...settingFields,
  ...Rules.httpFields
})

// A response has no `cancel`. Starting to read its body and interrupting that aborts the request.
const release = (response: unknown): Effect.Effect<void> =>
  Effect.ignore(Effect.raceFirst(Stream.runDrain((response as HttpClientResponse).stream), Effect.void))

// Under `filterStatusOk`, the response that is dropped for a retry is inside an error.
const releaseFromError = (error: unknown): Effect.Effect<void> =>
  HttpClientError.isHttpClientError(error) && error.response ? release(error.response) : Effect.void

/**
 * Retries a client's transient failures: 408, 429, 500, 502, 503, 504 and network errors. It waits for `Retry-After`,
 * and repeats a POST or PATCH only when that is safe. When attempts run out on a status, that response is returned.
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
    options?: Given<O, undefined, T, keyof HttpOptions> & Taken<unknown, T>
  ): <E, R>(self: HttpClient.HttpClient.With<E, R>) => Client<E | SE, R | SR, O>
  <E, R, O extends Taken<E, T> = Record<never, never>, T = undefined, I = unknown, SE = never, SR = never>(
    self: HttpClient.HttpClient.With<E, R>,
    policy?: Policy<I, SE, SR>,
    options?: Given<O, undefined, T, keyof HttpOptions> & Taken<E, T>
  ): Client<E | SE, R | SR, O>
} = dual(
  (args) => HttpClient.isHttpClient(args[0]),
  (self: HttpClient.HttpClient.With<unknown>, policy: unknown, options: unknown) => {
    const schedule = reads.policy(policy)
    const given = reads.options(options)
    const onRetry = (event: RetryEvent) =>
      Effect.ensuring(
        invoke(() => given.onRetry?.(event)),
        releaseFromError(event.error)
      )

    const send = (request: HttpClientRequest.HttpClientRequest) => {
      const { method, url, headers, body } = request
      const oneShot = body._tag === "Stream" || (body._tag === "Raw" && Rules.isOneShot(body.body))
      const facts = { method, url, key: headers[Rules.IDEMPOTENCY_KEY], oneShot }
      const { newKey, settings, guards } = Rules.prepare({ ...given, onRetry }, facts, release)
      const keyed = newKey ? HttpClientRequest.setHeader(request, Rules.IDEMPOTENCY_KEY, newKey) : request
      const work = Host.retriedWork(self.postprocess(Effect.succeed(keyed)))
      return Effect.catch(Host.retry(work, schedule, settings, guards), (error) => {
        const response = Rules.lastResponse(error)
        if (response) return Effect.succeed(response)
        return Effect.andThen(releaseFromError(error instanceof RetryTimeoutError && error.cause), Effect.fail(error))
      }) as Effect.Effect<HttpClientResponse, unknown>
    }
    return HttpClient.makeWith(Effect.flatMap(send), self.preprocess)
  }
)
