/** Reading the arguments of a queue and of the calls on its tasks. Every reader here throws `InvalidPolicyError`. */
import { InvalidPolicyError } from "@retrykit/core/Errors"
import { Durations, Input, lineLogger, type Logger, type Reason } from "@retrykit/core/internal/index"
import * as Effect from "effect/Effect"
import type { TaskState } from "../types.js"
import { type PostgresTarget, readPostgresUrl } from "./sql/postgresUrl.js"

/** Turns a reader's throw into a typed failure. */
export const reading = <A>(read: () => A): Effect.Effect<A, InvalidPolicyError> =>
  Effect.catchDefect(Effect.sync(read), (error) =>
    error instanceof InvalidPolicyError ? Effect.fail(error) : Effect.die(error)
  )

const withDefaults =
  <A, D>(fields: Input.Fields<A>, defaults: D) =>
  (options: unknown): D & Partial<A> => ({ ...defaults, ...Input.read(Input.record(fields), options, "options") })

// The queue

export interface QueueSettings {
  readonly lease: number
  readonly pollInterval: number
  readonly retention: number
}

const upToADay = (min: number): Input.Reader<number> =>
  Input.reader(`a duration from ${min} ms to 1 day, such as "30s"`, (value) => {
    const millis = Durations.toMillis(value)
    return millis !== undefined && millis >= min && millis <= 864e5 ? millis : undefined
  })

const queueFields = { lease: upToADay(1000), pollInterval: upToADay(1), retention: Durations.limit }

const queueDefaults: QueueSettings = { lease: 30_000, pollInterval: 1000, retention: 7 * 864e5 }

export const readQueueOptions: (options: unknown) => QueueSettings = withDefaults<QueueSettings, QueueSettings>(
  queueFields,
  queueDefaults
)

// No message quotes the value, which may hold a password.
const url: Input.Reader<string | PostgresTarget> = (value, path, issues) => {
  const text = value instanceof URL ? value.href : value
  if (typeof text !== "string" || !/^(file:.|postgres(ql)?:\/\/)/.test(text)) {
    return Input.report(issues, path, `expected a URL such as "file:retries.db" or "postgres://user@host/database"`)
  }
  return text.startsWith("file:") ? text : readPostgresUrl(text)
}

interface OpenSettings extends QueueSettings {
  readonly url: string | PostgresTarget
  readonly logger: Logger
}

export const readOpenOptions = (options: unknown): OpenSettings => {
  if (typeof options === "string") throw Input.invalid("options", "expected an object such as { url }, got a string")
  const defaults = { ...queueDefaults, url: "file:retries.db", logger: console }
  return withDefaults<OpenSettings, OpenSettings>({ ...queueFields, url, logger: lineLogger }, defaults)(options)
}

export const readStopOptions: (options: unknown) => { readonly timeout: number } = withDefaults(
  { timeout: Durations.limit },
  { timeout: 10_000 }
)

// One task

export const states: ReadonlyArray<TaskState> = ["pending", "running", "succeeded", "dead", "cancelled"]

const id: Input.Reader<string> = Input.checked("a string", (value) => typeof value === "string")

export const readId = (value: unknown): string => Input.read(id, value, "id")

/** About 100,000 years, which keeps the time of the next attempt within the range of a `Date`. */
export const LONGEST_DELAY = 3e15

export const readSubmitOptions: (options: unknown) => { readonly id?: string; readonly delay: number } = withDefaults(
  { id, delay: Durations.delay },
  { delay: 0 }
)

// Many tasks

/** Which tasks of a name a call is about. Ages are in milliseconds since the task finished. */
export interface Filter {
  readonly state?: TaskState
  readonly reason?: Reason
  readonly olderThan?: number
  readonly newerThan?: number
  readonly limit: number
}

export interface Page extends Filter {
  readonly after?: string
}

const reasons = Object.keys({
  exhausted: true,
  "not-retryable": true,
  budget: true,
  "circuit-open": true,
  timeout: true,
  aborted: true,
  "queue-full": true,
  shutdown: true
} satisfies Record<Reason, true>)

const filterFields = { reason: Input.oneOf<Reason>(reasons), olderThan: Durations.delay, newerThan: Durations.limit }

export const readListOptions: (options: unknown) => Page = withDefaults<Required<Page>, Page>(
  { state: Input.oneOf(states), ...filterFields, limit: Input.whole(1, 1000), after: id },
  { limit: 100 }
)

/** The state has no default: a forgotten filter must not run or delete everything. */
const filterAmong = (allowed: ReadonlyArray<TaskState>): ((filter: unknown) => Filter) => {
  const state = Input.oneOf<TaskState>(allowed)
  const fields = Input.record<Required<Filter>>({ state, ...filterFields, limit: Input.count(1) })
  return (filter) => {
    const given = Input.read(fields, filter, "filter")
    return { limit: Infinity, ...given, state: Input.read(state, given.state, "state") }
  }
}

export const readRedriveFilter: (filter: unknown) => Filter = filterAmong(["dead", "cancelled"])

export const readPurgeFilter: (filter: unknown) => Filter = filterAmong(["succeeded", "dead", "cancelled"])
