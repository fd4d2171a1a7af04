/** The states of a task, and the reasons for which it may die. */
import type { Reason } from "@retrykit/core/internal/index"
import type { TaskState } from "../types.js"

export const unfinished: ReadonlyArray<TaskState> = ["pending", "running"]

export const finished: ReadonlyArray<TaskState> = ["succeeded", "dead", "cancelled"]

export const states: ReadonlyArray<TaskState> = [...unfinished, ...finished]

export const reasons: ReadonlyArray<string> = Object.keys({
  exhausted: true,
  "not-retryable": true,
  budget: true,
  "circuit-open": true,
  timeout: true,
  aborted: true,
  "queue-full": true,
  shutdown: true
} satisfies Record<Reason, true>)
