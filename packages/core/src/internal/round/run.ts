/** The record of one retried call. It is all that a host holds between rounds. */
import type * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import { ask, type Offering, type Step } from "../schedule/pacing.js"
import type { AnySchedule } from "../schedule/policyArgument.js"
import type { Candidate } from "./admission.js"
import { errorOf, type Failure, type Verdict } from "./answer.js"
import { monotonicNanos } from "./clock.js"
import type { Guard, RunState } from "./guard.js"

const hasDeadline = (guard: Guard): unknown => guard.deadline

export class Run implements RunState {
  readonly schedule: AnySchedule
  readonly guards: ReadonlyArray<Guard>
  readonly clock: Clock.Clock
  attempts = 0
  failures: Array<Failure> | undefined
  verdict: Verdict | undefined
  raised: Error | undefined
  /** The attempt that has not started, because it is held or was admitted early, with the permits that it has so far. */
  upcoming: Candidate | undefined
  /** When the latest wait ends, on the scale of `elapsed`. */
  due = 0
  /** The schedule's state, made at the first failure and dropped on progress. */
  step: Step | undefined
  /** The schedule's `now` when `elapsed` is 0. */
  startWall: number | undefined
  /** The schedule has shown that it asks how long attempts last. Until then it has no count that could start afresh. */
  timesAttempts = false
  readonly #startNanos: number

  constructor(schedule: AnySchedule, guards: ReadonlyArray<Guard>, clock: Clock.Clock) {
    this.schedule = schedule
    this.guards = guards
    this.clock = clock
    this.#startNanos = monotonicNanos(clock)
  }

  measured(): number {
    return (monotonicNanos(this.clock) - this.#startNanos) / 1e6
  }

  elapsed(): number {
    return Math.max(this.measured(), this.due)
  }

  remember(failure: Failure): void {
    let room = 0
    for (const guard of this.guards) room = Math.max(room, guard.remembers ?? 0)
    if (room > 0 && (this.failures ??= []).push(failure) > room) this.failures.shift()
  }

  lastError(): unknown {
    const last = this.failures?.at(-1)
    return last && errorOf(last)
  }

  consult(failure: Failure, elapsed: number): Offering {
    return this.step && !failure.progress ? this.#ask(this.step, failure, elapsed) : this.#start(failure, elapsed)
  }

  #start(failure: Failure, elapsed: number): Offering {
    return Effect.flatMap(Schedule.toStep(this.schedule), (step) => this.#ask((this.step = step), failure, elapsed))
  }

  /** The schedule's `now` is wall time at the first failure, which `Schedule.cron` needs, and monotonic after it. */
  #ask(step: Step, { input, pacing }: Failure, elapsed: number): Offering {
    const now = (this.startWall ??= this.clock.currentTimeMillisUnsafe() - Math.floor(elapsed)) + elapsed
    return ask(step, now, input, pacing, (this.guards.find(hasDeadline)?.deadline ?? Infinity) - elapsed)
  }
}
