import { Backoff, callWithFailover, Policy, Preview } from "@retrykit/adapters"
import { parsePolicies, parsePolicy, policyFromEnv } from "@retrykit/adapters/config"
import { createRetryingFetch } from "@retrykit/adapters/http"
import { Effect } from "effect"
import { describe, expect, it } from "vitest"
import { allHosts, finish, observe, runEffect, throwing, useVirtualTime } from "./support/hosts.js"

useVirtualTime()

const refusal = (wait: string) => Object.assign(new Error("busy"), { status: 429, headers: { "retry-after": wait } })

describe.each(allHosts)("%s", (_, host) => {
  it.each([
    ["no policy", undefined],
    ["a count alone", { maxAttempts: 5 }],
    ["Policy.make", Policy.make({ maxAttempts: 2 })],
    ["a file's policy", parsePolicy({ intervals: "5ms" })]
  ])("waits as long as the server asks under %s", async (_, policy) => {
    const { waits } = await observe(host, throwing(refusal("1")), policy)
    expect(waits.length).toBeGreaterThan(0)
    for (const wait of waits) expect(wait).toSatisfy((millis) => millis >= 1000 && millis <= 3200)
  })

  it("measures a date on the run's clock", async () => {
    const { waits } = await observe(host, throwing(refusal(new Date(7000).toUTCString())), { delay: 10 })
    expect(waits).toEqual([7000, 10])
  })

  it("gives up when the server asks for more than maxRetryAfter", async () => {
    expect((await observe(host, throwing(refusal("61")), { delay: 10 })).calls).toEqual([0])
  })

  it("goes on if the policy would have waited as long as that anyway, unless maxRetryAfter is given", async () => {
    const waits = async (policy) => (await observe(host, throwing(refusal("90")), policy)).waits
    expect(await waits({ delay: "5m" })).toEqual([300_000, 300_000])
    expect(await waits({ delay: "5m", jitter: "full", retries: 20 })).toHaveLength(20)
    expect(await waits({ delay: "5m", maxRetryAfter: "1m" })).toEqual([])
  })

  it.each([
    ["retryAfter: false", { delay: 10, retryAfter: false }],
    ["the same from the environment", policyFromEnv("R", { R_DELAY: "10", R_RETRY_AFTER: " False" })],
    ["a composed schedule", Backoff.fixed(10).pipe(Backoff.maxAttempts(3))]
  ])("ignores the hint under %s", async (_, policy) => {
    expect((await observe(host, throwing(refusal("3600")), policy)).waits).toEqual([10, 10])
  })
})

it("a policy reads hints under Effect's own retry, and in a preview", async () => {
  const { at } = await finish(runEffect(Effect.retry(Effect.fail(refusal("2")), Policy.make({ delay: 10 }))))
  expect(at).toBe(4000)
  expect(Preview.delays({ delay: 10 }, { inputs: [refusal("2"), "x"] })).toEqual([2000, 10])
})

it.each(["5", "3600"])("retryAfter: false keeps the retrying fetch from waiting %s s too", async (wait) => {
  const fetch = async (_: string) => new Response(null, refusal(wait))
  const retrying = createRetryingFetch({ delay: 10, retryAfter: false }, { fetch })
  expect(await finish(retrying("http://localhost/"))).toMatchObject({ value: { status: 429 }, at: 20 })
})

it("failover goes on to the next target at once, however long the first asks for", async () => {
  const task = (target) => (target === "a" ? throwing(refusal("3600"))() : target)
  expect(await finish(callWithFailover(["a", "b"], task))).toEqual({ value: "b", at: 0 })
})

it("a named policy can turn hints on again, and anything but true or false is refused", () => {
  const policies = parsePolicies({ default: { retryAfter: false }, mail: { retry_after: "true" } })
  expect([policies.get("other"), policies.get("mail")]).toEqual([{ retryAfter: false }, { retryAfter: true }])
  expect(() => parsePolicy({ retryAfter: "5s" })).toThrow('retryAfter: expected true or false, got "5s"')
})
