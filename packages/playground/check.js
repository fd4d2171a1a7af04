/** Uses the built playground in headless Chromium. `--screenshot` also redraws docs/playground.png. */
import { Preview, retryAfter, Throttle } from "@retrykit/adapters"
import { parsePolicy } from "@retrykit/adapters/config"
import { play, retrykit } from "@retrykit/bench/scenes/play"
import { spikes } from "@retrykit/bench/scenes/scenes"
import schema from "@retrykit/core/policy.schema.json" with { type: "json" }
import axe from "axe-core"
import { Effect } from "effect"
import assert from "node:assert/strict"
import { execFileSync } from "node:child_process"
import { mkdirSync, rmSync, writeFileSync } from "node:fs"
import { after, test } from "node:test"
import { fileURLToPath, pathToFileURL } from "node:url"
import { launchChromium } from "../tooling/chromium.js"
import { firstWaits } from "./dist/policy/waits.js"
import { buildSite, serveSite, siteFolder } from "./dist/site/site.js"

const here = (path) => fileURLToPath(new URL(path, import.meta.url))

await buildSite()
const site = await serveSite()
const browser = await launchChromium()
after(() => Promise.all([browser.close(), site.close()]))

/** Little traffic keeps the simulations quick where they are not the subject. */
const fragment = (state) => `#${new URLSearchParams({ traffic: "10", ...state })}`

/** Every visit must also raise no error, open no dialog, and ask nothing of another origin. */
const visit = (name, { state, url = site.url, ...options }, use) =>
  void test(name, async () => {
    const page = await browser.newPage({ viewport: { width: 1400, height: 900 }, ...options })
    page.setDefaultTimeout(60_000)
    const surprises = []
    page.on("pageerror", (error) => surprises.push(error))
    page.on("console", (message) => message.type() === "error" && surprises.push(message.text()))
    page.on("dialog", (dialog) => (surprises.push(dialog.message()), dialog.dismiss()))
    page.on("request", (request) => {
      if (![new URL(".", url).href, "blob:"].some((start) => request.url().startsWith(start)))
        surprises.push(request.url())
    })
    try {
      await page.goto(url + fragment(state))
      await use(page)
      assert.deepEqual(surprises, [])
    } finally {
      await page.close()
    }
  })

const panel = (page, name) => page.getByRole("region", { name, exact: true })
const field = (page, key) => page.getByLabel(key, { exact: true })
const json = (page) => field(page, "Policy as JSON")
const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check()
const facts = (region) => region.locator("dd").allTextContents()
const problems = (region) => region.getByRole("alert").locator("p").allTextContents()
const settled = (page) => page.locator("[aria-busy=true]").first().waitFor({ state: "detached" })

const inAddress = (page, key, value) =>
  page.waitForURL(({ hash }) => new URLSearchParams(hash.slice(1)).get(key) === value)

const table = async (region) => {
  await region.getByText("As a table").click()
  await region.getByRole("table").waitFor()
  return (await region.locator("tbody tr").allInnerTexts()).map((row) => row.split("\t"))
}

const outcome = async (page, side) => {
  await settled(page)
  const [succeeded, requests] = (await facts(panel(page, `Set-up ${side}`))).map(parseFloat)
  return { succeeded, requests }
}

const refusalOf = (read) => {
  try {
    read()
  } catch (error) {
    return error.message.split("\n")
  }
  return assert.fail("the library takes this")
}

const assertAccessible = async (page) => {
  await settled(page)
  await page.evaluate(axe.source)
  const { violations } = await page.evaluate("axe.run()")
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    []
  )
}

const opening = { maxAttempts: 5, backoff: "exponential", delay: "200ms", jitter: "full" }

visit("the page opens on the benchmark's spike, with its figures", { state: { traffic: "100" } }, async (page) => {
  assert.match(site.url, /^http:\/\/127\.0\.0\.1:/)
  const scene = { ...spikes.spike, policy: { ...opening, retryAfter } }
  await settled(page)
  await assertAccessible(page)
  if (process.argv.includes("--screenshot"))
    await page.screenshot({ path: here("../../docs/playground.png"), fullPage: true })
  for (const [side, options] of Object.entries({ A: {}, B: { throttle: Throttle.make() } })) {
    const { done, requests } = await play(
      scene,
      retrykit(() => options)
    )
    const rows = await table(panel(page, `Set-up ${side}`))
    const total = (column) => rows.reduce((sum, row) => sum + Number(row[column]), 0)
    assert.deepEqual([total(1), total(2)], [requests.length, Math.round(done * scene.calls.length)])
    assert.ok(Math.abs((await outcome(page, side)).succeeded - 100 * done) < 0.11)
  }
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
})

visit(
  "each switch changes its own set-up",
  { state: { server: "outage", traffic: "50", "b.guards": "" } },
  async (page) => {
    const plain = await outcome(page, "A")
    assert.deepEqual(await outcome(page, "B"), plain)
    const withOnly = async (name) => {
      const toggle = panel(page, "Set-up B").getByRole("switch", { name })
      await toggle.check()
      const result = await outcome(page, "B")
      await toggle.uncheck()
      return result
    }
    assert.ok((await withOnly("budget")).requests < plain.requests)
    assert.ok((await withOnly("breaker")).requests < 1)
    await page.getByLabel("Traffic").fill("10")
    await choose(page, "Rate limit")
    assert.ok((await withOnly("throttle")).requests < (await outcome(page, "A")).requests)
  }
)

visit("the form has every key of the schema, and shows the delays of what is typed", {}, async (page) => {
  assert.deepEqual(
    await page.locator(".field label").allTextContents(),
    Object.keys(schema.definitions.policy.properties).filter((key) => key !== "$schema")
  )
  await field(page, "delay").fill("1s")
  await field(page, "maxDelay").fill("5s")
  await field(page, "jitter").fill("")
  await field(page, "jitter").pressSequentially("0.50")
  assert.equal(await field(page, "jitter").inputValue(), "0.50")
  const delays = panel(page, "Delays of Set-up A")
  assert.deepEqual(await facts(delays), ["5", "6s", "12s"])
  assert.deepEqual(
    (await table(delays)).map((row) => row.slice(0, 3).join(" ")),
    ["1 500ms 1s", "2 1s 2s", "3 2s 4s", "4 2.5s 5s"]
  )
})

void test("every run's delays lie within the ranges that are shown", () => {
  const curves = schema.definitions.policy.properties.backoff.enum.map((backoff) => ({ backoff }))
  for (const curve of [...curves, { intervals: [900, 0, 300] }]) {
    for (const limit of [{}, { minDelay: 150, maxDelay: 700 }, { maxElapsed: 2000 }, { resetAfter: 1 }]) {
      const policy = parsePolicy({ ...curve, ...limit, maxAttempts: 9, jitter: 0.7 })
      const waits = firstWaits(policy, Preview.bounds(policy).attempts - 1)
      for (let seed = 0; seed < 20; seed++) {
        for (const [index, delay] of Preview.delays(policy, { seed }).entries()) {
          const { shortest, longest } = waits[index]
          assert.ok(shortest - 1e-6 <= delay && delay <= longest + 1e-6, JSON.stringify({ policy, seed, index }))
        }
      }
    }
  }
})

visit("the form, the JSON and the address hold one state", { state: { a: "" } }, async (page) => {
  await field(page, "intervals").pressSequentially("250, 1.5s")
  await choose(page, "JSON")
  assert.deepEqual(JSON.parse(await json(page).inputValue()), { intervals: [250, "1.5s"] })
  await json(page).fill('\uFEFF{ "max_attempts": "4", "delay": " 2 Seconds" }\r\n')
  await page.getByRole("button", { name: "Use this policy in Set-up B too" }).click()
  await choose(page, "Set-up B")
  await choose(page, "Form")
  await choose(page, "Outage")
  await inAddress(page, "server", "outage")
  const before = await outcome(page, "B")
  await page.reload()
  assert.equal(await field(page, "max_attempts").inputValue(), "4")
  assert.deepEqual(await facts(panel(page, "Delays of Set-up B")), ["4", "6s", "6s"])
  assert.deepEqual(await outcome(page, "B"), before)
  await page.goto(site.url + fragment({ a: '{"retries":0}' }))
  await page.getByText("This policy never retries.").waitFor()
})

const typed = '{ "max_attempts": "3", "intervals": ["1ms", " 2 MS"], "maxDelay": "2seconds", "maxElapsed": "infinity" }'

visit(
  "the copied code compiles and retries",
  { state: { a: typed, "a.guards": "budget,breaker,throttle" }, permissions: ["clipboard-read", "clipboard-write"] },
  async (page) => {
    const folder = here(".snippets")
    mkdirSync(folder, { recursive: true })
    for (const style of ["Promise", "Effect"]) {
      await choose(page, style)
      await page.getByRole("button", { name: "Copy code" }).click()
      await page.getByText("Copied.").waitFor()
      writeFileSync(`${folder}/${style}.ts`, await page.evaluate("navigator.clipboard.readText()"))
    }
    const compilerOptions = { strict: true, module: "nodenext", skipLibCheck: true, noUnusedLocals: true }
    writeFileSync(`${folder}/tsconfig.json`, JSON.stringify({ compilerOptions }))
    execFileSync(here("../../node_modules/.bin/tsc"), { cwd: folder, stdio: "inherit" })
    const load = async (style) => (await import(pathToFileURL(`${folder}/${style}.js`).href)).withRetries
    let calls = 0
    const down = () => Promise.reject(new Error(`call ${++calls}`))
    await assert.rejects((await load("Promise"))(down), /call 3/)
    await assert.rejects(
      Effect.runPromise((await load("Effect"))(Effect.tryPromise({ try: down, catch: (error) => error }))),
      /call 6/
    )
    rmSync(folder, { recursive: true })
  }
)

const markup = "<img src=x onerror=alert(1)>"

visit("a bad policy gets the library's message, as text, and is kept", { state: { view: "json" } }, async (page) => {
  const bad = { max_atempts: 3, delay: markup, backoff: "alert(1)", [markup]: 1 }
  await json(page).fill(JSON.stringify(bad))
  assert.deepEqual(
    await problems(panel(page, "Policy")),
    refusalOf(() => parsePolicy(bad))
  )
  await choose(page, "Form")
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
    assert.match((await problems(panel(page, "Policy")))[0], /^(JSON: .* position 2|policy: expected an object)/)
    await choose(page, "JSON")
    assert.equal(await json(page).inputValue(), text)
  }
})

visit(
  "a bad address says what is wrong, and loses none of the rest",
  { state: { server: markup, veiw: "json", "a.guards": "budget,fuse", a: '{"retries":7}' } },
  async (page) => {
    const banner = panel(page, "Part of this link was not understood")
    assert.deepEqual(await problems(banner), [
      `server: expected one of outage, spike, rate-limit, got "${markup}"`,
      'veiw: unknown key; did you mean "view"?',
      'a.guards: expected one of budget, breaker, throttle, got "fuse"'
    ])
    await choose(page, "Effect")
    await inAddress(page, "code", "effect")
    await inAddress(page, "veiw", "json")
    await banner.getByRole("button").click()
    await banner.waitFor({ state: "detached" })
    await inAddress(page, "a.guards", "budget")
    assert.equal(await field(page, "retries").inputValue(), "7")
    await page.goto(`${site.url}#edit=a&edit=b&__proto__=1&%E0%A4%A`)
    await banner.waitFor()
    assert.equal((await problems(banner)).length, 3)
  }
)

const endless = { maxAttempts: "Infinity", delay: 0, maxRetryAfter: "Infinity" }

visit("an endless policy and a huge scene leave the page alive", { state: { server: "outage" } }, async (page) => {
  await page.getByLabel("Traffic").fill("1e9")
  assert.deepEqual(await problems(panel(page, "Under load")), [
    'traffic: expected a whole number from 10 to 1000, got "1e9"'
  ])

  const slow = JSON.stringify({ retries: "Infinity", delay: "1d" })
  await page.goto(
    site.url + fragment({ server: "outage", traffic: "1000", a: JSON.stringify(endless), b: slow, "b.guards": "" })
  )
  await page.getByText("These are the first 30 retries.").waitFor()
  await choose(page, "Set-up B")
  assert.deepEqual(await facts(panel(page, "Delays of Set-up B")), ["endless", "for ever", "for ever"])
  assert.equal(await panel(page, "Set-up A").getByRole("status").textContent(), "Running…")
  await panel(page, "Set-up A").getByText("limit of 100,000 requests").waitFor({ timeout: 300_000 })
  await panel(page, "Set-up B").getByText("limit of an hour").waitFor()

  await page.getByLabel("Traffic").fill("10")
  await field(page, "backoff").selectOption("linear")
  await field(page, "retries").fill("1000000000")
  assert.deepEqual(
    await problems(panel(page, "Delays of Set-up B")),
    refusalOf(() => Preview.bounds({ backoff: "linear", delay: "1d", retries: 1e9 }))
  )
})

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
  await page.reload()
  await press("Tab", "Tab", "ArrowRight", "Tab", "9")
  assert.equal((await facts(panel(page, "Delays of Set-up B")))[0], "9")
  await page.getByRole("radio", { name: "Spike" }).focus()
  await press("ArrowLeft", "Tab", "Tab", "Space")
  await inAddress(page, "a.guards", "budget")
  await inAddress(page, "server", "outage")
})

visit("nothing overflows a phone's width", { viewport: { width: 320, height: 640 }, hasTouch: true }, async (page) => {
  for (const delay of ["1s", "x".repeat(200)]) {
    await field(page, "delay").fill(delay)
    await assertAccessible(page)
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 320)
  }
})

visit(
  "the static files work from disk, offline",
  { url: pathToFileURL(`${siteFolder}/index.html`).href, offline: true },
  async (page) => {
    assert.deepEqual(await outcome(page, "A"), { succeeded: 100, requests: 1 })
  }
)
