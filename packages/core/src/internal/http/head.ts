/** What the head of a response says about its body. */
import { type Header, headerReader } from "../failures/response.js"

export interface Head {
  readonly status: number
  readonly url: string
  readonly header: Header
  /** A browser shows only some headers of a response from another origin. `Content-Encoding` is not among them. */
  readonly isFiltered: boolean
}

/** A `Response`, or Effect's `HttpClientResponse`. */
export interface AnyResponse {
  readonly status: number
  readonly url: string
  readonly headers: unknown
  readonly type?: string
}

/** Effect's responses do not tell their type, so any that a browser may have filtered counts as filtered. */
export const headOf = ({ status, url, headers, type }: AnyResponse): Head => {
  const header = headerReader(headers)
  return { status, url, header, isFiltered: type ? type === "cors" : "origin" in globalThis }
}

export const hasBody = (method: string, { status }: AnyResponse): boolean =>
  method.toUpperCase() !== "HEAD" && ![101, 204, 205, 304].includes(status)

export const encodingOf = ({ header }: Head): string =>
  header("content-encoding")
    .toLowerCase()
    .replace(/^identity$/, "")

/** The number of bytes that the reader will get, if that is known. `Content-Length` counts them before decoding. */
export const lengthOf = (head: Head): number | undefined => {
  const length = head.header("content-length")
  return /^\d{1,15}$/.test(length) && !encodingOf(head) && !head.isFiltered ? Number(length) : undefined
}
