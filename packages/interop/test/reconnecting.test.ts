import { callWithRetry, resumeWithRetry } from "@retrykit/adapters"
import { on, once } from "node:events"
import { createServer } from "node:http"
import type { AddressInfo } from "node:net"
import { EventSource } from "undici"
import { expect, it, onTestFinished } from "vitest"
import { WebSocket, WebSocketServer } from "ws"

const policy = { backoff: "exponential", delay: 5, maxAttempts: 4, resetAfter: 600 } as const

/** Speaks WebSocket and server-sent events. It says hello and drops, except that it keeps the third client for a while. */
const flakyServer = async () => {
  const lastIds: Array<unknown> = []
  let count = 0
  const dropLater = (drop: () => void) => setTimeout(drop, count === 3 ? 700 : 20)
  const server = createServer((request, response) => {
    lastIds.push(new URL(request.url, "http://localhost").searchParams.get("after"))
    response.writeHead(200, { "content-type": "text/event-stream" }).write(`id: ${++count}\ndata: hello\n\n`)
    dropLater(() => response.socket?.end())
  })
  new WebSocketServer({ server }).on("connection", (socket) => {
    socket.send(`hello ${++count}`)
    dropLater(() => socket.terminate())
  })
  await once(server.listen(0, "127.0.0.1"), "listening")
  onTestFinished(() => server.close().closeAllConnections())
  const delays: Array<number> = []
  const options = { onRetry: ({ delay }) => delays.push(delay) }
  return { address: `127.0.0.1:${(server.address() as AddressInfo).port}`, lastIds, delays, options }
}

it("a WebSocket is reconnected afresh after a long connection, and not for ever", async () => {
  const { address, delays, options } = await flakyServer()
  const session = async () => {
    const [code] = await once(new WebSocket(`ws://${address}`), "close")
    throw new Error(`closed with ${code}`)
  }
  await expect(callWithRetry(session, policy, options)).rejects.toThrow("closed with 1006")
  expect(delays).toEqual([5, 10, 5, 10, 20])
})

it("an event stream resumes from its last event, and a hello is not progress", async () => {
  const { address, lastIds, delays, options } = await flakyServer()
  async function* events(last: MessageEvent | undefined) {
    const source = new EventSource(`http://${address}/?after=${last?.lastEventId ?? 0}`)
    const broken = new AbortController()
    source.onerror = () => broken.abort("dropped")
    try {
      for await (const [event] of on(source, "message", { signal: broken.signal })) yield event as MessageEvent
    } finally {
      source.close()
    }
  }
  const ids = []
  const listen = async () => {
    for await (const event of resumeWithRetry(events, policy, options)) ids.push(event.lastEventId)
  }
  await expect(listen()).rejects.toMatchObject({ cause: "dropped" })
  expect([ids.join(""), lastIds.join(""), delays]).toEqual(["123456", "012345", [5, 10, 5, 10, 20]])
})
