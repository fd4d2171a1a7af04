/**
 * A process's share of rates that several keep to. For each rate it books stretches of time from a store, and within its
 * stretch may spend at the whole rate. One booking serves many quick attempts, so the store's round trip does not bound
 * the rate.
 */
import * as Effect from "effect/Effect"
import type { RateRule } from "./options.js"

/** Nothing that it does can fail. */
export interface Store {
  /** False while it is out of reach. Calls then go on without it. */
  isUp(): boolean
  /** Books the next free stretch, and answers with the time until its end. */
  book(path: string, millis: number): Effect.Effect<number>
  /** Books time that nobody waits for, or gives some back. */
  correct(path: string, millis: number): void
  /** Pauses every process, for at least this long. */
  pause(path: string, millis: number): void
  pausedFor(path: string): Effect.Effect<number>
}

/** The most that is booked beyond one attempt's needs, and how long after its end a stretch may still be used. */
const STRETCH = 50

/** The share of one rate. All of its figures are milliseconds. */
interface Account {
  readonly path: string
  readonly burst: number
  /** Booked and not spent. An attempt that cannot wait for a booking leaves a debt. */
  credit: number
  /** Corrections that the store has not had, since it counts whole milliseconds. */
  remainder: number
}

export class Share {
  readonly #store: Store
  readonly #path: string
  readonly #accounts: ReadonlyArray<Account>
  #expiresAt = -Infinity

  constructor(store: Store, path: string, rules: ReadonlyArray<RateRule>) {
    this.#store = store
    this.#path = path
    this.#accounts = rules.map(({ name, rate, per, burst = 0 }) => ({
      path: name === undefined ? path : `${path}/${name}`,
      burst: (burst * per) / rate,
      credit: 0,
      remainder: 0
    }))
  }

  /** Whether an attempt may start that takes these `intervals`, one of each rate. */
  covers(intervals: ReadonlyArray<number>, now: number): boolean {
    const isFresh = now <= this.#expiresAt
    if (!isFresh) for (const account of this.#accounts) account.credit = Math.min(account.credit, 0)
    const isEnough = this.#accounts.every(({ credit }, index) => intervals[index]! <= credit + 1e-9)
    return (isFresh && isEnough) || !this.#store.isUp()
  }

  spend(intervals: ReadonlyArray<number>): void {
    const isUp = this.#store.isUp()
    this.#accounts.forEach((account, index) => (account.credit = isUp ? account.credit - intervals[index]! : 0))
  }

  /** Books for the first of `held` attempts and as many others as fit, and waits. It answers with the pause that is left. */
  book(intervals: ReadonlyArray<number>, held: number, now: () => number): Effect.Effect<number> {
    const attempts = Math.min(held, Math.max(1, Math.floor(STRETCH / Math.max(...intervals))))
    const stretches = this.#accounts.map(({ credit }, index) =>
      Math.ceil(Math.max(intervals[index]! * attempts - credit, 0))
    )
    const waits = this.#accounts.map((account, index) => this.#waitFor(account, stretches[index]!))
    return Effect.all(waits, { concurrency: "unbounded" }).pipe(
      Effect.flatMap(() => this.#store.pausedFor(this.#path)),
      Effect.map((pause) => {
        if (pause > 0) return pause
        this.#accounts.forEach((account, index) => (account.credit += stretches[index]!))
        this.#expiresAt = now() + Math.min(Math.max(...stretches), STRETCH) + STRETCH
        return 0
      })
    )
  }

  #waitFor({ path, burst }: Account, stretch: number): Effect.Effect<void> {
    if (stretch === 0) return Effect.void
    return Effect.flatMap(this.#store.book(path, stretch), (endsIn) => {
      const wait = endsIn - Math.max(stretch, burst)
      return wait > 0 ? Effect.sleep(wait) : Effect.void
    })
  }

  /** An attempt took `millis` more of the rate at `index` than it paid, or less. */
  correct(index: number, millis: number): void {
    const account = this.#accounts[index]!
    const whole = Math.trunc((account.remainder += millis))
    account.remainder -= whole
    if (whole !== 0) this.#store.correct(account.path, whole)
  }

  pause(millis: number): void {
    this.#store.pause(this.#path, millis)
  }
}
