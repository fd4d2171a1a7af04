/**
 * The host for Promise code. Rounds run on short fibers; between them a call is this record and one host timer, with
 * no fiber and no executor slot.
 */
import {
  afterBail,
  type Answer,
  type AnySchedule,
  conclude,
  countAttempt,
  discardRest,
  Durations,
  fault,
  type GiveUp,
  giveUp,
  hold,
  judgesResults,
  type Outcome,
  round,
  Run,
  type Task as RoundTask,
  TaskContext,
  type Verdict,
  wrapsAttempts
} from "@retrykit/core/internal/index"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import type * as Exit from "effect/Exit"
import type * as Fiber from "effect/Fiber"
import type { Task } from "../types.js"
import { type AsyncScope, captureScope, runInScope } from "./asyncScope.js"
import { finishRound } from "./outcome.js"
import type { Job, Ticket } from "./pool.js"
import { runtimeFor } from "./runtime.js"
import type { CallSettings } from "./callOptions.js"
import { unwatch, watch, type Watcher } from "./signals.js"
import { stopTimer, type Timer } from "./timer.js"

const resolved = Promise.resolve()

// oxlint-disable-next-line unicorn/no-thenable -- a promise that adopts this never settles, and is not retained
const never = { then(): void {} }

type Continuation = (call: Call, attempt: TaskContext, outcome: Outcome) => void

export class Call extends Run implements Job, Watcher {
  declare readonly settings: CallSettings
  readonly #fn: Task<unknown>
  protected resolve!: (value: unknown) => void
  #reject!: (error: unknown) => void
  /** What is under way: a wait, a fiber, or an attempt that was called directly. */
  #timer: Timer | undefined
  #fiber: Fiber.Fiber<unknown, unknown> | undefined
  #attempt: TaskContext | undefined
  #deadline: Timer | undefined
  #ticket: Ticket | undefined
  #scope: AsyncScope | undefined
  /** Set when the run ends. The promise settles once `onFailure` has been told. */
  #verdict: Verdict | undefined
  #settled = false

  constructor(fn: Task<unknown>, schedule: AnySchedule, settings: CallSettings) {
    super(schedule, settings, runtimeFor(settings).clock)
    this.#fn = fn
  }

  /** With `atOnce`, the first attempt is made before this returns. */
  start<T = never>(atOnce: boolean): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      this.#connect(resolve as (value: unknown) => void, reject)
      if (this.#verdict) return
      const { executor, timeout } = this.settings
      const admission = executor?.admit(this)
      if (admission && "reason" in admission) return this.stop(admission)
      this.#ticket = admission
      if (Durations.isLimit(timeout)) this.#deadline = runtimeFor(this.settings).after(timeout, Call.#expire, this)
      if (!this.#takeSlot()) return
      if (atOnce) this.#begin()
      else this.#beginSoon()
    })
  }

  /** Takes over from a first attempt that is under way, for a promise that exists already. */
  adopt(
    attempt: TaskContext,
    pending: Promise<unknown>,
    resolve: (value: unknown) => void,
    reject: (error: unknown) => void
  ): void {
    countAttempt(this)
    this.#attempt = attempt
    this.#connect(resolve, reject)
    this.#follow(attempt, pending, Call.#attempted)
  }

  #connect(resolve: (value: unknown) => void, reject: (error: unknown) => void): void {
    this.resolve = resolve
    this.#reject = reject
    const { signal, executor, onFailure, onDiscard, logger, name } = this.settings
    if (executor ?? onFailure ?? onDiscard ?? logger ?? name) this.#scope = captureScope()
    if (signal) watch(signal, this)
  }

  // Starting a round

  #takeSlot(): boolean {
    return !this.#ticket || this.settings.executor!.acquire(this.#ticket)
  }

  #freeSlot(): void {
    if (this.#ticket) this.settings.executor!.release(this.#ticket)
  }

  granted(): void {
    runInScope(this.#scope, () => this.#beginSoon())
  }

  static #wake(call: Call): void {
    call.#timer = undefined
    if (call.#takeSlot()) call.#beginSoon()
  }

  static #expire(call: Call): void {
    call.stop(call.timedOut())
  }

  #beginSoon(): void {
    this.#leadToCaller(resolved.then(() => (this.#begin(), never)))
  }

  /**
   * V8 builds an async stack by following promises to one that is awaited, and it can follow a `resolve` function. So
   * errors made before `step` ends show the caller. `step` never fulfils: the link is only for show.
   */
  #leadToCaller(step: Promise<unknown>, onError?: (error: unknown) => void): void {
    void step.then(this.resolve, onError)
  }

  #begin(): void {
    if (this.#verdict) return
    const wrapped = this.roundOnFiber()
    if (wrapped) return this.#fork(() => wrapped)
    const attempt = (this.#attempt = new TaskContext(countAttempt(this)))
    this.#invoke(attempt, Call.#attempted)
  }

  /** The next round, if its attempt has to run inside it. Otherwise the task is called directly, which is cheaper. */
  protected roundOnFiber(): Effect.Effect<Answer, unknown> | undefined {
    return wrapsAttempts(this.settings) ? round(this, this.task()) : undefined
  }

  /** The task as an Effect, whose interruption aborts the attempt's signal. */
  protected task(): RoundTask {
    return (current) =>
      Effect.callback((resume) => {
        const attempt = (current.context = new TaskContext(current.number))
        let abandoned = false
        this.#invoke(attempt, (_, __, outcome) => {
          if (abandoned || this.#verdict) return this.#discardLate(outcome)
          this.#freeSlot()
          const { ok, value } = afterBail(this, attempt, outcome)
          resume(ok ? Effect.succeed(value) : Effect.fail(value))
        })
        return Effect.sync(() => {
          abandoned = true
          this.#freeSlot()
          TaskContext.abort(attempt, this.#verdict?._tag === "GiveUp" ? this.#verdict.error : current.timedOut)
        })
      })
  }

  #invoke(attempt: TaskContext, then: Continuation): void {
    const fn = this.#fn
    let pending: Promise<unknown>
    try {
      pending = Promise.resolve(fn(attempt))
    } catch (value) {
      return then(this, attempt, { ok: false, value })
    }
    this.#follow(attempt, pending, then)
  }

  #follow(attempt: TaskContext, pending: Promise<unknown>, then: Continuation): void {
    this.#leadToCaller(
      pending.then((value) => (then(this, attempt, { ok: true, value }), never)),
      (value) => then(this, attempt, { ok: false, value })
    )
  }

  // Finishing a round

  static #attempted(call: Call, attempt: TaskContext, finished: Outcome): void {
    const { settings } = call
    if (call.#verdict) return call.#discardLate(finished)
    call.#attempt = undefined
    call.#freeSlot()
    const outcome = afterBail(call, attempt, finished)
    // A result that nothing judges is the end of the run, so it needs no fiber.
    if (outcome.ok && !judgesResults(settings)) call.#end({ _tag: "Done", value: outcome.value, result: outcome.value })
    else call.#fork(() => finishRound(call, outcome))
  }

  #discardLate({ ok, value }: Outcome): void {
    if (!ok || !this.settings.onDiscard) return
    const late = new Run(this.schedule, this.settings, this.clock)
    hold(late, value)
    runtimeFor(this.settings).fork(discardRest(late))
  }

  #fork(body: () => Effect.Effect<Answer, unknown>): void {
    // The fiber is noted before it runs, because a hook may cancel its own call.
    const fiber = runtimeFor(this.settings).fork(Effect.withFiber((self) => ((this.#fiber = self), body())))
    const exit = fiber.pollUnsafe()
    if (exit) this.#answered(exit)
    else fiber.addObserver((exit) => this.#answered(exit))
  }

  #answered(exit: Exit.Exit<Answer, unknown>): void {
    this.#fiber = undefined
    if (this.#verdict) return
    const answer = exit._tag === "Success" ? exit.value : fault(exit.cause)
    if (answer._tag === "Wait") this.#timer = runtimeFor(this.settings).after(answer.delay, Call.#wake, this)
    else this.#end(answer)
  }

  // Ending the run

  cancel(reason: unknown = new DOMException("The call was cancelled", "AbortError")): void {
    this.aborted(reason)
  }

  aborted(reason: unknown): void {
    this.stop(giveUp("aborted", reason))
  }

  /** Ends the run from outside. If it has ended already, this only stops waiting for its last hook. */
  stop(verdict: GiveUp): void {
    if (this.#verdict) {
      this.#settle(this.#verdict)
      this.#leave()
    } else {
      runInScope(this.#scope, () => this.#end(verdict))
    }
  }

  #end(verdict: Verdict): void {
    this.#verdict = verdict
    stopTimer(this.#timer)
    stopTimer(this.#deadline)
    this.#fiber?.interruptUnsafe()
    if (this.#attempt) TaskContext.abort(this.#attempt, (verdict as GiveUp).error)
    this.#freeSlot()
    const telling = conclude(this, verdict)
    if (telling) this.#tell(telling, verdict)
    // An abort is prompt: it does not wait for an async `onFailure`.
    if (!telling || (verdict._tag === "GiveUp" && verdict.reason === "aborted")) this.#settle(verdict)
  }

  #tell(telling: Effect.Effect<unknown, unknown>, verdict: Verdict): void {
    runtimeFor(this.settings)
      .fork(telling)
      .addObserver((exit) => {
        const reason = verdict._tag === "GiveUp" ? verdict.reason : "not-retryable"
        this.#settle(exit._tag === "Success" ? verdict : giveUp(reason, Cause.squash(exit.cause)))
      })
  }

  #settle(verdict: Verdict): void {
    if (this.#settled) return
    this.#settled = true
    if (this.settings.signal) unwatch(this.settings.signal, this)
    const finishing = this.deliver(verdict)
    if (finishing) void finishing.catch(() => {}).then(() => this.#leave())
    else this.#leave()
  }

  #leave(): void {
    if (this.#ticket) this.settings.executor!.leave(this.#ticket)
  }

  /** Settles the promise. A shutdown also waits for the work that this returns. */
  protected deliver(verdict: Verdict): Promise<unknown> | undefined {
    if (verdict._tag === "Done") this.resolve(verdict.value)
    else this.#reject(verdict.error)
    return undefined
  }
}
