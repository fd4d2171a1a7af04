import type { VNode } from "preact"
import { useMemo } from "preact/hooks"
import { type Address, type Side, sides } from "../address.js"
import { check } from "../checked.js"
import type { Draft } from "../draft.js"
import type { Outcome } from "../simulation/load.js"
import { readTraffic, serverLabels, stageOf } from "../simulation/servers.js"
import { type Simulation, useSimulation } from "../simulation/useSimulation.js"
import { Choice, Facts, Problems, Simulated } from "./controls.js"
import { Figure } from "./Figure.js"
import { type Frame, frameOf, loadChart } from "./loadChart.js"
import { SetUpCard } from "./SetUpCard.js"

const sum = (counts: ReadonlyArray<number>): number => counts.reduce((a, b) => a + b, 0)

const Result = ({ name, outcome, frame }: { name: string; outcome: Outcome; frame: Frame }): VNode => {
  const { calls, unfinished, time, requests, successes, stoppedAt } = outcome
  const drawing = useMemo(() => loadChart(name, outcome, frame), [outcome, frame])
  return (
    <>
      <Facts
        facts={{
          // Rounded down, so that 100% means every call.
          "Calls succeeded": `${Math.floor((1000 * sum(successes)) / calls) / 10}%`,
          "Requests per call": (sum(requests) / calls).toFixed(2),
          [stoppedAt ? "Stopped after" : "Ended after"]: `${Math.round(time / 1000)}s`
        }}
      />
      {stoppedAt && (
        <p class="warning">
          Stopped at the playground's limit of {stoppedAt}. These figures are of the {calls.toLocaleString("en")} calls
          made by then, of which {unfinished.toLocaleString("en")} had not ended.
        </p>
      )}
      <Figure drawing={drawing} />
    </>
  )
}

interface Props {
  readonly address: Address
  readonly drafts: Readonly<Record<Side, Draft>>
}

export const Load = ({ address, drafts }: Props): VNode => {
  const { state, change } = address
  const { server } = state
  const { value: traffic, problems } = check(() => readTraffic(state.traffic))
  const stage = traffic === undefined ? undefined : stageOf(server, traffic)
  const useSide = (side: Side): Simulation<Outcome> => {
    const { setUp } = drafts[side]
    return useSimulation("load", setUp && traffic ? { server, traffic, setUp } : undefined)
  }
  const runs = { a: useSide("a"), b: useSide("b") }
  const outcomes = [runs.a.outcome, runs.b.outcome]
  const frame = useMemo(
    () =>
      frameOf(
        outcomes.filter((outcome) => outcome !== undefined),
        stage?.capacity
      ),
    [...outcomes, stage?.capacity]
  )
  return (
    <section class="panel load" aria-labelledby="load">
      <header>
        <h2 id="load">Under load</h2>
        <div class="row">
          <Choice name="Server" labels={serverLabels} value={server} onChange={(name) => change("server", name)} />
          <label class="traffic">
            Traffic
            <input
              type="text"
              inputMode="numeric"
              aria-invalid={!stage}
              value={state.traffic}
              onInput={(event) => change("traffic", event.currentTarget.value)}
            />
            %
          </label>
        </div>
      </header>
      <Problems issues={problems?.issues} />
      <p class="story">{stage?.story}</p>
      <div class="pair">
        {(["a", "b"] as const).map((side) => (
          <SetUpCard key={side} address={address} side={side} draft={drafts[side]}>
            <Simulated simulation={runs[side]}>
              {(outcome) => <Result name={sides[side]} outcome={outcome} frame={frame} />}
            </Simulated>
          </SetUpCard>
        ))}
      </div>
    </section>
  )
}
