/** What a submit, a get and a claim cost as the number of waiting tasks grows. */
import * as RetryQueue from "@retrykit/durable/RetryQueue"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { SqlClient } from "effect/sql/SqlClient"
import { clientFor } from "./databases.js"
import { median } from "../statistics.js"

const ROUNDS = 20
const SAMPLES = 25
const CHUNK = 500

const timed = Effect.fnUntraced(function* <E>(times: Array<number>, operation: () => Effect.Effect<unknown, E>) {
  for (let n = 0; n < SAMPLES; n++) {
    const start = performance.now()
    yield* operation()
    times.push(performance.now() - start)
  }
})

/**
 * The waiting tasks are all due and of the name that is claimed, which is the hard case for an index. A claim is timed
 * from one handler's start to the next, with one attempt at a time, so it includes storing the outcome.
 */
const fill = Effect.fnUntraced(function* (size: number) {
  const sql = yield* SqlClient
  const queue = yield* RetryQueue.make()
  let starts: Array<number>
  let enough: Deferred.Deferred<boolean>
  const handler = (_: { n: number }) =>
    Effect.suspend(() => (starts.push(performance.now()) > SAMPLES ? Deferred.succeed(enough, true) : Effect.void))
  const job = yield* queue.define("job", handler, {}, { concurrency: 1 })

  let submitted = 0
  const submit = () => job.submit({ n: submitted }, { id: `task-${submitted++}` })
  while (submitted < size) yield* sql.withTransaction(Effect.forEach(Array.from({ length: CHUNK }), submit))

  const times: Record<"submit" | "get" | "claim", Array<number>> = { submit: [], get: [], claim: [] }
  const sample = Effect.gen(function* () {
    yield* timed(times.submit, submit)
    yield* timed(times.get, () => job.get(`task-${Math.floor(Math.random() * size)}`))
    starts = []
    enough = yield* Deferred.make<boolean>()
    yield* Effect.scoped(Effect.all([queue.start, Deferred.await(enough), queue.stop()]))
    times.claim.push(...starts.slice(1).map((time, index) => time - starts[index]!))
  })
  return { times, sample }
})

/** The databases are sampled in turn, so that a busy spell of the machine hits all alike. */
export const costs = (
  backlogs: ReadonlyArray<readonly [url: string, size: number]>
): Promise<Array<Record<string, number>>> =>
  Effect.gen(function* () {
    const queues = yield* Effect.forEach(backlogs, ([url, size]) =>
      Effect.flatMap(Layer.build(clientFor(url)), (client) => Effect.provideContext(fill(size), client))
    )
    for (let round = 0; round < ROUNDS; round++) for (const { sample } of queues) yield* sample
    return queues.map(({ times }) =>
      Object.fromEntries(Object.entries(times).map(([name, all]) => [name, median(all)]))
    )
  }).pipe(Effect.scoped, Effect.runPromise)
