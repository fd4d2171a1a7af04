/** A target is one of several places that share a call's options: a server under failover, or a durable task's key. */
import * as Effect from "effect/Effect"
import { circuitKey, openFor } from "../guards/breaker.js"
import type { Settings } from "./optionTable.js"

/** Each target has a circuit and a throttle of its own, so that a dead one does not shut out the others. */
export const atTarget = <S extends Settings>(settings: S, key: string): S => {
  const { breaker, throttle } = settings
  return {
    ...settings,
    ...(breaker && { breaker: { circuit: breaker.circuit, key: circuitKey(breaker.key, key) } }),
    ...(throttle && { throttle: throttle.for(key) })
  }
}

/** The milliseconds for which the circuit of these settings would refuse an attempt. */
export const circuitOpenFor = ({ breaker }: Settings): Effect.Effect<number> =>
  breaker ? openFor(breaker) : Effect.succeed(0)

/** The same, or for which their throttle is paused. */
export const blockedFor = (settings: Settings): Effect.Effect<number> =>
  Effect.map(circuitOpenFor(settings), (millis) => Math.max(millis, settings.throttle?.pausedFor() ?? 0))
