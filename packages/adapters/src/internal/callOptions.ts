/** The options that the Promise functions take beyond the round's own. */
import {
  Input,
  lineLogger,
  type Logger,
  type Settings,
  settingFields,
  type Signature,
  signature
} from "@retrykit/core/internal/index"
import * as Context from "effect/Context"
import type { Pool } from "./pool.js"

interface HostSettings {
  readonly signal?: AbortSignal
  readonly executor?: Pool
  readonly unref?: boolean
  readonly logger?: Logger
  readonly context?: Context.Context<never>
}

export interface CallSettings extends Settings, HostSettings {}

export const callFields: typeof settingFields & Input.Fields<HostSettings> = {
  ...settingFields,
  signal: Input.checked(
    "an AbortSignal",
    (value) => value instanceof AbortSignal || Input.hasMethods(value, "addEventListener", "removeEventListener")
  ),
  executor: Input.checked("an executor from createExecutor", (value) => Input.hasMethods(value, "admit", "shutdown")),
  unref: Input.flag,
  logger: lineLogger,
  context: Input.checked("an Effect Context", Context.isContext)
}

export const reads: Signature<CallSettings> = signature(callFields)

export const readTask = <F>(fn: F): F => (typeof fn === "function" ? fn : Input.read(Input.callable, fn, "fn"))
