/** Reading the arguments of a queue and of the calls on its tasks. Every reader here throws `InvalidPolicyError`. */
import { InvalidPolicyError } from "@retrykit/core/Errors"
import { Durations, Input, lineLogger, type Logger, type Reason } from "@retrykit/core/internal/index"
import * as Effect from "effect/Effect"
import type { TaskState } from "../types.js"
import { type PostgresTarget, readPostgresUrl } from "./sql/postgresUrl.js"
import { reasons, states } from "./states.js"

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

const DEFAULT_URL = "file:retries.db"

/** The usual message would quote a URL that is given in place of the options. */
const unlessText = (options: unknown): unknown => {
  if (typeof options !== "string") return options
  throw Input.invalid("options", "expected an object such as { url }, got a string")
}

export const readOpenOptions = (options: unknown): OpenSettings =>
  withDefaults<OpenSettings, OpenSettings>(
    { ...queueFields, url, logger: lineLogger },
    { ...queueDefaults, url: DEFAULT_URL, logger: console }
  )(unlessText(options))

export const readInspectOptions = (options: unknown): Pick<OpenSettings, "url"> =>
  withDefaults({ url }, { url: DEFAULT_URL as OpenSettings["url"] })(unlessText(options))

export const readStopOptions: (options: unknown) => { readonly timeout: number } = withDefaults(
  { timeout: Durations.limit },
  { timeout: 10_000 }
)

// One task

const text: Input.Reader<string> = Input.checked("a string", (value) => typeof value === "string")

export const readId = (value: unknown): string => Input.read(text, value, "id")

export const readName = (value: unknown): string => Input.read(text, value, "name")

/** About 100,000 years, which keeps the time of the next attempt within the range of a `Date`. */
export const LONGEST_DELAY = 3e15

export const readSubmitOptions: (options: unknown) => { readonly id?: string; readonly delay: number } = withDefaults(
  { id: text, delay: Durations.delay },
  { delay: 0 }
)

// Many tasks

/** Which tasks a call is about, as its caller put it. Ages are in milliseconds. */
export interface Selection {
  readonly state?: TaskState
  readonly reason?: Reason
  readonly olderThan?: number
  readonly newerThan?: number
  readonly limit: number
}

export interface Search extends Selection {
  readonly name?: string
  readonly after?: { readonly name: string; readonly id: string }
}

const filterFields = { reason: Input.oneOf<Reason>(reasons), olderThan: Durations.delay, newerThan: Durations.limit }

export const LONGEST_PAGE = 1000

const pageFields = { state: Input.oneOf<TaskState>(states), ...filterFields, limit: Input.whole(1, LONGEST_PAGE) }

export const readListOptions: (options: unknown) => Selection & { readonly after?: string } = withDefaults(
  { ...pageFields, after: text },
  { limit: 100 }
)

const listedTask: Input.Reader<NonNullable<Search["after"]>> = Input.checked(
  "the last task of the page before",
  (value) => Input.isObject(value) && typeof value.name === "string" && typeof value.id === "string"
)

export const readSearchOptions: (options: unknown) => Search = withDefaults(
  { ...pageFields, name: text, after: listedTask },
  { limit: 100 }
)

/** The state has no default: a forgotten filter must not run or delete everything. */
export const readFilter = (filter: unknown, allowed: ReadonlyArray<TaskState>): Selection & { state: TaskState } => {
  const state = Input.oneOf<TaskState>(allowed)
  const fields = Input.record<Required<Selection>>({ state, ...filterFields, limit: Input.count(1) })
  const given = Input.read(fields, filter, "filter")
  return { limit: Infinity, ...given, state: Input.read(state, given.state, "state") }
}
