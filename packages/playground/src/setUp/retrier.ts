/** What a retrier brings to a set-up, as the library has it. */
import type { PolicyConfig } from "@retrykit/adapters/config"
import { defaultPolicy, defaultSettings, overPolicy } from "@retrykit/core/internal/retrier/index"
import type { GuardName } from "./guards.js"
import type { Timeouts } from "./timeouts.js"

/** It makes one for itself, so its code names none. */
export const retrierGuard: GuardName = "throttle"

export const retrierTimeouts = defaultSettings as Timeouts

export const overRetrierPolicy = (policy: PolicyConfig): PolicyConfig =>
  overPolicy(defaultPolicy, policy as typeof defaultPolicy) as PolicyConfig
