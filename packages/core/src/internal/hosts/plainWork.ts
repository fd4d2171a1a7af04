/** The one place where a plain function becomes an Effect. Interrupting that Effect aborts the attempt's signal. */
import * as Effect from "effect/Effect"
import { done, type Failure, type GiveUp, type Judgement, threw } from "../round/answer.js"
import type { Work } from "../round/round.js"
import { PlainContext } from "./attemptContext.js"

/** What differs between the hosts of plain functions. */
export interface PlainHost {
  /** Calls one of the two once `returned` has settled. If this throws, that is a defect. */
  follow(
    returned: unknown,
    onValue: (value: unknown) => void,
    onError: (error: unknown) => void,
    context: PlainContext
  ): void
  /** Gets a result that came when its attempt was no longer wanted. */
  late?(result: unknown): void
  /** Nobody waits for the run, so an error's stack has no caller to show. */
  readonly isDetached?: boolean
}

/** About how many frames a fiber puts between a task and its caller. */
const FIBER_FRAMES = 12

const errors = Error as { stackTraceLimit?: number }

const setStackLimit = (limit: number): void => {
  try {
    errors.stackTraceLimit = limit
  } catch {
    // Hardened runtimes freeze `Error`.
  }
}

/** The fiber's frames would fill V8's limit of ten, and crowd the caller out of an error that `fn` throws at once. */
const callWithRoom = (fn: (context: PlainContext) => unknown, context: PlainContext): unknown => {
  const limit = errors.stackTraceLimit
  if (limit) setStackLimit(limit + FIBER_FRAMES)
  try {
    return fn(context)
  } finally {
    if (limit && errors.stackTraceLimit === limit + FIBER_FRAMES) errors.stackTraceLimit = limit
  }
}

/** A `bail` decides the attempt, even if the task caught it and went on. */
const bailed = (context: PlainContext): Failure | undefined => {
  const bail = PlainContext.bailed(context)
  return bail && threw(context.attempt, bail.error, "not-retryable")
}

/** The judgement of a call that threw. */
export const failed = (context: PlainContext, error: unknown): Effect.Effect<Judgement> =>
  Effect.succeed(bailed(context) ?? threw(context.attempt, error))

/** `started` is the context of a call that is under way already, which `fn` then only stands for. */
export const plainWork =
  (fn: (context: PlainContext) => unknown, host: PlainHost, started?: PlainContext): Work =>
  (attempt) =>
    Effect.callback<Judgement>((resume) => {
      const { run } = attempt
      const context = started ?? new PlainContext(attempt.begin())
      let isAbandoned = false
      const abandon = (reason: unknown): Failure | undefined => {
        isAbandoned = true
        PlainContext.abort(context, reason)
        return bailed(context)
      }
      // V8 puts a closure that is written straight into a property in the old generation, and all that it holds follows.
      attempt.abandon = abandon
      const onValue = (value: unknown): void => {
        if (isAbandoned || run.verdict) return host.late?.(value)
        const failure = bailed(context)
        resume(Effect.succeed(failure ? { ...failure, leftover: done(value) } : done(value)))
      }
      const onError = (error: unknown): void => {
        if (!isAbandoned && !run.verdict) resume(failed(context, error))
      }

      const onInterrupt = Effect.sync(() => void abandon((run.verdict as GiveUp | undefined)?.error))
      let returned: unknown
      try {
        returned = host.isDetached ? fn(context) : callWithRoom(fn, context)
      } catch (error) {
        onError(error)
        return onInterrupt
      }
      host.follow(returned, onValue, onError, context)
      return onInterrupt
    })
