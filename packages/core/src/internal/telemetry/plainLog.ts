/**
 * Where plain code's lines go when it has no `logger`: to the Effect loggers in its `context`, or else to the console.
 * `Effect.log` would do, but would put Effect's default logger and its formatter, 1.9 kB, into every bundle.
 */
import * as Cause from "effect/Cause"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import type * as Logger from "effect/Logger"

/** The key of `Logger.CurrentLoggers`, without its default. */
const Loggers = Context.Reference<Iterable<Logger.Logger<unknown, unknown>> | undefined>(
  "effect/Logger/CurrentLoggers",
  {
    defaultValue: () => undefined
  }
)

export const plainLog = (logLevel: "Info" | "Warn", text: string): Effect.Effect<void> =>
  Effect.withFiber((fiber) => {
    if (!["All", "Trace", "Debug", "Info", logLevel].includes(fiber.cache.minimumLogLevel)) return Effect.void
    const loggers = fiber.getRef(Loggers)
    if (!loggers) console.log(text)
    for (const logger of loggers ?? [])
      logger.log({ message: [text], logLevel, cause: Cause.empty, fiber, date: new Date() })
    return Effect.void
  })
