import { formatMillis } from "@retrykit/core/internal/index"
import type { ComponentChildren, VNode } from "preact"
import { type Address, type Side, sides } from "../address.js"
import type { Draft } from "../draft.js"
import { entriesOf, toField } from "../policy/text.js"
import { guardNames, guards } from "../setUp/guards.js"
import { retrierGuard, retrierTimeouts } from "../setUp/retrier.js"
import { timeoutNames } from "../setUp/timeouts.js"
import { Problems, Switch } from "./controls.js"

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

const limitInWords = (millis: number | undefined): string => (millis === undefined ? "none" : formatMillis(millis))

/** What a set-up has besides its policy, above what it does under load. */
export const SetUpCard = ({ address: { state, change }, side, draft, children }: Props): VNode => {
  const on = state[`${side}.guards`]
  const retrier = state[`${side}.retrier`]
  const gist = draft.policy.value ? gistOf(state[side]) : "Correct its policy to run it."
  const issues = draft.timeouts.problems?.issues ?? []
  return (
    <section class="set-up" aria-labelledby={`set-up-${side}`}>
      <h3>
        <span id={`set-up-${side}`}>{sides[side]}</span>: {retrier ? "a retrier" : "plain retries"}
      </h3>
      <p class="gist" title={gist}>
        {gist}
      </p>
      <Switch
        name="retrier"
        description="has defaults for all that you leave out"
        isOn={retrier}
        onChange={(isOn) => change(`${side}.retrier`, isOn)}
      />
      {guardNames.map((name) => {
        const isBuiltIn = retrier && name === retrierGuard
        return (
          <Switch
            key={name}
            name={name}
            description={`${guards[name].description}${isBuiltIn ? " (built in)" : ""}`}
            isOn={isBuiltIn || on.includes(name)}
            isFixed={isBuiltIn}
            onChange={(isOn) => change(`${side}.guards`, isOn ? [...on, name] : on.filter((it) => it !== name))}
          />
        )
      })}
      <div class="row timeouts">
        {timeoutNames.map((name) => (
          <label key={name}>
            {name}
            <input
              type="text"
              placeholder={limitInWords(retrier ? retrierTimeouts[name] : undefined)}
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
