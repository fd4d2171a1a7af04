/** A stored row as a user sees it. */
import type { TaskRecord } from "../types.js"
import { parseIfValid } from "./json.js"
import { parseHistory, storedErrors } from "./run/history.js"
import type { Row } from "./sql/records.js"

const toDate = (time: number | null | undefined): Date | undefined =>
  typeof time === "number" ? new Date(time) : undefined

export const toRecord = (row: Row): TaskRecord => {
  const history = parseHistory(row.history)
  const errors = history ? storedErrors(history) : []
  // For a task of format 1, this is the earliest time at which it is known to have been there.
  const createdAt = Math.min(
    row.created_at ?? row.finished_at ?? row.due_at ?? Date.now(),
    history?.startedAt ?? Infinity,
    errors[0]?.failedAt.getTime() ?? Infinity
  )
  return {
    name: row.name,
    id: JSON.parse(row.id),
    state: row.state,
    reason: (row.state === "dead" && row.reason) || undefined,
    attempts: row.attempts,
    createdAt: new Date(createdAt),
    startedAt: row.attempts > 0 ? toDate(history?.startedAt) : undefined,
    finishedAt: toDate(row.finished_at),
    nextAttemptAt: toDate(row.due_at),
    errors,
    payload: parseIfValid(row.payload),
    result: parseIfValid(row.result)
  }
}
