/** A response of Effect's `HttpClient` as the result of an attempt. This loads none of Effect's HTTP modules. */
import * as Effect from "effect/Effect"
import type * as HttpClientResponse from "effect/http/HttpClientResponse"
import * as Predicate from "effect/Predicate"
import * as Stream from "effect/Stream"
import { markExhausted } from "../failures/exhausted.js"
import { isTransientResponse } from "../failures/reading.js"
import { refused } from "../guards/acceptance.js"
import { done, type Failure } from "../round/answer.js"
import type { Guard } from "../round/guard.js"

type Reply = HttpClientResponse.HttpClientResponse

const TypeId: typeof HttpClientResponse.TypeId = "~effect/http/HttpClientResponse"

// A response has no `cancel`. Starting to read its body and interrupting that aborts the request.
export const cutOff = (read: Effect.Effect<unknown, unknown>): Effect.Effect<void> =>
  Effect.ignoreCause(Effect.raceFirst(read, Effect.void))

export const release = (response: unknown): Effect.Effect<void> => cutOff(Stream.runDrain((response as Reply).stream))

const isRetried = (result: unknown): boolean => Predicate.hasProperty(result, TypeId) && isTransientResponse(result)

const isRefused = (failure: Failure | undefined): failure is Failure =>
  failure?._tag === "Refused" && isRetried(failure.input)

/** Does for such a response what `transientResponseGuard` does for one of `fetch`. */
export const clientResponseGuard: Guard = {
  around: (self, attempt) =>
    Effect.map(self, (judgement) =>
      judgement._tag === "Done" && isRetried(judgement.result) ? refused(judgement.result, attempt) : judgement
    ),
  beforeRetry: ({ failure }) => (isRefused(failure) ? release(failure.input) : undefined),
  onEnd: (verdict) => {
    if (verdict?._tag !== "GiveUp" || !isRefused(verdict.failure)) return undefined
    markExhausted(verdict.failure.input)
    return Effect.succeed(done(verdict.failure.input))
  }
}
