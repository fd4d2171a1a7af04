/**
 * What survives of a failure: small, plain data. Most nested objects are left out, since those of an HTTP client's
 * error hold the request with its credentials.
 */
import { Input } from "@retrykit/core/internal/index"
import { exactJson } from "../json.js"

export type Snapshot = Record<string, unknown>

const labels = ["name", "_tag", "code", "status", "statusCode"]
const nested = ["cause", "reason", "response"]

const MAX_DEPTH = 3
const MAX_TEXT = 1000
const MAX_CHARACTERS = 4000

const primitive = (value: unknown): unknown => {
  if (typeof value === "string") return value.slice(0, MAX_TEXT)
  if (value === undefined || value === null || typeof value === "boolean" || Number.isFinite(value)) return value
  return String(value as number | bigint | symbol).slice(0, MAX_TEXT)
}

const property = (source: Snapshot, key: string): unknown => Input.inspect(source, () => source[key])

const ownKeys = (source: Snapshot, depth: number): ReadonlyArray<string> =>
  Input.inspect(source, () => (depth === 0 || source instanceof Error ? Object.keys(source).slice(0, 100) : [])) ?? []

/** The identifying properties come first, at every depth, so that they are kept when room runs out. */
export const snapshot = (error: Snapshot): Snapshot => {
  const levels: Array<readonly [source: Snapshot, copy: Snapshot, depth: number]> = [[error, {}, 0]]
  for (const [source, copy, depth] of levels) {
    for (const key of depth < MAX_DEPTH ? nested : []) {
      const inner = property(source, key)
      if (Input.isObject(inner) && levels.length < 8) levels.push([inner, (copy[key] = {}), depth + 1])
    }
  }
  let room = MAX_CHARACTERS
  const keep = (keysOf: (source: Snapshot, depth: number) => ReadonlyArray<string>): void => {
    for (const [source, copy, depth] of levels) {
      for (const key of keysOf(source, depth)) {
        const value = key in copy || key === "stack" ? undefined : property(source, key)
        if (value === undefined || Input.isObject(value)) continue
        const kept = primitive(value)
        const size = key.length + JSON.stringify(kept).length + 4
        if (size > room) continue
        room -= size
        copy[key] = kept
      }
    }
  }
  keep(() => labels)
  keep(() => ["message", ...nested])
  keep(ownKeys)
  return levels[0]![1]
}

/** A refused result is kept whole if it is small and is JSON. Otherwise it is treated as an error is. */
export const snapshotValue = (value: unknown): unknown => {
  if (!Input.isObject(value)) return primitive(value)
  try {
    const text = exactJson(value)
    return text.length <= MAX_CHARACTERS ? JSON.parse(text) : snapshot(value)
  } catch {
    return snapshot(value)
  }
}

/** Equal for two snapshots that only their messages and other details tell apart. */
export const kindOf = (kept: unknown): string => JSON.stringify([kept], [...labels, ...nested])
