/** From options to guards. Their order is decided here, and nowhere else. */
import { untilGuard, validateGuard } from "../guards/acceptance.js"
import { attemptTimeoutGuard } from "../guards/attemptTimeout.js"
import { breakerGuard, openCircuitGuard } from "../guards/breaker.js"
import { discardGuard } from "../guards/discard.js"
import { fallbackGuard } from "../guards/fallback.js"
import { onFailureGuard, onRetryGuard } from "../guards/hooks.js"
import { retryOnGuard } from "../guards/retryOn.js"
import { timeoutGuard } from "../guards/timeout.js"
import { exhaustedResponseGuard, releaseIfRetried, transientResponseGuard } from "../guards/transientResponse.js"
import { isLimit } from "../input/duration.js"
import type { Guard } from "../round/guard.js"
import { isReported, reportGuard } from "../telemetry/report.js"
import { spanGuard } from "../telemetry/span.js"
import { noSettings, type Settings } from "./optionTable.js"

/**
 * Earlier guards are asked first at every stage, and wrap the later ones. `outer` are those of a mode or of HTTP: they
 * have the last word on a failure, so the breaker counts one that they then refuse to repeat.
 */
const inOrder = (settings: Settings, outer: ReadonlyArray<Guard>, isRequest: boolean): ReadonlyArray<Guard> => {
  const { timeout, attemptTimeout, name, executor, breaker, throttle, budget, until, validate, onDiscard } = settings
  const { fallback } = settings
  const judgesResponses = !until && !validate
  const guards = [
    ...outer,
    // The vetoes come first, so that nobody is told of a retry that does not follow. The budget is the last of them, so
    // that it pays for none either; and it counts a call only once the breaker has let it through.
    judgesResponses && !settings.outwaitsOutage && exhaustedResponseGuard,
    isLimit(timeout) && timeoutGuard,
    // A call is accepted before anything can hold it, so that a shutdown waits for it.
    executor?.entrance,
    // The breaker is around the throttle, which tells it what was only a rate limit. It acts after every `admit`.
    isRequest && breaker && breakerGuard(breaker, !!settings.retryOn),
    breaker && !settings.outwaitsOutage && openCircuitGuard(breaker),
    isRequest && throttle?.guard(fallback ? { ...settings, failsFast: true } : settings),
    isRequest && budget?.calls,
    budget?.retries,
    // The report comes before the hooks, so that it is made even if one of them throws.
    isRequest && name !== undefined && spanGuard(name),
    isReported(settings) && reportGuard(settings),
    settings.onRetry && onRetryGuard(settings.onRetry),
    settings.onFailure && onFailureGuard(settings.onFailure),
    // It answers once the failure has been told, and in place of a last response.
    fallback && fallbackGuard(fallback),
    // The judges, whose judgement all of the above see. `until` wraps `validate`, to be given the decoded value.
    settings.retryOn && retryOnGuard(settings.retryOn),
    until && untilGuard(until),
    validate && validateGuard(validate),
    judgesResponses && transientResponseGuard,
    // These wrap only the task, so a slow judge neither keeps a slot nor times out. The slot is the last permit to be
    // taken, and is never kept while another is waited for.
    executor?.slot,
    isLimit(attemptTimeout) && attemptTimeoutGuard(attemptTimeout),
    // It is the first to see a result, and releases it only when every hook has had a look.
    (onDiscard || judgesResponses) && discardGuard(onDiscard, judgesResponses ? releaseIfRetried : undefined)
  ]
  return guards.filter((guard) => !!guard)
}

const defaultGuards = inOrder(noSettings, [], true)

export const guardsFor = (settings: Settings, outer?: ReadonlyArray<Guard>): ReadonlyArray<Guard> =>
  settings === noSettings && !outer ? defaultGuards : inOrder(settings, outer ?? [], true)

/**
 * For work that sends the service no request, such as reading on from an open connection. Nothing paces or counts it,
 * but its retry is a request like any other.
 */
export const guardsWithoutRequest = (settings: Settings, outer: ReadonlyArray<Guard> = []): ReadonlyArray<Guard> =>
  inOrder(settings, outer, false)
