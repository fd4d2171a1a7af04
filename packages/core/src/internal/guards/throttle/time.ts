/** A throttle's time. It follows the clock of the runs that use it, starts at 0, and never goes back. */
import type * as Clock from "effect/Clock"
import { monotonicMillis } from "../../round/clock.js"

export class Time {
  clock: Clock.Clock | undefined
  #reading = Infinity
  #offset = 0
  #now = 0

  now(): number {
    if (!this.clock) return this.#now
    const reading = monotonicMillis(this.clock)
    // A clock that has gone back, as when a test installs fake timers, passes no time. Ours and Effect's differ by less.
    if (reading < this.#reading - 2) this.#offset = this.#now - reading
    this.#reading = reading
    return this.reach(reading + this.#offset)
  }

  /** A finished wait counts in full, though a timer was early or only timers are faked. */
  reach(time: number): number {
    return (this.#now = Math.max(this.#now, time))
  }
}
