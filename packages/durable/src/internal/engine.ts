/** A queue on a `SqlClient`. The Effect service and the Promise form each add only their way of calling a handler. */
import { Input } from "@retrykit/core/internal/index"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { SqlClient } from "effect/sql/SqlClient"
import * as Tracer from "effect/Tracer"
import { RetryQueueError } from "../errors.js"
import type { QueueStats, StopOptions } from "../types.js"
import type { Definition } from "./definition.js"
import { databaseError } from "./explain.js"
import { migrate } from "./format.js"
import { type QueueSettings, readStopOptions, states } from "./arguments.js"
import { makeStore } from "./store.js"
import { makeTable } from "./table.js"
import { makeTasks, type Tasks } from "./tasks.js"
import { makeWorker } from "./worker.js"

export interface Engine {
  /** Throws `InvalidPolicyError` for a name that is taken. */
  readonly define: (definition: Definition) => Tasks<unknown>
  readonly start: Effect.Effect<void, never, Scope.Scope>
  readonly stop: (options?: StopOptions) => Effect.Effect<void>
  readonly stats: Effect.Effect<QueueStats, RetryQueueError>
}

export const makeEngine = (settings: QueueSettings): Effect.Effect<Engine, RetryQueueError, SqlClient | Scope.Scope> =>
  Effect.gen(function* () {
    const sql = (yield* SqlClient).withoutTransforms()
    if (!sql.onDialectOrElse({ pg: () => true, sqlite: () => true, orElse: () => false })) {
      const message = `The queue needs PostgreSQL or SQLite, and the SqlClient's driver is ${sql.driver}`
      return yield* new RetryQueueError({ reason: "driver", message })
    }
    yield* Effect.mapError(migrate(sql), databaseError("set up the queue's tables"))

    const store = yield* makeStore(sql, settings)
    const table = makeTable(sql)
    const worker = yield* makeWorker(store, table, settings)
    const names = new Set<string>()

    const stats = Effect.map(table.counts, (rows) => {
      const counts = states.map((state) => [state, Number(rows.find((row) => row.state === state)?.count ?? 0)])
      return Object.fromEntries(counts) as QueueStats
    })

    return {
      define: (given) => {
        if (names.has(given.name)) throw Input.invalid("name", `${Input.show(given.name)} is already defined`)
        names.add(given.name)
        // Attempts run long after the transaction or the span in which their task was defined.
        const context = Context.omit(sql.transactionService, Tracer.ParentSpan)(given.context)
        const definition = { ...given, context }
        worker.add(definition)
        return makeTasks(sql, store, table, definition)
      },
      start: worker.start,
      stop: (options) => Effect.suspend(() => worker.stop(readStopOptions(options).timeout)),
      stats: Effect.mapError(stats, databaseError("count the tasks"))
    }
  })
