/**
 * A process's share of a rate that several keep to. It books stretches of time from a store, and within its stretch may
 * spend at the whole rate. One booking serves many quick attempts, so the store's round trip does not bound the rate.
 */
import * as Effect from "effect/Effect"

export interface Store {
  /** False while it is out of reach. Calls then go on without it. */
  isUp(): boolean
  /** Books the next free stretch and waits for it. It answers with what is then left of the pause, and never fails. */
  book(path: string, millis: number): Effect.Effect<number>
  /** Pauses every process, for at least this long. */
  pause(path: string, millis: number): void
}

/** The most that is booked beyond one attempt's needs, and how long after its end a stretch may still be used. */
const STRETCH = 50

export class Share {
  readonly #store: Store
  readonly #path: string
  /** The milliseconds booked and not spent. A hedge cannot wait for a booking, and leaves a debt. */
  #credit = 0
  #expiresAt = -Infinity

  constructor(store: Store, path: string) {
    this.#store = store
    this.#path = path
  }

  /** Whether an attempt that takes `millis` of the rate may start. */
  covers(millis: number, now: number): boolean {
    if (now > this.#expiresAt) this.#credit = Math.min(this.#credit, 0)
    return (now <= this.#expiresAt && millis <= this.#credit + 1e-9) || !this.#store.isUp()
  }

  spend(millis: number): void {
    this.#credit = this.#store.isUp() ? this.#credit - millis : 0
  }

  /** Books for the first of `held` attempts, and for as many of the others as fit. It answers as the store does. */
  book(millis: number, held: number, now: () => number): Effect.Effect<number> {
    const booked = Math.ceil(
      Math.max(millis * Math.min(held, Math.max(1, Math.floor(STRETCH / millis))) - this.#credit, 0)
    )
    return Effect.map(this.#store.book(this.#path, booked), (pause) => {
      if (pause > 0) return pause
      this.#credit += booked
      this.#expiresAt = now() + Math.min(booked, STRETCH) + STRETCH
      return 0
    })
  }

  pause(millis: number): void {
    this.#store.pause(this.#path, millis)
  }
}
