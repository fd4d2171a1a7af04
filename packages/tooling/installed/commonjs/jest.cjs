/** Runs under Jest, whose own loader cannot read ES modules. */
const { Backoff, callWithRetry, CircuitOpenError, InvalidPolicyError, wasExhausted } = require("@retrykit/adapters")
const { createBreaker } = require("@retrykit/adapters/breaker")
const { parsePolicy } = require("@retrykit/adapters/config")
const { createRetryingFetch } = require("@retrykit/adapters/http")
const core = require("@retrykit/core")

const fail = () => Promise.reject(new Error("down"))

afterEach(() => jest.useRealTimers())

test.each(require("./modules.json"))("%s loads", (name) => {
  expect(Object.keys(require(name))).not.toEqual([])
})

test("the entries share one copy of core", async () => {
  expect(InvalidPolicyError).toBe(require("@retrykit/core/Errors").InvalidPolicyError)
  expect(() => parsePolicy({ delay: "soon" })).toThrow(core.InvalidPolicyError)
  expect(() => createRetryingFetch({ delay: "soon" })).toThrow(InvalidPolicyError)
  expect(wasExhausted).toBe(core.wasExhausted)
  expect(core.wasExhausted(await callWithRetry(fail, { delay: 0 }).catch((error) => error))).toBe(true)
  const breaker = createBreaker({ failures: 1 })
  await callWithRetry(fail, { maxAttempts: 1 }, { breaker }).catch(String)
  await expect(callWithRetry(fail, {}, { breaker })).rejects.toThrow(CircuitOpenError)
})

test("a named call with a jittered schedule retries and logs", async () => {
  const logger = { info: jest.fn(), warn: jest.fn() }
  const task = jest.fn().mockImplementationOnce(fail).mockResolvedValue("ok")
  const policy = core.Backoff.fixed(1).pipe(Backoff.jitter("full"))
  expect(await callWithRetry(task, policy, { name: "orders", logger, attemptTimeout: "1m" })).toBe("ok")
  expect(logger.info).toHaveBeenLastCalledWith('retrykit "orders": succeeded after 2 attempts')
})

test("OpenTelemetry gets a span for each attempt", async () => {
  const { INVALID_SPAN_CONTEXT, trace } = require("@opentelemetry/api")
  const { openTelemetry } = require("@retrykit/adapters/opentelemetry")
  const startSpan = jest.fn(() => trace.wrapSpanContext(INVALID_SPAN_CONTEXT))
  trace.setGlobalTracerProvider({ getTracer: () => ({ startSpan }) })
  const options = { name: "orders", context: openTelemetry, logger: { info() {}, warn() {} } }
  await callWithRetry(fail, { maxAttempts: 2, delay: 0 }, options).catch(String)
  expect(startSpan.mock.calls.map(([name]) => name)).toEqual(["orders", "orders"])
})

test("Jest's fake timers drive a wait", async () => {
  jest.useFakeTimers()
  const task = jest.fn().mockImplementationOnce(fail).mockResolvedValue("ok")
  const result = callWithRetry(task, { delay: "1h" })
  await jest.advanceTimersByTimeAsync(3_599_999)
  expect(task).toHaveBeenCalledTimes(1)
  await jest.advanceTimersByTimeAsync(1)
  expect(await result).toBe("ok")
})
