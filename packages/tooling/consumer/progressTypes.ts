import { type BatchOptions, callWithBatch, callWithRetry } from "@retrykit/adapters"
import { createRetryingFetch } from "@retrykit/adapters/http"
import {
  Backoff,
  type BatchIncompleteError,
  type InvalidPolicyError,
  Policy,
  type ResultRejectedError,
  Retry,
  type RetryTimeoutError
} from "@retrykit/core"
import * as Http from "@retrykit/core/Http"
import { type Duration, Effect, Schedule } from "effect"
import type { HttpClient, HttpClientError } from "effect/http"
import { typeOf } from "./typeOf.js"

type Busy = { _tag: "Busy"; waitMs: number }
type Gone = { _tag: "Gone" }
declare const load: Effect.Effect<number, Busy | Gone, "Db">
declare const audited: Schedule.Schedule<string, Busy, "AuditError", "Audit">
const second = Backoff.fixed("1s")

// The combinators keep a schedule's types.
typeOf(audited.pipe(Backoff.atLeast("1s"), Backoff.resetAfter("1m"))).is<typeof audited>()
typeOf(Backoff.resetAfter(audited, "1m")).is<typeof audited>()
export const reconnected = callWithRetry(() => 1, { resetAfter: "1m", minDelay: 100 })

// byTag checks its tags, gives each schedule its own errors, and collects their errors and services.
export const byTag = Backoff.byTag<Busy | Gone>({ Busy: Backoff.custom((_, { waitMs }) => waitMs) }, second)
typeOf(byTag).is<Schedule.Schedule<Duration.Duration, Busy | Gone>>()
typeOf(Retry.retry(load, Backoff.byTag({ Busy: second }))).is<Effect.Effect<number, Busy | Gone, "Db">>()
typeOf(load.pipe(Retry.retry(Backoff.byTag({ Busy: second })))).is<Effect.Effect<number, Busy | Gone, "Db">>()
typeOf(Retry.retry(load, Backoff.byTag({ Busy: audited, Gone: Schedule.recurs(1) }))).is<
  Effect.Effect<number, Busy | Gone | "AuditError", "Db" | "Audit">
>()
typeOf(Effect.retry(load, Backoff.byTag({ Busy: second }))).is<Effect.Effect<number, Busy | Gone, "Db">>()
export const timed = Retry.retry(load, Backoff.byTag({ AttemptTimeoutError: second }), { attemptTimeout: "1s" })
export const unchecked = callWithRetry(() => 1, Backoff.byTag({ Anything: second }))
// @ts-expect-error: no error has this tag
Backoff.byTag<Busy | Gone>({ Bussy: second })
// @ts-expect-error: nor this
export const misspelt = load.pipe(Retry.retry(Backoff.byTag({ Busy: second, Gon: second }), { timeout: 1 }))
// @ts-expect-error: nor in a pipe
export const misspeltInPipe = load.pipe(Retry.retry(Backoff.byTag({ Gon: second })))
// @ts-expect-error: this schedule reads another kind of error
export const mismatched = load.pipe(Retry.retry(Backoff.byTag({ Gone: audited })))

// A schedule that is written inline is one for the errors, whether or not options follow it.
export const inline = load.pipe(
  Retry.retry(
    Backoff.custom((_, error) => (error._tag === "Busy" ? error.waitMs : 1)),
    { name: "load" }
  )
)
export const made = Retry.failover(["eu"], () => load, Policy.make({}), { name: "load" })

// Batches.
type Row = { id: string }
declare const rows: ReadonlyArray<Row>
declare const put: (rows: Array<Row>) => Effect.Effect<ReadonlyArray<Row>, Busy, "Db">
export const batchOptions: BatchOptions<Row> = {
  onRetry: ({ result }) => typeOf(result).is<Array<Row> | undefined>(),
  onFailure: ({ remaining }) => typeOf(remaining).is<Array<Row>>()
}
typeOf(callWithBatch(rows, async (remaining) => (typeOf(remaining).is<Array<Row>>(), []), {}, batchOptions)).is<
  Promise<void>
>()
// @ts-expect-error: it returns the items, not their ids
void callWithBatch(rows, (remaining) => remaining.map(({ id }) => id))
// @ts-expect-error: it must return them
void callWithBatch(rows, async () => {})

type Cause = Busy | ResultRejectedError<Array<Row>> | InvalidPolicyError
export const batch = Retry.batch(rows, put, second)
typeOf(batch).is<Effect.Effect<void, BatchIncompleteError<Row, Cause>, "Db">>()
typeOf(
  Retry.batch(rows, put, second, {
    timeout: "1m",
    retryOn: ({ waitMs }) => waitMs < 100,
    onFailure: ({ remaining }) => put(remaining)
  })
).is<Effect.Effect<void, BatchIncompleteError<Row, Cause | RetryTimeoutError>, "Db">>()
// @ts-expect-error: a batch has no one result
export const polled = Retry.batch(rows, put, second, { until: () => true })

// Only "buffer" adds an error to a client, since a resumed body fails as any body does.
declare const client: HttpClient.HttpClient
export const buffering = client.pipe(Http.retry({}, { readBody: "buffer", maxBodyBytes: 1e6 }))
typeOf(buffering).is<HttpClient.HttpClient.With<HttpClientError.HttpClientError | Http.BodyTooLargeError>>()
typeOf(Http.retry(client, {}, { readBody: "resume" })).is<HttpClient.HttpClient>()
// @ts-expect-error: not a way to read a body
createRetryingFetch({}, { readBody: "stream" })
