/** A policy is kept as the text that was typed. The form edits that text, so nothing is lost while it is wrong. */
import { parsePolicy, type PolicyConfig } from "@retrykit/adapters/config"
import { Input, retrierKeys } from "@retrykit/core/internal/index"
import JSON5 from "json5"
import { check } from "../checked.js"

export type Entries = Readonly<Record<string, unknown>>

/** JSON5 takes an object as it is written in code too: bare keys, single quotes, comments and `Infinity`. */
const parseJson = (text: string): unknown => {
  try {
    return JSON5.parse(text.trim() || "{}")
  } catch (error) {
    const { lineNumber, columnNumber } = error as { lineNumber: number; columnNumber: number }
    throw Input.invalid(
      "JSON",
      `cannot be read at line ${lineNumber}, column ${columnNumber}; a policy looks like { maxAttempts: 4, delay: "1s" }`
    )
  }
}

/** A policy file may hold a retrier's timeouts and throttle too, but this page has controls of its own for those. */
const ownKeysOnly: Input.Reader<PolicyConfig> = (policy, _, issues) => {
  for (const key of retrierKeys.filter((each) => each in (policy as PolicyConfig))) {
    Input.report(issues, key, "on this page, set it in the set-up's card and not in the policy")
  }
  return policy as PolicyConfig
}

export const readPolicy = (text: string): PolicyConfig =>
  Input.read(ownKeysOnly, parsePolicy(parseJson(text)), "policy")

/** The keys as they were typed, unless the text is no JSON object. */
export const entriesOf = (text: string): Entries | undefined => {
  const { value } = check(() => parseJson(text))
  return Input.isRecord(value) ? value : undefined
}

/** JSON would write Infinity and NaN as `null`. */
export const toText = (entries: Entries): string =>
  JSON.stringify(
    entries,
    (_, value: unknown) => (typeof value === "number" && !Number.isFinite(value) ? String(value) : value),
    2
  )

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
