/** A CommonJS program in Node. Its arguments are the modules to load. */
const assert = require("node:assert/strict")
const { Backoff, callWithRetrySync, InvalidPolicyError, wasExhausted } = require("@retrykit/adapters")
const core = require("@retrykit/core")
const { Effect, Schedule, Schema } = require("effect")

const caught = (f) => {
  try {
    f()
  } catch (error) {
    return error
  }
}

const main = async () => {
  for (const name of process.argv.slice(2)) {
    assert.notDeepEqual(Object.keys(require(name)), [])
    assert.deepEqual({ ...(await import(name)) }, { ...require(name) }, `${name}: require and import give one copy`)
  }
  assert.ok(require("@retrykit/core/policy.schema.json").definitions)

  assert.equal(InvalidPolicyError, core.InvalidPolicyError, "one copy of core")
  assert.equal(wasExhausted, core.wasExhausted, "one copy of core")
  const prototypeOf = Object.getPrototypeOf
  assert.equal(prototypeOf(Backoff.fixed(1)), prototypeOf(Schedule.forever), "the user's own Effect")
  assert.equal(await Effect.runPromise(core.Retry.retry(Effect.succeed("ok"), {})), "ok")
  assert.equal(
    callWithRetrySync(() => "1", {}, { validate: Schema.toStandardSchemaV1(Schema.NumberFromString) }),
    1
  )

  const { stack } = caught(() => callWithRetrySync(() => assert.fail("the task's own error"), { maxAttempts: 1 }))
  assert.match(stack, /at .*\bsrc\/callWithRetrySync\.ts:\d+/, "source maps lead to the TypeScript")
}

Error.stackTraceLimit = 50
void main()
