/** The `timeout` option. It stops an attempt or a wait from starting; to cut one short is waiting, which hosts do. */
import * as Effect from "effect/Effect"
import type { Guard } from "../round/guard.js"

export const timeoutGuard: Guard = {
  // A timer cannot fire while a hook or another task has the thread.
  admit: ({ run }) => (run.timeLeft() === 0 ? run.timedOut() : undefined),
  beforeRetry: ({ run, decision }) => (decision.delay >= run.timeLeft() ? Effect.succeed(run.timedOut()) : undefined)
}
