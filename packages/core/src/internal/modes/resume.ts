/** Resuming a stream. Fetching each chunk is a run of its own. */
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Pull from "effect/Pull"
import * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import { retriedWork, retry } from "../hosts/fiber.js"
import type { Resumption } from "./resumption.js"

type Chunk = readonly [unknown, ...Array<unknown>]

export const resume = (
  open: (last: unknown) => Stream.Stream<unknown, unknown>,
  prepare: () => Resumption
): Stream.Stream<unknown, unknown> =>
  Stream.transformPull(Stream.empty, (_, streamScope) =>
    Effect.sync(() => {
      const { schedule, settings, guards, play } = prepare()
      let last: unknown
      let source: { readonly scope: Scope.Closeable; pull?: Pull.Pull<Chunk, unknown> } | undefined

      const connect = Effect.gen(function* () {
        source = { scope: yield* Scope.fork(streamScope) }
        source.pull = yield* Scope.provide(Stream.toPull(open(last)), source.scope)
        return yield* source.pull
      })
      const disconnect = (cause: Cause.Cause<unknown>) => {
        const scope = source?.scope
        source = undefined
        return scope ? Scope.close(scope, Exit.failCause(cause)) : Effect.void
      }
      const nextChunk = Effect.suspend(() => source?.pull ?? connect).pipe(
        Pull.catchDone(() => Effect.succeed(undefined)),
        Effect.onError(disconnect)
      )

      return Effect.flatMap(retry(retriedWork(nextChunk), schedule, settings, guards, play), (chunk) => {
        if (chunk === undefined) return Cause.done()
        last = (chunk as Chunk).at(-1)
        return Effect.succeed(chunk as Chunk)
      })
    })
  )
