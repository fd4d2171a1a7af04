/** The value that `Throttle.make` returns, its keys, and the guard that it gives to a call. */
import * as Effect from "effect/Effect"
import { causeChain } from "../../failures/causes.js"
import { askedWait, isOverload, isRateLimit } from "../../failures/reading.js"
import { responseOf } from "../../failures/response.js"
import { checked, inspect, isObject, read } from "../../input/readers.js"
import { invoke } from "../../input/userFunction.js"
import type { Done, Failure, Permit } from "../../round/answer.js"
import type { Guard, Judging, RunState } from "../../round/guard.js"
import { tiedToRequest, reclaim, unwrapped } from "../workerPermit.js"
import type { Registry } from "./registry.js"
import type { Ending, Limiter } from "./limiter.js"
import type { Stats, Terms, Throttle, ThrottleSetting } from "./setting.js"
import { Waiter } from "./waiter.js"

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

  get #limiter(): Limiter {
    return this.#registry.entry(this.#path).limiter
  }

  stats(): Stats {
    const limiter = this.#limiter
    const { running } = limiter.controller
    return { ...limiter.limitsNow(), running, held: limiter.held, pausedFor: this.pausedFor() }
  }

  pausedFor(): number {
    return Math.max(0, this.#limiter.controller.pausedUntil - this.#registry.time.now())
  }

  isFailing(): boolean {
    return this.#limiter.isFailing
  }

  wakeIfFailing(permit: Permit): void {
    const waiter = unwrapped(permit)
    if (waiter instanceof Waiter) this.#limiter.wakeIfFailing(waiter)
  }

  guard(terms: Terms): Guard {
    return {
      admit: (attempt) => {
        this.#registry.time.clock = attempt.run.clock
        reclaim()
        const reply = this.#limiter.admit(attempt, terms)
        return "reason" in reply ? reply : tiedToRequest(reply, attempt.run)
      },
      around: (self, _, permit) => {
        const waiter = unwrapped(permit) as Waiter<Limiter>
        // After a `GiveUp` the attempt was never made, and the round gives the turn back.
        const judged = Effect.flatMap(self, (judgement) =>
          judgement._tag === "GiveUp" ? Effect.succeed(judgement) : this.#finish(waiter, judgement)
        )
        return Effect.onExitPrimitive(judged, (exit): undefined => {
          if (exit._tag === "Failure") waiter.limiter.finish(waiter, "abandoned")
        })
      }
    }
  }

  #finish(waiter: Waiter<Limiter>, judgement: Done | Failure): Judging {
    const outcome = outcomeOf(judgement)
    const { isOverload = judgement._tag === "Threw" ? isOverloadError : isOverloadResult } = this.#registry.limits
    return Effect.map(
      invoke(() => isOverload(outcome)),
      (overloaded) => {
        waiter.limiter.finish(waiter, this.#ending(outcome, !!overloaded, waiter.run))
        // What only the user's own reading calls overload is a rate limit too.
        const rateLimited = overloaded && (isRateLimit(outcome) || !isOverloadError(outcome))
        return rateLimited && judgement._tag !== "Done" ? { ...judgement, rateLimited: true } : judgement
      }
    )
  }

  #ending(outcome: unknown, overloaded: boolean, run: RunState): Ending {
    if (!overloaded) return "accepted"
    const asked = askedWait(outcome, run.clock.currentTimeMillisUnsafe()) ?? 0
    return { hint: Math.min(asked, this.#registry.limits.maxPause), timedOut: isTimeout(outcome) }
  }
}
