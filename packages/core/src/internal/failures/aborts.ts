/** Tells the caller's abort from the timeouts and broken connections that clients report under the same name. */
import type { Link } from "./causes.js"
import { at, matches } from "./parts.js"

/** The status with which a proxy refused to open a tunnel. */
export const tunnelStatus = ({ code, message }: Link): number | undefined => {
  const match = code === "UND_ERR_ABORTED" && /^Proxy response \((\d+)\)/.exec(String(message))
  return match ? Number(match[1]) : undefined
}

/** The end of a whole run's `timeout` is none: its cause says what went wrong. OpenAI's errors have no names. */
export const isTimeout = ({ name, message }: Link): boolean =>
  matches(/(?<!Retry)TimeoutError$/, name) || message === "Request timed out."

const isAbortError = ({ name, code, message }: Link): boolean =>
  (name === "AbortError" || code === "ERR_CANCELED" || message === "Request was aborted.") &&
  // undici's refused tunnel, and ioredis's lost connection
  !matches(/^Proxy response|due to connection close$/, message)

/** gaxios and axios drop the reason of an abort, but keep the signal. */
const timedOut = (link: Link): boolean =>
  isTimeout(link) || at(link.config, "signal", "reason", "name") === "TimeoutError"

/** Who aborted the request, if anyone did. */
export const abortedBy = (chain: ReadonlyArray<Link>): "caller" | "timeout" | undefined => {
  if (!chain.some(isAbortError)) return undefined
  return chain.some(timedOut) ? "timeout" : "caller"
}
