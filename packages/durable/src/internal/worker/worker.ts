/** A worker: the fibers that take claims, notice cancellations and delete old tasks, from `start` until `stop`. */
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as FiberSet from "effect/FiberSet"
import * as Latch from "effect/Latch"
import type * as Scope from "effect/Scope"
import { AsyncResource } from "node:async_hooks"
import type { Definition } from "../run/definition.js"
import { makeBacklog } from "./backlog.js"
import { canBeHeld, Holds } from "../run/holds.js"
import type { ParkedTasks } from "../sql/parkedTasks.js"
import { type Delivery, makeDeliver, type Running } from "./delivery.js"
import type { QueueSettings } from "../arguments.js"
import type { Store } from "../sql/store.js"
import type { Table } from "../sql/table.js"

/** How long a stopping worker tries to store what it knows. After that, the lease brings the tasks back. */
const GRACE = 3000

/** Letting go of a claim ends its renewal at once, so the database's answer is hardly worth waiting for. */
const RELEASE_TIMEOUT = 100

/** How long a held task keeps its claim. Then another worker, whose slots and circuits are its own, may try. */
const MAX_HOLD = 30_000

const STOPPING = "The worker is stopping"

/** The tasks of one name, and what to do with them. */
export interface Work {
  readonly definition: Definition
  /** Deletes those whose retention has passed. */
  readonly expire: Effect.Effect<void, unknown>
  readonly parked: ParkedTasks
}

export interface Worker {
  readonly add: (work: Work) => void
  readonly start: Effect.Effect<void, never, Scope.Scope>
  readonly stop: (timeout: number) => Effect.Effect<void>
}

const logFailure = Effect.catchCause((cause) => Effect.logWarning(cause))

export const makeWorker = (
  store: Store,
  table: Table,
  settings: QueueSettings
): Effect.Effect<Worker, never, Scope.Scope> =>
  Effect.gen(function* () {
    const { lease, pollInterval, retention } = settings
    const stopping = Latch.makeUnsafe()
    const names: Array<Work & { readonly begin: () => void }> = []
    const running = new Set<Running>()
    let phase: "idle" | "working" | "draining" | "abandoning" = "idle"

    const deliver = yield* makeDeliver(
      table,
      {
        watch: (attempt) => {
          running.add(attempt)
          if (phase === "abandoning") attempt.abandon(STOPPING)
          return () => void running.delete(attempt)
        },
        stopping: stopping.await
      },
      settings
    )
    // Deliveries are apart from the loops that start them, so that stopping the loops leaves them running.
    const [loops, deliveries] = [yield* FiberSet.make(), yield* FiberSet.make()]
    const forkLoop = yield* FiberSet.runtime(loops)()
    const forkDelivery = yield* FiberSet.runtime(deliveries)()

    const every = (millis: number, chore: Effect.Effect<void, unknown>) =>
      forkLoop(Effect.forever(Effect.andThen(logFailure(chore), Effect.sleep(millis))))

    /** Ends when the delivery does, or steps aside. */
    const takeOne = (definition: Definition, fairness: Delivery["fairness"]) =>
      Effect.uninterruptibleMask((restore) =>
        Effect.flatMap(restore(store.take(definition.name)), (claim) => {
          const aside = Deferred.makeUnsafe<void>()
          const stepAside = () => void Deferred.doneUnsafe(aside, Effect.void)
          const delivery = deliver({ definition, claim, fairness, stepAside }).pipe(
            // The claim is renewed until it is settled, so even a defect or an interruption has to let go of it.
            Effect.onInterrupt(() => Effect.timeoutOption(claim.settle(0), RELEASE_TIMEOUT)),
            Effect.catchCause((cause) => Effect.as(Effect.logWarning(cause), pollInterval)),
            Effect.flatMap(claim.settle),
            logFailure
          )
          forkDelivery(delivery).addObserver(stepAside)
          return restore(Deferred.await(aside))
        })
      )

    const fairnessOf = ({ definition, parked }: Work): Delivery["fairness"] => {
      if (!canBeHeld(definition)) return undefined
      const holds = new Holds(definition, MAX_HOLD)
      return { holds, backlog: makeBacklog(parked, holds, (chore) => void forkLoop(logFailure(chore))) }
    }

    const work = (added: Work): void => {
      const [{ definition }, fairness] = [added, fairnessOf(added)]
      for (let slot = 0; slot < definition.concurrency; slot++) forkLoop(Effect.forever(takeOne(definition, fairness)))
      if (fairness) every(Math.min(lease / 4, MAX_HOLD), fairness.backlog.adopt)
    }

    const abandonUnwanted = Effect.gen(function* () {
      const attempts = [...running]
      if (attempts.length === 0) return
      const rows = yield* table.claims(attempts.map(({ messageId }) => messageId))
      const claims = new Map(rows.map((row) => [row.messageId, row.claim]))
      for (const { messageId, claim, abandon } of attempts) {
        if (claims.get(messageId) !== claim) abandon("The task was cancelled, or another worker has taken it over")
      }
    })

    const deleteOld = Effect.gen(function* () {
      yield* store.cleanUp
      if (retention === Infinity) return
      for (const { expire } of names) yield* expire
    })

    // A stop has fibers of its own, so that it runs to its end though whoever asked for it is interrupted.
    const forkEnding = yield* FiberSet.makeRuntime()
    const [idle, hurry] = [Latch.makeUnsafe(true), Latch.makeUnsafe()]

    const windDown = Effect.gen(function* () {
      yield* FiberSet.clear(loops)
      yield* stopping.open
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
      stopping.closeUnsafe()
      for (const name of names) name.begin()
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
      add: (added) => {
        // A fiber keeps the AsyncLocalStorage stores that it was started with, and hands them on to its attempts.
        const begin = AsyncResource.bind(() => work(added))
        names.push({ ...added, begin })
        if (phase === "working") begin()
      },
      start,
      stop
    }
  })
