/**
 * A task's failures, which are the whole of its schedule's stored state. The last few are kept one by one; of older
 * ones only a count for each kind, so that the record stays small however long the task is retried.
 */
import { Durations, errorOf, type Failure, Input } from "@retrykit/core/internal/index"
import * as Duration from "effect/Duration"
import type { StoredError } from "../../types.js"
import { parseIfValid } from "../json.js"
import { kindOf, redactJson, type Snapshot, snapshot, snapshotValue, unredacted } from "./snapshot.js"

const MAX_RECENT = 20
const MAX_KINDS = 20

export interface Entry {
  readonly attempt: number
  at: number
  readonly error: Snapshot
  /** Present when the schedule's input is not the error: a refused result, or a thrown string. */
  readonly input?: { readonly value?: unknown }
  /** The error's `retryAfter` in milliseconds, if that was a `Duration`. */
  readonly retryAfter?: number
  /** The name of the error's class, unless that is `Error` or `Object`. */
  readonly class?: string
  /** Its secrets are hidden, which spares each later attempt the search. Older releases hid none. */
  readonly isRedacted?: true
  /** What the policy's functions made of the real failure, by topic. `null` stands for no answer. */
  decisions?: Record<string, number | null>
  /** The branches that it took, whether or not they are among the decisions. */
  branches?: Record<string, number | undefined>
}

export interface History {
  /** When the first attempt started. */
  readonly startedAt: number
  readonly older: Array<{ readonly first: Entry; count: number }>
  readonly recent: Array<Entry>
  /** The latest failure that `resetAfter` started afresh on: how many came before it, and how long its attempt took. */
  reset?: { readonly index: number; readonly lasted: number }
  /** The last failures from before a redrive. They are only shown: the schedule never sees them. */
  readonly earlier?: ReadonlyArray<Entry>
}

export const newHistory = (now: number): History => ({ startedAt: now, older: [], recent: [] })

/** A branch that was to be found again from the stored form may hang on what is now hidden, so it becomes a decision. */
const redactEntry = (entry: Entry): Entry => {
  if (entry.isRedacted) return entry
  const kept = { error: entry.error, ...(entry.input && { input: entry.input }) }
  const hidden = redactJson(kept) as typeof kept
  if (JSON.stringify(hidden) === JSON.stringify(kept)) return { ...entry, isRedacted: true }
  const branches = Object.entries(entry.branches ?? {}).map(([topic, branch]) => [topic, branch ?? null])
  return { ...entry, ...hidden, isRedacted: true, decisions: { ...Object.fromEntries(branches), ...entry.decisions } }
}

const redactHistory = (history: History): History => ({
  ...history,
  older: history.older.map(({ first, count }) => ({ first: redactEntry(first), count })),
  recent: history.recent.map(redactEntry),
  ...(history.earlier && { earlier: history.earlier.map(redactEntry) })
})

/** It hides the secrets that an older release stored. A history that is damaged counts as none. */
export const readHistory = (stored: unknown): History | undefined =>
  stored ? Input.inspect(stored as History, redactHistory) : undefined

export const parseHistory = (text: string | null): History | undefined => readHistory(parseIfValid(text))

const classOf = (input: unknown): string | undefined => {
  const name: unknown = Input.inspect(input as object, (error) => error.constructor.name)
  return typeof name === "string" && name !== "Error" && name !== "Object" ? name.slice(0, 100) : undefined
}

export const toEntry = (failure: Failure, at: number): Entry => {
  const { attempt, input } = failure
  const error = errorOf(failure)
  const value = failure._tag === "Refused" || !Input.isObject(input) ? { value: snapshotValue(input) } : undefined
  const hint = Input.inspect(input as Snapshot, ({ retryAfter }) =>
    Duration.isDuration(retryAfter) ? retryAfter : undefined
  )
  const className = value ? undefined : classOf(input)
  return {
    attempt,
    at,
    error: snapshot(Input.isObject(error) ? error : { message: String(error) }),
    ...(value && { input: value }),
    ...(hint && { retryAfter: Math.min(Duration.toMillis(hint), Durations.LONGEST) }),
    ...(className && { class: className }),
    isRedacted: true
  }
}

const branchesOf = (entry: Entry): string => JSON.stringify(entry.branches ?? null)

const sortOf = (entry: Entry): string => `${entry.class} ${kindOf(entry.input ? entry.input.value : entry.error)}`

/** Whether two failures have the same class, name, tag, code and status. */
export const isLike = (one: Entry, other: Entry): boolean => sortOf(one) === sortOf(other)

const kindOfEntry = (entry: Entry): string => `${branchesOf(entry)} ${sortOf(entry)}`

/** When there are too many kinds, a failure is at least counted with others that took the same branches. */
const groupOf = (older: History["older"], entry: Entry): History["older"][number] | undefined => {
  const alike = (by: (entry: Entry) => string) => older.findLast(({ first }) => by(first) === by(entry))
  return alike(kindOfEntry) ?? (older.length < MAX_KINDS ? undefined : (alike(branchesOf) ?? older[2 * MAX_KINDS - 1]))
}

export const append = ({ older, recent }: History, entry: Entry): void => {
  if (recent.push(entry) <= MAX_RECENT) return
  const first = recent.shift()!
  const group = groupOf(older, first)
  if (group) group.count++
  else older.push({ first, count: 1 })
}

/** A failure's stored form, as a schedule's input. A class cannot be stored, but `latest` may be of the same one. */
export const standIn = (entry: Entry, latest?: unknown): unknown => {
  const { error, input, retryAfter } = entry
  if (input) return input.value
  const isAlike = entry.class !== undefined && entry.class === classOf(latest)
  return Object.setPrototypeOf(
    { ...error, ...(retryAfter !== undefined && { retryAfter: Duration.millis(retryAfter) }) },
    isAlike ? Object.getPrototypeOf(latest) : Error.prototype
  )
}

/** The same for a schedule that reads its input itself, and so may go by a text that is hidden, if `latest` has its like. */
export const unredactedStandIn = (entry: Entry, latest: unknown): unknown =>
  entry.input
    ? unredacted(entry.input.value, latest)
    : standIn({ ...entry, error: unredacted(entry.error, latest) as Snapshot }, latest)

/** A failure's stored form, for `onFailure`. A schedule is given a refused result itself, and the hook an error with it. */
export const causeOfDeath = (entry: Entry): unknown => {
  const { input, ...thrown } = entry
  return input && entry.error._tag === "ResultRejectedError"
    ? standIn({ ...thrown, error: { ...entry.error, result: input.value } })
    : standIn(entry)
}

/**
 * Every failure, with a schedule's `now`. The first of each kind keeps its time, which a time limit counts from. The
 * rest of the older ones are spread evenly between those and the recent ones.
 */
export function* steps({ older, recent }: History): Generator<readonly [now: number, entry: Entry]> {
  for (const { first } of older) yield [first.at, first]
  const total = older.reduce((sum, group) => sum + group.count - 1, 0)
  let index = 0
  for (const { first, count } of older) {
    const start = older.at(-1)!.first.at
    for (let i = 1; i < count; i++) yield [start + ((recent[0]!.at - start) * index++) / total, first]
  }
  for (const entry of recent) yield [entry.at, entry]
}

export const afterRedrive = ({ earlier = [], recent }: History, now: number): History => ({
  ...newHistory(now),
  earlier: [...earlier, ...recent].slice(-MAX_RECENT)
})

export const storedErrors = ({ earlier = [], recent }: History): Array<StoredError> =>
  [...earlier, ...recent].map(({ attempt, at, error, input, retryAfter }) => ({
    ...error,
    // A thrown object may have a number or null for these.
    name: `${(error.name as string | null) ?? "Error"}`,
    message: `${(error.message as string | null) ?? ""}`,
    ...input,
    ...(retryAfter !== undefined && { retryAfter }),
    attempt,
    failedAt: new Date(at)
  }))
