/**
 * Each library, set up once for the same policy, as a function of (task, signal). A policy is `{ attempts, delay }`,
 * with `jitter` for exponential backoff capped at `max` with full jitter, and otherwise a fixed delay. p-retry and
 * async-retry have no full jitter, so they use their own `randomize`.
 */

import type { Policy } from "@retrykit/core"
import type { Schedule } from "effect/Schedule"

export interface Terms {
  attempts: number
  delay: number
  max?: number
  jitter?: boolean
}

export type Retrier = <A>(task: () => Promise<A>, signal?: AbortSignal) => Promise<A>

const wait = (millis: number) => new Promise((resolve) => setTimeout(resolve, millis))

export const optionsFor = ({ attempts, delay, max, jitter }: Terms): Policy.Options =>
  jitter
    ? { maxAttempts: attempts, backoff: "exponential", delay, maxDelay: max, jitter: "full" }
    : { maxAttempts: attempts, delay }

/** The policy from Effect's own combinators. */
export const effectSchedule = async ({ attempts, delay, max = delay, jitter }: Terms): Promise<Schedule<unknown>> => {
  const [Duration, Effect, Random, Schedule] = await Promise.all([
    import("effect/Duration"),
    import("effect/Effect"),
    import("effect/Random"),
    import("effect/Schedule")
  ])
  const base: Schedule<unknown> = jitter
    ? Schedule.modifyDelay(Schedule.exponential(delay), ({ duration }) =>
        Effect.map(Random.next, (r) => Math.min(Duration.toMillis(duration), max) * r)
      )
    : Schedule.spaced(delay)
  return Schedule.upTo(base, { times: attempts - 1 })
}

const nodeRetryOptions = ({ attempts, delay, max, jitter }: Terms) => ({
  retries: attempts - 1,
  minTimeout: delay,
  maxTimeout: max ?? delay,
  factor: jitter ? 2 : 1,
  randomize: !!jitter
})

export const contenders: Record<string, (policy: Terms) => Promise<Retrier>> = {
  async retrykit(policy) {
    const { callWithRetry, Policy } = await import("@retrykit/adapters")
    const schedule = Policy.make(optionsFor(policy))
    return (task, signal) => (signal ? callWithRetry(task, schedule, { signal }) : callWithRetry(task, schedule))
  },

  "hand loop":
    async ({ attempts, delay, max = delay, jitter }) =>
    async (task, signal) => {
      for (let attempt = 1; ; attempt++) {
        signal?.throwIfAborted()
        try {
          return await task()
        } catch (error) {
          if (attempt >= attempts) throw error
        }
        await wait(jitter ? Math.random() * Math.min(max, delay * 2 ** (attempt - 1)) : delay)
      }
    },

  async cockatiel({ attempts, delay, max = delay, jitter }) {
    const { ConstantBackoff, ExponentialBackoff, fullJitterGenerator, handleAll, retry } = await import("cockatiel")
    const backoff = jitter
      ? new ExponentialBackoff({ initialDelay: delay, maxDelay: max, generator: fullJitterGenerator })
      : new ConstantBackoff(delay)
    const policy = retry(handleAll, { maxAttempts: attempts - 1, backoff })
    return (task, signal) => policy.execute(task, signal)
  },

  async "p-retry"(policy) {
    const { default: pRetry } = await import("p-retry")
    const options = nodeRetryOptions(policy)
    return (task, signal) => pRetry(task, signal ? { ...options, signal } : options)
  },

  async "async-retry"(policy) {
    const { default: retry } = await import("async-retry")
    const options = nodeRetryOptions(policy)
    return (task) => retry(task, options)
  },

  async "exponential-backoff"({ attempts, delay, max, jitter }) {
    const { backOff } = await import("exponential-backoff")
    const options = {
      numOfAttempts: attempts,
      startingDelay: delay,
      maxDelay: max ?? delay,
      timeMultiple: jitter ? 2 : 1,
      jitter: jitter ? "full" : "none"
    } as const
    return (task) => backOff(task, options)
  },

  async "plain Effect"(policy) {
    const Effect = await import("effect/Effect")
    const schedule = await effectSchedule(policy)
    return (task, signal) => Effect.runPromise(Effect.retry(Effect.tryPromise(task), schedule), { signal })
  }
}
