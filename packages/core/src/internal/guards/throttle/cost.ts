/** What an attempt takes from a throttle's limits. Every call's options are read with this, so it holds nothing else. */
import { checked, isRecord, mismatch, type Reader } from "../../input/readers.js"

/** A number is taken from the throttle's `rate`. Amounts by name are taken from its `limits`. */
export type Cost = number | { readonly [limit: string]: number | undefined }

/** Above this, sums of costs lose whole units, and at last overflow. */
const MOST = Number.MAX_SAFE_INTEGER

const amount = checked<number>(
  `a finite number from 0 to ${MOST}`,
  (value) => typeof value === "number" && value >= 0 && value <= MOST
)

export const cost: Reader<Cost> = (value, path, issues) => {
  if (typeof value === "number") return amount(value, path, issues)
  if (!isRecord(value)) return mismatch(issues, path, "a finite number, or amounts such as { tokens: 1200 }", value)
  const given = Object.entries(value).filter(([, each]) => each !== undefined)
  return Object.fromEntries(given.map(([name, each]) => [name, amount(each, `${path}.${name}`, issues)]))
}

/** What `cost` says of the limit `name`, if anything. The limit that `rate` gives has no name. */
export const statedAmount = (cost: Cost | undefined, name: string | undefined): number | undefined => {
  if (typeof cost !== "object") return name === undefined ? cost : undefined
  return name !== undefined && Object.hasOwn(cost, name) ? cost[name] : undefined
}

export const amountOf = (cost: Cost | undefined, name: string | undefined): number =>
  statedAmount(cost, name) ?? (name === undefined || name === "requests" ? 1 : 0)
