import { createRetryingFetch, isFinal, isTransient, retryAfter } from "@retrykit/adapters/http"
import { expect, it, vi } from "vitest"
import { ending } from "./support/hosts.js"

const fetchFailed = (cause: object) => new TypeError("fetch failed", { cause })
const system = (code: string, more = {}) => Object.assign(new Error(code), { code, ...more })

it.each([
  ..."ECONNREFUSED ENOTFOUND EAI_AGAIN ECONNRESET ECONNABORTED EPIPE ETIMEDOUT EADDRNOTAVAIL EADDRINUSE".split(" "),
  ..."EHOSTUNREACH EHOSTDOWN ENETUNREACH ENETDOWN ENETRESET ERR_SOCKET_CONNECTION_TIMEOUT ERR_NETWORK".split(" "),
  ..."UND_ERR_CONNECT_TIMEOUT UND_ERR_SOCKET UND_ERR_HEADERS_TIMEOUT UND_ERR_BODY_TIMEOUT".split(" "),
  ..."ERR_HTTP2_GOAWAY_SESSION ERR_HTTP2_STREAM_ERROR".split(" ")
])("the code %s is transient, however it is wrapped", (code) => {
  const error = system(code)
  const forms = [
    error,
    fetchFailed(error),
    fetchFailed(new AggregateError([system("OTHER"), error])),
    system(code, { cause: {} })
  ]
  expect(forms.map(isTransient)).toEqual([true, true, true, true])
})

it.each([
  "Failed to fetch",
  "Failed to fetch (example.com)",
  "fetch failed",
  "Load failed",
  "network error",
  "NetworkError when attempting to fetch resource.",
  "Network request failed",
  "Network connection lost",
  "The Internet connection appears to be offline.",
  "The network connection was lost."
])("a browser's TypeError %j is transient, and nothing that merely contains it", (message) => {
  const errors = [
    new TypeError(message),
    new Error(message),
    new TypeError(`${message} module`),
    new TypeError(`x ${message}`)
  ]
  expect(errors.map(isTransient)).toEqual([true, false, false, false])
})

it.each<[unknown, boolean]>([
  [fetchFailed(system("CERT_HAS_EXPIRED")), false],
  [fetchFailed(new Error("redirect count exceeded")), false],
  [new DOMException("aborted", "AbortError"), false],
  [system("ECONNRESET", { name: "AbortError" }), false],
  [system("ERR_CANCELED", { cause: system("ECONNRESET") }), false],
  [new DOMException("late", "TimeoutError"), true],
  [system("ECONNRESET", { response: { status: 200 } }), true],
  [system("ECONNRESET", { status: 0, cause: { status: 503 } }), true],
  [system("ECONNRESET", { response: { status: 404 } }), false],
  [{ statusCode: 503, status: "Service Unavailable" }, true],
  [{ status: "503" }, false],
  [{ status: 0, cause: { status: 503 } }, true],
  [{ status: "404", cause: { status: 503 } }, true],
  ["ECONNRESET", false],
  [null, false]
])("isTransient(%o) is %s", (error, expected) => expect(isTransient(error)).toBe(expected))

it("retryAfter reads each date format of RFC 9110, and plain headers in any case", () => {
  vi.spyOn(Date, "now").mockReturnValue(Date.UTC(1994, 10, 6, 8, 49, 30))
  const wait = (value) => retryAfter({ status: 503, headers: { other: "1", "Retry-After": value } })
  expect(
    ["Sun, 06 Nov 1994 08:49:37 GMT", "Sunday, 06-Nov-94 08:49:37 GMT", "Sun Nov  6 08:49:37 1994", " 7 "].map(wait)
  ).toEqual([7000, 7000, 7000, 7000])
  expect([wait("0"), wait("tomorrow"), wait(undefined)]).toEqual([0, undefined, undefined])
  expect([{ status: 503 }, { status: 503, headers: {} }, new Response(), "x"].map(retryAfter)).toEqual(
    Array(4).fill(undefined)
  )
})

const refused = (more) => system("ECONNREFUSED", more)

it.each<[string, object, number]>([
  ["https://shop.test/", system("ENOTFOUND", { hostname: "shop.test" }), 2],
  ["https://shop.test/", system("ENOTFOUND", { hostname: "elsewhere.test" }), 1],
  ["https://shop.test/", system("UND_ERR_CONNECT_TIMEOUT"), 2],
  ["https://shop.test/", system("EHOSTUNREACH", { syscall: "connect", port: 443, address: "::1" }), 2],
  ["https://shop.test/", system("ETIMEDOUT", { syscall: "read" }), 1],
  ["https://shop.test/", new AggregateError([refused({ port: 443 }), refused({ port: 443 })]), 2],
  ["https://shop.test/", new AggregateError([refused({ port: 443 }), system("ECONNRESET")]), 1],
  ["http://shop.test/", refused({ port: 443 }), 1],
  ["http://shop.test/", refused({ port: 80 }), 2],
  ["http://[::1]:81/", refused({ port: 81, address: "::1" }), 2],
  ["http://[::1]:81/", refused({ port: 81, address: "127.0.0.1" }), 1],
  ["http://127.0.0.1/", refused({ address: "127.0.0.2" }), 1],
  ["https://shop.test/", new AggregateError([]), 1],
  ["https://shop.test/", Object.assign(new AggregateError(["text"]), { code: "ECONNREFUSED" }), 1],
  ["https://shop.test/", refused({ errors: [] }), 2],
  ["https://node1/", refused({ address: "::1" }), 2],
  ["https://1shop.test/", refused({ address: "::1" }), 2],
  ["http://127.0.0.1/", refused({}), 2],
  ["/relative", refused({}), 1]
])("a POST to %s that fails with %o is sent %i times", async (url, cause, times) => {
  const stub = vi.fn((_: string, __: object) => Promise.reject(fetchFailed(cause)))
  await ending(createRetryingFetch({ retries: 1, delay: 0 }, { fetch: stub })(url, { method: "POST" }))
  expect(stub).toHaveBeenCalledTimes(times)
})

it.each([
  ["Safari's web stream, which is not iterable", { getReader: String }],
  ["an old Node stream", { pipe: String }]
])("%s is sent once", async (_, body) => {
  const stub = vi.fn(async (_: string, __: object) => new Response(null, { status: 503 }))
  await createRetryingFetch({ delay: 0 }, { fetch: stub })("https://shop.test/", { method: "PUT", body })
  expect(stub).toHaveBeenCalledOnce()
})

it("a POST to a relative URL fails with its own error", async () => {
  const error = fetchFailed(refused({}))
  const stub = (_: string, __: object) => Promise.reject(error)
  await expect(createRetryingFetch({}, { fetch: stub })("/relative", { method: "POST" })).rejects.toBe(error)
})

const sent = "Sun, 06 Nov 1994 08:49:30 GMT"
const sentSeconds = Date.parse(sent) / 1000
const [lately, latelySeconds] = ["Thu, 01 Jan 2026 00:00:00 GMT", Date.UTC(2026, 0) / 1000]

it.each<[Record<string, string>, number | undefined]>([
  [{ "retry-after": "1.5" }, 1500],
  [{ "retry-after": "1.1" }, 1100],
  [{ "retry-after": "30s" }, 30_000],
  [{ "retry-after": "2, 7, 3" }, 7000],
  [{ "retry-after": "Sun, 06 Nov 1994 08:49:37 GMT, 2", date: sent }, 7000],
  [{ "retry-after": "Sun, 06 Nov 1994 08:49:37 GMT", date: `${sent}, ${sent}`, age: "3" }, 4000],
  [{ "retry-after": "1994-11-06T09:49:37+01:00", date: sent }, 7000],
  [{ "retry-after": "Sun, 06 Nov 1994 08:49:37 GMT", date: "soon" }, 0],
  [{ "retry-after": String(latelySeconds + 9), date: lately }, 9000],
  [{ "retry-after": "1000000000" }, 1e12],
  ...["", "-1", "1e3", "0x10", "Infinity", "May 5", "1.2.3s", "Sun, 99 Nov 1994 08:49:37 GMT"].map((text): any => [
    { "retry-after": text },
    undefined
  ]),
  [{ "retry-after-ms": "1500" }, 1500],
  [{ "retry-after-ms": "1500", "retry-after": "2" }, 1500],
  [{ "retry-after-ms": "soon", "retry-after": "2" }, 2000],
  [{ "x-ms-retry-after-ms": "20" }, 20],
  [{ "x-amz-retry-after": "20" }, 20],
  [{ "x-ratelimit-retry-after": String(latelySeconds + 9), date: lately }, 9000],
  [{ "retry-after": "2", "ratelimit-remaining": "0", "ratelimit-reset": "9" }, 2000],
  [{ "ratelimit-remaining": "0", "ratelimit-reset": "9" }, 9000],
  [{ "ratelimit-remaining": "4", "ratelimit-reset": "9" }, undefined],
  [{ "ratelimit-remaining": "0, 4", "ratelimit-reset": "9, 600" }, 9000],
  [{ "ratelimit-reset": "9" }, 9000],
  [{ "x-ratelimit-remaining": "0.0", "x-ratelimit-reset": String(latelySeconds + 9), date: lately }, 9000],
  [{ "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(latelySeconds - 9), date: lately }, 0],
  [{ "x-rate-limit-remaining": "0", "x-rate-limit-reset": `${latelySeconds}250`, date: lately }, 250],
  [{ "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(sentSeconds), "x-ratelimit-reset-after": "0.25" }, 250],
  [{ "x-ratelimit-remaining-requests": "0", "x-ratelimit-reset-requests": "6s" }, 6000],
  [
    {
      "x-ratelimit-remaining-requests": "9",
      "x-ratelimit-reset-requests": "1h",
      "x-ratelimit-remaining-tokens": "0",
      "x-ratelimit-reset-tokens": "1m2.5s"
    },
    62_500
  ],
  [
    {
      "anthropic-ratelimit-input-tokens-remaining": "0",
      "anthropic-ratelimit-input-tokens-reset": "1994-11-06T08:49:37Z",
      date: sent
    },
    7000
  ],
  [{ "x-ratelimit-remaining-project-tokens": "0", "x-ratelimit-reset-project-tokens": "3s" }, 3000],
  [{ "x-ratelimit-requests-remaining": "0", "x-ratelimit-requests-reset": "3" }, 3000],
  [{ "rate-limit-remaining": "0", "rate-limit-reset": "3" }, 3000],
  [{ "x-ratelimit-remaining": "0", "x-ratelimit-reset-ms": "300" }, 300],
  [{ "x-ratelimit-reset-minute": "30", "x-ratelimit-reset-day": "9000" }, 30_000],
  [{ ratelimit: `"burst";a=0;w=5, "daily";a=9;w=600` }, 5000],
  [{ ratelimit: "limit=100, remaining=0, reset=5" }, 5000],
  [{ ratelimit: "limit=100, remaining=1, reset=5" }, undefined],
  [{ ratelimit: `"burst";r=0;t=5, "hour";t=40;r=0, "a,;r=0;t=99";r=3;t=600` }, 40_000]
])("a 429 with the headers %j asks for %s ms", (headers, wait) => {
  expect(retryAfter(new Response(null, { status: 429, headers }))).toBe(wait)
  expect(retryAfter({ response: { statusCode: 429, headers } })).toBe(wait)
})

it("a reset with no word of what remains is a hint only on a 429", () => {
  expect(retryAfter(new Response(null, { status: 500, headers: { "ratelimit-reset": "9" } }))).toBeUndefined()
})

it.each<[number, Record<string, string>, boolean]>([
  [503, { "x-should-retry": "false" }, false],
  [500, { "stripe-should-retry": "false" }, false],
  [400, { "x-should-retry": "true" }, true],
  [200, { "x-should-retry": "true" }, false],
  [403, { "retry-after": "1" }, true],
  [403, { "x-ratelimit-remaining": "7", "x-ratelimit-reset": "1" }, false],
  [413, { "retry-after": "1" }, true],
  [404, { "retry-after": "1" }, false]
])("a %i with the headers %j is transient: %s", (status, headers, expected) => {
  expect(isTransient(new Response(null, { status, headers }))).toBe(expected)
})

it("the helpers give an answer for a failure that cannot be read", () => {
  const { proxy, revoke } = Proxy.revocable({}, {})
  revoke()
  const fail = () => {
    throw new Error("unreadable")
  }
  const failures = [
    proxy,
    { response: proxy },
    { errors: [proxy] },
    { message: Symbol(), name: "ReplyError", code: Object.create(null) },
    { status: 404, headers: { get: fail } },
    ...["cause", "status", "code", "message"].map((key) => Object.defineProperty({}, key, { get: fail }))
  ]
  for (const failure of failures)
    expect([isTransient(failure), isFinal(failure), retryAfter(failure)]).toEqual([false, false, undefined])
})

// A pattern that took quadratic time would not finish.
it.each(["1", " ", "1s", '"', "r=", "Sun, "])("a header of %j, 100,000 times over, is no hint", (piece) => {
  const value = `x${piece.repeat(100_000)}x`
  for (const name of ["retry-after", "retry-after-ms", "ratelimit", "x-ratelimit-reset", "date"]) {
    for (const text of [value, value.slice(1)]) {
      expect(retryAfter({ status: 429, headers: { [name]: text } })).toBeUndefined()
    }
  }
})
