/** One attempt's place among the others. Amounts are in requests, or in the caller's units of cost. */
export interface Usage {
  readonly index: number
  readonly startedAt: number
  readonly cost: number
  /** The total up to and with it, without the attempts that were refused. */
  readonly spent: number
  /** What later attempts have spent, which the server had probably not seen. */
  readonly spentSince: number
  /** What was in flight at its start, which it may have overtaken. */
  readonly overtaken: number
}

/** A statement, with what we know of the attempt that brought it. Amounts are in the quota's own units. */
export interface Reading extends Omit<Usage, "index" | "spent"> {
  readonly limit: number
  readonly period: number | undefined
  readonly remaining: number
  readonly reset: number
  /** By how much `reset` may have been rounded up. */
  readonly rounding: number
  /** The earliest moment that `reset` may count from. The latest is `now`. */
  readonly resetFrom: number
  readonly now: number
}

/** What is left, if the server had seen none of the attempts that we are unsure of. */
export const surelyLeft = ({ remaining, spentSince, overtaken }: Reading): number => remaining - spentSince - overtaken

/** The time from the attempt's start to the reset. */
export const span = ({ startedAt, resetFrom, reset }: Reading): number => Math.max(1, resetFrom + reset - startedAt)
