/**
 * The host for Promise code, which waits and settles. Each round runs on a short fiber; between rounds a call is this
 * record and one timer, or a place in a guard's line.
 */
import {
  type Answer,
  type AnySchedule,
  conclude,
  discardLate,
  fault,
  type GiveUp,
  giveUp,
  type Guard,
  guardsFor,
  isLimit,
  leastGuards,
  type PlainHost,
  plainWork,
  type Play,
  reserve,
  round,
  Run,
  timedOut,
  type Verdict,
  whenReady,
  type Work
} from "@retrykit/core/internal/index"
import * as Cause from "effect/Cause"
import type * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import type * as Exit from "effect/Exit"
import type * as Fiber from "effect/Fiber"
import type { Task } from "../types.js"
import { type AsyncScope, captureScope, runInScope } from "./asyncScope.js"
import { follow, restack, soon } from "./asyncStack.js"
import type { CallSettings } from "./callOptions.js"
import { type Runtime, runtimeFor } from "./runtime.js"
import { catchUp, unwatch, watch, type Watcher } from "./signals.js"
import { stopTimer, type Timer } from "./timer.js"

type Settle = (value: unknown) => void

export class Call extends Run implements PlainHost, Watcher {
  readonly settings: CallSettings
  protected readonly runtime: Runtime
  readonly #fn: Task<unknown>
  readonly #play: Play
  protected resolve!: Settle
  /** Cleared once the promise is settled, which is when the verdict has been told. */
  #reject: Settle | undefined
  #timer: Timer | undefined
  #deadline: Timer | undefined
  #fiber: Fiber.Fiber<unknown, unknown> | undefined
  #scope: AsyncScope | undefined

  constructor(
    fn: Task<unknown>,
    schedule: AnySchedule,
    settings: CallSettings,
    guards: ReadonlyArray<Guard> = guardsFor(settings),
    play: Play = round
  ) {
    const runtime = runtimeFor(settings)
    super(schedule, guards, runtime.clock)
    this.runtime = runtime
    this.settings = settings
    this.#fn = fn
    this.#play = play
  }

  get services(): Context.Context<never> {
    return this.runtime.context
  }

  /**
   * The first attempt is made before this returns, unless it is `deferred`. It takes its place in line even then.
   * `refusal` is what the guards have answered, if they were asked already.
   */
  start<T = never>(deferred?: boolean, refusal?: Answer): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      this.#connect(resolve as Settle, reject)
      const { signal, timeout, name } = this.settings
      if (signal) watch(signal, this)
      if (this.verdict) return
      if (isLimit(timeout)) {
        this.#deadline = this.runtime.after(timeout, () => this.stop(timedOut(this, timeout, name)))
      }
      if (!deferred) return this.#round()
      const answer = refusal ?? reserve(this)
      if (answer) this.#act(answer)
      else this.#roundSoon()
    })
  }

  /** Takes over a promise that exists already, and a first attempt that `work` stands for. */
  adopt(work: Work, resolve: Settle, reject: Settle): void {
    this.#connect(resolve, reject)
    const { signal } = this.settings
    // An abort that came first must find the attempt under way, to reach its signal. The round below is then not played.
    if (signal?.aborted) this.#round(work)
    if (signal) watch(signal, this)
    this.#round(work)
  }

  #connect(resolve: Settle, reject: Settle): void {
    this.resolve = resolve
    this.#reject = reject
    if (this.guards !== leastGuards) this.#scope = captureScope()
  }

  follow(returned: unknown, onValue: Settle, onError: Settle): void {
    follow(Promise.resolve(returned), this.resolve, onValue, (error) => (catchUp(this.settings.signal), onError(error)))
  }

  late(result: unknown): void {
    const { onDiscard } = this.settings
    if (onDiscard) this.runtime.fork(discardLate(onDiscard, result))
  }

  // Waiting

  #roundSoon(): void {
    this.#timer = undefined
    soon(this.resolve, () => this.#round())
  }

  #round(work: Work = plainWork(this.#fn, this)): void {
    if (this.verdict) return
    // The fiber is noted before it runs, because a task or a hook may cancel its own call.
    const play = Effect.withFiber((self) => ((this.#fiber = self), this.#play(this, work)))
    this.runtime.fork(play).addObserver((exit) => this.#answered(exit))
  }

  #answered(exit: Exit.Exit<Answer, unknown>): void {
    this.#fiber = undefined
    // The fiber ends in the async context of its attempt, which a tracer may have changed.
    if (!this.verdict)
      runInScope(this.#scope, () => this.#act(exit._tag === "Success" ? exit.value : fault(exit.cause)))
  }

  // A bound method weighs half of what a closure does, and every waiting call holds one.
  #act(answer: Answer): void {
    const { after, skip } = this.runtime
    if (answer._tag === "Wait") this.#timer = after(skip?.(answer.delay) ?? answer.delay, this.#roundSoon.bind(this))
    else if (answer._tag === "Hold") whenReady(answer.permit, this.#granted.bind(this))
    else this.#end(answer)
  }

  #granted(): void {
    runInScope(this.#scope, () => this.#roundSoon())
  }

  // Settling

  aborted(reason: unknown): void {
    this.stop(giveUp("aborted", reason))
  }

  /** Ends the run from outside. If it has ended already, this only stops waiting for its last hook. */
  stop(verdict: GiveUp): void {
    if (!this.verdict) return runInScope(this.#scope, () => this.#end(verdict))
    this.#settle(this.verdict)
    this.#leave()
  }

  #end(verdict: Verdict): void {
    this.verdict = verdict
    stopTimer(this.#timer)
    stopTimer(this.#deadline)
    this.#fiber?.interruptUnsafe()
    const telling = conclude(this, verdict)
    if (!telling) return this.#settle(verdict)
    const reason = verdict._tag === "GiveUp" ? verdict.reason : "not-retryable"
    this.runtime
      .fork(telling)
      .addObserver((exit) => this.#settle(exit._tag === "Success" ? verdict : giveUp(reason, Cause.squash(exit.cause))))
    // An abort is prompt: it does not wait for an async `onFailure`.
    if (reason === "aborted") this.#settle(verdict)
  }

  #settle(verdict: Verdict): void {
    const reject = this.#reject
    if (!reject) return
    this.#reject = undefined
    if (this.settings.signal) unwatch(this.settings.signal, this)
    const finishing = this.deliver(verdict, reject)
    if (finishing) void finishing.catch(() => {}).then(() => this.#leave())
    else this.#leave()
  }

  #leave(): void {
    for (const guard of this.guards) guard.onSettled?.(this)
  }

  /** Settles the promise. A shutdown also waits for the work that this returns. */
  protected deliver(verdict: Verdict, reject: Settle): Promise<unknown> | undefined {
    const { raised } = this
    if (verdict._tag === "Done") this.resolve(verdict.value)
    else if (raised && raised === verdict.error) soon(this.resolve, () => (restack(raised), reject(raised)))
    else reject(verdict.error)
    return undefined
  }
}

/** This is no method, so that a bundle which never cancels does without it. */
export const cancelCall = (
  call: Call,
  reason: unknown = new DOMException("The call was cancelled", "AbortError")
): void => call.aborted(reason)
