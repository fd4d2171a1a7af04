/**
 * OpenTelemetry for plain code, through `@opentelemetry/api` alone. `@effect/opentelemetry` does not serve here: its
 * metrics need a reader from the SDK, and it would not put a call inside an attempt under that attempt.
 */
import * as Context from "effect/Context"
import * as Metric from "effect/Metric"
import * as Tracer from "effect/Tracer"
import { ForwardingRegistry } from "./internal/otel/metrics.js"
import { tracer } from "./internal/otel/tracer.js"

/**
 * Pass this as the `context` option, and a call that has a `name` sends its spans and metrics to OpenTelemetry's global
 * providers. Each attempt is a child of the caller's active span, and is itself the active span while its task runs.
 *
 * @example
 * ```ts
 * import { callWithRetry } from "@retrykit/adapters"
 * import { openTelemetry } from "@retrykit/adapters/opentelemetry"
 *
 * export const load = () => callWithRetry(() => fetch("https://example.com"), {}, { name: "orders", context: openTelemetry })
 * ```
 */
export const openTelemetry: Context.Context<never> = Context.make(Tracer.Tracer, tracer).pipe(
  Context.add(Metric.MetricRegistry, new ForwardingRegistry())
)
