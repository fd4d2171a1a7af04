import * as Effect from "effect/Effect"
import { inspect, invalid, isObject } from "./readers.js"

export const isPromiseLike = (value: unknown): value is PromiseLike<unknown> =>
  isObject(value) && typeof value.then === "function"

// A tagged error is also an Effect, one that fails. A hook such as `(error) => (last = error)` does not mean that.
const isProgram = (value: unknown): value is Effect.Effect<unknown, unknown> =>
  Effect.isEffect(value) && !(value instanceof Error)

/** Calls a user's function, which may answer directly, with a promise or with an Effect. A throw is a defect. */
export const invoke = (f: () => unknown): Effect.Effect<unknown, unknown> =>
  Effect.suspend(() => {
    const result = f()
    if (inspect(result, isProgram)) return result as Effect.Effect<unknown, unknown>
    if (!inspect(result, isPromiseLike)) return Effect.succeed(result)
    // If `f` has aborted its own run, the fiber never gets as far as awaiting this.
    const promise = Promise.resolve(result)
    promise.catch(() => {})
    return Effect.promise(() => promise)
  })

/** For the functions of a schedule, where a promise would pass for a plain answer. */
export const synchronous = <A>(answer: A, path: string): A => {
  if (isPromiseLike(answer)) throw invalid(path, "returned a promise, and must be synchronous")
  return answer
}
