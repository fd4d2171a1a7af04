/** Where each client keeps the HTTP response that a failure is about. */
import { isObject } from "../input/readers.js"

/** One error of a chain of causes, or a response. */
export type Link = Record<PropertyKey, unknown>

export interface Answer {
  readonly status: number
  readonly headers: unknown
}

/** A header's value by its lower-case name, with repeats joined by commas. It is empty if there is none. */
export type Header = (name: string) => string

const answerIn = (holder: unknown): Answer | undefined => {
  if (!isObject(holder)) return undefined
  const status = holder.statusCode ?? holder.status ?? holder.httpStatusCode
  return typeof status === "number" && status > 0 ? { status, headers: holder.headers } : undefined
}

/** Octokit gives the status 500 to a request that got no response at all. */
const inventsStatus = ({ name, request, response, cause }: Link): boolean =>
  name === "HttpError" && !!request && !!cause && !response

export const responseOf = (chain: ReadonlyArray<Link>): Answer | undefined => {
  for (const link of chain) {
    if (inventsStatus(link)) continue
    const answer = answerIn(link.response) ?? answerIn(link) ?? answerIn(link.$response) ?? answerIn(link.$metadata)
    if (answer) return answer
  }
  return undefined
}

const text = (value: unknown): string =>
  typeof value === "string" || typeof value === "number" || Array.isArray(value) ? String(value).trim() : ""

/** Reads `Headers`, gRPC's `Metadata` or anything else with `get`, or a plain object with names in any case. */
export const headerReader = (headers: unknown): Header => {
  if (!isObject(headers)) return () => ""
  const source =
    typeof headers.get === "function"
      ? (headers as { get(name: string): unknown })
      : new Map(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]))
  return (name) => text(source.get(name))
}
