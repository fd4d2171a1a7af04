/** Reading the arguments of a queue and of its tasks. Every reader here throws `InvalidPolicyError`. */
import { InvalidPolicyError } from "@retrykit/core/Errors"
import {
  type AnySchedule,
  type Decode,
  Durations,
  Input,
  lineLogger,
  type Logger,
  type Settings,
  settingFields,
  signature,
  type UserSettings,
  validator
} from "@retrykit/core/internal/index"
import * as Effect from "effect/Effect"
import type { TaskState } from "../types.js"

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
const url: Input.Reader<string> = (value, path, issues) => {
  const text = value instanceof URL ? value.href : value
  if (typeof text !== "string" || !/^(file:.|postgres(ql)?:\/\/)/.test(text)) {
    return Input.report(issues, path, `expected a URL such as "file:retries.db" or "postgres://user@host/database"`)
  }
  if (text.startsWith("file:")) return text
  // An unescaped character ends the credentials early, and the rest of the password is then read as something else.
  const parsed = URL.canParse(text) ? new URL(text) : undefined
  return parsed && !/@/.test(parsed.pathname + parsed.hash) && !/^[^=]*@/.test(parsed.search)
    ? text
    : Input.report(issues, path, "is not a valid URL; percent-encode any / ? # or @ in the user name and password")
}

interface OpenSettings extends QueueSettings {
  readonly url: string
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

// A kind of task

export interface TaskSettings {
  readonly name: string
  readonly schedule: AnySchedule
  readonly settings: Settings
  readonly concurrency: number
  readonly schema: Decode | undefined
}

const notHere = (instead: string): Input.Reader<never> =>
  Input.unsupported(`does not apply to durable tasks; ${instead}`)

const reads = signature<UserSettings & Record<"signal" | "executor", never> & { concurrency: number; schema: Decode }>({
  ...settingFields,
  concurrency: Input.whole(1, 1000),
  schema: validator,
  timeout: notHere("use attemptTimeout, and maxElapsed in the policy"),
  budget: notHere("use concurrency to limit the load"),
  breaker: notHere("use it inside the handler, so that an open circuit is a failure to retry"),
  keepErrors: notHere("get(id) has the last errors"),
  onDiscard: notHere("release resources inside the handler"),
  signal: notHere("use cancel(id)"),
  executor: notHere("use concurrency")
})

const taskName: Input.Reader<string> = Input.checked(
  "a name of 1 to 100 characters, none of them a control character",
  (value) => typeof value === "string" && /^[^\p{Cc}\p{Cs}]{1,100}$/u.test(value)
)

export const readDefinition = (name: unknown, handler: unknown, policy: unknown, options: unknown): TaskSettings => {
  const named = Input.read(taskName, name, "name")
  Input.read(Input.callable, handler, "handler")
  const schedule = reads.policy(policy)
  const { concurrency = 10, schema, ...settings } = reads.options(options)
  return { name: named, schedule, settings, concurrency, schema }
}

// One task

export const states: ReadonlyArray<TaskState> = ["pending", "running", "succeeded", "dead", "cancelled"]

const id: Input.Reader<string> = Input.checked("a string", (value) => typeof value === "string")

export const readId = (value: unknown): string => Input.read(id, value, "id")

export const readSubmitOptions: (options: unknown) => { readonly id?: string } = withDefaults({ id }, {})

export interface Page {
  readonly state?: TaskState
  readonly limit: number
  readonly after?: string
}

export const readListOptions: (options: unknown) => Page = withDefaults<Required<Page>, Page>(
  {
    state: Input.oneOf(states),
    limit: Input.whole(1, 1000),
    after: id
  },
  { limit: 100 }
)
