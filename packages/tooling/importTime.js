/** The time of a cold import of the installed tarballs, and of other libraries, each in a new process and in turn. */
import { execFileSync } from "node:child_process"
import { mkdtempSync, rmSync } from "node:fs"
import { cpus, tmpdir } from "node:os"
import { join } from "node:path"
import { install } from "./installed/project.js"
import { published, readJson, root, tarballOf } from "./workspace.js"

const ROUNDS = 21

const peers = ["cockatiel", "p-retry", "async-retry", "exponential-backoff"]
const names = [
  "effect/Effect",
  "@retrykit/adapters",
  "@retrykit/adapters/http",
  "@retrykit/core",
  "@retrykit/core/Policy",
  ...peers
]

const scratch = mkdtempSync(join(tmpdir(), "retrykit-import-"))
const project = install(join(scratch, "project"), "@retrykit", published.map(tarballOf))
const { dependencies } = readJson(root, "packages/bench/package.json")
project.add(...peers.map((name) => `${name}@${dependencies[name]}`))
project.write(
  "import.js",
  "const start = performance.now(); await import(process.argv[2]); console.log(performance.now() - start)"
)

const time = (name) => Number(execFileSync(process.execPath, ["import.js", name], { cwd: project.dir }))
const rounds = Array.from({ length: ROUNDS }, () => names.map(time))
rmSync(scratch, { recursive: true })

const medianOf = (pick) => rounds.map(pick).sort((a, b) => a - b)[ROUNDS >> 1]

console.log(`\nNode ${process.version}, ${cpus().length} x ${cpus()[0].model}. Medians of ${ROUNDS} rounds.`)
for (const [index, name] of names.entries()) {
  const [millis, ratio] = [medianOf((round) => round[index]), medianOf((round) => round[index] / round[0])]
  console.log(`  ${name.padEnd(28)}${millis.toFixed(0).padStart(5)} ms  ${ratio.toFixed(2)} x ${names[0]}`)
}
