/**
 * The slots of a given `concurrency`. A call inside another borrows the outer one's, or the outer calls would take them
 * all and wait for inner ones that can get none. Inner calls that overlap take turns in it, or get slots of their own.
 */
import type { Slot, Waiter } from "./waiter.js"
import type { WaitQueue } from "./waitQueue.js"

const lenderTo = (waiter: Waiter, slot: Slot): Waiter | undefined => {
  let { outer } = waiter
  while (outer && !(outer.isRunning && outer.lent === slot)) outer = outer.outer
  return outer
}

/**
 * A slot that has outlived its taker is lent only to a call that the outer one stays for. Otherwise a task that starts
 * its successor as it ends would keep the slot from the queue for ever.
 */
export const loanBeginsAt = ({ slot, heldAt }: Waiter): number =>
  heldAt !== undefined && slot?.taker?.isRunning === false ? heldAt + 1 : -Infinity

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
    waiter.slot = outer.lent = outer.slot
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
    const lender = lenderTo(waiter, slot)
    if (lender) return this.#handBack(slot, lender)
    slot.taker = undefined
    this.#freeIfUnused(slot)
  }

  /** `outer` has ended, so the held calls inside it lose their place ahead of the queue, unless another may wait for them. */
  disown(outer: Waiter): void {
    for (const inner of outer.heldInside ?? []) {
      if (!inner.slot || lenderTo(inner, inner.slot)) continue
      this.#queue.remove(inner)
      this.release(inner)
      inner.hasBegun = inner.run.attempts > 0
      this.#queue.push(inner)
    }
  }

  #handBack(slot: Slot, outer: Waiter): void {
    outer.slot = slot
    outer.lent = undefined
    const [next] = outer.heldInside ?? []
    if (!next) return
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
