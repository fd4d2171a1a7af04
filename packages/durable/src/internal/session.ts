/** A connection that is used through promises. */
import type * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Scope from "effect/Scope"
import { RetryQueueError } from "../errors.js"

export const closed = (): RetryQueueError => new RetryQueueError({ reason: "closed", message: "The queue is closed" })

export interface Session<A> {
  readonly opened: A
  readonly scope: Scope.Scope
  readonly run: <B>(effect: Effect.Effect<B, unknown>) => Promise<B>
  /** Refuses further calls, and closes the scope once those that are under way have ended. */
  readonly disconnect: () => Promise<void>
}

export const openSession = async <A>(
  open: Effect.Effect<A, unknown, Scope.Scope>,
  context: Context.Context<never>
): Promise<Session<A>> => {
  const runPromise = Effect.runPromiseWith(context)
  const scope = Scope.makeUnsafe()
  const release = Scope.close(scope, Exit.void)
  const opened = await runPromise(Effect.onError(Scope.provide(open, scope), () => release))
  const calls = new Set<Promise<unknown>>()
  let connected = true
  return {
    opened,
    scope,
    run: async (effect) => {
      if (!connected) throw closed()
      const call = runPromise(effect)
      calls.add(call)
      return call.finally(() => calls.delete(call))
    },
    disconnect: async () => {
      connected = false
      await Promise.allSettled(calls)
      await runPromise(release)
    }
  }
}
