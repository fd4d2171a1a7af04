import { runBatch } from "@retrykit/bench/batch"
import { scene } from "../timeline.js"

const PROMPTS = 200
const SERVER = { requests: 100, tokens: 60_000, period: 1000, latency: 50, outage: [1000, 2000] } as const

export const llmBatch = async (): Promise<void> => {
  const timeline = scene(
    `7. An LLM batch: ${PROMPTS} prompts through the openai client, with limits and an outage (uses/llmBatch.ts)`
  )
  const { done, refused, failed } = await runBatch(new URL("../uses/llmBatch.js", import.meta.url), PROMPTS, SERVER)
  timeline.note(`the server refused ${refused} requests, and failed ${failed} while it was down`)
  timeline.check("prompts with their whole answer", done, PROMPTS)
}
