import type { Preview } from "@retrykit/adapters"
import { formatMillis } from "@retrykit/core/internal/index"
import type { VNode } from "preact"
import { useMemo } from "preact/hooks"
import { MAX_RANGES } from "../policy/allowance.js"
import type { SetUp } from "../setUp/setUp.js"
import type { FailedCall } from "../simulation/call.js"
import { useSimulation } from "../simulation/useSimulation.js"
import { Facts, Problems, Simulated } from "./controls.js"
import { delaysChart } from "./delaysChart.js"
import { Figure } from "./Figure.js"

const inWords = ({ attempts, minWait, maxWait }: Preview.Bounds): string => {
  const count = attempts === Infinity ? "endless" : `at most ${attempts.toLocaleString("en")}`
  const total = [...new Set([minWait, maxWait].map(formatMillis))].join(" to ")
  return `attempts are ${count}, and the total wait is ${total}`
}

const Call = ({ call }: { readonly call: FailedCall }): VNode => {
  const { attempts, time, reason, allowance } = call
  const { bounds, issues, ranges } = allowance
  const drawing = useMemo(() => delaysChart(call), [call])
  return (
    <>
      <Facts
        facts={{
          Attempts: `${attempts.length.toLocaleString("en")}${reason ? "" : "+"}`,
          "Total wait": `${formatMillis(time)}${reason ? "" : "+"}`,
          "Gave up": reason ?? "not yet"
        }}
      />
      {ranges.length > 0 ? <Figure drawing={drawing} /> : <p class="note">This set-up never retries.</p>}
      <p class="note">
        {bounds && `Without guards, however the jitter falls, ${inWords(bounds)}. `}
        {(bounds?.attempts ?? Infinity) > MAX_RANGES + 1 && `The chart has the first ${MAX_RANGES} retries.`}
      </p>
      <Problems issues={issues} />
    </>
  )
}

export const Delays = ({ setUp }: { readonly setUp: SetUp }): VNode => (
  <>
    <p class="note">One call of the code, when every attempt gets a 503 at once.</p>
    <Simulated simulation={useSimulation("call", setUp)}>{(call) => <Call call={call} />}</Simulated>
  </>
)
