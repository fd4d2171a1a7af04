/** One kind of task, as the engine holds it. */
import type { Work } from "@retrykit/core/internal/index"
import type * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import { InvalidTaskError } from "../errors.js"
import { explain } from "./explain.js"
import type { TaskSettings } from "./arguments.js"

export interface Definition extends TaskSettings {
  /** Calls the user's handler. */
  readonly perform: (payload: unknown, id: string) => Work
  /** The services of the handler, the schedule and the hooks. */
  readonly context: Context.Context<never>
}

/** What the handler gets for this JSON text. `problem` opens the message if the text is refused. */
export const decodePayload = (
  { schema }: Definition,
  text: string,
  problem: string
): Effect.Effect<unknown, InvalidTaskError> =>
  Effect.try({ try: (): unknown => JSON.parse(text), catch: (error) => error }).pipe(
    Effect.flatMap((value) => (schema ? schema(value) : Effect.succeed({ value }))),
    Effect.flatMap((decoded) => ("value" in decoded ? Effect.succeed(decoded.value) : Effect.fail(decoded.mismatch))),
    Effect.mapError((cause) => new InvalidTaskError({ message: `${problem}: ${explain(cause)}`, cause }))
  )
