/** The address holds the page's state. */
import assert from "node:assert/strict"
import {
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
  press,
  problems,
  visit
} from "./visit.js"

const bannerOf = (page) => panel(page, "Part of this link was not understood")

const go = (page, steps) =>
  page.evaluate((steps) => {
    history.go(steps)
    return new Promise((resolve) => addEventListener("hashchange", () => resolve(), { once: true }))
  }, steps)

visit("the form, the JSON and the address hold one state", { state: { a: "" } }, async (page) => {
  await field(page, "intervals").pressSequentially("250, 1.5s")
  await choose(page, "JSON")
  assert.deepEqual(JSON.parse(await json(page).inputValue()), { intervals: [250, "1.5s"] })
  await json(page).fill('{ "max_attempts": "4", "delay": " 2 Seconds" }')
  await press(page.getByRole("button", { name: "Use this policy in Set-up B too" }))
  await choose(page, "Set-up B")
  await choose(page, "Form")
  await choose(page, "Outage")
  await inAddress(page, "server", "outage")
  const before = [await outcome(page, "B"), await facts(panel(page, "Delays of Set-up B"))]
  await page.reload()
  assert.equal(await field(page, "max_attempts").inputValue(), "4")
  assert.deepEqual([await outcome(page, "B"), await facts(panel(page, "Delays of Set-up B"))], before)
  assert.equal(await bannerOf(page).count(), 0)
  await follow(page, fragment({ a: '{"retries":0}' }))
  await page.getByText("This set-up never retries.").waitFor()
})

visit(
  "Undo and Back restore a policy that was replaced",
  { state: { ...idle, a: "", b: "", edit: "b" } },
  async (page) => {
    const gist = () => panel(page, "Set-up B").locator(".gist").textContent()
    const copy = page.getByRole("button", { name: "Use this policy in Set-up B too" })
    await field(page, "retries").pressSequentially("123")
    await choose(page, "Set-up A")
    await press(copy)
    assert.equal(await gist(), "The default policy")
    await go(page, -1)
    assert.equal(await gist(), "retries 123")
    await go(page, 1)
    assert.equal(await gist(), "The default policy")
    await press(page.getByRole("button", { name: "Undo" }))
    assert.equal(await gist(), "retries 123")
    await inAddress(page, "b", '{\n  "retries": 123\n}')
    // The undo, the copy, the choice of set-up, and all the keystrokes as one.
    await go(page, -4)
    assert.equal(await gist(), "The default policy")
  }
)

visit(
  "a bad address says what is wrong, and loses none of the rest",
  { state: { ...idle, server: markup, veiw: "json", "a.guards": "budget,fuse", a: '{"retries":7}' } },
  async (page) => {
    const banner = bannerOf(page)
    assert.deepEqual(await problems(banner), [
      `server: expected one of outage, spike, rate-limit, got "${markup}"`,
      'veiw: unknown key; did you mean "view"?',
      'a.guards: expected one of budget, breaker, throttle, got "fuse"'
    ])
    await choose(page, "Effect")
    await inAddress(page, "code", "effect")
    await inAddress(page, "veiw", "json")
    await press(banner.getByRole("button"))
    await banner.waitFor({ state: "detached" })
    await inAddress(page, "a.guards", "budget")
    assert.equal(await field(page, "retries").inputValue(), "7")
    await go(page, -1)
    assert.equal((await problems(banner)).length, 3)
    await follow(page, "#edit=a&edit=b&__proto__=1&%E0%A4%A")
    assert.equal((await problems(banner)).length, 3)
  }
)

visit(
  "a link that names no retrier has none, and the spike's set-ups",
  { hash: "#v=1&code=effect&end" },
  async (page) => {
    assert.ok(await page.getByRole("radio", { name: "Spike" }).isChecked())
    assert.deepEqual(await page.locator("h3").allTextContents(), ["Set-up A: plain retries", "Set-up B: plain retries"])
    assert.ok((await outcome(page, "A")).succeeded < 50)
    assert.ok((await outcome(page, "B")).succeeded > 90)
  }
)

visit("a change to the opening scene makes a link with all of it, and Back returns", { hash: "" }, async (page) => {
  const code = () => page.locator("pre").textContent()
  const before = await code()
  await choose(page, "Outage")
  await inAddress(page, "b.retrier", "true")
  await page.reload()
  assert.equal(await code(), before)
  await go(page, -1)
  assert.ok(await page.getByRole("radio", { name: "Rate limit" }).isChecked())
  assert.equal(await code(), before)
  await follow(page, fragment({ "b.retrier": "yes" }))
  assert.deepEqual(await problems(bannerOf(page)), ['b.retrier: expected one of true, false, got "yes"'])
})

visit("a link that is cut short anywhere says so", { state: { a: "{}" } }, async (page) => {
  await choose(page, "Outage")
  await inAddress(page, "server", "outage")
  const whole = await page.evaluate("location.hash")
  const banner = bannerOf(page)
  for (let length = 2; length < whole.length; length++) {
    await follow(page, whole.slice(0, length))
    assert.match((await problems(banner))[0], /^link: it was cut short/, whole.slice(0, length))
  }

  await follow(page, whole.slice(0, whole.indexOf("&server")))
  await choose(page, "Effect")
  await page.reload()
  await press(banner.getByRole("button"))
  await page.reload()
  assert.deepEqual([await field(page, "maxAttempts").inputValue(), await banner.count()], ["", 0])
  await follow(page, whole)
  assert.equal(await banner.count(), 0)
})
