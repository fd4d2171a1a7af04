/**
 * The due tasks of a held key that have no room to wait in memory. They are set aside together, in the store's table,
 * and are recalled one for each task of the key that starts. So other keys need not wait while a worker goes through
 * them, and they cost nothing while the key is stuck.
 */
import * as Effect from "effect/Effect"
import type { Holds } from "../run/holds.js"
import type { Shelf } from "../sql/shelf.js"
import type { Claim } from "../sql/store.js"
import type { Waiting } from "../sql/table.js"

/** They come up by themselves after this long, should no worker recall them. */
const SET_ASIDE = 600_000

/** Tasks are set aside singly until this many have come uncalled. Then there are probably more behind them. */
const STREAM = 10

interface Pile {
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
  readonly setAside: (key: string | undefined, task: Waiting, claim: Claim) => Effect.Effect<void, unknown>
  /** A task of this key has been admitted. */
  readonly refill: (key: string | undefined) => void
  /** Picks up what other workers have set aside, so that they share the work, and none has to survive. */
  readonly adopt: Effect.Effect<void, unknown>
}

export const makeBacklog = (
  shelf: Shelf,
  holds: Holds,
  fork: (chore: Effect.Effect<void, unknown>) => void
): Backlog => {
  /** By the stored form of their keys. */
  const piles = new Map<string, Pile>()
  const pileOf = (stored: string): Pile =>
    piles.get(stored) ?? piles.set(stored, { added: 0, uncalled: 0, wanted: 0, isRecalling: false }).get(stored)!

  const recall = (stored: string, pile: Pile, count: number): void => {
    pile.wanted += count
    if (pile.isRecalling) return
    pile.isRecalling = true
    const recalling = Effect.gen(function* () {
      while (pile.wanted > 0) {
        const { wanted, added } = pile
        pile.wanted = 0
        if ((yield* shelf.recall(stored, wanted)) < wanted && pile.added === added) return void piles.delete(stored)
      }
    })
    fork(
      Effect.ensuring(
        recalling,
        Effect.sync(() => (pile.isRecalling = false))
      )
    )
  }

  const refill = (key: string | undefined): void => {
    const stored = shelf.stored(key)
    const pile = piles.get(stored)
    if (!pile) return
    // With none waiting, the next slot would stay empty until a task has been fetched.
    const extra = holds.waiting(key) === 0 ? 1 : 0
    pile.uncalled = Math.max(pile.uncalled - extra, -holds.room)
    recall(stored, pile, 1 + extra)
  }

  return {
    refill,
    setAside: Effect.fnUntraced(function* (key, task, claim) {
      const [stored, hadCompany] = [shelf.stored(key), holds.waiting(key) > 0]
      if (task.task_key !== stored) yield* shelf.label(task.ticket, stored)
      yield* claim.settle(SET_ASIDE)
      const pile = pileOf(stored)
      pile.added++
      if (++pile.uncalled === STREAM) {
        yield* Effect.ensuring(
          shelf.setAside(stored, task.due_at!, SET_ASIDE),
          Effect.sync(() => (pile.uncalled = 0))
        )
        pileOf(stored).added++
      }
      // Those that would have recalled it may all have started meanwhile.
      if (hadCompany && holds.waiting(key) === 0) refill(key)
    }),
    adopt: Effect.map(shelf.keys, (keys) => {
      const isBusy = new Set(holds.keys().map(shelf.stored))
      for (const [stored, pile] of piles) if (!isBusy.has(stored) && !pile.isRecalling) piles.delete(stored)
      for (const stored of keys) if (!isBusy.has(stored)) recall(stored, pileOf(stored), 2)
    })
  }
}
