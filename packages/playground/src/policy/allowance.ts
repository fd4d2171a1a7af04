/** What a policy and a `timeout` allow over every outcome of the jitter, when each attempt fails at once. */
import { type PolicyIssue, Preview } from "@retrykit/adapters"
import type { PolicyConfig } from "@retrykit/adapters/config"
import { check } from "../checked.js"

export interface Range {
  readonly shortest: number
  readonly longest: number
}

export interface Allowance {
  /** Missing, with `issues` to say why, only for a policy with very many retries. */
  readonly bounds: Preview.Bounds | undefined
  readonly issues: ReadonlyArray<PolicyIssue> | undefined
  /** Of the wait before each of the first retries. */
  readonly ranges: ReadonlyArray<Range>
}

export const MAX_RANGES = 30

const NANOSECOND = 1e-6

export const allowanceOf = (policy: PolicyConfig, timeout = Infinity): Allowance => {
  // A wait may end at `maxElapsed`, but must end before `timeout`.
  const maxElapsed = Math.min((policy.maxElapsed as number | undefined) ?? Infinity, Math.max(0, timeout - NANOSECOND))
  const { value: bounds, problems } = check(() => Preview.bounds({ ...policy, maxElapsed }))

  // The range of one wait is what it adds to the bounds of the total.
  const totals = Array.from({ length: Math.min(bounds?.attempts ?? Infinity, MAX_RANGES + 1) }, (_, retries) =>
    Preview.bounds({ ...policy, maxAttempts: undefined, maxElapsed: undefined, retries })
  )
  const ranges = totals.slice(1).map(({ minWait, maxWait }, index) => {
    const before = totals[index]!
    return {
      shortest: minWait - before.minWait,
      longest: Math.min(maxWait - before.maxWait, maxElapsed - before.minWait)
    }
  })
  return { bounds, issues: problems?.issues, ranges }
}
