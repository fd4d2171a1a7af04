/** The statements that read tasks for a user. They change nothing, and take any format as it is. */
import type { Reason } from "@retrykit/core/internal/index"
import * as Effect from "effect/Effect"
import type { SqlClient } from "effect/sql/SqlClient"
import type { SqlError } from "effect/sql/SqlError"
import type { Fragment } from "effect/sql/Statement"
import type { TaskState } from "../../types.js"
import { states } from "../states.js"
import type { Query } from "./database.js"
import { ageLimits, createdAt, type Cursor, type Filter, matching, type Page, pageOf, reasonOf } from "./filter.js"
import type { Tables } from "./format.js"

/** `id`, `payload`, `history` and `result` are JSON text. Times are milliseconds since 1970. */
export interface Row extends Cursor {
  readonly id: string
  readonly state: TaskState
  readonly attempts: number
  readonly due_at: number | null
  /** Missing from some tasks of format 1. */
  readonly created_at: number | null
  readonly finished_at: number | null
  readonly reason: Reason | null
  readonly payload: string
  readonly history: string | null
  readonly result: string | null
}

export interface Count {
  readonly name: string
  readonly state: TaskState
  readonly count: number | bigint
}

export interface Lateness {
  readonly name: string
  /** How long ago the first of the name's pending tasks fell due. It is negative if none has. */
  readonly age: number
}

const rows = (tables: Tables, where: Fragment): Query<Row> =>
  tables.read(tables.sql<Row>`
    SELECT name, id_key, id, state, attempts, due_at, ${createdAt(tables)} AS created_at, finished_at,
      ${reasonOf(tables)} AS reason, payload, history, result
    FROM retrykit_tasks WHERE ${where} ORDER BY name, id_key`)

/** With no name, the task of each name that has this id. */
export const findRows = (tables: Tables, name: string | undefined, id: string): Query<Row> => {
  const { sql, encoding } = tables
  return rows(tables, sql`id_key = ${encoding.indexed(id)} ${name === undefined ? sql`` : sql`AND name = ${name}`}`)
}

const FEW = 2000

/** The finished tasks of the filter's age, if they are few. A search in order of id would read every task to find them. */
const fewOfThatAge = (tables: Tables, filter: Filter): Effect.Effect<Array<string> | undefined, SqlError> => {
  const { sql, among, read } = tables
  const limits = ageLimits(tables, filter, sql`finished_at`)
  if (limits.length === 0) return Effect.undefined
  // The index of finishing times begins with the name, so this steps through it from one name to the next.
  const firstName = sql`SELECT MIN(name) FROM retrykit_tasks WHERE finished_at IS NOT NULL`
  const everyName = sql`WITH RECURSIVE names (found) AS (
      ${firstName} UNION ALL SELECT (${firstName} AND name > found) FROM names WHERE found IS NOT NULL
    ) SELECT found FROM names`
  const found = read(sql<{ ticket: string }>`
    SELECT ticket FROM retrykit_tasks
    WHERE name ${filter.name === undefined ? among(everyName) : sql`= ${filter.name}`} AND ${sql.and(limits)}
    ORDER BY name, finished_at LIMIT ${sql.literal(`${FEW}`)}`)
  return Effect.map(found, (tasks) => (tasks.length < FEW ? tasks.map(({ ticket }) => ticket) : undefined))
}

export const listRows = (tables: Tables, page: Page): Query<Row> =>
  Effect.flatMap(fewOfThatAge(tables, page), (candidates) => {
    const { sql, among } = tables
    return rows(tables, sql`ticket ${among(sql`SELECT ticket FROM (${pageOf(tables, page, candidates)}) AS chosen`)}`)
  })

export const countRows = (tables: Tables, filter: Filter): Effect.Effect<number, SqlError> =>
  Effect.map(
    tables.read(tables.sql<Count>`SELECT COUNT(*) AS count FROM retrykit_tasks WHERE ${matching(tables, filter)}`),
    ([row]) => Number(row!.count)
  )

/** SQLite counts a range of an index in half the time that it takes to group it. So this steps from name to name. */
const countsByRange = (sql: SqlClient) => sql<Count>`
  WITH RECURSIVE ranges (its_state, its_name) AS (
    SELECT column1, '' FROM (VALUES ${sql.csv(states.map((state) => sql`(${state})`))})
    UNION ALL
    SELECT its_state, (SELECT MIN(name) FROM retrykit_tasks WHERE state = its_state AND name > its_name)
    FROM ranges WHERE its_name IS NOT NULL
  )
  SELECT its_name AS name, its_state AS state,
    (SELECT COUNT(*) FROM retrykit_tasks WHERE state = its_state AND name = its_name) AS count
  FROM ranges WHERE its_name <> '' ORDER BY its_name`

export const counts = ({ sql, read }: Tables): Query<Count> =>
  read(
    sql.onDialectOrElse({
      pg: () =>
        sql<Count>`SELECT name, state, COUNT(*) AS count FROM retrykit_tasks GROUP BY state, name ORDER BY name`,
      orElse: () => countsByRange(sql)
    })
  )

export const lateness = ({ sql, now, read }: Tables): Query<Lateness> => {
  const isPending = sql.onDialectOrElse({
    pg: () => sql`state = 'pending'`,
    // This has SQLite read the rows in their order on disk. In that of the index, it would load each page many times.
    orElse: () => sql`rowid IN (SELECT rowid FROM retrykit_tasks WHERE state = 'pending')`
  })
  return read(
    sql<Lateness>`SELECT name, ${now} - MIN(due_at) AS age FROM retrykit_tasks WHERE ${isPending} GROUP BY name`
  )
}

export const currentTime = ({ sql, now, read }: Tables): Effect.Effect<number, SqlError> =>
  Effect.map(read(sql<{ time: number }>`SELECT ${now} AS time`), ([row]) => row!.time)
