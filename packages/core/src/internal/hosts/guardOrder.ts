/** From options to guards. Their order is decided here, and nowhere else. */
import { untilGuard, validateGuard } from "../guards/acceptance.js"
import { attemptTimeoutGuard } from "../guards/attemptTimeout.js"
import { breakerGuard } from "../guards/breaker.js"
import { discardGuard } from "../guards/discard.js"
import { exhaustionGuard } from "../guards/exhaustion.js"
import { onFailureGuard, onRetryGuard } from "../guards/hooks.js"
import { retryOnGuard } from "../guards/retryOn.js"
import { timeoutGuard } from "../guards/timeout.js"
import { isLimit } from "../input/duration.js"
import type { Guard } from "../round/guard.js"
import { isOn, telemetryGuard } from "../telemetry/telemetry.js"
import { noSettings, type Settings } from "./optionTable.js"

/** The guards of a call with no options, which all such calls share. */
export const leastGuards: ReadonlyArray<Guard> = [exhaustionGuard]

/** Whether none of them acts before an attempt has failed. */
export const arePassive = (guards: ReadonlyArray<Guard>): boolean =>
  guards === leastGuards || guards.every((guard) => guard.passive)

/**
 * Earlier guards are asked first at every stage, and wrap the later ones. `outer` are those of a mode or of HTTP: they
 * have the last word on a failure, so the breaker counts one that they then refuse to repeat.
 */
export const guardsFor = (settings: Settings, outer?: ReadonlyArray<Guard>): ReadonlyArray<Guard> => {
  if (settings === noSettings && !outer) return leastGuards
  const { timeout, attemptTimeout, name, throttle, executor } = settings
  const guards = outer ? [exhaustionGuard, ...outer] : [exhaustionGuard]
  // The vetoes come first, so that nobody is told of a retry that does not follow. The budget is the last of them, so
  // that it pays for none either; and it counts a call only once the breaker has let it through.
  if (isLimit(timeout)) guards.push(timeoutGuard(timeout, name))
  // An attempt that the throttle holds or drops must claim no probe and spend no budget. The executor has accepted its
  // call by then, so that a shutdown waits for it.
  if (throttle && executor?.entrance) guards.push(executor.entrance)
  if (throttle) guards.push(throttle.guard(settings))
  if (settings.breaker) guards.push(breakerGuard(settings.breaker))
  if (settings.budget) guards.push(settings.budget)
  // The report comes before the hooks, so that it is made even if one of them throws.
  if (isOn(settings)) guards.push(telemetryGuard(settings))
  if (settings.onRetry) guards.push(onRetryGuard(settings.onRetry))
  if (settings.onFailure) guards.push(onFailureGuard(settings.onFailure, settings.keepErrors))
  // The judges, whose judgement all of the above see. `until` wraps `validate`, to be given the decoded value.
  if (settings.retryOn) guards.push(retryOnGuard(settings.retryOn))
  if (settings.until) guards.push(untilGuard(settings.until))
  if (settings.validate) guards.push(validateGuard(settings.validate))
  // These wrap only the task, so a slow judge neither keeps a slot nor times out. The slot is the last permit to be
  // taken, and is never kept while another is waited for.
  if (executor) guards.push(executor)
  if (isLimit(attemptTimeout)) guards.push(attemptTimeoutGuard(attemptTimeout, name))
  // It is the first to see a result, and releases it only when every hook has had a look.
  if (settings.onDiscard) guards.push(discardGuard(settings.onDiscard, timeout))
  return guards.length > 1 ? guards : leastGuards
}
