import { expect, it } from "@effect/vitest"
import { Preview } from "@retrykit/core"
import * as PolicyConfig from "@retrykit/core/PolicyConfig"
import { ConfigProvider, Duration, Effect, Schema } from "effect"
import fc from "fast-check"
import { policies, seeded } from "./support/arbitraries.js"

const failure = (effect: Effect.Effect<unknown, { message: string }>) => Effect.runSync(Effect.flip(effect)).message

it("decodes what people type, also as a field of another Schema", () => {
  const decode = Schema.decodeUnknownSync(Schema.Struct({ retry: PolicyConfig.schema }))
  expect(decode({ retry: { max_attempts: "5", delay: "2 Seconds", jitter: null } })).toEqual({
    retry: { maxAttempts: 5, delay: 2000 }
  })
  expect(() => decode({ retry: { delay: -1 } })).toThrow(/got -1\s+at \["retry"]\["delay"]/)
})

it("lists every problem", () => {
  expect(failure(PolicyConfig.decode({ dealy: 1, retries: -1 }))).toMatch(
    /did you mean "delay".*\["dealy"].*\["retries"]/s
  )
})

it("says so when the whole value is no policy", () => {
  expect(failure(PolicyConfig.decode(5))).toMatch(/expected an object, got 5\s+at \["policy"]/)
})

it("encodes to JSON, and refuses what is not a policy", () => {
  const options = { retries: Infinity, intervals: [Duration.seconds(1), "2s"], jitter: "full" } as const
  expect(Effect.runSync(PolicyConfig.encode(options))).toEqual({
    retries: "Infinity",
    intervals: [1000, 2000],
    jitter: "full"
  })
  expect(failure(PolicyConfig.encode({ delay: NaN }))).toContain("got NaN")
  expect(failure(PolicyConfig.encode(null))).toContain("policy options")
})

it("gives the same delays after encoding and decoding", () =>
  fc.assert(
    fc.property(policies, (options) => {
      const json = JSON.stringify(Effect.runSync(PolicyConfig.encode(options)))
      expect(Preview.delays(Effect.runSync(PolicyConfig.decode(JSON.parse(json))))).toEqual(Preview.delays(options))
    }),
    seeded
  ))

const env = {
  RETRY_MAX_ATTEMPTS: "5",
  RETRY_MAX_RETRY_AFTER: "1s",
  RETRY_INTERVALS: "1s, 2s",
  RETRY_DELAY: "",
  RETRY_DB_DELAY: "9"
}

it.each([
  ["the environment", "RETRY", ConfigProvider.fromEnv({ env })],
  ["the environment in constant case", "retry", ConfigProvider.constantCase(ConfigProvider.fromEnv({ env }))],
  [
    "an object",
    "retry",
    ConfigProvider.fromUnknown({
      retry: { maxAttempts: 5, "max-retry-after": 1000, intervals: [1000, "2s"], delay: null }
    })
  ]
])("is a Config over %s", (_, name, provider) => {
  expect(Effect.runSync(PolicyConfig.config(name).parse(provider))).toEqual({
    maxAttempts: 5,
    maxRetryAfter: 1000,
    intervals: [1000, 2000]
  })
})

it("is the default policy where nothing is set, and a ConfigError for a mistake", () => {
  const parse = (env) => PolicyConfig.config("RETRY").parse(ConfigProvider.fromEnv({ env }))
  expect(Effect.runSync(parse({}))).toEqual({})
  expect(failure(parse({ RETRY_MAX_ATEMPTS: "5" }))).toMatch(/did you mean "MAX_ATTEMPTS".*RETRY_MAX_ATEMPTS/s)
})

const forRetrier = {
  timeout: Infinity,
  attemptTimeout: 30_000,
  throttle: { maxOutage: Infinity, limits: { inputTokens: { rate: Infinity, per: 60_000 } } }
}

it.each([forRetrier, { throttle: false }])("keeps timeouts and a throttle through JSON (%#)", (options) => {
  const json = JSON.stringify(Effect.runSync(PolicyConfig.encode(options)))
  expect(Effect.runSync(PolicyConfig.decode(JSON.parse(json)))).toStrictEqual(options)
})

it("reads timeouts and a throttle as a Config, and keeps the names that an object gives its limits", () => {
  const fromEnv = (env) => PolicyConfig.config("R").parse(ConfigProvider.fromEnv({ env }))
  const fromObject = (R) => PolicyConfig.config("R").parse(ConfigProvider.fromUnknown({ R }))
  const variables = {
    R_TIMEOUT: "Infinity",
    R_ATTEMPT_TIMEOUT: "30s",
    R_THROTTLE_MAX_OUTAGE: "Infinity",
    R_THROTTLE_LIMITS_INPUT_TOKENS_RATE: "Infinity",
    R_THROTTLE_LIMITS_INPUT_TOKENS_PER: "1m"
  }
  expect(Effect.runSync(fromEnv(variables))).toStrictEqual(forRetrier)
  expect(Effect.runSync(fromEnv({ R_THROTTLE: "false" }))).toStrictEqual({ throttle: false })
  expect(failure(fromEnv({ R_THROTTLE: "false", R_THROTTLE_RATE: "5" }))).toContain("is false, but R_THROTTLE_RATE")

  const named = { throttle: { limits: { TPM: { rate: 1 }, input_tokens: { rate: 2 } } } }
  for (const policy of [forRetrier, named, { throttle: false }]) {
    expect(Effect.runSync(fromObject(policy))).toStrictEqual(policy)
  }
})
