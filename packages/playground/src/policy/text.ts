/** A policy is kept as the text that was typed. The form edits that text, so nothing is lost while it is wrong. */
import { parsePolicy, type PolicyConfig } from "@retrykit/adapters/config"
import { Input } from "@retrykit/core/internal/index"
import { check } from "../checked.js"

export type Entries = Readonly<Record<string, unknown>>

const parseJson = (text: string): unknown => {
  try {
    return JSON.parse(text.trim() || "{}")
  } catch (error) {
    throw Input.invalid("JSON", (error as SyntaxError).message)
  }
}

export const readPolicy = (text: string): PolicyConfig => parsePolicy(parseJson(text))

/** The keys as they were typed, unless the text is no JSON object. */
export const entriesOf = (text: string): Entries | undefined => {
  const { value } = check(() => parseJson(text))
  return Input.isRecord(value) ? value : undefined
}

/** `1e999` parses as Infinity, which would be written as `null`. */
export const toText = (entries: Entries): string =>
  JSON.stringify(entries, (_, value: unknown) => (value === Infinity ? "Infinity" : value), 2)

/** What nests too deeply to be written out is only described. */
const scalarText = (value: unknown): string =>
  typeof value === "object" ? (Input.inspect(value, JSON.stringify) ?? Input.show(value)) : String(value as string)

/** What a form's field shows for a value. */
export const toField = (value: unknown): string =>
  Array.isArray(value) ? value.map(scalarText).join(", ") : scalarText(value ?? "")

const scalar = (typed: string): string | number =>
  Number.isFinite(Number(typed)) && String(Number(typed)) === typed ? Number(typed) : typed

/** The inverse of `toField`. What would not come back as it was typed, such as `1.`, stays text for the library to read. */
export const fromField = (typed: string, isList: boolean): unknown => {
  if (typed === "") return undefined
  return isList && /^[^,]+(, [^,]+)*$/.test(typed) ? typed.split(", ").map(scalar) : scalar(typed)
}
