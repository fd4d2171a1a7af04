import { callWithFailover, callWithRetry, createExecutor, retryTask } from "@retrykit/adapters"
import fc from "fast-check"
import { expect, it } from "vitest"
import { finish, sleep, throwing, useVirtualTime } from "./support/hosts.js"

useVirtualTime()

const idle = { running: 0, queued: 0, waiting: 0 }

const setUp = (concurrency: number) => {
  const executor = createExecutor({ concurrency })
  const call = (task) => callWithRetry(task, { delay: 5 }, { executor })
  const leaves = { now: 0, most: 0 }
  const leaf = async (millis = 10) => {
    leaves.most = Math.max(leaves.most, ++leaves.now)
    await sleep(millis)
    leaves.now--
  }
  return { executor, call, leaf, leaves }
}

it("a call inside another runs in the outer one's slot, its retries too", async () => {
  const { executor, call } = setUp(2)
  const inner = (n) => call(({ attempt }) => (attempt === 1 ? throwing("busy")() : n))
  const all = Promise.all([1, 2, 3].map((n) => call(() => sleep(1).then(() => inner(n)))))
  expect(await finish(all)).toEqual({ value: [1, 2, 3], at: 12 })
  expect(executor.stats()).toEqual(idle)
})

it("inner calls take turns in that slot, and use any other that is free", async () => {
  const { call, leaf, leaves } = setUp(2)
  const { at } = await finish(call(() => Promise.all([1, 2, 3, 4, 5, 6].map(() => call(() => leaf())))))
  expect([at, leaves.most]).toEqual([30, 2])
})

it("an inner call that outlives the outer one keeps the slot, and a later one waits for its own", async () => {
  const { executor, call, leaf, leaves } = setUp(1)
  const background = () => retryTask(() => leaf(), {}, { executor })
  const outer = call(() => void (background(), sleep(1).then(background)))
  const { at } = await finish(Promise.all([outer, call(() => leaf())]))
  expect([at, leaves.most, executor.stats()]).toEqual([20, 1, idle])
})

it("a task that keeps starting its successor does not keep the slot from the queue", async () => {
  const { executor, call } = setUp(1)
  let order = ""
  const again = async () => {
    await sleep(10)
    if ((order += "a").length < 6) void retryTask(again, {}, { executor })
  }
  await finish(Promise.all([call(again), call(() => (order += "B")), sleep(100)]))
  expect([order, executor.stats()]).toEqual(["aaBaaa", idle])
})

it("a call that has outlived its outer one may still wait for a call of its own", async () => {
  const { executor, call } = setUp(1)
  const [background] = await call(() => [call(() => sleep(5).then(() => call(() => "inner")))])
  expect([(await finish(background)).value, executor.stats()]).toEqual(["inner", idle])
})

it("a call inside failover's lookup runs in that attempt's slot", async () => {
  const { executor, call } = setUp(1)
  const lookUp = () => sleep(1).then(() => call(() => ["a"]))
  const ended = await finish(callWithFailover(lookUp, (target) => call(() => target), {}, { executor }))
  expect([ended.value, executor.stats()]).toEqual(["a", idle])
})

it("a call on another executor borrows nothing", async () => {
  const [outer, inner] = [setUp(3), setUp(1)]
  await finish(Promise.all([1, 2, 3].map(() => outer.call(() => inner.call(() => inner.leaf())))))
  expect(inner.leaves.most).toBe(1)
})

it("any tree of calls finishes, with no more at work than there are slots", async () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof({ maxDepth: 3 }, fc.integer({ min: 1, max: 9 }), fc.array(tie("tree"), { maxLength: 4 }))
  }))
  const property = fc.asyncProperty(fc.array(tree), fc.integer({ min: 1, max: 3 }), async (trees, slots) => {
    const { executor, call, leaf, leaves } = setUp(slots)
    const run = (node) => call(() => (Array.isArray(node) ? Promise.all(node.map(run)) : leaf(node)))
    expect(await finish(Promise.all(trees.map(run)))).toHaveProperty("value")
    expect(leaves.most).toBeLessThanOrEqual(slots)
    expect(executor.stats()).toEqual(idle)
  })
  await fc.assert(property, { seed: 1, numRuns: 40 })
})
