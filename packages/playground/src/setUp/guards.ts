/** The options that a set-up can switch on, each with the library's defaults. */
import { Budget, Throttle } from "@retrykit/adapters"
import { createBreaker } from "@retrykit/adapters/breaker"

export type GuardName = "budget" | "breaker" | "throttle"

interface Guard {
  readonly description: string
  readonly make: () => unknown
  /** `from` is given if the packages' roots do not export `name`. */
  readonly code: { readonly name: string; readonly call: string; readonly from?: string }
}

export const guards: Readonly<Record<GuardName, Guard>> = {
  budget: {
    description: "caps retries at a share of calls",
    make: Budget.make,
    code: { name: "Budget", call: "Budget.make()" }
  },
  breaker: {
    description: "stops calls for 30s after 5 failures",
    make: createBreaker,
    code: { name: "createBreaker", call: "createBreaker()", from: "@retrykit/adapters/breaker" }
  },
  throttle: {
    description: "learns the limit, and paces calls",
    make: Throttle.make,
    code: { name: "Throttle", call: "Throttle.make()" }
  }
}

export const guardNames = Object.keys(guards) as ReadonlyArray<GuardName>
