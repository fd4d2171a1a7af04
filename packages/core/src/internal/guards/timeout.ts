/** The `timeout` option. It stops an attempt or a wait from starting; to cut one short is waiting, which hosts do. */
import * as Effect from "effect/Effect"
import { RetryTimeoutError } from "../../Errors.js"
import { type GiveUp, giveUp } from "../round/answer.js"
import type { Guard, RunState } from "../round/guard.js"

export const timedOut = (run: RunState, timeout: number, name: string | undefined): GiveUp =>
  giveUp(
    "timeout",
    (run.raised = new RetryTimeoutError({ timeout, attempts: run.attempts, cause: run.lastError(), call: name }))
  )

export const timeoutGuard = (timeout: number, name: string | undefined): Guard => ({
  remembers: 1,
  deadline: timeout,
  // A timer cannot fire while a hook or another task has the thread.
  admit: ({ run }) => (run.elapsed() >= timeout ? timedOut(run, timeout, name) : undefined),
  beforeRetry: ({ run, offer }) =>
    run.elapsed() + offer.delay >= timeout ? Effect.succeed(timedOut(run, timeout, name)) : undefined
})
