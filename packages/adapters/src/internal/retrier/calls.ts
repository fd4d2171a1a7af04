/** A retrier's settings in Promise code, and making one call under them. */
import { currentEnclosure, type Logger } from "@retrykit/core/internal/index"
import { streamIn } from "@retrykit/core/internal/parts"
import type { CallPlan, Dependency, Given } from "@retrykit/core/internal/retrier/index"
import type { Task } from "../../types.js"
import { Call } from "../call.js"
import type { FetchSettings } from "../retriedFetch.js"
import { SignalLink } from "../signalLink.js"

export interface Settings extends FetchSettings {
  /** Those of the retrier and of each of its overrides: a request's signal adds to the one for shutting down. */
  readonly signals?: ReadonlyArray<AbortSignal>
}

/** A batch writes its results to stdout, and a line for each retry would bury the few that matter. */
const warningsOnly: Logger = { info: () => {}, warn: (message) => console.warn(message) }

/** `given`, as it is to be laid over `base`. */
export const over = (base: Settings, { signal, ...given }: Given<Settings>): Given<Settings> => {
  const { name, logger, context } = { ...base, ...given }
  return {
    ...given,
    ...(signal && { signals: [...(base.signals ?? []), signal] }),
    ...(name !== undefined && !logger && !context && { logger: warningsOnly })
  }
}

/**
 * For `fetch` and wrapped functions, whose caller may have no way to pass a signal on: they stop with the attempt that they
 * are made in. A `call` does not, as its result may be shared, like a token.
 */
export const signalsWithOuter = (dependency: Dependency<Settings>): ReadonlyArray<AbortSignal> =>
  [...(dependency.settings.signals ?? []), dependency.outerSignal(currentEnclosure())].filter((signal) => !!signal)

/** Starts a call, which each of `signals` aborts. */
export const start = (
  task: Task<unknown>,
  { schedule, settings, guards }: CallPlan<Settings>,
  signals: ReadonlyArray<AbortSignal> = settings.signals ?? []
): { readonly call: Call; readonly result: Promise<unknown> } => {
  // One signal for several, which lasts as long as the call, or as the stream that it gives.
  const link = signals.length > 1 ? new SignalLink(signals) : undefined
  const signal = link?.signal ?? signals[0]
  const call = new Call(task, schedule, signal ? { ...settings, signal } : settings, guards)
  const result = call.start<unknown>()
  if (link) {
    result.then(
      (value) => link.endWith(streamIn(value)),
      () => link.end()
    )
  }
  return { call, result }
}

export const callOn = (
  dependency: Dependency<Settings>,
  task: Task<unknown>,
  signals?: ReadonlyArray<AbortSignal>
): Promise<unknown> => start(task, dependency.startCall(currentEnclosure()), signals).result
