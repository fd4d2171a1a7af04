/** The failures that a retry can mend, among those that final.ts has let through. What neither knows is unknown. */
import { abortedBy } from "./aborts.js"
import { kindByDriver, kindOfSqlState } from "./databases.js"
import { isRetriedByClient, rateLimitCode } from "./final.js"
import { isNetworkError } from "./networkErrors.js"
import { at, grpcError, hasCode, hasMessage, matches, type Parts } from "./parts.js"
import type { HttpResponse } from "./response.js"
import { isRefusal, kindOfStatus, shouldRetry, type TransientKind } from "./statuses.js"

/** What a refusal that is not final is by its head. Below 500, only a reason to retry keeps one from being final. */
export const kindOfRefusal = (response: HttpResponse): TransientKind | undefined =>
  kindOfStatus(response.status) ?? (response.status < 500 || shouldRetry(response) ? "transient" : undefined)

const isThrottledByAws = ({ chain }: Parts): boolean =>
  chain.some(
    ({ name, $retryable, $metadata }) =>
      at($retryable, "throttling") ||
      ($metadata && matches(/^(LimitExceededException|PriorRequestNotComplete|TransactionInProgressException)$/, name))
  )

const overloadCode = /overloaded(_error)?$/i

/** The counterparts of a 5xx in a stream, in GraphQL and in Slack's replies. */
const serverErrorCode =
  /^((api|server|timeout|fatal|internal(_server)?)_error|(service_)?unavailable|((request|gateway|body)[_-])?timeout|deadline[_-]exceeded)$/i

/** Stripe's words for a gateway's page and a cut body, and Anthropic's for a stream that a proxy ended early. */
const brokenReply =
  /^(Invalid JSON received from the Stripe API|Failed to read the response body|request ended without sending any chunks|stream ended without producing a Message)/

const kindOfGrpc = (code: unknown, details: unknown): TransientKind | undefined => {
  if (code === 8) return "rate-limit" // RESOURCE_EXHAUSTED
  // DEADLINE_EXCEEDED, ABORTED, UNAVAILABLE
  return code === 4 || code === 10 || code === 14 || matches(/^Received RST_STREAM/, details) ? "transient" : undefined
}

/** With no status to go by. A gateway puts one in the `code` of an event, and a GraphQL server in its extensions. */
const kindOfError = (parts: Parts): TransientKind | undefined => {
  const { chain, details } = parts
  const grpc = grpcError(parts)
  if (grpc) return kindOfGrpc(grpc.code, grpc.details)
  const known =
    kindByDriver(chain) ?? details.map((part) => kindOfStatus(at(part.http, "status") ?? part.code)).find(Boolean)
  if (known) return known
  const isTransient =
    abortedBy(chain) === "timeout" ||
    isNetworkError(chain) ||
    hasCode(parts, serverErrorCode) ||
    hasMessage(parts, brokenReply) ||
    chain.some(({ $fault }) => $fault === "server") // an event in one of AWS's streams
  return isTransient ? "transient" : undefined
}

export const transientKindIn = (parts: Parts): TransientKind | undefined => {
  const { chain, response } = parts
  const bySqlState = chain.map(kindOfSqlState).find((kind) => kind !== undefined)
  if (bySqlState !== undefined) return bySqlState ?? undefined
  if (hasCode(parts, rateLimitCode) || isThrottledByAws(parts)) return "rate-limit"
  if (hasCode(parts, overloadCode)) return "overload"
  const kind = isRefusal(response) ? kindOfRefusal(response) : kindOfError(parts)
  return kind ?? (chain.some((link) => isRetriedByClient(link, response?.status)) ? "transient" : undefined)
}
