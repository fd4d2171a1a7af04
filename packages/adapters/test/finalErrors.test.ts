import { isFinal, isTransient, retryAfter } from "@retrykit/adapters"
import fc from "fast-check"
import { expect, it } from "vitest"
import { isOverload, isRateLimit, isTransientResponse } from "../../core/src/internal/failures/reading.js"
import { ending } from "./support/hosts.js"

const error = (fields: object, message = "no") => Object.assign(new Error(message), fields)
const response = (status: number, headers = {}) => new Response(null, { status, headers })
const thrownBy = async (code: () => unknown) => (await ending((async () => code())())).error
const reading = (failure: unknown) => (isFinal(failure) ? "final" : isTransient(failure) ? "transient" : "unknown")

it.each<[string, () => unknown, string]>([
  ["reading a property of undefined", () => (undefined as any).connection, "final"],
  ["calling what is no function", () => (({}) as any).fetch(), "final"],
  ["a bad length", () => "".repeat(-1), "final"],
  ["a bad pattern", () => new RegExp(String.fromCharCode(40)), "final"],
  ["an invalid URL", () => fetch("http://"), "final"],
  ["an abort", () => AbortSignal.abort().throwIfAborted(), "final"],
  ["a page in place of JSON", () => new Response("<html>").json(), "unknown"],
  ["JSON that was cut", () => JSON.parse(`{"a":`), "unknown"]
])("an error from %s is read the same when it is wrapped", async (_, code, expected) => {
  const thrown = await thrownBy(code)
  expect([reading(thrown), reading(new Error("wrapped", { cause: thrown }))]).toEqual([expected, expected])
})

it.each<[unknown, string]>([
  ...[301, 400, 401, 404, 409, 422, 501, 505].map((status): any => [response(status), "final"]),
  ...[200, 507, 530].map((status): any => [response(status), "unknown"]),
  ...[undefined, null, "text", 404, Symbol(), {}, [], new Error("odd")].map((value): any => [value, "unknown"]),
  [new ReferenceError("x is not defined"), "final"],
  [new TypeError("terminated"), "unknown"],
  [new TypeError("Failed to fetch dynamically imported module: /a.js"), "unknown"],
  [new TypeError("error sending request for url (https://a.test/): invalid peer certificate: Expired"), "final"],
  [new TypeError("fetch failed", { cause: error({ code: "ERR_TLS_CERT_ALTNAME_INVALID" }) }), "final"],
  [error({ code: "ECONNRESET", cause: new TypeError("x is undefined") }), "transient"],
  [error({ code: "invalid_response", cause: error({ code: "ECONNRESET" }) }), "transient"],
  [error({ status: 503, cause: new TypeError("x is undefined") }), "transient"],
  [error({ status: 400, body: { error: { code: "TooManyRequests" } } }), "transient"],
  [error({ status: 400, body: { error: { code: "invalid_rate_limit" } } }), "final"],
  [error({ status: 429, body: `{"error":{"type":"insufficient_quota"}}` }), "final"],
  [error({ original: error({ code: "ECONNRESET" }) }), "transient"],
  [error({ driverError: error({ code: "40001", severity: "ERROR" }) }), "transient"],
  [error({ code: "40001" }), "unknown"],
  [error({ retriable: true }), "transient"],
  [error({ retriable: true, type: "FETCH_SESSION_ID_NOT_FOUND" }), "transient"],
  [new TypeError("The request timed out."), "transient"],
  [new TypeError("Could not connect to the server."), "transient"],
  [new TypeError("A server with the specified hostname could not be found."), "unknown"],
  [new TypeError("Content-Length header of network response exceeds response Body."), "unknown"],
  [new TypeError("client.connect is not a function"), "final"],
  [Object.assign(new TypeError("Was there a typo in the url or port?"), { code: "FailedToOpenSocket" }), "transient"],
  ...["ETIMEOUT", "ESERVFAIL", "ConnectionRefused", "deadline-exceeded"].map((code): any => [
    error({ code }),
    "transient"
  ]),
  ...["request-timeout", "body-timeout"].map((type): any => [error({ name: "FetchError", type }), "transient"]),
  [error({ status_code: 503 }), "transient"],
  [error({ httpStatus: 404 }), "final"],
  [error({ statusCode: "Busy", status: 503 }), "transient"],
  [error({ networkError: error({ statusCode: 502 }) }), "transient"],
  [error({ graphQLErrors: [{ extensions: { code: "THROTTLED" } }] }), "transient"],
  [error({ name: "KnexTimeoutError" }), "transient"],
  [error({ name: "PrismaClientInitializationError", errorCode: "P1001" }), "transient"],
  [error({ code: "P2010", meta: { code: "40001" } }), "transient"]
])("%o is %s", (failure, expected) => expect(reading(failure)).toBe(expected))

it.each<[unknown, boolean, boolean]>([
  [response(429), true, true],
  [response(503, { "retry-after": "1" }), true, true],
  [error({ status: 503, name: "SlowDown" }), true, true],
  [response(503), true, false],
  [{ type: "overloaded_error" }, true, false],
  [error({ name: "AttemptTimeoutError" }), true, false],
  [response(502), false, false],
  [error({ status: 429, code: "insufficient_quota" }), false, false]
])("%o is overload: %s, and a rate limit: %s", (failure, overload, rateLimit) => {
  expect([isOverload(failure), isRateLimit(failure)]).toEqual([overload, rateLimit])
})

it("a Response reads the same with and without the tables of errors", () => {
  for (const headers of [{}, { "retry-after": "1" }, { "x-should-retry": "true" }, { "x-should-retry": "false" }]) {
    const responses = Array.from({ length: 400 }, (_, index) => response(200 + index, headers))
    expect(responses.map(isTransientResponse)).toEqual(responses.map(isTransient))
  }
})

it.each<[string, unknown]>([
  ["pairs", [["Retry-After", "7"]]],
  ["repeated pairs", Object.entries({ "Retry-After": "7", "retry-after": "2" })],
  ["a Map", new Map([["Retry-After", ["7"]]])],
  ["rawHeaders", ["Server", "retry-after", "Retry-After", "7"]],
  ["an object with only get", { get: (name: string) => (name === "x-ratelimit-reset" ? "7" : null) }]
])("headers as %s give a hint", (_, headers) => {
  expect(retryAfter({ status: 429, headers })).toBe(7000)
  expect(retryAfter({ statusCode: 429, responseHeaders: headers })).toBe(7000)
  expect(retryAfter({ statusCode: 429, rawResponse: { status: 429, headers } })).toBe(7000)
})

it.each<[unknown, number | undefined]>([
  [{ code: 8, details: "", metadata: {}, statusDetails: [{ retryDelay: { seconds: "39", nanos: 5e8 } }] }, 39_500],
  [{ status: 429, error: [{ error: { details: [{ retryDelay: "39s" }] } }] }, 39_000],
  [{ status: 429, error: { details: [{ retryDelay: "-1s" }, { retryDelay: 5 }, { retryDelay: {} }] } }, undefined],
  [{ status: 429, retryAfter: 5 }, undefined]
])("%j asks for %s ms", (failure, wait) => expect(retryAfter(failure)).toBe(wait))

it("no failure is both final and transient, and none makes a question throw", () => {
  const words = fc.constantFrom<unknown>(
    ..."ECONNRESET AbortError TimeoutError TypeError insufficient_quota Throttling 40001 23505 P2034".split(" "),
    "fetch failed",
    "CERT_HAS_EXPIRED",
    `{"code":"server_error"}`,
    true,
    false,
    8,
    3,
    200,
    403,
    404,
    429,
    503
  )
  const keys = fc.constantFrom(
    ..."name code message status cause response error errors details metadata severity isRetryable".split(" "),
    ..."headers retry-after x-should-retry $metadata".split(" ")
  )
  const { failure } = fc.letrec((tie) => ({
    failure: fc.dictionary(keys, fc.oneof({ maxDepth: 3 }, words, words, fc.anything({ maxDepth: 1 }), tie("failure")))
  }))
  const seen = new Set<string>()
  fc.assert(
    fc.property(failure, (value) => {
      seen.add(reading(value))
      return !(isFinal(value) && isTransient(value)) && (retryAfter(value) ?? 0) >= 0
    }),
    { seed: 1, numRuns: 1000 }
  )
  expect(seen.size).toBe(3)
})

it("a body that refers to itself, is huge or cannot be read leaves the status to decide", () => {
  const loop: any = {}
  loop.error = loop.data = loop
  const endless = (): object => Object.defineProperty({}, "error", { get: endless })
  const unreadable = Object.defineProperty({}, "data", { get: () => JSON.parse("") })
  for (const body of [loop, endless(), unreadable, "[ ".repeat(40_000), Array.from({ length: 1e5 }, () => ({}))]) {
    expect([503, 404].map((status) => reading({ status, body }))).toEqual(["transient", "final"])
  }
})
