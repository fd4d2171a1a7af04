/** Which tasks a call is about, as SQL. */
import type { Reason } from "@retrykit/core/internal/index"
import type { Fragment } from "effect/sql/Statement"
import type { TaskState } from "../../types.js"
import { finished } from "../states.js"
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

const timeOf = ({ sql, now }: Tables, { at }: Filter): Fragment =>
  at === undefined ? sql`(SELECT ${now})` : sql`CAST(${at} AS DOUBLE PRECISION)`

/** The filter's conditions on a time, if it has any. */
export const ageLimits = (tables: Tables, filter: Filter, since: Fragment): Array<Fragment> => {
  const { sql } = tables
  const { olderThan, newerThan = Infinity } = filter
  return [
    ...(olderThan === undefined ? [] : [sql`${since} <= ${timeOf(tables, filter)} - ${olderThan}`]),
    ...(newerThan === Infinity ? [] : [sql`${since} > ${timeOf(tables, filter)} - ${newerThan}`])
  ]
}

export const matching = (tables: Tables, filter: Filter): Fragment => {
  const { sql, encoding } = tables
  const { states, name, id, reason, isWaiting } = filter
  return sql.and([
    sql.in("state", states),
    ...(name === undefined ? [] : [sql`name = ${name}`]),
    ...(id === undefined ? [] : [sql`id_key = ${encoding.indexed(id)}`]),
    ...(reason ? [sql`${reasonOf(tables)} = ${reason} AND state = 'dead'`] : []),
    ...ageLimits(tables, filter, sql`COALESCE(finished_at, ${createdAt(tables)})`),
    ...(isWaiting ? [sql`due_at > ${timeOf(tables, filter)}`] : [])
  ])
}

/** Those of these tasks that meet `condition`. In a `CASE`, it cannot draw the planner away from the primary key. */
export const amongThese = ({ sql }: Tables, messageIds: ReadonlyArray<string>, condition: Fragment): Fragment =>
  sql`${sql.in("ticket", messageIds)} AND CASE WHEN ${condition} THEN TRUE END`

/**
 * Selects `ticket`, `name` and `id_key` of a page. It merges a page from each state's part of the index, since no other
 * index has the tasks in order. `candidates`, if they are known, are all the finished tasks that can match.
 */
export const pageOf = (tables: Tables, page: Page, candidates?: ReadonlyArray<string>): Fragment => {
  const { sql } = tables
  const { after } = page
  const from = !after
    ? sql`TRUE`
    : after.name === page.name
      ? sql`id_key > ${after.id_key}`
      : sql`(name, id_key) > (${after.name}, ${after.id_key})`
  const first = sql.literal(`ORDER BY name, id_key LIMIT ${page.limit}`)
  const pages = page.states.map((state) => {
    const condition = sql`${matching(tables, { ...page, states: [state] })} AND ${from}`
    const where = candidates && finished.includes(state) ? amongThese(tables, candidates, condition) : condition
    return sql`SELECT * FROM (SELECT ticket, name, id_key FROM retrykit_tasks WHERE ${where} ${first}) AS page`
  })
  return sql`${sql.join(" UNION ALL ", false)(pages)} ${first}`
}
