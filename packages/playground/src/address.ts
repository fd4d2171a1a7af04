/** The page's whole state is the fragment of its address. What is wrong there is reported, and stays until it is changed. */
import type { PolicyIssue } from "@retrykit/adapters"
import { Input } from "@retrykit/core/internal/index"
import { useEffect, useState } from "preact/hooks"
import { type GuardName, guardNames } from "./load/guards.js"
import { serverLabels, type ServerName } from "./load/servers.js"
import { type Style, styles } from "./policy/code.js"
import { toText } from "./policy/text.js"

export const sides = { a: "Set-up A", b: "Set-up B" } as const
export const views = { form: "Form", json: "JSON" } as const

export type Side = keyof typeof sides

/** The policies and the traffic are text as it was typed, and are checked where they are shown. */
export interface State extends Record<Side, string>, Record<`${Side}.guards`, ReadonlyArray<GuardName>> {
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
  edit: keyOf(sides),
  view: keyOf(views),
  code: keyOf(styles)
})

export type Change = <K extends keyof State>(key: K, value: State[K]) => void

export interface Address {
  readonly state: State
  readonly issues: ReadonlyArray<PolicyIssue>
  readonly change: Change
  /** Keeps only what the page shows of the keys that have issues. */
  readonly repair: () => void
}

const current = (): URLSearchParams => new URLSearchParams(location.hash.slice(1))

/** Browsers refuse a page that rewrites its address many times a second. */
const WRITE_PAUSE = 200

export const useAddress = (): Address => {
  const [params, setParams] = useState(current)
  useEffect(() => {
    const follow = (): void => setParams(current())
    addEventListener("hashchange", follow)
    return () => removeEventListener("hashchange", follow)
  }, [])
  useEffect(() => {
    if (String(params) === String(current())) return undefined
    const timer = setTimeout(() => history.replaceState(undefined, "", `#${params}`), WRITE_PAUSE)
    return () => clearTimeout(timer)
  }, [params])

  const issues: Input.Issues = []
  for (const key of new Set(params.keys())) {
    if (params.getAll(key).length > 1) Input.report(issues, key, "given more than once; keep one")
  }
  const given = Object.entries(readState(Object.fromEntries(params), "address", issues) ?? {})
  const known = given.filter(([key, value]) => Object.hasOwn(defaults, key) && value !== undefined)
  const state: State = { ...defaults, ...Object.fromEntries(known) }

  const edit = (apply: (next: URLSearchParams) => void): void =>
    setParams((before) => {
      const next = new URLSearchParams(before)
      apply(next)
      return next
    })
  return {
    state,
    issues,
    change: (key, value) => edit((next) => next.set(key, String(value))),
    repair: () =>
      edit((next) => {
        for (const { path } of issues) {
          if (Object.hasOwn(defaults, path)) next.set(path, String(state[path as keyof State]))
          else next.delete(path)
        }
      })
  }
}
