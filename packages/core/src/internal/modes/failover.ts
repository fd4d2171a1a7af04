/** Failover: which target an attempt takes, and when the waits fall. It is a way to play a round, and a guard. */
import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import { liftMarks, wasExhausted } from "../failures/exhausted.js"
import { attemptTimeoutGuard } from "../guards/attemptTimeout.js"
import { breakerGuard } from "../guards/breaker.js"
import { guardsFor } from "../hosts/guardOrder.js"
import type { Settings } from "../hosts/optionTable.js"
import { isLimit } from "../input/duration.js"
import { checked, read, type Reader } from "../input/readers.js"
import { invoke } from "../input/userFunction.js"
import { reserve } from "../round/admission.js"
import { errorOf, type Failure, giveUp, isFailure, type Target } from "../round/answer.js"
import type { Attempt, Guard, Judging, Retry, RunState } from "../round/guard.js"
import { type Play, type Round, round, type Work } from "../round/round.js"
import type { Run } from "../round/run.js"
import { type AnySchedule, type CheckedPolicy, scheduleOf } from "../schedule/policyArgument.js"
import type { PolicyValues } from "../schedule/policyOptions.js"
import { lastedFor } from "../schedule/resetting.js"
import { Lap } from "./lap.js"
import { targetKey, targetKeys } from "./target.js"

const isList = (value: unknown): boolean => Array.isArray(value) && value.length > 0

export const targetSource: Reader<unknown> = checked(
  "a non-empty array, or a function that returns one",
  (value) => isList(value) || typeof value === "function"
)

const targetList: Reader<ReadonlyArray<unknown>> = checked("a non-empty array", isList)

/** A lookup has a circuit of its own, since it can fail whatever the health of the targets. */
export const LOOKUP: Target = { key: "(lookup)" }

interface Place extends Target {
  readonly value: unknown
}

export class Failover implements Guard {
  readonly schedule: AnySchedule
  readonly guards: ReadonlyArray<Guard>
  readonly #source: ReadonlyArray<unknown> | Work
  readonly #settings: Settings
  #list: ReadonlyArray<unknown> = []
  #length = 0
  #keys: Map<unknown, string> | undefined
  #lastFailure: Failure | undefined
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
    // An attempt that was held has its target already.
    const held = run.upcoming?.intent
    if (held?.target) {
      const spent = held.spent ?? 0
      return this.#attemptAt(run, work, this.#place!, spent, () => this.#choose(run, work, this.#list, spent))
    }
    // The lookup is part of the attempt, so it waits for the guards that do not go by target.
    const answer = reserve(run, { local: true })
    if (answer) return Effect.succeed(answer)
    const source = this.#source
    this.#place = undefined
    if (typeof source !== "function") return this.#choose(run, work, source, 0)

    const start = run.measured()
    return Effect.flatMap(this.#lookUp(source, run.upcoming!), (found) => {
      if (found._tag === "Done") return this.#choose(run, work, found.value, run.measured() - start)
      if (found._tag === "GiveUp") return Effect.succeed(found)
      this.#lap.miss()
      return round(run, () => Effect.succeed(found))
    })
  }

  #lookUp(source: Work, attempt: Attempt): Judging {
    const { attemptTimeout, breaker, name } = this.#settings
    const lookup: Attempt = { ...attempt, intent: { target: LOOKUP }, begin: () => attempt.begin() }
    return [
      isLimit(attemptTimeout) && attemptTimeoutGuard(attemptTimeout, name),
      breaker && breakerGuard(breaker)
    ].reduce((self, guard) => (guard ? guard.around!(self, lookup, undefined) : self), source(lookup))
  }

  #choose(run: Run, work: Work, found: unknown, spent: number): Round {
    const list = read(targetList, found, "targets")
    if (typeof this.#source === "function" || list.length !== this.#length) {
      if (!this.#lap.isOver) this.#lap.follow(list)
      ;[this.#list, this.#length, this.#keys] = [list, list.length, undefined]
    }
    const fromHere = (isFresh: boolean): Round =>
      Effect.flatMap(this.#firstFree(run), (free) => {
        if (free) {
          this.#lap.advance()
          return this.#attemptAt(run, work, free, spent, () => fromHere(isFresh))
        }
        if (!isFresh) {
          ;(this.#lap = new Lap()).follow(list)
          return fromHere(true)
        }
        // No target is free. The guards hold or refuse an attempt at the one that will be first, and so say why.
        return Effect.flatMap(this.#soonest(run), (target): Round => {
          if (this.#hintLeft(run, target) === 0) return this.#attemptAt(run, work, target, spent)
          // The list or a circuit has changed since the schedule was asked, and it has allowed no wait this long.
          return Effect.succeed(giveUp("exhausted", errorOf(this.#lastFailure!)))
        })
      })
    return fromHere(false)
  }

  /** `passOver` goes on with the lap if the circuit has opened since we looked: in another process, or during a hold. */
  #attemptAt(run: Run, work: Work, target: Place, spent: number, passOver?: () => Round): Round {
    const { attempts } = run
    const movable = !this.#lap.isOver
    return Effect.flatMap(round(run, work, { target: (this.#place = target), spent, movable }), (answer): Round => {
      if (!movable || !passOver || run.attempts > attempts) return Effect.succeed(answer)
      if (answer._tag === "GiveUp" && answer.reason === "circuit-open") return passOver()
      if (answer._tag !== "Hold") return Effect.succeed(answer)
      // The line of a target that refuses everything hardly moves, so a call leaves it for a target that is well.
      const holder = run.upcoming!.permits!.length - 1
      const isAiling = (place: Place) => this.guards[holder]!.isAiling?.(place)
      if (!isAiling(target)) return Effect.succeed(answer)
      const others = this.#lap.rest.map((value) => this.#placeOf(value))
      const isWell = (other: Place) => Effect.map(this.#blockedFor(run, other), (time) => !time && !isAiling(other))
      return Effect.flatMap(Effect.findFirst(others, isWell), (other) => {
        if (other._tag === "None") return Effect.succeed(answer)
        run.upcoming?.release(holder)
        this.#lap.trade(others.indexOf(other.value))
        return this.#attemptAt(run, work, other.value, spent, passOver)
      })
    })
  }

  /** Keys are made on demand, as most calls have no guard that asks. */
  #placeOf(value: unknown): Place {
    const key = (): string => (this.#keys ??= targetKeys(this.#list)).get(value) ?? targetKey(value)
    return {
      value,
      get key() {
        return key()
      }
    }
  }

  #hintLeft(run: RunState, target: Place): number {
    const left = this.#notBefore.size === 0 ? 0 : (this.#notBefore.get(target.key) ?? 0) - run.elapsed()
    // Less is a rounding error from having waited for exactly this hint.
    return left > 1e-3 ? left : 0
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
    const target = this.#placeOf(this.#lap.next)
    return Effect.flatMap(this.#blockedFor(run, target), (blocked) => {
      if (blocked === 0) return Effect.succeed(target)
      this.#lap.advance()
      return this.#firstFree(run)
    })
  }

  #soonest(run: RunState): Effect.Effect<Place> {
    const targets = this.#list.map((value) => this.#placeOf(value))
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
      this.#lastFailure = judgement
      return this.#lookAhead(attempt.run, judgement)
    })
  }

  #lookAhead(run: RunState, failure: Failure): Judging {
    // After a lookup, which may bring other targets, only its own circuit is sure to be in the way.
    const before = (target?: Place) => ({
      ...failure,
      nextTarget: typeof this.#source === "function" ? LOOKUP : target
    })
    return Effect.flatMap(this.#firstFree(run), (free): Judging => {
      if (free) return Effect.succeed({ ...before(free), pacing: { immediate: true } })
      if (this.#isLastLap) return Effect.succeed({ ...failure, final: "exhausted" })
      if (this.#length === 0) return Effect.succeed(before())
      return Effect.map(this.#soonest(run), (target) => ({
        ...before(target),
        pacing: { asked: this.#hintLeft(run, target) }
      }))
    })
  }

  beforeRetry({ run, failure, offer }: Retry): undefined {
    // At the end of a lap, the wait itself is as long as the hint.
    if (!this.#place || !failure.pacing?.immediate || offer.hint === 0) return
    this.#notBefore.set(this.#place.key, run.elapsed() + offer.hint)
  }
}
