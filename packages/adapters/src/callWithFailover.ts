import {
  type Decoded,
  effectWork,
  Input,
  invoke,
  type MaybeValidator,
  runEnclosed,
  type Work
} from "@retrykit/core/internal/index"
import { Failover, targetSource } from "@retrykit/core/internal/parts"
import * as Effect from "effect/Effect"
import { Call } from "./internal/call.js"
import { reads, readTask } from "./internal/callOptions.js"
import type { AttemptContext, PolicyArgument, RetryOptions } from "./types.js"

const lookingUp =
  (lookUp: () => unknown): Work =>
  (attempt) => {
    const found = invoke(() => runEnclosed(attempt.enclosure, lookUp))
    return effectWork(Effect.catchDefect(found, Effect.fail))(attempt)
  }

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
  R = never,
  F = never
>(
  targets: ReadonlyArray<Target> | (() => ReadonlyArray<Target> | PromiseLike<ReadonlyArray<Target>>),
  fn: (target: Target, context: AttemptContext) => T | PromiseLike<T>,
  policy?: PolicyArgument<I, R>,
  options?: RetryOptions<T, V, N, R, F>
): Promise<NoInfer<N | F>> => {
  Input.read(targetSource, targets, "targets")
  readTask(fn)
  const checked = reads.checkPolicy(policy)
  const settings = reads.options(options)
  const source = typeof targets === "function" ? lookingUp(targets) : targets
  const mode = new Failover(source, checked, settings)
  const attempt = (context: AttemptContext) => fn(mode.target as Target, context)
  return await new Call(attempt, mode.schedule, settings, mode.guards, mode.play).start()
}
