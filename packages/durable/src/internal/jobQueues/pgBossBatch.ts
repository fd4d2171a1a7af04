/**
 * One batch of pg-boss jobs. Those that wait or die are stored here. When the handler returns pg-boss completes the
 * ones that are still active, and when it throws pg-boss retries those, at the cost of their `retryLimit`.
 */
import { type GiveUp, giveUp } from "@retrykit/core/internal/index"
import { setImmediate as nextTurn } from "node:timers/promises"
import { storedErrors } from "../run/history.js"
import type { ResumedRun } from "../run/resumedRun.js"
import { safeStack } from "../run/snapshot.js"
import { type JobHost, storableResult } from "./host.js"
import { fitsJsonb } from "./jsonb.js"
import { type BossJob, type JobTable, type Waiting } from "./pgBossTable.js"

/** A `stately` queue lets one job of a key wait for a retry. pg-boss fails the second, and so do we. */
const UNIQUE_VIOLATION = "23505"

/** The jobs that end in one turn of the event loop share a statement. One that the database refuses fails alone. */
const puttingBack = (table: JobTable): ((job: Waiting) => Promise<void>) => {
  let next: { readonly jobs: Array<Waiting>; readonly written: Promise<void> } | undefined
  const begin = () => {
    const jobs: Array<Waiting> = []
    return { jobs, written: nextTurn().then(() => ((next = undefined), table.putBack(jobs))) }
  }
  return (job) => {
    const { jobs, written } = (next ??= begin())
    jobs.push(job)
    return written.catch(() => table.putBack([job]))
  }
}

/** The stored form, since the error itself may hold a request and its credentials. */
const finalOutput = ({ history }: ResumedRun, { error, reason }: GiveUp): object => {
  const errors = storedErrors(history)
  return { ...errors.at(-1), stack: safeStack(error), retrykit: { reason, errors } }
}

export const workOn = async (
  jobs: ReadonlyArray<BossJob<unknown>>,
  host: JobHost,
  table: JobTable
): Promise<unknown> => {
  const states = await table.states(jobs)
  const putBack = puttingBack(table)

  const settle = async ({ id, retryCount, data, signal }: BossJob<unknown>): Promise<unknown> => {
    const [claim, stored] = [{ id, retryCount }, states.get(id)]
    const { outcome, run } = await host.attempt({ id, data, signal, state: stored })
    // The verdict is stored first, so that if this worker dies in `onFailure` another calls it, and makes no attempt.
    const die = async (verdict: GiveUp): Promise<void> => {
      const dying = { attempts: run.attempts, history: run.history, diedOf: verdict.reason }
      if (!stored?.diedOf && !(await table.keep(claim, dying))) return
      await host.tell(run, verdict)
      await table.fail(claim, finalOutput(run, verdict))
    }
    if (outcome._tag === "Done") {
      await host.tell(run, outcome)
      return storableResult(outcome.value, fitsJsonb)
    }
    // pg-boss aborts a job only once it has taken it back.
    if (outcome._tag === "GiveUp") return outcome.reason === "aborted" ? undefined : die(outcome)

    const { delay, state, error: output } = outcome
    return putBack({ ...claim, delay, state, output }).catch((error) => {
      if (error?.code !== UNIQUE_VIOLATION) throw error
      const verdict = giveUp("queue-full", error)
      run.rememberEnd(verdict)
      return die(verdict)
    })
  }

  const results = await Promise.allSettled(jobs.map(settle))
  for (const result of results) if (result.status === "rejected") throw result.reason
  // pg-boss stores a result only for a batch of one.
  return (results[0] as PromiseFulfilledResult<unknown>).value
}
