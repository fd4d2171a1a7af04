/** The value that `Throttle.make` returns, its keys, and the guard that it gives to a call. */
import * as Effect from "effect/Effect"
import type * as Exit from "effect/Exit"
import { causeChain } from "../../failures/causes.js"
import { askedWait, isOverload } from "../../failures/reading.js"
import { responseOf } from "../../failures/response.js"
import { checked, inspect, isObject, read } from "../../input/readers.js"
import { invoke } from "../../input/userFunction.js"
import type { Done, Failure, GiveUp, Judgement, Permit, Target } from "../../round/answer.js"
import type { Attempt, Guard, Judging, RunState } from "../../round/guard.js"
import { leased, reclaim, unleased } from "../lease.js"
import type { Registry } from "./registry.js"
import type { Ending, Limiter } from "./limiter.js"
import type { Stats, Terms, Throttle, ThrottleSetting } from "./setting.js"
import type { Waiter } from "./waiter.js"

const throttleKey = checked<string | number>(
  "a string or a finite number",
  (value) => typeof value === "string" || Number.isFinite(value)
)

/** The length keeps `for("a").for("b")` apart from any one key. */
const within = (path: string, key: string): string => `${path}${key.length}:${key}`

/** Ours, Effect's, and what `AbortSignal.timeout` and HTTP clients throw. */
const isTimeout = (failure: unknown): boolean =>
  !!inspect(failure, () =>
    causeChain(failure).some(({ name }) => name === "AttemptTimeoutError" || name === "TimeoutError")
  )

const isOverloadError = (error: unknown): boolean => isOverload(error) || isTimeout(error)

/** Only a response with a bad status can be one. The rest of the reading would double the cost of a call. */
const isOverloadResult = (result: unknown): boolean =>
  isObject(result) && !!inspect(result, () => (responseOf([result])?.status ?? 0) >= 400) && isOverload(result)

const outcomeOf = (judgement: Done | Failure): unknown =>
  judgement._tag === "Done" ? judgement.result : judgement.input

const waiterOf = (permit: Permit | undefined) => unleased(permit) as Waiter<Limiter> | undefined

/** It finds its limiter at each use, so a key that was forgotten while someone kept its throttle never has two. */
export class Throttler implements Throttle<never>, ThrottleSetting {
  readonly "~retrykit/Throttle" = {}
  readonly #registry: Registry<Throttler>
  readonly #path: string

  constructor(registry: Registry<Throttler>, path: string) {
    this.#registry = registry
    this.#path = path
  }

  for(key: string | number): Throttler {
    const path = within(this.#path, String(read(throttleKey, key, "key")))
    return (this.#registry.entry(path).handle ??= new Throttler(this.#registry, path))
  }

  stats(): Stats {
    const { limiter } = this.#registry.entry(this.#path)
    const pausedFor = Math.max(0, limiter.controller.pausedUntil - this.#registry.time.now())
    return { ...limiter.limitsNow(), running: limiter.controller.running, held: limiter.held, pausedFor }
  }

  guard(terms: Terms): Guard {
    return new ThrottleGuard(this.#registry, this.#path, terms)
  }
}

class ThrottleGuard implements Guard {
  readonly #registry: Registry<unknown>
  readonly #path: string
  readonly #terms: Terms

  constructor(registry: Registry<unknown>, path: string, terms: Terms) {
    this.#registry = registry
    this.#path = path
    this.#terms = terms
  }

  /** The user's own reading may be async. */
  get onlyWatches(): boolean {
    return !this.#registry.limits.isOverload
  }

  #limiter(target: Target | undefined): Limiter {
    return this.#registry.entry(target ? within(this.#path, target.key) : this.#path).limiter
  }

  admit(attempt: Attempt): Permit | GiveUp | undefined {
    if (attempt.intent.local) return undefined
    this.#registry.time.clock = attempt.run.clock
    reclaim()
    const reply = this.#limiter(attempt.intent.target).admit(attempt, this.#terms)
    return "reason" in reply ? reply : leased(reply, attempt.run)
  }

  around(self: Judging, attempt: Attempt, permit: Permit | undefined): Judging {
    const waiter = waiterOf(permit)
    if (!waiter) return self
    const given = this.#registry.limits.isOverload
    const judged = given
      ? Effect.tap(self, (judgement) =>
          judgement._tag === "GiveUp"
            ? Effect.void
            : Effect.map(
                invoke(() => given(outcomeOf(judgement))),
                (answer) => waiter.limiter.finish(waiter, this.#ending(outcomeOf(judgement), !!answer, attempt.run))
              )
        )
      : self
    return Effect.onExitPrimitive(judged, (exit: Exit.Exit<Judgement, unknown>): undefined => {
      if (exit._tag === "Failure") waiter.limiter.finish(waiter, "abandoned")
      // After a `GiveUp` the attempt was never made, and the round gives the turn back.
      else if (!given && exit.value._tag !== "GiveUp") this.#finish(exit.value, attempt, permit)
    })
  }

  onSuccess(done: Done, attempt: Attempt, permit: Permit | undefined): void {
    this.#finish(done, attempt, permit)
  }

  /** Ends the turn by our own reading of the outcome. */
  #finish(judgement: Done | Failure, { run }: Attempt, permit: Permit | undefined): void {
    const waiter = waiterOf(permit)!
    const outcome = outcomeOf(judgement)
    const test = judgement._tag === "Threw" ? isOverloadError : isOverloadResult
    waiter.limiter.finish(waiter, this.#ending(outcome, test(outcome), run))
  }

  #ending(outcome: unknown, overloaded: boolean, run: RunState): Ending {
    if (!overloaded) return "accepted"
    const asked = askedWait(outcome, run.clock.currentTimeMillisUnsafe()) ?? 0
    return { hint: Math.min(asked, this.#registry.limits.maxPause), timedOut: isTimeout(outcome) }
  }

  blockedFor(target: Target): Effect.Effect<number> {
    return Effect.sync(() => Math.max(0, this.#limiter(target).controller.pausedUntil - this.#registry.time.now()))
  }

  isAiling(target: Target): boolean {
    return this.#limiter(target).isFailing
  }
}
