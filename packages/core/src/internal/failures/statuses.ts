/** What an HTTP response says by its status and headers alone. */
import { headerReader, type HttpResponse } from "./response.js"

/** The failures that a retry can mend. `overload` also means "slow down", and `rate-limit` that a limit refused us. */
export type TransientKind = "transient" | "overload" | "rate-limit"

// 520 to 524 are Cloudflare's for an origin that it cannot reach, and 529 is Anthropic's "overloaded".
export const kindOfStatus = (status: unknown): TransientKind | undefined => {
  if (status === 429) return "rate-limit"
  if (status === 503 || status === 529) return "overload"
  return [408, 500, 502, 504, 520, 521, 522, 523, 524].includes(status as number) ? "transient" : undefined
}

/** A connection can break after a good status has arrived, so a response counts only if its status is the failure. */
export const isRefusal = (response: HttpResponse | undefined): response is HttpResponse =>
  response !== undefined && response.status >= 300

/** OpenAI, Anthropic and Stripe say outright whether a failed request should be sent again. */
export const shouldRetry = (response: HttpResponse | undefined): boolean | undefined => {
  if (!response || response.status < 400) return undefined
  const header = headerReader(response.headers)
  const advice = header("x-should-retry") || header("stripe-should-retry")
  return /^(true|false)\b/i.test(advice) ? /^t/i.test(advice) : undefined
}
