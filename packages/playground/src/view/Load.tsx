import type { PolicyConfig } from "@retrykit/adapters/config"
import type { VNode } from "preact"
import { useMemo } from "preact/hooks"
import { type Address, type Side, sides } from "../address.js"
import { check } from "../checked.js"
import { guardNames, guards } from "../load/guards.js"
import { readTraffic, serverLabels, stageOf } from "../load/servers.js"
import type { Outcome } from "../load/simulate.js"
import { type Simulation, useSimulation } from "../load/useSimulation.js"
import { entriesOf, toField } from "../policy/text.js"
import { Choice, Facts, Problems } from "./controls.js"
import { Figure } from "./Figure.js"
import { type Frame, frameOf, loadChart } from "./loadChart.js"

const sum = (counts: ReadonlyArray<number>): number => counts.reduce((a, b) => a + b, 0)

const pairs = (values: object = {}): Array<string> =>
  Object.entries(values).map(([key, value]) => `${key} ${toField(value)}`)

const Result = ({ name, outcome, frame }: { name: string; outcome: Outcome; frame: Frame }): VNode => {
  const { calls, time, requests, successes, stoppedAt } = outcome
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
      {stoppedAt && <p class="warning">Calls were still going on at the playground's limit of {stoppedAt}.</p>}
      <Figure drawing={drawing} />
    </>
  )
}

interface SetUpProps {
  readonly address: Address
  readonly side: Side
  readonly simulation: Simulation
  readonly frame: Frame
  /** Why nothing runs. */
  readonly obstacle: string | undefined
}

const SetUp = ({ address: { state, change }, side, simulation, frame, obstacle }: SetUpProps): VNode => {
  const { outcome, crash, isRunning } = simulation
  const on = state[`${side}.guards`]
  const gist = obstacle ?? (pairs(entriesOf(state[side])).join(", ") || "The default policy")
  return (
    <section class="set-up" aria-labelledby={`set-up-${side}`}>
      <header>
        <h3 id={`set-up-${side}`}>{sides[side]}</h3>
        <span class="note" role="status">
          {isRunning ? "Running…" : crash && `The simulation failed: ${crash}`}
        </span>
      </header>
      <p class="gist" title={gist}>
        {gist}
      </p>
      {guardNames.map((name) => (
        <label class="switch" key={name}>
          <input
            type="checkbox"
            role="switch"
            checked={on.includes(name)}
            onChange={() =>
              change(`${side}.guards`, on.includes(name) ? on.filter((it) => it !== name) : [...on, name])
            }
          />
          <b>{name}</b> <small>{guards[name].description}</small>
        </label>
      ))}
      <div class="result" aria-busy={isRunning}>
        {outcome && <Result name={sides[side]} outcome={outcome} frame={frame} />}
      </div>
    </section>
  )
}

interface Props {
  readonly address: Address
  readonly policies: Readonly<Record<Side, PolicyConfig | undefined>>
}

export const Load = ({ address, policies }: Props): VNode => {
  const { state, change } = address
  const { server } = state
  const { value: traffic, problems } = check(() => readTraffic(state.traffic))
  const stage = traffic === undefined ? undefined : stageOf(server, traffic)
  const useSide = (side: Side): Simulation => {
    const policy = policies[side]
    return useSimulation(policy && traffic ? { server, traffic, policy, guards: state[`${side}.guards`] } : undefined)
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
  const limits = pairs(stage?.scene.limits)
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
      <p class="story">
        {stage?.story} {limits.length > 0 && `Each call has ${limits.join(" and ")}.`}
      </p>
      <div class="pair">
        {(["a", "b"] as const).map((side) => (
          <SetUp
            key={side}
            address={address}
            side={side}
            simulation={runs[side]}
            frame={frame}
            obstacle={policies[side] ? undefined : "Correct its policy to run it."}
          />
        ))}
      </div>
    </section>
  )
}
