/** The `retryOn` option. */
import * as Effect from "effect/Effect"
import { invoke } from "../input/userFunction.js"
import type { Guard } from "../round/guard.js"

export const retryOnGuard = (retryOn: (error: unknown) => unknown): Guard => ({
  around: (self) =>
    Effect.flatMap(self, (judgement) =>
      judgement._tag !== "Threw" || judgement.final
        ? Effect.succeed(judgement)
        : Effect.map(
            invoke(() => retryOn(judgement.input)),
            (retryable) => (retryable ? judgement : { ...judgement, final: "not-retryable" as const })
          )
    )
})
