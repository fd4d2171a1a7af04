/** Failover: which target an attempt takes, and when the waits fall. It is a way to play a round, and a guard. */
import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import { liftMarks, wasExhausted } from "../failures/exhausted.js"
import { limitAttempt } from "../guards/attemptTimeout.js"
import { guardsFor } from "../hosts/guardOrder.js"
import type { Settings } from "../hosts/optionTable.js"
import { isLimit } from "../input/duration.js"
import { checked, read, type Reader } from "../input/readers.js"
import { invoke } from "../input/userFunction.js"
import { reserve } from "../round/admission.js"
import { type Failure, isFailure } from "../round/answer.js"
import type { Attempt, Guard, Judging, Retry, RunState } from "../round/guard.js"
import { type Play, type Round, round, type Work } from "../round/round.js"
import type { Run } from "../round/run.js"
import { type AnySchedule, type CheckedPolicy, scheduleOf } from "../schedule/policyArgument.js"
import type { PolicyValues } from "../schedule/policyOptions.js"
import { lastedFor } from "../schedule/resetting.js"
import { Lap } from "./lap.js"
import { Place } from "./target.js"

const isList = (value: unknown): boolean => Array.isArray(value) && value.length > 0

export const targetSource: Reader<unknown> = checked(
  "a non-empty array, or a function that returns one",
  (value) => isList(value) || typeof value === "function"
)

const targetList: Reader<ReadonlyArray<unknown>> = checked("a non-empty array", isList)

export class Failover implements Guard {
  readonly schedule: AnySchedule
  readonly guards: ReadonlyArray<Guard>
  readonly #source: ReadonlyArray<unknown> | Work
  readonly #settings: Settings
  #list: ReadonlyArray<unknown> = []
  #length = 0
  #lap = new Lap()
  #isLastLap: boolean
  /** The `resetAfter` of a policy whose count is the one lap. */
  readonly #lapResetAfter: number
  #place: Place | undefined
  /** By a target's key, the time before which it has asked not to be called, on the scale of `elapsed`. */
  readonly #notBefore = new Map<string, number>()

  /** `source` is the list, or the work that looks it up. */
  constructor(source: ReadonlyArray<unknown> | Work, policy: CheckedPolicy, settings: Settings) {
    const values = Schedule.isSchedule(policy) ? undefined : (policy as Partial<PolicyValues>)
    // A policy that gives no count lets each target be tried once, however many there are.
    this.#isLastLap = !!values && (values.maxAttempts ?? values.retries ?? values.intervals) === undefined
    this.schedule = scheduleOf(this.#isLastLap ? { ...values, maxAttempts: Infinity } : policy)
    this.#lapResetAfter = (this.#isLastLap && values?.resetAfter) || Infinity
    this.#source = source
    this.#settings = settings
    const { retryOn } = settings
    this.guards = guardsFor(retryOn ? { ...settings, retryOn: (error) => this.#retryOn(retryOn, error) } : settings, [
      this
    ])
  }

  /** The target of the attempt that is being made. */
  get target(): unknown {
    return this.#place!.value
  }

  // Before the attempt: the choice

  readonly play: Play = (run, work) => {
    if (run.held?.intent.target) return round(run, work)
    // The lookup is part of the attempt, so it waits for the guards that do not go by target.
    const answer = reserve(run, { local: true })
    if (answer) return Effect.succeed(answer)
    const source = this.#source
    this.#place = undefined
    if (typeof source !== "function") return this.#choose(run, work, source, 0)

    const [attempt, start, { attemptTimeout, name }] = [run.held!, run.measured(), this.#settings]
    const lookup = isLimit(attemptTimeout)
      ? limitAttempt(source(attempt), attempt, attemptTimeout, name)
      : source(attempt)
    return Effect.flatMap(lookup, (found) => {
      if (found._tag === "Done") return this.#choose(run, work, found.value, run.measured() - start)
      this.#lap.miss()
      return round(run, () => Effect.succeed(found), {})
    })
  }

  #choose(run: Run, work: Work, found: unknown, spent: number): Round {
    const list = read(targetList, found, "targets")
    if (typeof this.#source === "function" || list.length !== this.#length) {
      if (!this.#lap.isOver) this.#lap.follow(list)
      ;[this.#list, this.#length] = [list, list.length]
    }
    const attemptAt = (target: Place): Round => round(run, work, { target: (this.#place = target), spent })
    const fromHere = (isFresh: boolean): Round =>
      Effect.flatMap(this.#firstFree(run), (free) => {
        if (free) {
          this.#lap.advance()
          const { attempts } = run
          // Another process may have opened the circuit since we looked.
          return Effect.flatMap(attemptAt(free), (answer) =>
            answer._tag === "GiveUp" &&
            answer.reason === "circuit-open" &&
            run.attempts === attempts &&
            !this.#lap.isOver
              ? fromHere(isFresh)
              : Effect.succeed(answer)
          )
        }
        if (!isFresh) {
          ;(this.#lap = new Lap()).follow(list)
          return fromHere(true)
        }
        // No target is free. The guards hold or refuse an attempt at the one that will be first, and so say why.
        return Effect.flatMap(this.#soonest(run), (target): Round => {
          const delay = this.#hintLeft(run, target)
          if (delay === 0) return attemptAt(target)
          run.held?.release(0)
          run.due = run.elapsed() + delay
          return Effect.succeed({ _tag: "Wait", delay })
        })
      })
    return fromHere(false)
  }

  #hintLeft(run: RunState, target: Place): number {
    return this.#notBefore.size === 0 ? 0 : Math.max(0, (this.#notBefore.get(target.key) ?? 0) - run.elapsed())
  }

  #blockedFor(run: RunState, target: Place): Effect.Effect<number> {
    return this.guards.reduce(
      (sofar, guard) => (guard.blockedFor ? Effect.zipWith(sofar, guard.blockedFor(target), Math.max) : sofar),
      Effect.succeed(this.#hintLeft(run, target))
    )
  }

  /** Passes over the targets of this lap that cannot be called now. That costs no attempt. */
  #firstFree(run: RunState): Effect.Effect<Place | undefined> {
    if (this.#lap.isOver) return Effect.undefined
    const target = new Place(this.#lap.next)
    return Effect.flatMap(this.#blockedFor(run, target), (blocked) => {
      if (blocked === 0) return Effect.succeed(target)
      this.#lap.advance()
      return this.#firstFree(run)
    })
  }

  #soonest(run: RunState): Effect.Effect<Place> {
    const targets = this.#list.map((value) => new Place(value))
    return Effect.map(
      Effect.forEach(targets, (target) => this.#blockedFor(run, target)),
      (times) => targets[times.reduce((best, time, index) => (time < times[best]! ? index : best), 0)]!
    )
  }

  // After a failure: the wait

  /** That a layer inside has run out on one target is no reason to spare the others, only to make no further lap. */
  #retryOn(retryOn: (error: unknown) => unknown, error: unknown): Effect.Effect<unknown, unknown> {
    const ask = invoke(() => retryOn(error))
    return Effect.flatMap(ask, (retryable) => {
      if (retryable || !wasExhausted(error)) return Effect.succeed(retryable)
      this.#isLastLap = true
      return Effect.ensuring(ask, Effect.sync(liftMarks(error)))
    })
  }

  around(self: Judging, attempt: Attempt): Judging {
    return Effect.flatMap(self, (judgement) => {
      if (!isFailure(judgement) || judgement.final) return Effect.succeed(judgement)
      if (this.#place && lastedFor(this.#lapResetAfter, attempt.lasted)) {
        ;(this.#lap = new Lap()).follow([this.#place.value])
        this.#lap.advance()
        this.#lap.follow(this.#list)
      }
      return this.#lookAhead(attempt.run, judgement)
    })
  }

  #lookAhead(run: RunState, failure: Failure): Judging {
    return Effect.flatMap(this.#firstFree(run), (nextTarget): Judging => {
      if (nextTarget) return Effect.succeed({ ...failure, nextTarget, pacing: { immediate: true } })
      if (this.#isLastLap) return Effect.succeed({ ...failure, final: "exhausted" })
      // A lookup may bring other targets.
      if (typeof this.#source === "function") return Effect.succeed(failure)
      return Effect.map(this.#soonest(run), (nextTarget) => ({
        ...failure,
        nextTarget,
        pacing: { asked: this.#hintLeft(run, nextTarget) }
      }))
    })
  }

  beforeRetry({ run, failure, offer }: Retry): undefined {
    // At the end of a lap, the wait itself is as long as the hint.
    if (!this.#place || !failure.pacing?.immediate || offer.hint === 0) return
    this.#notBefore.set(this.#place.key, run.elapsed() + offer.hint)
  }
}
