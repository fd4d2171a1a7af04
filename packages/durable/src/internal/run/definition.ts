/** One kind of task, as the engine holds it. */
import { Input, type Work } from "@retrykit/core/internal/index"
import type * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import { InvalidTaskError } from "../../errors.js"
import { explain } from "../explain.js"
import type { TaskSettings } from "./taskOptions.js"

export interface Definition extends TaskSettings {
  /** Calls the user's handler. */
  readonly perform: (payload: unknown, id: string) => Work
  /** The services of the handler, the schedule and the hooks. */
  readonly context: Context.Context<never>
}

export interface Payload {
  /** What the handler gets. */
  readonly value: unknown
  readonly key: string | undefined
}

const refusal = (problem: string) => (cause: unknown) =>
  new InvalidTaskError({ message: `${problem}: ${explain(cause)}`, cause })

const keyOf = ({ key }: Definition, value: unknown): string | undefined => {
  if (!key) return undefined
  const text = key(value)
  if (typeof text === "string") return text
  throw new TypeError(`expected a string from key, got ${Input.show(text)}`)
}

/** Decodes a payload, and finds its key. `problem` opens the message if the schema refuses it. */
export const decodePayload = (
  definition: Definition,
  value: unknown,
  problem: string
): Effect.Effect<Payload, InvalidTaskError> =>
  Effect.suspend(() => definition.schema?.(value) ?? Effect.succeed({ value })).pipe(
    Effect.flatMap((decoded) => ("value" in decoded ? Effect.succeed(decoded.value) : Effect.fail(decoded.mismatch))),
    Effect.mapError(refusal(problem)),
    Effect.flatMap((value) =>
      Effect.try({ try: () => ({ value, key: keyOf(definition, value) }), catch: refusal("The payload has no key") })
    ),
    Effect.provideContext(definition.context)
  )

/** The same for JSON text. */
export const readPayload = (
  definition: Definition,
  text: string,
  problem: string
): Effect.Effect<Payload, InvalidTaskError> =>
  Effect.flatMap(Effect.try({ try: (): unknown => JSON.parse(text), catch: refusal(problem) }), (value) =>
    decodePayload(definition, value, problem)
  )
