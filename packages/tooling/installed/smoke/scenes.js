/** The smoke suite. It uses only what the web platform has, and each scene is `[name, expected, run]`. */
import { Backoff, callWithHedging, callWithRetry, createExecutor, Throttle } from "@retrykit/adapters"
import { createBreaker } from "@retrykit/adapters/breaker"
import { parsePolicy } from "@retrykit/adapters/config"
import { createRetryingFetch, isTransient } from "@retrykit/adapters/http"
import { Retry } from "@retrykit/core"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"

const policy = Backoff.exponential(1).pipe(Backoff.jitter("full"), Backoff.maxAttempts(3))
const fail = () => Promise.reject(new Error("down"))
const thirdTime = ({ attempt }) => (attempt < 3 ? fail() : attempt)
const never = () => new Promise(() => {})
const sleep = (millis) => new Promise((resolve) => setTimeout(resolve, millis))
const nameOf = (error) => error.name
const textOf = (response) => response.text()

const retries = [
  ["jittered retries", 3, () => callWithRetry(thirdTime, policy)],
  ["zero delays", 3, () => callWithRetry(thirdTime, parsePolicy({ delay: "0" }))],
  [
    "an Effect program",
    3,
    (calls = 0) => Effect.runPromise(Effect.sync(() => ++calls).pipe(Retry.retry(policy, { until: (n) => n === 3 })))
  ],
  ["attemptTimeout", "AttemptTimeoutError", () => callWithRetry(never, policy, { attemptTimeout: 5 }).catch(nameOf)],
  ["hedging", 2, () => callWithHedging(({ attempt }) => (attempt === 1 ? never() : attempt), { after: 5 })],
  [
    "a breaker",
    "CircuitOpenError",
    () => callWithRetry(fail, policy, { breaker: createBreaker({ failures: 1 }) }).catch(nameOf)
  ],
  [
    "a Schema",
    1,
    () => callWithRetry(() => "1", policy, { validate: Schema.toStandardSchemaV1(Schema.FiniteFromString) })
  ],
  [
    "an abort during a wait",
    "stop",
    () => {
      const controller = new AbortController()
      const onRetry = () => setTimeout(() => controller.abort("stop"), 10)
      return callWithRetry(fail, { delay: "30d" }, { signal: controller.signal, onRetry }).catch(String)
    }
  ],
  [
    "more queued calls than a Worker may have timers",
    11_000,
    async () => {
      const options = { executor: createExecutor({ concurrency: 1 }) }
      return (await Promise.all(Array.from({ length: 11_000 }, () => callWithRetry(() => 1, policy, options)))).length
    }
  ],
  [
    "a throttle keeps to its rate",
    true,
    async () => {
      const options = { throttle: Throttle.make({ rate: 2, per: "50ms" }) }
      const start = performance.now()
      await Promise.all([1, 2, 3, 4, 5].map(() => callWithRetry(() => 1, policy, options)))
      return performance.now() - start >= 95
    }
  ],
  [
    "an executor",
    { results: [3, 3, 3, 3], most: 2 },
    async () => {
      const executor = createExecutor({ concurrency: 2 })
      let [running, most] = [0, 0]
      const task = async (context) => {
        most = Math.max(most, ++running)
        await sleep(5)
        running--
        return thirdTime(context)
      }
      const results = Promise.all([1, 2, 3, 4].map(() => callWithRetry(task, policy, { executor })))
      await executor.shutdown()
      return { results: await results, most }
    }
  ]
]

const requests = ({ flaky, refused, untrusted, noHandshake }) => {
  const retrying = createRetryingFetch(policy)
  const at = (fault) => `${flaky}/${fault}?${Math.random()}`
  const attemptsAt = async (url, init) => {
    let attempts = 1
    await createRetryingFetch(policy, { onRetry: () => attempts++ })(url, init).catch(String)
    return attempts
  }
  const isWorker = globalThis.navigator?.userAgent === "Cloudflare-Workers"
  const put = { method: "PUT", body: "whole body, " }
  return [
    ...["reset", "close", "busy"].map((fault) => [
      `fetch meets ${fault}`,
      "whole body, request 3",
      () => retrying(new Request(at(fault), put)).then(textOf)
    ]),
    [
      "a body is cut",
      "request 3",
      (url = at("cut")) => callWithRetry(() => fetch(url).then(textOf), policy, { retryOn: isTransient })
    ],
    [
      "one Retry-After pauses all who share a throttle",
      true,
      async () => {
        const throttled = createRetryingFetch({ maxAttempts: 1 }, { throttle: Throttle.make() })
        const start = performance.now()
        await throttled(at("limited")).then(textOf)
        await throttled(at("limited")).then(textOf)
        return performance.now() - start >= 195
      }
    ],
    ...["cut", "stall"].map((fault) => [
      `a buffered body meets ${fault}`,
      "request 3",
      () => createRetryingFetch(policy, { readBody: "buffer", attemptTimeout: 500 })(at(fault)).then(textOf)
    ]),
    [
      "a download is resumed, and keeps its URL",
      [true, "0123456789"],
      async (url = at("download")) => {
        const response = await createRetryingFetch(policy, { readBody: "resume" })(url)
        return [response.url === url, await response.text()]
      }
    ],
    ["a refused connection", 3, () => attemptsAt(refused)],
    ["a reset handshake", 3, () => attemptsAt(noHandshake)],
    ["a bad certificate is final", 1, () => attemptsAt(untrusted)],
    ["an answer that is not HTTP is not retried", 1, () => attemptsAt(at("garbage"))],
    ["a POST that was reset is not repeated", 1, () => attemptsAt(at("reset"), { method: "POST", body: "pay" })],
    // Only Node tells whether a redirect came first. A Worker is told the same of a refusal as of a reset.
    [
      "a refused POST",
      isWorker || globalThis.Bun || globalThis.Deno ? 1 : 3,
      () => attemptsAt(refused, { method: "POST" })
    ],
    [
      "a refused POST that follows no redirect",
      isWorker ? 1 : 3,
      () => attemptsAt(refused, { method: "POST", redirect: "manual" })
    ],
    ["a POST that was redirected to a refusal", 1, () => attemptsAt(at("moved"), { method: "POST" })],
    [
      "timeout covers the body",
      true,
      () =>
        createRetryingFetch(policy, { timeout: 500 })(at("stall"))
          .then(textOf)
          .catch((error) => /within 500 ms/.test(error.message))
    ],
    [
      "a timeout that was met keeps no process alive",
      "request 3",
      () => createRetryingFetch(policy, { timeout: "1h" })(at("busy")).then(textOf)
    ],
    [
      "a keyed POST",
      "request 3",
      () => createRetryingFetch(policy, { idempotencyKey: true })(at("reset"), { method: "POST" }).then(textOf)
    ],
    [
      "an abort in flight",
      "TimeoutError",
      () => retrying(at("hang"), { signal: AbortSignal.timeout(50) }).catch(nameOf)
    ],
    [
      "an abort while the body is read",
      "AbortError",
      async () => {
        const controller = new AbortController()
        const body = (await retrying(at("stall"), { signal: controller.signal })).text()
        controller.abort()
        return body.catch(nameOf)
      }
    ]
  ]
}

const outcomeOf = (run) =>
  new Promise((resolve) => {
    const timer = setTimeout(resolve, 10_000, "it hung")
    void Promise.resolve()
      .then(() => run())
      .then(resolve, (error) => resolve(String(error)))
      .finally(() => clearTimeout(timer))
  })

export const runScenes = async (places) => {
  const results = []
  for (const [name, expected, run] of [...retries, ...requests(places)]) {
    results.push({ name, expected, actual: await outcomeOf(run) })
  }
  return results
}
