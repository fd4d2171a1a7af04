/** Looking at a queue without changing it. */
import * as Context from "effect/Context"
import { readInspectOptions, readName, readSearchOptions } from "./internal/arguments.js"
import { openSession } from "./internal/session.js"
import { connectToExisting } from "./internal/sql/connect.js"
import { stats, statsByName } from "./internal/stats.js"
import { getTask, listTasks } from "./internal/tasks.js"
import type { ListOptions, NameStats, QueueStats, TaskRecord } from "./types.js"

/** The options of {@link inspectRetryQueue}. */
export interface InspectOptions {
  /** As for `openRetryQueue`. Default: `"file:retries.db"`. */
  readonly url?: string | URL | undefined
}

/** The options of an inspector's `list`. */
export interface SearchOptions extends Omit<ListOptions, "after"> {
  /** Default: every name. */
  readonly name?: string | undefined
  /** The last task of the page before. */
  readonly after?: Pick<TaskRecord, "name" | "id"> | undefined
}

/** A view of the tasks of every name. Disposing of it closes it. */
export interface Inspector extends AsyncDisposable {
  /** The task with this name and id. */
  get(name: string, id: string): Promise<TaskRecord | undefined>
  /** One page of tasks, in order of name and then id. */
  list(options?: SearchOptions): Promise<Array<TaskRecord>>
  /** Counts the tasks in each state. */
  stats(): Promise<QueueStats>
  /** Counts the tasks of each name, and says how far behind its workers are. */
  statsByName(): Promise<Array<NameStats>>
  /** Disconnects. */
  close(): Promise<void>
}

/**
 * Opens a queue for reading only. It takes an older format as it is, and fails with the reason `"not-found"` where
 * there is no queue.
 *
 * @example
 * ```ts
 * import { inspectRetryQueue } from "@retrykit/durable"
 *
 * const queue = await inspectRetryQueue({ url: "file:retries.db" })
 * console.table(await queue.list({ state: "dead", newerThan: "2h" }), ["name", "id", "reason"])
 * await queue.close()
 * ```
 */
export const inspectRetryQueue = async (options?: InspectOptions): Promise<Inspector> => {
  const { url } = readInspectOptions(options)
  const { opened: tables, run, disconnect } = await openSession(connectToExisting(url, "read"), Context.empty())
  return {
    get: async (name, id) => run(getTask(tables, readName(name), id)),
    list: async (searchOptions) => run(listTasks(tables, readSearchOptions(searchOptions))),
    stats: () => run(stats(tables)),
    statsByName: () => run(statsByName(tables)),
    close: disconnect,
    [Symbol.asyncDispose]: disconnect
  }
}
