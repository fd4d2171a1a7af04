import { callWithRetry, resumeWithRetry } from "@retrykit/adapters"
import { on, once } from "node:events"
import { createServer } from "node:http"
import type { AddressInfo } from "node:net"
import { EventSource } from "undici"
import { expect, it, onTestFinished, vi } from "vitest"
import { WebSocket, WebSocketServer } from "ws"

const policy = { backoff: "exponential", delay: 5, maxAttempts: 4, resetAfter: "1m" } as const

/** Makes the connection that is open a long one. A real wait would not do, as a slow machine makes any connection long. */
const letAMinutePass = () => {
  const now = performance.now.bind(performance)
  vi.spyOn(performance, "now").mockImplementation(() => now() + 61_000)
}

/** Speaks WebSocket and server-sent events. It says hello and drops. */
const flakyServer = async () => {
  const lastIds: Array<unknown> = []
  let count = 0
  const dropLater = (drop: () => void) => setTimeout(drop, 20)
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
    const socket = new WebSocket(`ws://${address}`).on("message", (text: Buffer) => {
      if (text.toString() === "hello 3") letAMinutePass()
    })
    const [code] = await once(socket, "close")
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
    for await (const event of resumeWithRetry(events, policy, options)) {
      if (ids.push(event.lastEventId) === 3) letAMinutePass()
    }
  }
  await expect(listen()).rejects.toMatchObject({ cause: "dropped" })
  expect([ids.join(""), lastIds.join(""), delays]).toEqual(["123456", "012345", [5, 10, 5, 10, 20]])
})
