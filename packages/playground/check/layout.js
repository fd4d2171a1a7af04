/** The page with a keyboard, with a mouse, and on a phone. */
import assert from "node:assert/strict"
import {
  assertAccessible,
  choose,
  facts,
  field,
  idle,
  inAddress,
  json,
  markup,
  panel,
  radio,
  settled,
  toggle,
  visit
} from "./visit.js"

visit("the keyboard reaches and works every control", {}, async (page) => {
  await settled(page)
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key)
  }
  const stops = await page.locator("input:not([type=radio]), :checked:not(option), select, button, summary, pre").all()
  for (const stop of stops) {
    await press("Tab")
    assert.ok(await stop.evaluate((element) => element === document.activeElement))
  }
  await page.getByRole("radio", { name: "Form" }).focus()
  await press("Tab", "ArrowRight", "Tab", "4")
  assert.equal(await field(page, "maxAttempts").inputValue(), "4")
  await inAddress(page, "edit", "b")
  await page.getByRole("radio", { name: "Spike" }).focus()
  await press("ArrowLeft", "Tab", "Tab", "Tab", "Space")
  await inAddress(page, "a.guards", "budget")
  await inAddress(page, "server", "outage")
})

visit("the mouse works each kind of control", { state: idle }, async (page) => {
  const click = async (control) => {
    await settled(page)
    await control.click()
  }
  await click(radio(page, "Effect"))
  await inAddress(page, "code", "effect")
  await click(toggle(panel(page, "Set-up A"), "budget"))
  await inAddress(page, "a.guards", "budget")
  await click(page.getByText("As a table"))
  await page.getByRole("table").waitFor()
  await click(page.getByRole("button", { name: "Copy code" }))
  await page.getByText("Copied.").waitFor()
})

const holdSimulationsUntilMouseDown = () => {
  const pressed = new Promise((resolve) => addEventListener("mousedown", resolve))
  globalThis.Worker = class extends Worker {
    postMessage(job) {
      void pressed.then(() => super.postMessage(job))
    }
  }
}

const beginnings = { "all results": {}, "the delays": idle, "the delays below a banner": { ...idle, server: markup } }

for (const [name, state] of Object.entries(beginnings)) {
  visit(`on a wide screen a click lands while ${name} arrive`, { state }, async (page) => {
    await page.addInitScript(holdSimulationsUntilMouseDown)
    await page.reload()
    const effect = radio(page, "Effect")
    await effect.hover()
    const before = await effect.boundingBox()
    await page.mouse.down()
    await settled(page)
    await page.mouse.up()
    assert.ok(await effect.isChecked())
    assert.ok(Math.abs((await effect.boundingBox()).y - before.y) < 1)
  })
}

const phone = { viewport: { width: 320, height: 640 }, hasTouch: true }

const assertFits = async (page) => {
  await settled(page)
  assert.ok(await page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth"))
}

visit("on a phone nothing overflows, and no figure is broken", phone, async (page) => {
  await assertAccessible(page)
  await field(page, "maxAttempts").fill("1000000")
  await field(page, "delay").fill("12345d")
  assert.equal((await facts(panel(page, "Delays of Set-up A")))[0], "1,000+")
  await assertFits(page)
  const lines = await page.locator("dd").evaluateAll((figures) =>
    figures.map((figure) => {
      const range = document.createRange()
      range.selectNodeContents(figure)
      return new Set(Array.from(range.getClientRects(), ({ top }) => top)).size
    })
  )
  assert.deepEqual(lines, Array(9).fill(1))
})

visit("on a phone the opening scene fits", { ...phone, hash: "" }, assertFits)

visit("on a phone a message stands just below what it is about", phone, async (page) => {
  const assertBelow = async (control, text) => {
    await control.fill(text)
    await assertFits(page)
    const above = await control.boundingBox()
    const message = await panel(page, "Policy").locator(".problems:not(:empty)").boundingBox()
    const gap = message.y - (above.y + above.height)
    assert.ok(gap >= 0 && gap < 20, `${gap}`)
  }
  await assertBelow(field(page, "delay"), "x".repeat(200))
  await assertAccessible(page)
  await choose(page, "JSON")
  await assertBelow(json(page), "{ delay: 1s }")
})
