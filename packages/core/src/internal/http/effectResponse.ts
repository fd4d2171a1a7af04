/** A response of Effect's `HttpClient` as the result of an attempt. This loads none of Effect's HTTP modules. */
import * as Effect from "effect/Effect"
import type * as HttpClientResponse from "effect/http/HttpClientResponse"
import * as Predicate from "effect/Predicate"
import * as Stream from "effect/Stream"
import { isTransientResponse } from "../failures/reading.js"
import { responseGuard } from "../guards/transientResponse.js"
import type { Guard } from "../round/guard.js"

type Reply = HttpClientResponse.HttpClientResponse

const TypeId: typeof HttpClientResponse.TypeId = "~effect/http/HttpClientResponse"

// A response has no `cancel`. Starting to read its body and interrupting that aborts the request.
export const cutOff = (read: Effect.Effect<unknown, unknown>): Effect.Effect<void> =>
  Effect.ignoreCause(Effect.raceFirst(read, Effect.void))

export const release = (response: unknown): Effect.Effect<void> => cutOff(Stream.runDrain((response as Reply).stream))

const isRetried = (result: unknown): boolean => Predicate.hasProperty(result, TypeId) && isTransientResponse(result)

export const clientResponseGuard: Guard = {
  ...responseGuard(isRetried),
  beforeRetry: ({ failure: { _tag, input } }) => (_tag === "Refused" && isRetried(input) ? release(input) : undefined)
}
