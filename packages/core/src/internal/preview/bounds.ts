/** The extremes of a plan, found by following the interval of running totals that its runs can reach. */
import { capped, type Dice } from "../schedule/delays.js"
import { invalid } from "../input/readers.js"
import type { Plan } from "../schedule/plan.js"

/** What a run comes to when every attempt fails at once and no server asks for a wait. Times are in milliseconds. */
export interface Bounds {
  /** The most calls that a run can make. */
  readonly attempts: number
  /** The least that a run's waits can add up to. */
  readonly minWait: number
  /** The most that they can add up to. */
  readonly maxWait: number
}

const MAX_GROWING_DELAYS = 100_000

const lowest: Dice = { nextDoubleUnsafe: () => 0 }
const highest: Dice = { nextDoubleUnsafe: () => 1 }

/** 0 x Infinity is 0 here: endless zero waits add up to nothing. */
const times = (count: number, delay: number): number => delay && count * delay

/** After the first `irregular` delays, the curve never falls, and once it repeats a delay it is level. */
export const boundsOf = (plan: Plan, irregular: number): Bounds => {
  const { curve, minDelay = 0, maxDelay, jitter, maxElapsed: limit } = plan
  const maxWaits = plan.maxAttempts - 1
  let [waits, low, high, minWait] = [0, 0, 0, Infinity]
  let [shortest, longest] = [0, 0]

  while (waits < maxWaits) {
    if (waits > MAX_GROWING_DELAYS) {
      throw invalid("maxAttempts", `the delays still grow after ${MAX_GROWING_DELAYS} waits; set maxDelay`)
    }
    const before = longest
    shortest = capped(curve(waits, shortest, lowest), maxDelay)
    longest = capped(curve(waits, longest, highest), maxDelay)
    const [least, most] = [Math.max(shortest * (1 - jitter), minDelay), Math.max(longest, minDelay)]
    // Take all the remaining waits in one stride when they are alike, or when their growth no longer matters.
    const isMoot = (maxWaits === Infinity && limit === Infinity) || (least === 0 && longest > limit)
    const stride = waits >= irregular && (longest === before || isMoot) ? maxWaits - waits : 1
    const fitting = limit === Infinity || least === 0 ? stride : Math.min(stride, Math.floor((limit - low) / least))

    // The time limit can first end a run after `safe` more waits, and only a run whose total is near enough to it.
    const safe = limit === Infinity || most === 0 ? Infinity : Math.floor((limit - high) / most)
    if (safe < stride) minWait = Math.min(minWait, Math.max(low + safe * least, limit - most))

    waits += fitting
    low += times(fitting, least)
    high = Math.min(high + times(fitting, most), limit)
    if (fitting < stride) return { attempts: waits + 1, minWait, maxWait: high }
  }
  // With endless attempts, a run can end only by the time limit.
  const onlyByTime = waits === Infinity && minWait < Infinity
  return { attempts: waits + 1, minWait: onlyByTime ? minWait : Math.min(minWait, low), maxWait: high }
}
