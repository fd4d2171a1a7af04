/** How Node, browsers and the common HTTP clients spell a network failure. What is not listed is not retried. */
import { causeChain } from "./causes.js"
import { isObject } from "../input/readers.js"

type Link = Record<PropertyKey, unknown>

const beforeConnecting = new Set<unknown>(["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "UND_ERR_CONNECT_TIMEOUT"])

const codes = new Set<unknown>([
  ...beforeConnecting,
  "ECONNRESET",
  "ECONNABORTED",
  "EPIPE",
  "ETIMEDOUT",
  "EADDRNOTAVAIL",
  "EADDRINUSE",
  "EHOSTUNREACH",
  "EHOSTDOWN",
  "ENETUNREACH",
  "ENETDOWN",
  "ENETRESET",
  "ERR_SOCKET_CONNECTION_TIMEOUT",
  "ERR_HTTP2_GOAWAY_SESSION",
  "ERR_HTTP2_STREAM_ERROR",
  "UND_ERR_SOCKET",
  "UND_ERR_HEADERS_TIMEOUT",
  "UND_ERR_BODY_TIMEOUT",
  "ERR_NETWORK" // axios in a browser
])

// The Fetch standard reports every network error as a bare TypeError, so browsers leave only their wording to go by.
const browserMessage =
  /^(Failed to fetch|fetch failed|Load failed)( \([^)]*\))?$|^(network error|NetworkError when attempting to fetch resource\.|Network request failed|Network connection lost\.?|The (Internet connection appears to be offline|network connection was lost)\.)$/

/** With several addresses to try, Node reports one error for each, in an `AggregateError`. */
const rootCauses = (error: unknown): Array<Link> =>
  causeChain(error)
    .slice(-1)
    .flatMap((root) => (Array.isArray(root.errors) && root.errors.length > 0 ? root.errors.filter(isObject) : [root]))

const isTimeout = ({ name }: Link): boolean => name === "TimeoutError" || name === "AttemptTimeoutError"

const isAbort = ({ name, code }: Link): boolean => name === "AbortError" || code === "ERR_CANCELED"

export const isNetworkError = (error: unknown): boolean => {
  const chain = causeChain(error)
  if (chain.some(isAbort)) return false
  if (chain.some((link) => codes.has(link.code) || isTimeout(link))) return true
  // Only a root cause counts here: Node also says "fetch failed" for a bad certificate, and gives that as the cause.
  return rootCauses(error).some(
    ({ code, name, message }) => codes.has(code) || (name === "TypeError" && browserMessage.test(String(message)))
  )
}

/** Whether the request to `url` cannot have reached a server. */
export const neverConnected = (error: unknown, url: string): boolean => {
  if (!URL.canParse(url)) return false
  const { hostname, port, protocol } = new URL(url)
  const host = hostname.replace(/^\[|]$/g, "")
  const isAddress = /^[\d.]+$|:/.test(host)
  // A failure to reach some other place came after a redirect, by when the request had been handled.
  const isOwnTarget = (link: Link): boolean =>
    (link.port === undefined || link.port === Number(port || (protocol === "https:" ? 443 : 80))) &&
    (link.hostname === undefined || link.hostname === host) &&
    (link.address === undefined || !isAddress || link.address === host)
  const roots = rootCauses(error)
  return (
    roots.length > 0 &&
    roots.every((link) => (beforeConnecting.has(link.code) || link.syscall === "connect") && isOwnTarget(link))
  )
}
