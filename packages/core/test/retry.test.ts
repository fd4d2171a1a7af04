/** What is particular to Effect programs. The behaviour that all hosts share is tested with the adapters. */
import { expect, it } from "@effect/vitest"
import { Backoff, InvalidPolicyError, Policy, Preview, Retry } from "@retrykit/core"
import { Cause, Clock, Context, Effect, Exit, Fiber, Random, Schedule } from "effect"
import { TestClock } from "effect/testing"

const toTheEnd = <A, E, R>(effect: Effect.Effect<A, E, R>) =>
  Effect.gen(function* () {
    const fiber = yield* Effect.forkChild(effect)
    yield* TestClock.adjust("1 day")
    return yield* Fiber.await(fiber)
  })

it.effect("TestClock drives the waits and the timeouts", () =>
  Effect.gen(function* () {
    const times = []
    const stall = Effect.flatMap(Clock.currentTimeMillis, (now) => (times.push(now), Effect.never))
    const exit = yield* toTheEnd(
      stall.pipe(Retry.retry(Backoff.exponential("1m"), { attemptTimeout: "1s", timeout: "5m" }))
    )
    expect(times).toEqual([0, 61_000, 182_000])
    expect(Cause.squash((exit as any).cause)).toMatchObject({
      _tag: "RetryTimeoutError",
      cause: { _tag: "AttemptTimeoutError" }
    })
  })
)

it.effect.each([
  ["custom", Backoff.custom((attempt) => (attempt < 3 ? attempt * 100 : undefined))],
  ["match", Backoff.match([[(error) => error === "x", Backoff.intervals([100, 200])]])]
])("Backoff.%s works in Effect's own retry", ([, schedule]) =>
  Effect.gen(function* () {
    const times = []
    const task = Effect.flatMap(Clock.currentTimeMillis, (now) => (times.push(now), Effect.fail("x")))
    expect(yield* toTheEnd(Effect.retry(task, schedule))).toEqual(Exit.fail("x"))
    expect(times).toEqual([0, 100, 300])
  })
)

it.effect("Random.withSeed drives the jitter", () =>
  Effect.gen(function* () {
    const delays = []
    yield* toTheEnd(
      Effect.fail("x").pipe(
        Retry.retry({ retries: 5 }, { onRetry: ({ delay }) => delays.push(delay) }),
        Random.withSeed(9)
      )
    )
    expect(delays).toEqual(Preview.delays({ retries: 5 }, { seed: 9 }))
  })
)

it.effect.each([
  ["a composed schedule", Backoff.linear("1s").pipe(Backoff.maxAttempts(4))],
  ["a policy", Policy.make({ maxAttempts: 4, delay: "1s" })]
])("Schedule.CurrentMetadata of %s is what Effect.retry gives, also inside another retry", ([, schedule]) =>
  Effect.gen(function* () {
    const metadataUnder = (retry) =>
      Effect.gen(function* () {
        const seen = []
        const task = Effect.flatMap(Schedule.CurrentMetadata, (metadata) =>
          Effect.delay(Effect.fail(seen.push(metadata)), 5)
        )
        const inner = retry(task, schedule)
        yield* toTheEnd(Effect.retry(inner, Schedule.recurs(1))).pipe(
          Effect.provide(TestClock.layer(), { local: true })
        )
        return seen
      })
    const ours = yield* metadataUnder(Retry.retry)
    expect(ours).toHaveLength(8)
    expect(ours).toEqual(yield* metadataUnder(Effect.retry))
  })
)

it.effect.each([
  ["a defect", Cause.die("bug")],
  ["a failure beside a defect", Cause.combine(Cause.fail("x"), Cause.die("bug"))],
  ["interruption", Cause.interrupt()]
] as const)("does not retry %s", ([, cause]) =>
  Effect.gen(function* () {
    let calls = 0
    const exit = yield* toTheEnd(Effect.suspend(() => (calls++, Effect.failCause(cause))).pipe(Retry.retry()))
    expect(exit).toEqual(Exit.failCause(cause))
    expect(calls).toBe(1)
  })
)

it.effect("runs the Effects that hooks return, with the caller's services", () =>
  Effect.gen(function* () {
    const Log = Context.Service<Array<unknown>>("Log")
    const note = (entry) => Effect.map(Effect.service(Log), (log) => log.push(entry) > 0)
    const log = []
    const options = { retryOn: note, onRetry: () => note("retry"), onFailure: () => Effect.fail("from the hook") }
    const exit = yield* toTheEnd(
      Effect.fail("x").pipe(Retry.retry({ retries: 1 }, options), Effect.provideService(Log, log))
    )
    expect(log).toEqual(["x", "retry", "x"])
    expect(exit).toEqual(Exit.fail("from the hook"))
  })
)

it.effect("waits for an attempt's finalizers before the next, and starts each run afresh", () =>
  Effect.gen(function* () {
    const log = []
    const attempt = Effect.ensuring(
      Effect.suspend(() => (log.push("open"), Effect.never)),
      Effect.delay(
        Effect.sync(() => log.push("close")),
        50
      )
    )
    const retried = Retry.retry(attempt, { retries: 1, delay: 0 }, { attemptTimeout: 10 })
    yield* toTheEnd(Effect.andThen(Effect.ignore(retried), retried))
    expect(log.join(" ")).toBe("open close open close open close open close")
  })
)

it.effect("keeps a defect that comes with the end of the schedule", () =>
  Effect.gen(function* () {
    const ending = Schedule.fromStep(
      Effect.succeed(() => Effect.failCause(Cause.combine(Cause.fail(Cause.Done()), Cause.die("bug"))))
    )
    expect(Exit.hasDies(yield* toTheEnd(Retry.retry(Effect.fail("x"), ending)))).toBe(true)
  })
)

it.effect("marks the error that it ran out on, for Retry.wasExhausted", () =>
  Effect.gen(function* () {
    const error = new Error("down")
    expect(Retry.wasExhausted(error)).toBe(false)
    yield* toTheEnd(Retry.retry(Effect.fail(error)))
    expect(Retry.wasExhausted(error)).toBe(true)
  })
)

it("refuses a bad policy where the operator is made", () => {
  expect(() => Retry.retry({ maxAttempts: 0 })).toThrow(InvalidPolicyError)
  expect(() => Retry.retry({}, { signal: 1 } as any)).toThrow(/^signal: unknown key/)
})
