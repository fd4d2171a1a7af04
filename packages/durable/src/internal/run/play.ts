/** One round of a stored task, and what is told once its outcome is stored. */
import { conclude, fault, round, unnoticedLine, type Verdict, type Wait } from "@retrykit/core/internal/index"
import * as Effect from "effect/Effect"
import { explain } from "../explain.js"
import type { Definition } from "./definition.js"
import { type ComeBack, comeBackSoon, isTemporary } from "./holds.js"
import type { ResumedRun } from "./resumedRun.js"

/** After any but `ComeBack`, which made no attempt, the run's `attempts` and `history` are to be stored. */
export type Decision = Verdict | Wait | ComeBack

export const play = ({ perform, context }: Definition, run: ResumedRun, payload: unknown): Effect.Effect<Decision> =>
  round(run, perform(payload, run.id)).pipe(
    Effect.catchCause((cause) => Effect.succeed(fault(cause))),
    Effect.map((answer) => {
      // A task that was admitted can still be refused, as when another has become the circuit's probe.
      if (answer._tag === "Hold" || isTemporary(answer)) return comeBackSoon
      if (answer._tag === "GiveUp") run.rememberEnd(answer)
      return answer
    }),
    Effect.ensuring(Effect.sync(() => run.withdraw())),
    Effect.provideContext(context)
  )

export const tell = ({ context }: Definition, run: ResumedRun, verdict: Verdict): Effect.Effect<unknown> => {
  const line = unnoticedLine(run.settings, verdict, run.attempts)
  return Effect.andThen(line ? Effect.logWarning(line) : Effect.void, conclude(run, verdict)).pipe(
    Effect.catchCause((cause) =>
      Effect.logWarning(`retrykit: onFailure failed (${run.settings.subject}): ${explain(cause)}`)
    ),
    Effect.provideContext(context)
  )
}
