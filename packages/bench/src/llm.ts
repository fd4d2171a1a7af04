/** The rows `llm` and `batch` of the benchmark: the real `openai` client, in real time, against a limited server on loopback. */
import { callWithRetry, type RetryOptions, Throttle } from "@retrykit/adapters"
import OpenAI from "openai"
import { runBatch } from "./batch.js"
import { ANSWER, startOpenAIServer } from "./openaiServer.js"
import { sizeOf } from "./scenes/quotas.js"

const CALLS = 2000
/** The calls take two million tokens, so the tokens run out first. */
const SERVER = { requests: 500, tokens: 400_000, period: 10_000, outage: [15_000, 45_000] } as const

const together = async (options: RetryOptions, showsHeaders: boolean) => {
  const [server, start] = [await startOpenAIServer(SERVER), performance.now()]
  const client = new OpenAI({ baseURL: server.url, apiKey: "none", maxRetries: 0 })
  const ask = async (content: string) => {
    const request = client.chat.completions.create({
      model: "any",
      messages: [{ role: "user", content }],
      stream: true
    })
    const { data, response } = await request.withResponse()
    let text = ""
    for await (const chunk of data) text += chunk.choices[0]?.delta.content
    return showsHeaders ? { text, response } : { text }
  }
  const outcomes = await Promise.allSettled(
    Array.from({ length: CALLS }, (_, call) => callWithRetry(() => ask("word".repeat(sizeOf(call))), {}, options))
  )
  server.close()
  const done = outcomes.filter((outcome) => outcome.status === "fulfilled" && outcome.value.text === ANSWER.join(""))
  const { refused, failed } = server.counts
  return { done: done.length, refused, failed, seconds: Number(((performance.now() - start) / 1000).toFixed(1)) }
}

export const llm = async (): Promise<void> => {
  console.log(`\nllm: ${CALLS} streamed calls together, under limits on requests and tokens, with a 30 s outage`)
  console.table({
    "no throttle": await together({}, true),
    throttle: await together({ throttle: Throttle.make() }, true),
    "throttle, which sees only errors' headers": await together({ throttle: Throttle.make() }, false)
  })
}

export const batch = async (): Promise<void> => {
  console.log(`\nbatch: the ten lines of examples/src/uses/llmBatch.ts, on ${CALLS} prompts and the server of llm`)
  console.table([await runBatch(new URL("../../examples/dist/uses/llmBatch.js", import.meta.url), CALLS, SERVER)])
}
