/** The arguments of `retrying`, for either engine. */
import { type Input, lineLogger, type Logger } from "@retrykit/core/internal/index"
import * as Context from "effect/Context"
import type { DefineOptions } from "../../openRetryQueue.js"
import { loggingTo } from "../logger.js"
import type { Definition } from "../run/definition.js"
import { type PlainHandler, plainPerform } from "../run/plainHandler.js"
import { notHere, plainFields, type PlainGiven, readTask } from "../run/taskOptions.js"

/** The options of `define`, less `concurrency`, which is the engine's to set. */
export interface JobOptions<A, V, Data> extends Omit<DefineOptions<A, V, Data>, "concurrency" | "onFailure"> {
  /** Called when a job has been given up. Without it a warning is logged. */
  readonly onFailure?: DefineOptions["onFailure"]
  /** Is warned of dead jobs, and of a wait that could not be stored. Default: `console`. */
  readonly logger?: Logger | undefined
}

/** A definition, less what only the engine's worker knows. */
export interface Processor extends Omit<Definition, "name" | "concurrency"> {
  readonly logger: Logger
}

type JobGiven = PlainGiven & { readonly logger: Logger }

const jobFields: Input.Fields<JobGiven> = {
  ...plainFields,
  logger: lineLogger,
  concurrency: notHere("set it on the engine's worker"),
  budget: notHere("use the worker's concurrency to limit the load"),
  executor: notHere("use the worker's concurrency"),
  keepErrors: notHere("a dead job has its last errors"),
  signal: notHere("cancel the job through its engine")
}

interface Engine {
  /** The options that only this engine takes. */
  readonly fields?: Record<string, Input.Reader<unknown>>
  /** Gives a handler the engine's own conventions. */
  readonly adapt?: (handler: PlainHandler) => PlainHandler
}

export const readProcessor = (handler: unknown, policy: unknown, options: unknown, engine: Engine): Processor => {
  const task = readTask<JobGiven>({ ...jobFields, ...engine.fields }, handler, policy, options)
  const { logger = console, context = Context.empty(), ...settings } = task.settings
  const perform = plainPerform(engine.adapt?.(handler as PlainHandler) ?? (handler as PlainHandler))
  return { ...task, perform, settings, logger, context: Context.merge(loggingTo(logger), context) }
}
