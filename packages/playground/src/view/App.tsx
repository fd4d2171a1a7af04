import type { VNode } from "preact"
import { sides, useAddress } from "../address.js"
import { draftOf } from "../draft.js"
import { codeOf, styles } from "../setUp/code.js"
import { Code } from "./Code.js"
import { Choice, Problems } from "./controls.js"
import { Delays } from "./Delays.js"
import { Load } from "./Load.js"
import { PolicyEditor } from "./PolicyEditor.js"

export const App = (): VNode => {
  const address = useAddress()
  const { state, issues, change, repair } = address
  const drafts = { a: draftOf(state, "a"), b: draftOf(state, "b") }
  const { policy, setUp, typed } = drafts[state.edit]
  const waiting = <p class="note">Correct {sides[state.edit]} to see this.</p>
  const sideChoice = (name: string): VNode => (
    <Choice name={name} labels={sides} value={state.edit} onChange={(side) => change("edit", side)} />
  )
  return (
    <>
      {issues.length > 0 && (
        <section class="panel address" aria-labelledby="address">
          <h2 id="address">Part of this link was not understood</h2>
          <Problems issues={issues} />
          <button type="button" onClick={repair}>
            Drop that part
          </button>
        </section>
      )}
      <Load address={address} drafts={drafts} />
      <PolicyEditor address={address} policy={policy} />
      <section class="panel delays" aria-label={`Delays of ${sides[state.edit]}`}>
        <header>
          <h2>Delays</h2>
          {sideChoice("Delays of")}
        </header>
        {setUp ? <Delays setUp={setUp} /> : waiting}
      </section>
      <section class="panel code" aria-label={`Code of ${sides[state.edit]}`}>
        <header>
          <h2>Code</h2>
          <div class="row">
            {sideChoice("Code of")}
            <Choice name="Code for" labels={styles} value={state.code} onChange={(style) => change("code", style)} />
          </div>
        </header>
        {setUp ? <Code code={codeOf(state.code, setUp, typed)} /> : waiting}
      </section>
    </>
  )
}
