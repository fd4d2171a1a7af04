/**
 * The errors of SDKs and database drivers, known by their shape. Each row follows its client's own retry rules, and
 * docs/clients.md gives the reason wherever it does not. A row that answers `undefined` leaves the failure to its
 * status, or to the network errors.
 */
import { toMillis } from "../input/duration.js"
import { isObject } from "../input/readers.js"
import { causeChain } from "./causes.js"
import { isNetworkError } from "./networkErrors.js"
import { headerReader, type Link } from "./response.js"
import { type Kind, kindOfStatus } from "./statuses.js"
import { waitInHeaders } from "./waitHeaders.js"

interface Client {
  readonly owns: (error: Link) => boolean
  readonly kind: (error: Link) => Kind | undefined
  /** A wait that is asked for somewhere other than in the headers of an HTTP response. */
  readonly wait?: (error: Link, now: number) => number | undefined
}

const at = (value: unknown, ...path: ReadonlyArray<string>): unknown =>
  path.reduce((holder, key) => (isObject(holder) ? holder[key] : undefined), value)

const matches = (pattern: RegExp, text: unknown): boolean => typeof text === "string" && pattern.test(text)

/** Looks a code up in lists of codes that are separated by white space. */
const codes = (lists: Partial<Record<Kind, string>>): ((code: unknown) => Kind | undefined) => {
  const kinds = new Map<unknown, Kind>()
  for (const [kind, list] of Object.entries(lists)) for (const code of list.split(/\s+/)) kinds.set(code, kind as Kind)
  return (code) => kinds.get(code)
}

/** The rule that the SDKs of OpenAI, Anthropic and Stripe share. Their 409 is a lock that timed out. */
const lockOrServerError = (status: unknown): Kind | undefined =>
  kindOfStatus(status) ?? (status === 409 || (typeof status === "number" && status > 505) ? "transient" : undefined)

/** OpenAI sends it as a 429, though no wait will help. Under axios the body is in `response.data`. */
const spentQuota: Client = {
  owns: (error) =>
    [error.code, error.type, at(error, "response", "data", "error", "code")].includes("insufficient_quota"),
  kind: () => "final"
}

const streamedCode = codes({
  transient: "api_error server_error timeout_error",
  overload: "overloaded_error rate_limit_error rate_limit_exceeded server_is_overloaded slow_down"
})

/** `openai` and `@anthropic-ai/sdk`. An error inside a stream has no status, and gateways put one in `code`. */
const languageModels: Client = {
  owns: (error) => "requestID" in error && "error" in error,
  kind: ({ status, code, type, name, message }) => {
    if (status !== undefined) return lockOrServerError(status)
    // OpenAI's errors have no names of their own.
    if (name === "APIConnectionTimeoutError" || message === "Request timed out.") return "transient"
    return streamedCode(code) ?? streamedCode(type) ?? kindOfStatus(code)
  }
}

const stripe: Client = {
  owns: ({ type }) => matches(/^(Stripe\w*|RateLimit)Error$/, type),
  kind: ({ type, code, statusCode, detail, message }) => {
    if (type === "StripeConnectionError") {
      const isCut = at(detail, "message") === "Failed to read the response body"
      return isCut || isNetworkError(causeChain(detail)) ? "transient" : "final"
    }
    // A gateway's error page, whose status the SDK drops.
    if (message === "Invalid JSON received from the Stripe API") return "transient"
    return code === "rate_limit" ? "overload" : lockOrServerError(statusCode)
  }
}

/** GitHub's manual asks for a minute when this limit comes with no header. */
const gitHubSecondaryLimit: Client = {
  owns: ({ name, message }) => name === "HttpError" && matches(/\bsecondary rate limit/i, message),
  kind: () => "overload",
  wait: () => 60_000
}

/** GraphQL refuses with the status 200. */
const gitHubGraphqlLimit: Client = {
  owns: ({ name, errors }) =>
    name === "GraphqlResponseError" &&
    Array.isArray(errors) &&
    errors.some((error) => matches(/^RATE_LIMIT(ED)?$/, at(error, "type"))),
  kind: () => "overload",
  wait: ({ headers }, now) => waitInHeaders(headerReader(headers), 200, now)
}

const awsCode = codes({
  transient: "RequestTimeout RequestTimeoutException",
  overload: `BandwidthLimitExceeded EC2ThrottledException LimitExceededException PriorRequestNotComplete
    ProvisionedThroughputExceededException RequestLimitExceeded RequestThrottled RequestThrottledException SlowDown
    ThrottledException Throttling ThrottlingException TooManyRequestsException TransactionInProgressException`
})

const aws: Client = {
  owns: (error) => "$metadata" in error || "$fault" in error,
  kind: ({ name, message, $retryable, $metadata, $fault }) => {
    const status = at($metadata, "httpStatusCode")
    const known = at($retryable, "throttling") ? "overload" : (awsCode(name) ?? kindOfStatus(status))
    const isMended =
      at($metadata, "clockSkewCorrected") ||
      at($metadata, "credentialsInvalidated") ||
      (name === "InvalidSignatureException" && matches(/Signature expired/, message))
    const isInStream = $fault === "server" && status === undefined
    return known ?? ($retryable || isMended || isInStream ? "transient" : undefined)
  }
}

const pushback = ({ metadata }: Link): string => headerReader(metadata)("grpc-retry-pushback-ms")

const grpcCode = codes({
  transient: "4 10 14", // DEADLINE_EXCEEDED, ABORTED, UNAVAILABLE
  overload: "8" // RESOURCE_EXHAUSTED
})

const grpc: Client = {
  owns: ({ code, details, metadata }) => typeof code === "number" && typeof details === "string" && isObject(metadata),
  kind: (error) => {
    // A pushback that is negative or malformed means "do not retry" (gRFC A6).
    if (!/^\d*$/.test(pushback(error))) return "final"
    if (matches(/(message|size) larger than|^Channel closed/, error.details)) return "final"
    return grpcCode(String(error.code)) ?? (matches(/^Received RST_STREAM/, error.details) ? "transient" : "final")
  },
  wait: (error) => (/^\d+$/.test(pushback(error)) ? Number(pushback(error)) : undefined)
}

const sqlState = codes({
  // A lost connection; a serialization failure or a deadlock; a lock not granted; a server that stops or starts.
  transient: "08000 08001 08003 08004 08006 40001 40P01 55P03 57P01 57P02 57P03 57P05",
  overload: "53300" // too_many_connections
})

const postgres: Client = {
  owns: ({ severity, code }) => typeof severity === "string" && typeof code === "string",
  // 57014 is also the code of a statement that somebody cancelled.
  kind: ({ code, message }) =>
    code === "57014" && matches(/statement timeout/, message) ? "transient" : sqlState(code)
}

const redisCode = codes({ transient: "BUSY CLUSTERDOWN LOADING MASTERDOWN TRYAGAIN" })

const redis: Client = {
  owns: ({ name }) => name === "ReplyError",
  kind: ({ message }) =>
    matches(/^ERR max number of clients/, message) ? "overload" : redisCode(String(message).split(" ", 1)[0])
}

/** Errors with no code. Those of a client that the user closed are worded otherwise. */
const wordings = [
  // pg
  /^Connection terminated (unexpectedly|due to connection timeout)$/,
  /^(timeout expired|timeout exceeded when trying to connect|Query read timeout)$/,
  /^Client has encountered a connection error and is not queryable$/,
  // ioredis
  /^(Reached the max retries per request limit|Command timed out$|Socket timeout\. Expecting data)/,
  /^Command aborted due to connection close$/,
  /^(Stream isn't writeable|Cluster isn't ready) and enableOfflineQueue/,
  /^(Failed to refresh slots cache|None of startup nodes is available|Too many Cluster redirections)/,
  // Anthropic's `messages.stream`, when a proxy ends the response early
  /^(request ended without sending any chunks|stream ended without producing a Message)/
]

const worded: Client = {
  owns: ({ message }) => wordings.some((wording) => matches(wording, message)),
  kind: () => "transient"
}

const isEffectLimit = ({ reason }: Link): boolean => matches(/^RateLimit(Error|Exceeded)$/, at(reason, "_tag"))

/** `SqlError`, `AiError` and `RateLimiterError`. */
const effect: Client = {
  owns: (error) => typeof error._tag === "string" && (typeof error.isRetryable === "boolean" || isEffectLimit(error)),
  kind: (error) => (isEffectLimit(error) ? "overload" : error.isRetryable ? "transient" : "final"),
  wait: (error) => toMillis(error.retryAfter ?? at(error.reason, "retryAfter"))
}

const clients: ReadonlyArray<Client> = [
  spentQuota,
  languageModels,
  stripe,
  gitHubSecondaryLimit,
  gitHubGraphqlLimit,
  aws,
  grpc,
  postgres,
  redis,
  effect,
  worded
]

/** The first answer, from the outermost error inwards. */
const ask = <A>(
  chain: ReadonlyArray<Link>,
  question: (client: Client, error: Link) => A | undefined
): A | undefined => {
  for (const error of chain) {
    for (const client of clients) {
      const answer = client.owns(error) ? question(client, error) : undefined
      if (answer !== undefined) return answer
    }
  }
  return undefined
}

export const kindByClient = (chain: ReadonlyArray<Link>): Kind | undefined =>
  ask(chain, (client, error) => client.kind(error))

export const waitByClient = (chain: ReadonlyArray<Link>, now: number): number | undefined =>
  ask(chain, (client, error) => client.wait?.(error, now))
