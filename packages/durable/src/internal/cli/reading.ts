/** The commands that only read. */
import { formatMillis } from "@retrykit/core/internal/index"
import * as Effect from "effect/Effect"
import type { StoredError, TaskRecord } from "../../types.js"
import { states } from "../states.js"
import { toRecord } from "../record.js"
import type { Cursor } from "../sql/filter.js"
import type { Tables } from "../sql/format.js"
import { findRows, listRows, type Row } from "../sql/records.js"
import { statsByName } from "../stats.js"
import { type FilterFlags, toCursor, toFilter } from "./flags.js"
import { CommandError, type Outcome } from "./outcome.js"
import { quoted, shortened, table } from "./text.js"

type Command = Effect.Effect<Outcome, unknown>

export const stats = (tables: Tables, { name }: FilterFlags): Command =>
  Effect.map(statsByName(tables), (all) => {
    const names = all.filter((each) => name === undefined || each.name === name)
    const sums = states.map((state) => names.reduce((sum, each) => sum + each[state], 0))
    const rows = names.map((each) => [
      each.name,
      ...states.map((state) => each[state]),
      each.oldestDueAge === undefined ? undefined : formatMillis(each.oldestDueAge)
    ])
    return {
      data: { total: Object.fromEntries(states.map((state, index) => [state, sums[index]])), names },
      lines: table([
        ["NAME", ...states.map((state) => state.toUpperCase()), "OLDEST DUE"],
        ...rows,
        ...(names.length === 1 ? [] : [["(total)", ...sums, ""]])
      ])
    }
  })

const summary = ({ name, message }: Pick<StoredError, "name" | "message">): string =>
  message ? `${name}: ${message}` : name

const listed = ({ name, id, state, reason, attempts, finishedAt, nextAttemptAt, errors }: TaskRecord) => {
  const last = errors.at(-1)
  return [
    name,
    shortened(id, 100),
    state,
    reason,
    attempts,
    finishedAt ?? nextAttemptAt,
    last && shortened(summary(last), 80)
  ]
}

export interface ListFlags extends FilterFlags {
  readonly limit?: number
  readonly after?: Cursor
}

export const PAGE = 100

export const list = (tables: Tables, { limit = PAGE, after, ...flags }: ListFlags): Command =>
  Effect.map(listRows(tables, { ...toFilter(flags, states), limit: limit + 1, after }), (rows) => {
    const tasks = rows.slice(0, limit).map(toRecord)
    const next = rows.length > limit ? toCursor(rows[limit - 1]!) : undefined
    const heads = ["NAME", "ID", "STATE", "REASON", "ATTEMPTS", "FINISHED OR DUE", "LAST ERROR"]
    return {
      data: { tasks, next },
      lines: tasks.length === 0 ? ["No tasks match."] : table([heads, ...tasks.map(listed)]),
      notes: next ? [`There are more. For the next page, add: --after ${next}`] : []
    }
  })

/** An id is unique only within a name, so one that several names have is refused. */
export const findOne = (
  tables: Tables,
  name: string | undefined,
  id: string
): Effect.Effect<Row | undefined, unknown> =>
  Effect.flatMap(findRows(tables, name, id), (rows) => {
    if (rows.length <= 1) return Effect.succeed(rows[0])
    const names = rows.map((row) => quoted(row.name)).join(", ")
    return Effect.fail(new CommandError("usage", `The id ${quoted(id)} is used by ${names}. Choose one with --name`))
  })

export const noSuchTask = (name: string | undefined, id: string): string =>
  `There is no task with the id ${quoted(id)}${name === undefined ? "" : ` and the name ${quoted(name)}`}`

const errorLines = ({ attempt, failedAt, name, message, ...details }: StoredError): Array<string> => [
  `  attempt ${attempt}  ${failedAt.toISOString()}  ${summary({ name, message })}`,
  ...(Object.keys(details).length > 0 ? [`    ${JSON.stringify(details)}`] : [])
]

const described = (task: TaskRecord): Array<string> => [
  ...table([
    ["Name", task.name],
    ["Id", task.id],
    ["State", task.reason ? `${task.state} (${task.reason})` : task.state],
    ["Attempts", task.attempts],
    ["Submitted", task.createdAt.toISOString()],
    ["Started", task.startedAt?.toISOString()],
    ["Finished", task.finishedAt?.toISOString()],
    ["Next attempt", task.nextAttemptAt?.toISOString()],
    ["Payload", JSON.stringify(task.payload)],
    ["Result", JSON.stringify(task.result)]
  ]),
  ...(task.errors.length > 0 ? ["Errors, oldest first", ...task.errors.flatMap(errorLines)] : [])
]

export const show = (tables: Tables, id: string, { name }: FilterFlags): Command =>
  Effect.flatMap(findOne(tables, name, id), (row) => {
    if (!row) return Effect.fail(new CommandError("noSuchTask", noSuchTask(name, id)))
    const task = toRecord(row)
    return Effect.succeed({ data: task, lines: described(task) })
  })
