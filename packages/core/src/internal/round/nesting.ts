/**
 * Calls inside calls. A guard that hands out slots must know when a call is made inside an attempt that holds one, or
 * the outer calls would take every slot and wait for inner ones that can get none. Hosts carry what is left here to the
 * inner call: in the fiber's context, or in an `AsyncLocalStorage` where the runtime has one.
 */
import * as Context from "effect/Context"
import type { Attempt, Enclosure, RunState } from "./guard.js"

export const CurrentEnclosure: Context.Reference<Enclosure | undefined> = Context.Reference("retrykit/Enclosure", {
  defaultValue: (): Enclosure | undefined => undefined
})

/** For a guard: leaves `value` for the calls that are made inside the attempt. */
export const enclose = (attempt: Attempt, owner: object, value: unknown): void => {
  const outer = attempt.enclosure ?? attempt.run.enclosure ?? []
  attempt.enclosure = [{ owner, value }, ...outer.filter((entry) => entry.owner !== owner)]
}

/** What the nearest attempt around this run has left. That attempt may have ended since. */
export const enclosing = ({ enclosure }: Pick<RunState, "enclosure">, owner: object): unknown =>
  enclosure?.find((entry) => entry.owner === owner)?.value
