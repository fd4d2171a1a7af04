/** The arguments of one `fetch` call, fixed at the time of the call as `fetch` fixes them, to be sent many times. */
import { encodeForm, IDEMPOTENCY_KEY, isForm, isOneShot, type RequestFacts } from "@retrykit/core/internal/http/rules"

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
  if (!isForm(body)) return body
  const copy = new (body.constructor as typeof FormData)()
  for (const [name, value] of body) copy.append(name, value)
  return copy
}

/** The members of `RequestInit`. Giving any of them beside a Request resets its referrer and the policy for it. */
const initMember =
  /^(body|cache|credentials|duplex|headers|integrity|keepalive|method|mode|priority|redirect|referrer(Policy)?|signal|window)$/

/** A browser drops the header from a `no-cors` request without a word. Servers' runtimes mostly keep it. */
const dropsKey = (mode: unknown): boolean =>
  mode === "no-cors" &&
  !new Request("http://localhost/", { mode, headers: { [IDEMPOTENCY_KEY]: "k" } }).headers.has(IDEMPOTENCY_KEY)

export const replayable = (input: RequestInfo | URL, init: RequestInit | undefined | null): Replayable => {
  // Not `instanceof`: another implementation of fetch has its own Request class.
  const request = typeof input === "object" && input !== null && "clone" in input ? input : undefined
  const url = request?.url ?? String(input as string | URL)
  const method = init?.method ?? request?.method ?? "GET"
  const headers = new Headers(init?.headers ?? request?.headers)
  const body = init?.body ?? undefined

  const fixed: Record<string, unknown> = {}
  // Not a spread: proxies pass a Request as `init`, and its fields are inherited.
  for (const key in init) fixed[key] = init[key as keyof RequestInit]
  if (request && !Object.keys(fixed).some((key) => fixed[key] !== undefined && initMember.test(key))) {
    fixed.referrer = request.referrer
    fixed.referrerPolicy = request.referrerPolicy
  }
  if (body !== undefined) fixed.body = snapshot(body)

  // Firefox has no `body` to test, and gives `undefined`.
  const ownsBody = request && request.body !== null && body === undefined && !/^(GET|HEAD)$/i.test(method)

  /** Reads a body that has to be read first into a Blob, the one form of bytes that Node 20 can send on after a 307. */
  const load = (): Promise<Blob> | undefined => {
    // Not `clone`, which drops a Request's dispatcher. A slice has no type, which would become a Content-Type.
    if (ownsBody) return request.blob().then((blob) => blob.slice())
    if (!headers.get(IDEMPOTENCY_KEY) || !isForm(fixed.body)) return undefined
    return encodeForm(fixed.body).then(({ bytes, contentType }) => {
      if (!headers.has("content-type")) headers.set("content-type", contentType)
      return new Blob([bytes])
    })
  }
  let loading: Promise<Blob> | undefined

  return {
    method,
    url,
    key: headers.get(IDEMPOTENCY_KEY),
    dropsKey: dropsKey(init?.mode ?? request?.mode),
    stopsAtRedirect: (init?.redirect ?? request?.redirect ?? "follow") !== "follow",
    oneShot: isOneShot(body),
    body: () => (ownsBody ? (loading ??= load()) : fixed.body),
    headers,
    signal: init?.signal === undefined ? request?.signal : init.signal,
    async send(fetch, signal) {
      if ((loading ??= load())) fixed.body = await loading
      return fetch(request ?? url, { ...fixed, headers: new Headers(headers), signal })
    }
  }
}
