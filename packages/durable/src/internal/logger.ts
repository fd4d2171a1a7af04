/** Sends the Effect log of a Promise queue to a console-like logger, a line at a time. */
import { isPino, type Logger as LineLogger, type Settings } from "@retrykit/core/internal/index"
import * as Context from "effect/Context"
import * as Logger from "effect/Logger"
import { explain } from "./explain.js"

/** Every fiber of a worker reports an outage twice a second, which is worth one line in this many milliseconds. */
const QUIET = 10_000

export const loggingTo = (logger: LineLogger): Context.Context<never> => {
  let quietUntil = 0
  const lines = Logger.make(({ message, cause, logLevel }) => {
    if (cause.reasons.length === 0) return logger[logLevel === "Info" ? "info" : "warn"]([message].flat().join(" "))
    if (performance.now() < quietUntil) return
    quietUntil = performance.now() + QUIET
    logger.warn(`retrykit: the queue's database failed, and the worker will keep trying: ${explain(cause)}`)
  })
  return Context.make(Logger.CurrentLoggers, new Set([lines]))
}

/** The Effect log carries only text, so a named task reports to pino directly. A task with no name reports nothing. */
export const withFields = <S extends Settings>(settings: S, logger: LineLogger): S =>
  settings.name !== undefined && isPino(logger) ? { ...settings, logger } : settings
