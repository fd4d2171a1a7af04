/** Payloads and results as the JSON text that is stored. It escapes NUL and lone surrogates, which databases mangle. */
import { Input } from "@retrykit/core/internal/index"
import { InvalidTaskError } from "../errors.js"
import { explain } from "./explain.js"

const MAX_BYTES = 1024 * 1024

const isJson = (value: unknown): boolean => {
  if (typeof value !== "object")
    return typeof value === "string" || typeof value === "boolean" || Number.isFinite(value)
  if (value === null || Array.isArray(value)) return true
  // Plain objects of any realm, but no instance of a class.
  const prototype: unknown = Object.getPrototypeOf(value)
  return prototype === null || Object.getPrototypeOf(prototype) === null
}

/** JSON text that parses back to `value`. It throws for whatever `JSON.stringify` would change, such as a Date. */
export const exactJson = (value: unknown): string =>
  JSON.stringify(value, function (this: Record<string, unknown>, key, converted: unknown) {
    const original = this[key]
    const isOmitted = original === undefined && key !== "" && !Array.isArray(this)
    if (isOmitted || (isJson(original) && converted === original)) return converted
    const what = typeof original === "bigint" ? "a bigint" : Input.show(original)
    const kind = typeof original === "object" && Input.isRecord(original) ? "an instance of a class" : what
    throw new Error(key === "" ? `it is ${kind}` : `${Input.show(key)} is ${kind}`)
  })

export const checkSize = (what: string, text: string): string => {
  const bytes = Buffer.byteLength(text)
  if (bytes <= MAX_BYTES) return text
  throw new InvalidTaskError({ message: `The ${what} is ${bytes} bytes, over the limit of ${MAX_BYTES} (1 MiB)` })
}

export const encodePayload = (payload: unknown): string => {
  let text: string
  try {
    text = exactJson(payload)
  } catch (cause) {
    throw new InvalidTaskError({ message: `The payload is not JSON: ${explain(cause)}`, cause })
  }
  return checkSize("payload", text)
}

/** The work is done, so a result that cannot be stored is dropped rather than made a failure. */
export const encodeResult = (result: unknown): string | null => {
  try {
    return result === undefined ? null : checkSize("result", JSON.stringify(result))
  } catch {
    return null
  }
}

/** For display, where one damaged row must not hide the others. */
export const parseIfValid = (text: string | null): unknown => {
  try {
    return text === null ? undefined : JSON.parse(text)
  } catch {
    return undefined
  }
}
