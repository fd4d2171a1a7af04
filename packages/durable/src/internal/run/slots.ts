/**
 * Sharing a worker's `concurrency` between keys. A key gets a slot only while it has fewer than are free. So one that
 * hangs takes half of them, a second half of the rest, and so on, and nobody has to know how many keys there are.
 */
import { grant, type Guard, type Permit } from "@retrykit/core/internal/index"

type Key = string | undefined

export class Slots {
  #free: number
  readonly #taken = new Map<Key, number>()
  /** The key that has gone longest without a turn comes first. */
  readonly #queues = new Map<Key, Set<Permit>>()

  constructor(concurrency: number) {
    this.#free = concurrency
  }

  request(key: Key): Permit {
    let isReleased = false
    const permit: Permit = {
      ready: false,
      release: () => {
        if (isReleased) return
        isReleased = true
        if (!permit.ready) return this.#leave(key, permit)
        this.#take(key, -1)
        this.#serve()
      }
    }
    this.#queues.set(key, (this.#queues.get(key) ?? new Set()).add(permit))
    this.#serve()
    return permit
  }

  /** Whether a permit waits only because the worker is busy, and not because of its key. */
  lacksOnlyASlot(key: Key, permit: Permit): boolean {
    const queue = this.#queues.get(key)
    if (!queue?.has(permit)) return false
    return key === undefined || (this.#share(key) === 0 && queue.values().next().value === permit)
  }

  /** Tasks with no key have nobody to leave room for. */
  #share(key: Key): number {
    return key === undefined ? 0 : (this.#taken.get(key) ?? 0)
  }

  #take(key: Key, slots: number): void {
    const taken = (this.#taken.get(key) ?? 0) + slots
    if (taken === 0) this.#taken.delete(key)
    else this.#taken.set(key, taken)
    this.#free -= slots
  }

  #leave(key: Key, permit: Permit): void {
    const queue = this.#queues.get(key)!
    queue.delete(permit)
    this.#queues.delete(key)
    if (queue.size > 0) this.#queues.set(key, queue)
  }

  #serve(): void {
    for (;;) {
      let next: readonly [Key, Set<Permit>] | undefined
      let least = this.#free
      for (const entry of this.#queues) {
        if (least === 0) break
        if (this.#share(entry[0]) < least) [next, least] = [entry, this.#share(entry[0])]
      }
      if (!next) return
      const [key, queue] = next
      const permit = queue.values().next().value!
      this.#leave(key, permit)
      this.#take(key, 1)
      grant(permit)
    }
  }
}

/**
 * One run's guard for its slot. The slot is the last permit, so that a throttled task keeps none. But it is first waited
 * for ahead of the others: a throttle whose turns went to tasks that then waited for a slot would learn the wrong limit.
 */
export class SlotGuard implements Guard {
  readonly #request: () => Permit
  #ahead: Permit | undefined

  constructor(slots: Slots, key: Key) {
    this.#request = () => slots.request(key)
  }

  reserve(): Permit {
    return (this.#ahead ??= this.#request())
  }

  admit(): Permit {
    const permit = this.reserve()
    this.#ahead = undefined
    return permit
  }

  /** Gives back a slot that was reserved, and that the round has not come to. */
  leave(): void {
    this.#ahead?.release()
    this.#ahead = undefined
  }
}
