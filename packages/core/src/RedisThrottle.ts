/** A throttle whose given limits and pause several processes share. It is a subpath only, because it loads Effect's Schema. */
import type { QueueFullError } from "./Errors.js"
import { Registry } from "./internal/guards/throttle/registry.js"
import { type Options as ThrottleOptions, ruleFields, withDefaults } from "./internal/guards/throttle/options.js"
import { type Client, redisClient, RedisStore } from "./internal/guards/throttle/redis.js"
import type { Throttle } from "./internal/guards/throttle/setting.js"
import { Throttler } from "./internal/guards/throttle/throttle.js"
import { checked, read, record, text } from "./internal/input/readers.js"
import { lineLogger, type Logger } from "./internal/telemetry/report.js"

export type { Client } from "./internal/guards/throttle/redis.js"

/** The options of `Throttle.make`. All but the rates and the pause apply to each process alone. */
export interface Options extends ThrottleOptions {
  /** Names the quota. Processes that give the same key share it, and must give the same limits. */
  readonly key: string
  /** The limit on the `cost` of the attempts that all of the processes start in each `per`. Give it, or `limits`. */
  readonly rate?: number | undefined
  /** Is told when Redis is out of reach, and when it is back. Default: `console`. */
  readonly logger?: Logger | undefined
}

/**
 * Makes a throttle that shares its `rate` and `limits`, and the pause that a hint asks for, through Redis. You connect and close the
 * client. If Redis fails, or takes more than a second to answer, calls go on under this process's throttle until it is
 * back, with one warning.
 *
 * @example
 * ```ts
 * import { callWithRetry } from "@retrykit/adapters"
 * import { RedisThrottle } from "@retrykit/adapters/redis"
 *
 * export const limited = (redis: RedisThrottle.Client) => {
 *   const throttle = RedisThrottle.make(redis, { key: "mail", rate: 600, per: "1m" })
 *   return (send: () => Promise<void>) => callWithRetry(send, { maxAttempts: 5 }, { throttle })
 * }
 * ```
 */
export const make: {
  (client: Client, options: Options & { readonly maxPending?: undefined }): Throttle<never>
  (client: Client, options: Options): Throttle<QueueFullError>
} = (client: Client, options: Options) => {
  const evaluate = read(redisClient, client, "client")
  const fields = record({ ...ruleFields, key: text, logger: lineLogger })
  const { key, logger = console, ...given } = read(fields, options, "options")
  const rules = withDefaults(given)
  if (rules.limits.length === 0) read(checked("a finite number above 0", Number.isFinite), given.rate, "rate")
  const store = new RedisStore(evaluate, read(text, key, "key"), logger)
  return new Throttler(new Registry(rules, store), "")
}
