/** The real SDK and pino, with no Effect code. The install check runs this file against the packed packages too. */
import { context, metrics, trace } from "@opentelemetry/api"
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks"
import { UndiciInstrumentation } from "@opentelemetry/instrumentation-undici"
import { InMemoryMetricExporter, MeterProvider, PeriodicExportingMetricReader } from "@opentelemetry/sdk-metrics"
import { InMemorySpanExporter, SimpleSpanProcessor, TracerProvider } from "@opentelemetry/sdk-trace"
import {
  callWithHedging,
  callWithRetry,
  callWithRetryAsync,
  callWithRetrySync,
  createExecutor,
  Throttle
} from "@retrykit/adapters"
import { createRetryingFetch } from "@retrykit/adapters/http"
import { openTelemetry } from "@retrykit/adapters/opentelemetry"
import { openRetryQueue } from "@retrykit/durable"
import { once } from "node:events"
import { mkdtempSync, rmSync } from "node:fs"
import { createServer } from "node:http"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"
import pino from "pino"
import { afterAll, beforeEach, describe, expect, it, onTestFinished } from "vitest"

const policy = { maxAttempts: 3, delay: 1 }
const silent = { info() {}, warn() {} }
const named = (name: string) => ({ name, context: openTelemetry, logger: silent })

const thirdTime = ({ attempt }) => {
  if (attempt < 3) throw new Error("GET https://ann:hunter2@host/a?token=hunter2")
  return "ok"
}

describe("spans", () => {
  const exporter = new InMemorySpanExporter()
  trace.setGlobalTracerProvider(new TracerProvider({ spanProcessors: [new SimpleSpanProcessor({ exporter })] }))
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable())
  beforeEach(() => exporter.reset())
  afterAll(() => (trace.disable(), context.disable()))

  const inSpan = (name: string, f: () => unknown) =>
    trace.getTracer("test").startActiveSpan(name, (span) => Promise.resolve(f()).finally(() => span.end()))

  const mark = (name: string) => trace.getTracer("test").startSpan(name).end()

  /** Each finished span as its path from the root, such as "caller > load 2". */
  const paths = () => {
    const spans = exporter.getFinishedSpans()
    const pathOf = (span): string => {
      const parent = spans.find((other) => other.spanContext().spanId === span.parentSpanContext?.spanId)
      const label = [span.name, span.attributes["retry.attempt"]].join(" ").trim()
      return parent ? `${pathOf(parent)} > ${label}` : label
    }
    return spans.map(pathOf).sort()
  }

  it("a durable attempt is the parent of its task's spans, and no child of the span that woke its worker", async () => {
    const dir = mkdtempSync(join(tmpdir(), "retrykit-"))
    onTestFinished(() => rmSync(dir, { recursive: true }))
    const queue = await openRetryQueue({ url: `file:${join(dir, "retries.db")}`, logger: silent })
    await new Promise<void>((resolve) => {
      const handler = (_, attempt) => (mark("work"), thirdTime(attempt), resolve())
      const tasks = queue.define("job", handler, policy, { name: "load", context: openTelemetry })
      queue.start()
      void inSpan("request", () => tasks.submit(1))
    })
    await queue.close()
    expect(paths()).toEqual([...[1, 2, 3].flatMap((n) => [`load ${n}`, `load ${n} > work`]), "request"])
  })

  it.each<[string, (...args: Array<any>) => unknown]>([
    ["callWithRetry", callWithRetry],
    ["callWithRetryAsync", callWithRetryAsync],
    ["callWithRetrySync", callWithRetrySync],
    ["callWithHedging", (fn, _, options) => callWithHedging(fn, { after: "1m", maxAttempts: 3, ...options })]
  ])("%s puts each attempt under the active span, and the task's spans under the attempt", async (_, host) => {
    await inSpan("caller", () => host((attempt) => (mark("work"), thirdTime(attempt)), policy, named("load")))
    expect(paths()).toEqual([
      "caller",
      ...[1, 2, 3].flatMap((n) => [`caller > load ${n}`, `caller > load ${n} > work`])
    ])
  })

  it("a real request is the child of the attempt that made it", async () => {
    let requests = 0
    const server = createServer((_, response) => response.writeHead(++requests < 2 ? 503 : 200).end())
    await once(server.listen(0, "127.0.0.1"), "listening")
    const instrumentation = new UndiciInstrumentation()
    onTestFinished(() => (instrumentation.disable(), server.close().closeAllConnections()))

    const retrying = createRetryingFetch(policy, named("load"))
    await inSpan("caller", () => retrying(`http://127.0.0.1:${(server.address() as any).port}/`).then((r) => r.text()))
    await expect
      .poll(paths)
      .toEqual(["caller", "caller > load 1", "caller > load 1 > GET", "caller > load 2", "caller > load 2 > GET"])
  })

  it("a call inside an attempt is its child, and hooks are the caller's", async () => {
    const inner = () =>
      callWithRetry(() => sleep(1).then(() => Promise.reject("down")), { maxAttempts: 2, delay: 1 }, named("inner"))
    const hooks = { onRetry: () => mark("onRetry"), onFailure: () => mark("onFailure") }
    await inSpan("caller", () =>
      callWithRetry(() => sleep(1).then(inner), { maxAttempts: 2, delay: 1 }, { ...named("outer"), ...hooks }).catch(
        String
      )
    )
    expect(paths()).toEqual([
      "caller",
      "caller > onFailure",
      "caller > onRetry",
      ...[1, 2].flatMap((n) => ["", " > inner 1", " > inner 2"].map((rest) => `caller > outer ${n}${rest}`))
    ])
  })

  it("calls that share an executor keep their own parents, and one outside any span has none", async () => {
    const options = { ...named("load"), executor: createExecutor({ concurrency: 1 }), attemptTimeout: 60_000 }
    const call = () => callWithRetry((attempt) => sleep(1, attempt).then(thirdTime), policy, options)
    await Promise.all([inSpan("a", call), inSpan("b", call), call()])
    const attempts = ["load 1", "load 2", "load 3"]
    expect(paths()).toEqual([
      ...["a", "b"].flatMap((root) => [root, ...attempts.map((at) => `${root} > ${at}`)]),
      ...attempts
    ])
  })

  it("a failed attempt has the status of an error, with no secret", async () => {
    await callWithRetry(thirdTime, policy, named("load"))
    const failed = { code: 2, message: "Error: GET https://host/a…" }
    const spans = exporter.getFinishedSpans()
    expect(spans.map(({ status }) => status)).toEqual([failed, failed, { code: 0 }])
    expect(spans.flatMap(({ events }) => events)).toEqual([])
  })

  class Refused extends Error {}

  it.each<[string, () => unknown, object?]>([
    ["RangeError", () => Promise.reject(new RangeError("hunter2"))],
    ["Refused", () => Promise.reject(new Refused())],
    ["_OTHER", () => Promise.reject("hunter2")],
    ["503", () => new Response(null, { status: 503 })],
    ["ResultRejectedError", () => "running", { until: () => false }],
    ["AttemptTimeoutError", () => new Promise(() => {}), { attemptTimeout: 1 }],
    ["RetryTimeoutError", () => new Promise(() => {}), { timeout: 200 }]
  ])("a failed attempt has the error.type %s", async (type, task, options) => {
    await callWithRetry(task, { maxAttempts: 1 }, { ...named("load"), ...options }).catch(String)
    expect(exporter.getFinishedSpans()).toMatchObject([{ status: { code: 2 }, attributes: { "error.type": type } }])
  })

  const errors = () =>
    exporter.getFinishedSpans().map(({ status, attributes }) => [status.code, attributes["error.type"]])

  it("a lost hedge is no error", async () => {
    await callWithHedging(({ attempt }) => attempt > 1 || new Promise(() => {}), { after: 1, ...named("load") })
    expect(errors()).toEqual([
      [0, undefined],
      [0, undefined]
    ])
  })

  it("an abort ends the span of a task that hangs, and is no error", async () => {
    await callWithRetry(() => new Promise(() => {}), policy, {
      ...named("load"),
      signal: AbortSignal.timeout(5)
    }).catch(String)
    expect(errors()).toEqual([[0, undefined]])
  })
})

it("metrics reach a provider that starts after the first call", async () => {
  await callWithRetry(thirdTime, policy, named("load"))
  const reader = new PeriodicExportingMetricReader({ exporter: new InMemoryMetricExporter(1) })
  metrics.setGlobalMeterProvider(new MeterProvider({ readers: [reader] }))
  onTestFinished(() => (metrics.disable(), reader.shutdown()))

  await callWithRetry(thirdTime, policy, { ...named("load"), throttle: Throttle.make({ concurrency: 2 }) })
  await callWithRetry(thirdTime, { maxAttempts: 1 }, named("load")).catch(String)

  const [{ scope, metrics: all }] = (await reader.collect()).resourceMetrics.scopeMetrics
  expect(scope.name).toBe("retrykit")
  const units = Object.fromEntries(all.map(({ descriptor }) => [descriptor.name, descriptor.unit]))
  expect(units).toMatchObject({ retrykit_attempts: "{attempt}", retrykit_delay_ms: "ms" })
  expect(Object.values(units)).not.toContain("")
  expect(Object.fromEntries(all.map(({ descriptor, dataPoints }) => [descriptor.name, dataPoints]))).toMatchObject({
    retrykit_attempts: [{ value: 4, attributes: { name: "load" } }],
    retrykit_throttle_concurrency: [{ value: 2, attributes: { name: "load" } }],
    retrykit_retries: [{ value: 2 }],
    retrykit_give_ups: [{ value: 1, attributes: { name: "load", reason: "exhausted" } }],
    retrykit_delay_ms: [{ value: { count: 2, sum: 2, buckets: { boundaries: expect.arrayContaining([600_000]) } } }]
  })
})

describe("log fields", () => {
  const linesOf = async (options, use: (logger) => Promise<unknown>) => {
    const lines = []
    await use(
      pino({ base: {}, timestamp: false, ...options }, { write: (line) => lines.push(JSON.parse(line)) })
    ).catch(String)
    return lines
  }

  const refused = Object.assign(new Error("GET https://host/a?token=hunter2"), {
    response: { status: 429, data: "hunter2" }
  })

  it("pino gets them beside the message, with no secret", async () => {
    const task = ({ attempt }) => (attempt === 1 ? Promise.reject(refused) : { status: 202, token: "hunter2" })
    const lines = await linesOf({}, (logger) =>
      callWithRetry(task, policy, { name: "load", logger, until: () => false })
    )
    expect(lines).toEqual([
      { level: 30, name: "load", attempt: 1, delay: 1, status: 429, msg: expect.stringContaining("attempt 1 failed") },
      { level: 30, name: "load", attempt: 2, delay: 1, status: 202, msg: expect.stringContaining("attempt 2 failed") },
      { level: 40, name: "load", attempt: 3, reason: "exhausted", status: 202, msg: expect.stringContaining("gave up") }
    ])
    expect(JSON.stringify(lines)).not.toContain("hunter2")
  })

  it("a pino child keeps its own name and bindings", async () => {
    const lines = await linesOf({ name: "api" }, (logger) =>
      callWithRetry(thirdTime, policy, { name: "load", logger: logger.child({ request: 7 }) })
    )
    expect(lines.at(-1)).toEqual({
      level: 30,
      name: "api",
      request: 7,
      call: "load",
      attempt: 3,
      msg: 'retrykit "load": succeeded after 3 attempts'
    })
  })

  it("a named durable task has them too", async () => {
    const dir = mkdtempSync(join(tmpdir(), "retrykit-"))
    onTestFinished(() => rmSync(dir, { recursive: true }))
    const lines = await linesOf({}, async (logger) => {
      const queue = await openRetryQueue({ url: `file:${join(dir, "retries.db")}`, logger })
      await new Promise((onFailure) => {
        const tasks = queue.define(
          "job",
          () => Promise.reject(refused),
          { maxAttempts: 1 },
          { name: "load", onFailure }
        )
        void tasks.submit(1).then(() => queue.start())
      })
      await queue.close()
    })
    expect(lines).toMatchObject([{ name: "load", attempt: 1, reason: "exhausted", status: 429 }])
  })

  it("any other logger gets the message alone", async () => {
    const calls = []
    const note = (...args) => calls.push(args)
    await callWithRetry(
      () => Promise.reject(refused),
      { maxAttempts: 2, delay: 1 },
      { logger: { info: note, warn: note, child: note } as never }
    ).catch(String)
    expect(calls).toEqual([[expect.stringContaining("attempt 1 failed")], [expect.stringContaining("gave up")]])
  })
})
