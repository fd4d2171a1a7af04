/**
 * The slots of a given `concurrency`. A call inside another borrows the outer one's, or the outer calls would take them
 * all and wait for inner ones that can get none. Inner calls that overlap take turns in it, or get slots of their own.
 */
import type { Slot, Waiter } from "./waiter.js"
import type { WaitQueue } from "./waitQueue.js"

export class Slots {
  taken = 0
  readonly #concurrency: number
  readonly #queue: WaitQueue

  constructor(concurrency: number, queue: WaitQueue) {
    this.#concurrency = concurrency
    this.#queue = queue
  }

  get isOneFree(): boolean {
    return this.taken < this.#concurrency
  }

  /** Lends `waiter` the slot of the call around it, unless another has that. */
  borrow(waiter: Waiter): void {
    const { outer } = waiter
    if (!outer?.slot) return
    waiter.slot = outer.slot
    outer.slot = undefined
  }

  take(waiter: Waiter): void {
    if (waiter.slot) return
    waiter.slot = { streams: 0, taker: waiter }
    this.taken++
  }

  /** The slot goes back to the nearest running call that lent it, and on to a held call inside that. */
  release(waiter: Waiter): void {
    const { slot } = waiter
    if (!slot) return
    waiter.slot = undefined
    for (let inner = waiter; inner !== slot.taker; inner = inner.outer!) {
      const outer = inner.outer!
      if (outer.isRunning) return this.#handBack(slot, outer)
    }
    slot.taker = undefined
    this.#freeIfUnused(slot)
  }

  #handBack(slot: Slot, outer: Waiter): void {
    outer.slot = slot
    const [next] = outer.heldInside ?? []
    if (!next) return
    outer.heldInside!.delete(next)
    this.#queue.remove(next)
    this.borrow(next)
    this.#queue.push(next)
  }

  streamEnded(slot: Slot): void {
    slot.streams--
    this.#freeIfUnused(slot)
  }

  #freeIfUnused({ taker, streams }: Slot): void {
    if (!taker && streams === 0) this.taken--
  }
}
