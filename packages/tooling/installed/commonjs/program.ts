/** A CommonJS program that imports only the adapters. A type that did not resolve would be `any`, and fail here. */
import { Backoff, callWithRetry, CircuitOpenError, Policy } from "@retrykit/adapters"
import { createBreaker } from "@retrykit/adapters/breaker"
import { createRetryingFetch } from "@retrykit/adapters/http"
import { skipWaits } from "@retrykit/adapters/testing"
import { typeOf } from "./typeOf.js"

const policy = Backoff.exponential("100ms").pipe(Backoff.jitter("full"), Backoff.maxAttempts(3))

typeOf(callWithRetry(async () => 1, policy, { breaker: createBreaker() })).is<Promise<number>>()
typeOf(callWithRetry(() => 1, Policy.make({ delay: "1s" }), { validate: String })).is<Promise<string>>()
typeOf(createRetryingFetch(policy)("https://example.com")).is<Promise<Response>>()

typeOf(skipWaits().waits).is<ReadonlyArray<number>>()

export const tagOf = (error: unknown): "CircuitOpenError" | false => error instanceof CircuitOpenError && error._tag

// @ts-expect-error A misspelt option.
void callWithRetry(() => 1, { maxAtempts: 3 })
// @ts-expect-error Not a duration.
void callWithRetry(() => 1, {}, { timeout: true })
// @ts-expect-error A schedule has no such method.
void policy.cap(1)
