/**
 * What becomes of a task whose key is at its share of the slots, throttled or down. A few of each key wait in memory,
 * since a throttle paces in milliseconds and learns only while something is held. The rest are told when to come back.
 */
import {
  admit,
  type Answer,
  awaitTurn,
  circuitOpenFor,
  monotonicMillis,
  type Permit
} from "@retrykit/core/internal/index"
import type * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { Bookings } from "./bookings.js"
import { ResumedRun } from "./resumedRun.js"
import { SlotGuard, Slots } from "./slots.js"
import type { Definition } from "./definition.js"

/** Past this many waiting tasks a key gets room for one only. */
const MANY_HELD = 1000

/** How often a task looks at a circuit that waits for its probe, or at a throttle whose queue is full. */
const RECHECK_INTERVAL = 250

/** "Not yet", to a task that has to be put back. No attempt was made. */
export interface ComeBack {
  readonly _tag: "ComeBack"
  readonly delay: number
  /** It was not given room to wait, so there are probably many more of its key. */
  readonly crowded: boolean
}

export const comeBackSoon: ComeBack = { _tag: "ComeBack", delay: 1000, crowded: false }

/** In memory these refusals end a call. A stored task can wait for them to pass. */
export const isTemporary = (answer: Answer): boolean =>
  answer._tag === "GiveUp" && (answer.reason === "circuit-open" || answer.reason === "queue-full")

/** Without one of these options nothing ever holds a task, and it needs no admission. */
export const canBeHeld = ({ key, settings }: Definition): boolean =>
  (key ?? settings.throttle ?? settings.breaker) !== undefined

/** The holds of one worker on the tasks of one name. */
export class Holds {
  /** How many tasks of one key may wait in memory. */
  readonly room: number
  readonly #task: Definition
  readonly #maxHold: number
  readonly #maxHeld: number
  readonly #slots: Slots
  readonly #bookings = new Bookings()
  readonly #waiting = new Map<string | undefined, number>()
  #total = 0

  /** `maxHold` is the longest that a task waits in memory, in milliseconds, and `maxHeld` how many may, of all keys. */
  constructor(task: Definition, maxHold: number, maxHeld: number = 5 * MANY_HELD) {
    this.#maxHeld = maxHeld
    this.room = Math.min(Math.max(task.concurrency, 10), 100)
    this.#task = task
    this.#maxHold = maxHold
    this.#slots = new Slots(task.concurrency)
  }

  /** A run with the guards of its key. */
  runFor(id: string, key: string | undefined, clock: Clock.Clock): ResumedRun {
    return new ResumedRun(this.#task, id, clock, { key, slotGuard: new SlotGuard(this.#slots, key) })
  }

  /** The keys that have tasks waiting. */
  keys(): Array<string | undefined> {
    return [...this.#waiting.keys()]
  }

  waiting(key: string | undefined): number {
    return this.#waiting.get(key) ?? 0
  }

  /**
   * Answers `undefined` once the run has its permits, which `play` or `withdraw` gives back. `onHeld` is called if it
   * has to wait because of its key, so that the host can look for other work.
   */
  admit(run: ResumedRun, onHeld?: () => void): Effect.Effect<ComeBack | undefined> {
    const { key } = run
    let isWaiting = false
    let blocked = 0
    const comeBack = (crowded: boolean) =>
      Effect.sync((): ComeBack => {
        run.withdraw()
        return { _tag: "ComeBack", delay: this.#bookings.book(key, monotonicMillis(run.clock), blocked), crowded }
      })

    const wait = (until: Effect.Effect<void>): Effect.Effect<ComeBack | undefined> => {
      if (!isWaiting) {
        if (!this.#hasRoom(key)) return comeBack(true)
        isWaiting = true
        this.#count(key, 1)
        onHeld?.()
      }
      return Effect.andThen(until, ask)
    }

    const waitFor = (permit: Permit) =>
      this.#slots.lacksOnlyASlot(key, permit) ? Effect.andThen(awaitTurn(permit), ask) : wait(awaitTurn(permit))

    // Spread out, so that one becomes a circuit's probe before the others ask.
    const askAfter = (millis: number) => {
      run.withdraw()
      return wait(Effect.sleep(Math.max(millis, RECHECK_INTERVAL) + Math.random() * RECHECK_INTERVAL))
    }

    const blockedFor = Effect.suspend(() => circuitOpenFor(run.settings))
    const ask: Effect.Effect<ComeBack | undefined> = Effect.flatMap(blockedFor, (millis) => {
      if ((blocked = millis) > 0) {
        // Where few may wait, another key could use the room.
        if (key !== undefined && this.#maxHeld < MANY_HELD && blocked > this.#maxHold) return comeBack(true)
        return askAfter(blocked)
      }
      const slot = run.upcoming ? undefined : run.slotGuard?.reserve()
      if (slot && !slot.ready) return waitFor(slot)
      const answer = admit(run.nextAttempt())
      run.slotGuard?.leave()
      if (!answer) {
        this.#bookings.admitted(key, monotonicMillis(run.clock))
        run.keepPermits()
        return Effect.undefined
      }
      // A refusal, as by a full throttle, is waited out too: it takes a task that starts to recall those that are put back.
      return answer._tag === "Hold" ? waitFor(answer.permit) : askAfter(0)
    })

    return ask.pipe(
      Effect.timeoutOrElse({ duration: this.#maxHold, orElse: () => comeBack(false) }),
      Effect.onError(() => Effect.sync(() => run.withdraw())),
      Effect.ensuring(Effect.sync(() => isWaiting && this.#count(key, -1))),
      Effect.provideContext(this.#task.context)
    )
  }

  #hasRoom(key: string | undefined): boolean {
    return this.#total < this.#maxHeld && this.waiting(key) < (this.#total < MANY_HELD ? this.room : 1)
  }

  #count(key: string | undefined, change: number): void {
    const count = this.waiting(key) + change
    if (count === 0) this.#waiting.delete(key)
    else this.#waiting.set(key, count)
    this.#total += change
  }
}
