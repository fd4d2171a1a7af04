/** The time limits that a set-up can have. */
import { Durations, Input } from "@retrykit/core/internal/index"
import { fromField } from "../policy/text.js"

export const timeoutNames = ["attemptTimeout", "timeout"] as const

export type TimeoutName = (typeof timeoutNames)[number]

/** In milliseconds. */
export type Timeouts = Partial<Record<TimeoutName, number>>

const timeouts = Input.record<Timeouts>({ attemptTimeout: Durations.timeLimit, timeout: Durations.timeLimit })

export const readTimeouts = (typed: Readonly<Record<TimeoutName, string>>): Timeouts =>
  Input.read(
    timeouts,
    Object.fromEntries(timeoutNames.map((name) => [name, fromField(typed[name].trim(), false)])),
    "timeouts"
  )
