/** The guards behind `createExecutor`: one accepts a call, and the other gives each of its attempts a slot. */
import { QueueFullError } from "@retrykit/core/Errors"
import {
  Durations,
  enclose,
  enclosing,
  type GiveUp,
  giveUp,
  type Guard,
  Input,
  type RunState
} from "@retrykit/core/internal/index"
import { reclaim, tiedToRequest } from "@retrykit/core/internal/parts"
import * as Effect from "effect/Effect"
import { ShutdownError } from "../errors.js"
import { Slots, type Waiter } from "./slots.js"
import { startTimer, stopTimer } from "./timer.js"

/** A run of the Promise host, which is the only one that takes an executor. */
interface Accepted extends RunState {
  onSettled: (() => void) | undefined
  stop(verdict: GiveUp): void
}

export class Pool {
  readonly #slots: Slots
  readonly #maxPending: number
  readonly #accepted = new Set<Accepted>()
  /** Set once shutdown has begun: those who wait for the last call to settle. */
  #onDrained: Array<() => void> | undefined

  constructor(concurrency: number, maxPending: number) {
    this.#slots = new Slots(concurrency)
    this.#maxPending = maxPending
  }

  readonly entrance: Guard = { admit: ({ run }) => this.#accept(run as Accepted) }

  readonly slot: Guard = {
    admit: (attempt) => {
      const waiter = this.#slots.take(enclosing(attempt.run, this) as Waiter | undefined)
      // Not in `around`: failover's lookup runs before that, with the slot taken.
      enclose(attempt, this, waiter)
      return tiedToRequest(waiter, attempt.run)
    },
    // The slot is free as soon as the task ends, so a predicate may use the same executor.
    around: (self, _, permit) =>
      Effect.onExitPrimitive(self, (): undefined => {
        permit!.release()
      })
  }

  get isFull(): boolean {
    return this.#slots.isFull
  }

  get queued(): number {
    return this.#slots.queue.size
  }

  #accept(run: Accepted): GiveUp | undefined {
    if (this.#accepted.has(run)) return undefined
    reclaim()
    if (this.#onDrained) return giveUp("shutdown", new ShutdownError())
    if (this.#accepted.size >= this.#maxPending) {
      return giveUp("queue-full", new QueueFullError({ maxPending: this.#maxPending }))
    }
    this.#accepted.add(run)
    const place = tiedToRequest({ ready: true, release: () => this.#remove(run) }, run)
    run.onSettled = () => place.release()
    return undefined
  }

  #remove(run: Accepted): void {
    this.#accepted.delete(run)
    if (this.#accepted.size === 0) for (const resolve of this.#onDrained?.splice(0) ?? []) resolve()
  }

  stats(): Record<"running" | "queued" | "waiting", number> {
    const { running, queue } = this.#slots
    return { running, queued: queue.size, waiting: this.#accepted.size - running - queue.size }
  }

  async shutdown(options?: unknown): Promise<void> {
    const { timeout } = Input.read(Input.record({ timeout: Durations.limit }), options, "options")
    const onDrained = (this.#onDrained ??= [])
    if (this.#accepted.size === 0) return
    const drained = new Promise<void>((resolve) => onDrained.push(resolve))
    const stopAll = (): void => {
      const verdict = giveUp("shutdown", new ShutdownError())
      for (const run of this.#accepted) run.stop(verdict)
    }
    if (timeout === 0) stopAll()
    const timer = Durations.isLimit(timeout) && timeout > 0 ? startTimer(timeout, false, stopAll) : undefined
    await drained
    stopTimer(timer)
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.shutdown()
  }
}
