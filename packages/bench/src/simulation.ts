/** Seeded simulations on virtual time, driven by the real schedules. */
import { Backoff, Budget, Retry } from "@retrykit/core"
import { Clock, Duration, Effect, Fiber, Random, Schedule } from "effect"
import { TestClock } from "effect/testing"

type Delays = Schedule.Schedule<unknown>

export interface Cost {
  calls: number
  time: number
}

export interface Callers {
  jitter: "none" | "full"
  budget?: boolean
}

interface Message {
  at: number
  step: Effect.Success<ReturnType<typeof stepOf>>
  read?: number
}

const stepOf = (schedule: Delays) => Schedule.toStep(schedule)

const capped = Backoff.exponential(10).pipe(Backoff.cap(2000))

/** Each strategy, with the means of 300 runs of the simulator from AWS's "Exponential Backoff and Jitter". */
export const strategies: Array<Cost & { name: string; schedule: Delays }> = [
  { name: "no backoff", schedule: Backoff.fixed(0), calls: 2424, time: 2030 },
  { name: "exponential", schedule: capped, calls: 1858, time: 63_506 },
  { name: "equal jitter", schedule: Backoff.jitter(capped, "equal"), calls: 813, time: 6586 },
  { name: "full jitter", schedule: Backoff.jitter(capped, "full"), calls: 796, time: 4882 },
  { name: "decorrelated", schedule: Backoff.decorrelated(5, 2000), calls: 998, time: 4556 },
  { name: "Effect's Schedule.jittered", schedule: Schedule.jittered(capped), calls: 838, time: 9387 }
]

/** Clients start together, and each reads a row's version and writes it back until its write is not stale. */
const contend = Effect.fnUntraced(function* (schedule: Delays, clients: number) {
  const random = yield* Random.Random
  // |Normal(10, 2)|, by the Box-Muller transform
  const trip = () =>
    Math.abs(
      10 +
        2 * Math.sqrt(-2 * Math.log(1 - random.nextDoubleUnsafe())) * Math.cos(2 * Math.PI * random.nextDoubleUnsafe())
    )
  // The messages on their way to the server, the earliest last.
  const inFlight: Array<Message> = []
  const send = (message: Message) =>
    inFlight.splice(inFlight.findLastIndex(({ at }) => at > message.at) + 1, 0, message)
  for (let client = 0; client < clients; client++) send({ at: trip(), step: yield* stepOf(schedule) })

  let [version, calls, time] = [0, 0, 0]
  for (let message; (message = inFlight.pop());) {
    const { at, step, read } = message
    const answered = at + trip()
    if (read === undefined) {
      send({ at: answered + trip(), step, read: version })
      continue
    }
    calls++
    time = Math.max(time, answered)
    if (read === version) version++
    else send({ at: answered + Duration.toMillis((yield* step(answered, undefined))[1]) + trip(), step })
  }
  return { calls, time }
})

/** The mean number of writes, and of milliseconds until the last of 100 clients is done. */
export const contention = (schedule: Delays, runs: number): Cost => {
  const results = Effect.runSync(Random.withSeed(Effect.replicateEffect(contend(schedule, 100), runs), "contention"))
  const mean = (key: keyof Cost) => results.reduce((sum, result) => sum + result[key], 0) / runs
  return { calls: mean("calls"), time: mean("time") }
}

/** The time of every request, when 1,000 callers meet a total outage within the same 100 ms. */
export const outage = ({ jitter, budget }: Callers): Promise<Array<number>> =>
  Effect.gen(function* () {
    const times: Array<number> = []
    const request = Effect.flatMap(Clock.currentTimeMillis, (now) => Effect.fail(times.push(now)))
    const policy = { backoff: "exponential", delay: "500ms", maxAttempts: 5, jitter } as const
    const call = Effect.ignore(Retry.retry(request, policy, { budget: budget ? Budget.make() : undefined }))
    const callers = Array.from({ length: 1000 }, (_, index) => Effect.delay(call, index / 10))
    const fiber = yield* Effect.forkChild(Effect.all(callers, { concurrency: "unbounded" }))
    yield* TestClock.adjust("1 minute")
    yield* Fiber.join(fiber)
    return times
  }).pipe(Random.withSeed("outage"), Effect.provide(TestClock.layer()), Effect.runPromise)
