/** A new, empty database for each measurement, with the same durability settings for every contender. */
import * as LibsqlClient from "@effect/sql-libsql/LibsqlClient"
import * as PgClient from "@effect/sql-pg/PgClient"
import * as Effect from "effect/Effect"
import type { Layer } from "effect/Layer"
import * as Redacted from "effect/Redacted"
import { SqlClient } from "effect/sql/SqlClient"
import type { SqlError } from "effect/sql/SqlError"
import { randomBytes } from "node:crypto"
import { mkdtemp, rm } from "node:fs/promises"
import { tmpdir } from "node:os"
import { join } from "node:path"

const server = process.env.RETRYKIT_TEST_POSTGRES_URL

export const clientFor = (url: string): Layer<SqlClient, SqlError> =>
  url.startsWith("file:") ? LibsqlClient.layer({ url }) : PgClient.layer({ url: Redacted.make(url) })

export const execute = (url: string, statement: string): Promise<unknown> =>
  Effect.runPromise(SqlClient.use((sql) => sql.unsafe(statement)).pipe(Effect.provide(clientFor(url))))

export type WithDatabase = <A>(use: (url: string) => Promise<A>) => Promise<A>

const withSqlite: WithDatabase = async (use) => {
  const directory = await mkdtemp(join(tmpdir(), "retrykit-bench-"))
  const url = `file:${join(directory, "bench.db")}`
  await execute(url, "PRAGMA journal_mode = WAL")
  return use(url).finally(() => rm(directory, { recursive: true }))
}

const withPostgres =
  (server: string): WithDatabase =>
  async (use) => {
    const name = `retrykit_bench_${randomBytes(6).toString("hex")}`
    await execute(server, `CREATE DATABASE ${name}`)
    const url = Object.assign(new URL(server), { pathname: name }).href
    return use(url).finally(() => execute(server, `DROP DATABASE ${name}`))
  }

export const databases: Record<string, WithDatabase> = {
  SQLite: withSqlite,
  ...(server && { PostgreSQL: withPostgres(server) })
}
