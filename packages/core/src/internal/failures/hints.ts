/** How long a server asked us to wait, wherever it said so. */
import { toMillis } from "../input/duration.js"
import { isObject } from "../input/readers.js"
import type { Link } from "./causes.js"
import { at, grpcError, matches, type Parts } from "./parts.js"
import { headerReader } from "./response.js"
import { amount, waitInHeaders } from "./waitHeaders.js"

/** gRPC's hint, in milliseconds. One that is negative or malformed means "do not retry" (gRFC A6). */
export const pushbackIn = (parts: Parts): string => headerReader(grpcError(parts)?.metadata)("grpc-retry-pushback-ms")

/** Google's `RetryInfo`: `"39s"` in JSON, and seconds and nanoseconds in protobuf. */
const retryDelay = (delay: unknown): number | undefined =>
  isObject(delay)
    ? toMillis(Number(delay.seconds) * 1000 + Number(delay.nanos ?? 0) / 1e6)
    : toMillis(matches(/s$/, delay) ? delay : undefined)

const waitInFields = (part: Link): number | undefined => {
  // A bare `retryAfter` is in seconds for some clients and in milliseconds for others, so it counts only where we know.
  if (matches(/^slack_/, part.code)) {
    return amount(String(part.retryAfter ?? at(part.data, "response_metadata", "retryAfter")), 1000)
  }
  if (matches(/^RateLimit(Error|Exceeded)$/, part._tag) || (part._tag && part.isRetryable)) {
    return toMillis(part.retryAfter)
  }
  // GitHub's manual asks for a minute when this limit comes with no header.
  if (matches(/secondary rate limit/i, part.message)) return 60_000
  return retryDelay(part.retryDelay)
}

export const waitIn = (parts: Parts, now: number): number | undefined => {
  const { chain, details, response } = parts
  // An error inside a stream or under a 200 has the headers, and no status.
  const headers = response?.headers ?? chain.find((link) => link.headers)?.headers
  return (
    (headers ? waitInHeaders(headerReader(headers), response?.status, now) : undefined) ??
    (grpcError(parts) && amount(pushbackIn(parts))) ??
    details.map(waitInFields).find((wait) => wait !== undefined)
  )
}
