/** A queue on a `SqlClient`. The Effect service and the Promise form each add only their way of calling a handler. */
import { Input } from "@retrykit/core/internal/index"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { SqlClient } from "effect/sql/SqlClient"
import * as Tracer from "effect/Tracer"
import { RetryQueueError } from "../errors.js"
import type { NameStats, QueueStats, StopOptions } from "../types.js"
import { makeDatabase } from "./sql/database.js"
import type { Definition } from "./run/definition.js"
import { databaseError } from "./explain.js"
import { ensureFormat } from "./sql/format.js"
import { type QueueSettings, readStopOptions } from "./arguments.js"
import { expire } from "./sql/changes.js"
import { makeParkedTasks } from "./sql/parkedTasks.js"
import { stats, statsByName } from "./stats.js"
import { makeStore } from "./sql/store.js"
import { makeTable } from "./sql/table.js"
import { makeTasks, type Tasks } from "./tasks.js"
import { makeWorker } from "./worker/worker.js"

export interface Engine {
  /** Throws `InvalidPolicyError` for a name that is taken. */
  readonly define: (definition: Definition) => Tasks<unknown>
  readonly start: Effect.Effect<void, never, Scope.Scope>
  readonly stop: (options?: StopOptions) => Effect.Effect<void>
  readonly stats: Effect.Effect<QueueStats, RetryQueueError>
  readonly statsByName: Effect.Effect<Array<NameStats>, RetryQueueError>
}

export const makeEngine = (settings: QueueSettings): Effect.Effect<Engine, RetryQueueError, SqlClient | Scope.Scope> =>
  Effect.gen(function* () {
    const sql = (yield* SqlClient).withoutTransforms()
    if (!sql.onDialectOrElse({ pg: () => true, sqlite: () => true, orElse: () => false })) {
      const message = `The queue needs PostgreSQL or SQLite, and the SqlClient's driver is ${sql.driver}`
      return yield* new RetryQueueError({ reason: "driver", message })
    }
    const tables = yield* Effect.mapError(ensureFormat(makeDatabase(sql)), databaseError("set up the queue's tables"))
    const { encoding } = tables

    // Behind a burst of the user's calls, leases would lapse and outcomes go unstored.
    const forWorker = makeDatabase(sql)
    const store = yield* makeStore(forWorker, settings)
    const worker = yield* makeWorker(store, makeTable(forWorker, encoding), settings)
    const names = new Set<string>()

    return {
      define: (given) => {
        if (names.has(given.name)) throw Input.invalid("name", `${Input.show(given.name)} is already defined`)
        names.add(given.name)
        // Attempts run long after the transaction or the span in which their task was defined.
        const context = Context.omit(sql.transactionService, Tracer.ParentSpan)(given.context)
        const definition = { ...given, context, hookLimit: Math.min(given.hookLimit, settings.lease) }
        worker.add({
          definition,
          parked: makeParkedTasks(forWorker, encoding, store, given.name),
          expire: expire(tables, given.name, settings.retention)
        })
        return makeTasks(tables, definition)
      },
      start: worker.start,
      stop: (options) => Effect.suspend(() => worker.stop(readStopOptions(options).timeout)),
      stats: stats(tables),
      statsByName: statsByName(tables)
    }
  })
