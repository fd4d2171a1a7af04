/** The arguments of one `fetch` call, fixed at the time of the call as `fetch` fixes them, to be sent many times. */
import { IDEMPOTENCY_KEY, isOneShot, type RequestFacts } from "@retrykit/core/internal/http/rules"

export type Fetch = (input: RequestInfo | URL, init?: RequestInit) => Promise<Response>

export interface Replayable extends RequestFacts {
  readonly headers: Headers
  readonly signal: AbortSignal | null | undefined
  send(fetch: Fetch, signal: AbortSignal): Promise<Response>
}

/** The caller may reuse these as soon as `fetch` returns. */
const snapshot = (body: BodyInit): BodyInit => {
  if (body instanceof ArrayBuffer) return body.slice(0)
  if (ArrayBuffer.isView(body)) return new Uint8Array(body.buffer, body.byteOffset, body.byteLength).slice()
  if (body instanceof URLSearchParams) return new URLSearchParams(body)
  if (!(body instanceof FormData)) return body
  const copy = new FormData()
  for (const [name, value] of body) copy.append(name, value)
  return copy
}

export const replayable = (input: RequestInfo | URL, init: RequestInit | undefined | null): Replayable => {
  // Not `instanceof`: another implementation of fetch has its own Request class.
  const request = typeof input === "object" && input !== null && "clone" in input ? input : undefined
  const url = request?.url ?? String(input as string | URL)
  const headers = new Headers(init?.headers ?? request?.headers)
  // Passing any `init` beside a Request resets these two.
  const fixed: Record<string, unknown> =
    request && !init ? { referrer: request.referrer, referrerPolicy: request.referrerPolicy } : {}
  // Not a spread: proxies pass a Request as `init`, and its fields are inherited.
  for (const key in init) fixed[key] = init[key as keyof RequestInit]
  if (init?.body) fixed.body = snapshot(init.body)
  // Not `clone`, which drops a Request's dispatcher. Firefox has no `body` to test, and gives `undefined`.
  const method = init?.method ?? request?.method ?? "GET"
  const ownsBody = request && request.body !== null && !init?.body && !/^(GET|HEAD)$/i.test(method)
  let bytes: Promise<ArrayBuffer> | undefined
  return {
    method,
    url,
    key: headers.get(IDEMPOTENCY_KEY),
    oneShot: isOneShot(init?.body),
    headers,
    signal: init?.signal === undefined ? request?.signal : init.signal,
    async send(fetch, signal) {
      if (ownsBody) fixed.body = await (bytes ??= request.arrayBuffer())
      return fetch(request ?? url, { ...fixed, headers: new Headers(headers), signal })
    }
  }
}
