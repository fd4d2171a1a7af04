/** What a run reports: log lines with `name` or `logger`, and metrics and spans with `name`. */
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Metric from "effect/Metric"
import * as Tracer from "effect/Tracer"
import { invoke } from "../input/userFunction.js"
import { andTell } from "../guards/telling.js"
import { checked, hasMethods, type Reader } from "../input/readers.js"
import { type Failure, type GiveUp, isFailure, type Verdict } from "../round/answer.js"
import type { Attempt, Guard, Judging, Telling } from "../round/guard.js"
import { describe, describeResult, statusIn } from "./describe.js"

/** Where log lines go: `console`, pino, or anything else with these two methods. */
export interface Logger {
  info(message: string): void
  warn(message: string): void
}

export const lineLogger: Reader<Logger> = checked("an object with info and warn methods", (value) =>
  hasMethods(value, "info", "warn")
)

export interface Reporting {
  readonly name?: string
  readonly logger?: Logger
  /** Ends each log line, for a host whose runs have identities. */
  readonly subject?: string
}

export const isOn = (settings: Reporting): boolean => (settings.name ?? settings.logger) !== undefined

const delayBoundaries = [0, 10, 50, 100, 250, 500, 1000, 2500, 5000, 10_000, 30_000, 60_000, 600_000]

const increment = (metric: string, attributes: Record<string, string>): Effect.Effect<void> =>
  Metric.update(Metric.counter(`retrykit_${metric}`, { attributes, incremental: true }), 1)

const line = ({ name, subject }: Reporting, message: string): string =>
  `retrykit${name ? ` ${JSON.stringify(name)}` : ""}: ${message}${subject ? ` (${subject})` : ""}`

interface Pino extends Record<"info" | "warn", (fields: object, message: string) => void> {
  bindings(): object
}

/** Only pino is given fields: `console` would print them, and other loggers take them in other places. */
export const isPino = (logger: object): logger is Pino => Symbol.for("pino.serializers") in logger

const log = (
  settings: Reporting,
  level: "Info" | "Warn",
  message: string,
  fields: object
): Effect.Effect<unknown, unknown> => {
  const { logger, name } = settings
  const text = line(settings, message)
  const method = level === "Info" ? "info" : "warn"
  if (!logger) return Effect.logWithLevel(level)(text)
  return invoke(() =>
    isPino(logger)
      ? // A second `name` would hide the logger's own.
        logger[method]({ ["name" in logger.bindings() ? "call" : "name"]: name, ...fields }, text)
      : logger[method](text)
  )
}

const summary = (failure: Failure): string => (failure._tag === "Threw" ? describe : describeResult)(failure.input)

const attemptCount = (attempts: number): string => (attempts === 1 ? "1 attempt" : `${attempts} attempts`)

const gaveUp = ({ reason, error }: GiveUp, attempts: number): string =>
  `gave up after ${attemptCount(attempts)} (${reason}): ${describe(error)}`

/** Nobody awaits background work, so its host warns with this line of an ending that nothing else would report. */
export const unnoticedLine = (
  settings: Reporting & { readonly onFailure?: unknown },
  verdict: Verdict,
  attempts: number
): string | undefined =>
  verdict._tag === "Done" || verdict.reason === "aborted" || settings.onFailure || isOn(settings)
    ? undefined
    : line(settings, gaveUp(verdict, attempts))

/** Counts an attempt and runs it in a span. The span ends with a summary: an exporter would send the whole error. */
const traced = (name: string, attempt: Attempt, self: Judging): Judging =>
  Effect.flatMap(Effect.makeSpan(name, { attributes: { "retry.attempt": attempt.begin() } }), (span) =>
    Effect.onExitPrimitive(
      Effect.flatMap(increment("attempts", { name }), () => Effect.provideService(self, Tracer.ParentSpan, span)),
      (exit): undefined => {
        const problem = exit._tag === "Failure" ? "ended early" : isFailure(exit.value) && summary(exit.value)
        span.end(attempt.run.clock.currentTimeNanosUnsafe(), problem ? Exit.fail(problem) : Exit.void)
      }
    )
  )

const retrying = (settings: Reporting, failure: Failure, delay: number): Effect.Effect<unknown, unknown> => {
  const { name } = settings
  const message = `attempt ${failure.attempt} failed, retrying in ${Math.round(delay)} ms: ${summary(failure)}`
  const logged = log(settings, "Info", message, { attempt: failure.attempt, delay, status: statusIn(failure.input) })
  if (name === undefined) return logged
  const delays = Metric.histogram("retrykit_delay_ms", { attributes: { name }, boundaries: delayBoundaries })
  return Effect.flatMap(increment("retries", { name }), () =>
    Effect.flatMap(Metric.update(delays, delay), () => logged)
  )
}

const concluded = (settings: Reporting, verdict: Verdict, attempts: number): Telling => {
  if (verdict._tag === "Done") {
    return attempts > 1
      ? log(settings, "Info", `succeeded after ${attemptCount(attempts)}`, { attempt: attempts })
      : undefined
  }
  const { name } = settings
  const { reason } = verdict
  const fields = { attempt: attempts, reason, status: statusIn(verdict.error) }
  const logged = log(settings, reason === "aborted" ? "Info" : "Warn", gaveUp(verdict, attempts), fields)
  if (name === undefined) return logged
  return Effect.flatMap(increment("give_ups", { name, reason }), () => logged)
}

export const telemetryGuard = (settings: Reporting): Guard => {
  const { name } = settings
  return {
    passive: name === undefined,
    around: (self, attempt) =>
      name === undefined || attempt.intent.local ? self : Effect.suspend(() => traced(name, attempt, self)),
    beforeRetry: ({ failure, offer }) => Effect.asVoid(retrying(settings, failure, offer.delay)),
    onEnd: (run, verdict, telling) => {
      const report = verdict && concluded(settings, verdict, run.attempts)
      return report ? andTell(telling, report) : telling
    }
  }
}
