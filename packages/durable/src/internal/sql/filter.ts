/** Which tasks a call is about, as SQL. */
import type { Reason } from "@retrykit/core/internal/index"
import type { Fragment } from "effect/sql/Statement"
import type { TaskState } from "../../types.js"
import type { Tables } from "./format.js"
import { offeredAt } from "./store.js"

/** A task must meet all of it. Its age is the milliseconds since it finished or, until then, since it was submitted. */
export interface Filter {
  readonly states: ReadonlyArray<TaskState>
  readonly name?: string | undefined
  readonly id?: string | undefined
  readonly reason?: Reason | undefined
  readonly olderThan?: number | undefined
  readonly newerThan?: number | undefined
  /** The time that ages are taken at. Default: now. */
  readonly at?: number | undefined
  /** Only tasks that are not due yet. */
  readonly isWaiting?: boolean | undefined
}

/** A place in the order of tasks, which is by name and then by id. */
export interface Cursor {
  readonly name: string
  readonly id_key: string
}

export interface Page extends Filter {
  readonly limit: number
  readonly after?: Cursor | undefined
}

/** Format 1 has no column for it, and its workers leave the column empty. */
export const createdAt = ({ sql, version }: Tables): Fragment =>
  version === 1 ? offeredAt(sql) : sql`COALESCE(created_at, ${offeredAt(sql)})`

export const reasonOf = ({ sql, version }: Tables): Fragment => sql.literal(version === 1 ? "NULL" : "reason")

export const matching = (tables: Tables, filter: Filter): Fragment => {
  const { sql, now, encoding } = tables
  const { states, name, id, reason, olderThan, newerThan = Infinity, at, isWaiting } = filter
  const time = at === undefined ? sql`(SELECT ${now})` : sql`CAST(${at} AS DOUBLE PRECISION)`
  const age = sql`${time} - COALESCE(finished_at, ${createdAt(tables)})`
  return sql.and([
    sql.in("state", states),
    ...(name === undefined ? [] : [sql`name = ${name}`]),
    ...(id === undefined ? [] : [sql`id_key = ${encoding.indexed(id)}`]),
    ...(reason ? [sql`${reasonOf(tables)} = ${reason} AND state = 'dead'`] : []),
    ...(olderThan === undefined ? [] : [sql`${age} >= ${olderThan}`]),
    ...(newerThan === Infinity ? [] : [sql`${age} < ${newerThan}`]),
    ...(isWaiting ? [sql`due_at > ${time}`] : [])
  ])
}

/**
 * Selects `ticket`, `name` and `id_key` of a page. It merges a page from each state's part of the index, since no other
 * index has the tasks in order.
 */
export const pageOf = (tables: Tables, page: Page): Fragment => {
  const { sql } = tables
  const { after } = page
  const from = !after
    ? sql`TRUE`
    : after.name === page.name
      ? sql`id_key > ${after.id_key}`
      : sql`(name, id_key) > (${after.name}, ${after.id_key})`
  const first = sql.literal(`ORDER BY name, id_key LIMIT ${page.limit}`)
  const pages = page.states.map(
    (state) => sql`SELECT * FROM (
      SELECT ticket, name, id_key FROM retrykit_tasks
      WHERE ${matching(tables, { ...page, states: [state] })} AND ${from} ${first}
    ) AS page`
  )
  return sql`${sql.join(" UNION ALL ", false)(pages)} ${first}`
}
