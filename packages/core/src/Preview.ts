/** Seeing a policy before running it. Everything here is synchronous, and nothing waits. */
import * as Cause from "effect/Cause"
import * as Clock from "effect/Clock"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Random from "effect/Random"
import * as Schedule from "effect/Schedule"
import { type Bounds, boundsOf } from "./internal/preview/bounds.js"
import { delay, type DurationInput, isLimit } from "./internal/input/duration.js"
import { checked, invalid, listOrNone, read, record, whole } from "./internal/input/readers.js"
import { ask } from "./internal/schedule/decision.js"
import { type PolicyValues, toPlan } from "./internal/schedule/policyOptions.js"
import { policyChecker, optionsOnly, scheduleOf } from "./internal/schedule/policyArgument.js"
import { runNow } from "./internal/hosts/runNow.js"
import { formatMillis, table } from "./internal/preview/table.js"
import { virtualClock } from "./internal/preview/virtualClock.js"
import type { Options as PolicyOptions, Policy } from "./Policy.js"

export type { Bounds } from "./internal/preview/bounds.js"

/** The run to preview. */
export interface Options<Input = unknown> {
  /** The failure of each attempt, for a schedule that looks at them. The preview ends when they do. */
  readonly inputs?: ReadonlyArray<Input> | undefined
  /** How long each attempt takes to fail, for a policy with `resetAfter` or a time limit. Later ones take no time. */
  readonly durations?: ReadonlyArray<DurationInput> | undefined
  /** The most delays to give, up to 1,000,000. Default: 100. */
  readonly limit?: number | undefined
  /** Seeds the jitter, as `Random.withSeed` does. Default: 0, so a preview is the same each time. */
  readonly seed?: number | string | undefined
}

const fields = {
  inputs: checked<ReadonlyArray<unknown>>("an array", Array.isArray),
  durations: listOrNone(delay, 1_000_000),
  limit: whole(0, 1_000_000),
  seed: checked<number | string>("a number or a string", (value) => Number.isFinite(value) || typeof value === "string")
}

/**
 * The delays of one run in milliseconds, on virtual time that starts at 0. It throws what the schedule fails with, and
 * `InvalidPolicyError` if the schedule needs async work.
 *
 * @example
 * ```ts
 * import { Preview } from "@retrykit/core"
 *
 * console.log(Preview.delays({ backoff: "fibonacci", delay: 100, retries: 5 })) // => [ 100, 100, 200, 300, 500 ]
 * ```
 */
export const delays = <Input = unknown>(policy: Policy<Input, unknown>, options?: Options<Input>): Array<number> => {
  const schedule = scheduleOf(policyChecker(fields)(policy))
  const { inputs, durations, limit = 100, seed = 0 } = read(record(fields), options, "options")
  const time = { now: 0 }
  const found: Array<number> = []
  const stepAll = Effect.gen(function* () {
    const step = yield* Schedule.toStep(schedule)
    while (found.length < Math.min(limit, inputs?.length ?? limit) && time.now < Infinity) {
      const lasted = durations?.[found.length] ?? 0
      const decision = yield* ask(step, (time.now += lasted), inputs?.[found.length], { lasted })
      if (!decision) break
      found.push(decision.delay)
      time.now += decision.delay
    }
  })
  const exit = runNow(Context.make(Clock.Clock, virtualClock(time)), Random.withSeed(stepAll, seed), () =>
    invalid("policy", "this schedule needs async work, so it cannot be previewed")
  )
  if (exit._tag === "Failure") throw Cause.squash(exit.cause)
  return found
}

/**
 * How many calls policy options can make, and the least and most that their waits can add up to, over every outcome of
 * the jitter. With both `"decorrelated"` and `maxElapsed`, `minWait` is safe but may be lower than any run reaches.
 *
 * @example
 * ```ts
 * import { Preview } from "@retrykit/core"
 *
 * console.log(Preview.bounds({ factor: 2, maxAttempts: 12 })) // => { attempts: 12, minWait: 0, maxWait: 141000 }
 * ```
 */
export const bounds = (options?: PolicyOptions<never>): Bounds => {
  const values = read(optionsOnly(fields), options, "policy")
  // The second Fibonacci delay repeats the first.
  return boundsOf(toPlan(values), values.intervals?.length ?? 2)
}

/** How far a Schedule is followed to see whether it ends. */
const HORIZON = 10_000

/**
 * A table of one run: each attempt, the delay before it, the running total and a bar. The last line says how the
 * policy ends, or that it never does.
 *
 * @example
 * ```ts
 * import { Preview } from "@retrykit/core"
 *
 * console.log(Preview.format({ intervals: ["1s", "3s"] }))
 * // => attempt     delay     total
 * //          1         -       0ms
 * //          2        1s        1s  ████████
 * //          3        3s        4s  ████████████████████████
 * //    Gives up after 3 attempts and 4s of waiting.
 * ```
 */
export const format = <Input = unknown>(policy: Policy<Input, unknown>, options?: Options<Input>): string => {
  const { inputs, durations, limit, seed } = read(record(fields), options, "options")
  const horizon = Math.max(HORIZON, limit ?? 0)
  const all = delays(policy, { inputs: inputs as ReadonlyArray<Input>, durations, seed, limit: horizon })
  const total = all.reduce((a, b) => a + b, 0)
  const goesOn = all.length === horizon
  const shown = all.slice(0, limit ?? (goesOn ? 10 : 100))

  const ending = (): string => {
    if (all.length === inputs?.length) return "The inputs end here, and the policy goes on."
    if (total === Infinity) return "The policy never ends: its last wait is endless."
    if (!goesOn) {
      return `Gives up after ${all.length + 1} attempt${all.length > 0 ? "s" : ""} and ${formatMillis(total)} of waiting.`
    }
    if (Schedule.isSchedule(policy)) return `The policy never ends, as far as ${horizon} retries show.`
    const { attempts, maxWait } = bounds(policy as PolicyOptions)
    if (attempts < Infinity) return `Gives up after at most ${attempts} attempts.`
    return maxWait > 0 && maxWait < Infinity
      ? `Gives up within ${formatMillis(maxWait)} of waiting.`
      : "The policy never ends."
  }
  const lines = [...table(shown), ...(shown.length < all.length ? ["    ..."] : []), ending()]
  const { resetAfter } = policyChecker(fields)(policy) as Partial<PolicyValues>
  if (isLimit(resetAfter)) lines.push(`An attempt that lasts ${formatMillis(resetAfter)} starts the policy afresh.`)
  return lines.join("\n")
}
