/** Reporting a task's death from what is stored, in place of a worker that was lost before it had done so. */
import { giveUp } from "@retrykit/core/internal/index"
import type * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import type { Definition } from "../run/definition.js"
import { causeOfDeath, parseHistory } from "../run/history.js"
import { tell } from "../run/play.js"
import { ResumedRun } from "../run/resumedRun.js"
import type { Unreported } from "../sql/table.js"

/** An attempt, or an `onFailure`, that has lost this many workers in a row is not tried again. */
export const MAX_CRASHES = 5

export const reportAgain = (definition: Definition, row: Unreported, clock: Clock.Clock): Effect.Effect<unknown> => {
  const history = parseHistory(row.history)
  const run = new ResumedRun(definition, JSON.parse(row.id), clock)
  run.restore({ attempts: row.attempts, history }, row.finished_at)
  if (row.crashes >= MAX_CRASHES) {
    return Effect.logWarning(
      `retrykit: onFailure lost its worker ${row.crashes} times in a row (${run.settings.subject})`
    )
  }
  const last = history?.recent.at(-1)
  const error = last ? causeOfDeath(last) : new Error("The task's errors cannot be read")
  return tell(definition, run, giveUp(row.reason ?? "exhausted", error))
}
