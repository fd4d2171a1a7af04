import {
  Backoff,
  Budget,
  callWithFailover,
  callWithHedging,
  callWithRetry,
  callWithRetrySync,
  createExecutor,
  InvalidPolicyError,
  resumeWithRetry,
  withRetry
} from "@retrykit/adapters"
import { createBreaker } from "@retrykit/adapters/breaker"
import { createRetryingFetch } from "@retrykit/adapters/http"
import { Schema } from "effect"
import { describe, expect, it, vi } from "vitest"
import { allHosts, ending, promiseHosts } from "./support/hosts.js"

const ok = () => "ok"

describe.each(allHosts)("%s refuses before the first attempt", (_, host) => {
  it.each([
    [{ timeout: 0 }, /^timeout: expected a duration above 0, .* got 0$/],
    [{ timeout: "soon" }, /^timeout: expected a duration above 0, .* got "soon"$/],
    [{ retryOn: true }, /^retryOn: expected a function, got true$/],
    [{ until: null }, /^until: expected a function, got null$/],
    [{ keepErrors: -1 }, /^keepErrors: expected a whole number from 0, or Infinity, got -1$/],
    [{ budget: { ratio: 0.2 } }, /^budget: expected a budget from Budget.make, got an object/],
    [{ budget: null }, /^budget: expected/],
    [{ breaker: { circuit: {}, key: "a" } }, /^breaker: expected a breaker from createBreaker/],
    [{ breaker: { circuit: createBreaker().circuit } }, /^breaker: expected/],
    [{ breaker: null }, /^breaker: expected/],
    [{ validate: {} }, /^validate: expected a schema or a decoding function, got an object/],
    [{ validate: "string" }, /^validate: expected a schema/],
    [{ name: "" }, /^name: expected a non-empty string, got ""$/],
    [{ name: 7 }, /^name: expected a non-empty string, got 7$/],
    [{ onRetyr: ok }, /^onRetyr: unknown key; did you mean "onRetry"\?$/],
    [{ maxAttempts: 3 }, /^maxAttempts: belongs in the policy argument, not in the options$/],
    [{ toString: 1 }, /^toString: unknown key; expected one of retryOn, until, /]
  ])("the options %o", async (options, message) => {
    const task = vi.fn()
    const { error } = await ending(host(task, {}, options))
    expect(error).toBeInstanceOf(InvalidPolicyError)
    expect(error.message).toMatch(message)
    expect(task).not.toHaveBeenCalled()
  })

  it("an option in the policy, but not an option that is undefined", async () => {
    await expect(host(ok, { retryOn: ok })).rejects.toThrow(
      "retryOn: belongs in the options argument, not in the policy"
    )
    expect(await host(ok, { delay: undefined, other: undefined }, { timeout: undefined })).toBe("ok")
  })
})

describe.each(promiseHosts)("%s rejects", (_, host) => {
  it.each([
    [{ signal: new AbortController() }, /^signal: expected an AbortSignal, got an object of type AbortController$/],
    [{ executor: { shutdown: ok } }, /^executor: expected an executor from createExecutor/],
    [{ unref: "yes" }, /^unref: expected true or false, got "yes"$/],
    [{ logger: { info: ok } }, /^logger: expected an object with info and warn methods/],
    [{ logger: null }, /^logger: expected/],
    [{ context: {} }, /^context: expected an Effect Context/],
    [Backoff.fixed(1), /^(options|step): /],
    [5, /^options: expected an object, got 5$/]
  ])("the options %o", (options, message) => expect(host(ok, {}, options)).rejects.toThrow(message))

  it("a promise in place of a function", () =>
    expect(host(Promise.resolve() as any)).rejects.toThrow("fn: expected a function, got an object of type Promise"))
})

it("a bare Effect Schema is refused with the fix", async () => {
  await expect(callWithRetry(ok, {}, { validate: Schema.String as any })).rejects.toThrow(
    "validate: pass Schema.toStandardSchemaV1(schema)"
  )
})

it.each<[() => unknown, RegExp]>([
  [() => withRetry(ok, { retries: -1 }), /^retries: expected/],
  [() => withRetry(undefined), /^fn: expected a function/],
  [() => callWithRetrySync(undefined), /^fn: expected a function/],
  [() => callWithRetrySync(ok, {}, { attemptTimeout: 1 } as any), /^attemptTimeout: needs the event loop/],
  [() => createExecutor({ concurrency: 0 }), /^concurrency: expected a whole number from 1/],
  [() => createExecutor(4 as any), /^options: expected an object/],
  [() => createBreaker(4 as any), /^options: expected an object/],
  [() => Budget.make(4 as any), /^options: expected an object/],
  [() => createExecutor({} as any), /^concurrency: expected .* got undefined$/],
  [() => createExecutor({ concurrency: 1, maxPending: 1.5 }), /^maxPending: expected/],
  [() => createBreaker({ failures: 0 }), /^failures: expected a whole number from 1 to/],
  [() => createBreaker({ failureRate: 50 }), /^failureRate: expected a ratio from 0 to 1, got 50$/],
  [() => createBreaker({ failureRate: -1 }), /^failureRate: expected/],
  [() => createBreaker({ failureRate: "0.5" as any }), /^failureRate: expected/],
  [() => createBreaker({ failures: 2, failureRate: 0.5 }), /^failureRate: give failures or failureRate, not both$/],
  [() => createBreaker({ sampleSize: 5 }), /^sampleSize: needs failureRate$/],
  [() => createBreaker({ openDuration: Infinity }), /^openDuration: expected a finite duration above 0/],
  [() => createBreaker({ openDuration: 0 }), /^openDuration: expected/],
  [() => createRetryingFetch({}, { statuses: [503, 5030] }), /^statuses\[1]: expected a whole number from 100 to 599/],
  [() => createRetryingFetch({}, { methods: "POST" as any }), /^methods: expected an array/],
  [() => createRetryingFetch({}, { methods: ["GET, POST"] }), /^methods\[0]: expected an HTTP method/],
  [() => createRetryingFetch({}, { methods: [5 as any] }), /^methods\[0]: expected an HTTP method/],
  [() => createRetryingFetch({}, { validate: ok } as any), /^validate: does not apply to a response/]
])("a constructor throws: %s", (make, message) => {
  expect(make).toThrow(InvalidPolicyError)
  expect(make).toThrow(message)
})

it.each<[() => Promise<unknown>, RegExp]>([
  [() => callWithRetry(ok, {}, { onSuccess: ok } as any), /^onSuccess: unknown key/],
  [() => createExecutor({ concurrency: 1 }).shutdown(500 as any), /^options: expected an object/],
  [() => callWithFailover([], ok), /^targets: expected a non-empty array, or a function that returns one/],
  [() => callWithFailover("ab" as any, ok), /^targets: expected/],
  [() => callWithFailover([1], undefined), /^fn: expected/],
  [() => callWithHedging(ok, {} as any), /^after: expected a finite duration from 0.* got undefined$/],
  [() => callWithHedging(ok, { after: 0, maxAttempts: 101 }), /^maxAttempts: expected a whole number from 1 to 100/],
  [() => callWithHedging(ok, { after: 0, executor: {} } as any), /^executor: does not apply to hedging/],
  [() => resumeWithRetry(ok as any, {}, { executor: {} } as any).next(), /^executor: does not apply to a stream/],
  [() => resumeWithRetry(undefined).next(), /^fn: expected/],
  [() => resumeWithRetry(ok as any, {}, { until: ok } as any).next(), /^until: does not apply to a stream of items$/]
])("a Promise function rejects: %s", (call, message) => expect(call()).rejects.toThrow(message))
