import { Preview } from "@retrykit/adapters"
import { parsePolicies, parsePolicy, policyFromEnv } from "@retrykit/adapters/config"
import { describe, expect, it, vi } from "vitest"
import { problems } from "./support/problems.js"

describe("parsePolicy", () => {
  it.each<[unknown, object]>([
    [
      { maxAttempts: "5", delay: "250", factor: "1.5", backoff: " Exponential " },
      { maxAttempts: 5, delay: 250, factor: 1.5, backoff: "exponential" }
    ],
    [
      { max_attempts: 2, "max-delay": "5 Seconds", " MAX ELAPSED ": "1M", MaxRetryAfter: "1e3" },
      { maxAttempts: 2, maxDelay: 5000, maxElapsed: 60_000, maxRetryAfter: 1000 }
    ],
    [
      { retries: "Infinity", maxDelay: " infinity", delay: null, $schema: "x" },
      { retries: Infinity, maxDelay: Infinity }
    ],
    [
      { retries: "+10", jitter: ".25", delay: "'1.500s'" },
      { retries: 10, jitter: 0.25, delay: 1500 }
    ],
    [
      { jitter: "Full", delay: "0.500", maxDelay: "1000.250" },
      { jitter: "full", delay: 0.5, maxDelay: 1000.25 }
    ],
    [{ intervals: ["15S", 20, "30"] }, { intervals: [15_000, 20, 30] }],
    [{ intervals: "15s,1m, 10m," }, { intervals: [15_000, 60_000, 600_000] }],
    [{ intervals: "10,20,400" }, { intervals: [10, 20, 400] }],
    [{ intervals: "100,200" }, { intervals: [100, 200] }],
    [{ intervals: ' ["1s", "2s", ] ' }, { intervals: [1000, 2000] }],
    [{ intervals: "[1,5]" }, { intervals: [1, 5] }],
    [
      { delay: "' 5 '", maxDelay: "25e-1", maxElapsed: "1e10" },
      { delay: 5, maxDelay: 2.5, maxElapsed: 1e10 }
    ],
    [{ delay: "2500.125" }, { delay: 2500.125 }],
    [{ intervals: 5 }, { intervals: [5] }],
    [null, {}]
  ])("reads %j", (input, expected) => expect(parsePolicy(input)).toStrictEqual(expected))

  it.each<[unknown, RegExp]>([
    [{ delay: "1,5s" }, /^delay: expected a finite duration from 0, .* got "1,5s"$/],
    [{ delay: "-1S" }, /^delay: .* got "-1S"$/],
    [{ delay: "" }, /^delay: .* got ""$/],
    [{ delay: "1.000" }, /^delay: "1.000" is ambiguous/],
    [{ maxAttempts: "12.000" }, /^maxAttempts: "12.000" is ambiguous/],
    [{ retries: "0x10" }, /^retries: expected a whole number/],
    [{ retries: "3 times" }, /^retries: expected a whole number/],
    [{ jitter: true }, /^jitter: expected "full", "equal", "none" or a ratio/],
    [{ intervals: "1,5s" }, /^intervals: "1,5s" is ambiguous/],
    [{ intervals: "[1,5s]" }, /^intervals: .* is ambiguous/],
    [{ delay: [100, 200] }, /^delay: expected one value, got a list/],
    [{ intervals: "10,500" }, /^intervals: .* is ambiguous/],
    [{ intervals: "1s]" }, /^intervals\[0]: expected/],
    [{ delay: "'5'0" }, /^delay: expected/],
    [{ delay: "1'5'" }, /^delay: expected/],
    [{ intervals: "1,500" }, /^intervals: "1,500" is ambiguous/],
    [{ intervals: "100,000" }, /^intervals: .* is ambiguous/],
    [{ intervals: "500, 1,500" }, /^intervals: .* is ambiguous/],
    [{ intervals: "1s,,2s" }, /^intervals\[1]: expected/],
    [{ intervals: "[1s" }, /^intervals\[0]: expected/],
    [
      { intervals: Array(10_001).fill(1) },
      /^intervals: expected an array of 1 to 10000 entries, got an array of 10001$/
    ],
    [{ intervals: "1s, ".repeat(200_000) }, /^intervals: expected an array of 1 to 10000/],
    [{ max_atempts: 1 }, /^max_atempts: unknown key; did you mean "maxAttempts"\?$/],
    [{ "a\nb": 1 }, /^"a\\nb": unknown key/],
    [{ maxAttempts: 1, max_attempts: 1 }, /^max_attempts: the same key as "maxAttempts"; keep one$/],
    [JSON.parse('{ "__proto__": 1 }'), /^__proto__: unknown key/],
    [Object.fromEntries(Array.from({ length: 101 }, (_, key) => [key, 1])), /^policy: has 101 keys; the limit is 100$/],
    ['{"retries":1}', /^policy: expected an object, got "/],
    [new Map([["retries", 1]]), /^policy: expected an object, got an object of type Map$/],
    [[], /^policy: expected an object, got an array of 0$/]
  ])("refuses bad input (%#)", (input, message) => {
    expect(problems(() => parsePolicy(input))).toEqual([expect.stringMatching(message)])
  })

  it("lists every problem by path", () => {
    const found = problems(() => parsePolicy({ retries: -1, maxAttempts: 2, intervals: [1, "x"], colour: 1 }))
    expect(found.map((line) => line.split(":")[0])).toEqual(["retries", "intervals[1]", "colour", "retries"])
  })
})

describe("parsePolicies", () => {
  it("lets the more specific name win key by key, in whatever order they are written", () => {
    const { get } = parsePolicies({
      $schema: "./policy.schema.json",
      "pay.refund.card": { maxDelay: 4 },
      "pay.refund": { delay: 3, jitter: null },
      " pay ": { delay: 2, jitter: "full" },
      empty: null,
      Default: { delay: 1, maxAttempts: 9 }
    })
    expect(get("pay.refund.card")).toEqual({ maxAttempts: 9, delay: 3, jitter: "full", maxDelay: 4 })
    expect(
      ["pay.refund.cash", "pay.charge", "payroll", "empty", "default", "$schema"].map((name) => get(name).delay)
    ).toEqual([3, 2, 1, 1, 1, 1])
    expect(Object.isFrozen(get("pay"))).toBe(true)
    expect(() => get(undefined)).toThrow(/^name: expected/)
  })

  it("keeps a name that only contains the word default, and one of the greatest length", () => {
    const names = ["Default.pay", "pay.Default", "x".repeat(256)]
    const { get } = parsePolicies(Object.fromEntries(names.map((name, delay) => [name, { delay }])))
    expect(names.map((name) => get(`${name}.card`).delay)).toEqual([0, 1, 2])
  })

  it.each([
    [{ maxAttempts: 5 }, { retries: 1 }, { retries: 1 }],
    [{ retries: 5 }, { maxAttempts: 1 }, { maxAttempts: 1 }],
    [{ backoff: "exponential", delay: 1, factor: 3, maxDelay: 9 }, { intervals: [5] }, { maxDelay: 9, intervals: [5] }],
    [{ intervals: [5], retries: 4 }, { backoff: "linear" }, { retries: 4, backoff: "linear" }],
    [{ intervals: [5] }, { delay: 1 }, { delay: 1 }],
    [{ backoff: "exponential", delay: 1, factor: 3 }, { backoff: "fixed" }, { delay: 1, backoff: "fixed" }],
    [{ factor: 3 }, { backoff: "exponential" }, { factor: 3, backoff: "exponential" }],
    [{ backoff: "exponential", factor: 3 }, { delay: 5 }, { backoff: "exponential", factor: 3, delay: 5 }]
  ])("merges %j and the override %j", (parent, child, merged) => {
    const policy = parsePolicies({ default: parent, child }).get("child")
    expect(policy).toEqual(merged)
    expect(() => Preview.delays(policy)).not.toThrow()
  })

  it("takes only the whole word as the default, and names of up to 256 characters", () => {
    const long = "n".repeat(256)
    const { get } = parsePolicies({ defaults: { delay: 1 }, nondefault: { delay: 2 }, [long]: { delay: 3 } })
    expect(["other", "defaults", "nondefault", `${long}.a.b`].map((name) => get(name).delay)).toEqual([
      undefined,
      1,
      2,
      3
    ])
  })

  it("takes __proto__ and constructor as mere names", () => {
    const { get } = parsePolicies(JSON.parse('{ "__proto__": { "retries": 7 } }'))
    expect([get("__proto__"), get("constructor"), get("other")]).toEqual([{ retries: 7 }, {}, {}])
  })

  it("lists the problems of every policy, each once", () => {
    const input = {
      a: { retries: 1, maxAttempts: 1 },
      "a.child": {},
      "a ": {},
      b: { backoff: "fixed", refund: { retries: 1 } },
      "b.child": { factor: 2 },
      c: 5,
      " ": {},
      ["n".repeat(257)]: {}
    }
    expect(problems(() => parsePolicies(input))).toEqual([
      'a: "a " names this policy a second time; keep one',
      "b.refund: policies do not nest; join the names with a dot",
      "c: expected an object, got 5",
      '" ": a policy\'s name has 1 to 256 characters',
      expect.stringContaining("a policy's name has 1 to 256 characters"),
      "a.retries: give maxAttempts or retries, not both",
      'b.child.factor: needs backoff: "exponential"'
    ])
  })

  it("takes 10,000 policies and refuses more", () => {
    const many = (length) => Object.fromEntries(Array.from({ length }, (_, index) => [`p${index}`, { retries: index }]))
    expect(parsePolicies({ ...many(10_000), $schema: "x" }).get("p9999")).toEqual({ retries: 9999 })
    expect(problems(() => parsePolicies(many(10_001)))).toEqual(["policies: has 10001 policies; the limit is 10000"])
  })
})

describe("policyFromEnv", () => {
  it.each(["RETRY", "RETRY_", "retry"])("reads the variables under %s, of which an empty one is unset", (prefix) => {
    const env = {
      " RETRY_MAX_ATTEMPTS": "5\r",
      RETRY_INTERVALS: '"15s, 1m, 10m"',
      RETRY_DELAY: " ",
      RETRY_FACTOR: '""',
      RETRY_OTHER: undefined,
      RETRY_PAYMENTS_DELAY: "for a longer prefix",
      RETRY_ADMIN_DELAY: "so is this",
      RETRYING: "1"
    }
    expect(policyFromEnv(prefix, env)).toEqual({ maxAttempts: 5, intervals: [15_000, 60_000, 600_000] })
  })

  it.each(["MAX_RETRIES", "INITIAL_DELAY", "BASE_DELAY", "BACKOFF_FACTOR", "COUNT"])(
    "refuses the likely guess %s",
    (name) => {
      expect(() => policyFromEnv("RETRY", { [`RETRY_${name}`]: "0" })).toThrow(`RETRY_${name}: unknown key`)
    }
  )

  it("reads process.env by default", () => {
    vi.stubEnv("KIT_TEST_MAX_RETRY_AFTER", "2m")
    expect(policyFromEnv("KIT_TEST")).toEqual({ maxRetryAfter: 120_000 })
    vi.unstubAllEnvs()
  })

  it("names the variable in each problem", () => {
    const env = { R_MX_DELAY: "1", R_JITTER: "lots", R_MAX_ATTEMPTS: "1", R_RETRIES: "1" }
    expect(problems(() => policyFromEnv("R", env))).toEqual([
      'R_MX_DELAY: unknown key; did you mean "MAX_DELAY"?',
      expect.stringMatching(/^R_JITTER: expected .* got "lots"$/),
      "R_RETRIES: give maxAttempts or retries, not both"
    ])
    expect(problems(() => policyFromEnv("", {}))).toEqual(['prefix: expected a non-empty string, got ""'])
    expect(problems(() => policyFromEnv("R", null))).toEqual(["env: expected an object, got null"])
  })
})

describe("minDelay and resetAfter", () => {
  it("are read from files and variables, and inherited", () => {
    const expected = { minDelay: 50, resetAfter: 60_000 }
    expect(policyFromEnv("RETRY", { RETRY_MIN_DELAY: "50", RETRY_RESET_AFTER: "1 Minute" })).toEqual(expected)
    const policies = parsePolicies({ default: { min_delay: "50ms" }, feed: { "reset-after": "1m" } })
    expect(policies.get("feed")).toEqual(expected)
    expect(problems(() => parsePolicies({ default: { maxDelay: 1 }, feed: { minDelay: 2 } }))).toEqual([
      "feed.minDelay: is above maxDelay"
    ])
  })

  it("leave alone the variables of a longer prefix, also one that is spelt much like MIN", () => {
    expect(policyFromEnv("RETRY", { RETRY_MAIN_DELAY: "1s", RETRY_FEED_RESET_AFTER: "1m" })).toEqual({})
  })
})
