/** Policies from configuration, with the timeouts and throttle of a retrier. You parse the JSON or YAML; these take the value. */
import { mostSpecific, namedPolicies, type PolicyConfig, policyData } from "@retrykit/core/internal/config/policies"
import { variables } from "@retrykit/core/internal/config/variables"
import { Input } from "@retrykit/core/internal/index"

export type { PolicyConfig }

/** Policies by name. */
export interface Policies {
  /** The options for `name`: those of `"default"`, overridden key by key by each dotted prefix of the name in turn. */
  readonly get: (name: string) => PolicyConfig
}

/**
 * Turns unknown data into policy options, with durations in milliseconds. It accepts what people type, and throws one
 * `InvalidPolicyError` that lists everything wrong or ambiguous.
 *
 * @example
 * ```ts
 * import { parsePolicy } from "@retrykit/adapters/config"
 *
 * console.log(parsePolicy({ max_attempts: "5", delay: " 2 Seconds", jitter: null })) // => { maxAttempts: 5, delay: 2000 }
 * ```
 */
export const parsePolicy = (value: unknown): PolicyConfig => Input.read(policyData, value, "policy")

/**
 * Reads up to 10,000 named policies, all of which are checked now.
 *
 * @example
 * ```ts
 * import { parsePolicies } from "@retrykit/adapters/config"
 *
 * const policies = parsePolicies({ default: { maxAttempts: 5, delay: "1s" }, payments: { retries: 1 } })
 * console.log(policies.get("payments.refund")) // => { delay: 1000, retries: 1 }
 * ```
 */
export const parsePolicies = (value: unknown): Policies => {
  const policies = Input.read(namedPolicies, value, "policies")
  return { get: (name) => mostSpecific(policies, Input.read(Input.text, name, "name")) ?? {} }
}

type Environment = Readonly<Record<string, string | undefined>>

declare const process: { readonly env: Environment }

/**
 * Reads a policy from the variables that start with `prefix` and an underscore. An empty variable is unset. A nested
 * key is its path in capitals: `RETRY_THROTTLE_LIMITS_TOKENS_RATE`.
 *
 * @example
 * ```ts
 * import { policyFromEnv } from "@retrykit/adapters/config"
 *
 * console.log(policyFromEnv("RETRY", { RETRY_INTERVALS: "15s, 1m" })) // => { intervals: [ 15000, 60000 ] }
 * ```
 */
export const policyFromEnv = (prefix: string, env: Environment = process.env): PolicyConfig => {
  const start = Input.read(Input.text, prefix, "prefix").replace(/_?$/, "_")
  const entries = Object.entries(Input.read(Input.checked<Environment>("an object", Input.isObject), env, "env"))
    .map(([name, value]) => [name.trim(), value] as const)
    .filter(([name]) => name.toUpperCase().startsWith(start.toUpperCase()))
    .map(([name, value]) => [name.slice(start.length), value])
  return Input.read(variables(start), entries, prefix)
}
