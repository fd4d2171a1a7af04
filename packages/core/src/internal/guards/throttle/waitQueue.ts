/** The calls that a limiter holds, and the order in which they go. */
import { Queue } from "../queue.js"
import { Heap } from "./heap.js"
import type { Waiter } from "./waiter.js"

/** Calls that have failed more often than this are not told apart. */
const MOST_FAILURES = 8

/** By priority; then work that has begun, such as a retry; then in the order of arrival. */
const isBefore = (a: Waiter, b: Waiter): boolean => {
  if (a.priority !== b.priority) return a.priority > b.priority
  return a.hasBegun === b.hasBegun ? a.arrival < b.arrival : a.hasBegun
}

export class WaitQueue {
  /** Those that need a slot, and those that have one from the call around them. Each is by the number of failures. */
  readonly #withoutSlot: Array<Heap<Waiter> | undefined> = []
  readonly #withSlot: Array<Heap<Waiter> | undefined> = []
  /** All of them again, in the order of arrival, by whether they keep the process alive. */
  readonly #ordinary = new Queue<Waiter>()
  readonly #unreferenced = new Queue<Waiter>()
  #arrivals = 0

  get size(): number {
    return this.#ordinary.size + this.#unreferenced.size
  }

  /** The one on whose clock the timer runs, so that the process stays alive if any of them wants it to. */
  get timekeeper(): Waiter | undefined {
    return this.#ordinary.first ?? this.#unreferenced.first
  }

  push(waiter: Waiter): void {
    waiter.arrival ||= ++this.#arrivals
    this.#heapOf(waiter).push(waiter)
    this.#listOf(waiter).push(waiter)
  }

  remove(waiter: Waiter): void {
    this.#heapOf(waiter).remove(waiter)
    this.#listOf(waiter).remove(waiter)
  }

  /**
   * The one to go next. While attempts are failing, the same few retries must not be every probe. So a call that has
   * failed more than `mostFailuresAhead` times goes only when no other has failed less.
   */
  next(mostFailuresAhead: number, isSlotFree: boolean): Waiter | undefined {
    let best: Waiter | undefined
    for (let failures = 0; failures <= MOST_FAILURES && (!best || failures <= mostFailuresAhead); failures++) {
      const withSlot = this.#withSlot[failures]?.first
      const withoutSlot = isSlotFree ? this.#withoutSlot[failures]?.first : undefined
      if (withSlot && (!best || isBefore(withSlot, best))) best = withSlot
      if (withoutSlot && (!best || isBefore(withoutSlot, best))) best = withoutSlot
    }
    return best
  }

  #heapOf({ slot, failures }: Waiter): Heap<Waiter> {
    return ((slot ? this.#withSlot : this.#withoutSlot)[Math.min(failures, MOST_FAILURES)] ??= new Heap(isBefore))
  }

  #listOf({ terms }: Waiter): Queue<Waiter> {
    return terms.unref ? this.#unreferenced : this.#ordinary
  }
}
