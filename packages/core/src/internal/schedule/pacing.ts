/**
 * What the caller of a schedule knows about the coming wait: a server asked for a minimum, failover is about to skip
 * it, or it costs little. It travels in the context, so that it reaches our limits however deep in a composition they sit.
 */
import * as Context from "effect/Context"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import { synchronous } from "../input/userFunction.js"
import { toMillis } from "../input/duration.js"
import { waitOrEnd } from "./step.js"

const DEFAULT_MAX_RETRY_AFTER = 60_000

export interface Pacing {
  /** The next attempt follows at once, whatever the schedule answers. */
  readonly immediate?: boolean
  /** The least wait that the server asked for. */
  readonly asked?: number | undefined
  /** For a schedule with no maximum of its own, the longest wait that a server may ask for. */
  readonly patience?: number
  /** Set by a schedule that has held `asked` against a maximum of its own, which then replaces the default one. */
  vetted?: boolean
}

export const CurrentPacing: Context.Reference<Pacing | undefined> = Context.Reference<Pacing | undefined>(
  "retrykit/Pacing",
  { defaultValue: () => undefined }
)

/** The wait that will really follow if the schedule answers `delay`. */
export const actualWait = (delay: number, pacing: Pacing | undefined): number =>
  pacing?.immediate ? 0 : Math.max(delay, pacing?.asked ?? 0)

/** Stretches `delay` to what the server asked for, or ends (`undefined`) if that is above `max`. A malformed hint is none. */
export const honour = (
  delay: number,
  hint: unknown,
  max: number | undefined,
  pacing: Pacing | undefined
): number | undefined => {
  if (pacing) pacing.vetted = true
  const asked = actualWait(hint === undefined ? 0 : (toMillis(synchronous(hint, "retryAfter")) ?? 0), pacing)
  const longest = max ?? pacing?.patience ?? DEFAULT_MAX_RETRY_AFTER
  return asked > longest || asked === Infinity ? undefined : Math.max(delay, asked)
}

/** Whether a wait that starts `elapsed` after the first failure finishes by `limit`. */
export const fits = (elapsed: number, delay: number, limit: number, pacing: Pacing | undefined): boolean =>
  elapsed + actualWait(delay, pacing) <= limit

/** Makes any schedule follow `pacingFor`, which ends it by returning `undefined`. */
export const paced = <E, R>(
  schedule: Schedule.Schedule<unknown, unknown, E, R>,
  pacingFor: (input: unknown, wallTime: number) => Pacing | undefined
): Schedule.Schedule<unknown, unknown, E, R> =>
  Schedule.fromStep(
    Effect.map(
      Schedule.toStep(schedule),
      (step) => (now: number, input: unknown) =>
        Effect.clockWith((clock) => {
          const pacing = pacingFor(input, clock.currentTimeMillisUnsafe())
          if (!pacing) return waitOrEnd<unknown>(undefined, undefined)
          return Effect.flatMap(Effect.provideService(step(now, input), CurrentPacing, pacing), ([output, delay]) => {
            const max = pacing.vetted ? Infinity : undefined
            return waitOrEnd(output, honour(actualWait(Duration.toMillis(delay), pacing), undefined, max, pacing))
          })
        })
    )
  )
