/** A set-up as a module to copy. */
import type { Entries } from "../policy/text.js"
import { guards } from "./guards.js"
import type { SetUp } from "./setUp.js"

export const styles = { promise: "Promise", effect: "Effect" } as const

export type Style = keyof typeof styles

/** A value as the library read it, but a duration keeps its unit if it was typed in the short form, which the types take. */
const literal = (value: unknown, typed?: unknown): string => {
  if (Array.isArray(value))
    return `[${value.map((item, index) => literal(item, Array.isArray(typed) && typed[index])).join(", ")}]`
  const shown = typeof typed === "string" && /^\d+(\.\d+)?(ms|[smhd])$/.test(typed) ? typed : value
  return typeof shown === "string" ? JSON.stringify(shown) : String(shown)
}

const properties = (values: object, typed: Entries): Array<string> =>
  Object.entries(values).map(([key, value]) => `${key}: ${literal(value, typed[key])}`)

const objectOf = (lines: ReadonlyArray<string>, indent = ""): string =>
  lines.length === 0 ? "{}" : `{\n${lines.map((line) => `${indent}  ${line}`).join(",\n")}\n${indent}}`

const importing = (names: ReadonlyArray<string>, from: string): string =>
  `import { ${names.toSorted((a, b) => a.localeCompare(b, "en")).join(", ")} } from "${from}"`

const policyArguments = (options: ReadonlyArray<string>): string =>
  options.length > 0 ? `policy, ${objectOf(options, "  ")}` : "policy"

/** What differs between one way of calling the library and another. */
interface Template {
  /** The package, and what the template itself takes from it. */
  readonly from: string
  readonly name: string
  readonly otherImports: ReadonlyArray<string>
  /** The lines that export `withRetries`, given the options as properties. The constant `policy` is in scope. */
  readonly usage: (options: ReadonlyArray<string>) => ReadonlyArray<string>
}

const templates: Readonly<Record<Style, Template>> = {
  promise: {
    from: "@retrykit/adapters",
    name: "callWithRetry",
    otherImports: [],
    usage: (options) => [
      "export const withRetries = <A>(request: (signal: AbortSignal) => Promise<A>) =>",
      `  callWithRetry(({ signal }) => request(signal), ${policyArguments(options)})`
    ]
  },
  effect: {
    from: "@retrykit/core",
    name: "Retry",
    otherImports: [`import type { Effect } from "effect"`],
    usage: (options) => [
      "export const withRetries = <A, E, R>(request: Effect.Effect<A, E, R>) =>",
      `  request.pipe(Retry.retry(${policyArguments(options)}))`
    ]
  }
}

/** `typed` has the policy's keys and the timeouts as they were typed. */
export const codeOf = (style: Style, setUp: SetUp, typed: Entries): string => {
  const template = templates[style]
  const used = setUp.guards.map((name) => guards[name].code)
  const fromRoot = [template.name, "Policy", ...used.filter(({ from }) => !from).map(({ name }) => name)]
  const shared = setUp.guards.map((name) => `const ${name} = ${guards[name].code.call}`)
  return [
    [
      importing(fromRoot, template.from),
      ...used.flatMap(({ name, from }) => (from ? importing([name], from) : [])),
      ...template.otherImports
    ],
    [`const policy = Policy.make(${objectOf(properties(setUp.policy, typed))})`],
    ...(shared.length > 0 ? [["// Shared by all the calls to one service.", ...shared]] : []),
    template.usage([...setUp.guards, ...properties(setUp.timeouts, typed)])
  ]
    .map((lines) => lines.join("\n"))
    .join("\n\n")
}
