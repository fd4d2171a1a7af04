/** A retrier's policy and settings, and how overrides and an enclosing call change them. */
import * as Schedule from "effect/Schedule"
import * as Struct from "effect/Struct"
import { type BodyOptions, checkBodyOptions } from "../http/readBody.js"
import type { HttpSettings } from "../http/rules.js"
import { type AnySchedule, type CheckedPolicy, scheduleOf } from "../schedule/policyArgument.js"
import { type PolicyValues, toPlan } from "../schedule/policyOptions.js"
import { defaultPolicy, defaultSettings, overPolicy } from "./options.js"

export type RetrierSettings = HttpSettings & BodyOptions

/** A policy, with what is worked out from it. */
interface BuiltPolicy {
  readonly policy: CheckedPolicy
  readonly schedule: AnySchedule
  readonly maxAttempts: number
}

export interface Configuration<S extends RetrierSettings = RetrierSettings> extends BuiltPolicy {
  readonly settings: S
  /** The keys of each set of overrides that led to it. Those that two configurations share are the same arrays. */
  readonly overrides: ReadonlyArray<ReadonlyArray<string>>
}

const build = (policy: CheckedPolicy): BuiltPolicy => ({
  policy,
  schedule: scheduleOf(policy),
  maxAttempts: Schedule.isSchedule(policy) ? Infinity : toPlan(policy as Partial<PolicyValues>).maxAttempts
})

export const defaultConfiguration = (): Configuration => ({
  ...build(defaultPolicy),
  settings: defaultSettings,
  overrides: []
})

export const overridden = <S extends RetrierSettings>(
  base: Configuration<S>,
  policy: CheckedPolicy | undefined,
  given: Partial<S>
): Configuration<S> => {
  const settings = { ...base.settings, ...given }
  checkBodyOptions(settings)
  const overrides = [...base.overrides, [...Object.keys(given), ...(policy ? ["policy"] : [])]]
  return { ...base, ...(policy && build(overPolicy(base.policy, policy))), settings, overrides }
}

/** The options that say how to retry, as against those about the outer call's result and end. */
const inherited = [
  "retryOn",
  "onRetry",
  "budget",
  "statuses",
  "methods",
  "idempotencyKey",
  "readBody",
  "maxBodyBytes"
] as const

/** An inner call that does most of the outer one's retrying follows that one's overrides, where it has none of its own. */
export const following = <S extends RetrierSettings>(
  inner: Configuration<S>,
  outer: Configuration
): Configuration<S> => {
  const own = inner.overrides.filter((keys) => !outer.overrides.includes(keys)).flat()
  const isInherited = (key: string): boolean => !own.includes(key)
  // The outer call enforces a shorter limit by itself.
  const isLonger = (key: "timeout" | "attemptTimeout"): boolean =>
    (outer.settings[key] ?? 0) > (inner.settings[key] ?? Infinity)
  const keys = [...inherited, ...(["timeout", "attemptTimeout"] as const).filter(isLonger)].filter(isInherited)
  const settings = { ...inner.settings, ...Struct.pick(outer.settings, keys) }
  return { ...(isInherited("policy") ? outer : inner), settings, overrides: inner.overrides }
}

/** The outer attempt has passed the breaker, perhaps as its only probe. If it has a key, the inner call is for that too. */
export const inside = <S extends RetrierSettings>(inner: Configuration<S>, outer: Configuration): Configuration<S> => {
  const { throttle } = outer.settings
  const isForKey = inner.settings.throttle && throttle?.isWithin(inner.settings.throttle)
  return { ...inner, settings: { ...inner.settings, ...(isForKey && { throttle }), breaker: undefined } }
}
