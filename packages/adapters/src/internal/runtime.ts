/** The Effect services that a call's fibers run with. */
import { after, type HostClock, waitMillis } from "@retrykit/core/internal/index"
import * as Clock from "effect/Clock"
import * as Context from "effect/Context"
import type * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import type * as Fiber from "effect/Fiber"
import * as References from "effect/References"
import { startTimer, stopTimer, type Timer } from "./timer.js"

export interface Runtime {
  readonly context: Context.Context<never>
  /** The host's own, unless the user has supplied one. */
  readonly clock: HostClock
  readonly fork: <A, E>(effect: Effect.Effect<A, E>) => Fiber.Fiber<A, E>
  /** Calls `f` once `millis` have passed on the clock, and never before it has returned. */
  readonly after: (millis: number, f: () => void) => Timer
  /** Under `skipWaits`: is told of each wait between attempts, and answers whether it is skipped. */
  readonly skips?: (millis: number) => boolean
}

/** Under `skipWaits`: the time that a run has skipped so far. */
export const Skipped: Context.Reference<{ millis: number } | undefined> = /* @__PURE__ */ Context.Reference(
  "retrykit/Skipped",
  { defaultValue: (): { millis: number } | undefined => undefined }
)

/** Where `skipWaits` puts what adapts each run's runtime. It is global, as test runners load modules more than once. */
export const STAND_IN: unique symbol = Symbol.for("retrykit/runtime")

export interface Globals {
  [STAND_IN]?: ((real: Runtime) => Runtime) | undefined
}

const live = Context.get(Context.empty(), Clock.Clock)

// A budget or a breaker may be shared with Effect programs, so our monotonic time starts where Effect's does.
const origin = Math.round(Number(live.monotonicTimeNanosUnsafe()) / 1e6 - performance.now())

const monotonicNanos = (): number => Math.round((origin + performance.now()) * 1e6)

const monotonicTimeNanosUnsafe = (): bigint => BigInt(monotonicNanos())

/** Effect's own clock keeps the real `hrtime`, which fake timers cannot replace, and cannot unreference a sleep. */
const hostClock = (unref: boolean): HostClock =>
  Object.assign(Object.create(live) as Clock.Clock, {
    monotonicNanos,
    monotonicTimeNanosUnsafe,
    monotonicTimeNanos: Effect.sync(monotonicTimeNanosUnsafe),
    sleep: (duration: Duration.Duration) =>
      Effect.callback<void>((resume) => {
        const timer = startTimer(waitMillis(duration), unref, () => resume(Effect.void))
        return Effect.sync(() => stopTimer(timer))
      })
  })

const make = (services: Context.Context<never>, unref: boolean): Runtime => {
  const given = Context.get(services, Clock.Clock)
  const ownClock = given !== live
  const clock = ownClock ? given : hostClock(unref)
  const context = Context.add(services, Clock.Clock, clock)
  const fork = Effect.runForkWith(context)
  const timer: Runtime["after"] = (millis, f) => (ownClock ? after(clock, millis, f) : startTimer(millis, unref, f))
  return { context, clock, fork, after: timer }
}

/** With no `context` there is no tracer, and nobody could see a span. */
const noServices = Context.make(References.TracerEnabled, false)

const plain = make(noServices, false)

const cache = new WeakMap<Context.Context<never>, [referenced?: Runtime, unreferenced?: Runtime]>()

interface RuntimeSettings {
  readonly context?: Context.Context<never>
  readonly unref?: boolean
}

const shared = (settings: RuntimeSettings): Runtime => {
  if (!settings.context && !settings.unref) return plain
  const { context = noServices, unref = false } = settings
  let pair = cache.get(context)
  if (!pair) cache.set(context, (pair = []))
  return (pair[unref ? 1 : 0] ??= make(context, unref))
}

/** Ask once for each run. */
export const runtimeFor = (settings: RuntimeSettings): Runtime => {
  const runtime = shared(settings)
  return (globalThis as Globals)[STAND_IN]?.(runtime) ?? runtime
}
