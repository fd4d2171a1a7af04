/**
 * The round: run one attempt, judge it, ask the schedule and the guards, tell the hooks, and answer "done", "wait" or
 * "give up". Every host runs these functions, and differs only in how it waits.
 *
 * A round fails only when the run must end at once: the task had a defect, or a hook or the schedule failed.
 */
import * as Cause from "effect/Cause"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import { AttemptTimeoutError, CircuitOpenError, ResultRejectedError } from "../../Errors.js"
import { guard } from "../guards/breaker.js"
import { invoke } from "../input/userFunction.js"
import { isLimit, waitMillis } from "../input/duration.js"
import { claim, discard, discardRest, hold } from "./discard.js"
import { markExhausted } from "../failures/exhausted.js"
import {
  type Answer,
  type Done,
  errorOf,
  type Failure,
  giveUp,
  isTimed,
  monotonicMillis,
  type Run,
  type Verdict
} from "./run.js"
import { noSettings, type Settings } from "../hosts/optionTable.js"
import { afterBail, type TaskContext } from "../hosts/attemptContext.js"
import * as Telemetry from "../telemetry/telemetry.js"

export interface Attempt {
  readonly number: number
  /** Set just before `attemptTimeout` interrupts the attempt, for a host that passes the reason on. */
  timedOut?: AttemptTimeoutError
  /** Set by a host whose task is a plain function, which may `bail`. */
  context?: TaskContext
}

export type Task = (attempt: Attempt) => Effect.Effect<unknown, unknown>

export type Judgement = Done | Failure

export const round = (run: Run, task: Task): Effect.Effect<Answer, unknown> => {
  const { breaker, name } = run.settings
  const isNewCall = !(run.attempts === 0 && run.settings.established)
  const judged = Effect.suspend(() => {
    const number = countAttempt(run)
    const self = attempt(run, task, { number })
    return name !== undefined && isNewCall ? Telemetry.traced(name, number, self) : self
  })
  const guarded =
    breaker && isNewCall
      ? guard(breaker, judged, health, (retryAfter) =>
          giveUp("circuit-open", new CircuitOpenError({ retryAfter, cause: run.lastError() }))
        )
      : judged
  return Effect.flatMap(guarded, (outcome) =>
    outcome._tag === "GiveUp" ? Effect.succeed(outcome) : decide(run, outcome)
  )
}

/** Whether something wraps each attempt. If not, a host may make the call itself, then judge and decide. */
export const wrapsAttempts = (settings: Settings): boolean =>
  (settings.attemptTimeout ?? settings.breaker ?? settings.name) !== undefined

/** Whether a result can be anything but the end of the run. */
export const judgesResults = (settings: Settings): boolean => (settings.until ?? settings.validate) !== undefined

/** Whether a run has nothing to do until an attempt fails. If so, a host may put off making its record until then. */
export const startsAtFailure = (settings: Settings): boolean =>
  settings === noSettings ||
  !(wrapsAttempts(settings) || judgesResults(settings) || isTimed(settings) || settings.budget)

// 1. The attempt

export const countAttempt = (run: Run): number => {
  if (run.attempts === 0 && !run.settings.established) run.settings.budget?.recordCall(monotonicMillis(run.clock))
  return ++run.attempts
}

const attempt = (run: Run, task: Task, current: Attempt): Effect.Effect<Judgement, unknown> => {
  const { attemptTimeout: timeout, onDiscard } = run.settings
  let self = task(current)
  if (onDiscard) self = Effect.map(self, (result) => (hold(run, result), result))
  if (isLimit(timeout)) {
    const expire = () => {
      current.timedOut = new AttemptTimeoutError({ attempt: current.number, timeout })
      // A task that bailed and then ran out of time while cleaning up must still not be repeated.
      const outcome = { ok: false, value: current.timedOut }
      return Effect.fail((current.context ? afterBail(run, current.context, outcome) : outcome).value)
    }
    self = Effect.raceFirst(self, Effect.flatMap(run.clock.sleep(Duration.millis(timeout)), expire))
  }
  return Effect.matchCauseEffect(self, {
    onSuccess: (result) => judgeResult(run, current.number, result),
    onFailure: (cause) => {
      const failed = Cause.hasDies(cause) ? undefined : cause.reasons.find(Cause.isFailReason)
      return failed ? judgeError(run, current.number, failed.error) : Effect.failCause(cause)
    }
  })
}

// 2. The judgement

export const judgeError = (run: Run, attempt: number, input: unknown): Effect.Effect<Judgement, unknown> => {
  const { retryOn } = run.settings
  const failure = (retryable: unknown): Failure => ({ _tag: "Threw", attempt, input, retryable: !!retryable })
  if (run.bailed || !retryOn) return Effect.succeed(failure(!run.bailed))
  return Effect.map(
    invoke(() => retryOn(input)),
    failure
  )
}

export const judgeResult = (run: Run, attempt: number, result: unknown): Effect.Effect<Judgement, unknown> => {
  const { validate, until } = run.settings
  const refuse = (cause?: unknown): Failure => ({
    _tag: "Refused",
    attempt,
    input: result,
    retryable: true,
    refusal: { attempts: run.attempts, cause }
  })
  const check = (value: unknown): Effect.Effect<Judgement, unknown> => {
    const done: Done = { _tag: "Done", value, result }
    if (!until) return Effect.succeed(done)
    return Effect.map(
      invoke(() => until(value)),
      (accepted) => (accepted ? done : refuse())
    )
  }
  if (!validate) return check(result)
  return Effect.flatMap(validate(result), (decoded) =>
    "value" in decoded ? check(decoded.value) : Effect.succeed(refuse(decoded.mismatch))
  )
}

/** An error that is not worth retrying, such as a 404, says nothing about the health of the service. */
const health = (judgement: Judgement): "Success" | "Failure" | "Ignored" =>
  judgement._tag === "Done" ? "Success" : judgement.retryable ? "Failure" : "Ignored"

// 3. The schedule

export const decide = (run: Run, judgement: Judgement): Effect.Effect<Answer, unknown> => {
  if (judgement._tag === "Done") return Effect.succeed(judgement)
  run.remember(judgement)
  if (!judgement.retryable || run.settings.mayRepeat?.(judgement.input) === false) {
    return Effect.succeed(giveUp("not-retryable", errorOf(judgement)))
  }
  const elapsed = run.elapsed()
  const now = run.scheduleTime(elapsed)
  const next = run.step
    ? run.step(now, judgement.input)
    : Effect.flatMap(Schedule.toStep(run.schedule), (step) => (run.step = step)(now, judgement.input))
  return Effect.matchCauseEffect(next, {
    onSuccess: (step) => retry(run, judgement, isTimed(run.settings) ? run.elapsed() : elapsed, now, step),
    onFailure: (cause) =>
      cause.reasons.every((reason) => Cause.isFailReason(reason) && Cause.isDone(reason.error))
        ? Effect.succeed(giveUp("exhausted", errorOf(judgement)))
        : Effect.failCause(cause)
  })
}

// 4. The guards, then the hooks

export const budgetAllows = (run: Run): boolean => run.settings.budget?.tryRetry(monotonicMillis(run.clock)) ?? true

const retry = (
  run: Run,
  failure: Failure,
  elapsed: number,
  now: number,
  step: readonly [unknown, Duration.Duration]
): Effect.Effect<Answer, unknown> => {
  const { timeout, onRetry } = run.settings
  const { attempt, input } = failure
  const delay = waitMillis(step[1])
  if (isLimit(timeout) && elapsed + delay >= timeout) return Effect.succeed(run.timedOut())
  if (!budgetAllows(run)) return Effect.succeed(giveUp("budget", errorOf(failure)))

  const wait = (): Effect.Effect<Answer> => {
    run.due = elapsed + delay
    return Effect.succeed({ _tag: "Wait", delay, now, input, step })
  }
  let telling = Telemetry.isOn(run.settings) ? Telemetry.retrying(run.settings, failure, delay) : undefined
  if (onRetry) {
    const event = failure._tag === "Threw" ? { error: input } : { result: input }
    telling = after(
      telling,
      invoke(() => onRetry({ attempt, delay, elapsed, ...event }))
    )
  }
  if (failure._tag === "Refused" && run.unseen) telling = after(telling, discard(run, input))
  return telling ? Effect.flatMap(telling, wait) : wait()
}

/** Hooks and log lines that are still to run. Most rounds have none, and build no Effect for them. */
type Telling = Effect.Effect<unknown, unknown>

const after = (first: Telling | undefined, next: Telling): Telling => (first ? Effect.flatMap(first, () => next) : next)

// 5. The end

/**
 * Hosts call this once for each run, with a round's verdict or with their own (a timeout, an abort). It returns what
 * remains to be told, if anything; should that fail, its error replaces the verdict.
 */
export const conclude = (run: Run, verdict: Verdict): Effect.Effect<unknown, unknown> | undefined => {
  const { settings, attempts } = run
  let telling = Telemetry.isOn(settings) ? Telemetry.concluded(settings, verdict, attempts) : undefined
  if (verdict._tag === "GiveUp") {
    const { reason, error } = verdict
    if (reason === "exhausted" || reason === "budget" || reason === "timeout" || reason === "circuit-open") {
      markExhausted(error)
    }
    const { onFailure } = settings
    if (onFailure) {
      const elapsed = reason === "aborted" || reason === "shutdown" ? run.measured() : run.elapsed()
      const errors = settings.keepErrors ? (run.failures ?? []).map(errorOf) : []
      telling = after(
        telling,
        invoke(() => onFailure(error, { reason, attempts, elapsed, errors }))
      )
    }
  }
  if (!run.unseen?.length) return telling
  return Effect.onExit(telling ?? Effect.void, (exit) => {
    if (exit._tag === "Success") {
      if (verdict._tag === "Done") claim(run, verdict.result)
      else if (verdict.error instanceof ResultRejectedError) claim(run, verdict.error.result)
    }
    return discardRest(run)
  })
}
