import { createRetrier } from "@retrykit/adapters"
import { open } from "node:fs/promises"
import OpenAI from "openai"

const openai = createRetrier({ name: "openai" })
const client = new OpenAI({ fetch: openai.fetch, maxRetries: 0 })
const ask = (line: string) => client.chat.completions.stream(JSON.parse(line)).finalContent()

const prompts = (await open("prompts.jsonl")).readLines()
for await (const outcome of openai.map(prompts, ask, { progress: true })) console.log(JSON.stringify(outcome))
