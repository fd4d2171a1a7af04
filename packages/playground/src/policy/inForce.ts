/** What the library uses for each key that a policy leaves out. That depends on the keys that it gives. */
import type { PolicyConfig } from "@retrykit/adapters/config"
import { formatMillis, isExponential, toPlan } from "@retrykit/core/internal/index"
import { fields } from "./fields.js"

const UNUSED = "not used"

const jitterNames: Readonly<Record<number, string>> = { 0: "none", 0.5: "equal", 1: "full" }

const plainNumbers = new Set(["maxAttempts", "retries", "factor"])

const inWords = (key: string, value: unknown): string =>
  [value]
    .flat()
    .map((item) => (typeof item === "number" && !plainNumbers.has(key) ? formatMillis(item) : String(item)))
    .join(", ")

export const inForce = (policy: PolicyConfig): ReadonlyMap<string, string> => {
  const { maxAttempts, maxDelay, jitter } = toPlan(policy as Parameters<typeof toPlan>[0])
  return new Map([
    ...fields.map((field) => [field.key, field.default ?? "none"] as const),
    // The policy may give a key in another spelling, or have it from the retrier, which leaves the key's own field empty.
    ...Object.entries(policy).map(([key, value]) => [key, inWords(key, value)] as const),
    ...Object.entries({
      maxAttempts: String(maxAttempts),
      retries: String(maxAttempts - 1),
      maxDelay: maxDelay === Infinity ? "none" : formatMillis(maxDelay),
      jitter: jitterNames[jitter] ?? String(jitter),
      ...(isExponential(policy) ? { backoff: "exponential" } : { backoff: policy.backoff ?? "fixed", factor: UNUSED }),
      ...(policy.intervals && { backoff: UNUSED, delay: UNUSED })
    })
  ])
}
