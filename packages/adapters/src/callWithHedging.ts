import { type Decoded, type MaybeValidator, Input, guardsFor } from "@retrykit/core/internal/index"
import { Hedge, readHedgeOptions } from "@retrykit/core/internal/parts"
import type { HedgeOptions as Timing } from "@retrykit/core/Retry"
import { Call } from "./internal/call.js"
import { callFields, readTask } from "./internal/callOptions.js"
import type { RetryOptions, Task } from "./types.js"

/** The options of `callWithHedging`. */
export interface HedgeOptions<T = unknown, V = undefined, N extends Decoded<V, T> = Decoded<V, T>, R = never, F = never>
  extends Omit<RetryOptions<T, V, N, R, F>, "executor">, Timing {}

/**
 * Starts another attempt when one has run for `after`, or at once when one fails. The first success wins; the others'
 * signals abort, and their late results go to `onDiscard`. Each extra attempt draws on the `budget`. Hedge only what is
 * safe to run twice.
 *
 * @example
 * ```ts
 * import { callWithHedging } from "@retrykit/adapters"
 *
 * const lookup = (attempt: number) => (attempt === 1 ? new Promise<string>(() => {}) : "from the hedge")
 * console.log(await callWithHedging(({ attempt }) => lookup(attempt), { after: "20ms" })) // => from the hedge
 * ```
 */
export const callWithHedging = async <
  T,
  V extends MaybeValidator<T> = MaybeValidator<T>,
  N extends Decoded<V, T> = Decoded<V, T>,
  R = never,
  F = never
>(
  fn: Task<T>,
  options: HedgeOptions<T, V, N, R, F>
): Promise<NoInfer<N | F>> => {
  const executor = Input.unsupported("does not apply to hedging, where a queued hedge would defeat the purpose")
  const settings = readHedgeOptions({ ...callFields, executor }, options)
  const mode = new Hedge(settings)
  return await new Call(readTask(fn), mode.schedule, settings, guardsFor(settings), mode.play).start()
}
