/** A spent quota, and a prompt that no limit could hold, come as a 429 too. Only the body tells them from a rate limit. */
import { withBody } from "@retrykit/core/internal/http/readBody"

/**
 * `response`, or for a 429 in JSON a copy that has its first chunk as `data`, where the reading of failures looks for what a
 * server said. An error's few bytes fit in one chunk, and a body without end is not waited for.
 */
export const withRefusalBody = async (response: Response): Promise<Response> => {
  const { status, headers } = response
  if (status !== 429 || !headers.get("content-type")?.includes("json")) return response
  if (!(response.body instanceof ReadableStream)) return response
  const [peeked, body] = response.body.tee()
  const reader = peeked.getReader()
  // A body that fails leaves a refusal all the same.
  const chunk = await reader.read().catch(() => undefined)
  reader.cancel().catch(() => {})
  const copy = withBody(response, body, response.constructor as typeof Response)
  return Object.defineProperty(copy, "data", { value: new TextDecoder().decode(chunk?.value) })
}
