/**
 * A task's failures, which are the whole of its schedule's stored state. The last few are kept one by one; of older
 * ones only a count for each kind, so that the record stays small however long the task is retried.
 */
import { Durations, errorOf, type Failure, Input } from "@retrykit/core/internal/index"
import * as Duration from "effect/Duration"
import type { StoredError } from "../types.js"
import { parseIfValid } from "./json.js"
import { kindOf, type Snapshot, snapshot, snapshotValue } from "./snapshot.js"

const MAX_RECENT = 20
const MAX_KINDS = 20

export interface Entry {
  readonly attempt: number
  readonly at: number
  readonly error: Snapshot
  /** Present when the schedule's input is not the error: a refused result, or a thrown string. */
  readonly input?: { readonly value?: unknown }
  /** The error's `retryAfter` in milliseconds, if that was a `Duration`. */
  readonly retryAfter?: number
}

export interface History {
  /** When the first attempt started. */
  readonly startedAt: number
  readonly older: Array<{ readonly first: Entry; count: number }>
  readonly recent: Array<Entry>
}

export const parseHistory = (text: string | null, now: number): History =>
  (parseIfValid(text) as History | undefined) ?? { startedAt: now, older: [], recent: [] }

export const toEntry = (failure: Failure, at: number): Entry => {
  const { attempt, input } = failure
  const error = errorOf(failure)
  const value = failure._tag === "Refused" || !Input.isObject(input) ? { value: snapshotValue(input) } : undefined
  const hint = Input.isObject(input) ? input.retryAfter : undefined
  return {
    attempt,
    at,
    error: snapshot(Input.isObject(error) ? error : { message: String(error) }),
    ...(value && { input: value }),
    ...(Duration.isDuration(hint) && { retryAfter: Math.min(Duration.toMillis(hint), Durations.LONGEST) })
  }
}

const kindOfEntry = (entry: Entry): string => kindOf(entry.input ? entry.input.value : entry.error)

export const append = ({ older, recent }: History, entry: Entry): void => {
  if (recent.push(entry) <= MAX_RECENT) return
  const first = recent.shift()!
  const kind = kindOfEntry(first)
  const group = older.find((other) => kindOfEntry(other.first) === kind) ?? older[MAX_KINDS - 1]
  if (group) group.count++
  else older.push({ first, count: 1 })
}

const inputOf = ({ error, input, retryAfter }: Entry): unknown =>
  input
    ? input.value
    : Object.assign(
        Object.create(Error.prototype),
        error,
        retryAfter !== undefined && { retryAfter: Duration.millis(retryAfter) }
      )

/**
 * Every failure as a schedule's `now` and input. The first of each kind keeps its time, which a time limit counts from.
 * The rest of the older ones are spread evenly between those and the recent ones.
 */
export function* steps({ older, recent }: History): Generator<readonly [now: number, input: unknown]> {
  for (const { first } of older) yield [first.at, inputOf(first)]
  const total = older.reduce((sum, group) => sum + group.count - 1, 0)
  let index = 0
  for (const { first, count } of older) {
    const start = older.at(-1)!.first.at
    const input = inputOf(first)
    for (let i = 1; i < count; i++) yield [start + ((recent[0]!.at - start) * index++) / total, input]
  }
  for (const entry of recent) yield [entry.at, inputOf(entry)]
}

export const storedErrors = ({ recent }: History): Array<StoredError> =>
  recent.map(({ attempt, at, error, input, retryAfter }) => ({
    name: "Error",
    message: "",
    ...error,
    ...input,
    ...(retryAfter !== undefined && { retryAfter }),
    attempt,
    failedAt: new Date(at)
  }))
