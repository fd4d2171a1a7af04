/** The page's whole state is the fragment of its address. What is wrong there is reported, and stays until it is changed. */
import type { PolicyIssue } from "@retrykit/adapters"
import { Input } from "@retrykit/core/internal/index"
import { useLink } from "./link.js"
import { toText } from "./policy/text.js"
import { type Style, styles } from "./setUp/code.js"
import { type GuardName, guardNames } from "./setUp/guards.js"
import type { TimeoutName } from "./setUp/timeouts.js"
import { serverLabels, type ServerName } from "./simulation/servers.js"

export const sides = { a: "Set-up A", b: "Set-up B" } as const
export const views = { form: "Form", json: "JSON" } as const

export type Side = keyof typeof sides

/** The policies, the timeouts and the traffic are text as it was typed, and are checked where they are shown. */
export interface State
  extends
    Record<Side | `${Side}.${TimeoutName}`, string>,
    Record<`${Side}.guards`, ReadonlyArray<GuardName>>,
    Record<`${Side}.retrier`, boolean> {
  server: ServerName
  traffic: string
  edit: Side
  view: keyof typeof views
  code: Style
}

const policy = toText({ maxAttempts: 5, backoff: "exponential", delay: "200ms", jitter: "full" })

/** For what a link leaves out. Links that people have kept depend on these. */
const defaults: State = {
  server: "spike",
  traffic: "100",
  a: policy,
  b: policy,
  "a.retrier": false,
  "b.retrier": false,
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

/** What the page opens on without a link: plain retries beside a retrier with nothing set. */
const opening: Partial<State> = {
  server: "rate-limit",
  b: "{}",
  "b.retrier": true,
  "b.guards": [],
  "a.attemptTimeout": "",
  "b.attemptTimeout": "",
  edit: "b"
}

const settingsOf = (entries: ReadonlyArray<readonly [string, unknown]>): URLSearchParams =>
  new URLSearchParams(entries.map(([key, value]) => [key, String(value)]))

const asTyped: Input.Reader<string> = String

const keyOf = <A extends string>(labels: Record<A, string>): Input.Reader<A> => Input.oneOf(Object.keys(labels))

const flag: Input.Reader<boolean> = (text, path, issues) =>
  Input.oneOf(["true", "false"])(text, path, issues) === "true"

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
  "a.retrier": flag,
  "b.retrier": flag,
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
  const [{ settings, isCutShort }, update] = useLink(settingsOf(Object.entries(opening)))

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
    repair: () => update("repair", () => ({ settings: settingsOf(known), isCutShort: false }))
  }
}
