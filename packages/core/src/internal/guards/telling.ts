import * as Effect from "effect/Effect"
import type { Telling } from "../round/guard.js"

/** What is to be told already, and then `next`. */
export const andTell = (telling: Telling, next: NonNullable<Telling>): NonNullable<Telling> =>
  telling ? Effect.flatMap(telling, () => next) : next
