/** The form's fields, which are a policy's own keys in the library's JSON Schema. */
import { retrierKeys } from "@retrykit/core/internal/index"
import schema from "@retrykit/core/policy.schema.json" with { type: "json" }

interface Node {
  readonly description?: string
  readonly type?: string
  readonly enum?: ReadonlyArray<string | boolean | null>
  readonly $ref?: string
  readonly anyOf?: ReadonlyArray<Node>
  readonly allOf?: ReadonlyArray<Node>
}

export interface Field {
  readonly key: string
  readonly description: string
  /** The schema's, which other keys may overrule. */
  readonly default?: string | undefined
  /** The words that it takes. */
  readonly words: ReadonlyArray<string>
  readonly kind: "choice" | "list" | "value"
}

const definitions: Readonly<Record<string, Node>> = schema.definitions

/** Every form that a value may have. */
const formsOf = (node: Node): ReadonlyArray<Node> =>
  node.$ref
    ? formsOf(definitions[node.$ref.replace("#/definitions/", "")]!)
    : ((node.anyOf ?? node.allOf)?.flatMap(formsOf) ?? [node])

export const fields: ReadonlyArray<Field> = Object.entries<Node>(schema.definitions.policy.properties)
  .filter(([key]) => key !== "$schema" && !retrierKeys.includes(key))
  .map(([key, node]) => {
    const [description = "", stated] = (node.description ?? "").split(" Default: ")
    return {
      key,
      description,
      default: stated?.replace(/\.$/, ""),
      words: formsOf(node).flatMap((form) => form.enum?.filter((word) => word !== null).map(String) ?? []),
      kind: node.enum ? "choice" : formsOf(node).some(({ type }) => type === "array") ? "list" : "value"
    }
  })
