import { parsePolicies, parsePolicy } from "@retrykit/adapters/config"
import { Ajv } from "ajv"
import { readFileSync } from "node:fs"
import { createRequire } from "node:module"
import { expect, it } from "vitest"
import { parse } from "yaml"

const jsonSchema = createRequire(import.meta.url)("@retrykit/core/policy.schema.json")
const isValid = new Ajv().compile(jsonSchema)

// Files like this one are in users' hands: later releases must read it the same way.
const file = parse(readFileSync(new URL("fixtures/policies-v1.yaml", import.meta.url), "utf8"))

it("a version 1 policy file opens whole, and fits the JSON Schema", () => {
  const policies = parsePolicies(file)
  const shared = { maxDelay: 30_000, jitter: "full" }
  expect(["search", "payments.charge", "payments.refund"].map((name) => policies.get(name))).toEqual([
    { ...shared, maxAttempts: 4, backoff: "exponential", delay: 100, factor: 1.5 },
    {
      ...shared,
      retries: Infinity,
      backoff: "exponential",
      delay: 100,
      factor: 1.5,
      maxElapsed: 120_000,
      maxRetryAfter: 10_000
    },
    {
      retries: 3,
      intervals: [15_000, 60_000, 600],
      maxDelay: Infinity,
      jitter: 0.1,
      maxElapsed: 120_000,
      maxRetryAfter: 10_000
    }
  ])
  expect([isValid(file), isValid(file.default)]).toEqual([true, true])
})

it("the JSON Schema has the parser's keys", () => {
  const keys = Object.keys(jsonSchema.definitions.policy.properties).filter((key) => key !== "$schema")
  expect(() => parsePolicy({ zzzzzzzz: 1 })).toThrow(new RegExp(`expected one of ${keys.join(", ")}$`))
})

it("the JSON Schema has the parser's keys of a throttle, and takes a retrier's settings", () => {
  const keys = Object.keys(jsonSchema.definitions.throttle.properties)
  expect(() => parsePolicy({ throttle: { zzzzzzzz: 1 } })).toThrow(new RegExp(`expected one of ${keys.join(", ")}$`))
  const throttle = { rate: 5, per: "1m", maxOutage: "Infinity", limits: { tokens: { rate: 9, burst: 1 } } }
  const openai = { timeout: "2m", attemptTimeout: "Infinity", throttle }
  expect([isValid(openai), isValid({ openai, db: { throttle: false } })]).toEqual([true, true])
})

it("the JSON Schema takes minDelay and resetAfter", () => {
  expect([0.5, "0.5s", "Infinity", null].every((resetAfter) => isValid({ minDelay: 0, resetAfter }))).toBe(true)
})

it.each([
  { maxAttempts: 0 },
  { delay: "1,5s" },
  { delay: "Infinity" },
  { dealy: 1 },
  { jitter: 2 },
  { intervals: [] },
  { backoff: "random" },
  { factor: 0.5 },
  { minDelay: "Infinity" },
  { resetAfter: 0 },
  { resetAfter: "0.0s" },
  { timeout: 0 },
  { attemptTimeout: "soon" },
  { throttle: 5 },
  { throttle: { rate: 0 } },
  { throttle: { rate: 1, per: "0s" } },
  { throttle: { maxPause: "Infinity" } },
  { throttle: { limits: { tokens: { rate: 1, burst: "Infinity" } } } }
])("the JSON Schema and the parser both refuse %j", (policy) => {
  expect([isValid(policy), isValid({ default: policy })]).toEqual([false, false])
  expect(() => parsePolicy(policy)).toThrow(Object.keys(policy)[0])
})
