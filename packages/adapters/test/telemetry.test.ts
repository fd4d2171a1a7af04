import { callWithRetry } from "@retrykit/adapters"
import { Retry } from "@retrykit/core"
import { Context, Effect, Logger, Metric, References, Stream, Tracer } from "effect"
import { describe, expect, it, vi } from "vitest"
import { finish, hang, lift, observe, runEffect, throwing, useVirtualTime } from "./support/hosts.js"

useVirtualTime()

const policy = { maxAttempts: 3, delay: 100 }

const recorder = () => {
  const [lines, spans] = [[], []]
  const context = Context.empty().pipe(
    Context.add(
      Logger.CurrentLoggers,
      new Set([Logger.make(({ logLevel, message }) => lines.push(`${logLevel} ${String(message)}`))])
    ),
    Context.add(Metric.MetricRegistry, new Map()),
    Context.add(
      Tracer.Tracer,
      Tracer.make({ span: (options) => (spans[spans.length] = new Tracer.NativeSpan(options)) })
    )
  )
  const snapshot = () => Effect.runSyncWith(context)(Metric.snapshot)
  const metrics = () =>
    Object.fromEntries(
      snapshot().map(({ id, attributes, state }: any) => [
        [id, ...Object.values(attributes)].join(" "),
        state.sum ?? state.count
      ])
    )
  const endings = () =>
    spans.map(({ status: { exit } }) => (exit._tag === "Success" ? "ok" : exit.cause.reasons[0].error))
  return { context, lines, spans, snapshot, metrics, endings }
}

const viaEffect = (fn, given, { context, signal, ...options }) =>
  runEffect(Effect.provideContext(Retry.retry(lift(fn), given, options), context), signal)

describe.each([
  ["callWithRetry", callWithRetry],
  ["Retry.retry", viaEffect]
])("%s with a name", (_, host: any) => {
  it("sorts delays into buckets, and declares its counters monotonic", async () => {
    const { context, snapshot } = recorder()
    await observe(host, throwing("x"), { intervals: [5, 700, 700] }, { context, name: "load" })
    const state = (name) => snapshot().find(({ id }) => id === name).state as any
    expect(Object.fromEntries(state("retrykit_delay_ms").buckets)).toMatchObject({ 10: 1, 500: 1, 1000: 3 })
    expect(state("retrykit_attempts")).toEqual({ count: 4, incremental: true })
  })

  it("logs, counts and traces a run that succeeds after retries", async () => {
    const { context, lines, spans, metrics, endings } = recorder()
    const task = ({ attempt }) =>
      attempt === 1 ? throwing(new RangeError("busy"))() : { status: attempt === 2 ? 503 : 200 }
    await observe(host, task, policy, { context, name: "load", until: ({ status }) => status === 200 })
    expect(lines).toEqual([
      'Info retrykit "load": attempt 1 failed, retrying in 100 ms: RangeError: busy',
      'Info retrykit "load": attempt 2 failed, retrying in 100 ms: refused result: 503',
      'Info retrykit "load": succeeded after 3 attempts'
    ])
    expect(metrics()).toEqual({
      "retrykit_attempts load": 3,
      "retrykit_retries load": 2,
      "retrykit_delay_ms load": 200
    })
    expect(spans.map((span) => [span.name, span.attributes.get("retry.attempt")])).toEqual([
      ["load", 1],
      ["load", 2],
      ["load", 3]
    ])
    expect(endings()).toEqual(["RangeError: busy", "refused result: 503", "ok"])
  })

  it("reports giving up, and why", async () => {
    const { context, lines, metrics, endings } = recorder()
    await observe(host, hang, policy, { context, name: "load", timeout: 50 })
    expect(lines).toEqual([
      'Warn retrykit "load": gave up after 1 attempt (timeout): RetryTimeoutError: No attempt succeeded within 50 ms'
    ])
    expect(metrics()).toEqual({ "retrykit_attempts load": 1, "retrykit_give_ups load timeout": 1 })
    expect(endings()).toEqual(["RetryTimeoutError: No attempt succeeded within 50 ms"])
  })

  it("logs nothing for a first success, and does nothing at all without the name", async () => {
    const [named, unnamed] = [recorder(), recorder()]
    await observe(host, () => "ok", policy, { context: named.context, name: "load" })
    await observe(host, throwing("x"), policy, { context: unnamed.context, attemptTimeout: 50 })
    expect(named.lines).toEqual([])
    expect([unnamed.lines, unnamed.spans, unnamed.metrics()]).toEqual([[], [], {}])
  })
})

it("traces a stream's openings, not its items", async () => {
  const { context, spans } = recorder()
  const items = Retry.resume(() => Stream.rechunk(Stream.make(1, 2, 3), 1), policy, { name: "feed" })
  await runEffect(Effect.provideContext(Stream.runDrain(items), context))
  expect(spans).toHaveLength(1)
})

describe("logger", () => {
  const linesFor = async (task, options = {}) => {
    const lines = []
    const logger = { info: (line) => lines.push(`info ${line}`), warn: (line) => lines.push(`warn ${line}`) }
    await finish(callWithRetry(task, { retries: 1, delay: 9.6 }, { ...options, logger }))
    return lines
  }

  it("gets the lines in place of Effect's logger, and alone turns on nothing else", async () => {
    const { context, lines, spans, metrics } = recorder()
    expect(await linesFor(() => "secret", { context, until: () => false })).toEqual([
      "info retrykit: attempt 1 failed, retrying in 10 ms: refused result",
      "warn retrykit: gave up after 2 attempts (exhausted): ResultRejectedError: The result was refused (attempts: 2)"
    ])
    expect([lines, spans, metrics()]).toEqual([[], [], {}])
  })

  it("gets an abort as information, and a name as text", async () => {
    expect(await linesFor(vi.fn(), { signal: AbortSignal.abort("stop"), name: "a\nb" })).toEqual([
      'info retrykit "a\\nb": gave up after 0 attempts (aborted): stop'
    ])
  })

  it.each([
    [new Error("GET https://ann:hunter2@host/path?token=abc#key failed"), "Error: GET https://host/path…"],
    [new Error("postgres://ann:p@ss/w@db/orders is down"), "Error: postgres://db/orders is down"],
    [new Error("https://ann:hun{ter2@host/"), "Error: https://…"],
    [new Error("https://to#ken@host/"), "Error: https://…"],
    [new Error(`postgres://ann:${"token".repeat(500)}@db/orders`), "Error: postgres://…"],
    [new Error(`https://${"token".repeat(500)}@host/`), "Error: https://…"],
    [new Error("GET http://host:81/x?email=bob@example.com&token=abc"), "Error: GET http://host:81/x…"],
    [new Error("GET /search?q=two words&token=abc"), "Error: GET /search…"],
    [new Error('400 {"card":"4242"}'), "Error: 400 …"],
    [new SyntaxError("Unexpected token 'c', \"card 4242\" is not valid JSON"), "SyntaxError: Unexpected token …"],
    [new Error("can't connect\nforged line"), "Error: can't connect…"],
    [new TypeError("fetch failed", { cause: { code: "ECONNRESET" } }), "TypeError: ECONNRESET: fetch failed"],
    [{ _tag: "Busy", name: "Error", status: 503, body: "secret" }, "Busy: 503"],
    [{ code: { secret: 1 }, body: "secret" }, "an object"],
    ["x".repeat(5000), "x".repeat(200)],
    [undefined, "undefined"]
  ])("shows no credentials, query or body (%#)", async (error, summary) => {
    expect((await linesFor(throwing(error)))[0]).toBe(`info retrykit: attempt 1 failed, retrying in 10 ms: ${summary}`)
  })
})

it("plain code with a name alone logs to the console, unless its context raises the least level", async () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {})
  await observe(callWithRetry, throwing("x"), { retries: 1, delay: 5 }, { name: "load" })
  const context = Context.make(References.MinimumLogLevel, "Warn")
  await observe(callWithRetry, throwing("y"), { retries: 1, delay: 5 }, { name: "load", context })
  expect(log.mock.calls.flat()).toEqual([
    'retrykit "load": attempt 1 failed, retrying in 5 ms: x',
    'retrykit "load": gave up after 2 attempts (exhausted): x',
    'retrykit "load": gave up after 2 attempts (exhausted): y'
  ])
})
