import { describe, expect, it } from "@effect/vitest"
import { Backoff, Policy, Preview } from "@retrykit/core"
import { Clock, Effect, Schedule } from "effect"
import fc from "fast-check"
import { policies, seeded } from "./support/arbitraries.js"

describe("Preview.delays", () => {
  it("stops at 100 delays, or at its limit", () => {
    expect([undefined, 0, 5000].map((limit) => Preview.delays(Schedule.forever, { limit }).length)).toEqual([
      100, 0, 5000
    ])
    expect(Preview.delays(Schedule.forever, { limit: 1, inputs: [1, 2] })).toEqual([0])
  })

  it("gives the same jitter for the same seed", () => {
    const [a, b, c, unseeded] = [0, 0, "other", undefined].map((seed) => Preview.delays({}, { seed }))
    expect([b, unseeded]).toEqual([a, a])
    expect(c).not.toEqual(a)
  })

  it("moves a virtual clock, which effectful steps can read and sleep on", () => {
    const readings = []
    const read = Effect.all([Clock.currentTimeMillis, Clock.currentTimeNanos, Clock.monotonicTimeNanos])
    const schedule = Schedule.spaced(10).pipe(
      Schedule.tap(() =>
        Effect.andThen(
          Effect.sleep(1),
          Effect.map(read, (all) => readings.push(all))
        )
      )
    )
    Preview.delays(schedule, { limit: 2 })
    expect(readings).toEqual([
      [1, 1_000_000n, 1_000_000n],
      [12, 12_000_000n, 12_000_000n]
    ])
    expect(Preview.delays(Schedule.cron("0 * * * *", "UTC"), { limit: 2 })).toEqual([3_600_000, 3_600_000])
  })

  it("lets attempts take their durations, which count for resetAfter and for a time limit", () => {
    const policy = { backoff: "linear", delay: 1, resetAfter: "1m" } as const
    expect(Preview.delays(policy, { durations: [0, "1m"] })).toEqual([1, 1, 2])
    expect(Preview.delays({ delay: 1, maxElapsed: 50 }, { durations: [90, 90] })).toEqual([1])
    expect(Preview.format(policy, { durations: [0, "1m"] })).toMatch(
      /after 4 attempts and 4ms of waiting.\nAn attempt that lasts 1m starts the policy afresh.$/
    )
    expect(() => Preview.delays({}, { durations: [-1] })).toThrow(/^durations\[0]: expected a finite duration/)
  })

  it("throws a schedule's failure, and refuses async work and bad options", () => {
    expect(() => Preview.delays(Schedule.forever.pipe(Schedule.tap(() => Effect.fail(new Error("broken")))))).toThrow(
      "broken"
    )
    expect(() => Preview.delays(Schedule.forever.pipe(Schedule.tap(() => Effect.never)))).toThrow(
      expect.objectContaining({ message: expect.stringMatching(/^policy: this schedule needs async work/) })
    )
    expect(() => Preview.delays({}, { limit: Infinity })).toThrow(/^limit: expected a whole number from 0 to 1000000/)
    expect(() => Preview.delays({}, { seed: NaN })).toThrow(/^seed: expected a number or a string/)
    expect(() => Preview.delays({}, { inputs: 1 as any })).toThrow(/^inputs: expected an array/)
    for (const preview of [Preview.delays, Preview.format]) {
      expect(() => preview({}, 5 as any)).toThrow(/^options: expected an object/)
    }
  })
})

describe("Preview.bounds", () => {
  it.each<[Policy.Options, number, number, number]>([
    [{}, 3, 0, 600],
    [{ retries: 0 }, 1, 0, 0],
    [{ minDelay: 300, resetAfter: 1 }, 3, 600, 700],
    [{ delay: 0, minDelay: 100, retries: Infinity, maxElapsed: 1050 }, 11, 1000, 1000],
    [{ factor: 2, maxAttempts: 12 }, 12, 0, 141_000],
    [{ intervals: [100, 100, 100, 300], jitter: "equal", retries: 5 }, 6, 450, 900],
    [{ backoff: "fibonacci", delay: 10, retries: 5 }, 6, 120, 120],
    [{ backoff: "decorrelated", delay: 10, maxDelay: 200, retries: 4 }, 5, 40, 520],
    [{ delay: 100, retries: 1e12 }, 1e12 + 1, 1e14, 1e14],
    [{ delay: 100, retries: Infinity, maxElapsed: 1050 }, 11, 1000, 1000],
    [{ delay: 100, retries: Infinity, maxElapsed: 1000, jitter: "equal" }, 21, 900, 1000],
    [{ delay: 100, retries: 4, maxElapsed: 350, jitter: "equal" }, 5, 200, 350],
    [{ backoff: "exponential", delay: 8, jitter: 0.875, retries: 20, maxElapsed: 63 }, 7, 7, 63],
    [{ delay: 100, maxElapsed: 99 }, 1, 0, 0],
    [{ intervals: [10, 1000, 10], maxElapsed: 600, jitter: "equal" }, 4, 5, 600],
    [{ retries: Infinity, maxElapsed: "1m" }, Infinity, 30_000, 60_000],
    [{ backoff: "linear", delay: 1, retries: Infinity, jitter: "full", maxElapsed: 50 }, Infinity, 0, 50],
    [{ backoff: "linear", delay: 1, retries: Infinity }, Infinity, Infinity, Infinity],
    [{ retries: Infinity }, Infinity, 0, Infinity],
    [{ delay: 0, retries: Infinity, maxElapsed: 0 }, Infinity, 0, 0]
  ])("of %o is %d attempts and %d to %d ms", (options, attempts, minWait, maxWait) => {
    expect(Preview.bounds(options)).toEqual({ attempts, minWait, maxWait })
  })

  it("is never left by a run, and is the run itself when nothing is random", () =>
    fc.assert(
      fc.property(policies, fc.option(fc.nat(5000)), fc.nat(), (drawn, floor, seed) => {
        const options = floor === null ? drawn : { ...drawn, minDelay: Math.min(floor, drawn.maxDelay ?? floor) }
        const { attempts, minWait, maxWait } = Preview.bounds(options)
        const delays = Preview.delays(options, { seed })
        const total = delays.reduce((a, b) => a + b, 0)
        const slack = 1e-4 + total * 1e-12
        expect(delays.length).toBeLessThan(attempts)
        expect(total).toBeGreaterThanOrEqual(minWait - slack)
        expect(total).toBeLessThanOrEqual(maxWait + slack)
        if (options.backoff === "decorrelated" || (options.jitter ?? "none") !== "none") return
        expect(attempts).toBe(delays.length + 1)
        expect(maxWait - minWait).toBeLessThanOrEqual(slack)
      }),
      { ...seeded, numRuns: 1500 }
    ))

  it("refuses a Schedule, and delays that grow for too long", () => {
    expect(() => Preview.bounds(Schedule.forever as any)).toThrow("policy: expected policy options, got a Schedule")
    expect(() => Preview.bounds({ backoff: "linear", retries: 1e9 })).toThrow(
      /^maxAttempts: the delays still grow after 100000 waits/
    )
  })
})

describe("Preview.format", () => {
  it("draws each attempt with its delay, the total and a bar", () => {
    expect(Preview.format({ intervals: [0, 12.34, "1s", "1.5m", "6h", "1d"] }).split("\n")).toEqual([
      "attempt     delay     total",
      "      1         -       0ms",
      "      2       0ms       0ms",
      "      3    12.3ms    12.3ms  █",
      "      4        1s     1.01s  █",
      "      5      1.5m     1.52m  █",
      "      6        6h     6.03h  ██████",
      "      7        1d     1.25d  ████████████████████████",
      "Gives up after 7 attempts and 1.25d of waiting."
    ])
  })

  it("draws an endless wait", () => {
    expect(Preview.format(Schedule.spaced(Infinity))).toContain(`2  for ever  for ever  ${"█".repeat(24)}\n`)
  })

  it("marks the rows that it leaves out", () => {
    expect(Preview.format({ retries: 3, delay: 1 }, { limit: 1 }).split("\n").at(-2)).toBe("    ...")
  })

  it.each<[any, any, number, string]>([
    [{ retries: 0 }, {}, 1, "Gives up after 1 attempt and 0ms of waiting."],
    [{ retries: 200, delay: 1 }, {}, 102, "Gives up after 201 attempts and 200ms of waiting."],
    [{ retries: Infinity }, {}, 12, "The policy never ends."],
    [{ retries: Infinity, delay: 0 }, { limit: 2 }, 4, "The policy never ends."],
    [Backoff.fixed(1), {}, 12, "The policy never ends, as far as 10000 retries show."],
    [Schedule.spaced(Infinity), {}, 2, "The policy never ends: its last wait is endless."],
    [{ retries: 20_000 }, {}, 12, "Gives up after at most 20001 attempts."],
    [{ retries: Infinity, delay: 1, maxElapsed: "1m", jitter: "full" }, {}, 12, "Gives up within 1m of waiting."],
    [{ retries: 5 }, { inputs: [1] }, 2, "The inputs end here, and the policy goes on."]
  ])("says how a policy ends (%#)", (policy, options, rows, ending) => {
    const lines = Preview.format(policy, options).split("\n")
    expect(lines.at(-1)).toBe(ending)
    expect(lines).toHaveLength(rows + 2)
  })
})
