/** The two set-ups under load. */
import assert from "node:assert/strict"
import { pathToFileURL } from "node:url"
import { siteFolder } from "../dist/site/site.js"
import {
  assertAccessible,
  choose,
  facts,
  field,
  flags,
  inPackage,
  outcome,
  panel,
  problems,
  setChecked,
  settled,
  site,
  table,
  toggle,
  visit
} from "./visit.js"

visit(
  "the page opens on a rate limit where plain retries lose calls, and a retrier none",
  { hash: "" },
  async (page) => {
    assert.match(site.url, /^http:\/\/127\.0\.0\.1:/)
    await assertAccessible(page)
    if (flags.screenshot) await page.screenshot({ path: inPackage("../../docs/playground.png"), fullPage: true })
    assert.deepEqual(await page.locator("h3").allTextContents(), ["Set-up A: plain retries", "Set-up B: a retrier"])
    const [plain, retrier] = [await outcome(page, "A"), await outcome(page, "B")]
    assert.ok(plain.succeeded < 95 && plain.requests > 2)
    assert.ok(retrier.succeeded === 100 && retrier.requests < 1.1)
    const paintedShares = await page.locator("canvas").evaluateAll((canvases) =>
      canvases.map((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height)
        return data.filter(Boolean).length / data.length
      })
    )
    assert.deepEqual(
      paintedShares.map((share) => share > 0.02),
      [true, true, true]
    )
  }
)

visit(
  "each switch changes its own set-up",
  { state: { server: "outage", traffic: "30", "b.guards": "" } },
  async (page) => {
    const plain = await outcome(page, "A")
    assert.deepEqual(await outcome(page, "B"), plain)
    const withOnly = async (name) => {
      const control = toggle(panel(page, "Set-up B"), name)
      await setChecked(control, true)
      const result = await outcome(page, "B")
      await setChecked(control, false)
      return result
    }
    assert.ok((await withOnly("budget")).requests < plain.requests)
    assert.ok((await withOnly("breaker")).requests < 1)
    assert.ok((await withOnly("retrier")).succeeded > plain.succeeded)
    await page.getByLabel("Traffic").fill("10")
    await choose(page, "Rate limit")
    assert.ok((await withOnly("throttle")).requests < (await outcome(page, "A")).requests)
  }
)

visit("old figures are dimmed until the new ones come", {}, async (page) => {
  await settled(page)
  // In one turn of the page, so that no simulation can end between the change and the look.
  const whileRunning = await field(page, "delay").evaluate(async (input) => {
    input.value = "1s"
    input.dispatchEvent(new Event("input"))
    await Promise.resolve()
    return Array.from(document.querySelectorAll(".result:has(dd)"), (result) => getComputedStyle(result).opacity)
  })
  assert.deepEqual(whileRunning, ["0.3", "1", "0.3"])
  await settled(page)
  assert.equal(
    await page
      .locator(".result")
      .first()
      .evaluate((result) => getComputedStyle(result).opacity),
    "1"
  )
})

const endless = { a: '{"retries":"Infinity","delay":0}', b: '{"retries":"Infinity","delay":"1d"}', "b.guards": "" }

visit(
  "a scene that reaches a limit stops there, with the figures of the calls that were made",
  { state: { ...endless, server: "outage", traffic: "1e9" } },
  async (page) => {
    assert.deepEqual(await problems(panel(page, "Under load")), [
      'traffic: expected a whole number from 10 to 1000, got "1e9"'
    ])
    await page.getByLabel("Traffic").fill("1000")
    const card = panel(page, "Set-up A")
    const rows = await table(card)
    const [requests, successes] = [1, 2].map((column) => rows.reduce((sum, row) => sum + Number(row[column]), 0))
    const warning = await card.locator(".warning").textContent()
    const [limit, calls, unfinished] = warning.match(/\d[\d,]*/g).map((count) => Number(count.replaceAll(",", "")))
    assert.deepEqual([requests, limit, rows.length, calls], [100_000, 100_000, 7, successes + unfinished])
    // Calls come at 350 a second.
    assert.ok(calls > 6 * 350 && calls < 7 * 350)
    const shown = await outcome(page, "A")
    assert.ok(Math.abs(shown.succeeded - (100 * successes) / calls) < 0.11)
    assert.ok(Math.abs(shown.requests - requests / calls) < 0.01)

    assert.equal((await facts(panel(page, "Set-up B")))[2], "3600s")
    await panel(page, "Set-up B").getByText("limit of an hour").waitFor()
  }
)

visit(
  "the static files work from disk, offline",
  { url: pathToFileURL(`${siteFolder}/index.html`).href, offline: true },
  async (page) => {
    assert.deepEqual(await outcome(page, "A"), { succeeded: 100, requests: 1 })
  }
)
