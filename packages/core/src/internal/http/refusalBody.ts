/**
 * Only the body tells a rate limit from what has the same status. A spent quota, and a prompt that no limit could hold, come
 * as a 429 too, and Google's rate limits as a 403.
 */
import { headerReader, type HttpResponse } from "../failures/response.js"

export const hasRefusalBody = ({ status, headers }: HttpResponse): boolean =>
  (status === 429 || status === 403) && headerReader(headers)("content-type").includes("json")

/** An error's few bytes come at once. A body that is longer or slower than this is not waited for. */
const MOST = { characters: 100_000, millis: 1000 }

/** The response that `copyWith` makes for `body`, with its text as `data`, where the reading of failures looks for it. */
export const withRefusalBody = async <R>(
  body: ReadableStream<Uint8Array>,
  copyWith: (body: ReadableStream<Uint8Array>) => R
): Promise<R> => {
  const [peeked, whole] = body.tee()
  const [reader, decoder] = [peeked.getReader(), new TextDecoder()]
  const stop = (): void => void reader.cancel().catch(() => {})
  const timer = setTimeout(stop, MOST.millis)
  let text = ""
  while (text.length < MOST.characters) {
    // A body that fails leaves a refusal all the same.
    const chunk = await reader.read().catch(() => undefined)
    if (!chunk?.value) break
    text += decoder.decode(chunk.value, { stream: true })
  }
  clearTimeout(timer)
  stop()
  // gaxios puts its own `data` on a response.
  return Object.defineProperty(copyWith(whole), "data", { value: text, configurable: true, writable: true })
}
