/** Typing a policy, and what the page says of it. */
import { Preview } from "@retrykit/adapters"
import { parsePolicy } from "@retrykit/adapters/config"
import schema from "@retrykit/core/policy.schema.json" with { type: "json" }
import assert from "node:assert/strict"
import { test } from "node:test"
import { allowanceOf } from "../dist/policy/allowance.js"
import { inForce } from "../dist/policy/inForce.js"
import {
  assertAccessible,
  choose,
  facts,
  field,
  follow,
  fragment,
  idle,
  inAddress,
  json,
  markup,
  outcome,
  panel,
  problems,
  refusalOf,
  settled,
  table,
  visit
} from "./visit.js"

const { properties } = schema.definitions.policy

visit(
  "the form has the policy's own keys from the schema, and shows the delays of what is typed",
  { state: idle },
  async (page) => {
    assert.deepEqual(
      await page.locator(".field label").allTextContents(),
      Object.keys(properties).filter((key) => !["$schema", "timeout", "attemptTimeout", "throttle"].includes(key))
    )
    await field(page, "delay").fill("1s")
    await field(page, "maxDelay").fill("5s")
    await field(page, "jitter").fill("")
    await field(page, "jitter").pressSequentially("0.50")
    assert.equal(await field(page, "jitter").inputValue(), "0.50")
    const delays = panel(page, "Delays of Set-up A")
    assert.deepEqual(
      (await table(delays)).map((row) => row.slice(0, 3).join(" ")),
      ["1 500ms 1s", "2 1s 2s", "3 2s 4s", "4 2.5s 5s"]
    )
    assert.match(await delays.textContent(), /attempts are at most 5, and the total wait is 6s to 12s\./)

    await field(page, "backoff").selectOption("linear")
    await field(page, "maxDelay").fill("")
    await field(page, "maxAttempts").fill("1000000000")
    assert.equal((await facts(delays))[0], "1,000+")
    assert.deepEqual(
      await problems(delays),
      refusalOf(() => Preview.bounds({ backoff: "linear", delay: "1s", maxAttempts: 1e9 }))
    )
  }
)

void test("every run's delays lie within the ranges that are shown", () => {
  const curves = properties.backoff.enum.map((backoff) => ({ backoff }))
  for (const curve of [...curves, { intervals: [900, 0, 300] }]) {
    for (const limit of [{}, { minDelay: 150, maxDelay: 700 }, { maxElapsed: 2000 }, { resetAfter: 1 }]) {
      const policy = parsePolicy({ ...curve, ...limit, maxAttempts: 9, jitter: 0.7 })
      const { ranges } = allowanceOf(policy)
      for (let seed = 0; seed < 20; seed++) {
        for (const [index, delay] of Preview.delays(policy, { seed }).entries()) {
          const { shortest, longest } = ranges[index]
          assert.ok(shortest - 1e-6 <= delay && delay <= longest + 1e-6, JSON.stringify({ policy, seed, index }))
        }
      }
    }
  }
})

void test("the ranges end where the timeout ends the call", () => {
  const attempts = (timeout) => allowanceOf({ delay: 1000, retries: Infinity }, timeout).bounds.attempts
  assert.deepEqual([1, 1000, 3000, 3001].map(attempts), [1, 1, 3, 4])
})

void test("a policy with all that is in force written out has the same delays", () => {
  const curves = [{}, { delay: 50 }, { factor: 3 }, { intervals: [900, 0, 300, 5] }]
  for (const curve of [...curves, ...properties.backoff.enum.map((backoff) => ({ backoff }))]) {
    for (const rest of [{}, { maxAttempts: 25 }, { retries: 24, jitter: 0.3 }]) {
      const policy = parsePolicy({ ...curve, ...rest })
      const stated = [...inForce(policy)].filter(
        ([key, value]) => !(key in policy) && value !== "not used" && (value !== "none" || key === "jitter")
      )
      const { retries, maxAttempts, ...written } = Object.fromEntries(stated)
      for (const count of [{ retries }, { maxAttempts }]) {
        const full = { ...written, ...("maxAttempts" in policy || "retries" in policy ? {} : count), ...policy }
        assert.deepEqual(Preview.delays(parsePolicy(full)), Preview.delays(policy), JSON.stringify(policy))
      }
    }
  }
})

visit("the hint of an empty field says what is in force", { state: { ...idle, a: "" } }, async (page) => {
  const hints = (...keys) =>
    Promise.all(
      keys.map(async (key) => {
        const hint = await page
          .locator(".field", { has: field(page, key) })
          .locator("small")
          .textContent()
        assert.doesNotMatch(hint, /Default/)
        return /In force: (.*)/.exec(hint)?.[1]
      })
    )
  const keys = ["maxAttempts", "backoff", "delay", "factor", "maxDelay", "jitter"]
  assert.deepEqual(await hints(...keys), ["3", "exponential", "200ms", "2", "30s", "full"])
  await field(page, "delay").fill("1s")
  assert.deepEqual(await hints(...keys), ["3", "fixed", undefined, "not used", "none", "none"])
  await follow(page, fragment({ ...idle, a: '{ intervals: [1, 2, 3, 4], max_delay: "2 s" }' }))
  assert.deepEqual(await hints(...keys), ["5", "not used", "not used", "not used", "2s", "none"])
  await follow(page, fragment({ ...idle, a: '{ delay: "1s" }', "a.retrier": true }))
  assert.deepEqual(await hints(...keys), ["5", "exponential", undefined, "2", "30s", "full"])
  assert.equal(await field(panel(page, "Set-up A"), "attemptTimeout").getAttribute("placeholder"), "10m")
  await field(page, "minDelay").fill("5m")
  assert.deepEqual(await hints("maxDelay"), ["5m"])
})

visit(
  "a field that came from the JSON stays while it is edited",
  { state: { ...idle, a: '{"max_attempts":4,"constructor":1}' } },
  async (page) => {
    for (const key of ["constructor", "max_attempts"]) {
      await field(page, key).focus()
      await page.keyboard.press("End")
      await page.keyboard.press("Backspace")
      assert.equal(await field(page, key).inputValue(), "")
    }
    await page.keyboard.type("7")
    assert.equal((await facts(panel(page, "Delays of Set-up A")))[0], "7")
    await choose(page, "Set-up B")
    assert.equal(await field(page, "max_attempts").count(), 0)
  }
)

visit(
  "a policy may be written as in code, and a slip is explained",
  { state: { ...idle, view: "json" } },
  async (page) => {
    for (const text of [
      "{ maxAttempts: 4 }",
      "{ retries: Infinity, delay: '1s', maxElapsed: 3000, // for now\n}",
      '\uFEFF{ "max_attempts": "4", "delay": " 2 Seconds" }\r\n'
    ]) {
      await json(page).fill(text)
      assert.equal((await facts(panel(page, "Delays of Set-up A")))[0], "4", text)
    }
    await json(page).fill("{\n  delay: 1s }")
    assert.deepEqual(await problems(panel(page, "Policy")), [
      'JSON: cannot be read at line 2, column 11; a policy looks like { maxAttempts: 4, delay: "1s" }'
    ])
  }
)

visit(
  "a retrier's key in the policy is pointed to the set-up's card",
  { state: { ...idle, view: "json" } },
  async (page) => {
    await json(page).fill('{ timeout: "5s" }')
    assert.deepEqual(await problems(panel(page, "Policy")), [
      "timeout: on this page, set it in the set-up's card and not in the policy"
    ])
  }
)

visit("a bad policy gets the library's message, as text, and is kept", { state: { view: "json" } }, async (page) => {
  const bad = { max_atempts: 3, delay: markup, backoff: "alert(1)", [markup]: 1 }
  const messages = refusalOf(() => parsePolicy(bad))
  await json(page).fill(JSON.stringify(bad))
  assert.deepEqual(await problems(panel(page, "Policy")), messages)
  await choose(page, "Form")
  assert.deepEqual(new Set(await problems(panel(page, "Policy"))), new Set(messages))
  assert.equal(await field(page, "backoff").inputValue(), "alert(1)")
  assert.equal(await field(page, "delay").getAttribute("aria-invalid"), "true")
  assert.equal(await page.locator("img").count(), 0)
  await assertAccessible(page)
  assert.deepEqual(await facts(panel(page, "Set-up A")), [])
  assert.equal((await outcome(page, "B")).succeeded, 100)

  await choose(page, "JSON")
  await json(page).fill(`{"retries":1e999,"delay":${"[".repeat(20_000)}${"]".repeat(20_000)}}`)
  await choose(page, "Form")
  await field(page, "delay").fill("1s")
  assert.equal(await field(page, "retries").inputValue(), "Infinity")

  await choose(page, "JSON")
  for (const text of ["{ delay: alert(1) ", "[1]"]) {
    await json(page).fill(text)
    await choose(page, "Form")
    await inAddress(page, "a", text)
    await page.reload()
    assert.match((await problems(panel(page, "Policy")))[0], /^(JSON: .* column 10|policy: expected an object)/)
    await choose(page, "JSON")
    assert.equal(await json(page).inputValue(), text)
  }
})

visit("a bad timeout is explained, and stops only its own set-up", {}, async (page) => {
  const card = panel(page, "Set-up A")
  await field(card, "timeout").fill("0")
  assert.match((await problems(card))[0], /^timeout: expected a duration above 0/)
  await settled(page)
  assert.deepEqual([await facts(card), await page.locator("pre").count()], [[], 0])
  assert.equal((await outcome(page, "B")).succeeded, 100)
})
