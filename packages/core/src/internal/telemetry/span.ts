/** The span of each attempt of a call that has a `name`, by OpenTelemetry's conventions for recording errors. */
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Tracer from "effect/Tracer"
import { inspect } from "../input/readers.js"
import { type Failure, isFailure, type Judgement, threw } from "../round/answer.js"
import type { Guard, Judging, RunState } from "../round/guard.js"
import { statusIn } from "./describe.js"
import { attemptCounter } from "./metrics.js"
import { summary } from "./report.js"

/** A label of which there are few: an HTTP status, or the error's name or class. */
const errorType = ({ _tag, input }: Failure): string => {
  const name = inspect(input as Error, (error) => {
    if (_tag === "Refused") return "ResultRejectedError"
    return error.name === "Error" ? error.constructor.name : error.name
  })
  return String(statusIn(input) ?? (typeof name === "string" && /^\w{1,100}$/.test(name) ? name : "_OTHER"))
}

/** An attempt that was cancelled, as a lost hedge is, has not failed. One that `timeout` has cut off has. */
const failureIn = (exit: Exit.Exit<Judgement, unknown>, { verdict }: RunState): Failure | undefined => {
  if (exit._tag === "Success") return isFailure(exit.value) ? exit.value : undefined
  if (!Cause.hasInterruptsOnly(exit.cause)) return threw(0, Cause.squash(exit.cause))
  return verdict?._tag === "GiveUp" && verdict.reason === "timeout" ? threw(0, verdict.error) : undefined
}

const inSpan = (self: Judging, span: Tracer.Span, run: RunState): Judging =>
  Effect.onExitPrimitive(Effect.provideService(self, Tracer.ParentSpan, span), (exit): undefined => {
    const failure = failureIn(exit, run)
    if (failure) span.attribute("error.type", errorType(failure))
    // It ends with a summary, as an exporter would send the whole error.
    span.end(run.clock.currentTimeNanosUnsafe(), failure ? Exit.fail(summary(failure)) : Exit.void)
  })

export const spanGuard = (name: string): Guard => ({
  around: (self, attempt) =>
    Effect.withFiber((fiber) => {
      attemptCounter(name).updateUnsafe(1, fiber.context)
      if (!fiber.cache.tracerEnabled) return self
      const started = Effect.makeSpan(name, { attributes: { "retry.attempt": attempt.begin() } })
      return Effect.flatMap(started, (span) => inSpan(self, span, attempt.run))
    })
})
