import { type Decoded, type MaybeValidator, Input, signature, type Verdict } from "@retrykit/core/internal/index"
import { inBackground } from "./internal/background.js"
import { Call } from "./internal/call.js"
import { callFields, type CallSettings, readTask } from "./internal/callOptions.js"
import type { CancellablePromise, PolicyArgument, RetryOptions, Task } from "./types.js"

const reads = signature({ ...callFields, onSuccess: Input.callable })

class Future extends Call {
  declare readonly settings: CallSettings & { readonly onSuccess?: (result: unknown) => unknown }

  protected override deliver(verdict: Verdict, reject: (error: unknown) => void): Promise<unknown> | undefined {
    const { onSuccess } = this.settings
    if (verdict._tag === "GiveUp" || !onSuccess) return super.deliver(verdict, reject)
    const continued = Promise.resolve(verdict.value).then(onSuccess)
    this.resolve(continued)
    return continued
  }
}

/**
 * The future form of `callWithRetry`: it returns before the first attempt starts, and can be cancelled. `onSuccess`
 * runs once, outside the loop, so its failure never repeats the call; the promise resolves to its value.
 *
 * @example
 * ```ts
 * import { callWithRetryAsync } from "@retrykit/adapters"
 *
 * const future = callWithRetryAsync(() => ["a", "b"], { maxAttempts: 5 }, { onSuccess: (rows) => rows.length })
 * console.log(await future) // => 2
 * ```
 */
export const callWithRetryAsync = <
  T,
  V extends MaybeValidator<T> = MaybeValidator<T>,
  N extends Decoded<V, T> = Decoded<V, T>,
  U = N,
  I = unknown,
  R = never,
  F = never
>(
  fn: Task<T>,
  policy?: PolicyArgument<I, R>,
  options?: RetryOptions<T, V, N, R, F> & {
    /** Runs once with the accepted result. The future resolves to its value. */
    readonly onSuccess?: ((result: NoInfer<N | F>) => U | PromiseLike<U>) | undefined
  }
): CancellablePromise<NoInfer<U | F>> =>
  inBackground(() => new Future(readTask(fn), reads.policy(policy), reads.options(options)))
