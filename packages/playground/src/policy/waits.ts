/** The wait before each of a policy's first retries. */
import { Preview } from "@retrykit/adapters"
import type { PolicyConfig } from "@retrykit/adapters/config"

export interface Wait {
  readonly shortest: number
  readonly longest: number
  /** In one seeded run, unless `maxElapsed` had ended it. */
  readonly sample: number | undefined
}

export const firstWaits = (policy: PolicyConfig, count: number): Array<Wait> => {
  const { maxElapsed = Infinity } = policy
  const unlimited = { ...policy, maxAttempts: undefined, maxElapsed: undefined }
  const sample = Preview.delays(policy, { limit: count })
  // The range of one wait is what it adds to the bounds of the total.
  const totals = Array.from({ length: count + 1 }, (_, retries) => Preview.bounds({ ...unlimited, retries }))
  return totals.slice(1).map(({ minWait, maxWait }, index) => {
    const before = totals[index]!
    return {
      shortest: minWait - before.minWait,
      longest: Math.min(maxWait - before.maxWait, (maxElapsed as number) - before.minWait),
      sample: sample[index]
    }
  })
}
