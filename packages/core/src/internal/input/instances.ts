/** Options that come as an instance of a class, or inherit from other options. */
import { nearestKey } from "./spelling.js"

/**
 * The members of `instance` as a plain object, with getters read and methods bound. A class has helpers too and, if some
 * of its methods or getters are options, the state that they use. Those are left out, unless they look like a mistake.
 */
export const membersOf = (
  instance: Record<string, unknown>,
  fields: object,
  misplaced?: object
): Record<string, unknown> => {
  const found = new Map<string, { readonly inClass: boolean; readonly value: unknown }>()
  for (let link: object | null = instance; link; link = Object.getPrototypeOf(link) as object | null) {
    for (const [key, { enumerable, value }] of Object.entries(Object.getOwnPropertyDescriptors(link))) {
      if (!found.has(key)) found.set(key, { inClass: !enumerable || Object.hasOwn(link, "constructor"), value })
    }
  }
  const hasState = Object.keys(fields).some((key) => found.get(key)?.inClass)
  const known = Object.keys({ ...fields, ...misplaced })
  const members: Array<[string, unknown]> = []
  for (const [key, { inClass, value }] of found) {
    // A plain word such as `name` or `delays` is as likely a helper, and `_delay` is the state behind a getter.
    const isSuspect = (inClass ? /^[a-z]+[A-Z]/ : /^[a-z]/).test(key) && nearestKey(key, known, key.length > 6 ? 4 : 2)
    if (Object.hasOwn(fields, key) || isSuspect || !(inClass || hasState)) {
      members.push([key, inClass && typeof value === "function" ? value.bind(instance) : instance[key]])
    }
  }
  return Object.fromEntries(members)
}
