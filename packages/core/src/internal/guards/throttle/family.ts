/** The lanes of a throttle and of its keys. Idle keys are forgotten as others are used, so that takes no timer. */
import { Line, type Linked } from "../line.js"
import { Lane, type Limits, type Owner } from "./lane.js"
import { measure } from "./metrics.js"
import type { Store } from "./share.js"
import type { Ticket } from "./ticket.js"
import { Time } from "./time.js"

/** An idle key is kept for this long, unless this many have been used since. */
const IDLE_MILLIS = 600_000
const IDLE_KEYS = 1000

export interface Rules extends Limits {
  readonly maxPause: number
  readonly isOverload?: (errorOrResult: unknown) => unknown
}

export interface Member<Handle> extends Linked<Member<Handle>> {
  readonly lane: Lane
  /** What `for` has answered with. */
  handle?: Handle
  idleSince: number | undefined
}

export class Family<Handle> implements Owner {
  readonly limits: Rules
  readonly time = new Time()
  readonly store: Store | undefined
  held = 0
  readonly #members = new Map<string, Member<Handle>>()
  readonly #idle = new Line<Member<Handle>>()

  constructor(limits: Rules, store?: Store) {
    this.store = store
    this.limits = limits
  }

  /** A path is made of keys. The first throttle's is empty, and is never forgotten. */
  member(path: string): Member<Handle> {
    let member = this.#members.get(path)
    if (!member) {
      member = { lane: new Lane(this, path), idleSince: undefined, previous: undefined, next: undefined }
      this.#members.set(path, member)
      if (path) this.#note(member)
    }
    return member
  }

  changed(lane: Lane, ticket: Ticket): void {
    if (lane.path) this.#note(this.#members.get(lane.path)!)
    if (ticket.terms.name !== undefined) measure(ticket, ticket.terms.name, lane.limitsNow(), this.held)
  }

  #note(member: Member<Handle>): void {
    if (member.idleSince !== undefined) this.#idle.remove(member)
    member.idleSince = undefined
    if (!member.lane.isIdle) return
    const now = this.time.now()
    this.#forget(now)
    member.idleSince = now
    this.#idle.push(member)
  }

  #forget(now: number): void {
    for (let oldest; (oldest = this.#idle.first);) {
      if (this.#idle.size < IDLE_KEYS && now <= oldest.idleSince! + IDLE_MILLIS) return
      this.#idle.remove(oldest)
      // A key that is paused, or has spent some of its rate, must be remembered. The next sweep looks at another.
      if (oldest.lane.restedAt > now) return this.#idle.push(oldest)
      this.#members.delete(oldest.lane.path)
    }
  }
}
