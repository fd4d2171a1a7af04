import { describe, expect, it } from "@effect/vitest"
import { Backoff, InvalidPolicyError, Preview } from "@retrykit/core"
import { Duration, Effect, Random, Schedule, Stream } from "effect"

const first = (limit: number, schedule) => Preview.delays(schedule, { limit })

describe("strategies", () => {
  it.each([
    ["fixed repeats its delay", Backoff.fixed("1s"), [1000, 1000, 1000, 1000]],
    ["linear steps by its delay", Backoff.linear(10), [10, 20, 30, 40]],
    ["or by its step", Backoff.linear(10, 1), [10, 11, 12, 13]],
    ["exponential doubles", Backoff.exponential(10), [10, 20, 40, 80]],
    ["or grows by its factor", Backoff.exponential(8, 1.5), [8, 12, 18, 27]],
    ["intervals have their own units, and end", Backoff.intervals([5, "2s", "1 minute"]), [5, 2000, 60_000]],
    ["custom ends with undefined", Backoff.custom((attempt) => (attempt < 3 ? `${attempt}s` : undefined)), [1000, 2000]]
  ])("%s", (_, schedule, delays) => expect(first(4, schedule)).toEqual(delays))

  it("exponential saturates, and from zero stays there", () => {
    expect(first(1100, Backoff.exponential(1)).at(-1)).toBe(Number.MAX_SAFE_INTEGER)
    expect(first(1100, Backoff.exponential(0)).at(-1)).toBe(0)
  })

  it("decorrelated draws from base to three times the previous delay, under its cap", () => {
    const halfway = { nextDoubleUnsafe: () => 0.5, nextIntUnsafe: () => 0 }
    const delays = Effect.gen(function* () {
      const step = yield* Schedule.toStep(Backoff.decorrelated(100, 800))
      return yield* Effect.forEach([1, 2, 3, 4], () =>
        Effect.map(step(0, null), ([, delay]) => Duration.toMillis(delay))
      )
    })
    expect(Effect.runSync(Effect.provideService(delays, Random.Random, halfway))).toEqual([200, 350, 575, 800])
  })

  it("match takes the first case that fits, then otherwise, and ends with a case", () => {
    const cases = [
      [(n) => n > 10, Backoff.intervals([1, 2])],
      [(n) => n > 5, Backoff.linear(100)]
    ] as const
    expect(Preview.delays(Backoff.match(cases, Backoff.fixed(7)), { inputs: [11, 6, 0, 11, 6, 11, 6] })).toEqual([
      1, 100, 7, 2, 200
    ])
    expect(Preview.delays(Backoff.match(cases), { inputs: [6, 0, 6] })).toEqual([100])
  })
})

describe("combinators", () => {
  it("cap keeps the inner limit, piped or data-first", () => {
    const limited = Backoff.intervals([1, 50, 3])
    expect([Preview.delays(limited.pipe(Backoff.cap(10))), Preview.delays(Backoff.cap(limited, 10))]).toEqual([
      [1, 10, 3],
      [1, 10, 3]
    ])
  })

  it.each([
    ["full", 0],
    ["equal", 500],
    [0.2, 800],
    ["none", 1000]
  ] as const)("jitter %s is uniform from %i to the delay", (amount, low) => {
    const delays = first(2000, Backoff.fixed(1000).pipe(Backoff.jitter(amount)))
    expect(Math.min(...delays)).toBeGreaterThanOrEqual(low)
    expect(Math.min(...delays)).toBeLessThan(low + 10)
    expect(Math.max(...delays)).toBeLessThanOrEqual(1000)
    expect(Math.abs(delays.reduce((a, b) => a + b) / 2000 - (low + 1000) / 2)).toBeLessThan(20)
  })

  it("maxAttempts counts calls, and within includes the coming wait", () => {
    expect(Preview.delays(Backoff.fixed(1).pipe(Backoff.maxAttempts(3)))).toEqual([1, 1])
    expect(Preview.delays(Backoff.linear(10).pipe(Backoff.within(59)))).toEqual([10, 20])
    expect(Preview.delays(Backoff.linear(10).pipe(Backoff.within(60)))).toEqual([10, 20, 30])
  })

  it("retryAfter is a minimum, ignores a malformed hint, and ends above its maximum", () => {
    const inputs = [5, "2s", NaN, -1, null, "soon", 60_000, 60_001, 1]
    const hint = (input: any) => input
    expect(Preview.delays(Backoff.fixed(10).pipe(Backoff.retryAfter(hint)), { inputs })).toEqual([
      10, 2000, 10, 10, 10, 10, 60_000
    ])
    expect(Preview.delays(Backoff.retryAfter(Backoff.fixed(5000), hint, { max: "1s" }), { inputs })).toEqual([5000])
  })
})

describe("callers that get one hint of 2 s", () => {
  const hinted = Backoff.retryAfter(() => "2s")
  const jittered = Backoff.fixed(10).pipe(Backoff.jitter("full"))
  const retryAfter = () => "2s"

  it.each<[string, any, number]>([
    ["the default policy", { retryAfter }, 2500],
    ["equal jitter", { retryAfter, delay: 10, jitter: "equal" }, 2250],
    ["decorrelated delays", { retryAfter, backoff: "decorrelated" }, 2500],
    ["a maximum that the hint just meets", { retryAfter, maxRetryAfter: "2s" }, 2500],
    ["a time limit that is near", { retryAfter, maxElapsed: 2100 }, 2050],
    ["jitter inside the hint", jittered.pipe(Schedule.upTo({ times: 3 }), hinted), 2500],
    ["jitter outside the hint", Backoff.fixed(10).pipe(hinted, Backoff.jitter("full")), 2500],
    ["a composed time limit that is near", jittered.pipe(hinted, Backoff.within(2100)), 2050]
  ])("spread out after it under %s", (_, policy, latest) => {
    const waits = Array.from({ length: 100 }, (_, seed) => Preview.delays(policy, { seed, limit: 1 })[0])
    const fifths = waits.map((wait) => Math.floor((5 * (wait - 2000)) / (latest - 2000)))
    expect(new Set(fifths)).toEqual(new Set([0, 1, 2, 3, 4]))
  })

  it("keep a jittered delay that is longer", () => {
    const policy = { delay: "1m", jitter: "equal", retries: 1 } as const
    expect(Preview.delays({ ...policy, retryAfter: () => "2s" })).toEqual(Preview.delays(policy))
  })
})

describe("Effect's own operators", () => {
  const policy = Backoff.exponential(0).pipe(Backoff.cap(5), Backoff.jitter("full"), Backoff.maxAttempts(3))

  it.live("run our schedules", () =>
    Effect.gen(function* () {
      let calls = 0
      const count = Effect.sync(() => ++calls)
      expect(yield* Effect.flip(Effect.retry(Effect.flatMap(count, Effect.fail), policy))).toBe(3)
      expect(yield* Effect.repeat(count, Schedule.passthrough(policy))).toBe(6)
      expect(
        yield* Stream.fromEffect(Effect.flatMap(count, Effect.fail)).pipe(
          Stream.retry(policy),
          Stream.runDrain,
          Effect.flip
        )
      ).toBe(9)
    })
  )

  it.live("see the delay as the output of a strategy", () =>
    Effect.gen(function* () {
      const outputs = yield* Stream.runCollect(Stream.fromSchedule(Backoff.match([[() => true, Schedule.recurs(1)]])))
      expect(outputs).toEqual([Duration.zero])
    })
  )
})

it.each<[() => unknown, RegExp]>([
  [() => Backoff.fixed(NaN), /^delay: expected a finite duration from 0, such as 250 .* got NaN$/],
  [() => Backoff.linear(1, -1), /^step: expected/],
  [() => Backoff.exponential(Infinity), /^delay: expected/],
  [() => Backoff.exponential(1, 0.5), /^factor: expected a finite number from 1, got 0.5$/],
  [() => Backoff.intervals([]), /^intervals: expected an array of 1 to 10000 entries, got an array of 0$/],
  [() => Backoff.intervals(Array(2)), /^intervals\[0]: .*\nintervals\[1]: /],
  [() => Backoff.decorrelated(-1, 1), /^base: expected/],
  [() => Backoff.decorrelated(1, undefined), /^cap: expected a duration from 0/],
  [() => Backoff.custom(5 as any), /^custom: expected a function, got 5$/],
  [() => Preview.delays(Backoff.custom(() => NaN)), /^custom\(1\): expected a finite duration/],
  [() => Preview.delays(Backoff.match([[async () => false, Schedule.forever]] as any)), /^match: returned a promise/],
  [() => Preview.delays({ retryAfter: (async () => 1) as any }), /^retryAfter: returned a promise/],
  [() => Backoff.match({} as any), /^match: expected an array of \[predicate, schedule] pairs/],
  [() => Backoff.match([String] as any), /^match\[0]: expected \[predicate, schedule], got a function$/],
  [() => Backoff.match([[1, Schedule.forever]] as any), /^match\[0]\[0]: expected a function/],
  [() => Backoff.match([[String, { delay: 1 }]] as any), /^match\[0]\[1]: expected a Schedule, got an object/],
  [() => Backoff.match([], null), /^otherwise: expected a Schedule, got null$/],
  [() => Backoff.cap({} as any, 1), /^schedule: expected a Schedule/],
  [() => Backoff.cap(Schedule.forever, -1), /^cap: expected/],
  [() => Backoff.jitter(Schedule.forever, 1.5), /^jitter: expected/],
  [() => Backoff.maxAttempts(Schedule.forever, 0), /^maxAttempts: expected/],
  [() => Backoff.within(Schedule.forever, "1,5s" as any), /^within: expected/],
  [() => Backoff.retryAfter(Schedule.forever, undefined), /^retryAfter: expected a function/],
  [() => Backoff.retryAfter(Schedule.forever, () => 1, { maxi: 1 } as any), /^maxi: unknown key; did you mean "max"/]
])("refuses %s", (make, message) => {
  expect(make).toThrow(InvalidPolicyError)
  expect(make).toThrow(message)
})

describe("a floor", () => {
  it("atLeast lengthens only the delays below it, and the schedule still ends where it did", () => {
    expect(first(9, Backoff.intervals([0, 50, 500]).pipe(Backoff.atLeast(100)))).toEqual([100, 100, 500])
    expect(() => Backoff.atLeast(Schedule.forever, Infinity)).toThrow(/^atLeast: expected a finite duration/)
  })

  it("minDelay is atLeast after the jitter, and may not be above maxDelay", () => {
    const composed = Backoff.exponential(40).pipe(Backoff.cap(200), Backoff.jitter("full"), Backoff.atLeast(60))
    const options = { backoff: "exponential", delay: 40, maxDelay: 200, jitter: "full", retries: 30 } as const
    expect(first(30, { ...options, minDelay: 60 })).toEqual(first(30, composed))
    expect(Math.min(...first(30, composed))).toBe(60)
    expect(() => first(1, { ...options, minDelay: "1s" })).toThrow("minDelay: is above maxDelay")
  })
})

describe("byTag", () => {
  const cases = { Busy: Backoff.exponential(10), Gone: Backoff.intervals([7]), Unset: undefined }
  const delays = (schedule, ...inputs) =>
    Preview.delays(schedule, { inputs: inputs.map((input) => (typeof input === "string" ? { _tag: input } : input)) })

  it("keeps a count for each tag, and ends when that tag's schedule does", () => {
    expect(delays(Backoff.byTag(cases), "Busy", "Gone", "Busy", "Gone", "Busy")).toEqual([10, 7, 20])
  })

  it.each(["Other", "Unset", "constructor", null, 5, {}])("gives %o to otherwise, or ends", (input) => {
    expect(delays(Backoff.byTag(cases), input)).toEqual([])
    expect(delays(Backoff.byTag(cases, Backoff.fixed(1)), input)).toEqual([1])
  })

  it("names the tag whose schedule is not one", () => {
    expect(() => Backoff.byTag({ Busy: 100 } as any)).toThrow("byTag.Busy: expected a Schedule, got 100")
    expect(() => Backoff.byTag([] as any)).toThrow(/^byTag: expected an object of schedules by tag/)
  })
})
