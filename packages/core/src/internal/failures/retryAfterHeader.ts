/** The one use of Effect's header parsing, which is marked unstable. */
import * as Duration from "effect/Duration"
import * as Headers from "effect/http/Headers"

/** RFC 9110 §10.2.3: whole seconds or an HTTP date, in milliseconds from `now`. Anything else is `undefined`. */
export const parseRetryAfter = (value: string, now: number): number | undefined => {
  const parsed = Headers.parseRetryAfter(value)
  return parsed._tag === "Success" ? Duration.toMillis(Headers.retryAfterDelay(parsed.success, now)) : undefined
}
