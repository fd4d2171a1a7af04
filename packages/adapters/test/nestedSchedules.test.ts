/** A schedule's step may run a retry of its own, which knows nothing of the outer run's waits. */
import { Backoff, callWithFailover, Policy } from "@retrykit/adapters"
import { createRetryingFetch } from "@retrykit/adapters/http"
import { Retry } from "@retrykit/core"
import { Effect, Schedule } from "effect"
import { describe, expect, it } from "vitest"
import { finish, throwing, useVirtualTime } from "./support/hosts.js"

useVirtualTime()

const busy = async () => new Response(null, { status: 429, headers: { "retry-after": "30" } })

describe.each<[string, (schedule) => Promise<unknown>]>([
  ["failover", (schedule) => callWithFailover(["a", "b"], throwing("outer"), schedule)],
  ["a Retry-After", (schedule) => createRetryingFetch(schedule, { fetch: busy })()]
])("under %s", (_, run) => {
  it.each<[string, (task) => any]>([
    ["Retry.retry", Retry.retry({ delay: 100, maxElapsed: 250 })],
    ["Effect.retry", Effect.retry(Policy.make({ delay: 100, maxElapsed: 250 }))],
    ["Effect.retry of a composed schedule", Effect.retry(Backoff.fixed(100).pipe(Backoff.within(250)))]
  ])("%s inside a step keeps its own delays", async (_, retry) => {
    const times = []
    const inner = Effect.ignore(retry(Effect.suspend(() => Effect.fail(times.push(Date.now())))))
    await finish(run(Schedule.recurs(1).pipe(Schedule.tap(() => inner))))
    expect(times).toEqual([0, 100, 200])
  })
})

const passes = async (schedule) => {
  const times = []
  await finish(callWithFailover(["a", "b"], () => throwing(times.push(Date.now()))(), schedule))
  return times
}

it("a later part of a schedule still grows by passes", async () => {
  const later = Policy.make({ backoff: "exponential", delay: 100, maxAttempts: 4 })
  expect(await passes(Schedule.concat(Schedule.recurs(1), later))).toEqual([0, 0, 100, 100, 300])
})

it("and so does one that is given another input", async () => {
  const start = Schedule.toStep(Policy.make({ backoff: "exponential", delay: 100, maxAttempts: 5 }))
  const mapped = Schedule.fromStep(Effect.map(start, (step) => (now, input) => step(now, { input })))
  expect(await passes(mapped)).toEqual([0, 0, 100, 100, 300])
})
