/** The options that the Promise functions take beyond the round's own. */
import {
  callable,
  checked,
  flag,
  hasMethods,
  type Input,
  read,
  lineLogger,
  type Logger,
  type Settings,
  settingFields,
  type Signature,
  signature
} from "@retrykit/core/internal/index"
import * as Context from "effect/Context"

interface HostSettings {
  readonly signal?: AbortSignal
  readonly executor?: NonNullable<Settings["executor"]>
  readonly unref?: boolean
  readonly logger?: Logger
  readonly context?: Context.Context<never>
}

export interface CallSettings extends Settings, HostSettings {}

export const callFields: typeof settingFields & Input.Fields<HostSettings & Pick<Settings, "fallback">> = {
  ...settingFields,
  fallback: callable,
  signal: checked("an AbortSignal", (value) => hasMethods(value, "addEventListener", "removeEventListener")),
  executor: checked("an executor from createExecutor", (value) => hasMethods(value, "stats", "shutdown")),
  unref: flag,
  logger: lineLogger,
  context: checked("an Effect Context", Context.isContext)
}

export const reads: Signature<CallSettings> = signature(callFields)

export const readTask = <F>(fn: F): F => read(callable, fn, "fn") as F
