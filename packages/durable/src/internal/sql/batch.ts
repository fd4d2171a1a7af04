/** Group commit: the writes that arrive while one statement is under way share the next. */
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Queue from "effect/Queue"
import type * as Scope from "effect/Scope"
import type { SqlError } from "effect/sql/SqlError"

const MAX_BATCH = 200

const mayBeOneItemsFault = (exit: Exit.Exit<unknown, SqlError>): boolean =>
  Exit.isFailure(exit) && exit.cause.reasons.some((reason) => reason._tag === "Fail" && !reason.error.isRetryable)

/**
 * Turns a write of many items into a write of one, which answers with all the rows of its batch. An item that the
 * database refuses fails alone.
 */
export const batched = <Item, A>(
  writeAll: (items: ReadonlyArray<Item>) => Effect.Effect<A, SqlError>
): Effect.Effect<(item: Item) => Effect.Effect<A, SqlError>, never, Scope.Scope> =>
  Effect.gen(function* () {
    type Request = readonly [Item, Deferred.Deferred<A, SqlError>]
    const waiting = yield* Queue.unbounded<Request>()
    const write = (batch: ReadonlyArray<Request>): Effect.Effect<void> =>
      Effect.flatMap(Effect.exit(Effect.suspend(() => writeAll(batch.map(([item]) => item)))), (exit) => {
        if (batch.length > 1 && mayBeOneItemsFault(exit)) {
          const half = batch.length >> 1
          return Effect.andThen(write(batch.slice(0, half)), write(batch.slice(half)))
        }
        for (const [, answer] of batch) Deferred.doneUnsafe(answer, exit)
        return Effect.void
      })
    yield* Effect.forkScoped(Effect.forever(Effect.flatMap(Queue.takeBetween(waiting, 1, MAX_BATCH), write)))
    return (item) =>
      Effect.suspend(() => {
        const answer = Deferred.makeUnsafe<A, SqlError>()
        Queue.offerUnsafe(waiting, [item, answer])
        return Deferred.await(answer)
      })
  })
