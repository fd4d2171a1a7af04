import type { PolicyIssue } from "@retrykit/adapters"
import type { VNode } from "preact"
import { useId } from "preact/hooks"
import { type Address, sides, views } from "../address.js"
import { type Field, fields } from "../policy/fields.js"
import { type Entries, entriesOf, fromField, toField, toText } from "../policy/text.js"
import { Choice, Problems } from "./controls.js"

interface FieldProps {
  readonly field: Field
  readonly value: unknown
  readonly isWrong: boolean
  readonly onChange: (value: unknown) => void
}

const FormField = ({ field: { key, description, words, kind }, value, isWrong, onChange }: FieldProps): VNode => {
  const id = useId()
  const typed = toField(value)
  const control = {
    id,
    value: typed,
    "aria-describedby": `${id}-hint`,
    "aria-invalid": isWrong,
    onInput: (event: { currentTarget: { value: string } }) =>
      onChange(fromField(event.currentTarget.value, kind === "list"))
  }
  const options = (values: Iterable<string>): Array<VNode> =>
    Array.from(values, (word) => <option value={word}>{word}</option>)
  return (
    <div class="field">
      <label for={id}>{key}</label>
      {kind === "choice" ? (
        <select {...control}>{options(new Set(["", ...words, typed]))}</select>
      ) : (
        <>
          <input
            {...control}
            type="text"
            list={`${id}-words`}
            placeholder={kind === "list" ? "1s, 5s, 30s" : undefined}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
          />
          <datalist id={`${id}-words`}>{options(words)}</datalist>
        </>
      )}
      <small id={`${id}-hint`}>{description}</small>
    </div>
  )
}

interface FormProps {
  readonly entries: Entries
  readonly issues: ReadonlyArray<PolicyIssue>
  readonly onChange: (text: string) => void
}

const Form = ({ entries, issues, onChange }: FormProps): VNode => {
  // The JSON may spell a key in another way, or wrongly, and the form must not hide it.
  const others = Object.keys(entries)
    .filter((key) => !fields.some((field) => field.key === key))
    .slice(0, fields.length)
    .map((key): Field => ({ key, description: "From the JSON. Empty it to remove it.", words: [], kind: "value" }))
  return (
    <div class="fields">
      {[...fields, ...others].map((field) => (
        <FormField
          key={field.key}
          field={field}
          value={entries[field.key]}
          isWrong={issues.some(({ path }) => path.split("[")[0] === field.key)}
          onChange={(value) => onChange(toText({ ...entries, [field.key]: value }))}
        />
      ))}
    </div>
  )
}

interface Props {
  readonly address: Address
  readonly issues: ReadonlyArray<PolicyIssue> | undefined
}

export const PolicyEditor = ({ address: { state, change }, issues = [] }: Props): VNode => {
  const text = state[state.edit]
  const other = state.edit === "a" ? "b" : "a"
  const entries = entriesOf(text)
  const onChange = (next: string): void => change(state.edit, next)
  return (
    <section class="panel editor" aria-labelledby="policy">
      <header>
        <h2 id="policy">Policy</h2>
        <Choice name="Edit as" labels={views} value={state.view} onChange={(view) => change("view", view)} />
      </header>
      <Choice name="Policy of" labels={sides} value={state.edit} onChange={(side) => change("edit", side)} />
      {state.view === "json" ? (
        <textarea
          aria-label="Policy as JSON"
          aria-invalid={issues.length > 0}
          rows={14}
          autocapitalize="off"
          spellcheck={false}
          value={text}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      ) : entries ? (
        <Form entries={entries} issues={issues} onChange={onChange} />
      ) : (
        <p class="note">The form needs a JSON object. Your text is kept under JSON.</p>
      )}
      <Problems issues={issues} />
      <button type="button" onClick={() => change(other, text)}>
        Use this policy in {sides[other]} too
      </button>
    </section>
  )
}
