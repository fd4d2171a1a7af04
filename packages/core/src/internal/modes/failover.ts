/** Failover: which target an attempt takes, and when the waits fall. One pass over the targets is a lap. */
import * as Equal from "effect/Equal"
import * as Schedule from "effect/Schedule"
import { checked, isRecord, read, type Reader } from "../input/readers.js"
import { paced } from "../schedule/pacing.js"
import type { AnySchedule } from "../schedule/policyArgument.js"

const isList = (value: unknown): boolean => Array.isArray(value) && value.length > 0

export const targetSource: Reader<unknown> = checked(
  "a non-empty array, or a function that returns one",
  (value) => isList(value) || typeof value === "function"
)

const targetList: Reader<ReadonlyArray<unknown>> = checked("a non-empty array", isList)

export class Rotation {
  #tried: Array<unknown> = []
  #longest = 0
  #lapComplete = true

  /** The first target that this lap has not tried. They are compared by value, as the list may be new each time. */
  take(targets: unknown): unknown {
    const all = read(targetList, targets, "targets")
    let untried = [...all]
    if (!this.#lapComplete) {
      for (const tried of this.#tried) {
        const index = untried.findIndex((target) => Equal.equals(target, tried))
        if (index >= 0) untried.splice(index, 1)
      }
    }
    if (this.#lapComplete || untried.length === 0) [untried, this.#tried, this.#longest] = [[...all], [], 0]
    this.#tried.push(untried[0])
    this.#longest = Math.max(this.#longest, all.length)
    // The second test ends a lap over a list that is different every time, which would otherwise never wait.
    this.#lapComplete = untried.length === 1 || this.#tried.length >= 2 * this.#longest
    return untried[0]
  }

  /** Skips the waits inside a lap. With `oneLap`, it ends when the lap does. */
  pace({ schedule, oneLap }: FailoverPolicy): AnySchedule {
    return paced(schedule, () => (this.#lapComplete && oneLap ? undefined : { immediate: !this.#lapComplete }))
  }
}

export interface FailoverPolicy {
  readonly schedule: AnySchedule
  readonly oneLap: boolean
}

/** A policy that gives no count lets each target be tried once, however many there are. */
export const failoverPolicy = (readPolicy: (policy: unknown) => AnySchedule, policy: unknown = {}): FailoverPolicy => {
  const schedule = readPolicy(policy)
  const oneLap =
    !Schedule.isSchedule(policy) &&
    isRecord(policy) &&
    (policy.maxAttempts ?? policy.retries ?? policy.intervals) === undefined
  return { schedule: oneLap ? readPolicy({ ...policy, maxAttempts: Infinity }) : schedule, oneLap }
}
