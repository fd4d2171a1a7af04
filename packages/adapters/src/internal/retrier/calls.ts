/** A retrier's settings in Promise code, and making one call under them. */
import { currentEnclosure, type Logger } from "@retrykit/core/internal/index"
import { streamIn } from "@retrykit/core/internal/parts"
import type { Dependency, Given } from "@retrykit/core/internal/retrier/index"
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

export const callOn = (dependency: Dependency<Settings>, task: Task<unknown>): Promise<unknown> => {
  const { settings, guards } = dependency.startCall(currentEnclosure())
  const start = (own: Settings) => new Call(task, dependency.schedule, own, guards).start<unknown>()
  const { signals } = settings
  if (!signals) return start(settings)
  if (signals.length === 1) return start({ ...settings, signal: signals[0]! })
  // One signal for all of them, which lasts as long as the call, or as the stream that it gives.
  const link = new SignalLink(signals)
  const result = start({ ...settings, signal: link.signal })
  result.then(
    (value) => link.endWith(streamIn(value)),
    () => link.end()
  )
  return result
}
