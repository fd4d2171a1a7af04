/** The row `llm` of the benchmark: the real `openai` client, in real time, against a limited server on loopback. */
import { callWithRetry, retryAfter, type RetryOptions, Throttle } from "@retrykit/adapters"
import { once } from "node:events"
import { createServer } from "node:http"
import type { AddressInfo } from "node:net"
import OpenAI from "openai"
import { bucket, refusing } from "./scenes/servers.js"

const CALLS = 500

const batch = async (options: RetryOptions) => {
  const [answer, start] = [refusing(Math.random, { limit: bucket(20, 20), hints: true }), performance.now()]
  let refusals = 0
  const server = createServer((request, response) => {
    const { status, after, retryAfter } = answer(performance.now() - start)
    const body = status === 200 ? { choices: [] } : { error: { message: "Too many", code: "rate_limit_exceeded" } }
    const headers = { "content-type": "application/json", ...(retryAfter && { "retry-after": `${retryAfter}` }) }
    if (status !== 200) refusals++
    request.resume()
    setTimeout(() => response.writeHead(status, headers).end(JSON.stringify(body)), after)
  })
  await once(server.listen(0, "127.0.0.1", 2048), "listening")
  const baseURL = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  const client = new OpenAI({ baseURL, apiKey: "none", maxRetries: 0 })
  const ask = () => client.chat.completions.create({ model: "any", messages: [{ role: "user", content: "Hello" }] })
  const call = () => callWithRetry(ask, { maxAttempts: 5, retryAfter }, options)
  const outcomes = await Promise.allSettled(Array.from({ length: CALLS }, call))
  server.close().closeAllConnections()
  const done = outcomes.filter(({ status }) => status === "fulfilled").length
  return { done, refusals, seconds: Number(((performance.now() - start) / 1000).toFixed(1)) }
}

export const llm = async (): Promise<void> => {
  console.log(`\nllm: ${CALLS} calls together to a server that takes 20 a second, for which the ideal is 24.3 s`)
  console.table({ "no throttle": await batch({}), throttle: await batch({ throttle: Throttle.make() }) })
}
