/** The targets of one run of failover: whose turn it is, and which of them cannot be called now. */
import * as Effect from "effect/Effect"
import type { Target } from "../round/answer.js"
import type { Guard, RunState } from "../round/guard.js"
import { Lap } from "./lap.js"
import { targetKey, targetKeys } from "./target.js"

export interface Place extends Target {
  readonly value: unknown
}

export class Roster {
  list: ReadonlyArray<unknown> = []
  lap = new Lap()
  readonly #guards: ReadonlyArray<Guard>
  /** The list's length when it was last read, as its owner may change it in place. */
  #length = 0
  #keys: Map<unknown, string> | undefined
  /** By a target's key, the time before which it has asked not to be called, on the scale of `elapsed`. */
  readonly #notBefore = new Map<string, number>()

  constructor(guards: ReadonlyArray<Guard>) {
    this.#guards = guards
  }

  get isEmpty(): boolean {
    return this.#length === 0
  }

  /** A list that `isNew` may have other targets though it is as long as the last. */
  follow(list: ReadonlyArray<unknown>, isNew: boolean): void {
    if (!isNew && list.length === this.#length) return
    if (!this.lap.isOver) this.lap.follow(list)
    ;[this.list, this.#length, this.#keys] = [list, list.length, undefined]
  }

  /** Starts a lap, in which `tried` has had its turn already. */
  newLap(tried?: Place): void {
    this.lap = new Lap()
    if (tried) {
      this.lap.follow([tried.value])
      this.lap.advance()
    }
    this.lap.follow(this.list)
  }

  noteHint(run: RunState, target: Place, millis: number): void {
    this.#notBefore.set(target.key, run.elapsed() + millis)
  }

  hintLeft(run: RunState, target: Place): number {
    const left = this.#notBefore.size === 0 ? 0 : (this.#notBefore.get(target.key) ?? 0) - run.elapsed()
    // Less is a rounding error from having waited for exactly this hint.
    return left > 1e-3 ? left : 0
  }

  /** Passes over the targets of this lap that cannot be called now. That costs no attempt. */
  firstFree(run: RunState): Effect.Effect<Place | undefined> {
    if (this.lap.isOver) return Effect.undefined
    const target = this.#placeOf(this.lap.next)
    return Effect.flatMap(this.#blockedFor(run, target), (blocked) => {
      if (blocked === 0) return Effect.succeed(target)
      this.lap.advance()
      return this.firstFree(run)
    })
  }

  soonest(run: RunState): Effect.Effect<Place> {
    const targets = this.list.map((value) => this.#placeOf(value))
    return Effect.map(
      Effect.forEach(targets, (target) => this.#blockedFor(run, target)),
      (times) => targets[times.reduce((best, time, index) => (time < times[best]! ? index : best), 0)]!
    )
  }

  /** Gives the present turn to the first untried target that is free and that `holder` does not find ailing, if any. */
  trade(run: RunState, holder: Guard): Effect.Effect<Place | undefined> {
    const others = this.lap.rest.map((value) => this.#placeOf(value))
    const isWell = (other: Place) =>
      Effect.map(this.#blockedFor(run, other), (time) => !time && !holder.isAiling?.(other))
    return Effect.map(Effect.findFirst(others, isWell), (other) => {
      if (other._tag === "None") return undefined
      this.lap.trade(others.indexOf(other.value))
      return other.value
    })
  }

  /** Keys are made on demand, as most calls have no guard that asks. */
  #placeOf(value: unknown): Place {
    const key = (): string => (this.#keys ??= targetKeys(this.list)).get(value) ?? targetKey(value)
    return {
      value,
      get key() {
        return key()
      }
    }
  }

  #blockedFor(run: RunState, target: Place): Effect.Effect<number> {
    return this.#guards.reduce(
      (sofar, guard) => (guard.blockedFor ? Effect.zipWith(sofar, guard.blockedFor(target), Math.max) : sofar),
      Effect.succeed(this.hintLeft(run, target))
    )
  }
}
