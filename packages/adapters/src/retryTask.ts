import {
  type Decoded,
  type MaybeValidator,
  type Reason,
  unnoticedLine,
  type Verdict
} from "@retrykit/core/internal/index"
import * as Effect from "effect/Effect"
import { inBackground } from "./internal/background.js"
import { Call } from "./internal/call.js"
import { reads, readTask } from "./internal/callOptions.js"
import type { CancellablePromise, PolicyArgument, RetryOptions, Task } from "./types.js"

/** How a background task ended, and after how many calls. */
export type Outcome<T> =
  | { readonly ok: true; readonly value: T; readonly attempts: number }
  | { readonly ok: false; readonly error: unknown; readonly reason: Reason; readonly attempts: number }

class BackgroundTask extends Call {
  protected override deliver(verdict: Verdict): undefined {
    const { attempts, settings } = this
    this.resolve(
      verdict._tag === "Done"
        ? { ok: true, value: verdict.value, attempts }
        : { ok: false, error: verdict.error, reason: verdict.reason, attempts }
    )
    const line = unnoticedLine(settings, this.verdict!, attempts)
    if (!line) return
    if (settings.context) this.runtime.fork(Effect.logWarning(line))
    else console.warn(line)
  }
}

/**
 * Retries background work. It rejects only for an invalid policy or option; every other ending is an {@link Outcome}.
 * Giving up with no `onFailure` logs one warning, unless the caller cancelled.
 *
 * @example
 * ```ts
 * import { retryTask } from "@retrykit/adapters"
 *
 * console.log(await retryTask(() => "sent", { intervals: ["1s", "1m"] })) // => { ok: true, value: 'sent', attempts: 1 }
 * ```
 */
export const retryTask = <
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
): CancellablePromise<Outcome<NoInfer<N | F>>> =>
  inBackground(() => new BackgroundTask(readTask(fn), reads.policy(policy), reads.options(options)))
