/**
 * What is kept with a BullMQ job. The run's state is the last entry of the job's `stacktrace`: BullMQ writes that field
 * in the same step that moves the job, leaves it alone when the job stalls, and hands it to the next worker.
 */
import { type GiveUp } from "@retrykit/core/internal/index"
import type { StoredError } from "../../types.js"
import { parseIfValid } from "../json.js"
import { type History, storedErrors } from "../run/history.js"
import type { ResumedRun, RunState } from "../run/resumedRun.js"
import { safeStack } from "../run/snapshot.js"
import { storable } from "./host.js"

/** The part of BullMQ's `Job` that is read. */
export interface BullJob<Data> {
  readonly id?: string | undefined
  readonly data: Data
  readonly queueName: string
  readonly attemptsMade: number
  stacktrace: Array<string> | null
}

/** `Job.moveToDelayed` calls this, but passes on no fields. Two writes would cost a round trip, and could be torn. */
interface Backend {
  moveToDelayed(
    id: string,
    now: number,
    delay: number,
    token: string | undefined,
    options: { readonly skipAttempt: boolean; readonly fieldsToUpdate: object }
  ): Promise<unknown>
}

/** A job as a `Worker` in this process makes it. BullMQ 5 calls its backend `scripts`. */
export interface WorkerJob extends BullJob<unknown> {
  readonly id: string
  readonly queue?: { readonly concurrency?: number; readonly closing?: unknown }
  readonly backend?: Backend
  readonly scripts?: Backend
}

const MARK = "retrykit state 1: "

/** `attemptsMade` also goes up when a job ends. So one that is retried by hand no longer matches, and starts afresh. */
interface Stored extends RunState {
  readonly attemptsMade: number
}

export const stateOf = ({ stacktrace, attemptsMade }: WorkerJob): RunState | undefined => {
  const last = stacktrace?.at(-1)
  const stored = last?.startsWith(MARK) ? (parseIfValid(last.slice(MARK.length)) as Stored | undefined) : undefined
  return stored?.attemptsMade === attemptsMade ? stored : undefined
}

/** BullMQ knows its errors by their names, so none of its code need be loaded. */
export const named = (name: string, message: string, cause?: unknown): Error =>
  Object.assign(new Error(message, { cause }), { name })

const lastMessage = ({ recent }: History): string => {
  const { message, name, _tag } = recent.at(-1)!.error as Partial<StoredError>
  return `${message || _tag || name || "Error"}`
}

/** With no `run`, no attempt was made. */
export const putBack = (
  job: WorkerJob,
  token: string | undefined,
  delay: number,
  run?: ResumedRun
): Promise<unknown> => {
  const stored =
    run && ({ attemptsMade: job.attemptsMade + 1, attempts: run.attempts, history: run.history } satisfies Stored)
  return (job.backend ?? job.scripts)!.moveToDelayed(job.id, Date.now(), storable(delay), token, {
    skipAttempt: !stored,
    fieldsToUpdate: {
      // The counts behind `maxStartedAttempts` and `maxStalledCount`, which thus limit the crashes of one attempt.
      ats: 0,
      stc: 0,
      ...(stored && {
        failedReason: lastMessage(stored.history),
        stacktrace: JSON.stringify([MARK + JSON.stringify(stored)])
      })
    }
  })
}

/** What to throw for a dead job. BullMQ adds its stack to `job.stacktrace`, where the earlier errors replace the state. */
export const lastWords = (job: WorkerJob, { history }: ResumedRun, { error }: GiveUp): Error => {
  job.stacktrace = storedErrors(history)
    .slice(0, -1)
    .map(({ attempt, failedAt, name, message }) => `attempt ${attempt}, ${failedAt.toISOString()}: ${name}: ${message}`)
  const final = named("UnrecoverableError", lastMessage(history), error)
  return Object.assign(final, { stack: safeStack(error) ?? final.message })
}
