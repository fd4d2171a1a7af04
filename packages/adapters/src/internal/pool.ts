/** The guard behind `createExecutor`: which calls it has accepted, which hold a slot, and which are next. */
import { QueueFullError } from "@retrykit/core/Errors"
import {
  type Attempt,
  Durations,
  type GiveUp,
  giveUp,
  grant,
  type Guard,
  Input,
  type Judging,
  isWorker,
  leased,
  Line,
  type Linked,
  type Permit,
  reclaim,
  type RunState
} from "@retrykit/core/internal/index"
import * as Effect from "effect/Effect"
import { ShutdownError } from "../errors.js"
import { startTimer, stopTimer } from "./timer.js"

/** A run of the Promise host, which is the only one that takes an executor. */
interface Stoppable extends RunState {
  stop(verdict: GiveUp): void
}

/** The slots, which go to tickets first come first served. */
class Slots {
  readonly #concurrency: number
  readonly line = new Line<Ticket>()
  running = 0

  constructor(concurrency: number) {
    this.#concurrency = concurrency
  }

  take(): Ticket {
    const ticket = new Ticket(this, this.running < this.#concurrency)
    if (ticket.ready) this.running++
    else this.line.push(ticket)
    return ticket
  }

  giveBack(ticket: Ticket): void {
    if (!ticket.ready) return this.line.remove(ticket)
    const next = this.line.shift()
    if (next) grant(next)
    else this.running--
  }
}

class Ticket implements Permit, Linked<Ticket> {
  #slots: Slots | undefined
  ready: boolean
  onReady: (() => void) | undefined
  previous: Ticket | undefined
  next: Ticket | undefined

  constructor(slots: Slots, ready: boolean) {
    this.#slots = slots
    this.ready = ready
  }

  release(): void {
    const slots = this.#slots
    this.#slots = undefined
    slots?.giveBack(this)
  }
}

export class Pool implements Guard {
  readonly #slots: Slots
  readonly #maxPending: number
  /** In a Worker each has a lease on its place, as its request may go without a word. */
  readonly #accepted = new Map<RunState, Permit | undefined>()
  /** Set once shutdown has begun: those who wait for the last call to settle. */
  #onDrained: Array<() => void> | undefined

  constructor(concurrency: number, maxPending: number) {
    this.#slots = new Slots(concurrency)
    this.#maxPending = maxPending
  }

  /** Accepts a call, and gives it no slot yet. */
  readonly entrance = {
    admit: ({ run }: Attempt): GiveUp | undefined => {
      if (this.#accepted.has(run)) return undefined
      reclaim()
      if (this.#onDrained) return giveUp("shutdown", new ShutdownError())
      if (this.#accepted.size >= this.#maxPending) {
        return giveUp("queue-full", new QueueFullError({ maxPending: this.#maxPending }))
      }
      const place = isWorker ? leased({ ready: true, release: () => this.#remove(run) }, run) : undefined
      return void this.#accepted.set(run, place)
    }
  }

  admit(attempt: Attempt): Permit | GiveUp {
    return this.entrance.admit(attempt) ?? leased(this.#slots.take(), attempt.run)
  }

  /** The slot is free as soon as the task ends, so a predicate may use the same executor. */
  around(self: Judging, _: Attempt, permit: Permit | undefined): Judging {
    return Effect.map(self, (judgement) => (permit!.release(), judgement))
  }

  onSettled(run: RunState): void {
    this.#accepted.get(run)?.release()
    this.#remove(run)
  }

  #remove(run: RunState): void {
    this.#accepted.delete(run)
    if (this.#accepted.size === 0) for (const resolve of this.#onDrained?.splice(0) ?? []) resolve()
  }

  stats(): Record<"running" | "queued" | "waiting", number> {
    const { running, line } = this.#slots
    return { running, queued: line.size, waiting: this.#accepted.size - running - line.size }
  }

  async shutdown(options?: unknown): Promise<void> {
    const { timeout } = Input.read(Input.record({ timeout: Durations.limit }), options, "options")
    const onDrained = (this.#onDrained ??= [])
    if (this.#accepted.size === 0) return
    const drained = new Promise<void>((resolve) => onDrained.push(resolve))
    const stopAll = (): void => {
      const verdict = giveUp("shutdown", new ShutdownError())
      for (const run of this.#accepted.keys()) (run as Stoppable).stop(verdict)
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
