import type { Outcome } from "../simulation/load.js"
import type { Drawing } from "./Figure.js"

/** What the two charts share, so that they can be compared by eye. */
export interface Frame {
  readonly seconds: number
  readonly peak: number
  readonly capacity: number | undefined
}

export const frameOf = (outcomes: ReadonlyArray<Outcome>, capacity: number | undefined): Frame => ({
  seconds: Math.max(...outcomes.map(({ requests }) => requests.length)),
  peak: Math.max(capacity ?? 0, ...outcomes.flatMap(({ requests, successes }) => [...requests, ...successes])),
  capacity
})

export const loadChart = (name: string, { requests, successes }: Outcome, frame: Frame): Drawing => {
  const { seconds, peak, capacity } = frame
  // A step lasts from its point to the next, so the last second needs a point after it.
  const steps = (count: (second: number) => number | undefined) =>
    Array.from({ length: seconds + 1 }, (_, x) => ({ x, y: count(x) ?? 0 }))
  const limit = { label: "Capacity", data: steps(() => capacity), borderColor: "#525c6b", backgroundColor: "#fff" }
  return {
    title: `${name}: requests and successes in each second`,
    columns: ["Second", "Requests", "Successes"],
    rows: requests.map((count, second) => [second, count, successes[second]!]),
    chart: {
      type: "line",
      data: {
        datasets: [
          { label: "Requests", data: steps((x) => requests[x]), borderColor: "#d9480f", backgroundColor: "#d9480f" },
          {
            label: "Successes",
            data: steps((x) => successes[x]),
            borderColor: "#0c8599",
            backgroundColor: "#0c859940",
            borderWidth: 1,
            fill: true
          },
          ...(capacity ? [{ ...limit, borderWidth: 1, borderDash: [4, 3] }] : [])
        ]
      },
      options: {
        elements: { point: { radius: 0 }, line: { borderWidth: 2, stepped: true } },
        scales: {
          x: {
            type: "linear",
            max: seconds,
            grid: { display: false },
            ticks: { maxTicksLimit: 7, maxRotation: 0, includeBounds: false, callback: (second) => `${second}s` }
          },
          y: {
            min: 0,
            suggestedMax: peak,
            title: { display: true, text: "In each second" },
            ticks: { maxTicksLimit: 6 }
          }
        },
        plugins: { tooltip: { callbacks: { title: ([item]) => `At ${item?.label}s` } } }
      }
    }
  }
}
