import { once } from "node:events"
import { createServer, type IncomingMessage, type ServerResponse } from "node:http"
import { type AddressInfo, connect, createServer as createSocketServer } from "node:net"
import { buffer } from "node:stream/consumers"
import { onTestFinished } from "vitest"

export interface Seen {
  method: string
  url: string
  headers: IncomingMessage["headers"]
  body: string
  at: number
  closed: boolean
}

/** A status, a status with headers, a dropped connection, silence, or a handler. */
export type Reply = number | [number, Record<string, string>] | "reset" | "hang" | ((response: ServerResponse) => void)

/** A loopback server that gives each reply in turn and then repeats the last. It closes when the test ends. */
export const serve = async (...replies: Array<Reply>) => {
  const seen: Array<Seen> = []
  const server = createServer(async (request, response) => {
    const body = await buffer(request).then(String, () => "")
    const { method, url, headers } = request
    const entry = { method: method!, url: url!, headers, body, at: performance.now(), closed: false }
    response.on("close", () => (entry.closed = true))
    const count = seen.push(entry)
    const reply = replies[Math.min(count, replies.length) - 1]
    if (reply === "reset") request.socket.destroy()
    else if (typeof reply === "function") reply(response)
    else if (typeof reply === "number") response.writeHead(reply).end(`reply ${count}`)
    else if (reply !== "hang") response.writeHead(...reply).end(`reply ${count}`)
  })
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", 2048, resolve))
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections())
  onTestFinished(() => close().then(() => {}))
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, seen, close }
}

/** The URL of a server of ours that has stopped listening. One connection stays, so that no other server gets its port. */
export const refusingUrl = async () => {
  const server = createSocketServer()
  await once(server.listen(0, "127.0.0.1"), "listening")
  const { port } = server.address() as AddressInfo
  const client = connect(port, "127.0.0.1")
  const [[accepted]] = await Promise.all([once(server, "connection"), once(client, "connect")])
  server.close()
  onTestFinished(() => [client, accepted].forEach((socket) => socket.destroy()))
  return `http://127.0.0.1:${port}/`
}

/** Headers and a first chunk, on a response that never ends. */
export const endless = (status: number) => (response: ServerResponse) => void response.writeHead(status).write("start")
