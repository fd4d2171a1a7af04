/** What a response states about the server's quotas, in numbers. Nonsense is left out. */
import { causeChain } from "../../../failures/causes.js"
import { type Quota, quotasIn } from "../../../failures/quotaHeaders.js"
import { headerReader, responseOf } from "../../../failures/response.js"
import { amount, resetIn, serverTime } from "../../../failures/waitHeaders.js"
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
  /** A date counts from the answer, and may have passed. A delay may count from as early as the request's arrival. */
  readonly reset: number
  readonly isDate: boolean
  /** By how much `reset` may be too long. A date is rounded, and so is the `Date` that it is measured from. */
  readonly rounding: number
}

const positive = (number: number | undefined): number | undefined => (number && number < Infinity ? number : undefined)

const statementOf = (quota: Quota, now: number): Statement | [] => {
  const { name } = quota
  const [limit, remaining] = [positive(amount(quota.limit)), amount(quota.remaining)]
  const moment = resetIn(quota.reset)
  if (!moment || remaining === undefined || remaining > (limit ?? Number.MAX_SAFE_INTEGER)) return []
  const { millis: stated, isDate } = moment
  const reset = isDate ? stated - now : stated
  if (reset > LONGEST_RESET || reset < -LONGEST_RESET) return []
  const window = amount(quota.window, 1000)
  const period = window && window <= LONGEST_RESET ? window : undefined
  const rounding = stated % 1000 > 0 ? 1 : isDate ? 2000 : 1000
  const [countsTokens, isBucket] = [name.includes("tokens"), /requests|tokens/.test(name)]
  // A bucket that is whole in no time cannot be half empty.
  if (isBucket && stated === 0 && remaining < (limit ?? 0) / 2) return []
  return { name, countsTokens, isBucket, limit, period, remaining, reset, isDate, rounding }
}

/** Reads an error or a result, which is a response or has one. `now` is the wall clock, for a response with no `Date`. */
export const statementsIn = (outcome: unknown, now: number): ReadonlyArray<Statement> =>
  inspect(outcome, () => {
    const headers = responseOf(causeChain(outcome))?.headers
    if (!headers) return undefined
    const header = headerReader(headers)
    const quotas = quotasIn(header)
    if (quotas.length === 0) return undefined
    const sent = serverTime(header) ?? now
    return quotas.flatMap((quota) => statementOf(quota, sent))
  }) ?? []

/** A hint that is only the reset of an empty bucket is the time to a full refill. The next place comes much sooner. */
export const untilNextPlace = (hint: number, statements: ReadonlyArray<Statement>): number => {
  const bucket = statements.find(
    ({ isBucket, remaining, reset }) => isBucket && !remaining && Math.abs(reset - hint) < 1
  )
  return hint / Math.max(1, bucket?.limit ?? 1)
}
