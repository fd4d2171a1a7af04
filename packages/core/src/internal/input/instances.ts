/** Options that come as an instance of a class, or inherit from other options. */
import { nearestKey } from "./spelling.js"

/**
 * The members of `instance` as a plain object, with getters read and methods bound. A class whose methods or getters
 * are among the `known` keys has state and helpers too: those are left out, unless they look like a misspelt key.
 */
export const membersOf = (instance: Record<string, unknown>, known: ReadonlyArray<string>): Record<string, unknown> => {
  const found = new Map<string, PropertyDescriptor>()
  for (let link: object | null = instance; link; link = Object.getPrototypeOf(link) as object | null) {
    for (const [key, member] of Object.entries(Object.getOwnPropertyDescriptors(link))) {
      if (!found.has(key)) found.set(key, member)
    }
  }
  const hasState = known.some((key) => found.get(key)?.enumerable === false)
  const members: Array<[string, unknown]> = []
  for (const [key, { enumerable, value }] of found) {
    if ((enumerable && !hasState) || nearestKey(key, known, key.length > 6 ? 3 : 2)) {
      members.push([key, !enumerable && typeof value === "function" ? value.bind(instance) : instance[key]])
    }
  }
  return Object.fromEntries(members)
}
