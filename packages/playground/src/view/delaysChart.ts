import { formatMillis } from "@retrykit/core/internal/index"
import type { FailedCall } from "../simulation/call.js"
import type { Drawing } from "./Figure.js"

export const delaysChart = ({ attempts, allowance: { ranges } }: FailedCall): Drawing => {
  const waits = ranges.map((range, index) => {
    const next = attempts[index + 1]
    return { ...range, sample: next === undefined ? undefined : next - attempts[index]! }
  })
  return {
    title: "The wait before each retry",
    columns: ["Retry", "Shortest", "Longest", "This call"],
    rows: waits.map(({ shortest, longest, sample }, index) => [
      index + 1,
      formatMillis(shortest),
      formatMillis(longest),
      sample === undefined ? "gave up" : formatMillis(sample)
    ]),
    chart: {
      type: "bar",
      data: {
        labels: waits.map((_, index) => index + 1),
        datasets: [
          {
            type: "line",
            label: "This call",
            data: waits.map(({ sample }) => sample),
            showLine: false,
            pointRadius: 4,
            backgroundColor: "#3538cd",
            clip: false
          },
          {
            label: "Range",
            data: waits.map(({ shortest, longest }) => [shortest, longest]),
            backgroundColor: "#c7d2fe",
            minBarLength: 2,
            maxBarThickness: 36
          }
        ]
      },
      options: {
        scales: {
          x: { title: { display: true, text: "Retry" }, grid: { display: false }, ticks: { maxRotation: 0 } },
          y: { min: 0, grace: "5%", ticks: { maxTicksLimit: 6, callback: (millis) => formatMillis(Number(millis)) } }
        },
        plugins: {
          tooltip: {
            callbacks: {
              title: ([item]) => `Retry ${item?.label}`,
              label: ({ dataset, raw }) =>
                `${dataset.label}: ${([raw].flat() as Array<number>).map(formatMillis).join(" to ")}`
            }
          }
        }
      }
    }
  }
}
