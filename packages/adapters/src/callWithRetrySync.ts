import {
  conclude,
  type Decoded,
  fault,
  giveUp,
  guardsFor,
  Input,
  isPromiseLike,
  type MaybeValidator,
  PlainContext,
  type PlainHost,
  plainWork,
  round,
  Run,
  runNow,
  signature,
  type Verdict
} from "@retrykit/core/internal/index"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import { runtimeFor } from "./internal/runtime.js"
import { callFields, readTask } from "./internal/callOptions.js"
import type { AttemptContext, PolicyArgument, RetryOptions } from "./types.js"

/** The options of `callWithRetrySync`: those that need no event loop. Hooks and predicates must be synchronous. */
export type SyncOptions<
  T = unknown,
  V = undefined,
  N extends Decoded<V, T> = Decoded<V, T>,
  R = never,
  F = never
> = Omit<
  RetryOptions<T, V, N, R, F>,
  "attemptTimeout" | "executor" | "throttle" | "cost" | "actualCost" | "priority" | "unref"
>

const needsEventLoop = Input.unsupported("needs the event loop, which callWithRetrySync blocks; use callWithRetry")

const reads = signature({
  ...callFields,
  attemptTimeout: needsEventLoop,
  executor: needsEventLoop,
  throttle: needsEventLoop,
  cost: needsEventLoop,
  actualCost: needsEventLoop,
  priority: needsEventLoop,
  unref: needsEventLoop
})

let cell: Int32Array | undefined

/** Checked before the first attempt, so that the mistake shows in development and not in an outage. */
const blockingCell = (): Int32Array => {
  try {
    if (cell) return cell
    const probe = new Int32Array(new SharedArrayBuffer(4))
    Atomics.wait(probe, 0, 1, 0)
    return (cell = probe)
  } catch {
    throw Input.invalid(
      "callWithRetrySync",
      "this thread cannot block: it is a browser's main thread, or has no SharedArrayBuffer; use callWithRetry"
    )
  }
}

const refuseAsync = (): Error =>
  Input.invalid("callWithRetrySync", "the schedule, the clock or a hook is async; use callWithRetry")

const atOnce: PlainHost = {
  follow: (returned, onValue, _, context) => {
    if (!isPromiseLike(returned)) return onValue(returned)
    const error = Input.invalid("fn", "returned a promise, which callWithRetrySync cannot wait for; use callWithRetry")
    returned.then(undefined, () => {})
    PlainContext.abort(context, error)
    throw error
  }
}

/**
 * Retries a synchronous function, and blocks the thread between attempts: for scripts and workers, not servers. It
 * refuses a function that returns a promise, and a schedule or a hook that needs async work. It cannot interrupt an
 * attempt, so `timeout` and `signal` only prevent the next one.
 *
 * @example
 * ```ts
 * import { callWithRetrySync } from "@retrykit/adapters"
 *
 * console.log(callWithRetrySync(({ attempt }) => attempt, { delay: 10 }, { until: (n) => n === 2 })) // => 2
 * ```
 */
export const callWithRetrySync = <
  T,
  V extends MaybeValidator<T> = MaybeValidator<T>,
  N extends Decoded<V, T> = Decoded<V, T>,
  I = unknown,
  R = never,
  F = never
>(
  fn: (context: AttemptContext) => T,
  policy?: PolicyArgument<I, R>,
  options?: SyncOptions<T, V, N, R, F>
): NoInfer<N | F> => {
  readTask(fn)
  const schedule = reads.policy(policy)
  const settings = reads.options(options)
  const blocker = blockingCell()
  const runtime = runtimeFor(settings)
  const run = new Run(schedule, settings, guardsFor(settings), runtime.clock)
  const { timeout = Infinity } = settings
  const work = plainWork(fn, atOnce)
  const block = (millis: number) => {
    if (runtime.skips?.(millis)) return Effect.sync(() => run.skip(millis))
    return runtime.clock.monotonicNanos ? Effect.sync(() => Atomics.wait(blocker, 0, 0, millis)) : Effect.sleep(millis)
  }

  const nextRound = Effect.flatMap(
    Effect.suspend(() => round(run, work)),
    (answer): Effect.Effect<Verdict | undefined> => {
      if (answer._tag === "Hold") return Effect.die(refuseAsync())
      if (answer._tag !== "Wait") return Effect.succeed(answer)
      // After a slow hook, the wait may no longer fit.
      const left = Math.max(0, timeout - run.measured())
      return timeout === Infinity || answer.delay < left
        ? Effect.as(block(answer.delay), undefined)
        : Effect.map(block(left), () => run.timedOut())
    }
  )
  let verdict: Verdict | undefined
  while (!verdict) {
    const exit = settings.signal?.aborted
      ? Exit.succeed(giveUp("aborted", settings.signal.reason))
      : runNow(runtime.context, nextRound, refuseAsync)
    verdict = exit._tag === "Success" ? exit.value : fault(exit.cause)
  }

  const concluded = runNow(runtime.context, conclude(run, verdict), refuseAsync)
  verdict = concluded._tag === "Success" ? concluded.value! : fault(concluded.cause)
  if (verdict._tag === "GiveUp") throw verdict.error
  return verdict.value as N
}
