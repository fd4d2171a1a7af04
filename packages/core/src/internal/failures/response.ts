/** Where each client keeps the HTTP response that a failure is about. */
import { isObject } from "../input/readers.js"
import type { Link } from "./causes.js"

export interface HttpResponse {
  readonly status: number
  readonly headers: unknown
}

/** A header's value by its lower-case name, with repeats joined by commas. It is empty if there is none. */
export interface Header {
  (name: string): string
  /** The names that are there, if they can be listed. */
  readonly names: ReadonlyArray<string>
}

const responseIn = (holder: unknown): HttpResponse | undefined => {
  if (!isObject(holder)) return undefined
  const fields = [holder.statusCode, holder.status, holder.httpStatusCode, holder.status_code, holder.httpStatus]
  const status = fields.find((value): value is number => typeof value === "number")
  const headers = holder.headers ?? holder.responseHeaders
  return status !== undefined && status > 0 ? { status, headers } : undefined
}

/** Octokit gives the status 500 to a request that got no response at all. */
const inventsStatus = ({ name, request, response, cause }: Link): boolean =>
  name === "HttpError" && !!request && !!cause && !response

export const responseOf = (chain: ReadonlyArray<Link>): HttpResponse | undefined => {
  for (const link of chain) {
    if (inventsStatus(link)) continue
    const response =
      responseIn(link.response ?? link.rawResponse) ?? responseIn(link) ?? responseIn(link.$response ?? link.$metadata)
    if (response) return response
  }
  return undefined
}

const text = (value: unknown): string =>
  typeof value === "string" || typeof value === "number" || Array.isArray(value) ? String(value).trim() : ""

/** Node's `rawHeaders` has names and values in turn. */
const pairsOf = (headers: object): Array<unknown> =>
  Symbol.iterator in headers
    ? [...(headers as Iterable<unknown>)].map((item, index, all) =>
        Array.isArray(item) || index % 2 ? item : [item, all[index + 1]]
      )
    : Object.entries(headers)

/** Reads `Headers`, a `Map`, pairs or a plain object, with names in any case, or anything else that has `get`. */
export const headerReader = (headers: unknown): Header => {
  const source: { get?: unknown } = isObject(headers) ? headers : {}
  const values = new Map<string, string>()
  for (const [key, value] of pairsOf(source).filter(Array.isArray)) {
    const name = text(key).toLowerCase()
    values.set(name, values.has(name) ? `${values.get(name)}, ${text(value)}` : text(value))
  }
  const get = (name: string) => values.get(name) ?? (typeof source.get === "function" ? text(source.get(name)) : "")
  return Object.assign(get, { names: [...values.keys()] })
}
