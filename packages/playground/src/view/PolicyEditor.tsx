import type { PolicyConfig } from "@retrykit/adapters/config"
import type { VNode } from "preact"
import { useState } from "preact/hooks"
import { type Address, sides, views } from "../address.js"
import type { Checked } from "../checked.js"
import { entriesOf } from "../policy/text.js"
import { Choice, Problems } from "./controls.js"
import { PolicyForm } from "./PolicyForm.js"

/** One button, so that the focus stays on it when it turns into the undo. */
const CopyToOther = ({ address: { state, change } }: { readonly address: Address }): VNode => {
  const other = state.edit === "a" ? "b" : "a"
  const [last, setLast] = useState<{ copied: string; replaced: string }>()
  const canUndo = last?.copied === state[other] && last.copied === state[state.edit]
  const onClick = (): void => {
    setLast(canUndo ? undefined : { copied: state[state.edit], replaced: state[other] })
    change(other, canUndo ? last.replaced : state[state.edit])
  }
  return (
    <button type="button" onClick={onClick}>
      {canUndo ? `Undo: give ${sides[other]} its policy back` : `Use this policy in ${sides[other]} too`}
    </button>
  )
}

interface Props {
  readonly address: Address
  readonly policy: Checked<PolicyConfig>
}

export const PolicyEditor = ({ address, policy }: Props): VNode => {
  const { state, change } = address
  const text = state[state.edit]
  const entries = state.view === "form" && entriesOf(text)
  const onChange = (next: string): void => change(state.edit, next)
  return (
    <section class="panel editor" aria-labelledby="policy">
      <header>
        <h2 id="policy">Policy</h2>
        <Choice name="Edit as" labels={views} value={state.view} onChange={(view) => change("view", view)} />
      </header>
      <Choice name="Policy of" labels={sides} value={state.edit} onChange={(side) => change("edit", side)} />
      {entries ? (
        <PolicyForm key={`form of ${state.edit}`} entries={entries} policy={policy} onChange={onChange} />
      ) : (
        <>
          {state.view === "json" ? (
            <textarea
              aria-label="Policy as JSON"
              aria-invalid={!policy.value}
              rows={9}
              autocapitalize="off"
              spellcheck={false}
              value={text}
              onInput={(event) => onChange(event.currentTarget.value)}
            />
          ) : (
            <p class="note">The form needs a JSON object. Your text is kept under JSON.</p>
          )}
          <Problems issues={policy.problems?.issues} />
        </>
      )}
      <CopyToOther key={state.edit} address={address} />
    </section>
  )
}
