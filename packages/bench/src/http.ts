/** `npm run bench:http`: what hedging, a budget and `wasExhausted` do to a real server on loopback. */
import { Budget, callWithHedging, callWithRetry, wasExhausted } from "@retrykit/adapters"
import { createRetryingFetch } from "@retrykit/adapters/http"
import { Effect, Random } from "effect"
import { once } from "node:events"
import { createServer } from "node:http"
import type { AddressInfo } from "node:net"
import pLimit from "p-limit"
import { percentile } from "./statistics.js"

const random = Effect.runSync(Random.withSeed(Effect.service(Random.Random), "tail"))
let requests = 0
const server = createServer((request, response) => {
  requests++
  if (request.url === "/down") return response.writeHead(503).end()
  const timer = setTimeout(() => response.end("ok"), random.nextDoubleUnsafe() < 0.03 ? 500 : 10)
  response.on("close", () => clearTimeout(timer))
})
await once(server.listen(0, "127.0.0.1", 2048), "listening")
const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`

const load = async (calls: number, atATime: number, call: () => Promise<unknown>) => {
  requests = 0
  const timed = async () => {
    const start = performance.now()
    await call().catch(() => {})
    return performance.now() - start
  }
  const times = await pLimit(atATime).map(Array.from({ length: calls }), timed)
  return { requests, "p50 ms": Math.round(percentile(times, 0.5)), "p99 ms": Math.round(percentile(times, 0.99)) }
}

const get = async ({ signal = null }: RequestInit = {}) => (await fetch(`${origin}/tail`, { signal })).text()
console.log("2,000 calls, 10 at a time. The server answers in 10 ms, or 3 times in 100 in 500 ms.")
console.table({
  plain: await load(2000, 10, get),
  "hedged after 40 ms": await load(2000, 10, () => callWithHedging(get, { after: 40 }))
})

const policy = { maxAttempts: 3, delay: 1 }
const budgeted = createRetryingFetch(policy, { budget: Budget.make() })
const getDown = () => fetch(`${origin}/down`).then((response) => Promise.reject(new Error(`HTTP ${response.status}`)))
const layers = (count: number, options?: { retryOn: (error: unknown) => boolean }): (() => Promise<unknown>) =>
  count === 0 ? getDown : () => callWithRetry(layers(count - 1, options), policy, options)
console.log("1,000 calls of 3 attempts in a total outage, 100 at a time.")
console.table(
  {
    "one layer": await load(1000, 100, layers(1)),
    "one layer, the default budget": await load(1000, 100, () => budgeted(`${origin}/down`)),
    "three layers": await load(1000, 100, layers(3)),
    "three layers, wasExhausted": await load(1000, 100, layers(3, { retryOn: (error) => !wasExhausted(error) }))
  },
  ["requests"]
)
server.close().closeAllConnections()
