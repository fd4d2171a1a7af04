/** What a user can do with the tasks of one name. */
import { Input } from "@retrykit/core/internal/index"
import * as Effect from "effect/Effect"
import { randomUUID } from "node:crypto"
import { InvalidTaskError, type RetryQueueError } from "../errors.js"
import type { ListOptions, PurgeFilter, RedriveFilter, Submitted, SubmitOptions, TaskRecord } from "../types.js"
import { type Definition, readPayload } from "./run/definition.js"
import { databaseError, explain } from "./explain.js"
import { newHistory, parseHistory, storedErrors } from "./run/history.js"
import { canBeHeld } from "./run/holds.js"
import { checkSize, encodePayload, parseIfValid } from "./json.js"
import { readId, readListOptions, readPurgeFilter, readRedriveFilter, readSubmitOptions } from "./arguments.js"
import type { Records, Row } from "./sql/records.js"

/** The tasks of one name. */
export interface Tasks<Payload> {
  /** Stores a task, unless its id is known. */
  submit(payload: Payload, options?: SubmitOptions): Effect.Effect<Submitted, InvalidTaskError | RetryQueueError>
  /** The task with this id, if it was submitted and its retention has not passed. */
  get(id: string): Effect.Effect<TaskRecord<Payload> | undefined, RetryQueueError>
  /** One page of tasks, in order of id. */
  list(options?: ListOptions): Effect.Effect<Array<TaskRecord<Payload>>, RetryQueueError>
  /** Cancels a pending or running task, and answers whether there was one. A running attempt is interrupted. */
  cancel(id: string): Effect.Effect<boolean, RetryQueueError>
  /** Makes a task that is waiting due at once, and answers whether there was one. */
  runNow(id: string): Effect.Effect<boolean, RetryQueueError>
  /** Deletes the finished tasks that match, a batch at a time, and answers with their number. */
  purge(filter: PurgeFilter): Effect.Effect<number, RetryQueueError>
  /** Starts the tasks that match afresh, a batch at a time, and answers with their number. */
  redrive(filter: RedriveFilter): Effect.Effect<number, RetryQueueError>
  /** Starts a dead or cancelled task afresh, and answers whether there was one. */
  redrive(id: string): Effect.Effect<boolean, RetryQueueError>
}

const toRecord = (row: Row): TaskRecord => {
  const history = parseHistory(row.history) ?? newHistory(Infinity)
  return {
    id: JSON.parse(row.id),
    state: row.state,
    reason: (row.state === "dead" && row.reason) || undefined,
    attempts: row.attempts,
    // For a task of format 1, this is the earliest time at which it is known to have been there.
    createdAt: new Date(Math.min(row.created_at ?? row.finished_at ?? row.due_at ?? Date.now(), history.startedAt)),
    nextAttemptAt: row.due_at === null ? undefined : new Date(row.due_at),
    errors: storedErrors(history),
    payload: parseIfValid(row.payload),
    result: parseIfValid(row.result)
  }
}

const readTask = (payload: unknown, options: unknown) =>
  Effect.try({
    try: () => {
      const { id = randomUUID(), delay } = readSubmitOptions(options)
      return { id: checkSize("id", id), delay, payload: encodePayload(payload) }
    },
    catch: (cause) =>
      cause instanceof InvalidTaskError ? cause : new InvalidTaskError({ message: explain(cause), cause })
  })

const query = <A>(doing: string, make: () => Effect.Effect<A, unknown>) =>
  Effect.mapError(Effect.suspend(make), databaseError(doing))

export const makeTasks = (records: Records, definition: Definition): Tasks<unknown> => {
  const redrive = (which: unknown) =>
    Input.isObject(which)
      ? query("redrive the tasks", () => records.redriveAll(readRedriveFilter(which)))
      : query("redrive the task", () => records.redrive(readId(which)))

  return {
    submit: Effect.fnUntraced(function* (payload, options) {
      const task = yield* readTask(payload, options)
      const { key } =
        definition.schema || definition.key
          ? yield* readPayload(definition, task.payload, "The payload does not match the schema")
          : { key: undefined }
      const holdable = canBeHeld(definition) ? { key } : undefined
      return { id: task.id, created: yield* query("store the task", () => records.insert({ ...task, holdable })) }
    }),
    get: (id) => query("read the task", () => Effect.map(records.get(readId(id)), ([row]) => row && toRecord(row))),
    list: (options) =>
      query("list the tasks", () => Effect.map(records.list(readListOptions(options)), (rows) => rows.map(toRecord))),
    cancel: (id) => query("cancel the task", () => records.cancel(readId(id))),
    runNow: (id) => query("move the task", () => records.runNow(readId(id))),
    purge: (filter) => query("purge the tasks", () => records.purge(readPurgeFilter(filter))),
    redrive: redrive as Tasks<unknown>["redrive"]
  }
}
