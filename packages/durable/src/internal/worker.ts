/** A worker: the fibers that take claims, notice cancellations and delete old tasks, from `start` until `stop`. */
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as FiberSet from "effect/FiberSet"
import * as Latch from "effect/Latch"
import type * as Scope from "effect/Scope"
import type { Definition } from "./definition.js"
import { makeDeliver, type Running } from "./delivery.js"
import type { QueueSettings } from "./arguments.js"
import type { Store } from "./store.js"
import type { Table } from "./table.js"

/** How long a stopping worker tries to store what it knows. After that, the lease brings the tasks back. */
const GRACE = 3000

/** Letting go of a claim ends its renewal at once, so the database's answer is hardly worth waiting for. */
const LAST_WORD = 100

const STOPPING = "The worker is stopping"

export interface Worker {
  readonly add: (definition: Definition) => void
  readonly start: Effect.Effect<void, never, Scope.Scope>
  readonly stop: (timeout: number) => Effect.Effect<void>
}

const logFailure = Effect.catchCause((cause) => Effect.logWarning(cause))

export const makeWorker = (
  store: Store,
  table: Table,
  { pollInterval, retention }: QueueSettings
): Effect.Effect<Worker, never, Scope.Scope> =>
  Effect.gen(function* () {
    const definitions: Array<Definition> = []
    const running = new Set<Running>()
    let phase: "idle" | "working" | "draining" | "abandoning" = "idle"

    const deliver = yield* makeDeliver(table, {
      watch: (attempt) => {
        running.add(attempt)
        if (phase === "abandoning") attempt.abandon(STOPPING)
        return () => void running.delete(attempt)
      }
    })
    // Deliveries are apart from the loops that start them, so that stopping the loops leaves them running.
    const [loops, deliveries] = [yield* FiberSet.make(), yield* FiberSet.make()]
    const forkLoop = yield* FiberSet.runtime(loops)()
    const forkDelivery = yield* FiberSet.runtime(deliveries)()

    const takeOne = (definition: Definition) =>
      Effect.uninterruptibleMask((restore) =>
        Effect.flatMap(restore(store.take(definition.name)), (claim) => {
          const delivery = deliver(definition, claim).pipe(
            // The claim is renewed until it is settled, so even a defect or an interruption has to let go of it.
            Effect.onInterrupt(() => Effect.timeoutOption(claim.settle(0), LAST_WORD)),
            Effect.catchCause((cause) => Effect.as(Effect.logWarning(cause), pollInterval)),
            Effect.flatMap(claim.settle),
            logFailure
          )
          return restore(Fiber.await(forkDelivery(delivery)))
        })
      )

    const work = (definition: Definition): void => {
      for (let slot = 0; slot < definition.concurrency; slot++) forkLoop(Effect.forever(takeOne(definition)))
    }

    const abandonUnwanted = Effect.gen(function* () {
      const attempts = [...running]
      if (attempts.length === 0) return
      const rows = yield* table.unfinished(attempts.map(({ ticket }) => ticket))
      const claims = new Map(rows.map((row) => [row.ticket, row.claim]))
      for (const { ticket, claim, abandon } of attempts) {
        if (claims.get(ticket) !== claim) abandon("The task was cancelled, or another worker has taken it over")
      }
    })

    const deleteOld = Effect.gen(function* () {
      yield* store.cleanUp
      if (retention === Infinity) return
      for (const { name } of definitions) while (yield* table.expire(name, retention)) yield* Effect.sleep(10)
    })

    const every = (millis: number, chore: Effect.Effect<void, unknown>) =>
      forkLoop(Effect.forever(Effect.andThen(logFailure(chore), Effect.sleep(millis))))

    // A stop has fibers of its own, so that it runs to its end though whoever asked for it is interrupted.
    const forkEnding = yield* FiberSet.makeRuntime()
    const [idle, hurry] = [Latch.makeUnsafe(true), Latch.makeUnsafe()]

    const windDown = Effect.gen(function* () {
      yield* FiberSet.clear(loops)
      yield* Effect.raceFirst(FiberSet.awaitEmpty(deliveries), hurry.await)
      phase = "abandoning"
      for (const attempt of running) attempt.abandon(STOPPING)
      yield* Effect.timeoutOption(FiberSet.awaitEmpty(deliveries), GRACE)
      yield* FiberSet.clear(deliveries)
      phase = "idle"
      yield* idle.open
    })

    const stop = (timeout: number): Effect.Effect<void> =>
      Effect.suspend(() => {
        if (phase === "working") {
          phase = "draining"
          hurry.closeUnsafe()
          forkEnding(windDown)
        }
        // Of several stops, the one whose time is up first decides.
        forkEnding(Effect.timeoutOrElse(idle.await, { duration: timeout, orElse: () => hurry.open }))
        return idle.await
      })

    let starts = 0
    const begin = (): number => {
      phase = "working"
      idle.closeUnsafe()
      definitions.forEach(work)
      every(pollInterval, abandonUnwanted)
      every(Math.min(Math.max(retention, 1000), 60_000), deleteOld)
      return ++starts
    }

    const start: Effect.Effect<void, never, Scope.Scope> = Effect.uninterruptibleMask((restore) => {
      if (phase === "working") return Effect.void
      if (phase !== "idle") return restore(Effect.andThen(idle.await, start))
      const turn = begin()
      return Effect.addFinalizer(() => (turn === starts ? stop(0) : Effect.void))
    })

    yield* Effect.addFinalizer(() => stop(0))
    return {
      add: (definition) => {
        definitions.push(definition)
        if (phase === "working") work(definition)
      },
      start,
      stop
    }
  })
