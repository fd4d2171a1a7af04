import * as Cause from "effect/Cause"
import type * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import { inspect } from "../input/readers.js"

/** Runs an Effect that must be synchronous. If it is not, it dies with `ifAsync()` and nothing is left running. */
export const runNow = <A>(
  context: Context.Context<never>,
  effect: Effect.Effect<A, unknown>,
  ifAsync: () => Error
): Exit.Exit<A, unknown> => {
  const exit = Effect.runSyncExitWith(context)(effect)
  const error = exit._tag === "Failure" && Cause.squash(exit.cause)
  const fiber = inspect(error, () => Cause.isAsyncFiberError(error) && error.fiber)
  if (!fiber) return exit
  fiber.interruptUnsafe()
  return Exit.die(ifAsync())
}
