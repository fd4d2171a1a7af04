/** Any policy on a pg-boss worker. It works with pg-boss 12, from 12.35, and does not import it. */
import { type Decoded, Input, type MaybeValidator, type Validator } from "@retrykit/core/internal/index"
import type { Policy } from "@retrykit/core/Policy"
import { JobHost } from "./internal/jobQueues/host.js"
import { type JobOptions, readProcessor } from "./internal/jobQueues/options.js"
import { workOn } from "./internal/jobQueues/pgBossBatch.js"
import { type Boss, type BossJob, JobTable } from "./internal/jobQueues/pgBossTable.js"
import type { Handler } from "./openRetryQueue.js"

export type { Handler, HandlerContext } from "./openRetryQueue.js"

/** The options of {@link retrying}, for a handler that returns `A`; `V` is the type of `validate`. */
export interface RetryingOptions<A = unknown, V = undefined, Data = unknown> extends JobOptions<A, V, Data> {
  /** The `PgBoss` whose `work` gets the result. A job does not lead back to it. */
  readonly boss: Boss
}

/** What pg-boss's `work` takes as its handler. */
export type WorkHandler<Data> = (jobs: Array<BossJob<Data>>) => Promise<unknown>

const instance: Input.Reader<Boss> = Input.checked(
  "the PgBoss instance, as in retrying(handler, policy, { boss })",
  (value) => Input.hasMethods(value, "getDb", "fail")
)

/** Makes a handler whose jobs' data `schema` decodes for each attempt. */
export function retrying<S extends Validator<never>, A, V extends MaybeValidator<A> = MaybeValidator<A>, I = unknown>(
  handler: Handler<Decoded<S, unknown>, A>,
  policy: Policy<I, unknown> | undefined,
  options: RetryingOptions<A, V, Decoded<S, unknown>> & { readonly schema: S }
): WorkHandler<unknown>
/**
 * Makes a handler for pg-boss's `work` that retries each job by `policy`. Between attempts the job is in the state
 * `retry`, and holds no worker. The jobs of a batch run at once, and each has its own outcome. Throws
 * `InvalidPolicyError` for a bad argument.
 *
 * @example
 * ```ts
 * import { retrying } from "@retrykit/durable/pg-boss"
 * import { PgBoss } from "pg-boss"
 *
 * declare function send(order: number, signal: AbortSignal): Promise<void>
 *
 * const boss = await new PgBoss("postgres://localhost/shop").start()
 * const notify = ({ order }: { order: number }, { signal }: { signal: AbortSignal }) => send(order, signal)
 * await boss.work("notify", retrying(notify, { intervals: ["15s", "1m", "6h"] }, { boss }))
 * ```
 */
export function retrying<Data, A, V extends MaybeValidator<A> = MaybeValidator<A>, I = unknown>(
  handler: Handler<Data, A>,
  policy: Policy<I, unknown> | undefined,
  options: RetryingOptions<A, V, Data>
): WorkHandler<Data>
export function retrying(handler: unknown, policy: unknown, options?: { readonly boss: Boss }): WorkHandler<unknown> {
  const processor = readProcessor(handler, policy, options, { fields: { boss: instance } })
  const boss = Input.read(instance, options?.boss, "boss")
  const queues = new Map<string, readonly [JobHost, JobTable]>()

  const open = async (name: string): Promise<readonly [JobHost, JobTable]> => {
    const table = await JobTable.of(boss, name)
    const workers = boss.getWipData().filter((worker) => worker.name === name)
    const concurrency = workers.reduce((sum, { options }) => sum + (options.batchSize ?? 1), 0)
    // Several workers may get here together, and must share one host.
    if (!queues.has(name)) queues.set(name, [new JobHost(processor, name, Math.max(concurrency, 1)), table])
    return queues.get(name)!
  }

  return async (jobs) => {
    const { name } = jobs[0]!
    return workOn(jobs, ...(queues.get(name) ?? (await open(name))))
  }
}
