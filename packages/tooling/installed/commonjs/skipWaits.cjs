/** Runs under Jest, which has a global `test`, and under `node:test`. */
const assert = require("node:assert/strict")
const { callWithRetry, callWithRetrySync } = require("@retrykit/adapters")
const { skipWaits } = require("@retrykit/adapters/testing")

const test = globalThis.test ?? require("node:test")

for (const [name, host] of Object.entries({ callWithRetry, callWithRetrySync })) {
  test(`skipWaits takes hours of waiting out of ${name}, and maxElapsed counts them`, async () => {
    const { waits, restore } = skipWaits()
    const policy = { backoff: "exponential", delay: "1h", maxAttempts: 10, maxElapsed: "8h" }
    const outcome = await (async () => host(({ attempt }) => assert.fail(`attempt ${attempt}`), policy))().catch(String)
    restore()
    assert.match(outcome, /attempt 4$/)
    assert.equal(waits.join(), "3600000,7200000,14400000")
  })
}
