import { describe, expect, it } from "@effect/vitest"
import { Backoff, Budget, InvalidPolicyError, Policy, Preview } from "@retrykit/core"
import { Duration, Schedule } from "effect"
import fc from "fast-check"
import { policies, seeded } from "./support/arbitraries.js"

describe("Policy.make", () => {
  it.each<[Policy.Options, Array<number>]>([
    [{ delay: 7 }, [7, 7]],
    [{ backoff: "fixed" }, [200, 200]],
    [{ backoff: "linear", delay: 10, retries: 3 }, [10, 20, 30]],
    [{ backoff: "fibonacci", delay: 10, retries: 6 }, [10, 10, 20, 30, 50, 80]],
    [{ backoff: "exponential", delay: "20s", factor: 3 }, [20_000, 60_000]],
    [{ factor: 20, jitter: "none", retries: 3 }, [200, 4000, 30_000]],
    [{ maxDelay: 300, jitter: 0 }, [200, 300]],
    [{ backoff: "decorrelated", delay: "1m" }, [30_000, 30_000]],
    [{ intervals: ["1m", 2] }, [60_000, 2]],
    [{ intervals: [1, 2], maxAttempts: 5 }, [1, 2, 2, 2]],
    [{ intervals: [1, 2], retries: 1 }, [1]]
  ])("turns %j into the delays %j", (options, delays) => expect(Preview.delays(Policy.make(options))).toEqual(delays))

  it("is by default three attempts, exponential from 200 ms to 30 s, with full jitter", () => {
    const spelt = { backoff: "exponential", delay: 200, maxDelay: "30s", jitter: "full" } as const
    expect(Preview.delays(Policy.make())).toEqual(Preview.delays({ ...spelt, maxAttempts: 3 }))
    expect(Preview.delays({ retries: 20 })).toEqual(Preview.delays({ ...spelt, retries: 20 }))
  })

  it("saturates fibonacci", () => {
    const last = (delay) => Preview.delays({ backoff: "fibonacci", delay, retries: Infinity }, { limit: 2000 }).at(-1)
    expect([last(1), last(0)]).toEqual([Number.MAX_SAFE_INTEGER, 0])
  })

  it("applies the server's hint after the cap, and before the time limit", () => {
    const asking = (...seconds) => ({ inputs: seconds.map((n) => ({ retryAfter: Duration.seconds(n) })) })
    const jitter = "none"
    expect(Preview.delays({ jitter, maxDelay: 5, retries: 9 }, asking(2, 60, 61))).toEqual([2000, 60_000])
    expect(Preview.delays({ jitter, maxRetryAfter: "1s" }, asking(1, 2))).toEqual([1000])
    expect(Preview.delays({ jitter, maxElapsed: "3s" }, asking(2, 2))).toEqual([2000])
  })

  it("takes a hint from retryAfter, but never guesses the unit of a plain number", () => {
    const inputs = [{ retryAfter: 30 }]
    expect(Preview.delays({ delay: 1 }, { inputs })).toEqual([1])
    expect(Preview.delays({ delay: 1, retryAfter: (error: any) => error.retryAfter * 1000 }, { inputs })).toEqual([
      30_000
    ])
  })

  it.each<[unknown, string | RegExp]>([
    [{ maxAttempts: 0 }, "maxAttempts: expected a whole number from 1, or Infinity, got 0"],
    [{ maxAttempts: "3" }, 'maxAttempts: expected a whole number from 1, or Infinity, got "3"'],
    [{ retries: 1.5 }, /^retries: expected/],
    [{ retries: NaN }, /^retries: expected/],
    [{ retries: 1, maxAttempts: 2 }, "retries: give maxAttempts or retries, not both"],
    [{ intervals: [1], delay: 1 }, "delay: give intervals or delay, not both"],
    [{ intervals: [1], backoff: "fixed" }, "backoff: give intervals or backoff, not both"],
    [{ intervals: [1], factor: 2 }, /^factor: give intervals or factor, not both$/],
    [{ delay: 1, factor: 2 }, 'factor: needs backoff: "exponential"'],
    [{ backoff: "linear", factor: 2 }, 'factor: needs backoff: "exponential"'],
    [{ factor: Infinity }, /^factor: expected a finite number/],
    [
      { backoff: "toString" },
      'backoff: expected one of fixed, linear, exponential, fibonacci, decorrelated, got "toString"'
    ],
    [{ jitter: -0.1 }, /^jitter: expected/],
    [{ jitter: "0.5" }, /^jitter: expected/],
    [{ delay: null }, /^delay: .* got null$/],
    [{ delay: "x".repeat(99) }, /got "x{60}…"$/],
    [{ MAXATEMPTS: 1 }, 'MAXATEMPTS: unknown key; did you mean "maxAttempts"?'],
    [{ dealy: 1 }, 'dealy: unknown key; did you mean "delay"?'],
    [{ times: 1 }, /^times: unknown key; expected one of maxAttempts, retries, backoff, /],
    [{ name: "a" }, "name: belongs in the options argument, not in the policy"],
    [{ timeout: 1 }, "timeout: only a retrier takes this from a policy; elsewhere it is an option"],
    [3, "policy: expected an object, got 3"],
    [null, "policy: expected an object, got null"],
    [Backoff.cap(1), "policy: expected an object, got a function"],
    [Schedule.forever, "policy: expected policy options, got a Schedule"],
    [{ [Symbol.for("effect/Schedule")]: {}, initial: 0 }, /^policy: this Schedule is from Effect 3; pass options/]
  ])("refuses %o", (options: any, message) => {
    expect(() => Policy.make(options)).toThrow(InvalidPolicyError)
    expect(() => Policy.make(options)).toThrow(message)
  })

  it("reports every problem at once, and takes objects of any class", () => {
    const issues = [
      { path: "delay", message: expect.any(String) },
      { path: "retries", message: expect.any(String) }
    ]
    expect(() => Policy.make({ delay: -1, retries: -1 })).toThrow(
      expect.objectContaining({ _tag: "InvalidPolicyError", issues })
    )
    expect(Preview.delays(Object.assign(Object.create(null), { delay: 1 }))).toEqual([1, 1])
  })
})

it.each([{ ratio: -1 }, { minPerSecond: NaN }, { window: 0 }, { window: Infinity }, { ration: 1 }])(
  "Budget.make refuses %o",
  (options) => {
    expect(() => Budget.make(options)).toThrow(new RegExp(`^${Object.keys(options)[0]}: `))
  }
)

describe("for any valid options", () => {
  it("the count, bounds and order of the delays hold", () =>
    fc.assert(
      fc.property(policies, fc.nat(), (options, seed) => {
        const delays = Preview.delays(options, { seed })
        const waits = (options.maxAttempts ?? (options.intervals?.length ?? 2) + 1) - 1
        if (options.maxElapsed === undefined) expect(delays).toHaveLength(waits)
        expect(delays.length).toBeLessThanOrEqual(waits)
        expect(delays.reduce((a, b) => a + b, 0)).toBeLessThanOrEqual((options.maxElapsed ?? Infinity) + 1e-6)
        expect(delays.every((delay) => delay >= 0 && delay <= (options.maxDelay ?? Number.MAX_SAFE_INTEGER))).toBe(true)
        const isOrdered =
          !options.intervals && options.backoff !== "decorrelated" && (options.jitter ?? "none") === "none"
        if (isOrdered) expect(delays).toEqual(delays.toSorted((a, b) => a - b))
      }),
      seeded
    ))

  it("Policy.make equals the same policy composed from Backoff", () =>
    fc.assert(
      fc.property(policies, fc.nat(), (options, seed) => {
        const { backoff, delay, factor, intervals, jitter = "none", maxElapsed = Infinity } = options
        const {
          maxAttempts = (intervals?.length ?? 2) + 1,
          maxDelay = backoff === "decorrelated" ? 30_000 : Infinity
        } = options
        const base: Schedule.Schedule<unknown> = {
          fixed: () => Backoff.fixed(delay),
          linear: () => Backoff.linear(delay),
          exponential: () => Backoff.exponential(delay, factor),
          fibonacci: () => Schedule.fibonacci(delay),
          decorrelated: () => Backoff.decorrelated(delay, maxDelay),
          intervals: () => Schedule.concat(Backoff.intervals(intervals), Backoff.fixed(intervals.at(-1)))
        }[backoff ?? "intervals"]()
        const composed = base.pipe(
          Backoff.cap(maxDelay),
          Backoff.jitter(jitter),
          Backoff.within(maxElapsed),
          Backoff.maxAttempts(maxAttempts)
        )
        expect(Preview.delays(Policy.make(options), { seed })).toEqual(Preview.delays(composed, { seed }))
      }),
      seeded
    ))
})

describe("reading a policy", () => {
  it("accepts a stated limit itself, and refuses one more", () => {
    const intervals = Array.from({ length: 10_000 }, () => 1)
    expect(Preview.delays({ intervals }, { limit: 1_000_000 })).toHaveLength(10_000)
    expect(() => Policy.make({ intervals: [...intervals, 1] })).toThrow(InvalidPolicyError)
    expect(() => Preview.delays({}, { limit: 1_000_001 })).toThrow(InvalidPolicyError)
  })

  it("reads options that an object inherits", () =>
    expect(Preview.delays(Object.create({ delay: 7, retries: 3 }))).toEqual([7, 7, 7]))
})
