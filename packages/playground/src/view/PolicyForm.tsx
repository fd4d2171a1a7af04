import type { PolicyIssue } from "@retrykit/adapters"
import type { PolicyConfig } from "@retrykit/adapters/config"
import type { VNode } from "preact"
import { useId, useRef } from "preact/hooks"
import type { Checked } from "../checked.js"
import { type Field, fields } from "../policy/fields.js"
import { inForce } from "../policy/inForce.js"
import { type Entries, fromField, toField, toText } from "../policy/text.js"
import { Problems } from "./controls.js"

interface FieldProps {
  readonly field: Field
  readonly value: unknown
  /** What the library uses while the field is empty. */
  readonly inForce: string | undefined
  readonly issues: ReadonlyArray<PolicyIssue>
  readonly onChange: (value: unknown) => void
}

const FormField = ({
  field: { key, description, words, kind },
  value,
  inForce,
  issues,
  onChange
}: FieldProps): VNode => {
  const id = useId()
  const typed = toField(value)
  const control = {
    id,
    value: typed,
    "aria-describedby": `${id}-hint`,
    "aria-invalid": issues.length > 0,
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
            placeholder={kind === "list" ? "e.g. 1s, 5s, 30s" : undefined}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
          />
          <datalist id={`${id}-words`}>{options(words)}</datalist>
        </>
      )}
      <Problems issues={issues} />
      <small id={`${id}-hint`}>
        {description} {typed === "" && inForce && <b>In force: {inForce}</b>}
      </small>
    </div>
  )
}

interface Props {
  readonly entries: Entries
  readonly policy: Checked<PolicyConfig>
  readonly onChange: (text: string) => void
}

/** The JSON may spell a key in another way, or wrongly. Its field stays when it is emptied, as the cursor is in it. */
const useOtherFields = (entries: Entries): Array<Field> => {
  const seen = useRef(new Set<string>()).current
  for (const key of Object.keys(entries)) {
    if (seen.size < fields.length && !fields.some((field) => field.key === key)) seen.add(key)
  }
  return Array.from(seen, (key) => ({
    key,
    description: "From the JSON. Empty it to remove it.",
    words: [],
    kind: "value"
  }))
}

const isAbout = ({ key }: Field, { path }: PolicyIssue): boolean => path.split("[")[0] === key

export const PolicyForm = ({ entries, policy, onChange }: Props): VNode => {
  const shown = [...fields, ...useOtherFields(entries)]
  const issues = policy.problems?.issues ?? []
  const used = policy.value && inForce(policy.value)
  return (
    <>
      <div class="fields">
        {shown.map((field) => (
          <FormField
            key={field.key}
            field={field}
            value={Object.hasOwn(entries, field.key) ? entries[field.key] : undefined}
            inForce={used?.get(field.key)}
            issues={issues.filter((issue) => isAbout(field, issue))}
            onChange={(value) => onChange(toText({ ...entries, [field.key]: value }))}
          />
        ))}
      </div>
      <Problems issues={issues.filter((issue) => !shown.some((field) => isAbout(field, issue)))} />
    </>
  )
}
