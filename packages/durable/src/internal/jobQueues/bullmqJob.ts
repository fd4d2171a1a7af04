/**
 * What is kept with a BullMQ job. The run's state is the last entry of the job's `stacktrace`: BullMQ writes that field
 * in the same step that moves the job, leaves it alone when the job stalls, and hands it to the next worker.
 */
import type { GiveUp } from "@retrykit/core/internal/index"
import type { StoredError } from "../../types.js"
import { parseIfValid } from "../json.js"
import { storedErrors } from "../run/history.js"
import type { ResumedRun } from "../run/resumedRun.js"
import { safeStack } from "../run/snapshot.js"
import { named } from "./bullmqErrors.js"
import type { JobState, PutBack } from "./host.js"
import { asJsonb } from "./jsonb.js"

/** The part of BullMQ's `Job` that is read. */
export interface BullJob<Data> {
  readonly id?: string | undefined
  readonly data: Data
  readonly queueName: string
  readonly attemptsMade: number
  stacktrace: Array<string> | null
}

interface Backend {
  /** `Job.moveToDelayed` calls this, but passes on no fields. Two writes would cost a round trip, and could be torn. */
  moveToDelayed(
    id: string,
    now: number,
    delay: number,
    token: string | undefined,
    options: { readonly skipAttempt: boolean; readonly fieldsToUpdate: object }
  ): Promise<unknown>
  /** Only the backend for PostgreSQL has it. */
  query?(text: string, values: Array<unknown>): Promise<unknown>
}

interface Worker {
  readonly opts: { readonly maxStartedAttempts?: number }
  concurrency?: number
  readonly closing?: unknown
  pause(doNotWaitActive: boolean): Promise<void>
  emit(event: "error", error: Error): unknown
}

/** A job as a `Worker` in this process makes it. BullMQ 5 calls its backend `scripts`. */
export interface WorkerJob extends BullJob<unknown> {
  readonly id: string
  readonly queue?: Worker
  readonly backend?: Backend
  readonly scripts?: Backend
  readonly stalledCounter?: number
  /** When the worker asked for it, by its own clock. */
  readonly processedOn?: number
  readonly updateStacktrace?: unknown
}

/** Before 5.33, which brought this method too, BullMQ wrote no fields as it moved a job. */
export const canKeepState = (job: WorkerJob): boolean => job.updateStacktrace !== undefined

export const isOnPostgres = ({ backend }: WorkerJob): boolean => backend?.query !== undefined

const MARK = "retrykit state 1: "

/** `attemptsMade` also goes up when a job ends. So one that is retried by hand no longer matches, and starts afresh. */
interface Stored extends JobState {
  readonly attemptsMade: number
}

export const stateOf = ({ stacktrace, attemptsMade }: WorkerJob): JobState | undefined => {
  const last = stacktrace?.at(-1)
  const stored = last?.startsWith(MARK) ? (parseIfValid(last.slice(MARK.length)) as Stored | undefined) : undefined
  return stored?.attemptsMade === attemptsMade ? stored : undefined
}

const messageOf = ({ message, name, _tag }: Partial<StoredError>): string =>
  asJsonb(`${message || _tag || name || "Error"}`)

/** The counts behind `maxStartedAttempts` and `maxStalledCount` start afresh, and so limit the crashes of one attempt. */
const NO_CRASHES = { ats: 0, stc: 0, stalledCounter: 0 }

const UNDEFINED_TABLE = "42P01"

/** The backend for PostgreSQL writes no such fields. Its first releases had another name for the table. */
const resetCrashes = async ({ backend, queueName, id }: WorkerJob, token: string | undefined): Promise<unknown> => {
  const resetIn = (table: string) =>
    backend?.query?.(
      `UPDATE ${table} SET attempts_started = 0, stalled_count = 0 WHERE queue = $1 AND id = $2 AND lock_token = $3`,
      [queueName, id, token]
    )
  return resetIn("job")?.catch((error) =>
    error?.code === UNDEFINED_TABLE ? resetIn("bullmq_job") : Promise.reject(error)
  )
}

export const putBack = async (job: WorkerJob, token: string | undefined, wait: PutBack): Promise<unknown> => {
  const { delay, isAttemptMade = false, state, error } = wait
  const backend = (job.backend ?? job.scripts)!
  if (isOnPostgres(job) && (job.stalledCounter || job.queue?.opts.maxStartedAttempts)) await resetCrashes(job, token)
  const stored: Stored | undefined = state && { ...state, attemptsMade: job.attemptsMade + Number(isAttemptMade) }
  return backend.moveToDelayed(job.id, Date.now(), delay, token, {
    skipAttempt: !isAttemptMade,
    fieldsToUpdate: {
      ...NO_CRASHES,
      ...(error && { failedReason: messageOf(error) }),
      ...(stored && { stacktrace: JSON.stringify([MARK + JSON.stringify(stored)]) })
    }
  })
}

/** What to throw for a dead job. BullMQ adds its stack to `job.stacktrace`, where the earlier errors replace the state. */
export const finalError = (job: WorkerJob, { history }: ResumedRun, { error }: GiveUp): Error => {
  job.stacktrace = storedErrors(history)
    .slice(0, -1)
    .map(({ attempt, failedAt, name, message }) =>
      asJsonb(`attempt ${attempt}, ${failedAt.toISOString()}: ${name}: ${message}`)
    )
  const final = named("UnrecoverableError", messageOf(history.recent.at(-1)!.error), error)
  return Object.assign(final, { stack: asJsonb(safeStack(error) ?? final.message) })
}
