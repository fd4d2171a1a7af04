/** What a response states about the server's quotas, in numbers. Nonsense is left out. */
import { causeChain } from "../../../failures/causes.js"
import { type Quota, quotasIn } from "../../../failures/quotaHeaders.js"
import { headerReader, responseOf } from "../../../failures/response.js"
import { amount, serverTime, untilReset } from "../../../failures/waitHeaders.js"
import { inspect } from "../../../input/readers.js"

/** A quota that takes longer to come back is not one to wait for. */
const LONGEST_RESET = 24 * 3_600_000

/** One quota, as one response states it. Times are in milliseconds. */
export interface Statement {
  readonly name: string
  readonly countsTokens: boolean
  /** Its vendor documents it as a token bucket, whose reset is the time to a full refill. */
  readonly isBucket: boolean
  readonly limit: number | undefined
  /** The time in which `limit` may be spent. */
  readonly period: number | undefined
  readonly remaining: number
  readonly reset: number
  /** The reset was a date, so it counts from the answer. A delay may count from as early as the request's arrival. */
  readonly isDate: boolean
}

const positive = (number: number | undefined): number | undefined => (number && number < Infinity ? number : undefined)

const statementOf = (quota: Quota, now: number): Array<Statement> => {
  const { name } = quota
  const [limit, remaining, reset] = [
    positive(amount(quota.limit)),
    amount(quota.remaining),
    untilReset(quota.reset, now)
  ]
  if (remaining === undefined || remaining > (limit ?? Number.MAX_SAFE_INTEGER)) return []
  if (reset === undefined || reset > LONGEST_RESET) return []
  const period = amount(quota.window, 1000)
  return [
    {
      name,
      countsTokens: name.includes("tokens"),
      isBucket: /requests|tokens/.test(name),
      limit,
      period: period && period <= LONGEST_RESET ? period : undefined,
      remaining,
      reset,
      isDate: untilReset(quota.reset, 0) !== reset
    }
  ]
}

/** Reads an error or a result, which is a response or has one. `now` is the wall clock, for a response with no `Date`. */
export const statementsIn = (outcome: unknown, now: number): ReadonlyArray<Statement> =>
  inspect(outcome, () => {
    const headers = responseOf(causeChain(outcome))?.headers
    if (!headers) return undefined
    const header = headerReader(headers)
    const quotas = quotasIn(header)
    return quotas.flatMap((quota) => statementOf(quota, serverTime(header) ?? now))
  }) ?? []

/** A hint that is only the reset of an empty bucket is the time to a full refill. The next place comes much sooner. */
export const untilNextPlace = (hint: number, statements: ReadonlyArray<Statement>): number => {
  const bucket = statements.find(
    ({ isBucket, remaining, reset }) => isBucket && !remaining && Math.abs(reset - hint) < 1
  )
  return hint / Math.max(1, bucket?.limit ?? 1)
}
