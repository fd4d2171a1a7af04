/** A limit that the calls to one service learn together, and stay under. */
import type { QueueFullError } from "./Errors.js"
import { Registry } from "./internal/guards/throttle/registry.js"
import { type Options, ruleFields, withDefaults } from "./internal/guards/throttle/options.js"
import type { Throttle } from "./internal/guards/throttle/setting.js"
import { Throttler } from "./internal/guards/throttle/throttle.js"
import { read, record } from "./internal/input/readers.js"

export type { Cost } from "./internal/guards/throttle/cost.js"
export type { Limit, Options } from "./internal/guards/throttle/options.js"
export type { State, Stats, Throttle } from "./internal/guards/throttle/setting.js"

/**
 * Makes a throttle to pass as the `throttle` option of every call to one service. It finds the service's limit from its
 * refusals, and holds the attempts that would pass it, as it does while the service is down. A held call spends no attempt,
 * can be aborted, and counts against `timeout`. It fails with `CircuitOpenError` once an outage has passed `maxOutage`.
 * An idle throttle holds no timer.
 *
 * @example
 * ```ts
 * import { callWithRetry, Throttle } from "@retrykit/adapters"
 *
 * const throttle = Throttle.make()
 * export const askAll = (prompts: Array<string>, ask: (prompt: string) => Promise<string>) =>
 *   Promise.all(prompts.map((prompt) => callWithRetry(() => ask(prompt), { maxAttempts: 5 }, { throttle })))
 * ```
 */
export const make: {
  (options?: Options & { readonly maxPending?: undefined }): Throttle<never>
  (options?: Options): Throttle<QueueFullError>
} = (options?: Options) => new Throttler(new Registry(withDefaults(read(record(ruleFields), options, "options"))), "")
