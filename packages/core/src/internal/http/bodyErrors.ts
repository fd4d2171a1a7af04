/** The errors of reading a body. */
import { RetryTimeoutError } from "../../Errors.js"
import { tagged } from "../input/tagged.js"

/** Makes the error for a body that outlasts `timeout`. The function holds no response, so a timer may keep it. */
export const bodyTimeout = (timeout: number, attempts: number) => (): RetryTimeoutError =>
  new RetryTimeoutError({ timeout, attempts, message: `The response's body was not read within ${timeout} ms` })

/** Under `readBody: "buffer"`, a body had more than `limit` bytes. It is not retried. */
export class BodyTooLargeError extends tagged("BodyTooLargeError")<{
  readonly message: string
  readonly limit: number
}> {
  constructor(fields: { readonly limit: number }) {
    super({ ...fields, message: `The body has more than ${fields.limit} bytes; raise maxBodyBytes, or stream it` })
  }
}

/**
 * Under `readBody: "resume"`, a body could not go on after `received` bytes, and the message says why. `cause` is the
 * error that cut it, or the response that refused the rest, if there was one.
 */
export class DownloadError extends tagged("DownloadError")<{
  readonly message: string
  readonly received: number
  readonly cause?: unknown
}> {
  constructor(fields: { readonly problem: string; readonly received: number; readonly cause?: unknown }) {
    const { problem, ...own } = fields
    super({ ...own, message: `The download stopped after ${fields.received} bytes: ${problem}` })
  }
}
