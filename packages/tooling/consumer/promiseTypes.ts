import {
  Backoff,
  callWithFailover,
  callWithHedging,
  callWithRetry,
  callWithRetryAsync,
  callWithRetrySync,
  type CancellablePromise,
  createExecutor,
  type Outcome,
  resumeWithRetry,
  type RetryOptions,
  retryTask,
  withRetry
} from "@retrykit/adapters"
import { createRetryingFetch, isTransient, retryAfter } from "@retrykit/adapters/http"
import { Context, Effect, Schedule, Schema } from "effect"
import { typeOf } from "./typeOf.js"

type Done = { state: "done"; url: string }
type Job = Done | { state: "running" }
declare const poll: () => Promise<Job>
declare const isDone: (job: Job) => job is Done

// The result follows the task.
typeOf(callWithRetry(() => Math.random())).is<Promise<number>>()
typeOf(
  callWithRetry(poll, {}, { until: async (job) => job.state === "done", onRetry: ({ result }) => result?.state })
).is<Promise<Job>>()
typeOf(callWithRetry(async ({ attempt, bail }) => (attempt > 1 ? bail("no") : attempt))).is<Promise<number>>()
typeOf(callWithRetrySync(({ attempt }) => attempt)).is<number>()
typeOf(retryTask(poll)).is<CancellablePromise<Outcome<Job>>>()
typeOf(withRetry(async (a: number, b: string) => a + b.length)(1, "b")).is<Promise<number>>()
typeOf(callWithFailover([new URL("http://a")], (target) => target.host)).is<Promise<string>>()
typeOf(
  resumeWithRetry(async function* (last: number | undefined) {
    yield last ?? 0
  })
).is<AsyncGenerator<number, void, undefined>>()

// `until` narrows, and nothing else does.
typeOf(callWithRetry(poll, {}, { until: isDone })).is<Promise<Done>>()
typeOf(callWithRetry(poll, {}, { until: (job) => job.state === "done" })).is<Promise<Done>>()
typeOf(callWithHedging(poll, { after: 5, until: isDone })).is<Promise<Done>>()
// @ts-expect-error
export const unchecked: Promise<Done> = callWithRetry(poll)

// `validate` decides the type, and `until` sees it.
declare const load: () => Promise<unknown>
const User = Schema.Struct({ id: Schema.FiniteFromString })
typeOf(callWithRetry(load, {}, { validate: Schema.toStandardSchemaV1(User), until: (user) => user.id > 0 })).is<
  Promise<{ readonly id: number }>
>()
// @ts-expect-error an Effect Schema cannot decode itself
void callWithRetry(load, {}, { validate: User })
typeOf(callWithRetry(load, {}, { validate: async (value: unknown) => Number(value) })).is<Promise<number>>()
typeOf(callWithRetry(poll, {}, { validate: (job) => job.state.toUpperCase() })).is<Promise<string>>()

// `onSuccess` gets the narrowed result and gives the future its type.
typeOf(callWithRetryAsync(poll)).is<CancellablePromise<Job>>()
typeOf(callWithRetryAsync(poll, {}, { until: isDone, onSuccess: async (job) => job.url })).is<
  CancellablePromise<string>
>()

// A schedule that needs services is refused without them.
class Pause extends Context.Service<Pause, number>()("Pause") {}
const needsPause = Schedule.forever.pipe(Schedule.addDelay(() => Effect.service(Pause)))
typeOf(callWithRetry(poll, needsPause, { context: Context.make(Pause, 5) })).is<Promise<Job>>()
// @ts-expect-error
void callWithRetry(poll, needsPause)
// @ts-expect-error
void callWithRetry(poll, needsPause, { context: Context.empty() })

// Policies and options.
void callWithRetry(poll, Backoff.match([[(error: { status: number }) => error.status === 503, Backoff.fixed("1s")]]))
void callWithRetry(poll, { retryAfter }, { retryOn: isTransient })
const shared: RetryOptions = { timeout: "5s", onRetry: console.log }
typeOf(callWithRetry(poll, {}, shared)).is<Promise<Job>>()
// @ts-expect-error
void callWithRetry(poll, { maxAtempts: 3 })
// @ts-expect-error
void callWithRetry(poll, { delay: "1 secnd" })
// @ts-expect-error
callWithRetrySync(() => 1, {}, { attemptTimeout: 5 })

export const dropIn: typeof fetch = createRetryingFetch()
export const disposable: AsyncDisposable = createExecutor({ concurrency: 1 })
