/** Reporting how far `map` has come. */
import type * as Cause from "effect/Cause"
import type * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import type * as Fiber from "effect/Fiber"
import { invoke } from "../input/userFunction.js"
import { after, monotonicMillis } from "../round/clock.js"

/** How far `map` has come. */
export interface Progress {
  /** The items that have succeeded. */
  readonly done: number
  readonly failed: number
  /** The items that are in an attempt. */
  readonly running: number
  /** The items that have been read, and wait for the throttle or for their retry. */
  readonly held: number
  /** The number of items: known from the start for an array or a set, and otherwise once the source has ended. */
  readonly total: number | undefined
  /** The items that have finished in each second so far. */
  readonly perSecond: number
  /** The milliseconds that are left at that pace, if `total` is known. */
  readonly eta: number | undefined
}

export type Counts = Omit<Progress, "perSecond" | "eta">

/** `elapsed` is in milliseconds. */
export type ProgressListener = (progress: Progress, elapsed: number, isLast: boolean) => unknown

export type Fork = <A, E>(effect: Effect.Effect<A, E>) => Fiber.Fiber<A, E>

const INTERVAL = 100

/** Tells a listener of changes, at most once in each interval, and once more at the end. */
export class ProgressReporter {
  readonly #clock: Clock.Clock
  readonly #fork: Fork
  readonly #report: (now: number, isLast: boolean) => Effect.Effect<unknown>
  #dueAt: number
  #cancelTimer: (() => void) | undefined
  #hasEnded = false

  constructor(
    counts: () => Counts,
    listener: ProgressListener,
    onError: (cause: Cause.Cause<unknown>) => void,
    clock: Clock.Clock,
    fork: Fork
  ) {
    const start = monotonicMillis(clock)
    this.#clock = clock
    this.#fork = fork
    this.#dueAt = start + INTERVAL
    this.#report = (now, isLast) => {
      const told = invoke(() => listener(withPace(counts(), now - start), now - start, isLast))
      return Effect.catchCause(told, (cause) => Effect.sync(() => onError(cause)))
    }
  }

  changed(): void {
    if (this.#hasEnded) return
    // Tasks that do no I/O leave a timer no turn, so the clock is read too.
    const wait = this.#dueAt - monotonicMillis(this.#clock)
    if (wait <= 0) return this.#tell()
    this.#cancelTimer ??= after(this.#clock, wait, () => this.#tell())
  }

  #tell(): void {
    const now = Math.max(monotonicMillis(this.#clock), this.#dueAt)
    this.#clearTimer()
    this.#dueAt = now + INTERVAL
    this.#fork(this.#report(now, false))
  }

  #clearTimer(): void {
    this.#cancelTimer?.()
    this.#cancelTimer = undefined
  }

  /** The last report. */
  end(): Effect.Effect<unknown> {
    if (this.#hasEnded) return Effect.void
    this.#clearTimer()
    this.#hasEnded = true
    return this.#report(monotonicMillis(this.#clock), true)
  }
}

const withPace = (counts: Counts, elapsed: number): Progress => {
  const { done, failed, total } = counts
  const finished = done + failed
  const perSecond = elapsed > 0 ? (1000 * finished) / elapsed : 0
  if (finished === total) return { ...counts, perSecond, eta: 0 }
  return { ...counts, perSecond, eta: total && perSecond ? (1000 * (total - finished)) / perSecond : undefined }
}
