import type { PolicyConfig } from "@retrykit/adapters/config"
import type { VNode } from "preact"
import { useMemo } from "preact/hooks"
import { sides, useAddress } from "../address.js"
import { check, type Checked } from "../checked.js"
import { stageOf } from "../load/servers.js"
import { codeOf, styles } from "../policy/code.js"
import { entriesOf, readPolicy } from "../policy/text.js"
import { Code } from "./Code.js"
import { Choice, Problems } from "./controls.js"
import { Delays } from "./Delays.js"
import { Load } from "./Load.js"
import { PolicyEditor } from "./PolicyEditor.js"

const usePolicy = (text: string): Checked<PolicyConfig> => useMemo(() => check(() => readPolicy(text)), [text])

export const App = (): VNode => {
  const address = useAddress()
  const { state, issues, change, repair } = address
  const policies = { a: usePolicy(state.a), b: usePolicy(state.b) }
  const { value: policy, problems } = policies[state.edit]
  const waiting = <p class="note">Correct the policy to see this.</p>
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
      <PolicyEditor address={address} issues={problems?.issues} />
      <Load address={address} policies={{ a: policies.a.value, b: policies.b.value }} />
      <section class="panel delays" aria-labelledby="delays">
        <header>
          <h2 id="delays">Delays of {sides[state.edit]}</h2>
        </header>
        {policy ? <Delays policy={policy} /> : waiting}
      </section>
      <section class="panel code" aria-labelledby="code">
        <header>
          <h2 id="code">Code of {sides[state.edit]}</h2>
          <Choice name="Code for" labels={styles} value={state.code} onChange={(style) => change("code", style)} />
        </header>
        {policy ? (
          <Code
            code={codeOf(state.code, {
              policy,
              typed: entriesOf(state[state.edit]) ?? {},
              guards: state[`${state.edit}.guards`],
              limits: stageOf(state.server, 100).scene.limits ?? {}
            })}
          />
        ) : (
          waiting
        )}
      </section>
    </>
  )
}
