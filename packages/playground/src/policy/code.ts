/** A set-up as a module to copy. */
import type { PolicyConfig } from "@retrykit/adapters/config"
import { type GuardName, guards } from "../load/guards.js"
import type { Entries } from "./text.js"

export const styles = { promise: "Promise", effect: "Effect" } as const

export type Style = keyof typeof styles

export interface Source {
  readonly policy: PolicyConfig
  readonly typed: Entries
  readonly guards: ReadonlyArray<GuardName>
  readonly limits: object
}

/** A value as the library read it, but a duration keeps its unit if it was typed in the short form, which the types take. */
const literal = (value: unknown, typed?: unknown): string => {
  if (Array.isArray(value))
    return `[${value.map((item, index) => literal(item, Array.isArray(typed) && typed[index])).join(", ")}]`
  const shown = typeof typed === "string" && /^\d+(\.\d+)?(ms|[smhd])$/.test(typed) ? typed : value
  return typeof shown === "string" ? JSON.stringify(shown) : String(shown)
}

const properties = (values: object, typed: Entries = {}): Array<string> =>
  Object.entries(values).map(([key, value]) => `${key}: ${literal(value, typed[key])}`)

const objectOf = (lines: ReadonlyArray<string>, indent = ""): string =>
  `{\n${lines.map((line) => `${indent}  ${line}`).join(",\n")}\n${indent}}`

const importing = (names: ReadonlyArray<string>, from: string): string =>
  `import { ${names.toSorted((a, b) => a.localeCompare(b, "en")).join(", ")} } from "${from}"`

export const codeOf = (style: Style, { policy, typed, guards: names, limits }: Source): string => {
  const used = names.map((name) => guards[name].code)
  const fromRoot = ["Policy", "retryAfter", ...used.filter(({ from }) => !from).map(({ name }) => name)]
  const options = [...names, ...properties(limits)]
  const rest = options.length > 0 ? `policy, ${objectOf(options, "  ")}` : "policy"
  const { imports, usage } = {
    promise: {
      imports: [importing(["callWithRetry", ...fromRoot], "@retrykit/adapters")],
      usage: [
        "export const withRetries = <A>(request: (signal: AbortSignal) => Promise<A>) =>",
        `  callWithRetry(({ signal }) => request(signal), ${rest})`
      ]
    },
    effect: {
      imports: [importing(["Retry", ...fromRoot], "@retrykit/core"), `import type { Effect } from "effect"`],
      usage: [
        "export const withRetries = <A, E, R>(request: Effect.Effect<A, E, R>) =>",
        `  request.pipe(Retry.retry(${rest}))`
      ]
    }
  }[style]
  const shared = names.map((name) => `const ${name} = ${guards[name].code.call}`)
  return [
    [...imports, ...used.flatMap(({ name, from }) => (from ? importing([name], from) : []))],
    [`const policy = Policy.make(${objectOf([...properties(policy, typed), "retryAfter"])})`],
    ...(shared.length > 0 ? [["// Shared by all the calls to one service.", ...shared]] : []),
    usage
  ]
    .map((lines) => lines.join("\n"))
    .join("\n\n")
}
