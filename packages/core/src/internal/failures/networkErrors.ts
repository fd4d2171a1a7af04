/** How Node, other runtimes, browsers and the common HTTP clients spell a network failure. */
import { isObject } from "../input/readers.js"
import type { Link } from "./causes.js"
import { isTimeout, tunnelStatus } from "./aborts.js"
import { matches } from "./parts.js"
import { kindOfStatus } from "./statuses.js"

// ERR_HTTP2_GOAWAY_SESSION is a stream that could not be opened.
const beforeSending =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ERR_SOCKET_CONNECTION_TIMEOUT|ERR_HTTP2_GOAWAY_SESSION|UND_ERR_CONNECT_TIMEOUT)$/

const codes = [
  beforeSending,
  /^E(CONN(RESET|ABORTED)|PIPE|TIMEDOUT|ADDR(NOTAVAIL|INUSE)|HOST(UNREACH|DOWN)|NET(UNREACH|DOWN|RESET))$/,
  /^(ERR_HTTP2_(SESSION|STREAM)_ERROR|UND_ERR_(SOCKET|HEADERS_TIMEOUT|BODY_TIMEOUT))$/,
  /^(UND_ERR_RES_CONTENT_LENGTH_MISMATCH|ERR_STREAM_PREMATURE_CLOSE)$/, // a body cut short
  /^E(TIMEOUT|SOCKETTIMEDOUT|SERVFAIL)$/, // Node's resolver, and older clients
  /^(ConnectionRefused|FailedToOpenSocket)$/, // Bun
  /^ERR_NETWORK$/ // axios in a browser
]

const hasNetworkCode = ({ code }: Link): boolean => codes.some((pattern) => matches(pattern, code))

// The Fetch standard reports every network error as a bare TypeError, so browsers leave only their wording to go by.
const browserMessage =
  /^(Failed to fetch|fetch failed|Load failed)( \([^)]*\))?$|^(network error|NetworkError when attempting to fetch resource\.|Network request failed|Network connection lost\.?|The (Internet connection appears to be offline|network connection was lost|request timed out)\.|Could not connect to the server\.|Network request timed out)$/

// Deno and workerd give no codes. Their messages end in the words of the system, or of Rust's HTTP and TLS libraries.
// A URL may come earlier, and must not count.
const rustMessage =
  /(^|: )((Connection (refused|reset by peer|timed out)|Software caused connection abort|Broken pipe|Operation timed out|No route to host|Network is (down|unreachable)) \(os error \d+\)|connection closed before message completed|error reading a body from connection|tls handshake eof|peer closed connection without sending TLS close_notify: \S+|failed to lookup address information: [\w ,]+|DNS lookup failed\.?|Network connection lost\.)$/

/** Codes that cover other failures too, with the wording of the transient ones. */
const sharedCodes = [
  ["ERR_BAD_RESPONSE", /^stream has been aborted$/], // axios
  ["UND_ERR_INFO", /^HTTP\/2: (stream |"(stream |frameError|PING|GOAWAY))|^socket idle timeout$/]
] as const

const says = (pattern: RegExp, { message }: Link): boolean => matches(pattern, message)

/** With several addresses to try, Node reports one error for each, in an `AggregateError`. */
const rootCauses = (chain: ReadonlyArray<Link>): Array<Link> =>
  chain
    .slice(-1)
    .flatMap((root) => (Array.isArray(root.errors) && root.errors.length > 0 ? root.errors.filter(isObject) : [root]))

const isBroken = (link: Link): boolean =>
  hasNetworkCode(link) ||
  sharedCodes.some(([code, wording]) => link.code === code && says(wording, link)) ||
  kindOfStatus(tunnelStatus(link)) !== undefined ||
  isTimeout(link)

export const isNetworkError = (chain: ReadonlyArray<Link>): boolean =>
  chain.some(isBroken) ||
  // Only a root cause counts here: Node also says "fetch failed" for a bad certificate, and gives that as the cause.
  rootCauses(chain).some(
    (root) =>
      hasNetworkCode(root) || (root.name === "TypeError" && says(browserMessage, root)) || says(rustMessage, root)
  )

// RFC 9113 §8.7 guarantees that a refused stream was not processed. undici's GOAWAY errors give no such guarantee,
// because it does not compare the stream with the last one that the server took.
const unsentMessage = /NGHTTP2_REFUSED_STREAM$|disconnected before secure TLS connection was established$/

const isUnsent = (link: Link): boolean =>
  matches(beforeSending, link.code) ||
  link.syscall === "connect" ||
  says(unsentMessage, link) ||
  tunnelStatus(link) !== undefined

/** The URL that Deno could not connect for. workerd says the same of a refusal as of a reset, so it has no such rule. */
const unreachedByDeno = ({ message }: Link): string | undefined =>
  /^error sending request for url \((\S+)\): client error \(Connect\)/.exec(String(message))?.[1]

/** Whether the request to `url` cannot have reached the application behind it. */
export const neverArrived = (chain: ReadonlyArray<Link>, url: string): boolean => {
  if (!URL.canParse(url)) return false
  const { hostname, origin, port, protocol } = new URL(url)
  const host = hostname.replace(/^\[|]$/g, "")
  const isAddress = /^[\d.]+$|:/.test(host)
  // A failure to reach some other place came after a redirect, by when the request had been handled.
  const isOwnTarget = (link: Link): boolean =>
    (link.port === undefined || Number(link.port) === Number(port || (protocol === "https:" ? 443 : 80))) &&
    (link.hostname ?? link.host ?? host) === host &&
    (link.address === undefined || !isAddress || link.address === host)
  // The proxy hung up while the tunnel was being opened.
  if (chain.some(({ code }) => code === "UND_ERR_PRX_CONN")) return true
  const roots = rootCauses(chain)
  return (
    roots.length > 0 &&
    roots.every((link) => (isUnsent(link) && isOwnTarget(link)) || unreachedByDeno(link)?.startsWith(`${origin}/`))
  )
}
