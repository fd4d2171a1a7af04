/**
 * What survives of a failure: small, plain data. Most nested objects are left out, since those of an HTTP client's
 * error hold the request with its credentials, and the secrets in what is kept are hidden.
 */
import { Input, isSecretName, redact, REDACTED } from "@retrykit/core/internal/index"
import { exactJson } from "../json.js"

export type Snapshot = Record<string, unknown>

const labels = ["name", "_tag", "code", "status", "statusCode"]
const nested = ["cause", "reason", "response"]

const MAX_DEPTH = 3
const MAX_TEXT = 1000
const MAX_CHARACTERS = 4000

const property = (source: Snapshot, key: string): unknown => Input.inspect(source, () => source[key])

/** Secrets are hidden ahead of the last cut, which could take away what they are known by. */
const safeText = (text: string, length = MAX_TEXT): string => redact(text.slice(0, MAX_CHARACTERS)).slice(0, length)

const primitive = (value: unknown): unknown =>
  value === undefined || value === null || typeof value === "boolean" || Number.isFinite(value)
    ? value
    : safeText(String(value as string | number | bigint | symbol))

const isSecret = (name: unknown, value: unknown): boolean =>
  typeof name === "string" && isSecretName(name) && Boolean(value) && value !== true

/** JSON with its secrets hidden. In a list a value may follow its name, as headers do. */
export const redactJson = (json: unknown): unknown => {
  if (typeof json === "string") return redact(json)
  if (!Input.isObject(json)) return json
  const under = (name: unknown, value: unknown) => (isSecret(name, value) ? REDACTED : redactJson(value))
  return Array.isArray(json)
    ? json.map((item, index) => under(json[index - 1], item))
    : Object.fromEntries(Object.entries(json).map(([name, value]) => [redact(name), under(name, value)]))
}

/** `kept`, with the hidden texts of `real` wherever the two agree in all that is not hidden. */
export const unredacted = (kept: unknown, real: unknown): unknown => {
  if (typeof kept === "string") {
    const isSame = kept.includes(REDACTED) && typeof real === "string" && (kept === REDACTED || kept === safeText(real))
    return isSame ? real : kept
  }
  if (!Input.isObject(kept) || !Input.isObject(real)) return kept
  const entries = Object.entries(kept).map(([key, value]) => [key, unredacted(value, property(real, key))] as const)
  return Array.isArray(kept) ? entries.map(([, value]) => value) : Object.fromEntries(entries)
}

/** An error's stack, which quotes its message. The frames are kept however long that is. */
export const safeStack = (error: unknown): string | undefined => {
  const stack = property(error as Snapshot, "stack")
  if (typeof stack !== "string") return undefined
  const frames = stack.search(/\n {4}at |$/)
  return safeText(stack.slice(0, frames)) + safeText(stack.slice(frames), MAX_CHARACTERS)
}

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
        const kept = isSecret(key, value) ? REDACTED : primitive(value)
        const size = key.length + JSON.stringify(kept).length + 4
        if (size > room) continue
        room -= size
        copy[keysOf === ownKeys ? redact(key) : key] = kept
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
    return text.length <= MAX_CHARACTERS ? redactJson(JSON.parse(text)) : snapshot(value)
  } catch {
    return snapshot(value)
  }
}

/** Equal for two snapshots that only their messages and other details tell apart. */
export const kindOf = (kept: unknown): string => JSON.stringify([kept], [...labels, ...nested])
