/** Serves the site, starts the browser, and finds things on the page. */
import axe from "axe-core"
import assert from "node:assert/strict"
import { after, test } from "node:test"
import { fileURLToPath } from "node:url"
import { parseArgs } from "node:util"
import { launchChromium, launchFirefox } from "../../tooling/browsers.js"
import { buildSite, serveSite } from "../dist/site/site.js"

export const flags = parseArgs({ options: { firefox: { type: "boolean" }, screenshot: { type: "boolean" } } }).values

export const inPackage = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url))

await buildSite()
export const site = await serveSite()
const browser = await (flags.firefox ? launchFirefox() : launchChromium())
after(() => Promise.all([browser.close(), site.close()]))

/** Little traffic keeps the simulations quick where they are not the subject. */
export const fragment = (state) => `#${new URLSearchParams({ traffic: "10", ...state })}`

/** Without traffic no scene is played at all. */
export const idle = { traffic: "" }

/** It only ends a test that hangs. */
const HANGING = 600_000

/** Every visit must also raise no error, open no dialog, and ask nothing of another origin. */
export const visit = (name, { state, hash = fragment(state), url = site.url, ...options }, use) =>
  void test(name, { timeout: HANGING }, async () => {
    const context = await browser.newContext({ viewport: { width: 1400, height: 900 }, ...options })
    context.setDefaultTimeout(HANGING)
    const page = await context.newPage()
    const surprises = []
    page.on("pageerror", (error) => surprises.push(error))
    page.on("console", (message) => message.type() === "error" && surprises.push(message.text()))
    page.on("dialog", (dialog) => {
      surprises.push(dialog.message())
      return dialog.dismiss()
    })
    page.on("request", (request) => {
      if (![new URL(".", url).href, "blob:", "data:"].some((start) => request.url().startsWith(start)))
        surprises.push(request.url())
    })
    try {
      await page.goto(url + hash)
      await use(page)
      assert.deepEqual(surprises, [])
    } finally {
      await context.close()
    }
  })

/** Goes to another fragment as a pasted link would. The page has drawn it when this answers. */
export const follow = (page, hash) =>
  page.evaluate((hash) => {
    location.hash = hash
    return new Promise((resolve) => addEventListener("hashchange", () => resolve(), { once: true }))
  }, hash)

export const panel = (page, name) => page.getByRole("region", { name, exact: true })
export const field = (within, key) => within.getByLabel(key, { exact: true })
export const json = (page) => field(page, "Policy as JSON")
export const radio = (within, name) => within.getByRole("radio", { name, exact: true }).first()
export const toggle = (card, name) => card.getByRole("switch", { name })
export const problems = (region) => region.getByRole("alert").locator("p").allTextContents()

/** With the keyboard, as a result may arrive at any time and move a control from under the pointer. */
export const press = (control) => control.press("Space")

export const setChecked = async (control, isChecked) => {
  if ((await control.isChecked()) !== isChecked) await press(control)
  assert.equal(await control.isChecked(), isChecked)
}

export const choose = (within, name) => setChecked(radio(within, name), true)

/** Waits for the simulations in a page or a region. Playwright's own waiting would look only twice a second. */
export const settled = (within) =>
  (within.goto ? within.locator("main") : within).evaluate(
    (root) =>
      new Promise((resolve) => {
        const look = () => root.querySelector("[aria-busy=true]") || resolve()
        new MutationObserver(look).observe(root, { subtree: true, childList: true, attributes: true })
        look()
      })
  )

export const facts = async (region) => {
  await settled(region)
  return region.locator("dd").allTextContents()
}

export const table = async (region) => {
  await settled(region)
  if ((await region.locator("details[open]").count()) === 0) await press(region.getByText("As a table"))
  await region.getByRole("table").waitFor()
  return region
    .locator("tbody tr")
    .evaluateAll((rows) => rows.map((row) => Array.from(row.cells, (cell) => cell.textContent)))
}

export const outcome = async (page, side) => {
  const [succeeded, requests] = (await facts(panel(page, `Set-up ${side}`))).map(parseFloat)
  return { succeeded, requests }
}

export const inAddress = (page, key, value) =>
  page.waitForFunction(([key, value]) => new URLSearchParams(location.hash.slice(1)).get(key) === value, [key, value])

export const refusalOf = (read) => {
  try {
    read()
  } catch (error) {
    return error.message.split("\n")
  }
  return assert.fail("the library takes this")
}

export const assertAccessible = async (page) => {
  await settled(page)
  await page.evaluate(axe.source)
  const { violations } = await page.evaluate("axe.run()")
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    []
  )
}

export const markup = "<img src=x onerror=alert(1)>"
