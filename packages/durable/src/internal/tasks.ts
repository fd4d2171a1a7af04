/** What a user can do with the tasks of one name. */
import * as Effect from "effect/Effect"
import type { SqlClient } from "effect/sql/SqlClient"
import { randomUUID } from "node:crypto"
import { InvalidTaskError, type RetryQueueError } from "../errors.js"
import type { ListOptions, Submitted, SubmitOptions, TaskRecord } from "../types.js"
import { decodePayload, type Definition } from "./definition.js"
import { databaseError, explain } from "./explain.js"
import { parseHistory, storedErrors } from "./history.js"
import { checkSize, encodePayload, parseIfValid } from "./json.js"
import { readId, readListOptions, readSubmitOptions } from "./arguments.js"
import type { Store } from "./store.js"
import type { Row, Table } from "./table.js"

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
  /** Starts a dead or cancelled task afresh, and answers whether there was one. */
  redrive(id: string): Effect.Effect<boolean, RetryQueueError>
}

const toRecord = (row: Row): TaskRecord => ({
  id: JSON.parse(row.id),
  state: row.state,
  attempts: row.attempts,
  nextAttemptAt: row.due_at === null ? undefined : new Date(row.due_at),
  errors: storedErrors(parseHistory(row.history, 0)),
  payload: parseIfValid(row.payload),
  result: parseIfValid(row.result)
})

const readTask = (payload: unknown, options: unknown) =>
  Effect.try({
    try: () => ({ id: checkSize("id", readSubmitOptions(options).id ?? randomUUID()), text: encodePayload(payload) }),
    catch: (cause) =>
      cause instanceof InvalidTaskError ? cause : new InvalidTaskError({ message: explain(cause), cause })
  })

const query = <A>(doing: string, make: () => Effect.Effect<A, unknown>) =>
  Effect.mapError(Effect.suspend(make), databaseError(doing))

export const makeTasks = (sql: SqlClient, store: Store, table: Table, definition: Definition): Tasks<unknown> => {
  const { name, schema, context } = definition

  /** A task and the store's row for it are written together or not at all. */
  const enqueue = (write: (ticket: string) => Effect.Effect<boolean, unknown>) => {
    const ticket = randomUUID()
    return sql.withTransaction(
      Effect.tap(write(ticket), (written) => (written ? store.offer(name, ticket) : Effect.void))
    )
  }

  return {
    submit: Effect.fnUntraced(function* (payload, options) {
      const { id, text } = yield* readTask(payload, options)
      if (schema) {
        yield* Effect.provideContext(decodePayload(definition, text, "The payload does not match the schema"), context)
      }
      const created = yield* query("store the task", () => enqueue((ticket) => table.insert(name, id, ticket, text)))
      return { id, created }
    }),
    get: (id) => query("read the task", () => Effect.map(table.get(name, readId(id)), ([row]) => row && toRecord(row))),
    list: (options) =>
      query("list the tasks", () =>
        Effect.map(table.list(name, readListOptions(options)), (rows) => rows.map(toRecord))
      ),
    cancel: (id) => query("cancel the task", () => table.cancel(name, readId(id))),
    redrive: (id) => query("redrive the task", () => enqueue((ticket) => table.redrive(name, readId(id), ticket)))
  }
}
