/** The delay arithmetic, as plain functions of milliseconds that `Backoff`, `Policy` and `Preview` share. */
import { LONGEST, toWholeNanos } from "../input/duration.js"

/** A source of numbers in [0, 1). Effect's `Random` service is one. */
export interface Dice {
  nextDoubleUnsafe(): number
}

/** The delay of the wait at `index`, counted from 0, given the wait before it. */
export interface Curve {
  (index: number, previous: number, dice: Dice): number
  /** For a curve that is random in itself, the ratio of jitter that it counts as. */
  readonly jitter?: number
}

export const linear =
  (base: number, step: number): Curve =>
  (index) =>
    base + index * step

export const exponential =
  (base: number, factor: number): Curve =>
  (index) =>
    base && base * factor ** index // 0 x Infinity would be NaN

export const fibonacci =
  (base: number): Curve =>
  (index) => {
    let [current, next] = [1, 1]
    for (let i = 0; i < index && base > 0 && base * current < LONGEST; i++) [current, next] = [next, current + next]
    return base * current
  }

export const intervals =
  (delays: ReadonlyArray<number>): Curve =>
  (index) =>
    delays[Math.min(index, delays.length - 1)]!

export const decorrelated = (base: number): Curve => {
  const curve: Curve = (index, previous, dice) =>
    base + (3 * (index === 0 ? base : previous) - base) * dice.nextDoubleUnsafe()
  return Object.assign(curve, { jitter: 1 })
}

export const capped = (delay: number, max: number): number => toWholeNanos(Math.min(delay, max, LONGEST))

/** Uniform in [delay x (1 - ratio), delay]. Jitter only shortens, so it keeps to a cap and still spreads there. */
export const jittered = (delay: number, ratio: number, dice: Dice): number =>
  ratio === 0 ? delay : Math.min(delay, Math.min(delay, LONGEST) * (1 - ratio + ratio * dice.nextDoubleUnsafe()))
