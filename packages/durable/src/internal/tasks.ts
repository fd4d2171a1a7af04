/** What a user can do with tasks. */
import { Input } from "@retrykit/core/internal/index"
import * as Effect from "effect/Effect"
import { randomUUID } from "node:crypto"
import { InvalidTaskError, type RetryQueueError } from "../errors.js"
import type { ListOptions, PurgeFilter, RedriveFilter, Submitted, SubmitOptions, TaskRecord } from "../types.js"
import { type Definition, readPayload } from "./run/definition.js"
import { databaseError, explain } from "./explain.js"
import { canBeHeld } from "./run/holds.js"
import { checkSize, encodePayload } from "./json.js"
import { readFilter, readId, readListOptions, readSubmitOptions, type Search } from "./arguments.js"
import { finished, states } from "./states.js"
import { toRecord } from "./record.js"
import { cancel, type Change, changeAll, changeOne, insert, purge, redrive, runNow } from "./sql/changes.js"
import type { Tables } from "./sql/format.js"
import { findRows, listRows } from "./sql/records.js"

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

export const getTask = (
  tables: Tables,
  name: string,
  id: unknown
): Effect.Effect<TaskRecord | undefined, RetryQueueError> =>
  query("read the task", () => Effect.map(findRows(tables, name, readId(id)), ([row]) => row && toRecord(row)))

export const listTasks = (
  tables: Tables,
  { state, after, ...search }: Search
): Effect.Effect<Array<TaskRecord>, RetryQueueError> => {
  const hasAge = (search.olderThan ?? search.newerThan) !== undefined
  const page = {
    ...search,
    states: state ? [state] : hasAge ? finished : states,
    after: after && { name: after.name, id_key: tables.encoding.indexed(after.id) }
  }
  return query("list the tasks", () => Effect.map(listRows(tables, page), (rows) => rows.map(toRecord)))
}

export const makeTasks = (tables: Tables, definition: Definition): Tasks<unknown> => {
  const { name } = definition
  const one = (doing: string, change: Change) => (id: unknown) =>
    query(doing, () => Effect.map(changeOne(tables, change, { name, id: readId(id) }), (count) => count > 0))
  const all = (doing: string, change: Change) => (filter: unknown) =>
    query(doing, () => {
      const { state, limit, ...rest } = readFilter(filter, change.fits.states)
      return changeAll(tables, change, { ...rest, name, states: [state] }, limit)
    })

  return {
    submit: Effect.fnUntraced(function* (payload, options) {
      const task = yield* readTask(payload, options)
      const { key } =
        definition.schema || definition.key
          ? yield* readPayload(definition, task.payload, "The payload does not match the schema")
          : { key: undefined }
      const holdable = canBeHeld(definition) ? { key } : undefined
      const count = yield* query("store the task", () => insert(tables, { ...task, name, holdable }))
      return { id: task.id, created: count > 0 }
    }),
    get: (id) => getTask(tables, name, id),
    list: (options) =>
      Effect.suspend(() => {
        const { after, ...rest } = readListOptions(options)
        return listTasks(tables, { ...rest, name, ...(after !== undefined && { after: { name, id: after } }) })
      }),
    cancel: one("cancel the task", cancel),
    runNow: one("move the task", runNow),
    purge: all("purge the tasks", purge),
    redrive: ((which: unknown) =>
      Input.isObject(which)
        ? all("redrive the tasks", redrive)(which)
        : one("redrive the task", redrive)(which)) as Tasks<unknown>["redrive"]
  }
}
