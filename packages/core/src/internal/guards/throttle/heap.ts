/** A binary heap whose members know their place, so that a cancelled one leaves it as cheaply as the first does. */

export interface Placed {
  place: number
}

export class Heap<A extends Placed> {
  readonly #members: Array<A> = []
  readonly #isBefore: (a: A, b: A) => boolean

  constructor(isBefore: (a: A, b: A) => boolean) {
    this.#isBefore = isBefore
  }

  get first(): A | undefined {
    return this.#members[0]
  }

  push(member: A): void {
    this.#raise(member, this.#members.length)
  }

  /** `member` must be in this heap. Its gap sinks to the bottom, and the last member rises from there. */
  remove(member: A): void {
    const members = this.#members
    const last = members.pop()!
    if (last === member) return
    let gap = member.place
    for (let child; (child = 2 * gap + 1) < members.length; gap = child) {
      if (child + 1 < members.length && this.#isBefore(members[child + 1]!, members[child]!)) child++
      this.#put(members[child]!, gap)
    }
    this.#raise(last, gap)
  }

  #raise(member: A, from: number): void {
    let place = from
    for (let parent; place > 0 && this.#isBefore(member, this.#members[(parent = (place - 1) >> 1)]!); place = parent) {
      this.#put(this.#members[parent]!, place)
    }
    this.#put(member, place)
  }

  #put(member: A, place: number): void {
    this.#members[place] = member
    member.place = place
  }
}
