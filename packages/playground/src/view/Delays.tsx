import { Preview } from "@retrykit/adapters"
import type { PolicyConfig } from "@retrykit/adapters/config"
import { formatMillis } from "@retrykit/core/internal/index"
import type { VNode } from "preact"
import { useMemo } from "preact/hooks"
import { check } from "../checked.js"
import { firstWaits, type Wait } from "../policy/waits.js"
import { Facts, Problems } from "./controls.js"
import { type Drawing, Figure } from "./Figure.js"

const MAX_SHOWN = 30

const draw = (waits: ReadonlyArray<Wait>): Drawing => ({
  title: "The wait before each retry",
  columns: ["Retry", "Shortest", "Longest", "One run"],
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
          label: "One run",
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
        y: { min: 0, ticks: { maxTicksLimit: 6, callback: (millis) => formatMillis(Number(millis)) } }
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
})

export const Delays = ({ policy }: { readonly policy: PolicyConfig }): VNode => {
  const { bounds, retries, drawing } = useMemo(() => {
    const bounds = check(() => Preview.bounds(policy))
    // `bounds` refuses only a policy with very many retries.
    const retries = (bounds.value?.attempts ?? Infinity) - 1
    return { bounds, retries, drawing: draw(firstWaits(policy, Math.min(retries, MAX_SHOWN))) }
  }, [policy])
  return (
    <>
      {bounds.value && (
        <Facts
          facts={{
            "Attempts at most": retries === Infinity ? "endless" : bounds.value.attempts.toLocaleString("en"),
            "Least total wait": formatMillis(bounds.value.minWait),
            "Worst-case total": formatMillis(bounds.value.maxWait)
          }}
        />
      )}
      <Problems issues={bounds.problems?.issues} />
      {retries > 0 ? <Figure drawing={drawing} /> : <p class="note">This policy never retries.</p>}
      <small>
        {retries > MAX_SHOWN && `These are the first ${MAX_SHOWN} retries. `}
        Here every attempt fails at once, and no server asks for a wait.
      </small>
    </>
  )
}
