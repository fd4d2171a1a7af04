/** The times at which an idle worker looks for tasks, apart from its regular polls. */
import { monotonicMillis } from "@retrykit/core/internal/index"
import * as Effect from "effect/Effect"
import * as FiberMap from "effect/FiberMap"
import type * as Scope from "effect/Scope"

/** A wait that is longer than this, and than the poll interval, is left to the polls. */
const LONGEST_TIMED = 60_000

/** Wake-ups this close together share a timer, which bounds their number however many tasks wait. */
const TIMER_RESOLUTION = 10

/** A timer may fire this much early, and the look would then find nothing. */
const MARGIN = 2

export interface WakeUps {
  /** Tasks of this name are taken here. Other names get no timer, which would keep a process that only submits alive. */
  readonly watch: (name: string) => void
  readonly isTimed: (wait: number) => boolean
  readonly after: (name: string, wait: number) => Effect.Effect<void>
  /**
   * A message comes back whole seconds after the poll that claimed it, so the same worker's next poll tends to be the
   * first to see it, time after time. One more poll, at a random moment, puts that worker out of step.
   */
  readonly atRandom: (name: string) => Effect.Effect<void>
}

export const makeWakeUps = (
  wake: (name: string) => Effect.Effect<void>,
  pollInterval: number
): Effect.Effect<WakeUps, never, Scope.Scope> =>
  Effect.gen(function* () {
    const clock = yield* Effect.clockWith(Effect.succeed)
    const run = yield* FiberMap.makeRuntime<never, string>()
    const watched = new Set<string>()
    const isTimed = (wait: number) => wait <= Math.max(LONGEST_TIMED, pollInterval)
    const setTimer = (key: string, name: string, wait: number) =>
      Effect.sync(() => void run(`${key} ${name}`, Effect.delay(wake(name), wait), { onlyIfMissing: true }))
    return {
      watch: (name) => void watched.add(name),
      isTimed,
      after: (name, wait) =>
        Effect.suspend(() => {
          if (!watched.has(name) || !isTimed(wait)) return Effect.void
          if (wait === 0) return wake(name)
          const now = monotonicMillis(clock)
          const time = Math.ceil((now + wait + MARGIN) / TIMER_RESOLUTION) * TIMER_RESOLUTION
          return setTimer(`${time}`, name, Math.ceil(time - now))
        }),
      atRandom: (name) => setTimer("random", name, Math.random() * pollInterval)
    }
  })
