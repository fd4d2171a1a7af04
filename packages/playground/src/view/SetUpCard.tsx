import type { ComponentChildren, VNode } from "preact"
import { type Address, type Side, sides } from "../address.js"
import type { Draft } from "../draft.js"
import { entriesOf, toField } from "../policy/text.js"
import { guardNames, guards } from "../setUp/guards.js"
import { timeoutNames } from "../setUp/setUp.js"
import { Problems } from "./controls.js"

interface Props {
  readonly address: Address
  readonly side: Side
  readonly draft: Draft
  readonly children: ComponentChildren
}

const gistOf = (text: string): string =>
  Object.entries(entriesOf(text) ?? {})
    .map(([key, value]) => `${key} ${toField(value)}`)
    .join(", ") || "The default policy"

/** What a set-up has besides its policy, above what it does under load. */
export const SetUpCard = ({ address: { state, change }, side, draft, children }: Props): VNode => {
  const on = state[`${side}.guards`]
  const gist = draft.policy.value ? gistOf(state[side]) : "Correct its policy to run it."
  const issues = draft.timeouts.problems?.issues ?? []
  return (
    <section class="set-up" aria-labelledby={`set-up-${side}`}>
      <h3 id={`set-up-${side}`}>{sides[side]}</h3>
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
      <div class="row timeouts">
        {timeoutNames.map((name) => (
          <label key={name}>
            {name}
            <input
              type="text"
              placeholder="none"
              autocomplete="off"
              autocapitalize="off"
              spellcheck={false}
              aria-invalid={issues.some(({ path }) => path === name)}
              value={state[`${side}.${name}`]}
              onInput={(event) => change(`${side}.${name}`, event.currentTarget.value)}
            />
          </label>
        ))}
      </div>
      <Problems issues={issues} />
      {children}
    </section>
  )
}
