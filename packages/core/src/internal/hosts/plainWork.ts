/** The one place where a plain function becomes an Effect. Interrupting that Effect aborts the attempt's signal. */
import * as Effect from "effect/Effect"
import { done, type Done, type Failure, type GiveUp, type Judgement, threw } from "../round/answer.js"
import type { Work } from "../round/round.js"
import { runEnclosed } from "./asyncContext.js"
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
}

/** About how many frames a fiber puts between a task and its caller. */
const FIBER_FRAMES = 16

/** The fiber's frames would fill V8's limit of ten, and crowd the caller out of an error that `f` throws at once. */
const withLongerStack = <A>(f: () => A): A => {
  const limit = (Error as { stackTraceLimit?: number }).stackTraceLimit
  // Unlike an assignment, `Reflect.set` does not throw where a hardened runtime has frozen `Error`.
  if (limit) Reflect.set(Error, "stackTraceLimit", limit + FIBER_FRAMES)
  try {
    return f()
  } finally {
    if (limit && Reflect.get(Error, "stackTraceLimit") === limit + FIBER_FRAMES) {
      Reflect.set(Error, "stackTraceLimit", limit)
    }
  }
}

/** A `bail` decides the attempt, even if the task caught it and went on. */
const bailed = (context: PlainContext): Failure | undefined => {
  const bail = PlainContext.bailed(context)
  return bail && threw(context.attempt, bail.error, "not-retryable")
}

export const judgeValue = (context: PlainContext, value: unknown): Done | Failure => {
  const failure = bailed(context)
  return failure ? { ...failure, leftover: done(value) } : done(value)
}

export const judgeError = (context: PlainContext, error: unknown): Failure =>
  bailed(context) ?? threw(context.attempt, error)

export const plainWork =
  (fn: (context: PlainContext) => unknown, host: PlainHost): Work =>
  (attempt) =>
    Effect.callback<Judgement>((resume) => {
      const { run } = attempt
      const context = (attempt.context = new PlainContext(attempt.begin()))
      let isAbandoned = false
      const abandon = (reason: unknown): Failure | undefined => {
        isAbandoned = true
        PlainContext.abort(context, reason)
        return bailed(context)
      }
      attempt.abandon = abandon
      const onValue = (value: unknown): void => {
        if (isAbandoned || run.verdict) host.late?.(value)
        else resume(Effect.succeed(judgeValue(context, value)))
      }
      const onError = (error: unknown): void => {
        if (!isAbandoned && !run.verdict) resume(Effect.succeed(judgeError(context, error)))
      }

      const onInterrupt = Effect.sync(() => void abandon((run.verdict as GiveUp | undefined)?.error))
      let returned: unknown
      try {
        returned = withLongerStack(() => runEnclosed(attempt.enclosure, () => fn(context)))
      } catch (error) {
        onError(error)
        return onInterrupt
      }
      host.follow(returned, onValue, onError, context)
      return onInterrupt
    })
