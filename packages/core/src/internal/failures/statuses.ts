/** What an HTTP status says when nothing else does. */

/** `overload` is transient too, and also means "slow down". */
export type Kind = "final" | "transient" | "overload"

const kinds = new Map<unknown, Kind>([
  // 520 to 524 are Cloudflare's for an origin that it cannot reach, and 529 is Anthropic's "overloaded".
  ...[408, 500, 502, 504, 520, 521, 522, 523, 524].map((status) => [status, "transient"] as const),
  ...[429, 503, 529].map((status) => [status, "overload"] as const)
])

export const kindOfStatus = (status: unknown): Kind | undefined => kinds.get(status)

/** Final, unless the server names a wait: GitHub's rate limits, and RFC 9110 §15.5.14. */
export const isLiftedByWaiting = (status: number): boolean => status === 403 || status === 413
