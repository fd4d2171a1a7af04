/** Small parts that several panels use. */
import type { PolicyIssue } from "@retrykit/adapters"
import type { VNode } from "preact"
import { useId } from "preact/hooks"
import type { Simulation } from "../simulation/useSimulation.js"

interface ChoiceProps<A extends string> {
  readonly name: string
  readonly labels: Readonly<Record<A, string>>
  readonly value: A
  readonly onChange: (value: A) => void
}

/** Radio buttons that look like one segmented button. */
export const Choice = <A extends string>({ name, labels, value, onChange }: ChoiceProps<A>): VNode => {
  const group = useId()
  return (
    <div class="choice" role="radiogroup" aria-label={name}>
      {(Object.keys(labels) as Array<A>).map((key) => (
        <label key={key}>
          <input type="radio" name={group} checked={key === value} onChange={() => onChange(key)} />
          {labels[key]}
        </label>
      ))}
    </div>
  )
}

interface SwitchProps {
  readonly name: string
  readonly description: string
  readonly isOn: boolean
  readonly isFixed?: boolean
  readonly onChange: (isOn: boolean) => void
}

export const Switch = ({ name, description, isOn, isFixed = false, onChange }: SwitchProps): VNode => (
  <label class="switch">
    <input type="checkbox" role="switch" checked={isOn} disabled={isFixed} onChange={() => onChange(!isOn)} />
    <b>{name}</b> <small>{description}</small>
  </label>
)

const MAX_SHOWN = 20

/** The element stays while it is empty, so that a screen reader announces what appears in it. */
export const Problems = ({ issues = [] }: { readonly issues: ReadonlyArray<PolicyIssue> | undefined }): VNode => (
  <div class="problems" role="alert" tabIndex={issues.length > 0 ? 0 : undefined}>
    {issues.slice(0, MAX_SHOWN).map(({ path, message }) => (
      <p>
        <b>{path}:</b> {message}
      </p>
    ))}
    {issues.length > MAX_SHOWN && <p>And {issues.length - MAX_SHOWN} more.</p>}
  </div>
)

export const Facts = ({ facts }: { readonly facts: Readonly<Record<string, string>> }): VNode => (
  <dl class="facts">
    {Object.entries(facts).map(([name, value]) => (
      <div key={name}>
        <dt>{name}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
)

interface SimulatedProps<Outcome> {
  readonly simulation: Simulation<Outcome>
  readonly children: (outcome: Outcome) => VNode
}

/** While a simulation runs, the outcome of the one before stays in its place, dimmed. */
export const Simulated = <Outcome,>({ simulation, children }: SimulatedProps<Outcome>): VNode => {
  const { outcome, crash, isRunning } = simulation
  return (
    <div class="simulated">
      <p role="status">{isRunning ? "Running…" : crash && `The simulation failed: ${crash}`}</p>
      <div class="result" aria-busy={isRunning}>
        {outcome && children(outcome)}
      </div>
    </div>
  )
}
