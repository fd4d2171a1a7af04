/** `map` for Effect programs: one fiber reads the source, and each item runs on a fiber of its own. */
import * as Cause from "effect/Cause"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Pull from "effect/Pull"
import * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import type { AnyEffect } from "../hosts/fiber.js"
import { CurrentEnclosure } from "../round/nesting.js"
import type { RetrierSettings } from "./configuration.js"
import type { Dependency } from "./dependency.js"
import { effectCall } from "./effectCall.js"
import { type ItemOutcome, Mapping } from "./mapping.js"

type Outcome = ItemOutcome<unknown, unknown>

export const mapStream = (
  self: Stream.Stream<unknown, unknown>,
  f: (item: unknown) => AnyEffect,
  dependency: Dependency<RetrierSettings>,
  options: object
): Stream.Stream<Outcome, unknown> =>
  Stream.transformPull(self, (pull, scope) =>
    Effect.withFiber((fiber) => {
      const fork = Effect.runForkWith(fiber.context)
      const mapping = new Mapping(dependency, options, undefined, fiber.getRef(Clock.Clock), fork)
      const until = (test: () => boolean) =>
        Effect.callback<void>((resume) => mapping.when(test, () => resume(Effect.void)))

      const call = (item: unknown): AnyEffect =>
        Effect.suspend(() =>
          effectCall(
            Effect.suspend(() => f(item)),
            mapping.startCall(item, fiber.getRef(CurrentEnclosure))
          )
        )
      const start = (item: unknown) => {
        const index = mapping.add()
        const finished = Effect.onExitPrimitive(call(item), (exit): undefined => {
          if (exit._tag === "Success") {
            mapping.finish({ item, index, status: "fulfilled", value: exit.value })
          } else if (exit.cause.reasons.every(Cause.isFailReason)) {
            mapping.finish({ item, index, status: "rejected", reason: Cause.squash(exit.cause) })
          } else {
            // A defect is no outcome. It ends the stream, once what runs has finished.
            mapping.stopReading(exit.cause)
            mapping.drop()
          }
        })
        return Effect.forkIn(finished, scope, { startImmediately: true })
      }

      const readAll = Effect.gen(function* () {
        while (mapping.isReading) {
          mapping.isFetching = true
          const items = yield* pull
          mapping.isFetching = false
          for (const item of items) {
            if (!mapping.isReading) return
            yield* start(item)
            yield* until(mapping.wakesReader)
          }
        }
      }).pipe(
        Pull.catchDone(() => Effect.sync(() => mapping.sourceEnded())),
        Effect.catchCause((cause) => Effect.sync(() => mapping.stopReading(cause)))
      )
      const next = Effect.flatMap(until(mapping.wakesConsumer), (): Pull.Pull<readonly [Outcome], unknown> => {
        const outcome = mapping.take()
        if (outcome) return Effect.succeed([outcome])
        return Effect.flatMap(mapping.end(), () => (mapping.failure ? Effect.failCause(mapping.failure) : Cause.done()))
      })
      return Scope.addFinalizer(
        scope,
        Effect.suspend(() => mapping.end())
      ).pipe(Effect.andThen(Effect.forkIn(readAll, scope, { startImmediately: true })), Effect.as(next))
    })
  )
