/**
 * Sharing a worker's `concurrency` between keys. A key gets a slot only while it has fewer than are free. So one that
 * hangs takes half of them, a second half of the rest, and so on, and nobody has to know how many keys there are.
 */
import { type Attempt, grant, type Guard, type Permit } from "@retrykit/core/internal/index"

type Key = string | undefined

export class Slots implements Guard {
  #free: number
  readonly #taken = new Map<Key, number>()
  /** The key that has gone longest without a turn comes first. */
  readonly #lines = new Map<Key, Set<Permit>>()

  constructor(concurrency: number) {
    this.#free = concurrency
  }

  admit({ intent }: Attempt): Permit {
    const key = intent.target?.key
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
    this.#lines.set(key, (this.#lines.get(key) ?? new Set()).add(permit))
    this.#serve()
    return permit
  }

  /** Whether a permit waits only because the worker is busy, and not because of its key. */
  lacksOnlyASlot(key: Key, permit: Permit): boolean {
    const line = this.#lines.get(key)
    if (!line?.has(permit)) return false
    return key === undefined || (this.#share(key) === 0 && line.values().next().value === permit)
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
    const line = this.#lines.get(key)!
    line.delete(permit)
    this.#lines.delete(key)
    if (line.size > 0) this.#lines.set(key, line)
  }

  #serve(): void {
    for (;;) {
      let next: readonly [Key, Set<Permit>] | undefined
      let least = this.#free
      for (const entry of this.#lines) {
        if (least === 0) break
        if (this.#share(entry[0]) < least) [next, least] = [entry, this.#share(entry[0])]
      }
      if (!next) return
      const [key, line] = next
      const permit = line.values().next().value!
      this.#leave(key, permit)
      this.#take(key, 1)
      grant(permit)
    }
  }
}
