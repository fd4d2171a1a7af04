/** `npm run charts`: redraws the charts in docs/, and prints the contention table. */
import { type Policy, Preview, Throttle } from "@retrykit/core"
import { writeFileSync } from "node:fs"
import { play, retrykit } from "./scenes/play.js"
import { movingRate, plain } from "./scenes/scenes.js"
import { type Callers, contention, outage, strategies } from "./simulation.js"
import { type BarCharts, barCharts } from "./svg.js"

const save = (name: string, chart: BarCharts) =>
  writeFileSync(new URL(`../../../docs/${name}.svg`, import.meta.url), barCharts(chart))

const curves: Record<string, Policy.Options> = {
  fixed: { backoff: "fixed" },
  linear: { backoff: "linear" },
  fibonacci: { backoff: "fibonacci" },
  exponential: { backoff: "exponential" },
  "exponential, equal jitter": { backoff: "exponential", jitter: "equal" },
  "exponential, full jitter": { backoff: "exponential", jitter: "full" },
  decorrelated: { backoff: "decorrelated" },
  "intervals: 1s, 5s, 20s": { delay: undefined, intervals: ["1s", "5s", "20s"] }
}
save("delays", {
  title: "The delay before each of ten retries, with delay 1 s and maxDelay 30 s (one seeded run)",
  columns: 3,
  panels: Object.entries(curves).map(([title, options]) => ({
    title,
    values: Preview.delays({ delay: "1s", maxDelay: "30s", retries: 10, ...options })
  })),
  xTicks: [1, 4, 7, 10].map((retry) => [retry - 1, retry]),
  yTicks: [0, 15, 30].map((seconds) => [seconds * 1000, `${seconds} s`])
})

const loads: Record<string, Callers> = {
  "no jitter": { jitter: "none" },
  "full jitter": { jitter: "full" },
  "no jitter, a budget": { jitter: "none", budget: true },
  "full jitter, a budget": { jitter: "full", budget: true }
}
const panels = []
for (const [name, options] of Object.entries(loads)) {
  const times = await outage(options)
  const values = Array.from({ length: 82 }, (_, slot) => times.filter((time) => Math.floor(time / 100) === slot).length)
  panels.push({ title: `${name}: ${times.length.toLocaleString("en")} requests`, values })
}
save("load", {
  title: "Requests in each 100 ms, when 1,000 callers meet an outage (5 attempts, exponential from 500 ms)",
  columns: 2,
  panels,
  xTicks: [0, 2, 4, 6, 8].map((seconds) => [seconds * 10, `${seconds} s`]),
  yTicks: [0, 600, 1200].map((count) => [count, count.toLocaleString("en")])
})

const throttled = retrykit(() => ({ throttle: Throttle.make() }))
const { requests, time } = await play(plain.moving, throttled, { workers: 50 })
const seconds = Array.from({ length: Math.ceil(time / 1000) }, (_, second) => second)
save("throttle", {
  title: "A throttle that is told nothing follows a limit that falls and rises (one seeded run of 3,000 calls)",
  columns: 1,
  panels: [
    {
      title: `Requests in each second, of which ${requests.filter(({ status }) => status !== 200).length} in all are refused, and the limit in red`,
      values: seconds.map((second) => requests.filter(({ at }) => Math.floor(at / 1000) === second).length),
      line: seconds.map((second) => movingRate(second * 1000))
    }
  ],
  xTicks: seconds.filter((second) => second % 20 === 0).map((second) => [second, `${second} s`]),
  yTicks: [0, 20, 40, 60].map((count) => [count, count])
})

console.table(
  strategies.map(({ name, schedule, calls, time }) => {
    const ours = contention(schedule, 300)
    return { name, calls: Math.round(ours.calls), "AWS calls": calls, ms: Math.round(ours.time), "AWS ms": time }
  })
)
