/** A response that stands for another, with a different body. */
import { markExhausted, wasExhausted } from "./exhausted.js"

/** `copy` is exhausted if `original` was. */
export const inPlaceOf = <A>(original: unknown, copy: A): A => {
  if (wasExhausted(original)) markExhausted(copy)
  return copy
}

type Original = Pick<Response, "status" | "url" | "headers"> & Partial<Response>

/** The constructor takes no `url`, `redirected` or `type`, and refuses some status lines that servers send. */
const standingFor = (original: Original, copy: Response): Response => {
  const members: Record<string, unknown> = { clone: () => standingFor(original, clone()) }
  const clone = copy.clone.bind(copy)
  for (const key of ["status", "statusText", "ok", "headers", "url", "redirected", "type"] as const) {
    members[key] = original[key] ?? copy[key]
  }
  for (const [key, value] of Object.entries(members)) Object.defineProperty(copy, key, { value, configurable: true })
  return copy
}

/** `original` with another body. */
export const withBody = (original: Original, body: BodyInit, Class: typeof Response = Response): Response => {
  const { status, headers } = original
  return inPlaceOf(original, standingFor(original, new Class(body, { status: status < 600 ? status : 500, headers })))
}
