/** The types of the `throttle` option. Its code comes with its value, so a bundle that makes none holds none. */
import type { QueueFullError } from "../../../Errors.js"
import type { Permit } from "../../round/answer.js"
import type { Guard } from "../../round/guard.js"
import type { Cost } from "./cost.js"

/** `"limited"` while the service refuses calls or a limit holds them, and `"down"` in an outage. */
export type State = "up" | "limited" | "down"

/** What a throttle has learnt, and what it is doing. */
export interface Stats {
  readonly state: State
  /** The cost that it allows in each `per`. It is `Infinity` until one is given or learnt. */
  readonly rate: number
  /** The attempts that it allows in flight. */
  readonly concurrency: number
  /** The attempts in flight, those under its keys included. */
  readonly running: number
  /** The calls that wait for their turn, those under its keys included. */
  readonly held: number
  /** The milliseconds for which a server's hint still pauses every caller. */
  readonly pausedFor: number
}

/**
 * A limit that calls share and learn, from `Throttle.make`. Any throttle can end a call with `CircuitOpenError`, and `E`
 * is what else this one can refuse it with.
 */
export interface Throttle<E = QueueFullError> {
  readonly "~retrykit/Throttle": { readonly refusal?: E }
  /** A throttle of its own for this key, with the same options. A key that has been idle is forgotten. */
  for(key: string | number): Throttle<E>
  stats(): Stats
}

/** The options of a call that only its throttle reads. */
export interface ThrottleTerms {
  readonly cost?: Cost
  readonly actualCost?: (result: unknown) => unknown
  readonly priority?: number
}

/** How to get at the body of a client's responses. */
export interface BodyAccess<R> {
  /** The bytes that are yet to be read, or `Infinity` if that is not known. */
  readonly length: (response: R) => number
  /** A copy of `response` whose body has passed through `f`. */
  readonly through: (response: R, f: (body: ReadableStream<Uint8Array>) => ReadableStream<Uint8Array>) => unknown
}

export interface ExecutorLoad {
  readonly isFull?: boolean
  /** The attempts that wait for a slot. */
  readonly queued?: number
}

/** All that bear on it. */
export interface Terms extends ThrottleTerms {
  /** The call has something better to do than wait out an outage. It is refused, unless it can be the probe at once. */
  readonly failsFast?: boolean
  /** In place of the throttle's own. */
  readonly isOverload?: ((errorOrResult: unknown) => unknown) | undefined
  /** For results that are responses, but not those of `fetch`. */
  readonly bodyAccess?: BodyAccess<never>
  /** A call that has one leaves outages to it. */
  readonly breaker?: unknown
  /** An attempt that has its turn may still have to wait for this. */
  readonly executor?: ExecutorLoad
  readonly timeout?: number
  readonly attemptTimeout?: number
  readonly name?: string
  readonly unref?: boolean
}

/** A throttle, as hosts see it. */
export interface ThrottleSetting {
  for(key: string): ThrottleSetting
  /** Whether it is `other`, or one of its keys. */
  isWithin(other: ThrottleSetting): boolean
  guard(terms: Terms): Guard
  state(): State
  stats(): Stats
  /** Whether an outage has passed `maxOutage`, so that calls are refused. */
  hasGivenUp(): boolean
  /** The milliseconds for which a server's hint still pauses every caller. */
  pausedFor(): number
  /** Whether its queue has all but stopped, so that a call in it would do better at another target. */
  isFailing(): boolean
  /** If `permit` is a place in its queue, wakes that call once it is failing. */
  wakeIfFailing(permit: Permit): void
}
