/** The keys of an object from configuration, in any of the ways that people spell them. */
import { type Issues, isRecord, type Reader, report, show } from "../input/readers.js"
import { unknownKey } from "../input/spelling.js"

export type Entries = ReadonlyArray<readonly [spelling: string, value: unknown]>

export const MAX_KEYS = 100

export const isUnset = (value: unknown): boolean => value === null || value === undefined

export const squeeze = (key: string): string => key.replace(/[\s_-]/g, "").toLowerCase()

/** A key as it stands in a path: quoted, unless it is plain. */
export const inPath = (spelling: string): string => (/^[\w -]{1,60}$/.test(spelling) ? spelling : show(spelling))

export const entriesOf = (value: unknown, path: string, issues: Issues, max = MAX_KEYS, what = "keys"): Entries => {
  if (isUnset(value)) return []
  if (!isRecord(value)) return report(issues, path, `expected an object, got ${show(value)}`) ?? []
  const keys = Object.keys(value).filter((key) => key !== "$schema")
  if (keys.length > max) return report(issues, path, `has ${keys.length} ${what}; the limit is ${max}`) ?? []
  return keys.map((key) => [key, value[key]])
}

/**
 * Reads each entry on its own. `prefix` is what stands before a key in a path, and `explain` gives the message for a
 * key that is not one of `fields`.
 */
export const readEntries = <K extends string>(
  fields: Readonly<Record<K, Reader<unknown>>>,
  entries: Entries,
  prefix: string,
  issues: Issues,
  explain: (spelling: string, value: unknown) => string = (spelling) => unknownKey(spelling, Object.keys(fields))
): { [Key in K]?: unknown } => {
  const values: { [Key in K]?: unknown } = {}
  const keys = new Map((Object.keys(fields) as Array<K>).map((key) => [key.toLowerCase(), key]))
  const spellings = new Map<K, string>()
  for (const [spelling, value] of entries) {
    const key = keys.get(squeeze(spelling))
    const path = prefix + inPath(spelling)
    if (!key) {
      report(issues, path, explain(spelling, value))
    } else if (spellings.has(key)) {
      report(issues, path, `the same key as ${show(spellings.get(key))}; keep one`)
    } else {
      spellings.set(key, spelling)
      // A bad value still counts as given, so that a conflict is reported in the same error.
      if (!isUnset(value)) values[key] = fields[key](value, path, issues) ?? NaN
    }
  }
  return values
}
