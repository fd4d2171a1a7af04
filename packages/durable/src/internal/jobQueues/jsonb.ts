/** PostgreSQL's `jsonb` refuses NUL and lone surrogates. Those are just the characters that JSON writes as `\u` escapes. */

export const forJsonb = (json: string): string =>
  json.replace(/\\(?:u0000|ud[89a-f]..|(.))/g, (escape, other) => (other ? escape : "\\ufffd"))

/** A copy of JSON data that has none of them. */
export const asJsonb = <A>(value: A): A => JSON.parse(forJsonb(JSON.stringify(value)))

export const fitsJsonb = (value: unknown): boolean => {
  const json = JSON.stringify(value)
  return forJsonb(json) === json
}
