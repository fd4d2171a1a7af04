/** A whole retry policy from plain data. */
import type * as Duration from "effect/Duration"
import type * as Schedule from "effect/Schedule"
import type { DurationInput } from "./internal/input/duration.js"
import { read } from "./internal/input/readers.js"
import { toSchedule } from "./internal/schedule/plan.js"
import { toPlan } from "./internal/schedule/policyOptions.js"
import { optionsOnly } from "./internal/schedule/policyArgument.js"
import { settingFields } from "./internal/hosts/optionTable.js"

/**
 * With none of `backoff`, `delay` and `intervals`, delays are exponential from 200 ms, capped at 30 s, with full
 * jitter. With any of them, what is written is what runs.
 */
export interface Options<in Input = unknown> {
  /** The number of calls, the first included. Default: 3, or one more than the length of `intervals`. */
  readonly maxAttempts?: number | undefined
  /** The number of calls after the first: another way to write `maxAttempts`. */
  readonly retries?: number | undefined
  /** How delays grow from `delay`. Default: `"fixed"`. */
  readonly backoff?: "fixed" | "linear" | "exponential" | "fibonacci" | "decorrelated" | undefined
  /** The first delay. Default: 200 ms. */
  readonly delay?: DurationInput | undefined
  /** The growth of an exponential backoff, from 1. Default: 2. */
  readonly factor?: number | undefined
  /** Each delay in turn, instead of `backoff` and `delay`. A larger `maxAttempts` repeats the last one. */
  readonly intervals?: ReadonlyArray<DurationInput> | undefined
  /** The shortest delay, which jitter does not go below. It may not be above `maxDelay`. Default: 0. */
  readonly minDelay?: DurationInput | undefined
  /** The longest delay. Default: none, or 30 s for `"decorrelated"`. */
  readonly maxDelay?: DurationInput | undefined
  /** The share of each delay that is random: `"full"` is 1 and `"equal"` is 0.5. */
  readonly jitter?: "none" | "equal" | "full" | number | undefined
  /** No wait finishes later than this after the first failure. */
  readonly maxElapsed?: DurationInput | undefined
  /** An attempt that lasted this long before it failed starts the count, the backoff and `maxElapsed` afresh. */
  readonly resetAfter?: DurationInput | undefined
  /** The least wait that a failure asks for, or `false` to ignore that. Default: `Retry-After` and the other usual hints. */
  readonly retryAfter?: ((input: Input) => DurationInput | undefined) | boolean | undefined
  /** The policy ends if a failure asks for a longer wait than this. Default: 60 s, or a day for a durable task. */
  readonly maxRetryAfter?: DurationInput | undefined
}

/** What every retrying function takes as its policy: any Effect `Schedule`, or the options of {@link make}. */
export type Policy<Input = unknown, E = never, R = never> = Schedule.Schedule<unknown, Input, E, R> | Options<Input>

const readValues = optionsOnly(settingFields)

/**
 * Builds one Schedule that applies, in this order: backoff, cap, jitter, floor, server hint, time limit. Its output
 * is the delay. Throws `InvalidPolicyError` for bad options.
 *
 * @example
 * ```ts
 * import { Policy, Preview } from "@retrykit/core"
 *
 * const policy = Policy.make({ backoff: "exponential", delay: "1s", maxDelay: "5s", maxAttempts: 5 })
 * console.log(Preview.delays(policy)) // => [ 1000, 2000, 4000, 5000 ]
 * ```
 */
export const make = <Input = unknown>(options?: Options<Input>): Schedule.Schedule<Duration.Duration, Input> =>
  toSchedule(toPlan(read(readValues, options, "policy")))
