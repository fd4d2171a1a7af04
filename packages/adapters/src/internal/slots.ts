/** An executor's slots, first come first served. A call inside an attempt may run in that attempt's slot. */
import { grant, type Permit } from "@retrykit/core/internal/index"
import { type Linked, Queue } from "@retrykit/core/internal/parts"
import { startTimer, stopTimer, type Timer } from "./timer.js"

interface Slot {
  /** The attempt that took it in its turn. */
  readonly owner: Waiter
  /** The attempts that are running in it, each inside the one before. Only the last can lend it on. */
  readonly users: Array<Waiter>
}

export class Waiter implements Permit, Linked<Waiter> {
  ready = false
  onReady: (() => void) | undefined
  previous: Waiter | undefined
  next: Waiter | undefined
  slot: Slot | undefined
  /** While it waits: the attempt that it was made in. */
  outer: Waiter | undefined
  /** While it waits: lends it that attempt's slot. */
  timer: Timer | undefined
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

  get isFull(): boolean {
    return this.#free === 0
  }

  take(outer: Waiter | undefined): Waiter {
    const waiter = new Waiter(this)
    const slot = outer?.slot
    if (slot && slot.users.at(-1) === outer && slot.users[0] === slot.owner) {
      this.#seat(waiter, slot)
    } else if (this.#free > 0) {
      this.#free--
      this.#seat(waiter)
    } else {
      this.queue.push(waiter)
      waiter.outer = outer
      if (outer) outer.inner = (outer.inner ?? new Set()).add(waiter)
      // If the slot has outlived its owner, it is lent only to a call that the outer one stays for. Otherwise a task
      // that starts its successor as it ends would keep the slot from the queue for ever.
      if (slot && slot.users.at(-1) === outer) waiter.timer = startTimer(0, false, () => this.#lend(slot))
    }
    return waiter
  }

  giveBack(waiter: Waiter): void {
    const { slot } = waiter
    if (!slot) return this.#leaveQueue(waiter)
    waiter.slot = undefined
    slot.users.splice(slot.users.indexOf(waiter), 1)
    this.running--
    if (slot.users.length > 0) return this.#lend(slot)
    const { first } = this.queue
    if (first) {
      this.#leaveQueue(first)
      this.#seat(first)
    } else {
      this.#free++
    }
  }

  #lend(slot: Slot): void {
    const [next] = slot.users.at(-1)?.inner ?? []
    if (!next) return
    this.#leaveQueue(next)
    this.#seat(next, slot)
  }

  #seat(waiter: Waiter, slot: Slot = { owner: waiter, users: [] }): void {
    slot.users.push(waiter)
    waiter.slot = slot
    this.running++
    grant(waiter)
  }

  #leaveQueue(waiter: Waiter): void {
    this.queue.remove(waiter)
    stopTimer(waiter.timer)
    waiter.outer?.inner!.delete(waiter)
    waiter.outer = undefined
  }
}
