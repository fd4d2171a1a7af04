/** `npm run bench [-- workload ...]`: every figure is the median of interleaved runs, each in a new process. `ROUNDS` sets how many. */
import { execFileSync } from "node:child_process"
import { cpus } from "node:os"
import { fileURLToPath } from "node:url"
import { bundle } from "./bundle.js"
import { contenders } from "./contenders.js"
import { median } from "./statistics.js"
import type { Figures } from "./measuring.js"
import type { Workload } from "./workloads.js"

const everyone = Object.keys(contenders)
const withSignals = ["retrykit", "hand loop", "cockatiel", "p-retry", "plain Effect"]
const operators = ["Retry.retry", "Effect.retry"]

const rows: Array<[workload: Workload, title: string, names: Array<string>, repeats?: number]> = [
  ["success", "first attempt succeeds, ns of CPU", everyone],
  ["signal", "the same with a shared signal, ns of CPU", withSignals],
  ["inline", "the same with inline options, ns of CPU", ["retrykit", "cockatiel"]],
  ["everyOption", "the same with every option on, ns of CPU", ["retrykit"]],
  ["retry", "zero-delay retry, ns of CPU", everyone, 15],
  ["retryEarly", "the same after only 300 ms of warm-up", ["retrykit", "cockatiel", "p-retry"]],
  ["burst", "100,000 calls fail together and succeed after 100 ms, ns of CPU for each", everyone, 5],
  ["waiting", "heap for each of 100,000 waiting calls, bytes", everyone, 3],
  ["held", "heap for each of 100,000 calls queued on an executor, bytes", ["retrykit", "cockatiel"], 3],
  ["cancel", "waiting, then cancelled through one signal, ns and bytes for each call", ["1000000", "100000"], 5],
  ["lateness", "wake-up lateness at 50,000 a second, ms", ["retrykit", "cockatiel", "hand loop"], 5],
  ["effectSuccess", "Effect operator, first success, ns of CPU", operators],
  ["effectRetry", "Effect operator, zero-delay retry, ns of CPU", operators],
  [
    "executor",
    "queued on an executor, ns for each call",
    ["retrykit x 1000000", "retrykit x 100000", "p-limit with p-retry x 1000000"],
    3
  ],
  [
    "unheld",
    "a call that a limiter does not hold, ns of CPU",
    ["retrykit", "retrykit, no throttle", "Bottleneck", "p-queue"],
    5
  ],
  ["throttled", "held by a throttle, and then made: ns and bytes for each call", ["1000000", "100000"], 3],
  ["keys", "keys of a throttle that are used once: ns for each, and kB left", ["1000000", "100000"], 3],
  ["retrier", "a retrier's call that succeeds, ns of CPU", ["retrykit", "cockatiel's four policies"]],
  ["map", "each item of a map, ns of CPU", ["retrykit", "p-map with p-retry"], 5],
  ["mapHeap", "the heap during a map, kB", ["1000000", "100000"], 1],
  ["soak", "heap growth over 5,000,000 attempts, kB", ["retrykit"], 1]
]

const child = fileURLToPath(new URL("child.js", import.meta.url))
const measure = (workload: Workload, name: string): Figures =>
  JSON.parse(
    execFileSync(process.execPath, ["--expose-gc", "--max-old-space-size=8000", child, workload, name], {
      encoding: "utf8"
    })
  )

const figure = (value: number) => value.toLocaleString("en", { maximumFractionDigits: Math.abs(value) < 100 ? 2 : 0 })

const chosen = process.argv.slice(2)
const isChosen = (workload: string) => chosen.length === 0 || chosen.includes(workload)

console.log(
  `Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}. The last column is the median of first / this, round by round.`
)
for (const [workload, title, names, repeats = 7] of rows.filter(([workload]) => isChosen(workload))) {
  console.log(`\n${workload}: ${title}`)
  const runs = Array.from({ length: Number(process.env.ROUNDS ?? repeats) }, () =>
    names.map((name) => measure(workload, name))
  )
  for (const key of Object.keys(runs[0]![0]!)) {
    const samples = names.map((_, index) => runs.map((run) => run[index]![key]!))
    for (const [index, values] of samples.entries()) {
      const label = key === "value" ? names[index]! : `${names[index]} ${key}`
      const spread = `${figure(Math.min(...values))} to ${figure(Math.max(...values))}`
      const ratio = index > 0 ? `${median(values.map((value, round) => samples[0]![round]! / value)).toFixed(2)} x` : ""
      console.log(`  ${label.padEnd(32)}${figure(median(values)).padStart(9)}  ${spread.padEnd(22)}${ratio}`.trimEnd())
    }
  }
}

if (isChosen("bundle")) {
  console.log("\nbundle: minified and gzipped, bytes")
  for (const [name, source] of Object.entries({
    retrykit: `export { callWithRetry } from "@retrykit/adapters"`,
    cockatiel: `export { ExponentialBackoff, handleAll, retry } from "cockatiel"`,
    "p-retry": `export { default } from "p-retry"`,
    "async-retry": `export { default } from "async-retry"`,
    "exponential-backoff": `export { backOff } from "exponential-backoff"`,
    "plain Effect": `export { retry, runPromise, tryPromise } from "effect/Effect"; export { exponential } from "effect/Schedule"`
  })) {
    console.log(`  ${name.padEnd(32)}${figure((await bundle(source)).gzipped).padStart(9)}`)
  }
}

for (const row of ["scenes", "hardScenes", "peers", "quotas", "outages"] as const)
  if (isChosen(row)) await (await import("./overload.js"))[row]()
for (const row of ["llm", "batch"] as const) if (isChosen(row)) await (await import("./llm.js"))[row]()
