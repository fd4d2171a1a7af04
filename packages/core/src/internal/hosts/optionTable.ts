/** The options that every host takes, and the reading of a function's policy and options arguments. */
import { type BreakerTarget, breakerTarget } from "../guards/breaker.js"
import type { BudgetSetting } from "../guards/budget.js"
import { cost } from "../guards/throttle/cost.js"
import type { ExecutorLoad, Terms, ThrottleSetting, ThrottleTerms } from "../guards/throttle/setting.js"
import { timeLimit } from "../input/duration.js"
import type { FailureInfo, RetryEvent } from "../round/events.js"
import {
  callable,
  checked,
  count,
  type Fields,
  isObject,
  read,
  type Reader,
  record,
  text,
  unsupported
} from "../input/readers.js"
import type { Guard, RunSettings } from "../round/guard.js"
import type { Reporting } from "../telemetry/report.js"
import { policyFields } from "../schedule/policyOptions.js"
import { type AnySchedule, type CheckedPolicy, policyChecker, scheduleOf } from "../schedule/policyArgument.js"
import { type Decode, validator } from "../input/validators.js"

export interface UserSettings extends ThrottleTerms {
  readonly retryOn?: (error: unknown) => unknown
  readonly until?: (result: unknown) => unknown
  readonly validate?: Decode
  readonly attemptTimeout?: number
  readonly timeout?: number
  readonly budget?: BudgetSetting
  readonly breaker?: BreakerTarget
  readonly throttle?: ThrottleSetting
  readonly onRetry?: (event: RetryEvent) => unknown
  readonly onFailure?: (error: unknown, info: FailureInfo) => unknown
  readonly keepErrors?: number
  readonly onDiscard?: (result: unknown) => unknown
  readonly name?: string
}

export interface Settings
  extends UserSettings, Reporting, Pick<Terms, "bodyAccess" | "isOverload">, Pick<RunSettings, "spent"> {
  /** A host's limit on its own work: what accepts a call, and what gives an attempt its slot. */
  readonly executor?: ExecutorLoad & { readonly entrance?: Guard; readonly slot: Guard }
  /** The host stores its runs, so it gives none up for an open circuit, or because a layer inside has run out. */
  readonly outwaitsOutage?: boolean
  /** `Retry.retry` takes none, as an Effect program has `catch`. */
  readonly fallback?: (error: unknown, info: FailureInfo) => unknown
}

export const isThrottle = (value: unknown): boolean => isObject(value) && !!value["~retrykit/Throttle"]

export const settingFields: Fields<UserSettings> = {
  retryOn: callable,
  until: callable,
  validate: validator,
  attemptTimeout: timeLimit,
  timeout: timeLimit,
  budget: checked("a budget from Budget.make", (value) => isObject(value) && value["~retrykit/Budget"]),
  breaker: breakerTarget,
  throttle: checked("a throttle from Throttle.make", isThrottle),
  cost,
  actualCost: callable,
  priority: checked("a finite number", Number.isFinite),
  onRetry: callable,
  onFailure: callable,
  keepErrors: count(0),
  onDiscard: callable,
  name: text
}

/** Overrides for a stream or a batch, which has no one result. */
export const withoutResults = (
  what = "a stream of items"
): Record<"until" | "validate" | "onDiscard" | "actualCost" | "fallback", Reader<never>> => {
  const refuse = unsupported(`does not apply to ${what}`)
  return { until: refuse, validate: refuse, onDiscard: refuse, actualCost: refuse, fallback: refuse }
}

/** The readers for one function's `policy` and `options` arguments. Both throw `InvalidPolicyError`. */
export interface Signature<S> {
  readonly checkPolicy: (policy: unknown) => CheckedPolicy
  readonly policy: (policy: unknown) => AnySchedule
  readonly options: (options: unknown) => Partial<S>
}

export const noSettings: Record<never, never> = {}

export const signature = <S>(fields: Fields<S>): Signature<S> => {
  const readOptions = record(fields, ["policy", policyFields])
  const checkPolicy = policyChecker(fields)
  return {
    checkPolicy,
    policy: (policy) => scheduleOf(checkPolicy(policy)),
    options: (options) => (options === undefined ? noSettings : read(readOptions, options, "options"))
  }
}
