import type { Statement } from "./statement.js"

/** A statement, with the attempt that brought it. Amounts are in requests or, for tokens, in the caller's units of cost. */
export interface Reading extends Statement {
  readonly index: number
  readonly startedAt: number
  readonly now: number
  /** It started before any quota was known. */
  readonly isBlind: boolean
  readonly wasCharged: boolean
  /** The total up to and with it, without the attempts that were refused. */
  readonly spent: number
  /** What later attempts have spent, which the server may not have counted yet. */
  readonly spentSince: number
  /** What was in flight at its start, which it may have overtaken. */
  readonly overtaken: number
  readonly inFlight: number
}
