/**
 * A call inside another makes the request that the outer one was admitted for. So the outer call's start passes to the
 * first inner attempt, and the throttle hears of each request once. `slots.ts` does the same for the slot.
 */
import type { Admission, Start } from "./admission.js"
import { SLACK } from "./controller/controller.js"
import { abandoned } from "./outcome.js"
import type { Waiter } from "./waiter.js"

/** Answers whether `waiter` can go on that start. It cannot if it has a cost which the outer call has not paid. */
export const takeOuterStart = (waiter: Waiter, admission: Admission, now: number): boolean => {
  const { outer } = waiter
  if (!outer?.start) return false
  const { start, hasInner } = outer
  outer.start = undefined
  outer.hasInner = true
  start.passedAt ??= now
  if (hasInner || now > start.passedAt + SLACK) {
    // An inner attempt has used it: one that was given up, or one that goes on to the next page or poll.
    admission.finish(start, abandoned, outer, 0, now)
  } else if (!admission.isValid(start, now) || (outer.cost === undefined && waiter.cost !== undefined)) {
    admission.giveBack(start, now)
    outer.payment = undefined
  } else {
    waiter.start = start
    waiter.payment = start.payment
    waiter.ready = true
  }
  return waiter.ready
}

/** An inner attempt that is given up may have been cut short by a timeout, and only the outer call can say so. */
export const leaveToOuter = ({ outer }: Waiter, start: Start): boolean => {
  if (!outer?.isRunning || outer.start) return false
  outer.start = start
  return true
}
