/** The `validate` option: three kinds of validator behind one function. */
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import type * as Schema from "effect/Schema"
import type { StandardSchemaV1 } from "effect/StandardSchema"
import { invoke } from "../input/userFunction.js"
import { invalid, isObject, type Reader, report, show } from "../input/readers.js"

/** An Effect Schema, a Standard Schema, or a function that decodes a result and throws on a mismatch. */
export type Validator<A> =
  { readonly "~effect/Schema/Schema": unknown; readonly Type: unknown } | StandardSchemaV1 | ((result: A) => unknown)

/** The type of a `validate` option. Inference stops at this whole union when there is none. */
export type MaybeValidator<A> = Validator<A> | undefined

/** What the validator `V` decodes to, or `A` when there is none. */
export type Decoded<V, A> = undefined extends V
  ? A
  : V extends { readonly "~effect/Schema/Schema": unknown; readonly Type: infer T }
    ? T
    : V extends StandardSchemaV1
      ? StandardSchemaV1.InferOutput<V>
      : V extends (result: never) => infer T
        ? [T] extends [Effect.Effect<unknown, unknown, unknown>]
          ? Effect.Success<T>
          : Awaited<T>
        : A

export type Decoding = { readonly value: unknown } | { readonly mismatch: unknown }

export type Decode = (result: unknown) => Effect.Effect<Decoding, unknown>

const fromEffect3 = "pass Schema.decodeUnknownSync(schema) instead"

const fromDecoder =
  (decode: (result: unknown) => unknown): Decode =>
  (result) =>
    Effect.matchCauseEffect(
      invoke(() => decode(result)),
      {
        onFailure: (cause) => Effect.succeed({ mismatch: Cause.squash(cause) }),
        onSuccess: (value) =>
          isObject(value) && Symbol.for("effect/Effect") in value
            ? Effect.die(invalid("validate", `the decoder returned an Effect 3 value; ${fromEffect3}`))
            : Effect.succeed({ value })
      }
    )

const fromStandard =
  (schema: StandardSchemaV1): Decode =>
  (result) =>
    Effect.flatMap(
      invoke(() => schema["~standard"].validate(result)) as Effect.Effect<StandardSchemaV1.Result<unknown>>,
      (outcome): Effect.Effect<Decoding> => {
        if (!outcome.issues) return Effect.succeed({ value: outcome.value })
        const lines = outcome.issues.map(({ path, message }) =>
          path?.length
            ? `${path.map((part) => String(isObject(part) ? part.key : part)).join(".")}: ${message}`
            : message
        )
        return Effect.succeed({ mismatch: Object.assign(new Error(lines.join("\n")), { issues: outcome.issues }) })
      }
    )

declare const process: {
  getBuiltinModule(id: "node:module"): { createRequire(from: string): (id: "effect/Schema") => typeof Schema }
}

let schemaModule: typeof Schema | undefined

// An Effect Schema cannot decode itself, and importing the decoder would add Schema to every user's bundle. Whoever
// passes one has loaded that module already, so take it from the module cache, where there is one.
const loadedSchemaModule = (): typeof Schema | undefined => {
  try {
    return (schemaModule ??= process.getBuiltinModule("node:module").createRequire(import.meta.url)("effect/Schema"))
  } catch {
    return undefined
  }
}

export const validator: Reader<Decode> = (value, path, issues) => {
  // Schemas are often functions too, so decoders come last.
  if (isObject(value)) {
    if ("~standard" in value) return fromStandard(value as unknown as StandardSchemaV1)
    if ("~effect/Schema/Schema" in value) {
      const decode = loadedSchemaModule()?.decodeUnknownEffect(value as unknown as Schema.Top)
      return decode
        ? fromDecoder(decode)
        : report(issues, path, "in a bundle or a browser, pass Schema.toStandardSchemaV1(schema)")
    }
    if (Symbol.for("@effect/schema/Schema") in value || Symbol.for("effect/Schema") in value) {
      return report(issues, path, `this schema is from @effect/schema or Effect 3; ${fromEffect3}`)
    }
    if (typeof value === "function") return fromDecoder(value)
  }
  return report(issues, path, `expected a schema or a decoding function, got ${show(value)}`)
}
