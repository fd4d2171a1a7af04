/** Replies for an SDK to fail on, and the tests that every SDK has. */
import { Readable } from "node:stream"
import { expect, it } from "vitest"
import { refusingUrl, type Reply, serve } from "../../../adapters/test/support/server.js"
import { readingOf, untrustedUrl } from "./readings.js"

const answer =
  (type: string) =>
  (status: number, body: unknown, headers = {}): Reply =>
  (response) =>
    void response
      .writeHead(status, { "content-type": type, ...headers })
      .end(typeof body === "string" ? body : JSON.stringify(body))
export const [json, xml, html] = ["application/json", "application/xml", "text/html"].map(answer)
export const events = (text: string) => answer("text/event-stream")(200, text)
export const cut: Reply = (response) => void response.writeHead(200).write("{", () => response.destroy())

export type Call = (url: string, options: { timeout?: number; signal?: AbortSignal }) => PromiseLike<unknown>

/** What every SDK must get right, and then its own `rows`. */
export const reads = (
  call: Call,
  rows: Array<[what: string, Reply, reading: string]>,
  { takesSignal = true, timeout = "transient" } = {}
) => {
  it.each<(typeof rows)[number]>([["a reset", "reset", "transient"], ...rows])("%s", async (_, reply, reading) => {
    const { url } = await serve(reply)
    expect(await readingOf(() => call(url, {}))).toBe(reading)
  })

  it(`a refused connection is transient, its own timeout ${timeout}, and a bad certificate final`, async () => {
    const [refusing, silent, untrusted] = [await refusingUrl(), (await serve("hang")).url, await untrustedUrl()]
    expect(await readingOf(() => call(refusing, {}))).toBe("transient")
    expect(await readingOf(() => call(silent, { timeout: 30 }))).toBe(timeout)
    expect(await readingOf(() => call(untrusted, {}))).toBe("final")
  })

  if (!takesSignal) return
  it("the caller's abort is final", async () => {
    const controller = new AbortController()
    const { url } = await serve(() => controller.abort())
    expect(await readingOf(() => call(url, { signal: controller.signal }))).toBe("final")
  })
}

export const drain = (stream: AsyncIterable<unknown>) => Readable.from(stream).toArray()

/** The body of Google's 429. */
export const retryInfo = (retryDelay: string) => ({
  error: {
    code: 429,
    message: "You exceeded your current quota.",
    status: "RESOURCE_EXHAUSTED",
    details: [{ "@type": "type.googleapis.com/google.rpc.RetryInfo", retryDelay }]
  }
})
