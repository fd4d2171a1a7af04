/** Reading the arguments that define a kind of task. It throws `InvalidPolicyError`. */
import {
  type AnySchedule,
  type Decode,
  Input,
  type Settings,
  settingFields,
  signature,
  type UserSettings,
  validator
} from "@retrykit/core/internal/index"
import type { Options } from "@retrykit/core/Policy"
import * as Context from "effect/Context"

const HOOK_LIMIT = 30_000

/** Work is stored so that it outlasts an outage. These waits add up to between 78 and 157 minutes. */
const DEFAULT_POLICY: Options = {
  backoff: "exponential",
  delay: "1s",
  maxDelay: "10m",
  jitter: "equal",
  maxAttempts: 25
}

export interface TaskSettings {
  readonly name: string
  readonly schedule: AnySchedule
  readonly settings: Settings
  readonly concurrency: number
  readonly schema: Decode | undefined
  readonly key: ((payload: unknown) => unknown) | undefined
  /** For how many milliseconds a hook is waited for. */
  readonly hookLimit: number
}

export const notHere = (instead: string): Input.Reader<never> =>
  Input.unsupported(`does not apply to durable tasks; ${instead}`)

export interface Given extends UserSettings, Record<"signal" | "executor", never> {
  readonly concurrency: number
  readonly schema: Decode
  readonly key: (payload: unknown) => unknown
}

export const taskFields: Input.Fields<Given> = {
  ...settingFields,
  concurrency: Input.whole(1, 1000),
  schema: validator,
  key: Input.callable,
  timeout: notHere("use attemptTimeout, and maxElapsed in the policy"),
  budget: notHere("use concurrency to limit the load"),
  keepErrors: notHere("get(id) has the last errors"),
  onDiscard: notHere("release resources inside the handler"),
  signal: notHere("use cancel(id)"),
  executor: notHere("use concurrency")
}

export interface PlainGiven extends Given {
  readonly context: Context.Context<never>
}

/** An Effect handler has the services of its `define`. A plain one is given them. */
export const plainFields: Input.Fields<PlainGiven> = {
  ...taskFields,
  context: Input.checked("an Effect Context", Context.isContext)
}

const taskName: Input.Reader<string> = Input.checked(
  "a name of 1 to 100 characters, none of them a control character",
  (value) => typeof value === "string" && /^[^\p{Cc}\p{Cs}]{1,100}$/u.test(value)
)

export const readTaskName = (name: unknown): string => Input.read(taskName, name, "name")

/** `settings` has every option that is not named here, so a caller takes out those that only it knows. */
export const readTask = <G extends Given>(
  fields: Input.Fields<G>,
  handler: unknown,
  policy: unknown,
  options: unknown
): Omit<TaskSettings, "name"> & { readonly settings: Partial<Omit<G, keyof Given>> } => {
  const reads = signature(fields)
  Input.read(Input.callable, handler, "handler")
  const schedule = reads.policy(policy === undefined ? DEFAULT_POLICY : policy)
  const { concurrency = 10, schema, key, ...settings } = reads.options(options)
  return { schedule, settings: settings as never, concurrency, schema, key, hookLimit: HOOK_LIMIT }
}
