/**
 * The host for Promise code, which waits and settles. Each round runs on a short fiber; between rounds a call is this
 * record and one timer, or a place in a guard's queue.
 */
import {
  admit,
  type Answer,
  type AnySchedule,
  type AsyncScope,
  captureScope,
  conclude,
  currentEnclosure,
  CurrentEnclosure,
  fault,
  type GiveUp,
  giveUp,
  type Guard,
  guardsFor,
  isLimit,
  noSettings,
  PlainContext,
  type PlainHost,
  plainWork,
  type Play,
  round,
  Run,
  runInScope,
  type Verdict,
  whenReady,
  type Work
} from "@retrykit/core/internal/index"
import { discardLate, streamIn } from "@retrykit/core/internal/parts"
import * as Cause from "effect/Cause"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import type * as Exit from "effect/Exit"
import type * as Fiber from "effect/Fiber"
import type { Task } from "../types.js"
import { follow, restack, soon } from "./asyncStack.js"
import type { CallSettings } from "./callOptions.js"
import { type Runtime, runtimeFor } from "./runtime.js"
import { watchWhileAlive } from "./signalLink.js"
import { catchUp, unwatch, watch, type Watcher } from "./signals.js"
import { stopTimer, type Timer } from "./timer.js"

type Settle = (value: unknown) => void

/** It is made out here so that it holds nothing of the call, whose result could then never be collected. */
const aborting = (context: PlainContext): Watcher => ({ aborted: (reason) => PlainContext.abort(context, reason) })

export class Call extends Run<CallSettings> implements PlainHost, Watcher {
  /** For an executor: called once the caller has its answer, and nothing more is to run. */
  onSettled: (() => void) | undefined
  protected readonly runtime: Runtime
  protected resolve!: Settle
  readonly #fn: Task<unknown>
  readonly #play: Play
  readonly #scope: AsyncScope | undefined
  /** Cleared once the promise is settled. */
  #reject: Settle | undefined
  #timer: Timer | undefined
  #deadline: Timer | undefined
  #fiber: Fiber.Fiber<unknown, unknown> | undefined

  constructor(
    fn: Task<unknown>,
    schedule: AnySchedule,
    settings: CallSettings,
    guards: ReadonlyArray<Guard> = guardsFor(settings),
    play: Play = round
  ) {
    const runtime = runtimeFor(settings)
    super(schedule, settings, guards, runtime.clock)
    this.runtime = runtime
    this.enclosure = currentEnclosure() ?? Context.get(runtime.context, CurrentEnclosure)
    this.#fn = fn
    this.#play = play
    // With no options, nothing but its own timer moves a call on.
    this.#scope = settings === noSettings ? undefined : captureScope()
  }

  get services(): Context.Context<never> {
    return this.runtime.context
  }

  override after(millis: number, f: () => void): () => void {
    const timer = this.runtime.after(millis, f)
    return () => stopTimer(timer)
  }

  // Starting

  /** Plays the first round before it returns. `first` stands in for the task in that round. */
  start<T = never>(first?: Work): Promise<T> {
    return this.#open(() => this.#round(first))
  }

  /** Plays the first round once the caller has returned. The call takes its place in any queue now. */
  startSoon<T = never>(): Promise<T> {
    return this.#open(() => {
      const refusal = admit(this.nextAttempt())
      if (refusal) this.#act(refusal)
      else this.#roundSoon()
    })
  }

  #open<T>(begin: () => void): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      this.resolve = resolve as Settle
      this.#reject = reject
      const { signal, timeout } = this.settings
      if (signal) watch(signal, this)
      if (this.verdict) return
      if (isLimit(timeout)) this.#deadline = this.runtime.after(this.timeLeft(), () => this.stop(this.timedOut()))
      begin()
    })
  }

  // Playing a round, and waiting for the next

  #round(work: Work = plainWork(this.#fn, this)): void {
    if (this.verdict) return
    const play = Effect.withFiber((fiber) => {
      // It is noted before it runs, because a task or a hook may cancel its own call.
      this.#fiber = fiber
      return this.#play(this, work)
    })
    this.runtime.fork(play).addObserver((exit) => this.#answered(exit))
  }

  #answered(exit: Exit.Exit<Answer, unknown>): void {
    this.#fiber = undefined
    if (this.verdict) return
    // The fiber ends in the async context of its attempt, which a tracer may have changed.
    runInScope(this.#scope, () => this.#act(exit._tag === "Success" ? exit.value : fault(exit.cause)))
  }

  #act(answer: Answer): void {
    if (answer._tag === "Wait") this.#wait(answer.delay)
    else if (answer._tag === "Hold") whenReady(answer.permit, () => runInScope(this.#scope, () => this.#roundSoon()))
    else this.#end(answer)
  }

  #wait(delay: number): void {
    const isSkipped = this.runtime.skips?.(delay)
    if (isSkipped) this.skip(delay)
    this.#timer = this.runtime.after(isSkipped ? 0 : delay, () => this.#roundSoon())
  }

  #roundSoon(): void {
    this.#timer = undefined
    soon(this.resolve, () => this.#round())
  }

  // The task's promise

  follow(returned: unknown, onValue: Settle, onError: Settle, context: PlainContext): void {
    const { signal } = this.settings
    const onResult = (result: unknown): void => {
      // A body that is read after the run has ended must still stop when the caller aborts.
      const stream = signal && PlainContext.usesSignal(context) && streamIn(result)
      if (stream) watchWhileAlive(signal, stream, aborting(context))
      onValue(result)
    }
    follow(Promise.resolve(returned), this.resolve, onResult, (error) => {
      catchUp(signal)
      onError(error)
    })
  }

  late(result: unknown): void {
    const { onDiscard } = this.settings
    if (onDiscard) this.runtime.fork(discardLate(onDiscard, result))
  }

  // Settling

  aborted(reason: unknown): void {
    this.stop(giveUp("aborted", reason))
  }

  cancel(reason: unknown = new DOMException("The call was cancelled", "AbortError")): void {
    this.aborted(reason)
  }

  /** Ends the run from outside. If it has ended already, this only stops waiting for its last hook. */
  stop(verdict: GiveUp): void {
    if (!this.verdict) return runInScope(this.#scope, () => this.#end(verdict))
    this.#settle(this.verdict)
    this.onSettled?.()
  }

  #end(verdict: Verdict): void {
    this.verdict = verdict
    stopTimer(this.#timer)
    stopTimer(this.#deadline)
    this.#fiber?.interruptUnsafe()
    const reason = verdict._tag === "GiveUp" ? verdict.reason : "not-retryable"
    this.runtime.fork(conclude(this, verdict)).addObserver((exit) => {
      this.#settle(exit._tag === "Success" ? exit.value! : giveUp(reason, Cause.squash(exit.cause)))
    })
    // An abort is prompt: it does not wait for an async `onFailure`.
    if (reason === "aborted") this.#settle(verdict)
  }

  #settle(verdict: Verdict): void {
    const reject = this.#reject
    if (!reject) return
    this.#reject = undefined
    if (this.settings.signal) unwatch(this.settings.signal, this)
    const finishing = this.deliver(verdict, reject)
    if (finishing) void finishing.catch(() => {}).then(this.onSettled)
    else this.onSettled?.()
  }

  /** Settles the promise. A shutdown also waits for the work that this returns. */
  protected deliver(verdict: Verdict, reject: Settle): Promise<unknown> | undefined {
    const { timerError } = this
    if (verdict._tag === "Done") this.resolve(verdict.value)
    else if (timerError && timerError === verdict.error) soon(this.resolve, () => reject(restack(timerError)))
    else reject(verdict.error)
    return undefined
  }
}
