/** What lets a server see that two attempts are one request: the same key, and the same bytes. */
import { isObject } from "../input/readers.js"

export const IDEMPOTENCY_KEY = "idempotency-key"

/** A version 4 UUID. A page that is served over plain http has no `crypto.randomUUID`. */
export const newKey = (): string => {
  const random = crypto.getRandomValues(new Uint8Array(36))
  return "xxxxxxxx-xxxx-4xxx-vxxx-xxxxxxxxxxxx".replace(/[xv]/g, (place, index: number) =>
    (place === "x" ? random[index]! % 16 : 8 + (random[index]! % 4)).toString(16)
  )
}

/** The `FormData` of any implementation of `fetch`, provided that its files are ones that the global one takes. */
export const isForm = (body: unknown): body is FormData =>
  isObject(body) &&
  body[Symbol.toStringTag] === "FormData" &&
  typeof body.values === "function" &&
  [...(body as unknown as FormData).values()].every((value) => typeof value === "string" || value instanceof Blob)

export interface EncodedForm {
  readonly bytes: Uint8Array<ArrayBuffer>
  readonly contentType: string
}

/** Each encoding of a form draws a new boundary, and a server that compares bodies would refuse the key. */
export const encodeForm = async (form: FormData): Promise<EncodedForm> => {
  const copy = new FormData()
  for (const [name, value] of form) copy.append(name, value)
  const encoded = new Response(copy)
  return { contentType: encoded.headers.get("content-type")!, bytes: new Uint8Array(await encoded.arrayBuffer()) }
}

/** A file is read this much at a time. */
const SLICE = 2 ** 24

const sha256 = async (blob: Blob): Promise<string> =>
  btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()))))

/** What equal bodies have in common, which for forms is not their bytes. */
const digestsOf = async (body: unknown): Promise<unknown> => {
  if (isForm(body)) {
    return Promise.all([...body].map(async ([name, value]) => [name, (value as File).name, await digestsOf(value)]))
  }
  const blob = body instanceof Blob ? body : await new Response(body as BodyInit).blob()
  const digests: Array<string> = []
  for (let start = 0; start < blob.size; start += SLICE) digests.push(await sha256(blob.slice(start, start + SLICE)))
  return digests
}

/** A short text that only equal requests share. `head` is all but the body, as JSON. */
export const fingerprint = async (head: unknown, body: unknown): Promise<string> =>
  sha256(new Blob([JSON.stringify([head, await digestsOf(body)])]))
