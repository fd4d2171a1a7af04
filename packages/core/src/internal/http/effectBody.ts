/** Bodies under Effect's `HttpClient`: reading a response, and making the one that the caller gets. */
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as HttpClientError from "effect/http/HttpClientError"
import * as HttpClientResponse from "effect/http/HttpClientResponse"
import * as Stream from "effect/Stream"
import type { BodyAccess } from "../guards/throttle/setting.js"
import { resume } from "../modes/resume.js"
import type { Resumption } from "../modes/resumption.js"
import { release } from "./effectResponse.js"
import * as Body from "./readBody.js"

type Reply = HttpClientResponse.HttpClientResponse

const failing = <A>(f: () => A): Effect.Effect<A, unknown> => Effect.try({ try: f, catch: (error) => error })

const orRelease = <A>(response: Reply, f: () => A) => Effect.onError(failing(f), () => release(response))

const chunksOf = (response: Reply) =>
  Stream.catch(response.stream, (error) => (error.reason._tag === "EmptyBodyError" ? Stream.empty : Stream.fail(error)))

const withBody = (response: Reply, body: BodyInit): Reply => {
  const { request, status, url, headers, cookies, remoteAddress } = response
  const source = Body.withBody({ status, url, headers: new Headers(Object.entries(headers)) }, body)
  const copy = Object.defineProperties(HttpClientResponse.fromWeb(request, source), {
    cookies: { value: cookies },
    remoteAddress: { value: remoteAddress }
  })
  return Body.inPlaceOf(response, copy)
}

/** For a throttle, which counts a body as in flight while it arrives. */
export const bodyAccess: BodyAccess<Reply> = {
  length: (response) =>
    Body.hasBody(response.request.method, response) ? Number(response.headers["content-length"] ?? Infinity) : 0,
  through: (response, f) => withBody(response, f(Stream.toReadableStream(chunksOf(response))))
}

const readRefusal = (response: Reply): Effect.Effect<Reply> =>
  Effect.promise((signal) => {
    const body = Stream.toReadableStreamWith(chunksOf(response), Context.empty(), { signal })
    return Body.withRefusalBody(body, (whole) => withBody(response, whole))
  })

/** Under `filterStatusOk`, the refusal is inside an error. */
const readRefusalIn = (error: unknown): Effect.Effect<never, unknown> => {
  const reason = HttpClientError.isHttpClientError(error) ? error.reason : undefined
  if (reason?._tag !== "StatusCodeError" || !Body.hasRefusalBody(reason.response)) return Effect.fail(error)
  const { request, description } = reason
  return Effect.flatMap(readRefusal(reason.response), (response) => {
    const reason = new HttpClientError.StatusCodeError({ request, response, ...(description && { description }) })
    return Effect.fail(new HttpClientError.HttpClientError({ reason }))
  })
}

export const withRefusalBody = (sent: Effect.Effect<Reply, unknown>): Effect.Effect<Reply, unknown> =>
  Effect.matchEffect(sent, {
    onSuccess: (response) => (Body.hasRefusalBody(response) ? readRefusal(response) : Effect.succeed(response)),
    onFailure: readRefusalIn
  })

/** `response`, whose body fails with the error that `expired` gives, if it is still being read by then. */
export const withDeadline = (response: Reply, expired: Effect.Effect<unknown>): Reply => {
  const { request } = response
  const failure = Effect.flatMap(expired, (cause) =>
    Effect.fail(
      new HttpClientError.HttpClientError({ reason: new HttpClientError.DecodeError({ request, response, cause }) })
    )
  )
  const members: PropertyDescriptorMap = { stream: { get: () => Stream.interruptWhen(response.stream, failure) } }
  for (const key of ["arrayBuffer", "text", "json", "formData", "urlParamsBody"] as const) {
    members[key] = { get: () => Effect.raceFirst(response[key] as Effect.Effect<unknown, unknown>, failure) }
  }
  return Body.inPlaceOf(response, Object.create(response, members) as Reply)
}

export const buffered = Effect.fnUntraced(function* (response: Reply, options: Body.BodyOptions) {
  if (!Body.hasBody(response.request.method, response)) return response
  const buffer = yield* orRelease(response, () => new Body.BodyBuffer(response, options))
  yield* Stream.runForEach(chunksOf(response), (chunk) => failing(() => buffer.add(chunk)))
  return withBody(response, buffer.whole)
}) as (response: Reply, options: Body.BodyOptions) => Effect.Effect<Reply, unknown>

/** `send` repeats the request with more headers. The rest is fetched with the services of the fiber that runs this. */
export const resumable = (
  first: Reply,
  method: string,
  send: (headers: Record<string, string>) => Effect.Effect<Reply, unknown>,
  resuming: (download: Body.Download) => Resumption
): Effect.Effect<Reply> =>
  Effect.withFiber((fiber) => {
    if (!Body.hasBody(method, first)) return Effect.succeed(first)
    const download = new Body.Download(method, Body.headOf(first))
    let isFirst = true

    const piecesOf = (response: Reply, part: Body.Part | undefined): Stream.Stream<Body.Piece, unknown> =>
      part
        ? Stream.concat(
            Stream.mapEffect(chunksOf(response), (bytes) => failing(() => part.place(bytes))),
            Stream.fromEffectDrain(failing(() => part.finish()))
          )
        : Stream.fromEffectDrain(release(response))
    const open = () => {
      if (isFirst) {
        isFirst = false
        return piecesOf(first, download.firstPart)
      }
      return Stream.unwrap(
        Effect.flatMap(send(download.headers), (response) =>
          orRelease(response, () => piecesOf(response, download.accept(Body.headOf(response), response)))
        )
      )
    }

    const pieces = Stream.toAsyncIterableWith(
      resume(open, () => resuming(download)),
      fiber.context
    )
    const close = () => {
      if (isFirst) Effect.runForkWith(fiber.context)(release(first))
    }
    const body = Body.resumedBody(download, pieces[Symbol.asyncIterator]() as AsyncIterator<Body.Piece>, close)
    return Effect.succeed(withBody(first, body))
  })
