/** A spent quota, and a prompt that no limit could hold, come as a 429 too. Only the body tells them from a rate limit. */
import { headerReader, type HttpResponse } from "../failures/response.js"

export const hasRefusalBody = ({ status, headers }: HttpResponse): boolean =>
  status === 429 && headerReader(headers)("content-type").includes("json")

/**
 * The response that `copyWith` makes for `body`, with the first chunk as `data`, where the reading of failures looks for what
 * a server said. An error's few bytes fit in one chunk, and a body without end is not waited for.
 */
export const withRefusalBody = async <R>(
  body: ReadableStream<Uint8Array>,
  copyWith: (body: ReadableStream<Uint8Array>) => R
): Promise<R> => {
  const [peeked, whole] = body.tee()
  const reader = peeked.getReader()
  // A body that fails leaves a refusal all the same.
  const chunk = await reader.read().catch(() => undefined)
  reader.cancel().catch(() => {})
  return Object.defineProperty(copyWith(whole), "data", { value: new TextDecoder().decode(chunk?.value) })
}
