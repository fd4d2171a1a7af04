/** What makes two targets of failover the same one, across calls: the key of its circuit and of its throttle. */
import * as Equal from "effect/Equal"
import * as Hash from "effect/Hash"
import { isObject } from "../input/readers.js"
import type { Target } from "../round/answer.js"

const isData = (value: object): boolean =>
  Array.isArray(value) ||
  Equal.isEqual(value) ||
  !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype)

/** Data counts by value. A client object counts by identity, since what tells it from another may be private. */
const keyOf = (value: unknown): string =>
  !isObject(value) || value instanceof URL
    ? String(value as string | URL)
    : `#${isData(value) ? Hash.hash(value) : Hash.random(value)}`

export class Place implements Target {
  readonly value: unknown
  #key: string | undefined

  constructor(value: unknown) {
    this.value = value
  }

  /** Made on demand, as most calls have no guard that asks. */
  get key(): string {
    return (this.#key ??= keyOf(this.value))
  }
}
