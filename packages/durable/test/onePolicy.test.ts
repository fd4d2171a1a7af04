import * as Retry from "@retrykit/core/Retry"
import { Backoff, Policy } from "@retrykit/durable"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Random from "effect/Random"
import * as Schedule from "effect/Schedule"
import * as TestClock from "effect/testing/TestClock"
import fc from "fast-check"
import { expect, it } from "vitest"
import { type Database, eventually, onEachDatabase, raise, sqlite } from "./support/databases.js"

const MINUTE = 60_000

/** Nothing that a policy asks of these is in their stored form. */
class ApiError extends Error {
  readonly #minutes: number
  constructor(minutes: number) {
    super("failed")
    this.#minutes = minutes
  }
  get isBusy() {
    return this.#minutes > 0
  }
  get response() {
    return { headers: new Headers({ "retry-after": `${this.#minutes * 60}` }) }
  }
}
class Timeout extends ApiError {}
class Fatal extends ApiError {}

const hint = (error) => 1000 * Number(error.response.headers.get("retry-after"))

interface Case {
  readonly policy
  readonly failures: ReadonlyArray<ApiError>
}

/** What the hooks and the handler of one run have seen. */
const witness = ({ failures }: Case) => {
  const seen: Array<string> = []
  const end = (line: string) => void seen.push(line)
  return {
    seen,
    attempt: (number: number) => (number > failures.length ? end(`done ${number}`) : raise(failures[number - 1])),
    hooks: {
      retryOn: (error) => !(error instanceof Fatal),
      onRetry: ({ attempt, delay }) => end(`wait ${attempt} ${delay}`),
      onFailure: (_, { reason, attempts }) => end(`${reason} ${attempts}`)
    }
  }
}

const inMemory = (one: Case, seed: string) =>
  Effect.gen(function* () {
    const { seen, attempt, hooks } = witness(one)
    let calls = 0
    const task = Effect.try({ try: () => attempt(++calls), catch: (error) => error })
    const fiber = yield* Retry.retry(task, one.policy, hooks).pipe(Random.withSeed(seed), Effect.forkChild)
    yield* TestClock.adjust("1000 days")
    yield* Fiber.await(fiber)
    return seen
  }).pipe(Effect.provide(TestClock.layer()), Effect.runPromise)

/** Each attempt is made by a new queue. In between, a task's wait is cut short and its past moved back by as much. */
const durably = async (
  database: Database,
  cases: ReadonlyArray<Case>,
  policyAt = (one: Case, _: number) => one.policy
) => {
  const runs = cases.map((one, index) => ({ one, id: `${index}`, ...witness(one) }))
  for (let live = runs, number = 1; live.length > 0; number++) {
    const queue = await database.open({ pollInterval: "1h" })
    for (const { one, id, attempt, hooks } of live) {
      const job = queue.define(id, (_: null, context) => attempt(context.attempt), policyAt(one, number), {
        ...hooks,
        concurrency: 1
      })
      await (number === 1 ? job.submit(null, { id }) : job.runNow(id))
    }
    queue.start()
    await eventually(() => expect(live.filter(({ seen }) => seen.length < number)).toEqual([]))
    await queue.close()
    live = live.filter(({ seen }) => seen.at(-1)!.startsWith("wait"))
    const rows = await database.query("SELECT name, history FROM retrykit_tasks WHERE state = 'pending'")
    const moved = rows.map(({ name, history }) => {
      const waited = Math.round(Number(runs[Number(name)]!.seen.at(-1)!.split(" ")[2]))
      return `WHEN '${Number(name)}' THEN '${String(history).replace(/(?<="(at|startedAt)":)\d+/g, (at) => `${+at - waited}`)}'`
    })
    if (moved[0]) await database.query(`UPDATE retrykit_tasks SET history = CASE name ${moved.join(" ")} END`)
  }
  return runs.map(({ seen }) => seen)
}

const minutes = fc.integer({ min: 2, max: 9 }).map((n) => n * MINUTE)

/** Between two whole minutes, so that the real time which a test takes decides nothing. */
const limit = fc.integer({ min: 5, max: 40 }).map((n) => n * MINUTE + 59_000)

const options = fc.record(
  {
    delay: minutes,
    maxDelay: fc.constant("1h"),
    jitter: fc.constant("none"),
    maxAttempts: fc.integer({ min: 2, max: 7 }),
    maxRetryAfter: minutes,
    retryAfter: fc.constant(hint),
    maxElapsed: limit
  },
  { requiredKeys: ["delay", "maxDelay", "jitter", "maxAttempts", "maxRetryAfter"] }
)

const predicate = fc.constantFrom(
  (error) => error instanceof Timeout,
  (error) => error.isBusy,
  (error) => hint(error) > 4 * MINUTE,
  (error) => error.message === "failed"
)

const { schedule } = fc.letrec<{ schedule: any }>((tie) => ({
  schedule: fc.oneof(
    { maxDepth: 3 },
    options.map((given) => Policy.make(given as never)),
    fc.array(minutes, { minLength: 1, maxLength: 4 }).map(Backoff.intervals),
    minutes.map((delay) => Backoff.custom((n, error: ApiError) => (error.isBusy && n > 2 ? undefined : n * delay))),
    fc
      .tuple(fc.array(fc.tuple(predicate, tie("schedule")), { minLength: 1, maxLength: 2 }), tie("schedule"))
      .map(([cases, otherwise]) => Backoff.match(cases, otherwise)),
    fc.tuple(tie("schedule"), minutes).map(([self, max]) => Backoff.retryAfter(self, hint, { max })),
    fc.tuple(tie("schedule"), limit).map(([self, max]) => Backoff.within(self, max)),
    fc.tuple(tie("schedule"), tie("schedule")).map(([first, second]) => Schedule.concat(first, second)),
    fc.tuple(tie("schedule"), tie("schedule")).map((both) => Schedule.max(both))
  )
}))

/** Effect's own combinators that read the error, and jitter, go around the whole. */
const policy = fc.oneof(
  options,
  schedule,
  schedule.map((self) => Backoff.jitter(self, "equal")),
  schedule.map((self) => Schedule.while(self, ({ input }) => !(input instanceof Timeout && input.isBusy))),
  schedule.map((self) => Schedule.addDelay(self, ({ input }) => Effect.succeed(Duration.millis(hint(input)))))
)

const failure = fc
  .tuple(fc.constantFrom(...Array(8).fill([ApiError, Timeout]).flat(), Fatal), fc.constantFrom(0, 0, 0, 3, 6))
  .map(([Kind, asked]) => new Kind(asked))

onEachDatabase((create) => {
  it("random policies and failures give the same attempts, delays and reasons as in memory", async (test) => {
    const arbitrary = fc.record({ policy, failures: fc.array(failure, { minLength: 3, maxLength: 8 }) })
    const cases = fc.sample(arbitrary, { seed: 16, numRuns: 40, unbiased: true })
    const expected = await Promise.all(cases.map((one, index) => inMemory(one, `${index}`)))
    expect(await durably(await create(test), cases)).toEqual(expected)
    const ends = new Set(expected.map((seen) => seen.at(-1)!.split(" ")[0]))
    expect(ends).toEqual(new Set(["done", "exhausted", "not-retryable"]))
  })
})

const byClass = [(error) => error instanceof Timeout, Backoff.linear("2m").pipe(Backoff.maxAttempts(9))] as const

it.concurrent("counts by class stay right beyond the failures that are kept", async (test) => {
  const failures = Array.from({ length: 30 }, (_, n) => new (n % 3 ? ApiError : Timeout)(0))
  const one = { policy: Backoff.match([byClass], Backoff.linear("3m")), failures }
  const [seen] = await durably(await sqlite(test), [one])
  expect(seen).toEqual(await inMemory(one, "0"))
  expect(seen!.at(-1)).toBe("exhausted 25")
})

it.concurrent("Effect's own schedules see the class of earlier failures that were like the latest", async (test) => {
  const first = Schedule.while(Backoff.linear("2m"), ({ input }) => input instanceof Timeout)
  const one = { policy: Schedule.concat(first, Backoff.fixed("1h")), failures: [0, 0, 0].map((n) => new Timeout(n)) }
  expect(await durably(await sqlite(test), [one])).toEqual([await inMemory(one, "0")])
})

it.concurrent("a deploy may reorder cases that the stored form tells apart", async (test) => {
  const is = (status: number, delay: number) => [(error) => error.status === status, Backoff.linear(delay)] as const
  const cases = [is(429, 2 * MINUTE), is(503, 5 * MINUTE)]
  const failures = [429, 429, 429, 503].map((status) => Object.assign(new ApiError(0), { status }))
  const policyAt = (_, number: number) => Backoff.match(number < 3 ? cases : cases.toReversed())
  const [seen] = await durably(await sqlite(test), [{ policy: undefined, failures }], policyAt)
  expect(seen).toEqual([...[2, 4, 6, 5].map((wait, n) => `wait ${n + 1} ${wait * MINUTE}`), "done 5"])
})

it.concurrent("a policy that trips over a thrown object ends the task, as it ends a call in memory", async (test) => {
  const policy = Backoff.match<any>([[(error) => error.message.includes("busy"), Backoff.linear("2m")]])
  const [seen] = await durably(await sqlite(test), [{ policy, failures: Array(2).fill({ status: 429 }) }])
  expect(seen).toEqual(["not-retryable 1"])
})

it.concurrent("a limit is reached around a condition that the stored form trips or does not meet", async (test) => {
  const failures = Array.from({ length: 6 }, () => Object.assign(new ApiError(1), { details: { isPassing: true } }))
  const cases = [({ input }) => input.isBusy, ({ input }) => input.details?.isPassing === true].flatMap((condition) => {
    const limitless = Schedule.while(Backoff.linear("2m"), condition)
    const policies = [Schedule.upTo(limitless, { times: 3 }), Schedule.max([limitless, Schedule.recurs(3)])]
    return policies.map((policy) => ({ policy, failures }))
  })
  const seen = await durably(await sqlite(test), cases)
  expect(seen).toEqual(await Promise.all(cases.map((one, index) => inMemory(one, `${index}`))))
  expect(seen.map((lines) => lines.at(-1))).toEqual(Array(4).fill("exhausted 4"))
})
