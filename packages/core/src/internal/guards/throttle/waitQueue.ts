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

const earlier = (a: Waiter | undefined, b: Waiter | undefined): Waiter | undefined =>
  a && b && isBefore(b, a) ? b : (a ?? b)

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
   * The one to go next. While attempts are being refused, the same few retries must not be every probe of the limit. So
   * a call that has failed n times goes only after n `successesInRow`, or when no other has failed less. While retries
   * are `failingAgain`, which may be the start of an outage, only a higher priority puts one ahead.
   */
  next(successesInRow: number, isSlotFree: boolean, failingAgain = false): Waiter | undefined {
    let best: Waiter | undefined
    for (let failures = 0; failures <= MOST_FAILURES && (!best || failures <= successesInRow); failures++) {
      const first = earlier(
        this.#withSlot[failures]?.first,
        isSlotFree ? this.#withoutSlot[failures]?.first : undefined
      )
      if (!failingAgain || first?.priority !== best?.priority) best = earlier(best, first)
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
