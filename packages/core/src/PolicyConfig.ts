/**
 * Policies as configuration, for Effect programs. It accepts what people type (`"max_attempts": "5"`, `"5 Seconds"`,
 * `null` for unset) by the same rules as `parsePolicy`. The JSON Schema is `@retrykit/core/policy.schema.json`.
 */
import * as Config from "effect/Config"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import * as SchemaGetter from "effect/SchemaGetter"
import { type PolicyConfig, policyData } from "./internal/config/policies.js"
import { variables } from "./internal/config/variables.js"
import { type Issues, isRecord, type Reader } from "./internal/input/readers.js"

export type { PolicyConfig }

/** JSON has no Infinity. */
const toJson = (value: unknown): unknown => {
  if (value === Infinity) return "Infinity"
  return isRecord(value) ? Object.fromEntries(Object.entries(value).map(([key, each]) => [key, toJson(each)])) : value
}

const problems = (readData: Reader<PolicyConfig>) =>
  Schema.makeFilter((input: unknown) => {
    const issues: Issues = []
    readData(input, "policy", issues)
    return issues.map(({ path, message }) => ({ path: [path], issue: message }))
  })

const codec = (readData: Reader<PolicyConfig>): Schema.Codec<PolicyConfig, unknown> =>
  Schema.Unknown.check(problems(readData)).pipe(
    Schema.decodeTo(
      Schema.declare((input): input is PolicyConfig => isRecord(input), { expected: "policy options" }).check(
        problems(policyData)
      ),
      {
        decode: SchemaGetter.transform((input) => readData(input, "policy", [])!),
        encode: SchemaGetter.transform((options) => toJson(policyData(options, "policy", [])))
      }
    )
  )

/**
 * Decodes unknown data to policy options, with durations in milliseconds, and encodes options to JSON. It can be a
 * field of a larger Schema.
 */
export const schema: Schema.Codec<PolicyConfig, unknown> = codec(policyData)

/**
 * Decodes unknown data to policy options. The error lists every problem.
 *
 * @example
 * ```ts
 * import * as PolicyConfig from "@retrykit/core/PolicyConfig"
 * import { Effect } from "effect"
 *
 * console.log(Effect.runSync(PolicyConfig.decode({ max_attempts: "5", delay: "2 Seconds" }))) // => { maxAttempts: 5, delay: 2000 }
 * ```
 */
export const decode: (input: unknown) => Effect.Effect<PolicyConfig, Schema.SchemaError> =
  Schema.decodeUnknownEffect(schema)

/** Encodes policy options to a value that survives `JSON.stringify`, and decodes to the same delays. */
export const encode: (options: PolicyConfig) => Effect.Effect<unknown, Schema.SchemaError> = Schema.encodeEffect(schema)

type Tree = string | ReadonlyArray<string> | { readonly [key: string]: Tree | undefined }

const tree: Schema.Codec<Tree> = Schema.Union([
  Schema.Array(Schema.String),
  Schema.Record(Schema.String, Schema.UndefinedOr(Schema.suspend(() => tree))),
  Schema.String
])

/** A provider over the environment shows `MAX_ATTEMPTS` as `ATTEMPTS` inside `MAX`. */
const flatten = (node: Tree | undefined, path: ReadonlyArray<string>): Array<readonly [string, unknown]> =>
  isRecord(node)
    ? Object.entries(node).flatMap(([key, child]) => flatten(child, [...path, key]))
    : [[path.join("_"), node]]

/**
 * A `Config` for the policy under `name`, in any provider: `RETRY_MAX_ATTEMPTS` for `"RETRY"` in the environment, or
 * `{ retry: { maxAttempts } }` for `"retry"` in an object. With nothing there it is `{}`, the default policy.
 *
 * @example
 * ```ts
 * import * as PolicyConfig from "@retrykit/core/PolicyConfig"
 * import { ConfigProvider, Effect } from "effect"
 *
 * const provider = ConfigProvider.fromEnv({ env: { RETRY_INTERVALS: "15s, 1m" } })
 * console.log(Effect.runSync(PolicyConfig.config("RETRY").parse(provider))) // => { intervals: [ 15000, 60000 ] }
 * ```
 */
export const config = (name: string): Config.Config<PolicyConfig> => {
  const decodeEntries = Schema.decodeUnknownEffect(codec(variables(`${name}_`)))
  return Config.all([
    Config.schema(Schema.UndefinedOr(tree), name),
    // The tree has no place for the value of `THROTTLE` once there is a `THROTTLE_RATE` inside it.
    Config.schema(Schema.UndefinedOr(Schema.String), [name, "THROTTLE"])
  ]).pipe(
    Config.mapEffect(([node, throttle]) => {
      const entries = flatten(node, [])
      if (!entries.some(([key]) => /^throttle$/i.test(key))) entries.push(["THROTTLE", throttle])
      return Effect.mapError(decodeEntries(entries), (error) => new Config.ConfigError(error))
    })
  )
}
