import { expect, it } from "vitest"
import { bundle } from "../src/bundle.js"

// docs/performance.md says what the bundle is made of.
it("callWithRetry, with Effect, is within 33 kB minified and gzipped", async () => {
  expect((await bundle(`export { callWithRetry } from "@retrykit/adapters"`)).gzipped).toBeLessThanOrEqual(33_000)
})

const heavy = /effect\/dist\/(index|Schema\w*|http\/.*|persistence\/.*)\.js$/

it.each([
  ["@retrykit/core", false],
  ["@retrykit/adapters", false],
  ["@retrykit/adapters/config", false],
  ["@retrykit/core/PolicyConfig", true]
])("%s loads the effect barrel, Schema or an unstable module: %s", async (entry, expected) => {
  const { loaded } = await bundle(`export * from "${entry}"`)
  expect(loaded.some((path) => heavy.test(path))).toBe(expected)
})

it.each([
  ["callWithRetry", "@retrykit/adapters", false],
  ["* as Retry", "@retrykit/core/Retry", false],
  ["createRetrier", "@retrykit/adapters", true]
])("a bundle of %s from %s holds the retrier: %s", async (name, entry, expected) => {
  const { text } = await bundle(`export ${name.startsWith("*") ? name : `{ ${name} }`} from "${entry}"`)
  expect(
    ["the service is down", "belongs inside", "waiting for the service"].map((words) => text.includes(words))
  ).toEqual(Array(3).fill(expected))
})
