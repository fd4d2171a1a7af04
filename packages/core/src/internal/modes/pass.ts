/** One pass of failover over its targets, whose list may change on the way. */
import * as MutableHashMap from "effect/MutableHashMap"
import * as Option from "effect/Option"

/** `all` without one occurrence of each of `tried`. They are compared by value, as the list may be new each time. */
const without = (all: ReadonlyArray<unknown>, tried: ReadonlyArray<unknown>): Array<unknown> => {
  let same = 0
  while (same < tried.length && same < all.length && all[same] === tried[same]) same++
  const rest = all.slice(same)
  if (same === tried.length) return rest
  const counts = MutableHashMap.empty<unknown, number>()
  const add = (target: unknown, change: number): number => {
    const count = Option.getOrElse(MutableHashMap.get(counts, target), () => 0) + change
    MutableHashMap.set(counts, target, count)
    return count
  }
  for (const target of tried.slice(same)) add(target, 1)
  return rest.filter((target) => add(target, -1) < 0)
}

export class Pass {
  readonly #tried: Array<unknown> = []
  #ahead: Array<unknown> = []
  #position = 0
  #turns = 0
  #longest = 0

  /** The second test ends a pass over a list that is different every time, which would otherwise never wait. */
  get isOver(): boolean {
    return this.#position >= this.#ahead.length || this.#turns >= 2 * this.#longest
  }

  /** The first target that this pass has not tried. */
  get next(): unknown {
    return this.#ahead[this.#position]
  }

  /** The targets that this pass has not tried. */
  get rest(): ReadonlyArray<unknown> {
    return this.#ahead.slice(this.#position)
  }

  /** Gives the present turn to `rest[index]`. The target that had it has not been tried, and takes that one's place. */
  swap(index: number): void {
    const place = this.#position + index
    const untried = this.#tried.pop()
    this.#tried.push(this.#ahead[place])
    this.#ahead[place] = untried
  }

  /** Goes on over a new list. */
  follow(all: ReadonlyArray<unknown>): void {
    this.#ahead = without(all, this.#tried)
    this.#position = 0
    this.#longest = Math.max(this.#longest, all.length)
  }

  /** Moves past `next`, which is being tried or passed over. */
  advance(): void {
    this.#tried.push(this.#ahead[this.#position++])
    this.#turns++
  }

  /** Counts a turn that reached no target. */
  miss(): void {
    this.#turns++
  }
}
