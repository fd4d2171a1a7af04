/** Text in a form that the database can hold. One that is not in Unicode, such as LATIN1, gets escapes for all but ASCII. */
import * as Effect from "effect/Effect"
import type { SqlError } from "effect/sql/SqlError"
import { createHash } from "node:crypto"
import type { Database } from "./database.js"

export interface Encoding {
  readonly isUnicode: boolean
  /** JSON text that parses to the same value. */
  readonly json: (text: string) => string
  /** Any text in a form that can be indexed. It sorts much as the text does, so that an id can be a cursor. */
  readonly indexed: (text: string) => string
}

const INDEXED_LENGTH = 200

const escapeWith = (prefix: string) => (text: string) =>
  text.replace(/[\x7f-\uffff]/g, (unit) => prefix + unit.charCodeAt(0).toString(16).padStart(4, "0"))

const shorten = (text: string): string =>
  text.length <= INDEXED_LENGTH
    ? text
    : text.slice(0, INDEXED_LENGTH).replace(/\p{Cs}$/u, "?") + createHash("sha256").update(text).digest("hex")

const unquoted = (text: string): string => JSON.stringify(text).slice(1, -1)

export const unicode: Encoding = { isUnicode: true, json: (text) => text, indexed: (text) => shorten(unquoted(text)) }

const ascii: Encoding = {
  isUnicode: false,
  json: escapeWith("\\u"),
  indexed: (text) => shorten(escapeWith("\x7f")(unquoted(text)))
}

/** Tasks with no key are held together. */
export const storedKey = ({ indexed }: Encoding, key: string | undefined): string => indexed(key ?? "")

export const readEncoding = ({ sql, read }: Database): Effect.Effect<Encoding, SqlError> =>
  sql.onDialectOrElse({
    // SQL_ASCII keeps whatever bytes it is sent.
    pg: () =>
      Effect.map(read(sql`SELECT 1 WHERE getdatabaseencoding() IN ('UTF8', 'SQL_ASCII')`), (rows) =>
        rows.length > 0 ? unicode : ascii
      ),
    orElse: () => Effect.succeed(unicode)
  })
