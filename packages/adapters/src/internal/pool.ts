/** The executor's bookkeeping: which calls it has accepted, which hold a slot, and which are next. */
import { Durations, type GiveUp, giveUp, Input } from "@retrykit/core/internal/index"
import { QueueFullError, ShutdownError } from "../errors.js"
import type { Executor, ExecutorStats } from "../executor.js"
import { startTimer, stopTimer } from "./timer.js"

export interface Job {
  /** The slot that the job queued for is now its own. */
  granted(): void
  stop(verdict: GiveUp): void
}

/** An accepted call. Tickets link into the queue themselves, so that a cancelled one leaves it in constant time. */
export interface Ticket {
  readonly job: Job
  state: "waiting" | "queued" | "running"
  previous: Ticket | undefined
  next: Ticket | undefined
}

export class Pool implements Executor {
  readonly #concurrency: number
  readonly #maxPending: number
  readonly #accepted = new Set<Ticket>()
  #first: Ticket | undefined
  #last: Ticket | undefined
  #running = 0
  #queued = 0
  /** Set once shutdown has begun: those who wait for the last call to settle. */
  #onDrained: Array<() => void> | undefined

  constructor(concurrency: number, maxPending: number) {
    this.#concurrency = concurrency
    this.#maxPending = maxPending
  }

  admit(job: Job): Ticket | GiveUp {
    if (this.#onDrained) return giveUp("shutdown", new ShutdownError())
    if (this.#accepted.size >= this.#maxPending) {
      return giveUp("queue-full", new QueueFullError({ maxPending: this.#maxPending }))
    }
    const ticket: Ticket = { job, state: "waiting", previous: undefined, next: undefined }
    this.#accepted.add(ticket)
    return ticket
  }

  /** Takes a slot, or joins the queue and returns false. */
  acquire(ticket: Ticket): boolean {
    if (this.#running < this.#concurrency) {
      ticket.state = "running"
      this.#running++
      return true
    }
    ticket.state = "queued"
    ticket.previous = this.#last
    if (this.#last) this.#last.next = ticket
    else this.#first = ticket
    this.#last = ticket
    this.#queued++
    return false
  }

  /** Gives up a slot or a place in the queue, if the ticket has either. */
  release(ticket: Ticket): void {
    const { state, previous, next } = ticket
    ticket.state = "waiting"
    if (state === "queued") {
      if (previous) previous.next = next
      else this.#first = next
      if (next) next.previous = previous
      else this.#last = previous
      ticket.previous = ticket.next = undefined
      this.#queued--
    } else if (state === "running") {
      this.#running--
      const first = this.#first
      if (first) {
        this.release(first)
        this.acquire(first)
        first.job.granted()
      }
    }
  }

  leave(ticket: Ticket): void {
    this.#accepted.delete(ticket)
    if (this.#accepted.size === 0) for (const resolve of this.#onDrained?.splice(0) ?? []) resolve()
  }

  stats(): ExecutorStats {
    return { running: this.#running, queued: this.#queued, waiting: this.#accepted.size - this.#running - this.#queued }
  }

  async shutdown(options?: unknown): Promise<void> {
    const { timeout } = Input.read(Input.record({ timeout: Durations.limit }), options, "options")
    const onDrained = (this.#onDrained ??= [])
    if (this.#accepted.size === 0) return
    const drained = new Promise<void>((resolve) => onDrained.push(resolve))
    const stopAll = (): void => {
      const verdict = giveUp("shutdown", new ShutdownError())
      for (const ticket of this.#accepted) ticket.job.stop(verdict)
    }
    if (timeout === 0) stopAll()
    const timer = Durations.isLimit(timeout) && timeout > 0 ? startTimer(timeout, false, stopAll, undefined) : undefined
    await drained
    stopTimer(timer)
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.shutdown()
  }
}
