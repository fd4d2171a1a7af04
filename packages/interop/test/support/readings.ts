import { isFinal, isTransient, retryAfter } from "@retrykit/adapters"
import { readFileSync } from "node:fs"
import { type AddressInfo, createServer, type Server, type Socket } from "node:net"
import { createServer as createTlsServer } from "node:tls"
import { expect, onTestFinished } from "vitest"
import { ending } from "../../../adapters/test/support/hosts.js"
import { isOverload } from "../../../core/src/internal/failures/reading.js"

export const errorOf = async (request: () => PromiseLike<unknown>) => {
  const { error } = await ending((async () => request())())
  expect(error).toBeTypeOf("object")
  return error
}

/** How the error of `request` is read: "final", "unknown", "transient" or "overload", and then its hint, if it has one. */
export const readingOf = async (request: () => PromiseLike<unknown>): Promise<string> => {
  const error = await errorOf(request)
  expect(isFinal(error) && isTransient(error)).toBe(false)
  const kind = isFinal(error) ? "final" : isOverload(error) ? "overload" : isTransient(error) ? "transient" : "unknown"
  return `${kind} ${retryAfter(error) ?? ""}`.trim()
}

/** Starts a server on loopback until the test ends, and gives its port. */
export const listen = async (server: Server): Promise<number> => {
  const sockets: Array<Socket> = []
  server.on("connection", (socket) => sockets.push(socket.on("error", () => {})))
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve))
  onTestFinished(() => {
    server.close()
    for (const socket of sockets) socket.destroy()
  })
  return (server.address() as AddressInfo).port
}

/** A server that answers whatever arrives first with `bytes`, and hangs up. */
export const sayAndClose = (bytes: string): Promise<number> =>
  listen(createServer((socket) => socket.once("data", () => socket.end(bytes))))

const pem = readFileSync(new URL("../fixtures/self-signed.pem", import.meta.url))

export const selfSigned = { key: pem, cert: pem }

export const untrustedUrl = async () => `https://127.0.0.1:${await listen(createTlsServer(selfSigned))}/`
