/** A new, empty database for each test: a SQLite file, or a schema of the PostgreSQL server in the environment. */
import * as LibsqlClient from "@effect/sql-libsql/LibsqlClient"
import * as PgClient from "@effect/sql-pg/PgClient"
import { type OpenOptions, openRetryQueue, type Queue, type TaskRecord, type Tasks } from "@retrykit/durable"
import * as Effect from "effect/Effect"
import type * as Layer from "effect/Layer"
import * as Redacted from "effect/Redacted"
import { SqlClient } from "effect/sql/SqlClient"
import { randomBytes } from "node:crypto"
import { mkdtempSync, readFileSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { describe, expect, type TestContext, vi } from "vitest"

/** It only ends a test that hangs. On a loaded machine, a sound one with real processes can take over a minute. */
const PATIENCE = 240_000

vi.setConfig({ testTimeout: PATIENCE + 30_000, hookTimeout: PATIENCE })

/** The driver gives a connection 5 s, which a loaded machine can exceed. */
export const withNoHurry = (url: string | undefined) =>
  url && `${url}${url.includes("?") ? "&" : "?"}connect_timeout=200`

export const postgresUrl = withNoHurry(process.env.RETRYKIT_TEST_POSTGRES_URL)

export interface Database {
  readonly url: string
  /** A directory that is removed after the test. */
  readonly directory: string
  readonly client: Layer.Layer<SqlClient, unknown>
  /** What the queues from `open` have warned of. */
  readonly warnings: Array<string>
  /** Opens a queue that is closed after the test. */
  open(options?: OpenOptions): Promise<Queue>
  query(statement: string): Promise<ReadonlyArray<Record<string, unknown>>>
  /** Runs a statement in a transaction that stays open, until the answer is called or the test ends. */
  holding(statement: string): Promise<() => Promise<void>>
}

const clientFor = (url: string): Layer.Layer<SqlClient, unknown> => {
  const sqlite = { url, timeout: 5000 }
  return url.startsWith("file:") ? LibsqlClient.layer(sqlite) : PgClient.layer({ url: Redacted.make(url) })
}

const query = (url: string, statement: string) =>
  Effect.runPromise(SqlClient.use((sql) => sql.unsafe<{}>(statement)).pipe(Effect.provide(clientFor(url))))

/** `url`, with one more setting for its PostgreSQL sessions. */
export const withSetting = (url: string, setting: string): string => {
  const parsed = new URL(url)
  parsed.searchParams.set("options", `${parsed.searchParams.get("options") ?? ""} -c ${setting}`.trim())
  return parsed.href
}

const database = (test: TestContext, urlIn: (directory: string) => string): Database => {
  const directory = mkdtempSync(join(tmpdir(), "retrykit-durable-"))
  test.onTestFinished(() => rmSync(directory, { recursive: true, force: true }))
  const url = urlIn(directory)
  const warnings: Array<string> = []
  const logger = { info: () => {}, warn: (line: string) => void warnings.push(line) }
  return {
    url,
    directory,
    warnings,
    client: clientFor(url),
    query: (statement) => query(url, statement),
    holding: async (statement) => {
      const [held, over] = [gate(), gate()]
      const wait = Effect.promise(() => (held.open(), over.opened))
      const transaction = SqlClient.use((sql) => sql.withTransaction(Effect.andThen(sql.unsafe(statement), wait)))
      const ended = Effect.runPromise(Effect.provide(transaction, clientFor(url)))
      await Promise.race([held.opened, ended])
      const release = () => (over.open(), ended)
      test.onTestFinished(release)
      return release
    },
    open: async (options) => {
      const queue = await openRetryQueue({ url, pollInterval: 100, logger, ...options })
      test.onTestFinished(() => queue.close({ timeout: 0 }))
      return queue
    }
  }
}

export const sqlite = async (test: TestContext): Promise<Database> =>
  database(test, (directory) => `file:${join(directory, "queue.db")}`)

export const postgres = async (test: TestContext, server = postgresUrl!): Promise<Database> => {
  const schema = `retrykit_test_${randomBytes(6).toString("hex")}`
  await query(server, `CREATE SCHEMA ${schema}`)
  test.onTestFinished(() => query(server, `DROP SCHEMA ${schema} CASCADE`).then(() => {}))
  return database(test, () => withSetting(server, `search_path=${schema}`))
}

/** For what a schema cannot have of its own, such as an encoding. */
export const ownDatabase = async (test: TestContext, settings = ""): Promise<Database> => {
  const name = `retrykit_test_${randomBytes(6).toString("hex")}`
  await query(postgresUrl!, `CREATE DATABASE ${name} ${settings}`)
  test.onTestFinished(() => query(postgresUrl!, `DROP DATABASE ${name} WITH (FORCE)`).then(() => {}))
  return database(test, () => Object.assign(new URL(postgresUrl!), { pathname: name }).href)
}

/** The fixtures are dumps of what the first release of each format wrote. They are never regenerated. */
export const restore = async (database: Database, version: number): Promise<void> => {
  const dialect = database.url.startsWith("file:") ? "sqlite" : "postgres"
  const dump = readFileSync(new URL(`../fixtures/version-${version}.${dialect}.sql`, import.meta.url), "utf8")
  const statements = dump.split(/;\n/).filter((text) => text.trim())
  const restoring = SqlClient.use((sql) => Effect.forEach(statements, (statement) => sql.unsafe(statement)))
  await Effect.runPromise(Effect.provide(restoring, database.client))
}

/** Declares the same tests for each database. They mostly wait, so they run side by side. */
export const onEachDatabase = (tests: (create: (test: TestContext) => Promise<Database>) => void): void => {
  describe("on SQLite", { concurrent: true }, () => tests(sqlite))
  describe("on PostgreSQL", { concurrent: true, skip: !postgresUrl }, () => tests(postgres))
}

export const eventually = <A>(check: () => A | Promise<A>): Promise<A> =>
  vi.waitFor(check, { timeout: PATIENCE, interval: 60 })

/** The task, once it matches `shape`. */
export const reaches = <P>(tasks: Tasks<P>, id: string, shape: object): Promise<TaskRecord<P>> =>
  eventually(async () => {
    const task = await tasks.get(id)
    expect(task).toMatchObject(shape)
    return task!
  })

export const raise = (error: unknown): never => {
  throw error
}

/** A promise that the test resolves. */
export const gate = (): { readonly opened: Promise<void>; readonly open: () => void } => {
  let open!: () => void
  return { opened: new Promise<void>((resolve) => (open = resolve)), open }
}
