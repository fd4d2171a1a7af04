/**
 * Waiting for another writer of a SQLite file. libSQL waits by blocking the thread, which is a deadlock if the writer
 * is in the same process. And a statement that gives up is never reset, after which its connection commits nothing.
 * So libSQL gets only a moment; then the connection is replaced, and the wait goes on with the event loop free.
 */
import type { LibsqlClientConfig } from "@effect/sql-libsql/LibsqlClient"
import { Input } from "@retrykit/core/internal/index"
import { setTimeout as sleep } from "node:timers/promises"

export type Libsql = LibsqlClientConfig.Live["liveClient"]

export const BUSY_TIMEOUT = 25

const MAX_BUSY_WAIT = 15_000

const isBusy = (error: unknown): boolean => Input.isObject(error) && String(error.code).startsWith("SQLITE_BUSY")

export const patient = (client: Libsql): Libsql => {
  const whenFree = async <A>(use: () => Promise<A>): Promise<A> => {
    const deadline = performance.now() + MAX_BUSY_WAIT
    for (;;) {
      try {
        return await use()
      } catch (error) {
        if (!isBusy(error) || client.closed) throw error
        client.reconnect()
        if (performance.now() > deadline) throw error
        await sleep(Math.random() * BUSY_TIMEOUT)
      }
    }
  }
  // These are all that Effect's client uses for our statements. A transaction takes its lock when it begins.
  const used: Pick<Libsql, "protocol" | "execute" | "batch" | "transaction"> = {
    protocol: client.protocol,
    execute: (statement: Parameters<Libsql["execute"]>[0]) => whenFree(() => client.execute(statement)),
    batch: (statements, mode) => whenFree(() => client.batch(statements, mode)),
    transaction: () => whenFree(() => client.transaction("write"))
  }
  return used as Libsql
}
