/** Any policy on a BullMQ worker. It works with BullMQ from 5.33, and does not import it. */
import type { Decoded, MaybeValidator, Validator } from "@retrykit/core/internal/index"
import type { Policy } from "@retrykit/core/Policy"
import { explain } from "./internal/explain.js"
import { isMove, isUnrecoverable, moved, named } from "./internal/jobQueues/bullmqErrors.js"
import {
  type BullJob,
  canKeepState,
  isOnPostgres,
  finalError,
  putBack,
  stateOf,
  type WorkerJob
} from "./internal/jobQueues/bullmqJob.js"
import { refuseOldWorker } from "./internal/jobQueues/bullmqOldWorker.js"
import { JobHost, storableResult } from "./internal/jobQueues/host.js"
import { fitsJsonb } from "./internal/jobQueues/jsonb.js"
import { type JobOptions, readProcessor } from "./internal/jobQueues/options.js"
import type { PlainHandler } from "./internal/run/plainHandler.js"
import type { Handler } from "./openRetryQueue.js"

export type { Handler, HandlerContext } from "./openRetryQueue.js"

/** The options of {@link retrying}, for a handler that returns `A`; `V` is the type of `validate`. */
export type RetryingOptions<A = unknown, V = undefined, Data = unknown> = JobOptions<A, V, Data>

/** What BullMQ's `Worker` takes as its processor. */
export type Processor<Data, A> = (job: BullJob<Data>, token?: string, signal?: AbortSignal) => Promise<A>

/** A handler that was written for BullMQ throws these to say that the job is not simply to be retried. */
const adapt =
  (handler: PlainHandler): PlainHandler =>
  async (data, context) => {
    try {
      return await handler(data, context)
    } catch (error) {
      if (isUnrecoverable(error) || isMove(error)) context.bail(error)
      throw error
    }
  }

/** Makes a processor whose jobs' data `schema` decodes for each attempt. */
export function retrying<S extends Validator<never>, A, V extends MaybeValidator<A> = MaybeValidator<A>, I = unknown>(
  handler: Handler<Decoded<S, unknown>, A>,
  policy: Policy<I, unknown> | undefined,
  options: RetryingOptions<A, V, Decoded<S, unknown>> & { readonly schema: S }
): Processor<unknown, Decoded<V, A>>
/**
 * Makes a processor for BullMQ's `Worker` that retries each job by `policy`. Between attempts the job is delayed, and
 * holds no worker. Throws `InvalidPolicyError` for a bad argument.
 *
 * @example
 * ```ts
 * import { retrying } from "@retrykit/durable/bullmq"
 * import { Worker } from "bullmq"
 *
 * declare function send(order: number, signal: AbortSignal): Promise<void>
 *
 * const processor = retrying((order: number, { signal }) => send(order, signal), { intervals: ["15s", "1m", "6h"] })
 * new Worker("notify", processor, { connection: { host: "localhost", port: 6379 }, concurrency: 20 })
 * ```
 */
export function retrying<Data, A, V extends MaybeValidator<A> = MaybeValidator<A>, I = unknown>(
  handler: Handler<Data, A>,
  policy?: Policy<I, unknown>,
  options?: RetryingOptions<A, V, Data>
): Processor<Data, Decoded<V, A>>
export function retrying(handler: unknown, policy?: unknown, options?: unknown): Processor<unknown, unknown> {
  const processor = readProcessor(handler, policy, options, { adapt })
  const hosts = new WeakMap<object, JobHost>()

  const hostOf = ({ queue: worker, queueName }: WorkerJob): JobHost => {
    if (!worker) throw named("UnrecoverableError", "retrying() needs a Worker in this process, not a sandboxed one")
    const { concurrency = 1 } = worker
    if (hosts.get(worker)?.definition.concurrency !== concurrency) {
      hosts.set(worker, new JobHost(processor, queueName, concurrency))
    }
    return hosts.get(worker)!
  }

  // BullMQ passes a signal only to a processor that declares all three parameters.
  return async (given, token, signal) => {
    const job = given as WorkerJob
    const host = hostOf(job)
    if (!canKeepState(job)) return refuseOldWorker(job, token)
    const { outcome, run } = await host.attempt({ id: job.id, data: job.data, state: stateOf(job), signal })
    if (outcome._tag === "PutBack") {
      // If this fails the job is left to stall, which repeats the attempt. Throwing the error could end it.
      const moving = putBack(job, token, outcome).catch((error) =>
        processor.logger.warn(`retrykit: could not delay the job: ${explain(error)} (${run.settings.subject})`)
      )
      // On Redis the worker's request for its next job follows on the same connection, so the two can share a round trip.
      if (job.queue?.closing || isOnPostgres(job)) await moving
      throw moved
    }
    if (outcome._tag === "GiveUp" && isMove(outcome.error)) throw outcome.error
    // Before the end is stored, so that a worker which dies in `onFailure` leaves the job to another.
    await host.tell(run, outcome)
    if (outcome._tag === "Done") return storableResult(outcome.value, isOnPostgres(job) ? fitsJsonb : undefined)
    throw finalError(job, run, outcome)
  }
}
