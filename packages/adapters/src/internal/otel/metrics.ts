/** An Effect metric registry that passes our metrics on to OpenTelemetry, so that each is defined in one place. */
import * as Otel from "@opentelemetry/api"
import * as Context from "effect/Context"
import type { HistogramState, Metric } from "effect/Metric"

type Series = Metric.Metadata<number, unknown>

type Recorder = (value: number) => void

/** In UCUM, as OpenTelemetry asks: a count is annotated with what it counts. */
const units: Record<string, string> = {
  retrykit_attempts: "{attempt}",
  retrykit_retries: "{retry}",
  retrykit_give_ups: "{call}",
  retrykit_delay_ms: "ms",
  retrykit_throttle_rate: "{cost}",
  retrykit_throttle_concurrency: "{attempt}",
  retrykit_throttle_held: "{call}",
  retrykit_throttle_held_ms: "ms"
}

const recorder = (meter: Otel.Meter, { id, type, attributes, hooks }: Series): Recorder => {
  const unit = units[id] ?? ""
  if (type === "Counter") {
    const counter = meter.createCounter(id, { unit })
    return (value) => counter.add(value, attributes)
  }
  if (type === "Histogram") {
    const { buckets } = hooks.get(Context.empty()) as HistogramState
    const histogram = meter.createHistogram(id, {
      unit,
      advice: { explicitBucketBoundaries: buckets.map(([upTo]) => upTo) }
    })
    return (value) => histogram.record(value, attributes)
  }
  let latest: number
  meter.createObservableGauge(id, { unit }).addCallback((result) => result.observe(latest, attributes))
  return (value) => (latest = value)
}

export class ForwardingRegistry extends Map<string, Series> {
  override set(key: string, series: Series): this {
    if (!series.id.startsWith("retrykit_")) return super.set(key, series)
    // A meter that is made before the SDK has started stays idle for ever, so the provider is looked up at each use.
    let provider: Otel.MeterProvider | undefined
    let record: Recorder
    const update = (value: number): void => {
      const current = Otel.metrics.getMeterProvider()
      if (current !== provider) record = recorder((provider = current).getMeter("retrykit"), series)
      record(value)
    }
    // In place, as Effect makes the first update through the object that it has just put here.
    Object.assign(series.hooks, { update })
    return super.set(key, series)
  }
}
