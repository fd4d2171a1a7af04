/** An Effect tracer whose spans are OpenTelemetry's. */
import * as Otel from "@opentelemetry/api"
import * as Cause from "effect/Cause"
import type * as Exit from "effect/Exit"
import * as Tracer from "effect/Tracer"

class Span extends Tracer.NativeSpan {
  readonly #span = Otel.trace.getTracer("retrykit").startSpan(this.name)
  /** What is active inside this span. */
  readonly inside = Otel.trace.setSpan(Otel.context.active(), this.#span)

  override attribute(key: string, value: unknown): void {
    this.#span.setAttribute(key, value as Otel.AttributeValue)
  }

  override end(endTime: bigint, exit: Exit.Exit<unknown, unknown>): void {
    super.end(endTime, exit)
    if (exit._tag === "Failure") {
      // An attempt's span fails with a summary, which has no secrets. Anything else might.
      const problem = Cause.squash(exit.cause)
      this.#span.setStatus({
        code: Otel.SpanStatusCode.ERROR,
        ...(typeof problem === "string" && { message: problem })
      })
    }
    this.#span.end()
  }
}

/** What was active when each fiber began. After an attempt, a fiber resumes in that attempt's context. */
const outside = new WeakMap<object, Otel.Context>()

export const tracer: Tracer.Tracer = Tracer.make({
  span: (options) => new Span(options),
  context: (primitive, fiber) => {
    const active = Otel.context.active()
    if (!outside.has(fiber)) outside.set(fiber, active)
    const { span } = fiber.cache
    const wanted = span instanceof Span ? span.inside : outside.get(fiber)!
    const evaluate = () => primitive["~effect/Effect/evaluate"](fiber)
    return wanted === active ? evaluate() : Otel.context.with(wanted, evaluate)
  }
})
