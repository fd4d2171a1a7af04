/** The targets of one run of failover: whose turn it is, and which of them cannot be called now. */
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import type { Settings } from "../hosts/optionTable.js"
import { atTarget, blockedFor } from "../hosts/targets.js"
import type { RunState } from "../round/guard.js"
import { Pass } from "./pass.js"
import { targetKey, targetKeys } from "./targetKey.js"

export interface Target {
  readonly value: unknown
  /** The same text for the same target, in every call. */
  readonly key: string
  /** The call's, with this target's circuit and throttle. */
  readonly settings: Settings
}

export class TargetList {
  all: ReadonlyArray<unknown> = []
  pass = new Pass()
  readonly #settings: Settings
  #keys = new Map<unknown, string>()
  /** By a target's key, the time before which it has asked not to be called, on the scale of `elapsed`. */
  readonly #notBefore = new Map<string, number>()

  constructor(settings: Settings) {
    this.#settings = settings
  }

  /** The list's owner may have changed it in place. One that `isNew` may have other targets though it is as long. */
  follow(list: ReadonlyArray<unknown>, isNew: boolean): void {
    if (!isNew && list.length === this.all.length) return
    if (!this.pass.isOver) this.pass.follow(list)
    this.all = [...list]
    this.#keys = targetKeys(list)
  }

  /** Starts a pass, in which `tried` has had its turn already. */
  newPass(tried?: Target): void {
    this.pass = new Pass()
    if (tried) {
      this.pass.follow([tried.value])
      this.pass.advance()
    }
    this.pass.follow(this.all)
  }

  noteHint(run: RunState, target: Target, millis: number): void {
    this.#notBefore.set(target.key, run.elapsed() + millis)
  }

  hintLeft(run: RunState, target: Target): number {
    const left = (this.#notBefore.get(target.key) ?? 0) - run.elapsed()
    // Less is a rounding error from having waited for exactly this hint.
    return left > 1e-3 ? left : 0
  }

  /** Skips the targets of this pass that cannot be called now. That costs no attempt. */
  firstFree(run: RunState): Effect.Effect<Target | undefined> {
    if (this.pass.isOver) return Effect.undefined
    const target = this.#targetOf(this.pass.next)
    return Effect.flatMap(this.#blockedFor(run, target), (blocked) => {
      if (blocked === 0) return Effect.succeed(target)
      this.pass.advance()
      return this.firstFree(run)
    })
  }

  soonest(run: RunState): Effect.Effect<Target> {
    const targets = this.all.map((value) => this.#targetOf(value))
    return Effect.map(
      Effect.forEach(targets, (target) => this.#blockedFor(run, target)),
      (times) => targets[times.reduce((best, time, index) => (time < times[best]! ? index : best), 0)]!
    )
  }

  /** Gives the present turn to the first untried target that is free and not failing, if there is one. */
  swapForHealthy(run: RunState): Effect.Effect<Target | undefined> {
    const others = this.pass.rest.map((value) => this.#targetOf(value))
    const isHealthy = (other: Target) =>
      Effect.map(this.#blockedFor(run, other), (time) => !time && !other.settings.throttle?.isFailing())
    return Effect.map(Effect.findFirst(others, isHealthy), (found) => {
      const other = Option.getOrUndefined(found)
      if (other) this.pass.swap(others.indexOf(other))
      return other
    })
  }

  #targetOf(value: unknown): Target {
    const key = this.#keys.get(value) ?? targetKey(value)
    return { value, key, settings: atTarget(this.#settings, key) }
  }

  #blockedFor(run: RunState, target: Target): Effect.Effect<number> {
    return Effect.map(blockedFor(target.settings), (millis) => Math.max(millis, this.hintLeft(run, target)))
  }
}
