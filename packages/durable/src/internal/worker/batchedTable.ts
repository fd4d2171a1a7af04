/** A worker's reads and writes of single tasks. They are batched, and outlast an outage: an outcome is too valuable to drop. */
import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import type * as Scope from "effect/Scope"
import { batched } from "../sql/batch.js"
import type { Claim } from "../sql/store.js"
import type { Begun, Ending, Held, Table, Unreported, Waiting } from "../sql/table.js"

const RETRY_INTERVAL = 500

export interface BatchedTable {
  /** The task, unless it has succeeded or was cancelled. */
  readonly look: (messageId: string) => Effect.Effect<Waiting | undefined>
  /** The task, if it may run under this claim. */
  readonly begin: (claim: Claim, alone: boolean) => Effect.Effect<Begun | undefined>
  /** The dead task, if its report falls to this claim. */
  readonly beginReport: (claim: Claim, alone: boolean) => Effect.Effect<Unreported | undefined>
  /** Answers whether the outcome was still wanted. `onLocked` is called if it has to wait for someone's lock. */
  readonly end: (ending: Ending, onLocked: () => void) => Effect.Effect<boolean>
}

const persistently = <A, E>(query: Effect.Effect<A, E>): Effect.Effect<A> =>
  query.pipe(Effect.tapCause(Effect.logWarning), Effect.retry(Schedule.spaced(RETRY_INTERVAL)), Effect.orDie)

const among = <A extends Held>(write: Effect.Effect<ReadonlyArray<A>, unknown>, messageId: string, claim: number) =>
  Effect.map(persistently(write), (rows) => rows.find((row) => row.messageId === messageId && row.claim === claim))

export const makeBatchedTable = (table: Table): Effect.Effect<BatchedTable, never, Scope.Scope> =>
  Effect.gen(function* () {
    const [lookAll, beginAll, endAll] = [
      yield* batched(table.look),
      yield* batched(table.begin),
      yield* batched(table.end)
    ]
    const look: BatchedTable["look"] = (messageId) =>
      Effect.map(persistently(lookAll(messageId)), (rows) => rows.find((row) => row.messageId === messageId))
    return {
      look,
      begin: (claim, alone) => among(beginAll({ claim, alone }), claim.messageId, claim.number),
      beginReport: (claim, alone) => Effect.map(persistently(table.beginReport({ claim, alone })), ([row]) => row),
      end: Effect.fnUntraced(function* (ending, onLocked) {
        while (!(yield* among(endAll(ending), ending.messageId, ending.claim))) {
          const task = yield* look(ending.messageId)
          if (task?.state !== "running" || task.claim !== ending.claim) return false
          onLocked()
          yield* Effect.sleep(RETRY_INTERVAL)
        }
        return true
      })
    }
  })
