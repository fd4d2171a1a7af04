/** Real faults on loopback, for the scenes. */
import { once } from "node:events"
import { readFileSync } from "node:fs"
import { createServer } from "node:http"
import { createServer as createSecureServer } from "node:https"
import { connect, createServer as createSocketServer } from "node:net"
import { join } from "node:path"
import { text } from "node:stream/consumers"
import { root } from "../../workspace.js"

const faults = {
  reset: ({ socket }) => socket.resetAndDestroy(),
  close: ({ socket }) => socket.destroy(),
  cut: (response) => response.writeHead(200, { "content-length": 100 }).write("half", () => response.socket.end()),
  busy: (response) => response.writeHead(503, { "retry-after": 0 }).end(),
  limited: (response) => response.writeHead(429, { "retry-after-ms": 200 }).end(),
  hang: () => {},
  stall: (response) => response.write("half"),
  moved: (response, places) => response.writeHead(307, { location: places.refused }).end(),
  garbage: ({ socket }) => socket.end("not HTTP\r\n\r\n")
}

/** Ten digits, of which each response brings four before it is cut. */
const download = ({ headers: { range } }, response) => {
  const from = Number(/\d+/.exec(range ?? "0")[0])
  const partial = range && { "content-range": `bytes ${from}-9/10` }
  response.writeHead(range ? 206 : 200, { etag: '"one"', "content-length": 10 - from, ...partial })
  response.write("0123456789".slice(from, from + 4))
  setTimeout(() => response.socket?.end(), 200)
}

const listen = async (server) => {
  await once(server.listen(0, "127.0.0.1"), "listening")
  return `127.0.0.1:${server.address().port}`
}

/** A URL at `flaky`, such as `/reset?id`, has that fault for its first two requests. */
export const startServers = async () => {
  const counts = new Map()
  const flaky = createServer(async (request, response) => {
    const count = counts.set(request.url, (counts.get(request.url) ?? 0) + 1).get(request.url)
    const body = await text(request)
    // Some clients repeat a request by themselves when a connection that they reused breaks.
    response.setHeader("connection", "close")
    if (request.url.startsWith("/download")) return download(request, response)
    if (count > 2) response.end(`${body}request ${count}`)
    else faults[/\w+/.exec(request.url)[0]](response, places)
  })
  const pem = readFileSync(join(root, "packages/interop/test/fixtures/self-signed.pem"))
  const untrusted = createSecureServer({ key: pem, cert: pem })
  const noHandshake = createSocketServer((socket) => socket.once("data", () => socket.resetAndDestroy()))
  const gone = createSocketServer()
  const places = {
    flaky: `http://${await listen(flaky)}`,
    untrusted: `https://${await listen(untrusted)}`,
    noHandshake: `https://${await listen(noHandshake)}`,
    refused: `http://${await listen(gone)}`
  }
  // One connection stays, so that workerd is not given the port that must refuse.
  const holder = connect(gone.address().port, "127.0.0.1")
  await once(gone, "connection")
  gone.close()
  return {
    places,
    close: () => {
      holder.destroy()
      for (const server of [flaky, untrusted, noHandshake]) server.close().closeAllConnections?.()
    }
  }
}
