/** Failover: an attempt at each free target in turn, and a wait between laps. It is a way to play a round, and a guard. */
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
import { holderOf, leaveLine, reserve } from "../round/admission.js"
import { errorOf, type Failure, giveUp, isFailure, type Target } from "../round/answer.js"
import type { Attempt, Guard, Judging, Retry, RunState } from "../round/guard.js"
import { type Play, type Round, round, type Work } from "../round/round.js"
import type { Run } from "../round/run.js"
import { type AnySchedule, type CheckedPolicy, scheduleOf } from "../schedule/policyArgument.js"
import type { PolicyValues } from "../schedule/policyOptions.js"
import { lastedFor } from "../schedule/resetting.js"
import { type Place, Roster } from "./roster.js"

const isList = (value: unknown): boolean => Array.isArray(value) && value.length > 0

export const targetSource: Reader<unknown> = checked(
  "a non-empty array, or a function that returns one",
  (value) => isList(value) || typeof value === "function"
)

const targetList: Reader<ReadonlyArray<unknown>> = checked("a non-empty array", isList)

/** A lookup has a circuit of its own, since it can fail whatever the health of the targets. */
export const LOOKUP: Target = { key: "(lookup)" }

export class Failover implements Guard {
  readonly schedule: AnySchedule
  readonly guards: ReadonlyArray<Guard>
  readonly #source: ReadonlyArray<unknown> | Work
  /** What a lookup is wrapped in, innermost first. */
  readonly #lookupGuards: Array<Guard> = []
  readonly #roster: Roster
  #lastFailure: Failure | undefined
  #isLastLap: boolean
  /** The `resetAfter` of a policy whose count is the one lap. */
  readonly #lapResetAfter: number
  #place: Place | undefined

  /** `source` is the list, or the work that looks it up. */
  constructor(source: ReadonlyArray<unknown> | Work, policy: CheckedPolicy, settings: Settings) {
    const values = Schedule.isSchedule(policy) ? undefined : (policy as Partial<PolicyValues>)
    // A policy that gives no count lets each target be tried once, however many there are.
    this.#isLastLap = !!values && (values.maxAttempts ?? values.retries ?? values.intervals) === undefined
    this.schedule = scheduleOf(this.#isLastLap ? { ...values, maxAttempts: Infinity } : policy)
    this.#lapResetAfter = (this.#isLastLap && values?.resetAfter) || Infinity
    this.#source = source
    const { retryOn, attemptTimeout, breaker, name } = settings
    if (typeof source === "function") {
      if (isLimit(attemptTimeout)) this.#lookupGuards.push(attemptTimeoutGuard(attemptTimeout, name))
      if (breaker) this.#lookupGuards.push(breakerGuard(breaker))
    }
    this.guards = guardsFor(retryOn ? { ...settings, retryOn: (error) => this.#retryOn(retryOn, error) } : settings, [
      this
    ])
    this.#roster = new Roster(this.guards)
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
      return this.#attemptAt(run, work, this.#place!, spent, () => this.#choose(run, work, this.#roster.list, spent))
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
      this.#roster.lap.miss()
      return round(run, () => Effect.succeed(found))
    })
  }

  #lookUp(source: Work, attempt: Attempt): Judging {
    const lookup: Attempt = { ...attempt, intent: { target: LOOKUP }, begin: () => attempt.begin() }
    return this.#lookupGuards.reduce((self, guard) => guard.around!(self, lookup, undefined), source(lookup))
  }

  #choose(run: Run, work: Work, found: unknown, spent: number): Round {
    const roster = this.#roster
    roster.follow(read(targetList, found, "targets"), typeof this.#source === "function")
    const fromHere = (isFresh: boolean): Round =>
      Effect.flatMap(roster.firstFree(run), (free) => {
        if (free) {
          roster.lap.advance()
          return this.#attemptAt(run, work, free, spent, () => fromHere(isFresh))
        }
        if (!isFresh) {
          roster.newLap()
          return fromHere(true)
        }
        // No target is free. The guards hold or refuse an attempt at the one that will be first, and so say why.
        return Effect.flatMap(roster.soonest(run), (target): Round => {
          if (roster.hintLeft(run, target) === 0) return this.#attemptAt(run, work, target, spent)
          // The list or a circuit has changed since the schedule was asked, and it has allowed no wait this long.
          return Effect.succeed(giveUp("exhausted", errorOf(this.#lastFailure!)))
        })
      })
    return fromHere(false)
  }

  /** `passOver` goes on with the lap if the circuit has opened since we looked: in another process, or during a hold. */
  #attemptAt(run: Run, work: Work, target: Place, spent: number, passOver?: () => Round): Round {
    const { attempts } = run
    const movable = !this.#roster.lap.isOver
    return Effect.flatMap(round(run, work, { target: (this.#place = target), spent, movable }), (answer): Round => {
      if (!movable || !passOver || run.attempts > attempts) return Effect.succeed(answer)
      if (answer._tag === "GiveUp" && answer.reason === "circuit-open") return passOver()
      // The line of a target that refuses everything hardly moves, so a call leaves it for a target that is well.
      const holder = answer._tag === "Hold" ? holderOf(run) : undefined
      if (!holder?.isAiling?.(target)) return Effect.succeed(answer)
      return Effect.flatMap(this.#roster.trade(run, holder), (other) => {
        if (!other) return Effect.succeed(answer)
        leaveLine(run, holder)
        return this.#attemptAt(run, work, other, spent, passOver)
      })
    })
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
      if (this.#place && lastedFor(this.#lapResetAfter, attempt.lasted)) this.#roster.newLap(this.#place)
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
    return Effect.flatMap(this.#roster.firstFree(run), (free): Judging => {
      if (free) return Effect.succeed({ ...before(free), pacing: { immediate: true } })
      if (this.#isLastLap) return Effect.succeed({ ...failure, final: "exhausted" })
      if (this.#roster.isEmpty) return Effect.succeed(before())
      return Effect.map(this.#roster.soonest(run), (target) => ({
        ...before(target),
        pacing: { asked: this.#roster.hintLeft(run, target) }
      }))
    })
  }

  beforeRetry({ run, failure, offer }: Retry): undefined {
    // At the end of a lap, the wait itself is as long as the hint.
    if (!this.#place || !failure.pacing?.immediate || offer.hint === 0) return
    this.#roster.noteHint(run, this.#place, offer.hint)
  }
}
