/** The reasons not to hold a call. */
import * as Duration from "effect/Duration"
import { CircuitOpenError, QueueFullError } from "../../../Errors.js"
import { type GiveUp, giveUp } from "../../round/answer.js"
import type { Admission } from "./admission.js"
import type { Waiter } from "./waiter.js"

/** It is called by the refused call itself, so that the error has that call's stack. */
export type Refusal = () => GiveUp

export const timedOut =
  ({ run }: Waiter): Refusal =>
  () =>
    run.timedOut()

/** Whether the service is down for too long, or paused for longer than the call has. */
export const refusalOf = (waiter: Waiter, { health, controller }: Admission, now: number): Refusal | undefined => {
  const { outage } = health
  const makesWay = outage?.turnsAway(waiter.failures, now) || (waiter.failsFast && !outage?.isStale)
  if (outage && (now >= outage.givesUpAt || makesWay)) {
    const retryAfter = Duration.millis(Math.max(0, outage.probeAt - now))
    const cause = waiter.run.lastError() ?? outage.cause
    return () => giveUp("circuit-open", new CircuitOpenError({ retryAfter, cause }))
  }
  const pause = controller.pausedUntil - now
  return pause > 0 && pause >= waiter.timeLeft ? timedOut(waiter) : undefined
}

/** Work that has begun is never refused for want of room. */
export const overflowOf = ({ hasBegun }: Waiter, held: number, maxPending: number): Refusal | undefined =>
  hasBegun || held < maxPending
    ? undefined
    : () => giveUp("queue-full", new QueueFullError({ maxPending, holder: "throttle" }))
