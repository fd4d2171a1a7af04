/** What the tests of BullMQ and pg-boss share. */
import { randomBytes } from "node:crypto"
import { describe, expect, type TestContext } from "vitest"
import { eventually, raise } from "./databases.js"
import { engines } from "./engines.js"

export const HOUR = 3_600_000
export const thrice = { delay: 0, maxAttempts: 3 }

export const open = async (test: TestContext, engine: string) => {
  const name = `retrykit_test_${randomBytes(6).toString("hex")}`
  const warnings: Array<string> = []
  const queue = await engines[engine].open(name, { info: () => {}, warn: (line) => void warnings.push(line) })
  test.onTestFinished(() => queue.stop({ wait: false }).then(queue.destroy))
  const reaches = (id: string, shape: object) =>
    eventually(async () => {
      const job = await queue.get(id)
      expect(job).toMatchObject(shape)
      return job
    })
  return { ...queue, name, warnings, reaches }
}

/** A handler that lists its attempts, and fails them until the one numbered `until`. */
export const failing = (until = Infinity) => {
  const attempts: Array<number> = []
  const handler = (_, { attempt }) => (
    attempts.push(attempt),
    attempt < until ? raise(new Error(`no ${attempt}`)) : "ok"
  )
  return { attempts, handler }
}

export const on = (names: Array<string>, tests: (engine: string) => void) => {
  for (const name of names) describe(name, { concurrent: true, skip: !engines[name].isAvailable }, () => tests(name))
}
