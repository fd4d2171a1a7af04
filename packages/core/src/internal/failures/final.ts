/**
 * The failures that no retry can mend. This is asked before transient.ts is, so nothing is both. A failure that is
 * wrongly called final loses work, and one that is left unknown costs a few attempts: in doubt, leave it out.
 */
import { abortedBy, isTimeout, tunnelStatus } from "./aborts.js"
import type { Link } from "./causes.js"
import { pushbackIn, waitIn } from "./hints.js"
import { at, grpcError, hasCode, hasMessage, matches, type Parts, sqlStateOf } from "./parts.js"
import { isRefusal, kindOfStatus, shouldRetry } from "./statuses.js"

/** The words for a rate limit, which servers also send under 200, 400 and 403. */
export const rateLimitCode =
  /(throttl(ed|ing)|^rate_?limit|rate_?limit(ed|_?exceeded)|too_?many_?requests|slow_?down|^resource_exhausted|(throughput|(request|bandwidth)limit)exceeded)(_?error|exception)?$/i

/** These come as a rate limit, though no wait will help. */
const spentQuota = /^insufficient_quota$|(spend|usage)_limit_|^credit_balance_/
const tooLarge = /Request too large|message exceeds (the )?maximum|(message|size|decompression) larger than/

/** What the client itself would retry. The 409 of OpenAI, Anthropic and Stripe is a lock that timed out. */
export const isRetriedByClient = (link: Link, status: number | undefined): boolean =>
  (link.isRetryable ?? link.retryable ?? link.retriable) === true ||
  (("requestID" in link || "rawType" in link) && status !== undefined && (status === 409 || status > 505)) ||
  ("$metadata" in link && isRetriedByAws(link))

const isRetriedByAws = ({ name, message, $retryable, $metadata }: Link): boolean =>
  !!($retryable ?? at($metadata, "clockSkewCorrected") ?? at($metadata, "credentialsInvalidated")) ||
  matches(/^(RequestTimeout|LimitExceededE|PriorRequestNot|TransactionInProgress)/, name) ||
  matches(/^Signature expired/, message)

const isFinalStatus = (parts: Parts, status: number): boolean => {
  if (status >= 500) return status === 501 || status === 505
  return !(
    kindOfStatus(status) ||
    hasCode(parts, rateLimitCode) ||
    parts.chain.some((link) => isRetriedByClient(link, status)) ||
    // GitHub's rate limits, and RFC 9110 §15.5.14.
    ((status === 403 || status === 413) && waitIn(parts, 0) !== undefined)
  )
}

const isBadCertificate = ({ code, message }: Link): boolean =>
  matches(/(^|_)CERT(_|$)/, code) ||
  matches(/(signed|peer|first|issuer|match) certificate|certificate has expired/, message)

const mayPass = (link: Link): boolean =>
  isTimeout(link) || matches(/^(E[A-Z]{3}|EAI_|UND_)/, link.code) || isRetriedByClient(link, undefined)

/** `fetch` reports a network failure as a TypeError. This is wider than the wordings that count as transient. */
const fetchWording =
  /^(failed to fetch|(fetch|load|dns lookup) failed|(the )?(network|internet) ?(error|request|connection)|terminated|error (sending|reading|in) )|\(os error| (timed out|connect[. ]|hostname|network )/i

/** What does not parse as JSON may be a gateway's page, or a body that was cut. */
const isBug = ({ name, message, code }: Link): boolean =>
  name === "TypeError"
    ? !matches(fetchWording, message) && !matches(/Connection|Socket/, code)
    : matches(/^(Reference|Range|Syntax|URI)Error$/, name) && !matches(/JSON/, message)

/**
 * The counterparts of a 4xx in a stream, in GraphQL, in Slack's replies and in Prisma. Zod's `invalid_type` is none: it
 * may be about a model's answer, which the next attempt gets right.
 */
const badRequestCode =
  /^((err_)?invalid_(request|arg|auth|url)|bad_(request|user)|unauth|not_authed|forbidden|authentication(_e|failed)|permission_|billing_|graphql_(pars|valid)|P(1000|200\d|2025)$)|not_found|ClientValidation/i

const isBadRequest = (link: Link): boolean =>
  // Bad data, a broken constraint, a bad login, no such database, bad syntax. MySQL's limits for a user are 42000 too.
  (matches(/^(2[238]|3D|42)...$/, sqlStateOf(link)) && !matches(/USER_(CONN|LIMIT)/, link.code)) ||
  // MongoDB's duplicate key, Redis's refusals, and a client that the user closed.
  matches(
    /^(E11000|WRONG[A-Z]+|NOAUTH|NOPERM) |[Cc]lient was closed|^(Pool is closed|Cannot use a pool)/,
    link.message
  ) ||
  // Effect's errors.
  (link.isRetryable === false && matches(/^(?!Unknown)/, at(link.reason, "_tag")))

/** CANCELLED, INVALID_ARGUMENT, NOT_FOUND, ALREADY_EXISTS, PERMISSION_DENIED and the like. */
const finalGrpcCodes = [1, 3, 5, 6, 7, 9, 11, 12, 16]

/** Who decides, in order: the caller's abort, the server's advice, its reason, its status, and then the errors. */
export const isFinalIn = (parts: Parts): boolean => {
  const { chain, response } = parts
  if (abortedBy(chain) === "caller") return true
  const advice = shouldRetry(response)
  if (advice !== undefined) return !advice
  if (hasCode(parts, spentQuota) || hasMessage(parts, tooLarge)) return true
  const status = isRefusal(response) ? response.status : chain.map(tunnelStatus).find(Boolean)
  if (status) return isFinalStatus(parts, status)
  if (chain.some(isBadCertificate)) return true
  const grpc = grpcError(parts)
  if (grpc) {
    const isClosed = matches(/^Channel closed/, grpc.details)
    return isClosed || finalGrpcCodes.includes(grpc.code as number) || /\D/.test(pushbackIn(parts))
  }
  if (chain.some(mayPass) || hasCode(parts, rateLimitCode)) return false
  return chain.slice(-1).some(isBug) || chain.some(isBadRequest) || hasCode(parts, badRequestCode)
}
