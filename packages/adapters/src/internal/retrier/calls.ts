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

/** The dependency's signals, and that of the attempt which a new call is made in. */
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

/** Inside another call it keeps to its own options and signal, since its result may be shared, as a token is. */
export const callOn = (dependency: Dependency<Settings>, task: Task<unknown>): Promise<unknown> =>
  start(task, dependency.startCall(currentEnclosure())).result

/** Its caller has no way to pass options or a signal on. So, like `fetch`, it takes those of the call around it. */
export const callWrapped = (dependency: Dependency<Settings>, task: Task<unknown>): Promise<unknown> =>
  start(task, dependency.startCall(currentEnclosure(), true), signalsWithOuter(dependency)).result
