import {
  type CheckedPolicy,
  type Decoded,
  guardsFor,
  type Judgement,
  judgeError,
  judgeValue,
  type MaybeValidator,
  noSettings,
  PlainContext,
  scheduleOf
} from "@retrykit/core/internal/index"
import { isRetriedResponse } from "@retrykit/core/internal/parts"
import * as Effect from "effect/Effect"
import { Call } from "./internal/call.js"
import { reads, readTask } from "./internal/callOptions.js"
import type { PolicyArgument, RetryOptions, Task } from "./types.js"

/**
 * The one shortcut. Most calls succeed at once, and with no options nothing has to watch that attempt. So it is made
 * without a fiber, and the first round is only told how it went.
 */
const callWithoutOptions = async (fn: Task<unknown>, policy: CheckedPolicy): Promise<never> => {
  const context = new PlainContext(1)
  let first: Judgement
  try {
    first = judgeValue(context, await fn(context))
  } catch (error) {
    first = judgeError(context, error)
  }
  if (first._tag === "Done" && !isRetriedResponse(first.value)) return first.value as never
  return new Call(fn, scheduleOf(policy), noSettings).start(() => Effect.succeed(first))
}

/**
 * Calls `fn` until it succeeds or the policy ends, starting at once. Giving up rejects with the last error itself. The
 * default policy is 3 attempts with jittered exponential backoff from 200 ms, and never sooner than the server asks. A
 * returned `Response` with a status such as 503 is retried too, and the last one is returned.
 *
 * @example
 * ```ts
 * import { callWithRetry } from "@retrykit/adapters"
 *
 * const result = await callWithRetry(
 *   ({ attempt }) => (attempt < 3 ? Promise.reject(new Error("busy")) : Promise.resolve(`attempt ${attempt}`)),
 *   { maxAttempts: 5, delay: "10ms" }
 * )
 * console.log(result) // => attempt 3
 * ```
 */
export const callWithRetry = <
  T,
  V extends MaybeValidator<T> = MaybeValidator<T>,
  N extends Decoded<V, T> = Decoded<V, T>,
  I = unknown,
  R = never,
  F = never
>(
  fn: Task<T>,
  policy?: PolicyArgument<I, R>,
  options?: RetryOptions<T, V, N, R, F>
): Promise<NoInfer<N | F>> => {
  try {
    readTask(fn)
    const checked = reads.checkPolicy(policy)
    if (options === undefined) return callWithoutOptions(fn, checked)
    return new Call(fn, scheduleOf(checked), reads.options(options)).start()
  } catch (error) {
    return Promise.reject(error)
  }
}

/**
 * Wraps `fn` so that each call to it is retried, with the caller's arguments and `this`. The policy and the options are
 * checked here, once: bad ones throw `InvalidPolicyError`.
 *
 * @example
 * ```ts
 * import { withRetry } from "@retrykit/adapters"
 *
 * const double = withRetry(async (n: number) => n * 2, { maxAttempts: 5 })
 * console.log(await double(21)) // => 42
 * ```
 */
export const withRetry = <
  This,
  Args extends Array<unknown>,
  T,
  V extends MaybeValidator<T> = MaybeValidator<T>,
  N extends Decoded<V, T> = Decoded<V, T>,
  I = unknown,
  R = never,
  F = never
>(
  fn: (this: This, ...args: Args) => T | PromiseLike<T>,
  policy?: PolicyArgument<I, R>,
  options?: RetryOptions<T, V, N, R, F>
): ((this: This, ...args: Args) => Promise<NoInfer<N | F>>) => {
  readTask(fn)
  const schedule = reads.policy(policy)
  const settings = reads.options(options)
  const guards = guardsFor(settings)
  return function (...args) {
    const task = () => fn.apply(this, args)
    return options === undefined
      ? callWithoutOptions(task, schedule)
      : new Call(task, schedule, settings, guards).start()
  }
}
