/** Runs in the browser. Each scene's result goes back to checkBrowser.js, which holds the expected values. */
import { Backoff, callWithHedging, callWithRetry, callWithRetrySync } from "@retrykit/adapters"
import { createBreaker } from "@retrykit/adapters/breaker"
import { parsePolicy } from "@retrykit/adapters/config"
import { createRetryingFetch, isTransient } from "@retrykit/adapters/http"
import { Retry } from "@retrykit/core"
import * as Effect from "effect/Effect"

const policy = Backoff.exponential(1).pipe(Backoff.jitter("full"), Backoff.maxAttempts(3))
const retrying = createRetryingFetch(policy)
const keyed = createRetryingFetch(policy, { idempotencyKey: true })
const fail = () => Promise.reject(new Error("down"))

const scenes = {
  zeroDelay: () => callWithRetry(({ attempt }) => (attempt < 3 ? fail() : attempt), parsePolicy({ delay: "0" })),
  effect() {
    let calls = 0
    return Effect.runPromise(
      Effect.sync(() => ++calls).pipe(Retry.retry(policy, { until: (n) => n === 3, timeout: "5s" }))
    )
  },
  fetch: async () => (await retrying(new Request("/flaky", { method: "PUT", body: "whole" }))).text(),
  post: async () => (await retrying("/down", { method: "POST" })).status,
  noCors: () => keyed("/no-cors", { method: "POST", mode: "no-cors" }).then(({ status }) => status),
  async referrer() {
    const request = new Request("/referrer", { referrerPolicy: "no-referrer" })
    return (await retrying(request, {})).text()
  },
  networkError: () => retrying("/reset").catch(isTransient),
  invalidUrl: () => retrying("http://").catch(isTransient),
  abortInFlight: () => retrying("/hang", { signal: AbortSignal.timeout(50) }).catch((error) => error.name),
  abortInWait() {
    const controller = new AbortController()
    const onRetry = () => setTimeout(() => controller.abort("stop"), 10)
    return callWithRetry(fail, { delay: "30d" }, { signal: controller.signal, onRetry }).catch(String)
  },
  hedge: () => callWithHedging(({ attempt }) => (attempt === 1 ? new Promise(() => {}) : attempt), { after: 5 }),
  breaker: () => callWithRetry(fail, policy, { breaker: createBreaker({ failures: 1 }) }).catch((error) => error._tag),
  sync: async () => callWithRetrySync(() => "ran")
}

globalThis.runScenes = async () => {
  const results = {}
  for (const [name, scene] of Object.entries(scenes)) results[name] = await scene().catch(String)
  return results
}
