/** The types of the `throttle` option. Its code comes with its value, so a bundle that makes none holds none. */
import type { QueueFullError } from "../../../Errors.js"
import type { Permit } from "../../round/answer.js"
import type { Guard } from "../../round/guard.js"

/** What a throttle has learnt, and what it is doing. */
export interface Stats {
  /** The cost that it allows in each `per`. It is `Infinity` until one is given or learnt. */
  readonly rate: number
  /** The attempts that it allows in flight. */
  readonly concurrency: number
  /** The attempts in flight. */
  readonly running: number
  /** The calls that wait for their turn. */
  readonly held: number
  /** The milliseconds for which a server's hint still pauses every caller. */
  readonly pausedFor: number
}

/** A limit that calls share and learn, from `Throttle.make`. `E` is what it can refuse a call with. */
export interface Throttle<E = QueueFullError> {
  readonly "~retrykit/Throttle": { readonly refusal?: E }
  /** A throttle of its own for this key, with the same options. A key that has been idle is forgotten. */
  for(key: string | number): Throttle<E>
  /** Of this throttle alone, and not of its keys. */
  stats(): Stats
}

/** The options of a call that bear on its throttle. */
export interface Terms {
  readonly cost?: number
  readonly timeout?: number
  readonly attemptTimeout?: number
  readonly name?: string
}

/** A throttle, as hosts see it. */
export interface ThrottleSetting {
  for(key: string): ThrottleSetting
  guard(terms: Terms): Guard
  /** The milliseconds for which a server's hint still pauses every caller. */
  pausedFor(): number
  /** Whether its queue has all but stopped, so that a call in it would do better at another target. */
  isFailing(): boolean
  /** If `permit` is a place in its queue, wakes that call once it is failing. */
  wakeIfFailing(permit: Permit): void
}
