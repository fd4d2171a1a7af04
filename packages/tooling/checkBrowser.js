/** Runs the bundled packages in headless Chromium against a loopback server. */
import { build } from "esbuild"
import assert from "node:assert/strict"
import { once } from "node:events"
import { createServer } from "node:http"
import { text } from "node:stream/consumers"
import { fileURLToPath } from "node:url"
import { launchChromium } from "./browsers.js"

const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL("browserPage.js", import.meta.url))],
  bundle: true,
  format: "esm",
  platform: "browser",
  write: false,
  tsconfigRaw: {}
})

const requests = {}
const server = createServer(async (request, response) => {
  const count = (requests[request.url] = (requests[request.url] ?? 0) + 1)
  const body = await text(request)
  if (request.url === "/")
    response.setHeader("content-type", "text/html").end('<script type="module" src="/page.js"></script>')
  else if (request.url === "/page.js") response.setHeader("content-type", "text/javascript").end(outputFiles[0].text)
  else if (request.url === "/referrer") response.end(request.headers.referer ?? "none")
  else if (request.url === "/reset") request.socket.destroy()
  else if (request.url === "/flaky" && count === 3) response.end(`${body} body, attempt 3`)
  else if (request.url !== "/hang") response.writeHead(503).end()
})
await once(server.listen(0, "127.0.0.1"), "listening")

const browser = await launchChromium()
try {
  const page = await browser.newPage()
  const errors = []
  page.on("pageerror", (error) => errors.push(error))
  await page.goto(`http://127.0.0.1:${server.address().port}/`)
  const { sync, ...results } = await page.evaluate("runScenes()")
  assert.deepEqual(results, {
    zeroDelay: 3,
    effect: 3,
    fetch: "whole body, attempt 3",
    post: 503,
    noCors: 503,
    referrer: "none",
    networkError: true,
    invalidUrl: false,
    abortInFlight: "TimeoutError",
    abortInWait: "stop",
    hedge: 2,
    breaker: "CircuitOpenError"
  })
  assert.match(sync, /^InvalidPolicyError: callWithRetrySync: this thread cannot block/)
  assert.equal(requests["/down"], 1)
  assert.equal(requests["/no-cors"], 1)
  assert.ok(requests["/reset"] >= 3)
  assert.deepEqual(errors, [])
  console.log(`Every scene ran as expected in Chromium ${browser.version()}.`)
} finally {
  await browser.close()
  server.close().closeAllConnections()
}
