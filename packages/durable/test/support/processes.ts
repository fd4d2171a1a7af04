/** Real worker processes, which run a file of this folder on the built package. */
import { type ChildProcess, spawn } from "node:child_process"
import { once } from "node:events"
import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { fileURLToPath } from "node:url"
import type { TestContext } from "vitest"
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

export const processes = (test: TestContext, database: Database, file = "worker.js") => {
  const script = fileURLToPath(new URL(file, import.meta.url))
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
