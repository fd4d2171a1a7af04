/** Runs a user's LLM batch as a process of its own, on a file of prompts, against the OpenAI server on loopback. */
import type { ItemOutcome } from "@retrykit/adapters"
import { spawn } from "node:child_process"
import { once } from "node:events"
import { mkdtemp, rm, writeFile } from "node:fs/promises"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { createInterface } from "node:readline"
import { fileURLToPath } from "node:url"
import { ANSWER, type OpenAIServer, type Options, startOpenAIServer } from "./openaiServer.js"
import { sizeOf } from "./scenes/quotas.js"

export interface BatchFigures extends Readonly<OpenAIServer["counts"]> {
  /** The prompts that came out with their whole answer. */
  readonly done: number
  readonly seconds: number
}

const promptLine = (_: unknown, index: number): string =>
  `${JSON.stringify({ model: "any", messages: [{ role: "user", content: "word".repeat(sizeOf(index)) }] })}\n`

/** `program` reads `prompts.jsonl`, and prints each outcome as JSON. Its stderr is this process's. */
export const runBatch = async (program: URL, prompts: number, limits: Options): Promise<BatchFigures> => {
  const cwd = await mkdtemp(join(tmpdir(), "retrykit-batch-"))
  await writeFile(join(cwd, "prompts.jsonl"), Array.from({ length: prompts }, promptLine))
  const server = await startOpenAIServer(limits)
  try {
    // Nothing else of the environment is passed on, so the client can find no real key.
    const env = { OPENAI_BASE_URL: server.url, OPENAI_API_KEY: "none" }
    const child = spawn(process.execPath, [fileURLToPath(program)], { cwd, env, stdio: ["ignore", "pipe", "inherit"] })
    const [closed, done] = [once(child, "close"), new Set<number>()]
    for await (const line of createInterface(child.stdout)) {
      const outcome: ItemOutcome<string, string> = JSON.parse(line)
      if (outcome.status === "fulfilled" && outcome.value === ANSWER.join("")) done.add(outcome.index)
    }
    const [code] = await closed
    if (code !== 0) throw new Error(`The batch ended with the exit code ${code}`)
    return { done: done.size, ...server.counts, seconds: Number((server.elapsed() / 1000).toFixed(1)) }
  } finally {
    server.close()
    await rm(cwd, { recursive: true })
  }
}
