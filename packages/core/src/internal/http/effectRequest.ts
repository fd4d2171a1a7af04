/** One request of a retried `HttpClient`, from the request to the response that the caller gets. */
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import type * as HttpClient from "effect/http/HttpClient"
import * as HttpClientError from "effect/http/HttpClientError"
import * as HttpClientRequest from "effect/http/HttpClientRequest"
import type { HttpClientResponse } from "effect/http/HttpClientResponse"
import { RetryTimeoutError } from "../../Errors.js"
import * as Host from "../hosts/fiber.js"
import { isLimit } from "../input/duration.js"
import { invoke } from "../input/userFunction.js"
import { monotonicMillis } from "../round/clock.js"
import type { RetryEvent } from "../round/events.js"
import type { AnySchedule } from "../schedule/policyArgument.js"
import { bodyTimeout } from "./bodyErrors.js"
import { bodyAccess, buffered, resumable, withDeadline, withRefusalBody } from "./effectBody.js"
import { cutOff, release } from "./effectResponse.js"
import * as Body from "./readBody.js"
import * as Rules from "./rules.js"

// A promise that is reading the body cannot be interrupted, and has locked the stream. A second reader can join it.
const closingIfCut = (until: (response: unknown) => unknown) => (response: unknown) =>
  Effect.onInterrupt(
    invoke(() => until(response)),
    () => cutOff((response as HttpClientResponse).arrayBuffer)
  )

// Under `filterStatusOk`, the response that is dropped for a retry is inside an error.
const releaseFromError = (error: unknown): Effect.Effect<void> =>
  HttpClientError.isHttpClientError(error) && error.response ? release(error.response) : Effect.void

const encodeError = (request: HttpClientRequest.HttpClientRequest) => (cause: unknown) =>
  new HttpClientError.HttpClientError({ reason: new HttpClientError.EncodeError({ request, cause }) })

const withRecalledKey = (request: HttpClientRequest.HttpClientRequest, recall: (() => Promise<string>) | undefined) =>
  recall
    ? Effect.map(Effect.tryPromise({ try: recall, catch: encodeError(request) }), (key) =>
        HttpClientRequest.setHeader(request, Rules.IDEMPOTENCY_KEY, key)
      )
    : Effect.succeed(request)

const bodyOf = ({ body }: HttpClientRequest.HttpClientRequest): unknown =>
  body._tag === "FormData" ? body.formData : "body" in body ? body.body : undefined

/** A request with a key sends the same bytes each time. */
const withFixedForm = (request: HttpClientRequest.HttpClientRequest) => {
  const form = bodyOf(request)
  if (!request.headers[Rules.IDEMPOTENCY_KEY] || !Rules.isForm(form)) return Effect.succeed(request)
  return Effect.tryPromise({
    try: async () => {
      const { bytes, contentType } = await Rules.encodeForm(form)
      return HttpClientRequest.bodyUint8Array(request, bytes, contentType)
    },
    catch: encodeError(request)
  })
}

export const retriedRequest = (
  self: HttpClient.HttpClient.With<unknown>,
  schedule: AnySchedule,
  given: Rules.HttpSettings & Body.BodyOptions,
  request: HttpClientRequest.HttpClientRequest
): Effect.Effect<HttpClientResponse, unknown> => {
  const onRetry = (event: RetryEvent) =>
    Effect.ensuring(
      invoke(() => given.onRetry?.(event)),
      releaseFromError(event.error)
    )
  const hooks = { onRetry, ...(given.until && { until: closingIfCut(given.until) }) }

  const { method, url, urlParams, headers, body } = request
  const oneShot = body._tag === "Stream" || (body._tag === "Raw" && Rules.isOneShot(body.body))
  const facts = {
    method,
    url,
    query: [...urlParams],
    headers: Object.entries(headers),
    key: headers[Rules.IDEMPOTENCY_KEY],
    oneShot,
    body: () => bodyOf(request)
  }
  const { newKey, recallKey, settings, guards, isRetried } = Rules.prepare(
    { ...given, ...hooks, bodyAccess },
    facts,
    release
  )
  const keyed = newKey ? HttpClientRequest.setHeader(request, Rules.IDEMPOTENCY_KEY, newKey) : request
  const wantsIdentity = Body.wantsIdentity(given, method) && !headers["accept-encoding"]
  const asked = wantsIdentity ? HttpClientRequest.setHeader(keyed, "accept-encoding", "identity") : keyed
  const once = (one: HttpClientRequest.HttpClientRequest) => {
    const sent = self.postprocess(Effect.succeed(one))
    return given.retrierGuards ? withRefusalBody(sent) : sent
  }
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
    const run = Effect.flatMap(Effect.flatMap(withRecalledKey(asked, recallKey), withFixedForm), (fixed) => {
      const counted = Effect.suspend(() => {
        attempts++
        return attempt(fixed)
      })
      return Host.retry(Host.retriedWork(counted), schedule, settings, guards)
    })
    const answered = Effect.catch(run, (error) => {
      const response = Rules.lastResponse(error) as HttpClientResponse | undefined
      if (!response) {
        return Effect.andThen(releaseFromError(error instanceof RetryTimeoutError && error.cause), Effect.fail(error))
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
