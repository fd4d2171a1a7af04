/** Failover: an attempt at each free target in turn, and a wait between passes over the list. */
import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import { liftMarks, wasExhausted } from "../failures/exhausted.js"
import { attemptTimeoutGuard } from "../guards/attemptTimeout.js"
import { breakerGuard } from "../guards/breaker.js"
import { guardsFor, guardsWithoutRequest } from "../hosts/guardOrder.js"
import type { Settings } from "../hosts/optionTable.js"
import { atTarget } from "../hosts/targets.js"
import { isLimit } from "../input/duration.js"
import { checked, read, type Reader } from "../input/readers.js"
import { invoke } from "../input/userFunction.js"
import { type Failure, giveUpOn, isFailure } from "../round/answer.js"
import type { Attempt, Guard, Judging, Retry } from "../round/guard.js"
import { admit, type Play, type Round, round, type Work } from "../round/round.js"
import type { Run } from "../round/run.js"
import { type AnySchedule, type CheckedPolicy, scheduleOf } from "../schedule/policyArgument.js"
import type { PolicyValues } from "../schedule/policyOptions.js"
import { lastedFor } from "../schedule/resetting.js"
import { type Target, TargetList } from "./targetList.js"

const isList = (value: unknown): boolean => Array.isArray(value) && value.length > 0

export const targetSource: Reader<unknown> = checked(
  "a non-empty array, or a function that returns one",
  (value) => isList(value) || typeof value === "function"
)

const nonEmptyList: Reader<ReadonlyArray<unknown>> = checked("a non-empty array", isList)

/** A lookup has a circuit of its own, since it can fail whatever the health of the targets. */
export const LOOKUP = "(lookup)"

export class Failover implements Guard {
  readonly schedule: AnySchedule
  /** Those of an attempt that has no target yet. */
  readonly guards: ReadonlyArray<Guard>
  readonly #settings: Settings
  readonly #source: ReadonlyArray<unknown> | Work
  readonly #targets: TargetList
  /** The `resetAfter` of a policy whose count is the one pass. */
  readonly #passResetAfter: number
  #isLastPass: boolean
  #current: Target | undefined

  /** `source` is the list, or the work that looks it up. */
  constructor(source: ReadonlyArray<unknown> | Work, policy: CheckedPolicy, settings: Settings) {
    const values = Schedule.isSchedule(policy) ? undefined : (policy as Partial<PolicyValues>)
    // A policy that gives no count lets each target be tried once, however many there are.
    this.#isLastPass = !!values && (values.maxAttempts ?? values.retries ?? values.intervals) === undefined
    this.schedule = scheduleOf(this.#isLastPass ? { ...values, maxAttempts: Infinity } : policy)
    this.#passResetAfter = (this.#isLastPass && values?.resetAfter) || Infinity
    this.#source = source
    const { retryOn } = settings
    this.#settings = retryOn ? { ...settings, retryOn: (error) => this.#retryOn(retryOn, error) } : settings
    this.guards = guardsWithoutRequest(this.#settings, [this])
    this.#targets = new TargetList(this.#settings)
  }

  /** The target of the attempt that is being made. */
  get target(): unknown {
    return this.#current!.value
  }

  // Before the attempt: the choice

  readonly play: Play = (run, work) => {
    const source = this.#source
    const attempt = run.nextAttempt()
    // An attempt that was held at a target goes on there.
    if (attempt.guards !== this.guards) {
      return this.#attemptAt(run, work, this.#current!, () => this.#choose(run, work, this.#targets.all))
    }
    // The lookup is part of the attempt, so it waits for the guards that do not go by target.
    const refusal = admit(attempt)
    if (refusal) return Effect.succeed(refusal)
    this.#current = undefined
    if (typeof source !== "function") return this.#choose(run, work, source)

    const start = run.measured()
    return Effect.flatMap(this.#lookUp(source, attempt), (found) => {
      if (found._tag === "GiveUp") return Effect.succeed(found)
      if (found._tag !== "Done") {
        this.#targets.pass.miss()
        return round(run, () => Effect.succeed(found))
      }
      attempt.lasted = run.measured() - start
      return this.#choose(run, work, found.value)
    })
  }

  #lookUp(source: Work, attempt: Attempt): Judging {
    const { attemptTimeout, breaker } = atTarget(this.#settings, LOOKUP)
    let self = source(attempt)
    if (isLimit(attemptTimeout)) self = attemptTimeoutGuard(attemptTimeout).around!(self, attempt, undefined)
    return breaker ? breakerGuard(breaker).around!(self, attempt, undefined) : self
  }

  #choose(run: Run, work: Work, found: unknown): Round {
    const targets = this.#targets
    targets.follow(read(nonEmptyList, found, "targets"), typeof this.#source === "function")
    const fromHere = (isNewPass: boolean): Round =>
      Effect.flatMap(targets.firstFree(run), (free) => {
        if (free) {
          targets.pass.advance()
          return this.#attemptAt(run, work, free, () => fromHere(isNewPass))
        }
        if (!isNewPass) {
          targets.newPass()
          return fromHere(true)
        }
        // No target is free. The guards hold or refuse an attempt at the one that will be first, and so say why.
        return Effect.flatMap(targets.soonest(run), (target): Round => {
          if (targets.hintLeft(run, target) === 0) return this.#attemptAt(run, work, target)
          // The list or a circuit has changed since the schedule was asked, and it has allowed no wait this long.
          return Effect.succeed(giveUpOn("exhausted", run.lastFailure!))
        })
      })
    return fromHere(false)
  }

  /** `skip` goes on with the pass if the target turns the attempt away. */
  #attemptAt(run: Run, work: Work, target: Target, skip?: () => Round): Round {
    const { attempts } = run
    const hasOthers = !this.#targets.pass.isOver
    const attempt = run.nextAttempt()
    if (target !== this.#current) attempt.guards = guardsFor(target.settings, [this])
    this.#current = target
    return Effect.flatMap(round(run, work, attempt), (answer): Round => {
      if (!hasOthers || !skip || run.attempts > attempts) return Effect.succeed(answer)
      if (answer._tag === "GiveUp" && ["circuit-open", "queue-full"].includes(answer.reason)) {
        run.upcoming = attempt
        return skip()
      }
      const { throttle } = target.settings
      if (answer._tag !== "Hold" || !throttle) return Effect.succeed(answer)
      // The queue of a target that refuses everything hardly moves, so a call leaves it for one that is healthy.
      const other = throttle.isFailing() ? this.#targets.swapForHealthy(run) : Effect.undefined
      return Effect.flatMap(other, (healthy) => {
        if (healthy) return this.#attemptAt(run, work, healthy, skip)
        throttle.wakeIfFailing(answer.permit)
        return Effect.succeed(answer)
      })
    })
  }

  // After a failure: the wait

  /** That a layer inside has run out on one target is no reason to spare the others, only to make no further pass. */
  #retryOn(retryOn: (error: unknown) => unknown, error: unknown): Effect.Effect<unknown, unknown> {
    const ask = invoke(() => retryOn(error))
    return Effect.flatMap(ask, (retryable) => {
      if (retryable || !wasExhausted(error)) return Effect.succeed(retryable)
      this.#isLastPass = true
      return Effect.ensuring(ask, Effect.sync(liftMarks(error)))
    })
  }

  around(self: Judging, attempt: Attempt): Judging {
    return Effect.flatMap(self, (judgement) => {
      if (!isFailure(judgement) || judgement.final) return Effect.succeed(judgement)
      if (this.#current && lastedFor(this.#passResetAfter, attempt.lasted)) this.#targets.newPass(this.#current)
      return this.#lookAhead(attempt, judgement)
    })
  }

  /** Finds where a retry would go. That sets its pace, and it is put to the guards of that target. */
  #lookAhead(attempt: Attempt, failure: Failure): Judging {
    const [{ run }, targets] = [attempt, this.#targets]
    const retriedAt = (target: Target | undefined, pacing?: Failure["pacing"]): Failure => {
      // After a lookup, which may bring other targets, only its own circuit is sure to be in the way.
      const settings = target && Array.isArray(this.#source) ? target.settings : atTarget(this.#settings, LOOKUP)
      attempt.guards = guardsFor(settings, [this])
      return { ...failure, pacing }
    }
    return Effect.flatMap(targets.firstFree(run), (free): Judging => {
      if (free) return Effect.succeed(retriedAt(free, { immediate: true }))
      if (this.#isLastPass) return Effect.succeed({ ...failure, final: "exhausted" })
      if (targets.all.length === 0) return Effect.succeed(retriedAt(undefined))
      return Effect.map(targets.soonest(run), (target) => retriedAt(target, { asked: targets.hintLeft(run, target) }))
    })
  }

  beforeRetry({ run, failure, decision }: Retry): undefined {
    // At the end of a pass, the wait itself is as long as the hint.
    if (!this.#current || !failure.pacing?.immediate || decision.hint === 0) return
    this.#targets.noteHint(run, this.#current, decision.hint)
  }
}
