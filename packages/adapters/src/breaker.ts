/** Effect's `CircuitBreaker` for plain code. It is unstable and loads Schema, so it stays behind this entry point. */
import { describe, type DurationInput, Durations, Input } from "@retrykit/core/internal/index"
import { type BreakerTarget, circuitKey, LOOKUP, targetKey } from "@retrykit/core/internal/parts"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as CircuitBreaker from "effect/persistence/CircuitBreaker"
import * as Scope from "effect/Scope"
import { makeCircuitStore } from "./internal/circuitStore.js"

/** When a circuit opens, and for how long. Give `failures` or `failureRate`, not both. */
export interface BreakerOptions {
  /** Open after this many failed attempts in a row. Default: 5. */
  readonly failures?: number | undefined
  /** Open when this share, from 0 to 1, of the last `sampleSize` attempts failed. */
  readonly failureRate?: number | undefined
  /** The number of attempts that `failureRate` looks at, and waits for. Default: 100. */
  readonly sampleSize?: number | undefined
  /** How long the circuit stays open before it lets one attempt through as a probe. Default: 30 s. */
  readonly openDuration?: DurationInput | undefined
  /** Called as a circuit changes state. It is not waited for, and an error of its own is only logged. */
  readonly onStateChange?: ((change: StateChange) => unknown) | undefined
}

/** What `onStateChange` is told. A circuit becomes half-open when its probe starts. */
export interface StateChange {
  readonly from: "closed" | "open" | "half-open"
  readonly to: "closed" | "open" | "half-open"
  /** Under failover, whose circuit it is: a short name or a host as it is, and else a label that holds no secret. */
  readonly target?: string
}

/** A circuit breaker, to pass as the `breaker` option of every call to one service, in either API. */
export interface Breaker extends BreakerTarget {
  /**
   * `"half-open"` means that the next attempt is a probe, or that one is under way. After failover, where each target
   * has a circuit, this is the state of the healthiest: `"open"` only when every circuit that was used is.
   */
  state(): "closed" | "open" | "half-open"
  /** The state of the circuit of one target of failover. */
  state(target: unknown): "closed" | "open" | "half-open"
}

const size = Input.whole(1, 1_000_000)

const readOptions = Input.record({
  failures: size,
  failureRate: Input.checked<number>("a ratio from 0 to 1", Input.isRatio),
  sampleSize: size,
  openDuration: Durations.period,
  onStateChange: Input.callable as Input.Reader<(change: StateChange) => unknown>
})

const DEFAULT_CIRCUIT = "default"

const stateNames = { Closed: "closed", Open: "open", HalfOpen: "half-open" } as const

/** An alert that fails must not fail the call that happened to trip the circuit, nor leave its probe unanswered. */
const reporting =
  (onStateChange: BreakerOptions["onStateChange"]) =>
  ({ from, to, key }: CircuitBreaker.Transition): void => {
    const slash = key.indexOf("/")
    const change = { from: stateNames[from], to: stateNames[to], ...(slash >= 0 && { target: key.slice(slash + 1) }) }
    new Promise((resolve) => resolve(onStateChange?.(change))).catch((error) =>
      console.warn(`retrykit: onStateChange failed: ${describe(error)}`)
    )
  }

/**
 * Makes a circuit breaker that lives in this process and holds no timer. Retryable errors, timeouts and refused results
 * count as failures; aborts and errors that `retryOn` refuses count as nothing.
 *
 * @example
 * ```ts
 * import { callWithRetry } from "@retrykit/adapters"
 * import { createBreaker } from "@retrykit/adapters/breaker"
 *
 * const breaker = createBreaker({ failures: 2, openDuration: "10s" })
 * const error = await callWithRetry(() => Promise.reject(new Error("down")), { delay: 0 }, { breaker }).catch(String)
 * console.log(error) // => CircuitOpenError: The circuit is open
 * console.log(breaker.state()) // => open
 * ```
 */
export const createBreaker = (options?: BreakerOptions): Breaker => {
  const {
    failures,
    failureRate,
    sampleSize,
    openDuration = 30_000,
    onStateChange
  } = Input.read(readOptions, options, "options")
  if (failureRate !== undefined && failures)
    throw Input.invalid("failureRate", "give failures or failureRate, not both")
  if (failureRate === undefined && sampleSize) throw Input.invalid("sampleSize", "needs failureRate")
  const tripPolicy =
    failureRate === undefined
      ? CircuitBreaker.consecutive(failures ?? 5)
      : CircuitBreaker.rate({ threshold: failureRate, size: sampleSize })
  const { store, usedKeys } = Effect.runSync(makeCircuitStore(openDuration, reporting(onStateChange)))
  // The scope only ends the stream of transitions, so there is nothing to close.
  const circuit = Effect.runSync(
    CircuitBreaker.make({ tripPolicy, openDuration }).pipe(
      Effect.provideService(CircuitBreaker.CircuitBreakerStore, store),
      Scope.provide(Scope.makeUnsafe())
    )
  )
  const stateOf = (key: string): ReturnType<Breaker["state"]> => {
    const state = Effect.runSync(circuit.state(key))
    if (state._tag === "Closed") return "closed"
    return state._tag === "Open" && !Duration.isZero(state.retryAfter) ? "open" : "half-open"
  }
  return {
    circuit,
    key: DEFAULT_CIRCUIT,
    state: (target?: unknown) => {
      if (target !== undefined) return stateOf(circuitKey(DEFAULT_CIRCUIT, targetKey(target)))
      const lookup = circuitKey(DEFAULT_CIRCUIT, LOOKUP)
      if (stateOf(lookup) === "open") return "open"
      // `{ circuit, key }` can use the same store under other keys.
      const states = usedKeys()
        .filter((key) => key !== lookup && key.split("/", 1)[0] === DEFAULT_CIRCUIT)
        .map(stateOf)
      if (states.length === 0 || states.includes("closed")) return "closed"
      return states.includes("half-open") ? "half-open" : "open"
    }
  }
}
