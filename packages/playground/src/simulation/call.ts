/** Runs one call of a set-up, with its guards and timeouts, against a server that is down. */
import type { FailureInfo } from "@retrykit/adapters"
import type { Reply } from "@retrykit/bench/scenes/play"
import { VirtualTime } from "@retrykit/bench/scenes/virtualTime"
import { type Allowance, allowanceOf } from "../policy/allowance.js"
import { clientOf, policyOf, type SetUp } from "../setUp/setUp.js"
import { hostContext } from "./host.js"

export interface FailedCall {
  /** When each attempt was made, in milliseconds. */
  readonly attempts: ReadonlyArray<number>
  /** When the call gave up, or was stopped. */
  readonly time: number
  /** Why it gave up, unless it was stopped. */
  readonly reason: FailureInfo["reason"] | undefined
  readonly allowance: Allowance
}

const MAX_ATTEMPTS = 1000

export const simulateCall = async (setUp: SetUp): Promise<FailedCall> => {
  const time = new VirtualTime(0)
  const attempts: Array<number> = []
  const ending = new Promise<FailedCall["reason"]>((end, crash) => {
    const withRetries = clientOf(setUp, { context: hostContext(time), onFailure: (_, { reason }) => end(reason) })
    // `onFailure` is told first, so only a failure that it does not hear of is a crash.
    withRetries(async () => {
      if (attempts.length === MAX_ATTEMPTS) return end(undefined)
      attempts.push(time.now)
      throw { status: 503, headers: {} } satisfies Reply
    }).catch(crash)
  })
  const reason = await time.run(ending)
  return { attempts, time: time.now, reason, allowance: allowanceOf(policyOf(setUp), setUp.timeouts.timeout) }
}
