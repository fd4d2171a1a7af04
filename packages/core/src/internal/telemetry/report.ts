/** What a run reports of its retries and its end: log lines with `name` or `logger`, and metrics with `name`. */
import * as Effect from "effect/Effect"
import { checked, hasMethods, type Reader } from "../input/readers.js"
import { invoke } from "../input/userFunction.js"
import type { Failure, GiveUp, Verdict } from "../round/answer.js"
import type { Guard, Retry, RunState } from "../round/guard.js"
import { describe, describeResult, statusIn } from "./describe.js"
import { increment, recordDelay } from "./metrics.js"
import { plainLog } from "./plainLog.js"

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
  /** The run is a part of another, which reports how it all ended. */
  readonly isPart?: boolean
}

export const isReported = (settings: Reporting): boolean => (settings.name ?? settings.logger) !== undefined

const line = ({ name, subject }: Reporting, message: string): string =>
  `retrykit${name ? ` ${JSON.stringify(name)}` : ""}: ${message}${subject ? ` (${subject})` : ""}`

interface Pino extends Record<"info" | "warn", (fields: object, message: string) => void> {
  bindings(): object
}

/** Only pino is given fields: `console` would print them, and other loggers take them in other places. */
export const isPino = (logger: object): logger is Pino => Symbol.for("pino.serializers") in logger

export const log = (
  run: RunState,
  settings: Reporting,
  level: "Info" | "Warn",
  message: string,
  fields: object
): Effect.Effect<void, unknown> => {
  const { logger, name } = settings
  const text = line(settings, message)
  const method = level === "Info" ? "info" : "warn"
  if (!logger) return run.log?.(level, text) ?? plainLog(level, text)
  const logged = invoke(() =>
    isPino(logger)
      ? // A second `name` would hide the logger's own.
        logger[method]({ ["name" in logger.bindings() ? "call" : "name"]: name, ...fields }, text)
      : logger[method](text)
  )
  return Effect.asVoid(logged)
}

export const summary = (failure: Failure): string =>
  (failure._tag === "Threw" ? describe : describeResult)(failure.input)

const attemptCount = (attempts: number): string => (attempts === 1 ? "1 attempt" : `${attempts} attempts`)

const gaveUp = ({ reason, error }: GiveUp, attempts: number): string =>
  `gave up after ${attemptCount(attempts)} (${reason}): ${describe(error)}`

/** Nobody awaits background work, so its host warns with this line of an ending that nothing else would report. */
export const unnoticedLine = (
  settings: Reporting & { readonly onFailure?: unknown },
  verdict: Verdict,
  attempts: number
): string | undefined =>
  verdict._tag === "Done" || verdict.reason === "aborted" || settings.onFailure || isReported(settings)
    ? undefined
    : line(settings, gaveUp(verdict, attempts))

const retrying = (settings: Reporting, { run, failure, decision: { delay } }: Retry): Effect.Effect<void, unknown> => {
  const { name } = settings
  const message = `attempt ${failure.attempt} failed, retrying in ${Math.round(delay)} ms: ${summary(failure)}`
  const logged = log(run, settings, "Info", message, {
    attempt: failure.attempt,
    delay,
    status: statusIn(failure.input)
  })
  if (name === undefined) return logged
  return Effect.flatMap(increment("retries", { name }), () => Effect.flatMap(recordDelay(name, delay), () => logged))
}

const givingUp = (settings: Reporting, verdict: GiveUp, run: RunState): Effect.Effect<void, unknown> => {
  const [{ name }, { reason }, { attempts }] = [settings, verdict, run]
  const fields = { attempt: attempts, reason, status: statusIn(verdict.error) }
  const logged = log(run, settings, reason === "aborted" ? "Info" : "Warn", gaveUp(verdict, attempts), fields)
  if (name === undefined) return logged
  return Effect.flatMap(increment("give_ups", { name, reason }), () => logged)
}

export const reportGuard = (settings: Reporting): Guard => ({
  beforeRetry: (retry) => retrying(settings, retry),
  onEnd: (verdict, run) => {
    if (!verdict || settings.isPart) return undefined
    if (verdict._tag === "GiveUp") return givingUp(settings, verdict, run)
    const attempt = run.attempts
    return attempt > 1 ? log(run, settings, "Info", `succeeded after ${attempt} attempts`, { attempt }) : undefined
  }
})
