/**
 * What makes two targets of failover the same one across calls: the key of a target's circuit, throttle and hint. A
 * target counts by what can be seen of it. Those of a list that look alike, as functions and clients with private
 * fields do, are numbered: an object keeps its number, and one that is made anew for each call gets that of its place.
 */
import * as Hash from "effect/Hash"
import { isObject } from "../input/readers.js"

const MAX_DEPTH = 4

/** An object keeps the look that it first had, so that a counter inside it does not make it another target. */
const looks = new WeakMap<object, string>()

const numbers = new WeakMap<object, number>()

const digest = (text: string): string => (Hash.string(text) >>> 0).toString(36)

const isData = (value: object): boolean =>
  Array.isArray(value) || !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype)

const isName = /^([\w:-]{1,16}|[a-z\d-]{1,63}(\.[a-z\d-]{1,63})+(:\d+)?)$/

/** Keys reach stores and alerts, and a target may be or hold a secret. So only a host or a short name stays readable. */
const lookOf = (value: unknown, depth = 0): string => {
  if (!isObject(value) || value instanceof URL) {
    const text = String(value as string | URL)
    return isName.test(text) ? text : `${URL.canParse(text) ? new URL(text).host : ""}#${digest(text)}`
  }
  if (depth > MAX_DEPTH) return ""
  let look = looks.get(value)
  if (look === undefined) {
    // Inside a client are sockets and pools, which say nothing of where it leads.
    const parts = Object.entries(Object.getOwnPropertyDescriptors(value))
      .filter(([, member]) => member.enumerable && (isData(value) || !isObject(member.value)))
      .map(([key, member]) => `${key}=${lookOf(member.value, depth + 1)}`)
    looks.set(value, (look = `#${digest(parts.toSorted().join())}`))
  }
  return look
}

const keyOf = (look: string, number: number): string => (number > 0 ? `${look}~${number}` : look)

/** The key of one target, as its latest list gave it. */
export const targetKey = (value: unknown): string => keyOf(lookOf(value), numbers.get(value as object) ?? 0)

/** The key of each target of a list. No two that differ have the same. */
export const targetKeys = (list: ReadonlyArray<unknown>): Map<unknown, string> => {
  const keys = new Map<unknown, string>()
  const taken = new Set<string>()
  const take = (value: unknown, key: string): boolean => !taken.has(key) && !!taken.add(key) && !!keys.set(value, key)
  for (const value of list) if (numbers.has(value as object)) take(value, targetKey(value))

  const nextNumbers = new Map<string, number>()
  for (const value of list) {
    if (keys.has(value)) continue
    const look = lookOf(value)
    let number = nextNumbers.get(look) ?? 0
    while (!take(value, keyOf(look, number))) number++
    nextNumbers.set(look, number + 1)
    if (isObject(value)) numbers.set(value, number)
  }
  return keys
}
