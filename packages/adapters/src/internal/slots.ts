/** An executor's slots, first come first served. A call inside an attempt may run in that attempt's slot. */
import { grant, type Permit } from "@retrykit/core/internal/index"
import { type Linked, Queue } from "@retrykit/core/internal/parts"

/** The attempts that share one slot, each inside the one before it. Only the last can lend it on. */
type Slot = Array<Waiter>

export class Waiter implements Permit, Linked<Waiter> {
  ready = false
  onReady: (() => void) | undefined
  previous: Waiter | undefined
  next: Waiter | undefined
  slot: Slot | undefined
  /** While it waits: the attempt that it was made in. */
  outer: Waiter | undefined
  /** The calls inside it that wait, for its slot or for any other. */
  inner: Set<Waiter> | undefined
  #slots: Slots | undefined

  constructor(slots: Slots) {
    this.#slots = slots
  }

  release(): void {
    const slots = this.#slots
    this.#slots = undefined
    slots?.giveBack(this)
  }
}

export class Slots {
  readonly queue = new Queue<Waiter>()
  /** The attempts that have a slot. */
  running = 0
  #free: number

  constructor(concurrency: number) {
    this.#free = concurrency
  }

  take(outer: Waiter | undefined): Waiter {
    const waiter = new Waiter(this)
    if (outer && outer.slot?.at(-1) === outer) {
      this.#seat(waiter, outer.slot)
    } else if (this.#free > 0) {
      this.#free--
      this.#seat(waiter, [])
    } else {
      this.queue.push(waiter)
      waiter.outer = outer
      if (outer) outer.inner = (outer.inner ?? new Set()).add(waiter)
    }
    return waiter
  }

  giveBack(waiter: Waiter): void {
    const { slot } = waiter
    if (!slot) return this.#leaveQueue(waiter)
    waiter.slot = undefined
    slot.splice(slot.indexOf(waiter), 1)
    this.running--
    const next = slot.length > 0 ? slot.at(-1)!.inner?.values().next().value : this.queue.first
    if (next) {
      this.#leaveQueue(next)
      this.#seat(next, slot)
    } else if (slot.length === 0) {
      this.#free++
    }
  }

  #seat(waiter: Waiter, slot: Slot): void {
    slot.push(waiter)
    waiter.slot = slot
    this.running++
    grant(waiter)
  }

  #leaveQueue(waiter: Waiter): void {
    this.queue.remove(waiter)
    waiter.outer?.inner!.delete(waiter)
    waiter.outer = undefined
  }
}
