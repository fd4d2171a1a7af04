/** One side's set-up, read from what was typed. */
import type { PolicyConfig } from "@retrykit/adapters/config"
import type { Side, State } from "./address.js"
import { check, type Checked } from "./checked.js"
import { type Entries, entriesOf, readPolicy } from "./policy/text.js"
import { readTimeouts, type SetUp, type Timeouts } from "./setUp/setUp.js"

export interface Draft {
  readonly policy: Checked<PolicyConfig>
  readonly timeouts: Checked<Timeouts>
  /** Missing while either has problems. */
  readonly setUp: SetUp | undefined
  /** The keys of both, as they were typed. */
  readonly typed: Entries
}

export const draftOf = (state: State, side: Side): Draft => {
  const typedTimeouts = { attemptTimeout: state[`${side}.attemptTimeout`], timeout: state[`${side}.timeout`] }
  const policy = check(() => readPolicy(state[side]))
  const timeouts = check(() => readTimeouts(typedTimeouts))
  return {
    policy,
    timeouts,
    setUp: policy.value &&
      timeouts.value && { policy: policy.value, guards: state[`${side}.guards`], timeouts: timeouts.value },
    typed: { ...entriesOf(state[side]), ...typedTimeouts }
  }
}
