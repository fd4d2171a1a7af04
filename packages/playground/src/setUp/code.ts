/** A set-up as a module to copy. */
import type { Entries } from "../policy/text.js"
import { guards } from "./guards.js"
import type { SetUp } from "./setUp.js"

export const styles = { promise: "Promise", effect: "Effect" } as const

export type Style = keyof typeof styles

type Lines = ReadonlyArray<string>

/** A value as the library read it, but a duration keeps its unit if it was typed in the short form, which the types take. */
const literal = (value: unknown, typed?: unknown): string => {
  if (Array.isArray(value))
    return `[${value.map((item, index) => literal(item, Array.isArray(typed) && typed[index])).join(", ")}]`
  const shown = typeof typed === "string" && /^\d+(\.\d+)?(ms|[smhd])$/.test(typed) ? typed : value
  return typeof shown === "string" ? JSON.stringify(shown) : String(shown)
}

const properties = (values: object, typed: Entries): Array<string> =>
  Object.entries(values).map(([key, value]) => `${key}: ${literal(value, typed[key])}`)

const objectOf = (lines: Lines, indent = ""): string =>
  lines.length === 0 ? "{}" : `{\n${lines.map((line) => `${indent}  ${line}`).join(",\n")}\n${indent}}`

const importing = (names: ReadonlyArray<string>, from: string): string =>
  `import { ${names.toSorted((a, b) => a.localeCompare(b, "en")).join(", ")} } from "${from}"`

/** What differs between Promise code and Effect. */
interface Template {
  readonly from: string
  readonly otherImports: Lines
  /** That of `withRetries`. */
  readonly signature: string
  readonly plain: { readonly name: string; readonly call: (policyAndOptions: string) => string }
  readonly retrier: { readonly name: string; readonly make: string; readonly call: string }
}

const templates: Readonly<Record<Style, Template>> = {
  promise: {
    from: "@retrykit/adapters",
    otherImports: [],
    signature: "<A>(request: (signal: AbortSignal) => Promise<A>)",
    plain: { name: "callWithRetry", call: (rest) => `callWithRetry(({ signal }) => request(signal), ${rest})` },
    retrier: { name: "createRetrier", make: "createRetrier", call: "retrier.call(({ signal }) => request(signal))" }
  },
  effect: {
    from: "@retrykit/core",
    otherImports: [`import type { Effect } from "effect"`],
    signature: "<A, E, R>(request: Effect.Effect<A, E, R>)",
    plain: { name: "Retry", call: (rest) => `request.pipe(Retry.retry(${rest}))` },
    retrier: { name: "Retrier", make: "Retrier.make", call: "request.pipe(retrier.retry)" }
  }
}

/** What differs between plain retries and a retrier. */
interface Usage {
  /** What it imports from the package's root. */
  readonly names: ReadonlyArray<string>
  readonly constants: Lines
  /** The constants that hold state. */
  readonly shared: Lines
  /** The body of `withRetries`. */
  readonly call: string
}

const plainUsage = ({ plain }: Template, policy: Lines, options: Lines): Usage => ({
  names: [plain.name, "Policy"],
  constants: [`const policy = Policy.make(${objectOf(policy)})`],
  shared: [],
  call: plain.call(options.length > 0 ? `policy, ${objectOf(options, "  ")}` : "policy")
})

/** The policy stays data: a schedule would replace the retrier's defaults, where data changes only what it names. */
const retrierUsage = ({ retrier }: Template, policy: Lines, options: Lines): Usage => {
  const all = policy.length > 0 ? [`policy: ${objectOf(policy, "  ")}`, ...options] : options
  return {
    names: [retrier.name],
    constants: [],
    shared: [`const retrier = ${retrier.make}(${all.length > 0 ? objectOf(all) : ""})`],
    call: retrier.call
  }
}

/** `typed` has the policy's keys and the timeouts as they were typed. */
export const codeOf = (style: Style, setUp: SetUp, typed: Entries): string => {
  const template = templates[style]
  const options = [...setUp.guards, ...properties(setUp.timeouts, typed)]
  const usage = (setUp.retrier ? retrierUsage : plainUsage)(template, properties(setUp.policy, typed), options)
  const used = setUp.guards.map((name) => guards[name].code)
  const fromRoot = [...usage.names, ...used.filter(({ from }) => !from).map(({ name }) => name)]
  const shared = [...setUp.guards.map((name) => `const ${name} = ${guards[name].code.call}`), ...usage.shared]
  return [
    [
      importing(fromRoot, template.from),
      ...used.flatMap(({ name, from }) => (from ? importing([name], from) : [])),
      ...template.otherImports
    ],
    usage.constants,
    shared.length > 0 ? ["// Shared by all the calls to one service.", ...shared] : [],
    [`export const withRetries = ${template.signature} =>`, `  ${usage.call}`]
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")
}
