/** A set-up is all that the client does. The scenes add nothing to it, so its code is the same in each of them. */
import { callWithRetry, createRetrier, type RetryOptions } from "@retrykit/adapters"
import type { PolicyConfig } from "@retrykit/adapters/config"
import { type GuardName, guards } from "./guards.js"
import { overRetrierPolicy } from "./retrier.js"
import type { Timeouts } from "./timeouts.js"

/** Plain data, so that it can be sent to a worker. */
export interface SetUp {
  /** Whether calls go through a retrier, whose defaults fill in what the rest leaves out. */
  readonly retrier: boolean
  readonly policy: PolicyConfig
  readonly guards: ReadonlyArray<GuardName>
  readonly timeouts: Timeouts
}

/** The policy that the calls follow. */
export const policyOf = ({ retrier, policy }: Pick<SetUp, "retrier" | "policy">): PolicyConfig =>
  retrier ? overRetrierPolicy(policy) : policy

export type WithRetries = (request: () => Promise<unknown>) => Promise<unknown>

/** The function that `codeOf` writes out. `extras` put it on virtual time, and watch it. */
export const clientOf = (setUp: SetUp, extras: Pick<RetryOptions, "context" | "onFailure">): WithRetries => {
  const shared = Object.fromEntries(setUp.guards.map((name) => [name, guards[name].make()]))
  const options = { ...shared, ...setUp.timeouts, ...extras }
  return setUp.retrier
    ? createRetrier({ policy: setUp.policy, ...options }).call
    : (request) => callWithRetry(request, setUp.policy, options)
}
