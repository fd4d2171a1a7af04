/**
 * Going on with a body that was cut, by the rules of RFC 9110 for ranges: what to ask for, which answers continue the
 * same bytes, and which of their bytes are new. Offsets count in the whole representation. There is no I/O here.
 */
import type { Header } from "../failures/response.js"
import { DownloadError } from "./bodyErrors.js"
import { encodingOf, type Head, lengthOf } from "./head.js"

export interface Piece {
  readonly offset: number
  readonly bytes: Uint8Array
}

/** The body of one response. Both functions throw if it is not what its head promised. */
export interface Part {
  place(bytes: Uint8Array): Piece
  finish(): void
}

/** `end` is the offset after the last byte. What the server has not said is `undefined`. */
interface Span {
  readonly start: number
  readonly end: number | undefined
  readonly total: number | undefined
}

/** §14.4. It is `undefined` for a 206 that does not state one valid range of bytes. */
const spanOf = (head: Head): Span | undefined => {
  const length = lengthOf(head)
  if (head.status !== 206) return { start: 0, end: length, total: length }
  const match = /^bytes (\d{1,15})-(\d{1,15})\/(?:(\d{1,15})|\*)$/i.exec(head.header("content-range"))
  if (!match) return undefined
  const [start, end, total] = [Number(match[1]), Number(match[2]) + 1, match[3] ? Number(match[3]) : undefined]
  const isValid = start < end && end <= (total ?? end) && (length ?? end - start) === end - start
  return isValid ? { start, end, total } : undefined
}

/** §8.8.2.2 takes a date as strong if the file had not changed for long enough that two clocks need not agree. */
const SETTLED = 60_000

/** The header that holds a strong validator, if one does. §13.1.5 allows a date only where there is no entity tag. */
const validatorIn = (header: Header): "etag" | "last-modified" | undefined => {
  if (header("etag")) return /^"[^"]*"$/.test(header("etag")) ? "etag" : undefined
  return Date.parse(header("date")) - Date.parse(header("last-modified")) >= SETTLED ? "last-modified" : undefined
}

const obstacleTo = (method: string, head: Head): string | undefined => {
  if (method.toUpperCase() !== "GET") return "only a GET can be resumed"
  if (head.status !== 200 && head.status !== 206) return `a response with status ${head.status} cannot be resumed`
  if (head.status === 206 && (!spanOf(head) || encodingOf(head))) return "it is not a single range of unencoded bytes"
  if (validatorIn(head.header)) return undefined
  return head.header("etag")
    ? "its ETag is not a strong validator, so a change could go unnoticed"
    : "it has no strong validator (an ETag, or a Last-Modified a minute before its Date), so a change could go unnoticed"
}

/** Mirrors and signed links differ in host and query. A validator says nothing about another path. */
const pathOf = ({ url }: Head): string => (URL.canParse(url) ? new URL(url).pathname : url)

export class Download {
  /** Why it cannot go on after a cut, if it cannot. */
  readonly obstacle: string | undefined
  readonly firstPart: Part
  readonly #first: Head
  readonly #start: number
  #position: number
  #end: number | undefined
  #total: number | undefined
  #shortfall: DownloadError | undefined

  constructor(method: string, first: Head) {
    const span = (!encodingOf(first) && spanOf(first)) || { start: 0, end: undefined, total: undefined }
    this.obstacle = obstacleTo(method, first)
    this.#first = first
    this.#start = this.#position = span.start
    this.#end = span.end
    this.#total = span.total
    this.firstPart = this.#part(span, true)
  }

  /** The number of bytes that have been handed on. */
  get received(): number {
    return this.#position - this.#start
  }

  get isComplete(): boolean {
    return this.#position === this.#end
  }

  error(problem: string, cause?: unknown): DownloadError {
    return new DownloadError({ problem, received: this.received, cause })
  }

  /** Whether `error` says only that a response ended before the download did. */
  isShortfall(error: unknown): boolean {
    return error !== undefined && error === this.#shortfall
  }

  /** The headers that ask for the rest. Decoded bytes have no offset on the server, so that body is asked for whole. */
  get headers(): Record<string, string> {
    const first = this.#first
    if (encodingOf(first)) return {}
    const last = first.status === 206 ? this.#end! - 1 : ""
    return { range: `bytes=${this.#position}-${last}`, "if-range": first.header(validatorIn(first.header)!) }
  }

  /** The body that comes with `head`, which answers `headers`. It is `undefined` if no bytes were left to ask for. */
  accept(head: Head, response: unknown): Part | undefined {
    const { status, header } = head
    if (status === 416 && this.#end === undefined && header("content-range") === `bytes */${this.#position}`) {
      this.#mustBeSameFile(head, false)
      return undefined
    }
    // The response is the cause, so that its status and its hint decide on a retry.
    if (status !== 200 && status !== 206) throw this.error(`the request for the rest got status ${status}`, response)
    // §15.3.7: a 206 repeats the entity tag, but may leave the date out.
    this.#mustBeSameFile(head, status === 200 || validatorIn(this.#first.header) === "etag")
    const encoding = encodingOf(head)
    if (encoding !== encodingOf(this.#first) || (encoding && status === 206)) {
      throw this.error("the rest came with a Content-Encoding that does not continue the start")
    }
    const span = spanOf(head)
    if (!span || span.start > this.#position) {
      throw this.error(`the rest came with a Content-Range that is not valid, or not from byte ${this.#position}`)
    }
    const total = this.#total ?? span.total
    if (total !== undefined && ((span.total ?? total) !== total || total < (this.#end ?? this.#position))) {
      throw this.error("the file has changed in length")
    }
    this.#total = total
    this.#end ??= total
    return this.#part(span, status === 200)
  }

  #mustBeSameFile(head: Head, needsValidator: boolean): void {
    const name = validatorIn(this.#first.header)!
    const [label, value] = [name === "etag" ? "ETag" : "Last-Modified", head.header(name)]
    if (pathOf(head) !== pathOf(this.#first)) throw this.error("the URL has changed to lead to another file")
    if (value && value !== this.#first.header(name)) throw this.error(`the file has changed, by its ${label}`)
    if (!value && needsValidator) throw this.error(`the rest came with no ${label}, so the file may have changed`)
  }

  #part({ start, end = Infinity }: Span, runsToEnd: boolean): Part {
    let offset = start
    return {
      place: (bytes) => {
        if ((offset += bytes.length) > end) throw this.error("the body is longer than its headers say")
        return { offset: offset - bytes.length, bytes }
      },
      finish: () => {
        if (this.#end === undefined ? runsToEnd && offset >= this.#position : this.isComplete) return
        throw (this.#shortfall = this.error("the response ended early"))
      }
    }
  }

  /**
   * The bytes of `piece` that are new and were asked for. Only a piece that has reached the reader comes here: one that
   * an abandoned attempt reads late must not move the position.
   */
  take({ offset, bytes }: Piece): Uint8Array {
    const fresh = bytes.subarray(this.#position - offset, (this.#end ?? Infinity) - offset)
    this.#position += fresh.length
    return fresh
  }
}
