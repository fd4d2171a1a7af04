/** The guard that a throttle gives to a call: it asks the limiter for each attempt, and tells it how the attempt went. */
import * as Effect from "effect/Effect"
import { invalid, read } from "../../input/readers.js"
import { unknownKey } from "../../input/spelling.js"
import { invoke } from "../../input/userFunction.js"
import type { Done, Failure, GiveUp, Permit } from "../../round/answer.js"
import type { Attempt, Guard, Judging, RunState } from "../../round/guard.js"
import { enclose, enclosing } from "../../round/nesting.js"
import { reclaim, tiedToRequest, unwrapped } from "../workerPermit.js"
import { type Cost, cost as readCost } from "./cost.js"
import type { Limiter } from "./limiter.js"
import type { Rules } from "./options.js"
import { abandoned, outcomeOf, valueOf } from "./outcome.js"
import type { Registry } from "./registry.js"
import type { Terms } from "./setting.js"
import { watched } from "./streamedBody.js"
import { Waiter } from "./waiter.js"

/** A misspelt name would leave its limit unpaid. A server may state limits on requests and tokens that were not given. */
const checkNames = (cost: Cost | undefined, { limits }: Rules, path: string): void => {
  if (typeof cost !== "object") return
  const given = limits.flatMap(({ name }) => name ?? [])
  const names = [...new Set([...given, "requests", "tokens"])]
  const unknown = given.length > 0 ? Object.keys(cost).find((name) => !names.includes(name)) : undefined
  if (unknown !== undefined) throw invalid(`${path}.${unknown}`, unknownKey(unknown, names))
}

/** What an attempt leaves for the calls inside it. A socket may keep this for long, so it lets go of the attempt at its end. */
interface Scope {
  waiter: Waiter | undefined
  parent: Scope | undefined
}

const nearestRunning = (from: Scope | undefined): Scope | undefined => {
  let scope = from
  while (scope && !scope.waiter?.isRunning) scope = scope.parent
  return scope
}

/** Of the nearest attempt around the run that is still running under `limiter`. */
const scopeOf = (run: RunState, limiter: Limiter): Scope | undefined =>
  nearestRunning(enclosing(run, limiter) as Scope | undefined)

export class ThrottleGuard implements Guard {
  readonly #registry: Registry<unknown>
  readonly #path: string
  readonly #terms: Terms

  constructor(registry: Registry<unknown>, path: string, terms: Terms) {
    checkNames(terms.cost, registry.rules, "cost")
    this.#registry = registry
    this.#path = path
    this.#terms = terms
  }

  admit(attempt: Attempt): Permit | GiveUp {
    const { run, canWait } = attempt
    this.#registry.time.clock = run.clock
    reclaim()
    const { limiter } = this.#registry.entry(this.#path)
    const waiter = new Waiter(limiter, run, this.#terms, scopeOf(run, limiter)?.waiter)
    return limiter.admit(waiter, canWait) ?? tiedToRequest(waiter, run)
  }

  around(self: Judging, attempt: Attempt, permit: Permit | undefined): Judging {
    const waiter = unwrapped(permit) as Waiter<Limiter>
    const { limiter } = waiter
    limiter.begin(waiter)
    const scope: Scope = { waiter, parent: scopeOf(attempt.run, limiter) }
    enclose(attempt, limiter, scope)
    // After a `GiveUp` the attempt was never made, and the round gives the turn back.
    const judged = Effect.flatMap(self, (judgement) =>
      judgement._tag === "GiveUp" ? Effect.succeed(judgement) : this.#judge(waiter, judgement)
    )
    return Effect.onExitPrimitive(judged, (exit): undefined => {
      scope.waiter = undefined
      scope.parent = nearestRunning(scope.parent)
      if (exit._tag === "Failure") limiter.finish(waiter, abandoned)
    })
  }

  #judge(waiter: Waiter<Limiter>, judgement: Done | Failure): Judging {
    const isOverload = this.#terms.isOverload ?? this.#registry.rules.isOverload
    if (!isOverload) return this.#finish(waiter, judgement, undefined)
    const asked = invoke(() => isOverload(valueOf(judgement)))
    return Effect.flatMap(asked, (answer) => this.#finish(waiter, judgement, !!answer))
  }

  #finish(waiter: Waiter<Limiter>, judgement: Done | Failure, overloaded: boolean | undefined): Judging {
    const outcome = outcomeOf(judgement, () => waiter.run.clock.currentTimeMillisUnsafe(), overloaded)
    waiter.limiter.finish(waiter, outcome)
    if (outcome.kind === "limited" && judgement._tag !== "Done") {
      return Effect.succeed({ ...judgement, rateLimited: true })
    }
    if (outcome.kind !== "accepted" || judgement._tag === "Threw") return Effect.succeed(judgement)
    // `actualCost` may read the body, so it comes first.
    return Effect.map(this.#settle(waiter, outcome.value), () => {
      if (judgement._tag !== "Done" || waiter.hasInner) return judgement
      const value = watched(judgement.value, () => waiter.limiter.stream(waiter), this.#terms.bodyAccess)
      // `result` stays what the task returned, by which `onDiscard` knows that the caller has it.
      return { ...judgement, value }
    })
  }

  #settle(waiter: Waiter<Limiter>, result: unknown): Effect.Effect<void, unknown> {
    const { actualCost } = this.#terms
    if (!actualCost) return Effect.void
    return Effect.map(
      invoke(() => actualCost(result)),
      (answer) => {
        if (answer === undefined) return
        const actual = read(readCost, answer, "actualCost")
        checkNames(actual, this.#registry.rules, "actualCost")
        waiter.limiter.settle(waiter, actual)
      }
    )
  }
}
