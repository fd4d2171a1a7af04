/** `fetch` does not throw on a 503. So unless the user judges results, a transient `Response` counts as a failure. */
import * as Effect from "effect/Effect"
import { markExhausted, wasExhausted } from "../failures/exhausted.js"
import { isTransientResponse } from "../failures/reading.js"
import { inspect, isObject } from "../input/readers.js"
import { done, giveUpOn } from "../round/answer.js"
import type { Guard } from "../round/guard.js"
import { refused } from "./acceptance.js"

/** Of any implementation of `fetch`. */
export const isResponse = (result: unknown): boolean =>
  isObject(result) && !!inspect(result, () => result[Symbol.toStringTag] === "Response")

export const isRetriedResponse = (result: unknown): boolean =>
  isResponse(result) && !inspect(result as Response, ({ ok }) => ok) && isTransientResponse(result)

/** Frees the connection of a response that nobody will read. The body is a web stream, or under node-fetch one of Node's. */
export const releaseResponse = (response: unknown): void => {
  const { body } = response as { readonly body?: { cancel?(): Promise<void>; destroy?(): void } | null }
  // Not awaited: if a hook has cloned the response, cancelling waits for the clone too.
  body?.cancel?.().catch(() => {})
  body?.destroy?.()
}

export const releaseIfRetried = (result: unknown): Effect.Effect<void> | undefined =>
  isRetriedResponse(result) ? Effect.sync(() => releaseResponse(result)) : undefined

/** Refuses each response for which `isRetried` holds. */
export const responseGuard = (isRetried: (result: unknown) => boolean): Guard => ({
  around: (self, attempt) =>
    Effect.map(self, (judgement) =>
      judgement._tag === "Done" && isRetried(judgement.result) ? refused(judgement.result, attempt) : judgement
    ),
  // The caller gets the last response as `fetch` would give it.
  onEnd: (verdict) => {
    if (verdict?._tag !== "GiveUp" || verdict.failure?._tag !== "Refused") return undefined
    const response = verdict.failure.input
    if (!isRetried(response)) return undefined
    markExhausted(response)
    return Effect.succeed(done(response))
  }
})

export const transientResponseGuard: Guard = /* @__PURE__ */ responseGuard(isRetriedResponse)

/** One that a layer inside has run out on is a failure like any other, but only failover's next target follows it. */
export const exhaustedResponseGuard: Guard = {
  beforeRetry: ({ failure }) =>
    failure._tag === "Refused" && wasExhausted(failure.input) && !failure.pacing?.immediate
      ? Effect.succeed(giveUpOn("exhausted", failure))
      : undefined
}
