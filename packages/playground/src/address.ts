/** The page's whole state is the fragment of its address. What is wrong there is reported, and stays until it is changed. */
import type { PolicyIssue } from "@retrykit/adapters"
import { Input } from "@retrykit/core/internal/index"
import { useLink } from "./link.js"
import { toText } from "./policy/text.js"
import { type Style, styles } from "./setUp/code.js"
import { type GuardName, guardNames } from "./setUp/guards.js"
import type { TimeoutName } from "./setUp/setUp.js"
import { serverLabels, type ServerName } from "./simulation/servers.js"

export const sides = { a: "Set-up A", b: "Set-up B" } as const
export const views = { form: "Form", json: "JSON" } as const

export type Side = keyof typeof sides

/** The policies, the timeouts and the traffic are text as it was typed, and are checked where they are shown. */
export interface State
  extends Record<Side | `${Side}.${TimeoutName}`, string>, Record<`${Side}.guards`, ReadonlyArray<GuardName>> {
  server: ServerName
  traffic: string
  edit: Side
  view: keyof typeof views
  code: Style
}

const policy = toText({ maxAttempts: 5, backoff: "exponential", delay: "200ms", jitter: "full" })

const defaults: State = {
  server: "spike",
  traffic: "100",
  a: policy,
  b: policy,
  "a.guards": [],
  "b.guards": ["throttle"],
  "a.attemptTimeout": "1s",
  "b.attemptTimeout": "1s",
  "a.timeout": "",
  "b.timeout": "",
  edit: "a",
  view: "form",
  code: "promise"
}

const asTyped: Input.Reader<string> = String

const keyOf = <A extends string>(labels: Record<A, string>): Input.Reader<A> => Input.oneOf(Object.keys(labels))

const guardList: Input.Reader<ReadonlyArray<GuardName>> = (text, path, issues) => {
  const given = (text as string).split(/[\s,]+/).filter(Boolean)
  for (const name of given) Input.oneOf(guardNames)(name, path, issues)
  return guardNames.filter((name) => given.includes(name))
}

const readState = Input.record<State>({
  server: keyOf(serverLabels),
  traffic: asTyped,
  a: asTyped,
  b: asTyped,
  "a.guards": guardList,
  "b.guards": guardList,
  "a.attemptTimeout": asTyped,
  "b.attemptTimeout": asTyped,
  "a.timeout": asTyped,
  "b.timeout": asTyped,
  edit: keyOf(sides),
  view: keyOf(views),
  code: keyOf(styles)
})

export type Change = <K extends keyof State>(key: K, value: State[K]) => void

export interface Address {
  readonly state: State
  readonly issues: ReadonlyArray<PolicyIssue>
  readonly change: Change
  /** Keeps only what was understood. */
  readonly repair: () => void
}

const cutShort: PolicyIssue = {
  path: "link",
  message: "it was cut short, so its last setting may be incomplete, and any that followed have their defaults"
}

export const useAddress = (): Address => {
  const [{ settings, isCutShort }, update] = useLink()

  const issues: Input.Issues = []
  for (const key of new Set(settings.keys())) {
    if (settings.getAll(key).length > 1) Input.report(issues, key, "given more than once; keep one")
  }
  const given = Object.entries(readState(Object.fromEntries(settings), "address", issues) ?? {})
  const known = given.filter(([key, value]) => Object.hasOwn(defaults, key) && value !== undefined)
  const state: State = { ...defaults, ...Object.fromEntries(known) }

  return {
    state,
    issues: isCutShort ? [cutShort, ...issues] : issues,
    change: (key, value) =>
      update(key, (before) => {
        const next = new URLSearchParams(before.settings)
        next.set(key, String(value))
        return { ...before, settings: next }
      }),
    repair: () =>
      update("repair", () => ({
        settings: new URLSearchParams(known.map(([key, value]) => [key, String(value)])),
        isCutShort: false
      }))
  }
}
