/** The `validate` option: two kinds of validator behind one function. */
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import type { StandardSchemaV1 } from "effect/StandardSchema"
import { invoke } from "./userFunction.js"
import { invalid, isObject, type Reader, report, show } from "./readers.js"

/** A Standard Schema, or a function that decodes a result and throws on a mismatch. */
export type Validator<A> = StandardSchemaV1 | ((result: A) => unknown)

/** The type of a `validate` option. Inference stops at this whole union when there is none. */
export type MaybeValidator<A> = Validator<A> | undefined

/** What the validator `V` decodes to, or `A` when there is none. */
export type Decoded<V, A> = undefined extends V
  ? A
  : V extends StandardSchemaV1
    ? StandardSchemaV1.InferOutput<V>
    : V extends (result: never) => infer T
      ? [T] extends [Effect.Effect<unknown, unknown, unknown>]
        ? Effect.Success<T>
        : Awaited<T>
      : A

type Decoding = { readonly value: unknown } | { readonly mismatch: unknown }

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
    Effect.map(
      invoke(() => schema["~standard"].validate(result)) as Effect.Effect<StandardSchemaV1.Result<unknown>>,
      (outcome): Decoding => {
        if (!outcome.issues) return { value: outcome.value }
        const lines = outcome.issues.map(({ path, message }) =>
          path?.length
            ? `${path.map((part) => String(isObject(part) ? part.key : part)).join(".")}: ${message}`
            : message
        )
        return { mismatch: Object.assign(new Error(lines.join("\n")), { issues: outcome.issues }) }
      }
    )

export const validator: Reader<Decode> = (value, path, issues) => {
  // Schemas are often functions too, so decoders come last.
  if (isObject(value)) {
    if ("~standard" in value) return fromStandard(value as unknown as StandardSchemaV1)
    // An Effect Schema cannot decode itself, and importing the decoder would add Schema to every user's bundle.
    if ("~effect/Schema/Schema" in value) return report(issues, path, "pass Schema.toStandardSchemaV1(schema)")
    if (Symbol.for("@effect/schema/Schema") in value || Symbol.for("effect/Schema") in value) {
      return report(issues, path, `this schema is from @effect/schema or Effect 3; ${fromEffect3}`)
    }
    if (typeof value === "function") return fromDecoder(value)
  }
  return report(issues, path, `expected a schema or a decoding function, got ${show(value)}`)
}
