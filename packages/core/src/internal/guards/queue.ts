/** A queue of held attempts. Its members link to each other, so that a cancelled one leaves it in constant time. */

export interface Linked<A> {
  previous: A | undefined
  next: A | undefined
}

export class Queue<A extends Linked<A>> {
  first: A | undefined
  last: A | undefined
  size = 0

  push(member: A): void {
    member.previous = this.last
    if (this.last) this.last.next = member
    else this.first = member
    this.last = member
    this.size++
  }

  /** `member` must be in this queue. */
  remove(member: A): void {
    const { previous, next } = member
    if (previous) previous.next = next
    else this.first = next
    if (next) next.previous = previous
    else this.last = previous
    member.previous = member.next = undefined
    this.size--
  }
}
