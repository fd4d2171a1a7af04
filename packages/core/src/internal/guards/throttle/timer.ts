/**
 * A limiter's one timer. It belongs to the waiter at the head, which is woken to set it: so it runs on that call's clock,
 * with its `unref`, and on an edge runtime inside a request that is still alive.
 */
import * as Effect from "effect/Effect"
import type * as Fiber from "effect/Fiber"
import { isWorker } from "../workerPermit.js"

export class Timer {
  #setting: { readonly owner: unknown; readonly at: number; readonly fiber: Fiber.Fiber<unknown> } | undefined

  /** A timer that fires early only sets another, and one that is a millisecond late is caught up with. */
  isSet(owner: unknown, at: number): boolean {
    const setting = this.#setting
    return !!setting && setting.owner === owner && setting.at < at + 1
  }

  set(owner: unknown, at: number, wait: Effect.Effect<unknown>, onFire: () => void): void {
    this.clear()
    const setting = (this.#setting = { owner, at, fiber: Effect.runFork(wait) })
    setting.fiber.addObserver(() => {
      if (this.#setting !== setting) return
      this.#setting = undefined
      onFire()
    })
  }

  clear(): void {
    const fiber = this.#setting?.fiber
    this.#setting = undefined
    // A Worker numbers timers within each request, so from another one this would clear the wrong timer.
    if (!isWorker) fiber?.interruptUnsafe()
  }
}
