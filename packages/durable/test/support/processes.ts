/** Real worker processes, which run a file of this folder on the built package. */
import { type ChildProcess, spawn } from "node:child_process"
import { once } from "node:events"
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { fileURLToPath } from "node:url"
import { build, type Plugin } from "rolldown"
import { afterAll, type TestContext } from "vitest"
import type { Database } from "./databases.js"

export interface Call {
  readonly id: string
  readonly attempt: number
  readonly pid: number
  readonly at: number
}

export const hasExited = (child: ChildProcess): boolean => child.exitCode !== null || child.signalCode !== null

export const kill = async (child: ChildProcess): Promise<void> => {
  if (!hasExited(child) && child.kill("SIGKILL")) await once(child, "exit")
}

/** SQLite's addon cannot be bundled, and is found only from the package that depends on it. */
const addonByPath: Plugin = {
  name: "addon by path",
  async resolveId(id, importer) {
    return id === "libsql" ? { id: (await this.resolve(id, importer))!.id, external: "absolute" } : null
  }
}

/** Dozens of processes are started, and one that loads a bundle takes a third of the time. */
const bundle = async (file: string): Promise<string> => {
  const dir = mkdtempSync(fileURLToPath(new URL("../../node_modules/.worker-", import.meta.url)))
  await build({
    input: fileURLToPath(new URL(file, import.meta.url)),
    platform: "node",
    external: /^(bullmq|pg-boss)/,
    plugins: [addonByPath],
    output: { dir, entryFileNames: "main.mjs", chunkFileNames: "[hash].mjs" }
  })
  return dir
}

const bundles: Record<string, Promise<string>> = {}

afterAll(async () => {
  for (const dir of await Promise.all(Object.values(bundles))) rmSync(dir, { recursive: true })
})

export const processes = async (test: TestContext, database: Database, file = "worker.js") => {
  const script = join(await (bundles[file] ??= bundle(file)), "main.mjs")
  const log = join(database.directory, "calls.jsonl")
  writeFileSync(log, "")
  const children: Array<ChildProcess> = []
  test.onTestFinished(() => Promise.all(children.map(kill)).then(() => {}))
  return {
    start: (role: string, options: object = {}): ChildProcess => {
      const settings = JSON.stringify({ url: database.url, pollInterval: 50, ...options })
      const child = spawn(process.execPath, [script, role, log, settings], { stdio: ["ignore", "ignore", "inherit"] })
      children.push(child)
      return child
    },
    callCount: (): number => readFileSync(log, "utf8").split("\n").length - 1,
    /** What the processes have logged, in order. */
    calls: (): Array<Call> =>
      readFileSync(log, "utf8")
        .split("\n")
        .slice(0, -1)
        .map((line) => JSON.parse(line))
  }
}
