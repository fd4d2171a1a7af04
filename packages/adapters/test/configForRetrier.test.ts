import { callWithRetry, Policy, Preview, Throttle } from "@retrykit/adapters"
import { parsePolicies, parsePolicy, policyFromEnv } from "@retrykit/adapters/config"
import { describe, expect, it } from "vitest"
import { problems } from "./support/problems.js"

const settings = {
  retries: 2,
  timeout: 120_000,
  attemptTimeout: Infinity,
  throttle: {
    rate: 500,
    per: 60_000,
    burst: 10,
    concurrency: 8,
    maxPending: 0,
    maxPause: 5000,
    maxOutage: Infinity,
    limits: { tokens: { rate: 90_000, per: 60_000, burst: 1000 }, inputTokens: { rate: 0.5 } }
  }
}

describe("timeouts and a throttle in a file", () => {
  it("are read as people type them", () => {
    const policy = parsePolicy({
      retries: "2",
      Timeout: "2 Minutes",
      attempt_timeout: "infinity",
      THROTTLE: {
        Rate: "500",
        per: " 1M",
        burst: "'10'",
        concurrency: "8",
        "max-pending": 0,
        max_pause: "5s",
        "max outage": "Infinity",
        Limits: { tokens: { RATE: "9e4", per: "1m", burst: 1000 }, " inputTokens": { rate: ".5", per: null }, no: null }
      }
    })
    expect(policy).toStrictEqual(settings)
  })

  it.each([
    [false, { throttle: false }],
    [" False", { throttle: false }],
    [true, { throttle: {} }],
    [null, {}],
    [{ limits: { input_tokens: { rate: 1 } } }, { throttle: { limits: { input_tokens: { rate: 1 } } } }]
  ])("throttle may be %j", (throttle, expected) => expect(parsePolicy({ throttle })).toStrictEqual(expected))

  it.each<[object, RegExp]>([
    [{ timeout: 0 }, /^timeout: expected a duration above 0/],
    [{ attemptTimeout: [1, 2] }, /^attemptTimeout: expected one value/],
    [{ throttle: 5 }, /^throttle: expected true, false or a throttle's options, got 5$/],
    [{ throtle: { rate: 1 } }, /^throtle: unknown key; did you mean "throttle"\?$/],
    [{ max_outage: "1m" }, /^max_outage: belongs inside throttle$/],
    [{ limits: { tokens: { rate: 1 } } }, /^limits: belongs inside throttle$/],
    [{ throttle: { concurency: 1 } }, /^throttle.concurency: unknown key; did you mean "concurrency"\?$/],
    [{ throttle: { isOverload: () => true } }, /^throttle.isOverload: unknown key/],
    [{ throttle: { rate: "90,000", per: "1m" } }, /^throttle.rate: expected a number above 0, got "90,000"$/],
    [{ throttle: { rate: "90.000" } }, /^throttle.rate: "90.000" is ambiguous/],
    [{ throttle: { per: "1m" } }, /^throttle.per: is the period of rate, which is missing$/],
    [{ throttle: { limits: [] } }, /^throttle.limits: expected an object, got an array of 0$/],
    [{ throttle: { limits: { tokens: 5 } } }, /^throttle.limits.tokens: expected a limit such as/],
    [{ throttle: { limits: { "a\nb": { per: 1 } } } }, /^throttle.limits."a\\nb".rate: is missing/],
    [{ throttle: { limits: { a: { rate: 1, per: 0 } } } }, /^throttle.limits.a.per: expected a finite duration above/],
    [{ throttle: { limits: { a: { rate: 1 }, "a ": { rate: 2 } } } }, /^throttle.limits.a: "a " names this limit a/],
    [
      { throttle: { limits: Object.fromEntries(Array(101).fill({ rate: 1 }).entries()) } },
      /^throttle.limits: has 101 limits; the limit is 100/
    ]
  ])("are refused with one message if wrong (%#)", (input, message) => {
    expect(problems(() => parsePolicy(input))).toEqual([expect.stringMatching(message)])
  })
})

describe("named policies", () => {
  it("inherit the throttle and its limits key by key, and leave the parent's as they were", () => {
    const { get } = parsePolicies({
      default: { timeout: 9, throttle: { rate: 1, per: 2, limits: { a: { rate: 3, per: 4 }, b: { rate: 5 } } } },
      ai: { attemptTimeout: 8, throttle: { burst: 6, rate: null, limits: { a: { per: 7 }, b: { rate: "Infinity" } } } },
      "ai.chat": { timeout: "Infinity", throttle: true }
    })
    expect(get("ai.chat")).toStrictEqual({
      timeout: Infinity,
      attemptTimeout: 8,
      throttle: { rate: 1, per: 2, burst: 6, limits: { a: { rate: 3, per: 7 }, b: { rate: Infinity } } }
    })
    const { throttle } = get("other")
    expect(throttle).toStrictEqual({ rate: 1, per: 2, limits: { a: { rate: 3, per: 4 }, b: { rate: 5 } } })
    expect(() => (throttle.limits.a.rate = 0)).toThrow(TypeError)
  })

  it("start afresh below a throttle that is false", () => {
    const { get } = parsePolicies({
      default: { throttle: { rate: 1 } },
      db: { throttle: false },
      "db.read": {},
      "db.write": { throttle: { concurrency: 2 } },
      "db.scan": { throttle: true }
    })
    expect(["db.read", "db.write", "db.scan"].map((name) => get(name).throttle)).toEqual([
      false,
      { concurrency: 2 },
      {}
    ])
  })

  it("take __proto__ as a limit's mere name", () => {
    const policy = JSON.parse('{ "throttle": { "limits": { "__proto__": { "rate": 1 } } } }')
    const { limits } = parsePolicies({ default: policy, a: { throttle: { limits: {} } } }).get("a").throttle
    expect(Object.entries(limits)).toEqual([["__proto__", { rate: 1 }]])
  })

  it("report a missing rate once, by its whole path", () => {
    const input = { ai: { throttle: { limits: { tokens: { per: "1m" } } } }, "ai.chat": {} }
    expect(problems(() => parsePolicies(input))).toEqual([
      "ai.throttle.limits.tokens.rate: is missing; a limit needs one"
    ])
  })
})

describe("timeouts and a throttle in the environment", () => {
  it("are read, and those of longer prefixes are left alone", () => {
    const env = {
      R_RETRIES: "2",
      R_TIMEOUT: "2m\r",
      R_ATTEMPT_TIMEOUT: "Infinity",
      R_THROTTLE: "true",
      R_THROTTLE_RATE: "500",
      R_THROTTLE_PER: '"1 Minute"',
      R_THROTTLE_BURST: "10",
      R_THROTTLE_CONCURRENCY: "8",
      R_THROTTLE_MAX_PENDING: "0",
      r_throttle_max_pause: "5s",
      R_THROTTLE_MAX_OUTAGE: "infinity",
      R_THROTTLE_LIMITS_TOKENS_RATE: "90000",
      R_THROTTLE_LIMITS_TOKENS_PER: "1m",
      r_throttle_limits_tokens_burst: "1000",
      R_THROTTLE_LIMITS_INPUT_TOKENS_RATE: "0.5",
      R_THROTTLE_LIMITS_UNSET_RATE: "",
      R_THROTTLE_DELAY: "x",
      R_DB_TIMEOUT: "x",
      R_DB_ATTEMPT_TIMEOUT: "x",
      R_DB_THROTTLE: "x",
      R_DB_THROTTLE_MAX_OUTAGE: "x",
      R_DB_THROTTLE_LIMITS_ROWS_RATE: "x"
    }
    expect(policyFromEnv("R", env)).toStrictEqual(settings)
    expect(policyFromEnv("R", { R_THROTTLE: "FALSE", R_THROTTLE_RATE: "" })).toStrictEqual({ throttle: false })
  })

  it.each<[Record<string, string>, RegExp]>([
    [{ R_THROTTLE: "false", R_THROTTLE_RATE: "1" }, /^R_THROTTLE: is false, but R_THROTTLE_RATE is set; keep one$/],
    [{ R_THROTTLE_MAX_OUTAGE: "soon" }, /^R_THROTTLE_MAX_OUTAGE: expected a duration .* got "soon"$/],
    [{ R_THROTTLE_MAX_OUTGE: "1" }, /^R_THROTTLE_MAX_OUTGE: unknown key; did you mean "MAX_OUTAGE"\?$/],
    [{ R_THROTLE_RATE: "1" }, /^R_THROTLE_RATE: unknown key; did you mean "THROTTLE_RATE"\?$/],
    [{ R_CONCURRENCY: "1" }, /^R_CONCURRENCY: unknown key; did you mean "THROTTLE_CONCURRENCY"\?$/],
    [{ R_THROTTLE_BURST: "1" }, /^R_THROTTLE_BURST: is a part of rate, which is missing$/],
    [{ R_THROTTLE_LIMITS_TOKENS: "1" }, /^R_THROTTLE_LIMITS_TOKENS: unknown key; .*LIMITS_<NAME>_RATE/],
    [{ R_THROTTLE_LIMITS_TOKENS_RATE: "0" }, /^R_THROTTLE_LIMITS_TOKENS_RATE: expected a number above 0, got "0"$/],
    [{ R_THROTTLE_LIMITS_INPUT_TOKENS_PER: "1m" }, /^R_THROTTLE_LIMITS_INPUT_TOKENS_RATE: is missing/]
  ])("are refused by the variable's name: %j", (env, message) => {
    expect(problems(() => policyFromEnv("R", env))).toEqual([expect.stringMatching(message)])
  })

  it.each(["ATEMPT_TIMEOUT", "REQUEST_TIMEOUT", "TOTAL_TIMEOUT", "PER_ATTEMPT_TIMEOUT", "TIMEOUT_MS", "NO_THROTTLE"])(
    "do not let the likely guess %s pass as a longer prefix",
    (name) => expect(() => policyFromEnv("R", { [`R_${name}`]: "1" })).toThrow(`R_${name}: unknown key`)
  )
})

it("a delay with a factor is exponential from every loader, unless backoff says otherwise", () => {
  const loaded = [
    parsePolicy({ delay: "1s", factor: 3 }),
    parsePolicies({ default: { delay: "1s" }, a: { factor: 3 } }).get("a"),
    policyFromEnv("R", { R_DELAY: "1s", R_FACTOR: "3" })
  ]
  for (const policy of loaded) expect(Preview.delays(policy)).toEqual([1000, 3000])
  expect(() => parsePolicy({ backoff: "fixed", delay: 1, factor: 3 })).toThrow('factor: needs backoff: "exponential"')
})

it("what is loaded suits Throttle.make, and other functions say that the keys are a retrier's", async () => {
  const policy = parsePolicy(settings)
  expect(() => Throttle.make(policy.throttle)).not.toThrow()
  const messages = ["timeout", "attemptTimeout", "throttle"].map(
    (key) => `${key}: only a retrier takes this from a policy; elsewhere it is an option`
  )
  expect(problems(() => Policy.make(policy))).toEqual(messages)
  expect(problems(() => Preview.delays(policy))).toEqual(messages)
  await expect(callWithRetry(() => 1, policy)).rejects.toThrow(messages.join("\n"))
})
