/** The store behind `createBreaker`: Effect's memory store, on monotonic time and with a limit on a probe's silence. */
import { monotonicMillis } from "@retrykit/core/internal/index"
import * as Clock from "effect/Clock"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as CircuitBreaker from "effect/persistence/CircuitBreaker"
import { runtimeFor, Skipped } from "./runtime.js"

export interface CircuitStore {
  readonly store: CircuitBreaker.CircuitBreakerStore["Service"]
  /** The circuits that have admitted an attempt and are not yet forgotten. */
  readonly usedKeys: () => Array<string>
}

/** The probes since a circuit last opened. The store numbers each one, and listens only to the latest. */
interface Probes {
  readonly first: number
  readonly latest: number
  readonly startedAt: number
}

/** How long a circuit that nobody uses is remembered, once it would let an attempt through. */
const IDLE = 3_600_000

export const makeCircuitStore = (
  openDuration: number,
  onTransition: (transition: CircuitBreaker.Transition) => void
): Effect.Effect<CircuitStore> =>
  Effect.gen(function* () {
    const memory = yield* Effect.provide(
      Effect.service(CircuitBreaker.CircuitBreakerStore),
      CircuitBreaker.layerStoreMemory({ idleTimeToLive: IDLE })
    )
    // The store would time the open state by the wall clock, where a jump changes it. The monotonic time is that of the
    // latest attempt's clock, so `state()` follows a test's clock too.
    let clock = runtimeFor({}).clock
    let ahead = 0
    const now = (): number => monotonicMillis(clock) + ahead

    /** For each run under `skipWaits`: how far ahead the circuits' time was when its own had not moved. */
    const leads = new WeakMap<object, number>()
    /** A wait that a run has skipped counts towards the open time. More than all of that would only cost precision. */
    const catchUp = (skipped: { readonly millis: number }): void => {
      const lead = leads.get(skipped) ?? ahead - skipped.millis
      ahead = Math.max(ahead, Math.min(lead + skipped.millis, ahead + openDuration))
      leads.set(skipped, Math.min(lead, ahead - skipped.millis))
    }

    const steadily = Effect.provideService(
      Clock.Clock,
      Object.assign(Object.create(clock) as Clock.Clock, { currentTimeMillis: Effect.sync(now) })
    )

    /** Least recently used first. */
    const circuits = new Map<string, { readonly usedAt: number; probes: Probes | undefined }>()

    const admitted = (key: string, { probe, generation, transition }: CircuitBreaker.Admission): void => {
      const usedAt = now()
      const first = circuits.get(key)?.probes?.first ?? generation
      circuits.delete(key)
      circuits.set(key, { usedAt, probes: probe ? { first, latest: generation, startedAt: usedAt } : undefined })
      for (const [oldest, circuit] of circuits) {
        if (usedAt - circuit.usedAt <= IDLE + 2 * openDuration) break
        circuits.delete(oldest)
      }
      if (transition) onTransition(transition)
    }

    /** A probe that has been silent for `openDuration` gives up its place, though it may still answer. */
    const withoutSilentProbe = <A, E, R>(key: string, use: Effect.Effect<A, E, R>) =>
      Effect.suspend(() => {
        const probes = circuits.get(key)?.probes
        if (!probes || now() - probes.startedAt < openDuration) return steadily(use)
        // Neither the policy nor the duration bears on an outcome that is ignored.
        const unused = { tripPolicy: CircuitBreaker.consecutive(1), openFor: Duration.zero }
        const drop = memory.record({ key, generation: probes.latest, outcome: "Ignored", ...unused })
        return steadily(Effect.andThen(drop, use))
      })

    const store = CircuitBreaker.CircuitBreakerStore.of({
      admit: (key) =>
        Effect.withFiber((fiber) => {
          clock = fiber.getRef(Clock.Clock)
          const skipped = fiber.getRef(Skipped)
          if (skipped) catchUp(skipped)
          return Effect.tap(withoutSilentProbe(key, memory.admit(key)), (admission) =>
            Effect.sync(() => admitted(key, admission))
          )
        }),
      record: (outcome) =>
        Effect.suspend(() => {
          const circuit = circuits.get(outcome.key)
          const probes = circuit?.probes
          // An earlier probe's success still counts, or a service slower than `openDuration` could never recover.
          const isLate = probes && outcome.outcome === "Success" && outcome.generation >= probes.first
          return Effect.map(
            steadily(memory.record(isLate ? { ...outcome, generation: probes.latest } : outcome)),
            (transition) => {
              if (transition && circuit) circuit.probes = undefined
              if (transition) onTransition(transition)
              return transition
            }
          )
        }),
      state: (key) => withoutSilentProbe(key, memory.state(key))
    })
    return { store, usedKeys: () => [...circuits.keys()] }
  })
