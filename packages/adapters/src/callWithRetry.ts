import { type Decoded, guardsFor, type MaybeValidator } from "@retrykit/core/internal/index"
import { callNow } from "./internal/firstAttempt.js"
import { reads, readTask } from "./internal/callOptions.js"
import type { PolicyArgument, RetryOptions, Task } from "./types.js"

/**
 * Calls `fn` until it succeeds or the policy ends, starting at once. Giving up rejects with the last error itself. The
 * default policy is 3 attempts with jittered exponential backoff from 200 ms.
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
  R = never
>(
  fn: Task<T>,
  policy?: PolicyArgument<I, R>,
  options?: RetryOptions<T, V, N, R>
): Promise<NoInfer<N>> => {
  try {
    readTask(fn)
    const checked = reads.checkPolicy(policy)
    const settings = reads.options(options)
    return callNow(fn, checked, settings, guardsFor(settings))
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
  R = never
>(
  fn: (this: This, ...args: Args) => T | PromiseLike<T>,
  policy?: PolicyArgument<I, R>,
  options?: RetryOptions<T, V, N, R>
): ((this: This, ...args: Args) => Promise<NoInfer<N>>) => {
  readTask(fn)
  const schedule = reads.policy(policy)
  const settings = reads.options(options)
  const guards = guardsFor(settings)
  return function (...args) {
    return callNow(() => fn.apply(this, args), schedule, settings, guards)
  }
}
