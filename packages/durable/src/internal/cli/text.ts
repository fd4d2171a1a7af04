/** Text that is safe to print: a terminal shows it without acting on it, and no URL in it has its password. */
import { hide, REDACTED } from "@retrykit/core/internal/index"

/** A character of a URL. An escape is taken whole, so that JSON stays valid. */
const CHARACTER = String.raw`(?:\\.|(?!://)[^\s"\\])`

/** It may have any character unescaped. A web port with an "@" later in the URL is none. */
const afterUser = new RegExp(String.raw`(://[^\s/:"[]*:)(?!(?<=https?://[^/]*)\d+[/?#])${CHARACTER}+(?=@)`, "gi")

/** It may have spaces too, unless it starts as a port does. */
const withSpaces = /(:\/\/[^\s/:"[]*:)(?!\d)(?:\\.|(?!:\/\/)[^"\\@])+(?=@)/g

const asParameter = /([?&;](?:\w*password|passwd|pass|pwd)=)(?:\\.|[^\s&"\\])+/gi

const withoutPasswords = (text: string): string => hide(text, [afterUser, withSpaces, asParameter])

/** Escapes, as JSON does, whatever would move the cursor, start a control sequence or reorder a line. */
const escaped = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, (unit) =>
    unit === "\n" ? "\\n" : `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`
  )

export const printable = (line: string): string => escaped(withoutPasswords(line))

/** On one line. What is missing is `null`, so that every task has the same keys. */
export const toJson = (data: unknown): string => printable(JSON.stringify(data, (_, value: unknown) => value ?? null))

/** A message may quote a URL that was typed in the wrong place. It is hidden whole, since it may be malformed too. */
export const withoutUrlsIn = (args: ReadonlyArray<string>, message: string): string =>
  args
    .flatMap((arg) => /(?<=:\/\/).*(?:@|password=).*|(?<=password=).+/is.exec(arg) ?? [])
    .reduce((rest, secret) => rest.replaceAll(secret, REDACTED), message)

export const quoted = (text: string): string => `"${text}"`

export const tasks = (count: number): string => `${count.toLocaleString("en")} ${count === 1 ? "task" : "tasks"}`

/** The passwords go first, since the cut might take away the "@" that one is known by. */
export const shortened = (text: string, length: number): string => {
  const whole = withoutPasswords(text)
  return whole.length <= length ? whole : `${whole.slice(0, length - 1).replace(/\p{Cs}$/u, "")}…`
}

type Cell = string | number | Date | undefined

const toText = (cell: Cell): string =>
  cell instanceof Date ? cell.toISOString().replace(/\.\d+Z$/, "Z") : printable(String(cell ?? "-"))

/** Lines in which the cells of a column start at the same place. Numbers end at the same place instead. */
export const table = (rows: ReadonlyArray<ReadonlyArray<Cell>>): Array<string> => {
  const texts = rows.map((row) => row.map(toText))
  const columns = texts[0]!.map((_, index) => ({
    width: texts.reduce((widest, row) => Math.max(widest, row[index]!.length), 0),
    isNumeric: rows.slice(1).every((row) => typeof row[index] === "number")
  }))
  const pad = (text: string, index: number) => {
    const { width, isNumeric } = columns[index]!
    return isNumeric ? text.padStart(width) : text.padEnd(width)
  }
  return texts.map((row) => row.map(pad).join("  ").trimEnd())
}
