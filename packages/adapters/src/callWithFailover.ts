import {
  type Decoded,
  type MaybeValidator,
  failoverPolicy,
  Input,
  Rotation,
  targetSource
} from "@retrykit/core/internal/index"
import { Call } from "./internal/call.js"
import { reads, readTask } from "./internal/callOptions.js"
import type { AttemptContext, PolicyArgument, RetryOptions } from "./types.js"

/**
 * Gives each attempt the next target, and waits only once every target has been tried. The policy's count covers all
 * attempts; options that give no count let each target be tried once. A function as `targets` is asked again before
 * each attempt.
 *
 * @example
 * ```ts
 * import { callWithFailover } from "@retrykit/adapters"
 *
 * const ping = (host: string) => (host === "eu" ? Promise.reject(new Error("down")) : Promise.resolve(host))
 * console.log(await callWithFailover(["eu", "us", "ap"], ping)) // => us
 * ```
 */
export const callWithFailover = async <
  Target,
  T,
  V extends MaybeValidator<T> = MaybeValidator<T>,
  N extends Decoded<V, T> = Decoded<V, T>,
  I = unknown,
  R = never
>(
  targets: ReadonlyArray<Target> | (() => ReadonlyArray<Target> | PromiseLike<ReadonlyArray<Target>>),
  fn: (target: Target, context: AttemptContext) => T | PromiseLike<T>,
  policy?: PolicyArgument<I, R>,
  options?: RetryOptions<T, V, N, R>
): Promise<NoInfer<N>> => {
  Input.read(targetSource, targets, "targets")
  readTask(fn)
  const rotation = new Rotation()
  const attempt = async (context: AttemptContext): Promise<T> => {
    let list = targets
    if (typeof list === "function") {
      list = await list()
      context.signal.throwIfAborted()
    }
    let target: Target
    try {
      target = rotation.take(list) as Target
    } catch (error) {
      return context.bail(error)
    }
    return fn(target, context)
  }
  return await new Call(attempt, rotation.pace(failoverPolicy(reads.policy, policy)), reads.options(options)).start(
    true
  )
}
