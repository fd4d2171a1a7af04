/** One side's set-up, read from what was typed. */
import type { PolicyConfig } from "@retrykit/adapters/config"
import type { Side, State } from "./address.js"
import { check, type Checked } from "./checked.js"
import { type Entries, entriesOf, readPolicy } from "./policy/text.js"
import { retrierGuard } from "./setUp/retrier.js"
import { policyOf, type SetUp } from "./setUp/setUp.js"
import { readTimeouts, type Timeouts } from "./setUp/timeouts.js"

export interface Draft {
  /** With the retrier's defaults, if there is one. */
  readonly policy: Checked<PolicyConfig>
  readonly timeouts: Checked<Timeouts>
  /** Missing while either has problems. */
  readonly setUp: SetUp | undefined
  /** The keys of both, as they were typed. */
  readonly typed: Entries
}

export const draftOf = (state: State, side: Side): Draft => {
  const typedTimeouts = { attemptTimeout: state[`${side}.attemptTimeout`], timeout: state[`${side}.timeout`] }
  const retrier = state[`${side}.retrier`]
  const guards = state[`${side}.guards`].filter((name) => !(retrier && name === retrierGuard))
  const own = check(() => readPolicy(state[side]))
  const policy = own.value ? { value: policyOf({ retrier, policy: own.value }) } : own
  const timeouts = check(() => readTimeouts(typedTimeouts))
  return {
    policy,
    timeouts,
    setUp: own.value && timeouts.value && { retrier, policy: own.value, guards, timeouts: timeouts.value },
    typed: { ...entriesOf(state[side]), ...typedTimeouts }
  }
}
