/**
 * The due tasks of a held key that have no room to wait in memory. They are parked together, in the store's table,
 * and are recalled one for each task of the key that starts. So other keys need not wait while a worker goes through
 * them, and they cost nothing while the key is stuck.
 */
import * as Effect from "effect/Effect"
import type { Holds } from "../run/holds.js"
import type { ParkedTasks } from "../sql/parkedTasks.js"
import type { Claim } from "../sql/store.js"
import type { Waiting } from "../sql/table.js"

/** They come up by themselves after this long, should no worker recall them. */
const PARKED_FOR = 600_000

/** Tasks are parked singly until this many have come uncalled. Then there are probably more behind them. */
const BULK_THRESHOLD = 10

interface ParkedKey {
  /** Changes whenever something is added. */
  added: number
  /** The tasks that found no room, less those that were recalled in excess. */
  uncalled: number
  /** How many to recall next. */
  wanted: number
  isRecalling: boolean
}

export interface Backlog {
  /** Settles the claim. */
  readonly park: (key: string | undefined, task: Waiting, claim: Claim) => Effect.Effect<void, unknown>
  /** A task of this key has been admitted. */
  readonly refill: (key: string | undefined) => void
  /** Picks up what other workers have parked, so that they share the work, and none has to survive. */
  readonly adopt: Effect.Effect<void, unknown>
}

export const makeBacklog = (
  parked: ParkedTasks,
  holds: Holds,
  fork: (chore: Effect.Effect<void, unknown>) => void
): Backlog => {
  /** By the stored form of their keys. */
  const states = new Map<string, ParkedKey>()
  const stateOf = (stored: string): ParkedKey =>
    states.get(stored) ?? states.set(stored, { added: 0, uncalled: 0, wanted: 0, isRecalling: false }).get(stored)!

  const recall = (stored: string, state: ParkedKey, count: number): void => {
    state.wanted += count
    if (state.isRecalling) return
    state.isRecalling = true
    const recalling = Effect.gen(function* () {
      while (state.wanted > 0) {
        const { wanted, added } = state
        state.wanted = 0
        if ((yield* parked.recall(stored, wanted)) < wanted && state.added === added) return void states.delete(stored)
      }
    })
    fork(
      Effect.ensuring(
        recalling,
        Effect.sync(() => (state.isRecalling = false))
      )
    )
  }

  const refill = (key: string | undefined): void => {
    const stored = parked.stored(key)
    const state = states.get(stored)
    if (!state) return
    // With none waiting, the next slot would stay empty until a task has been fetched.
    const extra = holds.waiting(key) === 0 ? 1 : 0
    state.uncalled = Math.max(state.uncalled - extra, -holds.room)
    recall(stored, state, 1 + extra)
  }

  return {
    refill,
    park: Effect.fnUntraced(function* (key, task, claim) {
      const [stored, hadWaiters] = [parked.stored(key), holds.waiting(key) > 0]
      if (task.task_key !== stored) yield* parked.label(task.messageId, stored)
      yield* claim.settle(PARKED_FOR)
      const state = stateOf(stored)
      state.added++
      if (++state.uncalled === BULK_THRESHOLD) {
        yield* Effect.ensuring(
          parked.park(stored, task.due_at!, PARKED_FOR),
          Effect.sync(() => (state.uncalled = 0))
        )
        stateOf(stored).added++
      }
      // Those that would have recalled it may all have started meanwhile.
      if (hadWaiters && holds.waiting(key) === 0) refill(key)
    }),
    adopt: Effect.map(parked.keys, (keys) => {
      const isBusy = new Set(holds.keys().map(parked.stored))
      for (const [stored, state] of states) if (!isBusy.has(stored) && !state.isRecalling) states.delete(stored)
      for (const stored of keys) if (!isBusy.has(stored)) recall(stored, stateOf(stored), 2)
    })
  }
}
