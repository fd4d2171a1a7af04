import { InvalidPolicyError, Preview, Throttle } from "@retrykit/adapters"
import { parsePolicies, parsePolicy, policyFromEnv } from "@retrykit/adapters/config"
import fc from "fast-check"
import { expect, it } from "vitest"

const keys = fc.oneof(
  {
    weight: 9,
    arbitrary: fc.constantFrom(
      "maxAttempts",
      "RETRIES",
      "backoff",
      "delay",
      "factor",
      "intervals",
      "max_delay",
      "jitter",
      "max-elapsed",
      "timeout",
      "attempt_timeout",
      "throttle"
    )
  },
  fc.constantFrom("__proto__", "constructor", "$schema", "")
)
const text = fc.string({
  unit: fc.constantFrom(...`0125.,-e sm"[]`.split(""), "full", "Linear", "Infinity"),
  maxLength: 5
})
const values = fc.oneof(
  { weight: 4, arbitrary: fc.integer({ min: -1, max: 9 }) },
  text,
  fc.array(text),
  fc.anything({ withBigInt: true, withNullPrototype: true })
)
const objectOf = (names: Array<string>, value: fc.Arbitrary<unknown>) =>
  fc.dictionary(fc.constantFrom(...names), value, { maxKeys: 2 })
const limits = objectOf(
  ["tokens", " tokens", "__proto__"],
  fc.oneof(objectOf(["rate", "Per", "burst"], values), values)
)
const throttle = fc.oneof(
  fc.boolean(),
  objectOf(["rate", "per", "burst", "concurrency", "max_pending", "maxPause", "maxOutage", "limits"], values),
  fc.record({ limits })
)
const policy = fc.oneof(
  { weight: 6, arbitrary: fc.dictionary(keys, values, { maxKeys: 3 }) },
  { weight: 3, arbitrary: fc.record({ throttle }) },
  fc.anything()
)
const throttleVariables = fc
  .constantFrom("RATE", "PER", "MAX_OUTAGE", "LIMITS", "LIMITS_A_RATE", "LIMITS_A_PER", "LIMITS___proto___RATE", "")
  .map((name) => `THROTTLE_${name}`)
const names = fc.constantFrom("default", "a", "a.b", "a.b.c", "__proto__", ".", " a")

it.each<[string, fc.Arbitrary<any>, (input: any) => object]>([
  ["parsePolicy", policy, parsePolicy],
  ["parsePolicies", fc.dictionary(names, policy, { maxKeys: 3 }), (input) => parsePolicies(input).get("a.b.c")],
  [
    "policyFromEnv",
    fc.dictionary(
      fc.oneof(keys, throttleVariables).map((key) => `R_${key}`),
      text,
      { maxKeys: 2 }
    ),
    (input) => policyFromEnv("R", input)
  ]
])("%s gives a policy that runs or an InvalidPolicyError, whatever the input", (_, inputs, parse) => {
  const outcomes = new Set()
  fc.assert(
    fc.property(inputs, (input) => {
      let options
      try {
        options = parse(input)
      } catch (error) {
        outcomes.add("refused")
        return error instanceof InvalidPolicyError
      }
      outcomes.add(Object.keys(options).length > 0 ? "read" : "empty")
      const { timeout = 1, attemptTimeout = 1, throttle: limited, ...own } = options
      if (limited && Throttle.make(limited)) outcomes.add("throttled")
      return timeout > 0 && attemptTimeout > 0 && Preview.delays(own, { limit: 5 }).every(Number.isFinite)
    }),
    { seed: 11, numRuns: 2000 }
  )
  expect(outcomes).toEqual(new Set(["refused", "read", "empty", "throttled"]))
})
