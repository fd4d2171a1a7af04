import { once } from "node:events"
import { createServer } from "node:http"
import type { AddressInfo } from "node:net"

/** A body for a 200, a bare status, a dropped connection, or no answer at all. */
export type Reply = { readonly body: string } | number | "reset" | "stall"

export interface Route {
  readonly url: string
  readonly requests: () => number
}

export interface FlakyServer {
  /** A new path that gives each reply in turn, then repeats the last. */
  route(...replies: ReadonlyArray<Reply>): Route
  /** A new path that takes `rate` requests a second, or `burst` after a rest, and says 429 to the others. */
  limited(rate: number, burst: number): Route
  close(): void
}

export const startFlakyServer = async (): Promise<FlakyServer> => {
  const routes: Array<{ readonly reply: (index: number) => Reply; requests: number }> = []
  const server = createServer((request, response) => {
    const route = routes[Number(request.url?.slice(1))]
    const reply = route ? route.reply(route.requests++) : 404
    if (reply === "reset") request.socket.destroy()
    else if (typeof reply === "number") response.writeHead(reply).end()
    else if (reply !== "stall") response.end(reply.body)
  })
  await once(server.listen(0, "127.0.0.1"), "listening")
  const { port } = server.address() as AddressInfo
  const add = (reply: (index: number) => Reply): Route => {
    const route = { reply, requests: 0 }
    return { url: `http://127.0.0.1:${port}/${routes.push(route) - 1}`, requests: () => route.requests }
  }
  return {
    route: (...replies) => add((index) => replies[Math.min(index, replies.length - 1)]!),
    limited(rate, burst) {
      let [tokens, filledAt] = [burst, performance.now()]
      return add(() => {
        const now = performance.now()
        tokens = Math.min(burst, tokens + ((now - filledAt) * rate) / 1000)
        filledAt = now
        if (tokens < 1) return 429
        tokens--
        return { body: "ok" }
      })
    },
    close: () => server.close().closeAllConnections()
  }
}
